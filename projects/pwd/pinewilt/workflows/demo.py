"""`pinewilt demo`"""

from pathlib import Path

import geopandas

from pinewilt.imagery import simulated
from pinewilt.inventory.files import OUTPUTS, write_layer
from pinewilt.inventory.folder import refuse_overwriting
from pinewilt.inventory.frame import moved
from pinewilt.inventory.trees import Inventory
from pinewilt.workflows import PathArg
from pinewilt.workflows.survey import survey

FOREST, TRUTH = "simulated-forest.tif", "simulated-forest.truth.gpkg"


def demo(output: PathArg = "pinewilt-demo") -> Inventory:
    """Draw a simulated forest into `output`, with its true trees, and survey it there with the shipped model."""
    folder = Path(output)
    if not (folder / FOREST).exists():
        refuse_overwriting(folder, OUTPUTS)
    folder.mkdir(parents=True, exist_ok=True)
    forest = simulated.draw_forest(1600, 1100, diseased=24)
    simulated.write_forest(forest, folder / FOREST)
    outlines = moved(forest.diseased, simulated.GRID)
    truth = geopandas.GeoDataFrame({"stage": ["diseased"] * len(outlines)}, geometry=outlines, crs=simulated.CRS)
    write_layer(truth, folder / TRUTH, "trees")
    return survey(folder / FOREST, folder)
