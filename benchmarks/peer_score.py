"""The peer's box F1 on a dataset's test.json, at the threshold that is best on its val.json.

python -m benchmarks.peer_score PEER_PYTHON peer_openvino_model DATASET_DIR
"""

import argparse
import json
import subprocess
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import shapely

from pinewilt.evaluation import detection
from pinewilt.evaluation.matching import match


def judged(python: Path, model: Path, split: Path) -> tuple[np.ndarray, np.ndarray, int]:
    """Each box's score, whether it matches a true tree, and the number of those."""
    with TemporaryDirectory() as work:
        command = [python, Path(__file__).with_name("peer.py"), "detect", model, split, "-o", Path(work, "found.json")]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        found = json.loads(Path(work, "found.json").read_bytes())
    truth = json.loads(split.read_bytes())["annotations"]
    pictures: dict[int, tuple[list, list]] = defaultdict(lambda: ([], []))
    for side, trees in enumerate((found, truth)):
        for tree in trees:
            pictures[tree["image_id"]][side].append(tree)
    scores = [np.array([tree["score"] for tree in ours]) for ours, _ in pictures.values()]
    hits = [match(_boxes(a), own, _boxes(b)) >= 0 for (a, b), own in zip(pictures.values(), scores, strict=True)]
    return np.concatenate(scores), np.concatenate(hits), len(truth)


def _boxes(trees: list[dict]) -> np.ndarray:
    left, top, width, height = np.reshape([tree["bbox"] for tree in trees], (-1, 4)).T
    return shapely.box(left, top, left + width, top + height)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("python", "model", "dataset"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()
    threshold = detection.best_threshold(*judged(args.python, args.model, args.dataset / "val.json"))
    scores, hits, count = judged(args.python, args.model, args.dataset / "test.json")
    values = detection.precision_recall_f1(hits[scores >= threshold], count)
    print(", ".join(f"{name} {value:.3f}" for name, value in {"threshold": threshold, **values}.items()))


if __name__ == "__main__":
    main()
