"""Options that several commands have, and how options become a function's arguments."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Option

from pinewilt.errors import InputError

N = TypeVar("N", int, float)

Output = Annotated[Path, Option("-o", "--output", metavar="DIR", help="Folder for the results.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace other work in that folder.")]
OverwriteFile = Annotated[bool, Option("--overwrite", help="Replace other work of that name.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Crs = Annotated[
    str | None, Option("--crs", metavar="CRS", help="CRS of a file that has none or a wrong one: EPSG:4547.")
]
Gsd = Annotated[float | None, Option(metavar="METRES", help="Pixel size of imagery with no georeference.")]
DatumShift = Annotated[str | None, Option(metavar="DX,DY,DZ", help="3 or 7 parameters to WGS 84.")]
Bands = Annotated[str | None, Option(metavar="R,G,B", help="Band numbers, where the file does not say.")]
Wavelengths = Annotated[Path | None, Option(metavar="FILE", help="One wavelength a line, for a cube that has none.")]
Device = Annotated[str | None, Option(metavar="D", help="cpu or cuda. By default a GPU if there is one.")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on this Dask cluster, such as tcp://10.0.0.5:8786.")
]


def keywords(options: Mapping[str, Any]) -> dict[str, Any]:
    """A command's `locals()` as its function's arguments. An option that was not given keeps the function's default."""
    given = {name: value for name, value in options.items() if value is not None and name != "as_json"}
    if "datum_shift" in given:
        given["datum_shift"] = numbers(given["datum_shift"], float, "--datum-shift")
    if "bands" in given:
        given["bands"] = numbers(given["bands"], int, "--bands")
    return given


def numbers(text: str | None, kind: Callable[[str], N], option: str) -> list[N] | None:
    try:
        return None if text is None else [kind(part) for part in text.split(",")]
    except ValueError:
        raise InputError(f"{option} {text}: give numbers with commas between them, such as 3,2,1.") from None
