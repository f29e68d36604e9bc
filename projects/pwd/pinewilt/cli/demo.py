from pathlib import Path
from typing import Annotated

from typer import Option

from pinewilt.cli.output import print_inventory
from pinewilt.cli.stage import print_staging


def demo(
    output: Annotated[Path | None, Option("-o", "--output", metavar="DIR", help="By default pinewilt-demo.")] = None,
    hyperspectral: Annotated[bool, Option("--hyperspectral", help="Draw a cube instead, and stage it.")] = False,
) -> None:
    """Draw a simulated forest and survey it."""
    from pinewilt.workflows.demo import default_folder, demo

    folder = output or default_folder(hyperspectral)
    (print_staging if hyperspectral else print_inventory)(demo(folder, hyperspectral=hyperspectral), folder)
