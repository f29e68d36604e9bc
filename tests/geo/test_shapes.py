"""Runs of pixels, neighbouring boxes and crowns without their overlaps, against GDAL and GEOS."""

import numpy as np
import pytest
import shapely
from rasterio.features import rasterize

from pinewilt.geo.boxes import neighbouring_boxes
from pinewilt.geo.shapes import pixel_runs
from pinewilt.geo.window import Window
from pinewilt.inventory.damage import without_overlaps


@pytest.fixture(params=range(3))
def outlines(request, monkeypatch):
    """Ragged shapes that overlap and leave the window, some with holes or in parts."""
    monkeypatch.setattr("pinewilt.chunks.CHUNK_ROWS", 7)
    random = np.random.default_rng(request.param)
    paths = random.uniform(-5, 95, (40, 1, 2)) + random.normal(0, 6, (40, 6, 2))
    shapes = shapely.buffer(shapely.linestrings(paths), 1.5, quad_segs=2)
    return np.append(shapes, shapes[0] | shapes[1])


def test_runs_are_the_pixels_that_gdal_burns(outlines):
    ours = np.zeros((80, 90), np.uint8)
    for window in Window(0, 0, 90, 80).split(50, 32):
        for y, start, stop in pixel_runs(outlines, window):
            ours[y, start:stop] = 1
    np.testing.assert_array_equal(ours, rasterize(outlines, ours.shape))


def test_every_pair_of_neighbouring_boxes_is_found_once(outlines):
    boxes = shapely.envelope(outlines)
    expected = np.argwhere(np.triu(shapely.intersects(boxes[:, None], boxes), 1))
    assert sorted(neighbouring_boxes(shapely.bounds(outlines)).T.tolist()) == expected.tolist()


def test_without_overlaps_the_areas_add_up_to_the_union(outlines):
    assert shapely.area(without_overlaps(outlines)).sum() == pytest.approx(shapely.union_all(outlines).area)
