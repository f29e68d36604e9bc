"""One short module a command, which joins the other packages."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

PathArg = str | PathLike[str]


def as_paths(given: PathArg | Sequence[PathArg]) -> list[Path]:
    """An argument that is one path or several."""
    return [Path(given)] if isinstance(given, str | PathLike) else [Path(each) for each in given]
