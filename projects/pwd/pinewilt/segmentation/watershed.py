"""A marker watershed: each sunlit treetop floods outwards until it meets a neighbour or the shade."""

import cv2
import numpy as np
from scipy import ndimage
from skimage.segmentation import watershed as flood


def watershed(picture: np.ndarray, valid: np.ndarray, crown_px: float) -> np.ndarray:
    """Crowns of a (height, width, bands) picture with values from 0 to 255, numbered from 1."""
    weight = valid.astype(np.float32)
    light = picture.mean(2) * weight
    height = cv2.GaussianBlur(light, (0, 0), crown_px / 7) / cv2.GaussianBlur(weight, (0, 0), crown_px / 7).clip(1e-6)
    tops = valid & (height == ndimage.maximum_filter(height, int(crown_px / 4) * 2 + 3))
    return flood(-height, ndimage.label(tops)[0], mask=valid).astype(np.int32)
