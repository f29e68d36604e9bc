"""The ground that crowns cover, with their overlaps counted once."""

import copy
import operator
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np
import pandas as pd
import shapely

from pinewilt.chunks import chunks, in_chunks
from pinewilt.geo.boxes import neighbouring_boxes
from pinewilt.geo.crs import Ground
from pinewilt.geo.frame import Frame


class Damage:
    """The union of some crowns. Most touch no other, so it is held as the crowns themselves and not as a copy.

    Args:
        outlines: (n,) in the map coordinates of their frames.
        images: (n,) the name of each one's frame.
    """

    def __init__(self, outlines: np.ndarray, images: pd.Series, frames: Sequence[Frame], ground: Ground) -> None:
        self._outlines, self._frames, self._ground = outlines.copy(), list(frames), ground
        self._placed = images.isin([frame.name for frame in frames if frame.placed]).to_numpy()
        unplaced = np.flatnonzero(~self._placed)
        in_pictures = images.iloc[unplaced]
        self._by_picture = {name: unplaced[rows] for name, rows in in_pictures.groupby(in_pictures).indices.items()}
        self._pieces = outlines.copy()
        for rows in (self._placed, *self._by_picture.values()):
            self._pieces[rows] = without_overlaps(outlines[rows])

    def is_of(self, outlines: np.ndarray, frames: Sequence[Frame], ground: Ground) -> bool:
        """Whether it was made from these very objects."""
        if ground is not self._ground or (len(outlines), len(frames)) != (len(self._outlines), len(self._frames)):
            return False
        return all(map(operator.is_, outlines, self._outlines)) and all(map(operator.is_, frames, self._frames))

    @property
    def on_map(self) -> np.ndarray:
        """Shapes that do not overlap, and together cover the placed crowns."""
        return self._pieces[self._placed]

    @cached_property
    def on_map_m2(self) -> float:
        """The true area of `on_map`; NaN if the map's unit is unknown."""
        return float(in_chunks(self._ground.area, self.on_map).sum())

    def area(self, placed: bool) -> float:
        """Return the area on the map in its own units, or else that in all the plain pictures in pixels."""
        return float(shapely.area(self._pieces[self._placed == placed]).sum())

    def rows_by_frame(self, frames: Sequence[Frame]) -> Iterator[tuple[Frame, np.ndarray]]:
        """Yield each of these frames with the rows of the crowns that it shows. One in an overlap is in each."""
        placed, bounds = np.flatnonzero(self._placed), shapely.bounds(self._outlines[self._placed])
        for frame in frames:
            if frame.placed:
                frame = replace(frame, footprint=copy.copy(frame.footprint))  # a prepared shape is not thread-safe
                shapely.prepare(frame.footprint)
                extent = shapely.bounds(frame.footprint)
                near = placed[((bounds[:, :2] <= extent[2:]) & (bounds[:, 2:] >= extent[:2])).all(1)]
                yield frame, near[shapely.intersects(frame.footprint, self._outlines[near])]
            else:
                yield frame, self._by_picture.get(frame.name, placed[:0])

    def by_frame(self) -> Iterator[tuple[Frame, int, float]]:
        """Yield each frame with the number of trees that stand in it, and its damaged area in pixels."""
        for frame, rows in self.rows_by_frame(self._frames):
            inside = shapely.covers(frame.footprint, self._outlines[rows])
            at_edge = rows[~inside]
            stands_in = shapely.intersects(frame.footprint, shapely.point_on_surface(self._outlines[at_edge]))
            pieces = [self._pieces[rows[inside]], shapely.intersection(self._pieces[at_edge], frame.footprint)]
            damaged = in_chunks(partial(_area_in_pixels, frame), np.concatenate(pieces))
            yield frame, int(inside.sum() + stands_in.sum()), float(damaged.sum())


def without_overlaps(outlines: np.ndarray) -> np.ndarray:
    """Return (n,) outlines, each less what the earlier ones cover. Those that touch none are not copied."""
    pieces = outlines.copy()
    for pairs in chunks(neighbouring_boxes(shapely.bounds(outlines)).T):
        earlier, later = pairs[shapely.intersects(*outlines[pairs.T])].T
        while len(later):  # a crown gives way to one neighbour in each round
            rows, firsts = np.unique(later, return_index=True)
            pieces[rows] = shapely.difference(pieces[rows], outlines[earlier[firsts]])
            earlier, later = np.delete(earlier, firsts), np.delete(later, firsts)
    return pieces


def _area_in_pixels(frame: Frame, shapes: np.ndarray) -> np.ndarray:
    return shapely.area(frame.in_pixels(shapes))
