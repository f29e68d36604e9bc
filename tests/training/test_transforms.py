import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mmdet.structures.bbox import HorizontalBoxes
from mmdet.structures.mask import PolygonMasks
from shapely import Point, get_coordinates

from pinewilt.training.transforms import RandomLight, RandomRotatedCrop
from tests.support import forest


@given(st.integers(0, 10_000))
def test_labels_follow_the_pixels_through_any_crop(seed):
    np.random.seed(seed)
    results = {
        "img": forest([(150, 110, 20)], (300, 240)),
        "gt_bboxes": HorizontalBoxes(np.array([[130, 90, 170, 130]], "f4")),
        "gt_bboxes_labels": np.array([0]),
        "gt_ignore_flags": np.array([False]),
        "gt_masks": PolygonMasks([[get_coordinates(Point(150, 110).buffer(20)).ravel()]], 240, 300),
    }
    results = RandomRotatedCrop(128, scale=(0.7, 1.4), any_angle=0.5, on_tree=1)(results)
    red = results["img"][..., 0] > results["img"][..., 1]
    (mask,), (rows, columns) = results["gt_masks"].to_ndarray() > 0, np.nonzero(red)
    assert (mask & red).sum() / (mask | red).sum() > 0.9
    box = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    assert results["gt_bboxes"].numpy()[0] == pytest.approx(box, abs=2)


@given(st.integers(0, 10_000))
def test_light_never_turns_a_red_crown_green(seed):
    np.random.seed(seed)
    pixels = RandomLight(prob=1)({"img": forest([(50, 50, 20)], (100, 100))})["img"]
    assert pixels[50, 50].argmax() == 0 and pixels[90, 90].argmax() == 1
