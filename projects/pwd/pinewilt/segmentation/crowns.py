"""Crowns by either method, with settings that follow from the ground resolution and the width of a crown."""

import numpy as np

from pinewilt.segmentation.multiresolution import multiresolution
from pinewilt.segmentation.watershed import watershed

METHODS = ("watershed", "multiresolution")
CROWN_M = 4.0


def segment(
    pixels: np.ndarray, valid: np.ndarray, gsd_m: float, crown_m: float = CROWN_M, method: str = METHODS[0]
) -> np.ndarray:
    """A label image: crowns numbered from 1, and 0 for the rest. `pixels` are uint8, or reflectance from 0 to 1."""
    picture = pixels.astype(np.float32) if pixels.dtype == np.uint8 else 360 * np.sqrt(np.nan_to_num(pixels).clip(0))
    if method == "watershed":
        return watershed(picture, valid, crown_m / gsd_m)
    return multiresolution(picture * (3 / picture.shape[2]), valid, 0.75 * crown_m / gsd_m)
