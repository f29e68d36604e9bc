from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.options import Crs, Wavelengths, numbers
from pinewilt.cli.output import SOME_INPUTS_FAILED, fail


def crowns(
    image: Annotated[list[Path], Argument(metavar="IMAGE...", help="A mosaic or a cube, or a flight's strips.")],
    output: Annotated[Path, Option("-o", "--output", metavar="FILE.gpkg", help="GeoPackage for the outlines.")],
    crown_width: Annotated[float, Option(metavar="METRES", help="Width of a typical crown.")] = 4.0,
    method: Annotated[str | None, Option(metavar="NAME", help="multiresolution (the default) or watershed.")] = None,
    scale: Annotated[float | None, Option(metavar="S", help="eCognition's scale, on 8-bit colour: 51.")] = None,
    shape: Annotated[float | None, Option(metavar="W", help="Weight of shape against colour: 0.8.")] = None,
    compactness: Annotated[float | None, Option(metavar="W", help="Against smoothness: 0.9.")] = None,
    keep_ground: Annotated[bool, Option("--keep-ground", help="Keep segments that look like open ground.")] = False,
    gsd: Annotated[float | None, Option(metavar="METRES", help="Pixel size of a picture with no georeference.")] = None,
    crs: Crs = None,
    datum_shift: Annotated[str | None, Option(metavar="DX,DY,DZ", help="3 or 7 parameters to WGS 84.")] = None,
    bands: Annotated[str | None, Option(metavar="R,G,B", help="Band numbers, where the file does not say.")] = None,
    wavelengths: Wavelengths = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace other work of that name.")] = False,
) -> None:
    """Outline every tree crown, healthy or not."""
    found = pinewilt.crowns(
        image,
        output,
        crown_width=crown_width,
        method=method,
        scale=scale,
        shape=shape,
        compactness=compactness,
        keep_ground=keep_ground,
        gsd=gsd,
        crs=crs,
        datum_shift=numbers(datum_shift, float, "--datum-shift"),
        bands=numbers(bands, int, "--bands"),
        wavelengths=wavelengths,
        overwrite=overwrite,
    )
    for note in found.attrs["notes"]:
        print(f"Note: {note}")
    width = f", with a median width of {found.width_m.median():.1f} m" if found.width_m.notna().any() else ""
    print(f"{len(found):,} crowns by {found.attrs['method']}{width}.")
    print(f"Open {output} over the imagery. If crowns are split or joined, change --crown-width from {crown_width:g}.")
    if failed := found.attrs["failed"]:
        fail("\n".join([f"{len(failed)} file(s) were not read:", *failed]), SOME_INPUTS_FAILED)
