from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.label_options import Classes, Encoding, Field, Layer
from pinewilt.cli.options import Json, keywords
from pinewilt.cli.output import print_values


def evaluate(
    folder: Annotated[Path, Argument(metavar="DIR", help="A survey's folder.")],
    truth: Annotated[Path, Option(metavar="FILE", help="The true trees: GIS, CSV, COCO, Labelme, YOLO or VOC.")],
    field: Field = None,
    classes: Classes = None,
    crs: Annotated[str | None, Option("--labels-crs", "--crs", metavar="CRS", help="Its CRS, if it has none.")] = None,
    layer: Layer = None,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Score a survey against the true trees."""
    scores = pinewilt.evaluate(**keywords(locals()))
    rounded = {name: f"{value:.3f}" if isinstance(value, float) else value for name, value in scores.items()}
    print_values(scores if as_json else rounded, as_json)
