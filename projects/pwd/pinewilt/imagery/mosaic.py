"""Read any number of placed files as one picture on a chosen grid."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine

from pinewilt.geo.transforms import as_matrix, transform_geometries, transform_points
from pinewilt.geo.window import Window
from pinewilt.imagery.layer import Layer, homography
from pinewilt.imagery.overviews import OVERVIEW_TOLERANCE
from pinewilt.imagery.source import Patch, Reader, Reduction, Source, by_channels, copy_where

SNAP = 0.1  # a resolution this close to a whole multiple of the file's is taken as that, to spare a blurring
LINEAR_FROM = 1.25  # pixels this much finer than the mosaic's need no cubic interpolation, which is five times as slow
LINEAR_BLUR = 1 / 4  # the variance to undo after it, in those pixels, to keep as much detail as cubic does
EDGE_PX = 2  # how far interpolation spreads a layer past its footprint


class _Sampling(NamedTuple):
    source: Source  # the layer's own, or its overview
    reduction: Reduction
    to_reduced: np.ndarray  # (3, 3), from the layer's pixels
    blur: float  # the variance of the averaging and the interpolation, in the mosaic's pixels
    is_linear: bool


@dataclass(frozen=True, eq=False)
class Mosaic:
    """Layers on one grid of pixels.

    Attributes:
        layers: Where they overlap, the earlier one shows.
        grid: From the mosaic's pixels to the layers' map coordinates.
        window: The extent of the imagery, in the mosaic's pixels.
        tolerance: A layer is read from its overview if that has pixels at most this many times as large.
        quick: Whether to interpolate linearly at any scale, which will do for a map to look at.
    """

    layers: tuple[Layer, ...]
    grid: Affine
    window: Window
    tolerance: float = field(default=OVERVIEW_TOLERANCE, kw_only=True)
    quick: bool = field(default=False, kw_only=True)

    @classmethod
    def on(cls, layers: Sequence[Layer], grid: Affine, origin: tuple[float, float] | None = None) -> "Mosaic":
        """Make a mosaic with pixels of the shape and size of `grid`'s, starting at the corner of the imagery.

        Starting there, a collar around a scene or its split into files does not move a single tile.
        """
        bounds = shapely.total_bounds(transform_geometries([layer.footprint for layer in layers], ~grid))
        origin = origin or tuple(bounds[:2])
        window = Window.around([0, 0, *(bounds[2:] - origin)])
        return cls(tuple(layers), grid @ Affine.translation(*origin), window)

    @classmethod
    def at(cls, layers: Sequence[Layer], gsd_m: float) -> "Mosaic":
        """Make a mosaic with square pixels of about `gsd_m`, along the axes of the first layer, which is affine."""
        first = layers[0]
        steps = gsd_m / np.array(first.gsd_m or (gsd_m, gsd_m))
        whole = steps.round().clip(1)
        steps = np.where(np.abs(steps / whole - 1) <= SNAP, whole, steps)
        pixels = Affine(*first.matrix[:6])
        footprints = transform_geometries([layer.footprint for layer in layers], ~pixels)
        corner = Window.around(shapely.total_bounds(footprints))[:2]
        return cls.on(layers, pixels @ Affine.scale(*steps), tuple(corner / steps))

    def resized(self, longest_side: int) -> "Mosaic":
        """Return the same ground in at most `longest_side` pixels."""
        step = max(max(self.window.shape) / longest_side, 1)
        return Mosaic(self.layers, self.grid @ Affine.scale(step), Window.around(np.array(self.window) / step))

    @cached_property
    def footprint(self) -> shapely.Geometry:
        """Where there is imagery, in the mosaic's pixels."""
        return shapely.union_all(shapely.set_precision(self._index.geometries, 1 / 1024))

    @cached_property
    def digest(self) -> str:
        """A hash of everything that decides the mosaic's pixels."""
        parts = []
        for layer in self.layers:
            source = layer.source
            level = source.overview and source.overview.raster.overview_level
            parts.append((source.digest, source.bands, source.raster.scaling, source.tone, level, layer.matrix))
        return hashlib.sha256(repr((parts, tuple(self.grid))).encode() + self.footprint.wkb).hexdigest()

    def read(self, reader: Reader, window: Window) -> Patch:
        """Read a window of the mosaic's pixels. It may reach past the imagery."""
        if not self._blur:
            return self._composite(reader, window)
        padded = Window.around(window, 1)
        patch = _sharpened(self._composite(reader, padded), self._blur)
        return Patch(*(np.ascontiguousarray(values[window.within(padded)]) for values in patch))

    @cached_property
    def _blur(self) -> float:
        """The variance, in the mosaic's pixels, with which the first layer is resampled. 0 for a cube."""
        if self.layers[0].source.blank((1, 1)).pixels.dtype != np.uint8 or self._index.geometries[0].is_empty:
            return 0.0
        return self._sampling(0).blur

    def _composite(self, reader: Reader, window: Window) -> Patch:
        result = None
        indices = sorted(self._index.query(window.box, predicate="intersects"))
        if len(indices) == 1 and len(self.layers[0].source.bands) > 4:  # a second copy of a cube's tile is costly
            return self._warp(reader, indices[0], window)
        for index in indices:
            # Only the part that a layer covers, or a window of many small files would cost as much for each.
            part = Window.around(self._index.geometries[index].bounds, EDGE_PX) & window
            if result is None and part == window:
                result = self._warp(reader, index, window)
                if result.cover.min() == 255:
                    break
                continue
            result = result or self.layers[index].source.blank(window.shape)
            front = Patch(*(values[part.within(window)] for values in result))
            if front.cover.min() < 255:
                _fill(front, self._warp(reader, index, part))
        return result or self.layers[0].source.blank(window.shape)

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree(transform_geometries([layer.footprint for layer in self.layers], ~self.grid))

    def _to_source(self, index: int, window: Window) -> np.ndarray:
        """The homography from the mosaic's pixels to a layer's, fitted where the layer meets `window`."""
        part = Window.around(self._index.geometries[index].bounds, 1) & Window.around(window, 1)
        return homography(lambda points: self.layers[index].to_pixels(transform_points(self.grid, points)), part)

    @cached_property
    def _samplings(self) -> dict[int, _Sampling]:
        return {}

    def _sampling(self, index: int) -> _Sampling:
        """Choose how to read a layer. Whole pixels are averaged in step with the mosaic's; the rest is interpolated."""
        source = self.layers[index].source
        centre = np.reshape(self._index.geometries[index].bounds, (2, 2)).mean(axis=0)
        probes = np.vstack([(0, 0), centre + np.array([(0, 0), (1, 0), (0, 1)])])
        origin, here, right, below = transform_points(self._to_source(index, self.window), probes)
        steps = np.hypot(right - here, below - here)  # the layer's pixels to one of the mosaic's
        factors = np.ones(2)
        if source.overview and not source.rough:
            overview_factors = np.divide(source.raster.window.size, source.overview.raster.window.size)
            if (overview_factors <= steps * self.tolerance).all():
                source, factors = source.overview, overview_factors
        x, y = (steps / factors + 0.25).clip(1).astype(int).tolist()
        left, top = (origin / factors).round().astype(int).tolist()
        reduction = Reduction(x, y, -(-left % x), -(-top % y))
        to_reduced = as_matrix(~reduction.to_source @ ~Affine.scale(*factors))
        sizes = factors * (x, y)  # of a reduced pixel, in the layer's
        is_linear = self.quick or bool((steps >= LINEAR_FROM * sizes).all())
        blur = np.min(((sizes**2 - 1) / 12 + is_linear * LINEAR_BLUR * sizes**2) / steps**2)
        return _Sampling(source, reduction, to_reduced, float(blur), is_linear)

    def _warp(self, reader: Reader, index: int, window: Window) -> Patch:
        """Read one layer on a window of the mosaic's grid."""
        if index not in self._samplings:
            self._samplings[index] = self._sampling(index)
        source, reduction, to_reduced, _, is_linear = self._samplings[index]
        shift = as_matrix(window.transform)
        matrix = to_reduced @ self._to_source(index, window) @ shift
        height, width = window.shape
        corners = np.array([(0, 0), (width, 0), (width, height), (0, height)])
        offsets = transform_points(matrix, corners) - corners
        left, top = offsets[0].round().astype(int).tolist()
        if np.abs(offsets - (left, top)).max() < 0.05:  # the grids line up
            return reader.read(source, reduction, Window(left, top, left + width, top + height))

        part = Window.around(self._index.geometries[index].bounds) & window
        needed = Window.around(transform_geometries(part.box, matrix @ np.linalg.inv(shift)).bounds, 3)
        # OpenCV counts from the centre of the first pixel, and we from its corner.
        before, after = Affine.translation(0.5, 0.5), Affine.translation(-needed.left - 0.5, -needed.top - 0.5)
        matrix = as_matrix(after) @ matrix @ as_matrix(before)

        def warp(image: np.ndarray, method: int) -> np.ndarray:
            return cv2.warpPerspective(image, matrix, (width, height), flags=method | cv2.WARP_INVERSE_MAP)

        pixels, cover = reader.read(source, reduction, needed)
        is_cube = pixels.dtype != np.uint8  # in which cubic interpolation would invent spectra
        method = cv2.INTER_LINEAR if is_linear or is_cube else cv2.INTER_CUBIC
        is_full = part == window and cover.min() == 255
        cover = np.full(window.shape, 255, np.uint8) if is_full else warp(cover, method)
        return Patch(by_channels(warp, pixels, method), cover)


