"""The one error that means "the user can fix this"."""


class InputError(ValueError):
    """Bad input. The message names the file, the cause and what to do; the command line exits with 2."""
