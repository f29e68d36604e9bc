"""One short module a command, which joins the other packages."""

from os import PathLike

PathArg = str | PathLike[str]
