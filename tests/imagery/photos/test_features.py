import cv2
import numpy as np
import pytest

from pinewilt.imagery.photos.features import find_features


@pytest.mark.parametrize(("turn_deg", "scale"), [(180, 1), (37, 0.85), (-100, 0.6)])
def test_features_are_found_again_in_a_turned_photo_from_higher_up(turn_deg, scale):
    noise = np.random.default_rng(0).normal(size=(300, 400)).astype(np.float32)
    canopy = sum(sigma * cv2.GaussianBlur(noise, (0, 0), sigma) for sigma in (1, 2, 5))
    first = cv2.normalize(canopy, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)
    matrix = cv2.getRotationMatrix2D((203.3, 148.6), turn_deg, scale)
    second = cv2.warpAffine(first, matrix, (400, 300), flags=cv2.INTER_CUBIC) // 2 + 40
    one, other = find_features(first), find_features(second)

    matches = cv2.BFMatcher(crossCheck=True).match(one.descriptors, other.descriptors)
    own, theirs = np.transpose([(match.queryIdx, match.trainIdx) for match in matches])
    expected = cv2.transform(one.keypoints[None, own] - 0.5, matrix)[0] + 0.5
    errors = np.linalg.norm(other.keypoints[theirs] - expected, axis=1)
    assert (errors < 2).sum() > 100
    assert np.median(errors[errors < 2]) < 0.3


@pytest.mark.parametrize("shape", [(200, 300), (3, 300)])
def test_a_blank_picture_has_no_features(shape):
    assert find_features(np.full(shape, 90, np.uint8)).descriptors.shape == (0, 128)
