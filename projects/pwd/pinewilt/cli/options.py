"""Options that several commands have."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Option

from pinewilt.errors import InputError

N = TypeVar("N", int, float)

Output = Annotated[Path, Option("-o", "--output", metavar="DIR", help="Folder for the results.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace other work in that folder.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Crs = Annotated[
    str | None, Option("--crs", metavar="CRS", help="CRS of a file that has none or a wrong one: EPSG:4547.")
]
Wavelengths = Annotated[Path | None, Option(metavar="FILE", help="One wavelength a line, for a cube that has none.")]
Device = Annotated[str | None, Option(metavar="D", help="cpu or cuda. By default a GPU if there is one.")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on this Dask cluster, such as tcp://10.0.0.5:8786.")
]


def numbers(text: str | None, kind: Callable[[str], N], option: str) -> list[N] | None:
    try:
        return None if text is None else [kind(part) for part in text.split(",")]
    except ValueError:
        raise InputError(f"{option} {text}: give numbers with commas between them, such as 3,2,1.") from None
