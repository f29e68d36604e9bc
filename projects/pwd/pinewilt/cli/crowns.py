from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.options import Bands, Crs, DatumShift, Gsd, OverwriteFile, Wavelengths, keywords
from pinewilt.cli.output import exit_if_failed, print_notes


def crowns(
    image: Annotated[list[Path], Argument(metavar="IMAGE...", help="A mosaic or a cube, or a flight's strips.")],
    output: Annotated[Path, Option("-o", "--output", metavar="FILE.gpkg", help="GeoPackage for the outlines.")],
    crown_width: Annotated[float, Option(metavar="METRES", help="Width of a typical crown.")] = 4.0,
    method: Annotated[str | None, Option(metavar="NAME", help="multiresolution (the default) or watershed.")] = None,
    scale: Annotated[float | None, Option(metavar="S", help="eCognition's scale, on 8-bit colour: 51.")] = None,
    shape: Annotated[float | None, Option(metavar="W", help="Weight of shape against colour: 0.8.")] = None,
    compactness: Annotated[float | None, Option(metavar="W", help="Against smoothness: 0.9.")] = None,
    keep_ground: Annotated[bool, Option("--keep-ground", help="Keep segments that look like open ground.")] = False,
    gsd: Gsd = None,
    crs: Crs = None,
    datum_shift: DatumShift = None,
    bands: Bands = None,
    wavelengths: Wavelengths = None,
    overwrite: OverwriteFile = False,
) -> None:
    """Outline every tree crown, healthy or not."""
    found = pinewilt.crowns(**keywords(locals()))
    print_notes(found.attrs["notes"])
    width = f", with a median width of {found.width_m.median():.1f} m" if found.width_m.notna().any() else ""
    print(f"{len(found):,} crowns by {found.attrs['method']}{width}.")
    print(f"Open {output} over the imagery. If crowns are split or joined, change --crown-width from {crown_width:g}.")
    exit_if_failed(found.attrs["failed"], "read")
