import numpy as np
import pycocotools.mask as rle
import pytest
import torch
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from pinewilt.training.metric import TreeMetric

SIDE = 80


def filled(boxes):
    masks = np.zeros((len(boxes), SIDE, SIDE), bool)
    for mask, (left, top, right, bottom) in zip(masks, boxes, strict=True):
        mask[top:bottom, left:right] = True
    return masks


def sample(truth, true_labels, boxes, labels, scores):
    found = {"bboxes": np.array(boxes, "f4").reshape(-1, 4), "labels": labels, "scores": scores, "masks": filled(boxes)}
    return {
        "ori_shape": (SIDE, SIDE),
        "pred_instances": {key: torch.as_tensor(value) for key, value in found.items()},
        "instances": [
            {"bbox": [a, b, c, d], "bbox_label": label, "mask": [[a, b, c, b, c, d, a, d]], "ignore_flag": 0}
            for (a, b, c, d), label in zip(truth, true_labels, strict=True)
        ],
    }


def measure(samples, min_score):
    metric = TreeMetric(min_score)
    metric.process(None, samples)
    return metric.compute_metrics(metric.results)


@pytest.mark.parametrize("seed", range(3))
def test_ap_agrees_with_pycocotools(seed):
    random, samples, annotations, results = np.random.default_rng(seed), [], [], []
    for image in range(12):
        corners = random.integers(5, 50, (random.integers(0, 6), 2))
        truth, true_labels = (
            np.hstack([corners, corners + random.integers(12, 22, corners.shape)]),
            random.integers(0, 2, len(corners)),
        )
        picks = random.integers(0, len(truth), 8) if len(truth) and image else np.zeros(0, int)
        boxes, scores = truth[picks] + random.integers(-4, 5, (len(picks), 4)), random.random(len(picks))
        labels = np.where(random.random(len(picks)) < 0.8, true_labels[picks], 1)
        samples.append(sample(truth.tolist(), true_labels, boxes, labels, scores))
        for target, *rows in ((annotations, truth, true_labels, truth[:, 0]), (results, boxes, labels, scores)):
            for box, label, score in zip(*rows, strict=True):
                shape = {
                    "bbox": [*box[:2], *(box[2:] - box[:2])],
                    "segmentation": rle.encode(np.asfortranarray(filled([box])[0])),
                }
                ids = {"id": len(target) + 1, "image_id": image, "category_id": label}
                target.append(shape | ids | {"score": score, "iscrowd": 0, "area": 1})
    coco = COCO()
    images = [{"id": n, "width": SIDE, "height": SIDE} for n in range(12)]
    coco.dataset = {"info": {}, "images": images, "annotations": annotations, "categories": [{"id": 0}, {"id": 1}]}
    coco.createIndex()
    ours = measure(samples, 0.5)
    for kind, name in (("bbox", "ap50"), ("segm", "mask_ap50")):
        theirs = COCOeval(coco, coco.loadRes(results), kind)
        theirs.evaluate(), theirs.accumulate(), theirs.summarize()
        assert ours[name] == pytest.approx(theirs.stats[1], abs=1e-6)


def test_a_mask_of_the_right_size_in_the_wrong_place():
    truth = [(0, 0, 10, 10), (20, 20, 30, 30)]
    samples = [sample(truth, [0, 0], [truth[0], (50, 50, 60, 60), truth[1]], [0, 0, 0], [0.9, 0.8, 0.2])]
    scores = measure(samples, 0.5)
    assert (scores["precision"], scores["recall"], scores["extraction_accuracy"]) == (0.5, 0.5, 1)
    assert scores["pixel_iou"] == pytest.approx(1 / 3)
    assert measure(samples, None)["min_score"] < 0.2