def _sharpened(patch: Patch, blur: float) -> Patch:
    """Undo a slight blur of that variance. A box filter, so corrected, keeps as much detail as Lanczos at less cost."""
    kernel = np.array([-blur / 2, 1 + blur, -blur / 2], np.float32)
    pixels = by_channels(cv2.sepFilter2D, patch.pixels, -1, kernel, kernel)
    if patch.cover.min() < 255:  # the edge of the imagery is no detail
        copy_where(pixels, patch.pixels, cv2.erode(patch.cover, np.ones((3, 3), np.uint8)) < 255)
    return Patch(pixels, patch.cover)


def _fill(front: Patch, back: Patch) -> None:
    """Top up each pixel of `front` from `back`, so that two files that share a pixel leave no seam in it."""
    taken = np.minimum(back.cover, 255 - front.cover)
    whole = (back.cover == 255) & (taken > 0)
    copy_where(front.pixels, back.pixels, whole)
    part = np.unravel_index(np.flatnonzero((taken > 0) & ~whole), whole.shape)
    mixed = front.pixels[part] + back.pixels[part] * (taken[part] / back.cover[part])[:, None]
    front.pixels[part] = mixed.round().clip(0, 255) if front.pixels.dtype == np.uint8 else mixed
    front.cover[...] += taken
