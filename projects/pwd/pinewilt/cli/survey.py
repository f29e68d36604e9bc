from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.forest_options import Compartments, CompartmentsCrs, CompartmentsLayer, Date, Export
from pinewilt.cli.label_options import Encoding
from pinewilt.cli.options import Crs, Device, Output, Overwrite, Scheduler, Wavelengths, numbers
from pinewilt.cli.output import print_inventory


def survey(
    inputs: Annotated[list[Path], Argument(metavar="INPUT...", help="Orthomosaics, photos, or folders of them.")],
    output: Output,
    model: Annotated[Path | None, Option(metavar="DIR", help="Model folder. By default the shipped model.")] = None,
    gsd: Annotated[float | None, Option(metavar="METRES", help="Pixel size of pictures with no georeference.")] = None,
    min_score: Annotated[float | None, Option(metavar="S", help="Score threshold. By default the model's.")] = None,
    compartments: Compartments = None,
    compartments_crs: CompartmentsCrs = None,
    layer: CompartmentsLayer = None,
    encoding: Encoding = None,
    date: Date = None,
    export: Export = None,
    device: Device = None,
    scheduler: Scheduler = None,
    crs: Crs = None,
    datum_shift: Annotated[str | None, Option(metavar="DX,DY,DZ", help="3 or 7 parameters to WGS 84.")] = None,
    bands: Annotated[str | None, Option(metavar="R,G,B", help="Band numbers, where the file does not say.")] = None,
    dem: Annotated[Path | None, Option(metavar="FILE", help="Elevation model, to place photos on hills.")] = None,
    wavelengths: Wavelengths = None,
    overwrite: Overwrite = False,
) -> None:
    """List the diseased trees in imagery. If interrupted, run it again to go on."""
    inventory = pinewilt.survey(
        inputs,
        output,
        model=model,
        gsd=gsd,
        min_score=min_score,
        compartments=compartments,
        compartments_crs=compartments_crs,
        layer=layer,
        encoding=encoding,
        date=date,
        export=export or (),
        device=device,
        scheduler=scheduler,
        crs=crs,
        datum_shift=numbers(datum_shift, float, "--datum-shift"),
        bands=numbers(bands, int, "--bands"),
        dem=dem,
        wavelengths=wavelengths,
        overwrite=overwrite,
    )
    print_inventory(inventory, output)
