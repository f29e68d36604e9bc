"""Tie points: features that neighbouring photos have in common."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from cachetools import LRUCache
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from pinewilt.errors import InputError, Note
from pinewilt.imagery.gdal import gdal_settings
from pinewilt.imagery.photos.features import PhotoFeatures, find_features
from pinewilt.imagery.prefetch import ahead
from pinewilt.imagery.source import Reduction, Source, reading
from pinewilt.progress import track

MATCHING_SIDE_PX = 640  # photos are matched at about this size
MIN_MATCHES = 12
LOWE_RATIO = 0.8
# How far matches may be from one homography, in long sides of the photo. The tight limit decides whether two photos
# overlap. The loose one keeps the matches on tall trees and in the corners of an uncorrected lens.
TIGHT_TOLERANCE, LOOSE_TOLERANCE = 0.03, 0.08
MIN_BASELINE_M, MAX_BASELINE_M = 1.0, 250.0
CACHED_PHOTOS = 300  # photos come in flight order, so this holds the descriptors of the strip before
GRID_CELLS = 12  # a photo keeps its best tie in each of this many cells across and down


class Pair(NamedTuple):
    """The features that match between two photos."""

    photos: tuple[int, int]
    features: np.ndarray  # (2, n): which feature of the first photo is which of the second


class PhotoMatches(NamedTuple):
    """The result of `match_photos`."""

    keypoints: dict[int, np.ndarray]  # of each readable photo
    pairs: list[Pair]
    failed: dict[Path, InputError]


class Ties(NamedTuple):
    """One row for each observation of a point on the ground in a photo."""

    point: np.ndarray  # (n,)
    photo: np.ndarray  # (n,)
    pixels: np.ndarray  # (n, 2)


def match_photos(photos: Sequence[Source], positions: np.ndarray) -> PhotoMatches:
    """Match each photo with its nearest neighbours by their features. Every photo is decoded, so damage shows here.

    Args:
        positions: (n, 2) where each was taken, in metres.
    """
    matches = PhotoMatches({}, [], {})
    earlier_neighbours = select_pairs(positions)
    paired = {index for second, firsts in enumerate(earlier_neighbours) if firsts for index in (second, *firsts)}
    recent: LRUCache[int, PhotoFeatures] = LRUCache(CACHED_PHOTOS)

    def extract(index: int) -> PhotoFeatures | InputError:
        try:
            return _extract_features(photos[index], decode_only=index not in paired)
        except InputError as error:
            return error

    indices = range(len(photos))
    with gdal_settings(), closing(ahead(extract, indices)) as extracted:
        for second, features in zip(track(indices, Note("Matching photos")), extracted, strict=True):
            if isinstance(features, InputError):
                matches.failed[photos[second].raster.path] = features
                continue
            matches.keypoints[second] = features.keypoints
            recent[second] = features
            for first in earlier_neighbours[second]:
                if first not in matches.keypoints:
                    continue
                if first not in recent:
                    recent[first] = _extract_features(photos[first])
                matched = _match(recent[first], features, max(photos[second].raster.window.shape))
                if matched is not None:
                    matches.pairs.append(Pair((first, second), matched))
    return matches


def select_pairs(positions: np.ndarray) -> list[list[int]]:
    """For each photo, the earlier ones to match it with.

    A photo is paired with its three nearest, and with the nearest in each direction, which ties the strips together.
    """
    earlier: list[set[int]] = [set() for _ in positions]
    all_distances, all_neighbours = KDTree(positions).query(positions, k=40, distance_upper_bound=MAX_BASELINE_M)
    for index, (distances, neighbours) in enumerate(zip(all_distances, all_neighbours, strict=True)):
        neighbours = neighbours[(distances >= MIN_BASELINE_M) & np.isfinite(distances)]
        bearings = np.arctan2(*(positions[neighbours] - positions[index]).T)
        _, first_in_sector = np.unique(bearings // (np.pi / 3), return_index=True)
        for other in {*neighbours[:3], *neighbours[first_in_sector]}:
            earlier[max(index, other)].add(int(min(index, other)))
    return [sorted(each) for each in earlier]


def build_tracks(matches: PhotoMatches, sizes: Sequence[tuple[int, int]]) -> Ties:
    """Join the matches of pairs into points seen in many photos, and thin them evenly over each photo.

    Args:
        sizes: Each photo's width and height.
    """
    if not matches.pairs:
        return Ties(np.zeros(0, int), np.zeros(0, int), np.zeros((0, 2)))
    keypoints = [matches.keypoints.get(photo, np.zeros((0, 2))) for photo in range(len(sizes))]
    starts = np.cumsum([0, *map(len, keypoints)])
    edges = np.hstack([starts[list(pair.photos)][:, None] + pair.features for pair in matches.pairs])
    nodes, ends = np.unique(edges, return_inverse=True)
    graph = coo_array((np.ones(edges.shape[1]), ends.reshape(2, -1)), (len(nodes), len(nodes)))
    _, point = connected_components(graph, directed=False)
    photo = np.searchsorted(starts, nodes, side="right") - 1
    pixels = np.vstack(keypoints)[nodes]

    track_lengths = np.bincount(point)
    distinct_photos = np.bincount(np.unique(point.astype(int) * len(sizes) + photo) // len(sizes))
    track_lengths[distinct_photos < track_lengths] = 0  # twice in one photo: a false match is among them

    column, row = (pixels / np.array(sizes)[photo] * GRID_CELLS).astype(int).clip(0, GRID_CELLS - 1).T
    cell = (photo * GRID_CELLS + row) * GRID_CELLS + column
    longest_first = np.argsort(-track_lengths[point], kind="stable")
    _, first_in_cell = np.unique(cell[longest_first], return_index=True)
    keep = np.isin(point, point[longest_first[first_in_cell]]) & (track_lengths[point] > 1)
    _, renumbered = np.unique(point[keep], return_inverse=True)
    return Ties(renumbered, photo[keep], pixels[keep])


def _extract_features(photo: Source, decode_only: bool = False) -> PhotoFeatures:
    full_width = photo.raster.width
    photo = photo.overview or photo  # a JPEG decodes faster at a half or a quarter of its size
    with reading() as reader:
        reader.spool(photo)
        pixels = reader.read(photo, Reduction(), photo.raster.window).pixels
    if decode_only:
        return PhotoFeatures.empty()
    step = int(np.clip(round(max(pixels.shape) / MATCHING_SIDE_PX), 1, min(pixels.shape[:2])))
    grey = cv2.resize(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), None, None, 1 / step, 1 / step, cv2.INTER_AREA)
    keypoints, descriptors = find_features(grey)
    return PhotoFeatures(keypoints * step * round(full_width / photo.raster.width), descriptors)


def _match(first: PhotoFeatures, second: PhotoFeatures, long_side: int) -> np.ndarray | None:
    """(2, n) indices of the features that two photos share, or None if they do not overlap."""
    if min(len(first.keypoints), len(second.keypoints)) < MIN_MATCHES:
        return None
    matched = _mutual_nearest(first.descriptors, second.descriptors)
    if matched.shape[1] < MIN_MATCHES:
        return None
    source, target = first.keypoints[matched[0]], second.keypoints[matched[1]]
    homography, inliers = cv2.findHomography(source, target, cv2.RANSAC, TIGHT_TOLERANCE * long_side)
    if homography is None or inliers.sum() < MIN_MATCHES:
        return None
    distances = np.linalg.norm(cv2.perspectiveTransform(source[None], homography)[0] - target, axis=1)
    matched = matched[:, distances < LOOSE_TOLERANCE * long_side]
    return matched.astype(np.int16) if matched.shape[1] >= MIN_MATCHES else None


def _mutual_nearest(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(2, n) indices of the descriptors that are each other's nearest and pass Lowe's ratio test.

    One matrix product gives both directions, where OpenCV's matcher would search twice.
    """
    cosines = _unit_length(first) @ _unit_length(second).T  # one less half the squared distance
    rows, columns = np.arange(len(first)), cosines.argmax(1)
    nearest = cosines[rows, columns]
    is_mutual = nearest >= cosines.max(0)[columns]
    cosines[rows, columns] = -1
    is_distinct = 1 - nearest < LOWE_RATIO**2 * (1 - cosines.max(1))
    return np.array([rows, columns])[:, is_mutual & is_distinct]


def _unit_length(descriptors: np.ndarray) -> np.ndarray:
    values = descriptors.astype(np.float32)
    return values / np.linalg.norm(values, axis=1, keepdims=True).clip(1)
