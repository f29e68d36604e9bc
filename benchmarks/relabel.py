"""Let a model relabel a training split: mark its false alarms, and box the plain crowns that `dying-trees` left out.

    python -m benchmarks.relabel MODEL DATA/train.json

The file is changed in place. Crops are centred on the false alarms, as they are on trees, and a picture that has
several and no tree is listed once more. The added boxes are model-labelled.
"""

import json
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import shapely

from benchmarks.shipped_dataset import annotation
from pinewilt.inference.two_stage_predictor import TwoStagePredictor
from pinewilt.models.folder import read_model
from pinewilt.models.two_stage import Detections, detect

MIN_SCORE, SEVERAL = 0.15, 2
PLAIN_SCORE = 0.75  # by eye, nearly every unboxed crown from this score up is discoloured or dead
PARTLY_LABELLED = "flight"  # how the names of those pictures start
EDGE_PX = 2


def main(model: Path, split: Path) -> None:
    predictor = TwoStagePredictor(read_model(model), MIN_SCORE)

    @cache
    def detections(name: str) -> Detections:
        pixels = cv2.imread(str(split.parent / "images" / name), cv2.IMREAD_COLOR_RGB)
        return detect(pixels, *predictor.networks(), predictor.settings)

    coco = json.loads(split.read_bytes())
    labelled = defaultdict(list)
    for tree in coco["annotations"]:
        left, top, width, height = tree["bbox"]
        labelled[tree["image_id"]].append(shapely.box(left, top, left + width, top + height))

    for image in list(coco["images"]):
        found, trees = detections(image["file_name"]), labelled[image["id"]]
        crowns = shapely.box(*found.boxes.T)
        unlabelled = shapely.area(shapely.intersection(crowns, shapely.union_all(trees))) < 0.2 * shapely.area(crowns)
        whole = shapely.within(crowns, shapely.box(0, 0, image["width"], image["height"]).buffer(-EDGE_PX))
        plain = unlabelled & whole & (found.scores >= PLAIN_SCORE) & image["file_name"].startswith(PARTLY_LABELLED)
        for box in found.boxes[plain]:
            ids = {"id": len(coco["annotations"]), "image_id": image["id"], "category_id": 1}
            coco["annotations"].append(annotation(box) | ids)
        false_alarms = found.boxes[unlabelled & ~plain]
        image["hard_negatives"] = np.round((false_alarms[:, :2] + false_alarms[:, 2:]) / 2).tolist()
        if not trees and len(false_alarms) >= SEVERAL:
            coco["images"].append(image | {"id": len(coco["images"])})
    split.write_text(json.dumps(coco), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
