"""The features by which a photo is matched: Hessian blobs with SIFT descriptors.

SIFT's own detector doubles the picture and searches every scale, which takes most of its time. Neighbouring photos
have nearly the same scale, so a few coarser copies of the picture will do.
"""

from typing import NamedTuple

import cv2
import numpy as np

LEVELS = {1.0: 750, 0.7: 330, 0.5: 120}  # the size of each copy of the picture, and the most features to take from it
BLOB_SIGMA_PX, DIRECTION_SIGMA_PX, KEYPOINT_SIZE_PX = 1.4, 5.0, 3.0
MIN_RESPONSE = 0.1  # the Hessian's determinant, in grey levels. Less is a sensor's noise
BORDER_PX = 5


class PhotoFeatures(NamedTuple):
    """One photo's keypoints and descriptors."""

    keypoints: np.ndarray  # (n, 2) x and y, from the corner of the first pixel
    descriptors: np.ndarray  # (n, 128) uint8

    @classmethod
    def empty(cls) -> "PhotoFeatures":
        """Return those of a blank picture."""
        return cls(np.zeros((0, 2), np.float32), np.zeros((0, 128), np.uint8))


def find_features(grey: np.ndarray) -> PhotoFeatures:
    """Return the strongest features of (height, width) bytes."""
    found = [PhotoFeatures.empty()]
    for scale, count in LEVELS.items():
        if min(grey.shape) * scale > 2 * BORDER_PX + 1:
            level = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            keypoints, descriptors = _level_features(level, count)
            found.append(PhotoFeatures(keypoints / scale, descriptors))
    return PhotoFeatures(*map(np.concatenate, zip(*found, strict=True)))


def _level_features(grey: np.ndarray, count: int) -> PhotoFeatures:
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), BLOB_SIGMA_PX)
    xx, yy = cv2.Sobel(smooth, -1, 2, 0, ksize=1), cv2.Sobel(smooth, -1, 0, 2, ksize=1)
    xy = cv2.Sobel(smooth, -1, 1, 1, scale=1 / 4)
    response = xx * yy - xy * xy
    is_peak = response >= cv2.dilate(response, np.ones((5, 5), np.uint8)).clip(MIN_RESPONSE)
    rows, columns = np.add(np.nonzero(is_peak[BORDER_PX:-BORDER_PX, BORDER_PX:-BORDER_PX]), BORDER_PX)
    if not len(rows):
        return PhotoFeatures.empty()
    strongest = np.argsort(-response[rows, columns], kind="stable")[:count]
    rows, columns = rows[strongest], columns[strongest]

    def neighbours(image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The (2, n) values to the left of and above each peak, and those to its right and below it."""
        return image[[rows, rows - 1], [columns - 1, columns]], image[[rows, rows + 1], [columns + 1, columns]]

    before, after = neighbours(response)
    curvature = (2 * response[rows, columns] - before - after).clip(1e-6)
    points = np.array([columns, rows]) + (after - before) / curvature / 2  # the top of a parabola
    before, after = neighbours(cv2.GaussianBlur(smooth, (0, 0), DIRECTION_SIGMA_PX))
    angles = np.degrees(np.arctan2(*(after - before)[::-1])) % 360

    keypoints = [cv2.KeyPoint(x, y, KEYPOINT_SIZE_PX, angle) for x, y, angle in np.vstack([points, angles]).T.tolist()]
    _, descriptors = cv2.SIFT.create(nOctaveLayers=2, sigma=BLOB_SIGMA_PX).compute(grey, keypoints)
    # OpenCV counts from the centre of the first pixel, and we from its corner.
    return PhotoFeatures((points.T + 0.5).astype(np.float32), descriptors.astype(np.uint8))
