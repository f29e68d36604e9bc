"""The peer: Ultralytics YOLO11n-seg under SAHI, on OpenVINO. It runs in an environment of its own.

    pip install -r benchmarks/peer-requirements.txt
    python benchmarks/peer.py train DATASET_DIR -o peer.pt --minutes 5
    python benchmarks/peer.py export peer.pt DATASET_DIR -o peer_openvino_model
    python benchmarks/peer.py detect peer_openvino_model DATASET_DIR/val.json -o boxes.json
    python benchmarks/peer.py survey peer_openvino_model big.tif -o trees.json

Nothing of pinewilt is imported, and `train` needs Ultralytics alone. Nothing is downloaded or sent.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

TILE = 1024
OVERLAP = 0.1  # 102 pixels, which holds a large crown whole. SAHI's default of 0.2 would take a quarter longer.
CALIBRATION_PICTURES = 64


def go_offline(work: Path) -> None:
    """Before Ultralytics is imported: no analytics, telemetry, installs or downloads, and settings of its own."""
    os.environ |= {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "0", "YOLO_CONFIG_DIR": str(work)}
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    from ultralytics.utils import SETTINGS, USER_CONFIG_DIR

    SETTINGS.update(sync=False, tensorboard=False)
    (USER_CONFIG_DIR / "Arial.ttf").touch()  # It would be fetched for plots, and none is drawn.


def as_yolo(dataset: Path, work: Path) -> Path:
    """The training and validation splits of a COCO folder in Ultralytics' layout, as one class."""
    for split in ("train", "val"):
        coco = json.loads((dataset / f"{split}.json").read_bytes())
        rings: dict[int, list] = {image["id"]: [] for image in coco["images"]}
        for tree in coco["annotations"]:
            rings[tree["image_id"]].append(np.reshape(max(tree["segmentation"], key=len), (-1, 2)))
        pictures, labels = work / "images" / split, work / "labels" / split
        pictures.mkdir(parents=True)
        labels.mkdir(parents=True)
        for image in coco["images"]:
            source = dataset / "images" / image["file_name"]
            shutil.copyfile(source, pictures / f"{image['id']}{source.suffix}")
            shares = [np.clip(ring / (image["width"], image["height"]), 0, 1) for ring in rings[image["id"]]]
            lines = ["0 " + " ".join(f"{share:.5f}" for share in ring.flat) for ring in shares]
            (labels / f"{image['id']}.txt").write_text("\n".join(lines))
    layout = {"path": str(work), "train": "images/train", "val": "images/val", "names": ["diseased"]}
    (work / "data.yaml").write_text(json.dumps(layout))
    return work / "data.yaml"


def train(args: argparse.Namespace, work: Path) -> None:
    """From scratch, with Ultralytics' own augmentation and vertical flips. The rate falls as the minutes run out."""
    import torch
    from ultralytics import YOLO
    from ultralytics.models.yolo.segment import SegmentationTrainer

    class Trainer(SegmentationTrainer):
        def read_results_csv(self) -> dict:
            return {}  # The history is only copied into the checkpoint, and reading it needs polars.

    YOLO("yolo11n-seg.yaml").train(
        trainer=Trainer,
        data=as_yolo(args.dataset, work),
        project=work,
        name="run",
        time=args.minutes / 60,
        device=args.device,
        workers=args.workers,
        batch=args.batch,
        nbs=args.batch,
        imgsz=608,
        optimizer="AdamW",
        lr0=0.002,
        warmup_bias_lr=0.0,
        flipud=0.5,
        amp="bf16" if torch.cuda.is_available() else False,  # The check of float16 downloads a model.
        cache="ram",
        pretrained=False,
        deterministic=False,
        patience=0,
        val=False,
        plots=False,
    )
    shutil.copyfile(work / "run/weights/last.pt", args.out)


def export(args: argparse.Namespace, work: Path) -> None:
    from ultralytics import YOLO

    options: dict[str, Any] = {}
    if not args.float32:
        data = as_yolo(args.dataset, work)
        share = CALIBRATION_PICTURES / len(list((work / "images/train").iterdir()))
        options = {"quantize": 8, "data": data, "split": "train", "fraction": min(share, 1.0)}
    weights = shutil.copyfile(args.weights, work / "peer.pt")
    shutil.copytree(YOLO(weights).export(format="openvino", imgsz=args.tile, **options), args.out, dirs_exist_ok=True)


def load(folder: Path, min_score: float) -> Any:
    import yaml
    from sahi import AutoDetectionModel

    tile = yaml.safe_load((folder / "metadata.yaml").read_bytes())["imgsz"][0]
    return AutoDetectionModel.from_pretrained(
        "ultralytics", str(folder), confidence_threshold=min_score, device="cpu", image_size=tile, task="segment"
    )


def detect(args: argparse.Namespace, work: Path) -> None:
    """COCO results for each picture of a split. It is padded to a tile, so that its pixels keep their size."""
    from PIL import Image
    from sahi.predict import get_prediction

    model, found = load(args.model, args.min_score), []
    for image in json.loads(args.split.read_bytes())["images"]:
        tile = Image.new("RGB", (model.image_size, model.image_size), (114, 114, 114))
        tile.paste(Image.open(args.split.parent / "images" / image["file_name"]))
        found += get_prediction(tile, model).to_coco_predictions(image["id"])
    args.out.write_text(json.dumps(found))


def survey(args: argparse.Namespace, work: Path) -> None:
    """COCO results, with outlines, for a mosaic or photo of any size. SAHI holds all of it in memory."""
    import rasterio
    from sahi.postprocess.backends import set_postprocess_backend
    from sahi.predict import get_sliced_prediction

    set_postprocess_backend("numpy")  # It would take numba where that is installed, and compile for seconds.
    model = load(args.model, args.min_score)
    with rasterio.Env(GDAL_NUM_THREADS="ALL_CPUS", GDAL_CACHEMAX=64 << 20), rasterio.open(args.image) as source:
        pixels = np.empty((source.height, source.width, 3), np.uint8)
        source.read([1, 2, 3], out=pixels.transpose(2, 0, 1))
    result = get_sliced_prediction(
        pixels, model, model.image_size, model.image_size, OVERLAP, OVERLAP, perform_standard_pred=False
    )
    args.out.write_text(json.dumps(result.to_coco_predictions()))
    print(f"{len(result.object_prediction_list)} trees, {result.durations_in_seconds['prediction']:.1f} s in the tiles")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)

    def command(run: Any, *paths: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(run.__name__, description=run.__doc__)
        for name in paths:
            sub.add_argument(name, type=Path)
        sub.add_argument("-o", "--out", type=Path, required=True)
        sub.set_defaults(run=run)
        return sub

    training = command(train, "dataset")
    training.add_argument("--minutes", type=float, default=20)
    training.add_argument("--device")
    training.add_argument("--workers", type=int, default=3)
    training.add_argument("--batch", type=int, default=16)
    exporting = command(export, "weights", "dataset")
    exporting.add_argument("--tile", type=int, default=TILE)
    exporting.add_argument("--float32", action="store_true", help="in place of int8")
    command(detect, "model", "split").add_argument("--min-score", type=float, default=0.05)
    command(survey, "model", "image").add_argument("--min-score", type=float, default=0.25)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        go_offline(Path(work))
        args.run(args, Path(work))


if __name__ == "__main__":
    main()
