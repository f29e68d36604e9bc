"""The black-and-white damage map, drawn a few blocks at a time."""

import io
import warnings
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import shapely
import tifffile
from affine import Affine
from pyproj import CRS
from rasterio.errors import NotGeoreferencedWarning
from rasterio.io import MemoryFile

from pinewilt.chunks import in_chunks
from pinewilt.geo.frame import Frame
from pinewilt.geo.shapes import pixel_runs
from pinewilt.geo.transforms import transform_geometries
from pinewilt.geo.window import Window
from pinewilt.inventory.trees import Inventory

BLOCK = 256
WHITE_RUNS = [bytearray(b"\xff" * length) for length in range(BLOCK + 1)]
GEOTIFF_TAGS = (33550, 33922, 34264, 34735, 34736, 34737)
BIGTIFF_PIXELS = 2e10
PHOTO_GSD_M = 0.1
MAX_EMPTY_PIXELS = 2e9  # inputs further apart than this allows get a mask each

ToPixels = Callable[[np.ndarray], np.ndarray]  # moves outlines from the map to a mask's pixels


def write_masks(inventory: Inventory, folder: Path) -> None:
    """Write `mask.tif` for the inputs that share a grid, and `masks/NAME.tif` for each one that does not."""
    placed = [frame for frame in inventory.frames if frame.placed]
    outlines, stitched = inventory.trees.geometry.to_numpy(), False
    if placed:
        grid, size = _common_grid(placed, inventory)
        stitched = size[0] * size[1] <= MAX_EMPTY_PIXELS + sum(frame.width * frame.height for frame in placed)
        if stitched:
            on_map = outlines[inventory.is_placed(inventory.trees)]
            to_pixels = partial(transform_geometries, matrix=~grid)
            _write(folder / "mask.tif", on_map, to_pixels, size, _geotiff_tags(grid, inventory.ground.crs))
    apart = [frame for frame in inventory.frames if not (frame.placed and stitched)]
    for frame, rows in inventory.damage().rows_by_frame(apart):
        path = folder / ("mask.tif" if len(inventory.frames) == 1 else f"masks/{frame.name}.tif")
        path.parent.mkdir(parents=True, exist_ok=True)
        tags = _geotiff_tags(Affine(*frame.matrix[:6]), inventory.ground.crs) if frame.kind == "map" else []
        _write(path, outlines[rows], frame.in_pixels, (frame.width, frame.height), tags)


def _common_grid(frames: list[Frame], inventory: Inventory) -> tuple[Affine, tuple[int, int]]:
    """The first map's grid, or a north-up one for photos, grown to hold every frame."""
    maps = [frame for frame in frames if frame.kind == "map"]
    grid = Affine(*maps[0].matrix[:6]) if maps else Affine.scale(PHOTO_GSD_M, -PHOTO_GSD_M)
    extents = [transform_geometries(shapely.box(0, 0, frame.width, frame.height), frame.matrix) for frame in maps]
    extents.append(inventory.footprint())
    bounds = shapely.total_bounds(transform_geometries(extents, ~grid)).round(3)
    (left, top), (right, bottom) = np.floor(bounds[:2]), np.ceil(bounds[2:])
    return grid @ Affine.translation(left, top), (int(right - left), int(bottom - top))


def _geotiff_tags(grid: Affine, crs: CRS | None) -> list[tuple]:
    """The tags with which GDAL places a TIFF, as tifffile takes them."""
    with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning), MemoryFile() as file:
        file.open("GTiff", 1, 1, 1, crs and crs.to_wkt(), grid, "uint8").close()
        content = file.read()
    with tifffile.TiffFile(io.BytesIO(content)) as tiff:
        return [tag.astuple() for tag in tiff.pages.first.tags if tag.code in GEOTIFF_TAGS]


def _write(path: Path, outlines: np.ndarray, to_pixels: ToPixels, size: tuple[int, int], tags: list[tuple]) -> None:
    """Write a mask of `size` (width, height) that is 255 on `outlines`.

    Most of a mask is empty, and GDAL would spend as long on that as on the crowns.
    """
    with path.open("wb") as file, tifffile.TiffWriter(file, bigtiff=size[0] * size[1] > BIGTIFF_PIXELS) as tiff:
        tiff.write(
            _blocks(outlines, to_pixels, size),
            shape=size[::-1],
            dtype="uint8",
            tile=(BLOCK, BLOCK),
            compression="adobe_deflate",
            extratags=tags,
            metadata=None,
            software=False,
        )


def _blocks(outlines: np.ndarray, to_pixels: ToPixels, size: tuple[int, int]) -> Iterator[bytes]:
    """Yield a mask's compressed blocks, row by row."""
    columns, rows = (-(-side // BLOCK) for side in size)
    bounds = in_chunks(lambda some: shapely.bounds(to_pixels(some)), outlines)
    spans = bounds.clip(0, np.array(size * 2) - 1).astype(int) // BLOCK
    empty = _deflated(bytearray(BLOCK**2))
    for row in range(rows):
        in_row = outlines[(spans[:, 1] <= row) & (row <= spans[:, 3])]
        window = Window(0, row * BLOCK, size[0], min((row + 1) * BLOCK, size[1]))
        blocks = _painted(pixel_runs(to_pixels(in_row), window)) if len(in_row) else {}
        yield from (_deflated(blocks[column]) if column in blocks else empty for column in range(columns))


def _painted(runs: np.ndarray) -> dict[int, bytearray]:
    """Paint `pixel_runs` that lie in one row of blocks. Returns each block that has any, by its column."""
    blocks: dict[int, bytearray] = defaultdict(lambda: bytearray(BLOCK**2))
    y, start, stop = runs[runs[:, 1] < runs[:, 2]].T
    while len(y):  # what reaches beyond its block is painted in the next round
        column, x = np.divmod(start, BLOCK)
        offsets, length = y % BLOCK * BLOCK + x, np.minimum(stop - start, BLOCK - x)
        for number, offset, size in zip(column.tolist(), offsets.tolist(), length.tolist(), strict=True):
            blocks[number][offset : offset + size] = WHITE_RUNS[size]
        y, start, stop = np.stack([y, start + length, stop])[:, start + length < stop]
    return blocks


def _deflated(pixels: bytearray) -> bytes:
    compressor = zlib.compressobj(strategy=zlib.Z_RLE)
    return compressor.compress(pixels) + compressor.flush()
