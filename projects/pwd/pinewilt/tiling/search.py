"""Run a method over mosaics window by window, and get each tree once and whole."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import cv2
import numpy as np
import shapely
from affine import Affine
from scipy.special import expit, logit

from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.source import Patch, Reader, reading
from pinewilt.imagery.window import Window
from pinewilt.inventory.frame import moved
from pinewilt.inventory.trees import Crown
from pinewilt.progress import track
from pinewilt.tiling.journal import Journal
from pinewilt.tiling.merge import distinct, largest_part, same_tree_pairs
from pinewilt.tiling.plan import aligned, plan

EDGE_PX = 4  # an outline this near a window's edge may go on beyond it
SLACK_PX = 8  # two tiles may disagree by this much on a crown's centre
MIN_ON_IMAGERY = 0.5
SETTLE_PX, ANCHOR_REACH_PX, ANCHOR_BLUR_PX = 256, 64, 8


class Finder(Protocol):
    """A method: finds the crowns in one window, in that window's pixels.

    One whose scores move when a window shifts by a few pixels, as a strided network's do, says by how much in an
    attribute `score_noise`, in log-odds.
    """

    @property
    def digest(self) -> str:
        """Changes with anything that changes what it finds."""

    @property
    def tile_px(self) -> int: ...

    @property
    def overlap_px(self) -> int: ...

    def __call__(self, patch: Patch) -> list[Crown]: ...


Look = Callable[[Mosaic, Window, Finder, Reader], list[Crown]]
Run = Callable[..., list[list[Crown]]]


class Area(NamedTuple):
    mosaic: Mosaic
    region: shapely.Geometry  # the part to search, in the mosaic's pixels


def search(
    areas: Sequence[Area], finder: Finder, journal: Journal, min_score: float | None = None
) -> list[list[Crown]]:
    """The crowns of each area, in its mosaic's pixels. Give `min_score` if they will be cut off at a threshold."""
    with reading() as reader:

        def run(tasks: list[tuple[int, Window]], description: str, look: Look = find_in_window) -> list[list[Crown]]:
            keys = [f"{finder.digest} {areas[n].mosaic.digest} {look.__name__} {tuple(w)}" for n, w in tasks]
            for index in track([index for index, key in enumerate(keys) if key not in journal], description):
                n, window = tasks[index]
                journal[keys[index]] = look(areas[n].mosaic, window, finder, reader)
            return [journal[key] for key in keys]

        whole, cut = _search_tiles(areas, finder, run)
        found = _complete(areas, whole, cut, finder, run)
        if min_score is not None and (noise := getattr(finder, "score_noise", 0)):
            found = _settle(areas, found, expit(logit(min_score) + np.array([-noise, noise])), run)
    return found


def find_in_window(mosaic: Mosaic, window: Window, finder: Finder, reader: Reader) -> list[Crown]:
    crowns = finder(mosaic.read(reader, window))
    return [crown._replace(outline=moved(crown.outline, Affine.translation(*window[:2]))) for crown in crowns]


def find_around(mosaic: Mosaic, spot: Window, finder: Finder, reader: Reader) -> list[Crown]:
    """The whole crowns in a window that is fixed to the imagery itself: on the reddest point near `spot`."""
    near = Window.around(spot, ANCHOR_REACH_PX)
    pixels = mosaic.read(reader, near).pixels.astype(np.float64)
    redness = cv2.GaussianBlur(pixels[..., 0] - pixels.mean(2), (0, 0), ANCHOR_BLUR_PX)
    peaks = np.argwhere(redness == cv2.dilate(redness, np.ones((9, 9))))[:, ::-1] + near[:2]
    anchor = peaks[np.linalg.norm(peaks - spot[:2], axis=1).argmin()]
    window = Window.around([*anchor, *anchor], SETTLE_PX // 2)
    return [crown for crown in find_in_window(mosaic, window, finder, reader) if not _is_cut(crown, window, mosaic)]


def _search_tiles(areas: Sequence[Area], finder: Finder, run: Run) -> tuple[list[list[Crown]], list[list[Crown]]]:
    """Each area's whole crowns, and those that a tile's edge cut. A tile answers for those centred in its core."""
    plans = [plan(area.region, area.mosaic.window, finder.tile_px, finder.overlap_px) for area in areas]
    tiles = [(n, tile) for n, own in enumerate(plans) for tile in own]
    whole: list[list[Crown]] = [[] for _ in areas]
    cut: list[list[Crown]] = [[] for _ in areas]
    for (n, tile), crowns in zip(tiles, run([(n, tile.window) for n, tile in tiles], "Finding trees"), strict=True):
        core = Window.around(tile.core, SLACK_PX)
        for crown in crowns:
            left, top, right, bottom = crown.outline.bounds
            if core.left <= (left + right) / 2 <= core.right and core.top <= (top + bottom) / 2 <= core.bottom:
                (cut if _is_cut(crown, tile.window, areas[n].mosaic) else whole)[n].append(crown)
    return whole, cut


def _complete(
    areas: Sequence[Area], whole: list[list[Crown]], cut: list[list[Crown]], finder: Finder, run: Run
) -> list[list[Crown]]:
    """A crown that no tile saw whole gets a window of its own. Gluing pieces would also glue neighbours."""
    for margin in (finder.overlap_px, finder.tile_px // 2, finder.tile_px):
        pieces = [(n, piece) for n in range(len(areas)) for piece in _unexplained(cut[n], whole[n])]
        windows = [(n, aligned(Window.around(p.outline.bounds, margin)) & areas[n].mosaic.window) for n, p in pieces]
        cut = [[] for _ in areas]
        for (n, piece), (_, window), crowns in zip(pieces, windows, run(windows, "Checking seams"), strict=True):
            for crown in _same_tree(piece, crowns):
                (cut if _is_cut(crown, window, areas[n].mosaic) else whole)[n].append(crown)
    return [_finish(whole[n] + _unexplained(cut[n], whole[n]), area.mosaic) for n, area in enumerate(areas)]


def _settle(areas: Sequence[Area], found: list[list[Crown]], doubtful: np.ndarray, run: Run) -> list[list[Crown]]:
    """Score each crown near the threshold again, in a window that does not depend on where the tiles fell."""
    doubts = [(n, i) for n, own in enumerate(found) for i, c in enumerate(own) if doubtful[0] <= c.score < doubtful[1]]
    spots = [(n, Window.around(found[n][index].outline.centroid.bounds)) for n, index in doubts]
    for (n, index), crowns in zip(doubts, run(spots, "Checking doubtful trees", find_around), strict=True):
        first = found[n][index]
        found[n][index] = max(_same_tree(first, crowns), key=lambda crown: crown.score, default=first)
    return [_finish(crowns, area.mosaic) for crowns, area in zip(found, areas, strict=True)]


def _same_tree(crown: Crown, others: list[Crown]) -> list[Crown]:
    return [others[index] for index in same_tree_pairs([crown.outline], [other.outline for other in others])[1]]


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
