"""How much a survey depends on where the tiles fall, and on how the scene is split into files.

    python -m benchmarks.seams MOSAIC.tif WORK_DIR

Tiles start at the corner of the imagery, so the grid is shifted by cutting a strip off two sides.
"""

import argparse
from pathlib import Path

import geopandas
import rasterio
import shapely
from rasterio.windows import Window

import pinewilt
from pinewilt.inventory.trees import Inventory

SHIFT, OVERLAP = (437, 211), 300  # pixels


def cut(source: rasterio.DatasetReader, window: Window, path: Path) -> Path:
    place = {"width": window.width, "height": window.height, "transform": source.window_transform(window)}
    with rasterio.open(path, "w", **source.profile | place) as out:
        out.write(source.read(window=window))
    return path


def compare(name: str, base: Inventory, other: Inventory, ground: shapely.Geometry) -> None:
    """A tree is in place if the other survey has a crown over its centre. Trees cut by the new edge are left out."""
    inner = ground.buffer(-5)
    before, after = (survey.trees[survey.trees.centroid.within(inner)] for survey in (base, other))
    kept = geopandas.sjoin(before.set_geometry(before.centroid), other.trees).index.nunique()
    area = other.footprint().area / (base.footprint() & ground).area - 1
    print(
        f"{name}: {kept} of {len(before)} trees in place ({kept / len(before):.1%}), {len(after)} in all; area "
        f"{area:+.3%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mosaic", type=Path)
    parser.add_argument("work", type=Path)
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    base = pinewilt.survey(args.mosaic, args.work / "whole")
    with rasterio.open(args.mosaic) as source:
        width, height = source.width, source.height
        shifted = Window(*SHIFT, width - SHIFT[0], height - SHIFT[1])
        moved = pinewilt.survey(cut(source, shifted, args.work / "shifted.tif"), args.work / "shifted")
        compare("Shifted grid", base, moved, shapely.box(*source.window_bounds(shifted)))
        columns, rows = ([(0, side // 2 + OVERLAP), (side // 2, side)] for side in (width, height))
        parts = [cut(source, Window.from_slices(y, x), args.work / f"{x[0]}-{y[0]}.tif") for x in columns for y in rows]
        compare(
            "Four overlapping files", base, pinewilt.survey(parts, args.work / "split"), shapely.box(*source.bounds)
        )


if __name__ == "__main__":
    main()
