"""One crown for each tree, from crowns that overlap."""

from collections.abc import Sequence

import numpy as np
import shapely

SAME_TREE = 0.5  # of the smaller crown's area; neighbours that touch share far less


def same_tree_pairs(first: Sequence[shapely.Geometry], second: Sequence[shapely.Geometry]) -> np.ndarray:
    """(2, n) indices of the crowns in `first` and `second` that are one tree."""
    ours, theirs = np.array(first, object), np.array(second, object)
    pairs = shapely.STRtree(theirs).query(ours)
    ours, theirs = ours[pairs[0]], theirs[pairs[1]]
    same = np.array([a is b for a, b in zip(ours, theirs, strict=True)], bool)
    ours, theirs = ours[~same], theirs[~same]
    smaller = np.minimum(shapely.area(ours), shapely.area(theirs))
    same[~same] = shapely.area(shapely.intersection(ours, theirs)) > SAME_TREE * smaller
    return pairs[:, same]


def distinct(outlines: Sequence[shapely.Geometry], merit: Sequence[float]) -> list[int]:
    """The crowns to keep: of those that are one tree, the one with the most merit."""
    rank = np.argsort(np.argsort(-np.array(merit, float), kind="stable"))
    better, worse = same_tree_pairs(outlines, outlines)
    rivals = np.flatnonzero(rank[better] < rank[worse])
    kept = np.ones(len(outlines), bool)
    for pair in rivals[np.argsort(rank[better[rivals]])]:
        kept[worse[pair]] &= not kept[better[pair]]
    return np.flatnonzero(kept).tolist()


def largest_part(shape: shapely.Geometry) -> shapely.Polygon:
    parts = [part for part in shapely.get_parts(shapely.get_parts(shape)) if isinstance(part, shapely.Polygon)]
    return max(parts, key=lambda part: part.area, default=shapely.Polygon())
