from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.forest_options import Compartments, CompartmentsCrs, CompartmentsLayer, Date, Export
from pinewilt.cli.label_options import Encoding
from pinewilt.cli.options import (
    Bands,
    Crs,
    DatumShift,
    Device,
    Gsd,
    Output,
    Overwrite,
    Scheduler,
    Wavelengths,
    keywords,
)
from pinewilt.cli.output import print_inventory


def survey(
    inputs: Annotated[list[Path], Argument(metavar="INPUT...", help="Orthomosaics, photos, or folders of them.")],
    output: Output,
    model: Annotated[Path | None, Option(metavar="DIR", help="Model folder. By default the shipped model.")] = None,
    gsd: Gsd = None,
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
    datum_shift: DatumShift = None,
    bands: Bands = None,
    dem: Annotated[Path | None, Option(metavar="FILE", help="Elevation model, to place photos on hills.")] = None,
    wavelengths: Wavelengths = None,
    overwrite: Overwrite = False,
) -> None:
    """List the diseased trees in imagery. If interrupted, run it again to go on."""
    inventory = pinewilt.survey(**keywords(locals()))
    print_inventory(inventory, output)
