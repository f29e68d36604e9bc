"""Map tiles and close-ups from the imagery, in one pass that holds only a row of tiles."""

import io
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import geopandas
import numpy as np
import shapely
from affine import Affine
from PIL import Image

from pinewilt.imagery.layer import Layer
from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.site import Site
from pinewilt.imagery.source import Patch, Reader, reading
from pinewilt.imagery.window import Window
from pinewilt.inventory.frame import moved, project
from pinewilt.inventory.trees import BOX
from pinewilt.progress import track
from pinewilt.report import pictures as limits
from pinewilt.report.pictures import BACKGROUND, TILE, CloseUp, Pictures, close_up_allowance, encode, encode_close_up
from pinewilt.report.plane import PLACED, Plane

BLOCK, STRIP = 1024, 256  # the height read at once from a tiled file, and from a striped one
BAND = 12 * BLOCK
MAX_LEVEL, FEW_SPOTS = 8, 12
TILE_BYTES = 52_000  # a tile of forest at a fair quality
FINEST_SHARE = 0.72  # of a pyramid's bytes
CONTEXT, MIN_SIDE_M, SIDE_PX = 2.6, 10.0, (24, 2048)  # a close-up is this many crowns wide, within these limits


class Spot(NamedTuple):
    """A place to take a close-up of. A crown that leans in a drone photo is where that photo's pixels say."""

    key: int
    window: Window
    image: str | None = None
    in_image: tuple[float, float] | None = None


def spots_at(keys: Sequence[int], outlines: np.ndarray, plane: Plane) -> list[Spot]:
    """Around outlines in the plane's pixels."""
    near, far = np.hsplit(shapely.bounds(outlines), 2)
    sides = np.maximum(CONTEXT * (far - near).max(1), min_side(plane)).clip(*SIDE_PX).round()
    corners = ((near + far - sides[:, None]) / 2).round()
    windows = np.hstack([corners, corners + sides[:, None]]).astype(int).tolist()
    return [Spot(int(key), Window(*window)) for key, window in zip(keys, windows, strict=True)]


def min_side(plane: Plane) -> float:
    return MIN_SIDE_M / (plane.pixel_m or 0.1)


def spots_of(trees: geopandas.GeoDataFrame, plane: Plane) -> list[Spot]:
    boxes = trees[BOX].to_numpy()
    places = zip(
        spots_at(trees.id.tolist(), plane.outlines(trees), plane),
        trees.image,
        (boxes[:, :2] + boxes[:, 2:]) / 2,
        strict=True,
    )
    return [spot._replace(image=image, in_image=tuple(centre)) for spot, image, centre in places]


