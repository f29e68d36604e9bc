"""Checksums by which imagery is recognised when it is met again, under any name."""

import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from threading import Event

from pinewilt.geo.window import Window
from pinewilt.imagery import scan
from pinewilt.imagery.gdal import gdal_errors, gdal_settings
from pinewilt.imagery.opening import open_dataset
from pinewilt.imagery.prefetch import ANY_ORDER, map_windows
from pinewilt.imagery.raster import Raster
from pinewilt.imagery.tiff_blocks import block_ranges, read_ranges

GEOREFERENCE_SUFFIXES = (".prj", ".wld", ".tfw", ".tifw", ".jgw", ".jpgw", ".pgw", ".pngw", ".j2w", ".bpw", ".aux")
SAMPLES_A_SIDE, SAMPLE_PX = 5, 16
MIN_DISTINCT_SAMPLES = 4  # fewer could all be of a collar


def pixels_are_cheaper(raster: Raster, bands: Sequence[int]) -> bool:
    """Whether to checksum the decoded pixels: of a small file, or of a cube of which few bands are read."""
    is_small = raster.width * raster.height * len(bands) <= scan.CHUNK_VALUES
    return is_small or len(raster.bands) > len(bands) + 1


@contextmanager
def stored_checksum(raster: Raster) -> Iterator[Future[int]]:
    """Take the CRC-32 of a file's imagery as it is stored, in a thread. Leaving the context stops that.

    For a TIFF this covers the full-resolution blocks alone, so a GIS may add overviews, statistics or a CRS.
    """
    left = Event()

    def checksum() -> int:
        crc = zlib.crc32(f"{raster.width} {raster.height}".encode())
        for path in raster.files:
            if path.suffix.lower() not in GEOREFERENCE_SUFFIXES:
                with gdal_errors(path):
                    for piece in read_ranges(path, _image_ranges(path)):
                        if left.is_set():
                            raise CancelledError
                        crc = zlib.crc32(piece, crc)
        return crc

    with ThreadPoolExecutor(1) as thread:
        try:
            yield thread.submit(checksum)
        finally:
            left.set()


def sample_checksum(raster: Raster, bands: Sequence[int]) -> tuple[str, int | None]:
    """Return how a file is stored, and the CRC-32 of a few windows of its pixels from all over it.

    The checksum is None if the windows hold too little to tell it from others, or would take a whole decoding.
    """
    if raster.driver not in ANY_ORDER:
        return "", None
    lefts, tops = (range(side // SAMPLES_A_SIDE // 2, side, side // SAMPLES_A_SIDE + 1) for side in raster.window.size)
    windows = [Window(x, y, x + SAMPLE_PX, y + SAMPLE_PX) & raster.window for y, x in product(tops, lefts)]
    with gdal_settings(), raster.open() as dataset:
        structure = sorted(dataset.tags(ns="IMAGE_STRUCTURE").items())
        storage = f"{raster.driver} {dataset.block_shapes[0]} {structure}"
        samples = [raster.read(dataset, bands, window).tobytes() for window in windows]
    if len(set(samples)) < MIN_DISTINCT_SAMPLES:
        return "", None
    return storage, zlib.crc32(b"".join([f"{raster.width} {raster.height}".encode(), *samples]))


def pixel_checksum(raster: Raster, bands: Sequence[int]) -> int:
    """Decode a whole file, and return the CRC-32 of its pixels, which is what surveys of format 1 hold."""
    raster = replace(raster, scaling=None)
    crc = 0
    with gdal_settings(), raster.open() as dataset:
        read = [*bands, *scan.alpha_band(raster, dataset, bands)]
        windows = raster.window.split(*scan.chunk_size(raster, bands))
        chunks = map_windows(lambda opened, window: raster.read(opened, read, window), raster, dataset, windows)
        with closing(chunks):
            for chunk in chunks:
                crc = zlib.crc32(chunk.data, crc)
    return crc


def _image_ranges(path: Path) -> list[tuple[int, int]]:
    if path.suffix.lower() in (".tif", ".tiff"):
        with gdal_settings(), open_dataset(path) as dataset:
            if dataset.driver == "GTiff" and (ranges := block_ranges(dataset, Window(0, 0, *dataset.shape[::-1]))):
                return ranges
    return [(0, path.stat().st_size)]
