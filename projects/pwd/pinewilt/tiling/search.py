"""Run a method over mosaics window by window, and get each tree once and whole."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
import shapely
from affine import Affine

from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.raster import Window
from pinewilt.imagery.source import Patch, Reader, reading
from pinewilt.inventory.frame import moved
from pinewilt.inventory.trees import Crown
from pinewilt.progress import track
from pinewilt.tiling.journal import Journal
from pinewilt.tiling.merge import distinct, largest_part, same_tree_pairs
from pinewilt.tiling.plan import aligned, plan

EDGE_PX = 4  # an outline this near a window's edge may go on beyond it
SLACK_PX = 8  # two tiles may disagree by this much on a crown's centre
MIN_ON_IMAGERY = 0.5


class Finder(Protocol):
    """A method: finds the crowns in one window, in that window's pixels."""

    digest: str  # changes with anything that changes what it finds
    tile_px: int
    overlap_px: int

    def __call__(self, patch: Patch) -> list[Crown]: ...


class Area(NamedTuple):
    mosaic: Mosaic
    region: shapely.Geometry  # the part to search, in the mosaic's pixels


def search(areas: Sequence[Area], finder: Finder, journal: Journal) -> list[list[Crown]]:
    """The crowns of each area, in its mosaic's pixels.

    A tile answers for the crowns centred in its core. A crown that no tile saw whole gets a window of its own, so
    pieces are never glued together, and neighbours never with them.
    """
    tiles = [
        (n, tile)
        for n, a in enumerate(areas)
        for tile in plan(a.region, a.mosaic.window, finder.tile_px, finder.overlap_px)
    ]
    whole: list[list[Crown]] = [[] for _ in areas]
    cut: list[list[Crown]] = [[] for _ in areas]
    with reading() as reader:

        def run(windows: list[tuple[int, Window]], description: str) -> list[list[Crown]]:
            return _run([(areas[n].mosaic, window) for n, window in windows], finder, reader, journal, description)

        for (n, tile), crowns in zip(tiles, run([(n, tile.window) for n, tile in tiles], "Finding trees"), strict=True):
            core = Window.around(tile.core, SLACK_PX)
            for crown in crowns:
                left, top, right, bottom = crown.outline.bounds
                if core.left <= (left + right) / 2 <= core.right and core.top <= (top + bottom) / 2 <= core.bottom:
                    (cut if _is_cut(crown, tile.window, areas[n].mosaic) else whole)[n].append(crown)

        for margin in (finder.overlap_px, finder.tile_px // 2, finder.tile_px):
            pieces = [(n, piece) for n in range(len(areas)) for piece in _unexplained(cut[n], whole[n])]
            windows = [
                (n, aligned(Window.around(p.outline.bounds, margin)) & areas[n].mosaic.window) for n, p in pieces
            ]
            cut = [[] for _ in areas]
            for (n, piece), (_, window), crowns in zip(pieces, windows, run(windows, "Checking seams"), strict=True):
                for index in same_tree_pairs([piece.outline], [crown.outline for crown in crowns])[1]:
                    (cut if _is_cut(crowns[index], window, areas[n].mosaic) else whole)[n].append(crowns[index])
    return [_finish(whole[n] + _unexplained(cut[n], whole[n]), area.mosaic) for n, area in enumerate(areas)]


def find_in_window(mosaic: Mosaic, window: Window, finder: Finder, reader: Reader) -> list[Crown]:
    crowns = finder(mosaic.read(reader, window))
    return [crown._replace(outline=moved(crown.outline, Affine.translation(*window[:2]))) for crown in crowns]


def _run(
    windows: list[tuple[Mosaic, Window]], finder: Finder, reader: Reader, journal: Journal, description: str
) -> list[list[Crown]]:
    keys = [f"{finder.digest} {mosaic.digest} {tuple(window)}" for mosaic, window in windows]
    for index in track([index for index, key in enumerate(keys) if key not in journal], description):
        journal[keys[index]] = find_in_window(*windows[index], finder, reader)
    return [journal[key] for key in keys]


def _is_cut(crown: Crown, window: Window, mosaic: Mosaic) -> bool:
    sides = zip(crown.outline.bounds, window, mosaic.window, strict=True)
    return any(abs(reach - edge) <= EDGE_PX and edge != end for reach, edge, end in sides)


def _unexplained(cut: list[Crown], whole: list[Crown]) -> list[Crown]:
    """The pieces that are not part of a whole crown, one for each tree."""
    pieces, crowns = same_tree_pairs([crown.outline for crown in cut], [crown.outline for crown in whole])
    explained = {
        piece
        for piece, crown in zip(pieces, crowns, strict=True)
        if whole[crown].outline.area > 0.7 * cut[piece].outline.area and whole[crown].score > 0.5 * cut[piece].score
    }
    rest = [piece for index, piece in enumerate(cut) if index not in explained]
    return [
        rest[index] for index in distinct([piece.outline for piece in rest], [piece.outline.area for piece in rest])
    ]


def _finish(crowns: list[Crown], mosaic: Mosaic) -> list[Crown]:
    """Without doubles, and without what lies off the imagery."""
    outlines = np.array([crown.outline for crown in crowns], object)
    shapely.prepare(mosaic.footprint)
    for index in np.flatnonzero(~shapely.covers(mosaic.footprint, outlines)):
        part = largest_part(outlines[index] & mosaic.footprint)
        outlines[index] = part if part.area >= MIN_ON_IMAGERY * outlines[index].area else None
    crowns = [crown._replace(outline=outline) for crown, outline in zip(crowns, outlines, strict=True) if outline]
    return [crowns[index] for index in distinct([crown.outline for crown in crowns], [crown.score for crown in crowns])]
