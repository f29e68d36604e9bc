"""A file's chosen bands, read at a reduced resolution with each stored pixel decoded once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine
from cachetools import LRUCache
from rasterio.features import rasterize
from rasterio.io import DatasetReader

from pinewilt.imagery.raster import Raster, gdal_settings, open_dataset
from pinewilt.imagery.window import Window

CACHE_BYTES = 192 << 20  # holds a row of tiles of a striped file that is 4 km wide
CHUNK_VALUES = 4 << 20


@dataclass(frozen=True, eq=False)
class Source:
    """Attributes:
    tone: From stored values to those that a model takes. A dataclass, since its repr identifies it.
    footprint: Where the file holds imagery, in pixels.
    digest: Changes with the file's content.
    """

    name: str
    raster: Raster
    bands: tuple[int, ...]
    tone: Callable[[np.ndarray], np.ndarray]
    footprint: shapely.Geometry
    digest: int

    def blank(self, shape: tuple[int, int]) -> "Patch":
        dtype = self.tone(np.zeros((1, 1, len(self.bands)), self.raster.dtype)).dtype
        return Patch(np.zeros((*shape, len(self.bands)), dtype), np.zeros(shape, np.uint8))


class Patch(NamedTuple):
    pixels: np.ndarray  # (height, width, bands), fading to 0 with the cover
    cover: np.ndarray  # (height, width): 0 where there is no imagery, 255 where the pixel is full of it


class Reduction(NamedTuple):
    """Reduced pixel (i, j) is the mean of `x` by `y` stored ones, from (left + i * x, top + j * y) on."""

    x: int = 1
    y: int = 1
    left: int = 0
    top: int = 0

    @property
    def to_source(self) -> Affine:
        return Affine(self.x, 0, self.left, 0, self.y, self.top)


class Reader:
    """Open files and recently decoded pieces of them. Get one from `reading`; it serves one thread."""

    def __init__(self) -> None:
        self._chunks: LRUCache = LRUCache(CACHE_BYTES, lambda patch: patch.pixels.nbytes + patch.cover.nbytes)
        self._datasets: LRUCache = LRUCache(16)  # a dataset closes as it drops out

    def read(self, source: Source, reduction: Reduction, window: Window) -> Patch:
        """A window of reduced pixels. It may reach past the file."""
        width, height = source.raster.chunk_size(CHUNK_VALUES // len(source.bands), in_order=False)
        width, height = -(-(width - reduction.left) // reduction.x), -(-(height - reduction.top) // reduction.y)
        extent = Window.around([*~reduction.to_source @ (0, 0), *~reduction.to_source @ source.raster.window[2:]])
        wanted = window & extent
        result = source.blank(window.shape)
        for top in range(wanted.top // height * height, wanted.bottom, height):
            for left in range(wanted.left // width * width, wanted.right, width):
                chunk = Window(left, top, left + width, top + height) & extent
                if all((shared := chunk & window).shape):
                    for target, values in zip(result, self._chunk(source, reduction, chunk), strict=True):
                        target[shared.within(window)] = values[shared.within(chunk)]
        return result

    def close(self) -> None:
        self._chunks.clear()
        for dataset in self._datasets.values():
            dataset.close()

    def _chunk(self, source: Source, reduction: Reduction, chunk: Window) -> Patch:
        key = source, reduction, chunk
        if (patch := self._chunks.get(key)) is None:
            patch = self._decode(
                source, Window.around([*reduction.to_source @ chunk[:2], *reduction.to_source @ chunk[2:]])
            )
            if reduction[:2] != (1, 1):
                patch = Patch(*(by_channels(_shrink, values, chunk.shape[::-1]) for values in patch))
            if self._chunks.getsizeof(patch) <= CACHE_BYTES:
                self._chunks[key] = patch
        return patch

    def _decode(self, source: Source, window: Window) -> Patch:
        patch = source.blank(window.shape)
        shapely.prepare(source.footprint)
        if not source.footprint.intersects(window.box):
            return patch
        inside = window & source.raster.window
        stored = source.raster.read(self._dataset(source.raster.path), source.bands, inside)
        patch.pixels[inside.within(window)] = source.tone(stored)
        if source.footprint.covers(window.box):
            patch.cover[:] = 255
        else:
            part = shapely.clip_by_rect(source.footprint, *Window.around(window, 1))
            rasterize([part], out=patch.cover, transform=Affine.translation(*window[:2]), default_value=255)
            patch.pixels[patch.cover == 0] = 0
        return patch

    def _dataset(self, path: Path) -> DatasetReader:
        if path not in self._datasets:
            self._datasets[path] = open_dataset(path)
        return self._datasets[path]


@contextmanager
def reading() -> Iterator[Reader]:
    reader = Reader()
    with gdal_settings():
        try:
            yield reader
        finally:
            reader.close()


def by_channels(function: Callable[..., np.ndarray], image: np.ndarray, *args: object) -> np.ndarray:
    """Apply one of OpenCV's functions, which take four channels at most, to any number."""
    if image.ndim == 2 or image.shape[2] == 3:
        return function(image, *args)
    groups = range(0, image.shape[2], 4)
    return np.dstack([function(np.ascontiguousarray(image[..., first : first + 4]), *args) for first in groups])


def _shrink(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)
