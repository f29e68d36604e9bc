"""Score a survey against the true trees."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from pyproj import CRS

from pinewilt.errors import InputError
from pinewilt.evaluation import detection
from pinewilt.evaluation.matching import match, match_pairs
from pinewilt.inventory.trees import Inventory, inner_points, union
from pinewilt.labels.coco import read_coco
from pinewilt.labels.gis import read_features

POINT_REACH_M = 2.0  # a field point this near a crown is that tree
NOT_DISEASED = {"healthy", "background", "alive", "健康"}


class Comparison(NamedTuple):
    """Found and true trees in one space. The true ones are all points or all outlines."""

    found: np.ndarray
    scores: np.ndarray
    truth: np.ndarray
    true_boxes: np.ndarray


def score_survey(inventory: Inventory, truth: Path, crs: CRS | None = None, layer: str | None = None) -> dict[str, Any]:
    """Boxes match at IoU 0.5, one to one, whatever their stage. True trees outside the surveyed ground are left out."""
    parts, outside = _by_picture(inventory, truth) if _is_coco(truth) else _on_map(inventory, truth, crs, layer)
    count = sum(len(part.truth) for part in parts)
    points = any((shapely.get_dimensions(part.truth) == 0).any() for part in parts)
    hits = np.concatenate([_point_hits(part) if points else _box_hits(part) for part in parts])
    result = {
        "found": len(hits),
        "true": count,
        "matched": int(hits.sum()),
        "true_outside_survey": outside,
        "matched_by": "points" if points else "boxes",
        **detection.precision_recall_f1(hits, count),
    }
    if points:
        return result
    unions = [(union(part.found), union(part.truth)) for part in parts]
    areas = np.sum([(found.area, true.area, (found & true).area) for found, true in unions], axis=0)
    outlines = sum((match(part.found, part.scores, part.truth) >= 0).sum() for part in parts)
    return result | {"segmentation_precision": detection.ratio(outlines, len(hits))} | detection.extraction(*areas)


def excused(found: np.ndarray, truth: np.ndarray, ignored: Sequence[shapely.Geometry]) -> np.ndarray:
    """Which found boxes are neither right nor wrong: they lie mostly in regions to ignore, and fit no true box."""
    inside = shapely.area(shapely.intersection(found, shapely.union_all(ignored))) > shapely.area(found) / 2
    return inside & (match(found, np.ones(len(found)), truth) < 0)


def _is_coco(path: Path) -> bool:
    return path.suffix.lower() == ".json" and path.is_file() and b'"annotations"' in path.read_bytes()


def _on_map(inventory: Inventory, path: Path, crs: CRS | None, layer: str | None) -> tuple[list[Comparison], int]:
    footprint, trees = inventory.footprint(), inventory.trees[inventory.is_placed(inventory.trees)]
    if footprint.is_empty:
        raise InputError(f"{path}: this survey is in pixels and not on a map. Give the true trees as a COCO file.")
    features = read_features(path, inventory.ground, crs, layer)
    if "stage" in features:
        features = features[~features.stage.astype(str).str.strip().str.lower().isin(NOT_DISEASED)]
    truth = features.geometry[~features.geometry.is_empty].to_numpy()
    if len(set(shapely.get_dimensions(truth))) > 1 or (shapely.get_dimensions(truth) == 1).any():
        raise InputError(
            f"{path}: the true trees must be all outlines or all points. Save them in a layer of their own."
        )
    shapely.prepare(footprint)
    inside = shapely.intersects(footprint, inner_points(truth))
    if len(truth) and not inside.any():
        extents = [", ".join(f"{value:.7g}" for value in shapely.total_bounds(each)) for each in (truth, footprint)]
        raise InputError(
            f"{path}: its trees ({extents[0]}) are not on the surveyed ground ({extents[1]}). Check its CRS."
        )
    to_metres = inventory.ground.to_metres(shapely.get_coordinates(footprint)[0])
    found, truth = trees.geometry.to_numpy(), truth[inside]
    if np.isfinite(inventory.ground.area(footprint)):
        found, truth = shapely.transform(found, to_metres), shapely.transform(truth, to_metres)
    return [Comparison(found, trees.score.to_numpy(), truth, shapely.envelope(truth))], int((~inside).sum())


def _by_picture(inventory: Inventory, path: Path) -> tuple[list[Comparison], int]:
    pictures = read_coco(path).pictures
    by_name = {Path(picture.file_name).name: picture for picture in pictures} | {p.file_name: p for p in pictures}
    rows, parts = inventory.trees.groupby("image").indices, []
    for frame in inventory.frames:
        if picture := by_name.get(frame.name):
            found = inventory.trees.iloc[rows.get(frame.name, [])]
            trees = [tree for tree in picture.trees if tree.stage.strip().lower() not in NOT_DISEASED]
            rings = [[shapely.Polygon(np.reshape(ring, (-1, 2))).buffer(0) for ring in tree.rings] for tree in trees]
            truth = np.array([shapely.union_all(own) for own in rings], object)
            boxes = np.array([shapely.box(*tree.box) for tree in trees], object)
            parts.append(Comparison(frame.in_pixels(found.geometry.to_numpy()), found.score.to_numpy(), truth, boxes))
    if not parts:
        raise InputError(f"{path}: none of its pictures is in this survey. Give the labels of the surveyed pictures.")
    surveyed = {frame.name for frame in inventory.frames}
    return parts, sum(len(p.trees) for p in pictures if surveyed.isdisjoint({p.file_name, Path(p.file_name).name}))


def _box_hits(part: Comparison) -> np.ndarray:
    return match(shapely.envelope(part.found), part.scores, part.true_boxes) >= 0


def _point_hits(part: Comparison) -> np.ndarray:
    """Nearest pairs first, whatever the score, so that a crown does not take the point that lies in its neighbour."""
    rows, columns = shapely.STRtree(part.truth).query(part.found, predicate="dwithin", distance=POINT_REACH_M)
    distance = shapely.distance(shapely.centroid(part.found[rows]), part.truth[columns])
    nearest = np.full(len(part.found), np.inf)
    np.minimum.at(nearest, rows, distance)
    return match_pairs(rows, columns, 1 / (1 + distance), -nearest, min_iou=0) >= 0
