"""Where the damage clusters: the circles of ground that hold the most trees."""

from string import ascii_uppercase

import numpy as np
import pandas as pd
import shapely

from pinewilt.inventory.trees import Inventory, centres

RADII_M = (15, 25, 50, 100, 250)
RADII_ACROSS = 12  # the radius is the one of those that comes nearest to this part of the survey's width
MIN_TREES, MIN_EXCESS, MAX_CLUSTERS = 3, 2.0, 8
MAX_CANDIDATES = 5000


def find_clusters(inventory: Inventory) -> tuple[pd.DataFrame, int | None]:
    """Circles that do not overlap, the fullest first, each at least twice as dense as the survey; and their radius."""
    columns = ["name", "x", "y", "trees", "per_ha"]
    points, footprint = centres(inventory.trees[inventory.is_placed(inventory.trees)]), inventory.footprint()
    if not len(points) or not np.isfinite(area := float(inventory.ground.area(footprint))):
        return pd.DataFrame(columns=columns), None
    radius = min(RADII_M, key=lambda each: abs(np.log(each * RADII_ACROSS / np.sqrt(area))))
    origin, metres = points[0], inventory.ground.metres_per_unit(points[0])
    points, flown = (points - origin) * metres, shapely.transform(footprint, lambda each: (each - origin) * metres)
    candidates = points[:: len(points) // MAX_CANDIDATES + 1]
    counts = _within(points, candidates, radius)
    rows: list[tuple] = []
    for _ in range(4 * MAX_CLUSTERS):
        if counts.max() < MIN_TREES or len(rows) == MAX_CLUSTERS:
            break
        centre, trees = candidates[counts.argmax()], int(counts.max())
        density = trees / (shapely.Point(centre).buffer(radius) & flown).area
        if density >= MIN_EXCESS * len(points) / area:
            rows.append((ascii_uppercase[len(rows)], *(centre / metres + origin), trees, density * 1e4))
        counts[np.hypot(*(candidates - centre).T) < 2 * radius] = 0
    return pd.DataFrame(rows, columns=columns), radius


def _within(points: np.ndarray, middles: np.ndarray, radius: float) -> np.ndarray:
    """How many points each circle holds. SciPy's KD-tree takes longer to import than this takes to count."""
    x, y = points[points[:, 0].argsort()].T.copy()
    firsts, lasts = x.searchsorted(middles[:, 0] - radius), x.searchsorted(middles[:, 0] + radius, "right")
    return np.array(
        [
            np.count_nonzero((x[first:last] - across) ** 2 + (y[first:last] - down) ** 2 <= radius**2)
            for (across, down), first, last in zip(middles, firsts, lasts, strict=True)
        ]
    )
