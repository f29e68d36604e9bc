from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.options import Crs, Json
from pinewilt.cli.output import print_values


def evaluate(
    folder: Annotated[Path, Argument(metavar="DIR", help="A survey's folder.")],
    truth: Annotated[Path, Option(metavar="FILE", help="The true trees: GIS outlines or points, or COCO.")],
    crs: Crs = None,
    layer: Annotated[str | None, Option(metavar="NAME", help="Its layer, if it has several.")] = None,
    as_json: Json = False,
) -> None:
    """Score a survey against the true trees."""
    scores = pinewilt.evaluate(folder, truth, crs=crs, layer=layer)
    rounded = {name: f"{value:.3f}" if isinstance(value, float) else value for name, value in scores.items()}
    print_values(scores if as_json else rounded, as_json)
