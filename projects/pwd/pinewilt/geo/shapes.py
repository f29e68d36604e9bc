"""Repair, trace and describe Shapely geometries."""

from typing import Any

import numpy as np
import shapely
from affine import Affine
from rasterio import features

from pinewilt.geo.window import Window


def repaired(shapes: Any) -> Any:
    """Make a geometry, or each of an array, valid. Where an outline crosses itself, all that it encloses is kept."""
    return shapely.make_valid(shapes, method="structure", keep_collapsed=False)


def polygons(shape: shapely.Geometry) -> shapely.Geometry:
    """Return only the polygons of a geometry, without the lines and points that clipping leaves."""
    parts = [part for part in shapely.get_parts(shapely.get_parts(shape)) if isinstance(part, shapely.Polygon)]
    return parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)


def filled_outlines(mask: np.ndarray, left: float = 0, top: float = 0) -> list[shapely.Polygon]:
    """Trace each connected part of a (height, width) mask whose corner is at `left`, `top`. Holes are filled."""
    inside = np.ascontiguousarray(mask, bool)
    parts = features.shapes(inside.view(np.uint8), inside, transform=Affine.translation(left, top))
    return [shapely.Polygon(part["coordinates"][0]) for part, _ in parts]


def pixel_runs(outlines: np.ndarray, window: Window) -> np.ndarray:
    """Return the pixels of a window whose centres lie in any of (n,) outlines, as (k, 3) runs: y, and x from and to.

    It costs in proportion to the outlines' heights, however much empty ground lies between them.
    """
    rings, part_of_ring = shapely.get_rings(shapely.get_parts(outlines), return_index=True)
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    starts = np.flatnonzero(ring[:-1] == ring[1:])
    is_upward = corners[starts, 1] > corners[starts + 1, 1]
    tops, bottoms = corners[starts + is_upward], corners[starts + ~is_upward]

    # Each edge crosses the centres of some rows.
    first, stop = np.ceil(np.stack([tops[:, 1], bottoms[:, 1]]) - 0.5).clip(window.top, window.bottom).astype(int)
    counts = stop - first
    edge = np.repeat(np.arange(len(starts)), counts)
    y = np.arange(len(edge)) + (first - counts.cumsum() + counts)[edge]
    (x1, y1), (x2, y2) = tops[edge].T, bottoms[edge].T
    x = np.floor((y + 0.5 - y1) * (x2 - x1) / (y2 - y1) + x1 + 0.5).clip(window.left, window.right).astype(int)

    # Along a row, a polygon is entered and left in turn.
    order = np.lexsort([x, y, part_of_ring[ring[starts]][edge]])
    return np.column_stack([y[order[::2]], x[order].reshape(-1, 2)])


def extent_text(shapes: Any) -> str:
    """Return the bounds of some shapes, for a message."""
    return ", ".join(f"{value:.8g}" for value in shapely.total_bounds(shapes))
