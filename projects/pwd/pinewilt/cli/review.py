from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.forest_options import Compartments, CompartmentsCrs, CompartmentsLayer, Date, Export
from pinewilt.cli.label_options import Encoding
from pinewilt.cli.options import keywords
from pinewilt.cli.output import print_totals


def review(
    folder: Annotated[Path, Argument(metavar="DIR", help="A survey's folder.")],
    decisions: Annotated[
        Path | None, Argument(metavar="[DECISIONS.csv]", help="CSV or Excel with the columns id and decision.")
    ] = None,
    undo: Annotated[bool, Option("--undo", help="Take back the last file that was applied.")] = False,
    compartments: Compartments = None,
    compartments_crs: CompartmentsCrs = None,
    layer: CompartmentsLayer = None,
    encoding: Encoding = None,
    date: Date = None,
    export: Export = None,
) -> None:
    """Apply a reviewer's decisions to every file of a survey."""
    inventory = pinewilt.review(**keywords(locals()))
    print_totals(inventory, folder)
