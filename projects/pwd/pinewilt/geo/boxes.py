"""Find the neighbours among millions of boxes, in little memory."""

import numpy as np
import shapely

from pinewilt.chunks import chunks


def touching_boxes(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return (2, k) indices of the pairs that touch or overlap, of (n, 4) and (m, 4) bounds.

    One band of `first` is indexed at a time, so it should be the longer.
    """
    pairs = [np.zeros((2, 0), int)]
    for band in chunks(np.argsort(first[:, 1])):
        low, high = np.fmin.reduce(first[band, 1], initial=np.inf), np.fmax.reduce(first[band, 3], initial=-np.inf)
        near = np.flatnonzero((second[:, 3] >= low) & (second[:, 1] <= high))
        if len(near):
            theirs, ours = shapely.STRtree(shapely.box(*first[band].T)).query(shapely.box(*second[near].T))
            pairs.append(np.stack([band[ours], near[theirs]]))
    return np.hstack(pairs)


def neighbouring_boxes(bounds: np.ndarray) -> np.ndarray:
    """Return (2, k) indices of each pair of (n, 4) bounds that touch or overlap, with the lower index first."""
    pairs = touching_boxes(bounds, bounds)
    return pairs[:, pairs[0] < pairs[1]]


def shared_areas(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the area that each of (n, 4) bounds shares with its counterpart, which it touches or overlaps."""
    return (np.minimum(first[:, 2:], second[:, 2:]) - np.maximum(first[:, :2], second[:, :2])).prod(1)
