from pathlib import Path
from typing import Annotated

from typer import Argument

import pinewilt
from pinewilt.cli.options import Crs, Json, Wavelengths
from pinewilt.cli.output import print_values


def info(
    file: Annotated[Path, Argument(metavar="FILE")],
    crs: Crs = None,
    wavelengths: Wavelengths = None,
    as_json: Json = False,
) -> None:
    """Show what was understood of an image file."""
    print_values(pinewilt.info(file, crs=crs, wavelengths=wavelengths), as_json)
