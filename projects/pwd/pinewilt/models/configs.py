"""Where the config files are, and how one is read."""

from pathlib import Path
from typing import TYPE_CHECKING

from pinewilt.errors import InputError

if TYPE_CHECKING:
    from mmengine import Config

_PACKAGE = Path(__file__).parents[1]

# A wheel has them inside the package, and a checkout at its top.
CONFIGS = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parents[2] / "configs" / "pwd"


def load_config(file: Path, examples: Path = CONFIGS) -> "Config":
    """Read any config, or raise an `InputError` that points to the folder of `examples`."""
    if not file.is_file():
        raise InputError("{path}: no such config. They are in {folder}.", path=file, folder=examples)
    from mmengine import Config  # of the extra `train`, and it imports PyTorch

    try:
        return Config.fromfile(file)
    except (OSError, SyntaxError, KeyError, ValueError, ImportError, NameError) as error:
        raise InputError(
            "{path}: not a readable config ({cause}). Start from one in {folder}.",
            path=file,
            cause=str(error),
            folder=examples,
        ) from error
