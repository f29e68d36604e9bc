"""Plan windows, run a function over them, resume, merge."""
