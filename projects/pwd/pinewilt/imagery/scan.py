"""Read a file once, to learn which part of it holds imagery."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial, reduce
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine
from rasterio.features import shapes
from rasterio.io import DatasetReader

from pinewilt.errors import Note
from pinewilt.geo.crs import Ground
from pinewilt.geo.window import Window
from pinewilt.imagery.gdal import LOCK, gdal_settings
from pinewilt.imagery.layer import pixel_size_m
from pinewilt.imagery.prefetch import ANY_ORDER, map_windows
from pinewilt.imagery.raster import Raster
from pinewilt.imagery.spool import Spool, Spooled
from pinewilt.imagery.tiff_blocks import block_ranges, read_ranges
from pinewilt.imagery.tone import WHITES
from pinewilt.progress import track

CHUNK_VALUES = 12 << 20
STRIP_VALUES = 1 << 20  # few enough to stay in the processor's cache while they are compared
SAMPLE_VALUES = 300_000
MIN_PATCH_PX = 32  # smaller patches without data are noise, such as a glint that happens to equal the nodata value
MIN_WHITE_HOLE_PX = 2500
MIN_BLACK_HOLE_M2 = 50.0  # a smaller patch of pure black may be the shadow of a crown
ASSUMED_PIXEL_M2 = 0.01
MIN_CONTACT_PX = 32  # a collar runs along the edge for at least this; a shadow may just touch it
FILLS = (256, -9999, -10000, -32767, -32768)  # usual nodata values, which files often fail to declare
JPEG_NOISE, JPEG_RINGING, JPEG_BLOCK = 2, 24, 16
MAX_EMPTY_BYTES_PER_PX = 0.1  # what a chunk of one colour is compressed to, at most
MIN_REMOTE_CHUNKS = 8  # fewer are read sooner than they are sent to a cluster

WindowMap = Callable[..., Generator]  # with the arguments and results of `map_windows`


@dataclass(frozen=True)
class Scan:
    """What a scan found.

    Attributes:
        footprint: Where there is imagery, in pixels.
        sample: An (n, bands) array of valid pixels from all over the file.
        checksum: The CRC-32 of the pixels that were read, if it was asked for.
    """

    footprint: shapely.Geometry
    sample: np.ndarray
    checksum: int
    has_alpha: bool
    spooled: Spooled | None


class _Chunk(NamedTuple):
    stored: np.ndarray | None  # with any alpha, if a checksum is to be taken
    sample: np.ndarray
    declared: list[shapely.Polygon]  # transparent, masked or nodata
    blank: list[shapely.Polygon]  # pure black or white
    white: list[shapely.Polygon]


def scan(
    raster: Raster,
    bands: Sequence[int],
    spool: Spool | None = None,
    checksum: bool = False,
    on_workers: WindowMap | None = None,
) -> Scan:
    """Find a file's valid area: without what it declares empty, and without collars and holes of pure black or white.

    Args:
        raster: The file.
        bands: The bands to look at, counting from 0.
        spool: Keeps the decoded pixels.
        checksum: Whether to take a checksum of the pixels.
        on_workers: Reads the windows of a large file on a cluster.
    """
    size = chunk_size(raster, bands)
    spooled = Spooled(spool, tuple(bands), raster.dtype, size) if spool else None
    declared: list[shapely.Polygon] = []
    blank: list[shapely.Polygon] = []
    white: list[shapely.Polygon] = []
    samples, crc = [np.empty((0, len(bands)), raster.dtype)], 0
    with gdal_settings(), raster.open() as dataset:
        alpha = alpha_band(raster, dataset, bands)
        scan_chunk = partial(_scan_chunk, raster, bands, alpha, spooled, checksum)
        windows = _covered_chunks(raster, size)
        for group in [] if checksum else _identical_chunks(raster, dataset, windows):
            chunk, boxes = scan_chunk(dataset, group[0]), [window.box for window in group]
            if any(patch.equals(boxes[0]) for patch in chunk.declared + chunk.blank):
                (declared if chunk.declared or chunk.white else blank).extend(boxes)
                done = set(group)
                windows = [window for window in windows if window not in done]
        progress = track(windows, Note("Reading {name}", name=raster.path.name))
        can_be_remote = len(windows) >= MIN_REMOTE_CHUNKS and raster.driver in ANY_ORDER and not checksum
        mapper = on_workers if on_workers and can_be_remote else map_windows
        with closing(mapper(scan_chunk, raster, dataset, windows)) as chunks:
            for _, chunk in zip(progress, chunks, strict=True):
                if chunk.stored is not None:
                    crc = zlib.crc32(chunk.stored.data, crc)
                declared += chunk.declared
                blank += chunk.blank
                white += chunk.white
                samples.append(chunk.sample)
    return Scan(_footprint(raster, declared, blank, white), np.concatenate(samples), crc, bool(alpha), spooled)


def chunk_size(raster: Raster, bands: Sequence[int]) -> tuple[int, int]:
    """Return the size of a scan's windows. The checksums in stored surveys depend on it."""
    return raster.chunk_size(CHUNK_VALUES // len(bands))


def _covered_chunks(raster: Raster, size: tuple[int, int]) -> list[Window]:
    """Return the chunks, row by row, in which the file may have pixels."""
    chunks = {block & raster.window for part in raster.coverage for block in part.blocks(*size)}
    return sorted(chunks, key=lambda chunk: (chunk.top, chunk.left))


def _identical_chunks(raster: Raster, dataset: DatasetReader, windows: Sequence[Window]) -> list[list[Window]]:
    """Group the chunks of a TIFF that are compressed to the same few bytes, as those beside a corridor are."""
    if raster.driver != "GTiff" or raster.striped or len(windows) < 2:
        return []
    groups = defaultdict(list)
    for window in windows:
        ranges = block_ranges(dataset, window)
        if ranges and sum(size for _, size in ranges) <= MAX_EMPTY_BYTES_PER_PX * window.box.area:
            groups[window.shape, b"".join(read_ranges(raster.path, ranges))].append(window)
    return [group for group in groups.values() if len(group) > 1]


def _scan_chunk(
    raster: Raster,
    bands: Sequence[int],
    alpha: list[int],
    spooled: Spooled | None,
    checksum: bool,
    dataset: DatasetReader,
    window: Window,
) -> _Chunk:
    stored = raster.read(dataset, [*bands, *alpha], window)
    pixels = np.empty((*window.shape, len(bands)), stored.dtype) if alpha else stored
    is_empty = np.empty(window.shape, bool)
    distance = np.empty(window.shape, np.uint8)
    for strip in window.split(window.shape[1], max(STRIP_VALUES // stored[0].size, 1)):
        rows = strip.within(window)
        planes = _planes(stored[rows])
        colours = planes[: len(bands)]
        is_empty[rows] = _declared_empty(raster, colours)
        distance[rows] = _distance_from_blank(colours)
        if alpha:
            is_empty[rows] |= ~(planes[-1] > 0)
            pixels[rows] = cv2.merge(colours) if _is_colour(stored) else stored[rows][..., :-1]
    if raster.has_mask:
        is_empty |= ~raster.read_mask(dataset, window)
    if spooled:
        spooled.add(window, pixels)

    is_blank = _blank_in_jpeg(distance) if raster.lossy and stored.dtype == np.uint8 else distance == 0
    np.greater(is_blank, is_empty, out=is_blank)  # blank and not empty, with no temporary array
    blank, white = _patches(is_blank, window), []
    if blank and raster.transform:
        first = stored[..., 0]
        is_bright = first > JPEG_RINGING if raster.lossy else first != 0
        white = _patches(is_blank & is_bright, window)

    step = max(int(np.sqrt(raster.covered_px * len(bands) / SAMPLE_VALUES)), 1)
    grid = np.s_[-window.top % step :: step, -window.left % step :: step]
    sample = pixels[grid][~(is_empty[grid] | is_blank[grid])]
    return _Chunk(stored if checksum else None, sample, _patches(is_empty, window), blank, white)


def _footprint(
    raster: Raster, declared: list[shapely.Polygon], blank: list[shapely.Polygon], white: list[shapely.Polygon]
) -> shapely.Geometry:
    """Return the valid area, from the patches that each chunk holds."""
    if not (declared or blank or raster.vrt):
        return raster.window.box
    covered = shapely.union_all([window.box for window in raster.coverage])
    whites = shapely.get_parts(shapely.union_all(white))
    inside = covered - shapely.union_all([*declared, *whites[shapely.area(whites) >= MIN_WHITE_HOLE_PX]])
    if inside.is_empty:
        return shapely.Polygon()
    patches = shapely.get_parts(shapely.union_all(blank))
    edge = inside.boundary
    shapely.prepare(edge)
    touching = patches[shapely.intersects(edge, patches)]
    contact = shapely.length(shapely.intersection(touching, edge))
    collar = touching[contact >= min(MIN_CONTACT_PX, *raster.window.shape)]
    holes = []
    if len(patches) and raster.transform:
        holes = list(patches[shapely.area(patches) * _pixel_area_m2(raster) >= MIN_BLACK_HOLE_M2])
    return _simplified(inside - shapely.union_all([*collar, *holes]), raster.window)


def _pixel_area_m2(raster: Raster) -> float:
    size = pixel_size_m(raster, Ground(raster.crs))
    return size[0] * size[1] if size else ASSUMED_PIXEL_M2


def _is_colour(pixels: np.ndarray) -> bool:
    """Whether OpenCV can split and merge it, which it does several times as fast as NumPy."""
    return pixels.shape[2] in (3, 4) and pixels.dtype in (np.uint8, np.uint16, np.float32)


def _planes(pixels: np.ndarray) -> Sequence[np.ndarray]:
    return cv2.split(pixels) if _is_colour(pixels) else [np.ascontiguousarray(p) for p in pixels.transpose(2, 0, 1)]


def alpha_band(raster: Raster, dataset: DatasetReader, used: Sequence[int]) -> list[int]:
    """Return the index of the transparency band as a list, which is empty if there is none.

    Near infrared is often flagged as alpha, so a band counts only if most of its values are on or off.
    """
    for index, band in enumerate(raster.bands):
        fourth = index == 3 and len(raster.bands) == 4
        if index in used or band.is_spectral or not (fourth or "alpha" in (band.flagged, band.named)):
            continue
        if raster.palette or raster.driver in ("PNG", "WEBP", "GPKG", "MBTiles"):  # these have no spectral bands
            return [index]
        pieces = raster.window.split(max(raster.width // 5, 1), max(raster.height // 5, 1))
        corner_windows = [piece & Window(*piece[:2], piece.left + 64, piece.top + 64) for piece in pieces]
        values = np.concatenate([raster.read(dataset, [index], corner).ravel() for corner in corner_windows])
        values = np.nan_to_num(values)
        if np.mean((values == 0) | (values == values.max())) > 0.8:
            return [index]
    return []


def _declared_empty(raster: Raster, planes: Sequence[np.ndarray]) -> np.ndarray:
    """Return where there is nodata in every band, since a real pixel may well have it in one."""
    empty = np.full(planes[0].shape, raster.nodata is not None or planes[0].dtype.kind == "f")
    if empty.flat[0]:
        nodata = np.nan if raster.nodata is None else float(raster.nodata)
        for plane in planes:
            if plane.dtype.kind == "f":
                empty &= (plane == nodata) | (plane != plane)
            else:  # against a float, every pixel would be made one
                empty &= plane == (int(nodata) if nodata.is_integer() else nodata)
    return empty


def _distance_from_blank(planes: Sequence[np.ndarray]) -> np.ndarray:
    """Return 0 for pure black, white or a usual fill. In 8 bits, any other value is the distance from those."""
    low, high = reduce(np.minimum, planes), reduce(np.maximum, planes)
    if low.dtype == np.uint8:
        return np.minimum(high, 255 - low)
    is_blank = low == high
    greys = low[is_blank]
    is_blank[is_blank] = np.isin(greys, (0, *WHITES, *FILLS)) | (np.abs(greys) > 1e30)
    return ~is_blank


def _blank_in_jpeg(distance: np.ndarray) -> np.ndarray:
    """Return the mask of a collar, which JPEG leaves pure only from a block away from the imagery on."""
    pure = cv2.erode((distance <= JPEG_NOISE).view(np.uint8), np.ones((7, 7), np.uint8))
    if not pure.any():
        return pure > 0
    near = cv2.dilate(pure, np.ones((2 * JPEG_BLOCK + 7,) * 2, np.uint8)) > 0
    return cv2.medianBlur((near & (distance <= JPEG_RINGING)).view(np.uint8), 5) > 0


def _patches(mask: np.ndarray, window: Window) -> list[shapely.Polygon]:
    """Return the connected parts of a window's mask as polygons, without the smallest."""
    if mask.all():
        return [window.box]
    if np.count_nonzero(mask) < MIN_PATCH_PX:
        return []
    # Labelling costs as much as decoding, so it is done only around the outer contours that are large enough.
    contours, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    patches = []
    for contour in contours:
        left, top, width, height = cv2.boundingRect(contour)
        if width * height >= MIN_PATCH_PX:
            enclosed = np.zeros((height, width), np.uint8)
            cv2.drawContours(enclosed, [contour], 0, (1,), cv2.FILLED, offset=(-left, -top))
            enclosed &= mask[top : top + height, left : left + width]
            patches += _outlines(enclosed, window.left + left, window.top + top)
    return patches


def _outlines(mask: np.ndarray, left: int, top: int) -> list[shapely.Polygon]:
    if np.count_nonzero(mask) < MIN_PATCH_PX:
        return []
    with LOCK:
        found = [shape for shape, _ in shapes(mask, mask, transform=Affine.translation(left, top))]
    patches = []
    for shape in found:
        outer, *holes = map(shapely.Polygon, shape["coordinates"])
        if outer.area - sum(hole.area for hole in holes) >= MIN_PATCH_PX:
            patches.append(shapely.Polygon(outer.exterior, [h.exterior for h in holes if h.area >= MIN_PATCH_PX]))
    return patches


def _simplified(footprint: shapely.Geometry, window: Window) -> shapely.Geometry:
    """Remove the stairs of a slanting edge, and the slivers that are left where a patch crosses a chunk's corner."""
    parts = shapely.get_parts(footprint)
    kept = parts[shapely.area(parts) >= min(MIN_PATCH_PX, window.box.area)]
    exact = shapely.multipolygons(kept).simplify(0) if len(kept) else shapely.Polygon()
    return exact.simplify(0.95) if shapely.count_coordinates(exact) > 50 else exact
