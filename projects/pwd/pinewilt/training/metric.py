"""The RGB paper's measures as an MMEngine metric."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pycocotools.mask as rle
import shapely
from mmdet.registry import METRICS
from mmdet.structures.mask import encode_mask_results
from mmengine.evaluator import BaseMetric

from pinewilt.evaluation import detection
from pinewilt.evaluation.matching import match, match_pairs
from pinewilt.evaluation.truth import excused


@dataclass
class Tile:
    """What one picture adds to the scores. Masks are run-length encoded; a model without them has None."""

    scores: np.ndarray
    labels: np.ndarray
    true_labels: np.ndarray
    box_hits: np.ndarray
    mask_hits: np.ndarray | None = None
    masks: np.ndarray | None = None
    true_masks: list[dict] | None = None


@METRICS.register_module()
class TreeMetric(BaseMetric):
    """Precision, recall, F1 and AP of boxes at IoU 0.5, and the same for masks, with the damaged area.

    A match needs the same class. The truth is read from each sample's `instances`, in the picture's own pixels.

    Args:
        min_score: The score threshold. None takes the best one for these pictures, which suits validation only.
    """

    default_prefix = "pwd"

    def __init__(self, min_score: float | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.min_score = min_score

    def process(self, data_batch: Any, data_samples: Sequence[dict]) -> None:
        self.results.extend(_score_tile(sample) for sample in data_samples)

    def compute_metrics(self, results: list[Tile]) -> dict[str, float]:
        scores, labels, true_labels, hits = (
            np.concatenate([getattr(tile, name) for tile in results])
            for name in ("scores", "labels", "true_labels", "box_hits")
        )
        count = len(true_labels)
        threshold = detection.best_threshold(scores, hits, count) if self.min_score is None else self.min_score
        kept = scores >= threshold

        def mean_ap(hits: np.ndarray) -> float:
            classes = zip(*np.unique(true_labels, return_counts=True), strict=True)
            each = [detection.average_precision(scores[labels == c], hits[labels == c], n) for c, n in classes]
            return detection.ratio(sum(each), len(each))

        metrics = {**detection.precision_recall_f1(hits[kept], count), "ap50": mean_ap(hits), "min_score": threshold}
        if masked := [tile.mask_hits for tile in results if tile.mask_hits is not None]:
            hits = np.concatenate(masked)
            metrics["segmentation_precision"] = detection.precision_recall_f1(hits[kept], count)["precision"]
            metrics["mask_ap50"] = mean_ap(hits)
            metrics |= detection.extraction(*np.sum([_areas(tile, threshold) for tile in results], axis=0))
        return metrics


def _score_tile(sample: dict[str, Any]) -> Tile:
    found = {key: value.cpu().numpy() for key, value in sample["pred_instances"].items()}
    truth = [tree for tree in sample["instances"] if not tree["ignore_flag"]]
    if ignored := [shapely.box(*tree["bbox"]) for tree in sample["instances"] if tree["ignore_flag"]]:
        true_boxes = shapely.box(*np.reshape([tree["bbox"] for tree in truth], (-1, 4)).T)
        counted = ~excused(shapely.box(*found["bboxes"].T), true_boxes, ignored)
        found = {key: value[counted] for key, value in found.items()}
    scores, labels = found["scores"], found["labels"]
    true_labels = np.array([tree["bbox_label"] for tree in truth], int)
    boxes = shapely.box(*found["bboxes"].T)
    true_boxes = shapely.box(*np.reshape([tree["bbox"] for tree in truth], (-1, 4)).T)
    tile = Tile(scores, labels, true_labels, np.zeros(len(scores), bool))
    for label in np.unique(labels):
        own = labels == label
        tile.box_hits[own] = match(boxes[own], scores[own], true_boxes[true_labels == label]) >= 0
    if "masks" in found:
        masks = encode_mask_results(found["masks"])
        tile.masks = np.array(masks, object)
        tile.true_masks = [rle.merge(rle.frPyObjects(tree["mask"], *sample["ori_shape"])) for tree in truth]
        iou = np.reshape(rle.iou(masks, tile.true_masks, [0] * len(truth)), (len(masks), len(truth)))
        rows, columns = np.nonzero(iou * (labels[:, None] == true_labels))
        tile.mask_hits = match_pairs(rows, columns, iou[rows, columns], scores) >= 0
    return tile


def _areas(tile: Tile, threshold: float) -> tuple[int, int, int]:
    """Pixels of damage: found, labelled, and both."""
    assert tile.masks is not None and tile.true_masks is not None
    masks = list(tile.masks[tile.scores >= threshold])
    found, true, either = (
        int(rle.area(rle.merge(m))) if m else 0 for m in (masks, tile.true_masks, masks + tile.true_masks)
    )
    return found, true, found + true - either
