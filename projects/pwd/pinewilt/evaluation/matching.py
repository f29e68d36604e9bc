"""Pair found trees with true ones."""

import numpy as np
import shapely

MIN_IOU = 0.5


def match(found: np.ndarray, scores: np.ndarray, truth: np.ndarray, min_iou: float = MIN_IOU) -> np.ndarray:
    """For each found polygon, the index of its true one, or -1."""
    rows, columns = shapely.STRtree(truth).query(found, predicate="intersects")
    shared = shapely.area(shapely.intersection(found[rows], truth[columns]))
    iou = shared / (shapely.area(found[rows]) + shapely.area(truth[columns]) - shared)
    return match_pairs(rows, columns, iou, scores, min_iou)


def match_pairs(
    rows: np.ndarray, columns: np.ndarray, iou: np.ndarray, scores: np.ndarray, min_iou: float = MIN_IOU
) -> np.ndarray:
    """COCO's rule: in order of score, each found tree (row) takes the free true tree (column) that it fits best."""
    matched = np.full(len(scores), -1)
    taken = set()
    for pair in np.lexsort((-iou, rows, -scores[rows])):
        if iou[pair] >= min_iou and matched[rows[pair]] < 0 and columns[pair] not in taken:
            matched[rows[pair]] = columns[pair]
            taken.add(columns[pair])
    return matched
