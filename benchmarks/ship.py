"""Make a model folder the shipped model, and measure the ranges with which it computes in 8 bits.

    python benchmarks/ship.py MODEL DATA [--average]

DATA is the folder of shipped_dataset.py that it was trained on.
"""

import argparse
from pathlib import Path

from safetensors.torch import load_file

from pinewilt.annotations.coco import read_coco
from pinewilt.inference.calibration import calibrate
from pinewilt.models.folder import SHIPPED, WEIGHTS, read_model
from pinewilt.models.weights import write_model

PICTURES = 150


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--average", action="store_true", help="with the shipped weights, from which MODEL started")
    args = parser.parse_args()

    weights = load_file(args.model / WEIGHTS)
    if args.average:
        for name, shipped in load_file(SHIPPED / WEIGHTS).items():
            if shipped.is_floating_point():
                weights[name] = (weights[name].float() + shipped.float()) / 2
    write_model(SHIPPED, read_model(args.model).description, weights)
    files = sorted(args.data / "images" / each.file_name for each in read_coco(args.data / "train.json").pictures)
    calibrate(SHIPPED, files[:: len(files) // PICTURES + 1])


if __name__ == "__main__":
    main()