def draw(site: Site, plane: Plane, spots: Sequence[Spot]) -> Pictures:
    """The map, as finely as the page has room for, and a close-up of each spot."""
    allowance = close_up_allowance(len(spots))
    map_bytes = min(limits.PAGE_BYTES - allowance * len(spots), limits.MAP_BYTES) * FINEST_SHARE
    blocks = [(mosaic, block) for mosaic in _mosaics(site, plane) for block in _blocks(mosaic)]
    cells = site.flight.mosaic(plane.pixel_m or 0.1).layers if site.flight else ()
    windows = [block for _, block in blocks] + [_on_plane([cell], plane.grids[PLACED]).window for cell in cells]
    level = next((n for n in range(MAX_LEVEL) if len(_tiles(windows, n)) * TILE_BYTES <= map_bytes), MAX_LEVEL)

    # A photo is warped straight to the map's resolution. A map is read in full detail, for its close-ups too.
    jobs = [(mosaic, block, 1 << level) for mosaic, block in blocks]
    for cell in cells:
        mosaic = _on_plane([cell], plane.grids[PLACED] @ Affine.scale(1 << level))
        jobs += [(mosaic, block, 1) for block in mosaic.window.split(2 * BLOCK, 2 * BLOCK)]
    targets = [Window(*(edge // step for edge in block)) for _, block, step in jobs]
    last_job = {tile: number for number, target in enumerate(targets) for tile in _tiles([target], 0)}
    canvases: dict[tuple[int, int], np.ndarray] = defaultdict(lambda: _blank((TILE, TILE)))
    pictures, waiting = Pictures(), _by_block(blocks, spots, site)
    with reading() as reader:
        for number in track(range(len(jobs)), "Drawing the report"):
            (mosaic, block, _), target = jobs[number], targets[number]
            patch = Patch(*(_resized(values, target) for values in mosaic.read(reader, block)))
            for tile in _tiles([target], 0):
                _paste(patch, target, canvases[tile], Window(*np.array([*tile, tile[0] + 1, tile[1] + 1]) * TILE))
                if last_job[tile] == number:
                    picture = Image.fromarray(canvases.pop(tile))
                    pictures.tiles[level, *tile] = encode(picture, "JPEG", map_bytes / len(last_job), optimize=True)
            pictures.close_ups |= _cut(mosaic, waiting[number], reader, allowance)
        pictures.close_ups |= _from_photos(site, plane, spots, pictures.close_ups, reader, allowance)
    _add_coarser_levels(pictures.tiles, level, map_bytes / len(last_job))
    return pictures


def close_ups(site: Site, plane: Plane, spots: Sequence[Spot], allowance: int) -> dict[int, CloseUp]:
    """Of those spots that are on the imagery."""
    blocks = [(mosaic, block) for mosaic in _mosaics(site, plane) for block in _blocks(mosaic)]
    waiting = _by_block(blocks, spots, site)
    taken: dict[int, CloseUp] = {}
    with reading() as reader:
        for number in track(sorted(waiting), "Taking close-ups"):
            taken |= _cut(blocks[number][0], waiting[number], reader, allowance)
        return taken | _from_photos(site, plane, spots, taken, reader, allowance)


def _mosaics(site: Site, plane: Plane) -> list[Mosaic]:
    maps = [_on_plane(mosaic.layers, plane.grids[PLACED]) for mosaic in site.maps]
    return maps + [_on_plane(each.layers, plane.grids[each.layers[0].source.name]) for each in site.pictures]


def _on_plane(layers: Sequence[Layer], grid: Affine) -> Mosaic:
    bounds = shapely.total_bounds(moved([layer.footprint for layer in layers], ~grid))
    return Mosaic(tuple(layers), grid, Window.around(bounds))


def _blocks(mosaic: Mosaic) -> list[Window]:
    """On a grid that every level divides. A tiled file is read in bands, so that the rows around stay in the cache."""
    striped = any(layer.source.raster.striped for layer in mosaic.layers)
    left, top, right, bottom = (np.array(mosaic.window) * (1, 1, -1, -1)) // STRIP * STRIP * (1, 1, -1, -1)
    extent = Window(*map(int, (left, top, right, bottom)))
    bands = [extent] if striped else extent.split(BAND, extent.shape[0])
    blocks = [block for band in bands for block in band.split(BLOCK, STRIP if striped else BLOCK)]
    shapely.prepare(mosaic.footprint)
    return [block for block in blocks if mosaic.footprint.intersects(block.box)]


def _by_block(blocks: list[tuple[Mosaic, Window]], spots: Sequence[Spot], site: Site) -> dict[int, list[Spot]]:
    """The spots to take when each block has just been decoded."""
    photos = {layer.source.name for layer in site.flight.layers} if site.flight else set()
    spots = [spot for spot in spots if spot.image not in photos]
    centres = shapely.points(np.reshape([spot.window for spot in spots], (-1, 2, 2)).mean(1))
    result, taken = defaultdict(list), set()
    for own, number in shapely.STRtree([block.box for _, block in blocks]).query(centres, "intersects").T.tolist():
        mosaic = blocks[number][0]
        if own not in taken and mosaic.footprint.dwithin(centres[own], SIDE_PX[0]):
            result[number].append(spots[own])
            taken.add(own)
    return result


def _from_photos(
    site: Site, plane: Plane, spots: Sequence[Spot], taken: dict[int, CloseUp], reader: Reader, allowance: int
) -> dict[int, CloseUp]:
    """Each from one whole photo, since the seams of a rough mosaic cut through tall trees."""
    if not site.flight:
        return {}
    grid, layers = plane.grids[PLACED], site.flight.layers
    numbers = {layer.source.name: number for number, layer in enumerate(layers)}
    middles = shapely.STRtree([layer.footprint.centroid for layer in layers])
    by_photo = defaultdict(list)
    for spot in spots:
        if spot.key not in taken:
            nearest = middles.nearest(moved(spot.window.box.centroid, grid))
            by_photo[numbers.get(spot.image or "", nearest)].append(spot)
    result = {}
    for number in track(sorted(by_photo), "Taking close-ups"):
        mosaic = _on_plane([layers[number]], grid)
        for spot in by_photo[number]:
            lean = np.zeros(2, int)
            if spot.in_image and spot.image in numbers:
                seen = project(~grid, layers[number].to_map(np.array([spot.in_image])))[0]
                lean = (seen - spot.window.box.centroid.coords[0]).round().astype(int)
            window = Window(*(np.array(spot.window) + np.tile(lean, 2)).tolist())
            close_up = _cut(mosaic, [spot._replace(window=window)], reader, allowance)[spot.key]
            result[spot.key] = close_up._replace(left=spot.window.left, top=spot.window.top)
    return result


def _cut(mosaic: Mosaic, spots: Sequence[Spot], reader: Reader, allowance: int) -> dict[int, CloseUp]:
    """Close-ups of spots that are near each other. Many are cut from one read, which costs less than a read each."""
    result = {}
    for group in [spots] if len(spots) > FEW_SPOTS else [[spot] for spot in spots]:
        corners = np.reshape([spot.window for spot in group], (-1, 2))
        extent = Window(*corners.min(0).tolist(), *corners.max(0).tolist())
        canvas = _blank(extent.shape)
        _paste(mosaic.read(reader, extent), extent, canvas, extent)
        for key, window, *_ in group:
            webp = encode_close_up(Image.fromarray(canvas[window.within(extent)]), allowance)
            result[key] = CloseUp(window.left, window.top, window.shape[0], webp)
    return result


def _tiles(windows: Sequence[Window], level: int) -> set[tuple[int, int]]:
    def span(start: int, stop: int) -> range:
        return range(max(start, 0) // (TILE << level), (stop - 1) // (TILE << level) + 1)

    return {(x, y) for w in windows for y in span(w.top, w.bottom) for x in span(w.left, w.right)}


def _resized(values: np.ndarray, window: Window) -> np.ndarray:
    same = values.shape[:2] == window.shape
    return values if same else cv2.resize(values, window.shape[::-1], interpolation=cv2.INTER_AREA)


def _blank(shape: tuple[int, int]) -> np.ndarray:
    return np.array(Image.new("RGB", shape[::-1], BACKGROUND))


def _paste(patch: Patch, window: Window, canvas: np.ndarray, extent: Window) -> None:
    shared = window & extent
    pixels, cover = (values[shared.within(window)] for values in patch)
    np.copyto(canvas[shared.within(extent)], pixels, where=bool(cover.min() > 240) or (cover > 240)[..., None])


def _add_coarser_levels(tiles: dict[tuple[int, ...], bytes], level: int, allowance: float) -> None:
    while len(keys := [key for key in tiles if key[0] == level]) > 1:
        for column, row in {(x // 2, y // 2) for _, x, y in keys}:
            picture = Image.new("RGB", (TILE, TILE), BACKGROUND)
            for x, y in np.ndindex(2, 2):
                if jpeg := tiles.get((level, 2 * column + x, 2 * row + y)):
                    picture.paste(Image.open(io.BytesIO(jpeg)).reduce(2), (x * TILE // 2, y * TILE // 2))
            tiles[level + 1, column, row] = encode(picture, "JPEG", allowance, optimize=True)
        level += 1
