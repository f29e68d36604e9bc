"""Make the dataset folder that the shipped model is trained, tuned and tested on.

    python benchmarks/shipped_dataset.py RGB_DATA OUT

RGB_DATA holds `dying-trees` and `negatives`, as docs/model-card.md describes.
"""

import argparse
import json
import shutil
from pathlib import Path

from PIL import Image

TUNING_FLIGHTS = ("flight07", "flight13", "flight16", "flight18", "flight21")
BACKGROUND_EVERY = {"garfield-autumn": 1, "tcd-soil-orchard": 1, "hunan-village": 2}  # every nth picture of a place
SIDE = 608


def subset(coco: dict, images: list[dict]) -> dict:
    ids = {image["id"] for image in images}
    return {**coco, "images": images, "annotations": [a for a in coco["annotations"] if a["image_id"] in ids]}


def background(negatives: Path, out: Path) -> list[dict]:
    tiles: list[dict] = []
    for place, step in BACKGROUND_EVERY.items():
        for file in sorted((negatives / place).glob("*.jpg"))[::step]:
            picture = Image.open(file)
            for top in range(0, picture.height - SIDE // 2, SIDE):
                for left in range(0, picture.width - SIDE // 2, SIDE):
                    name = f"{place}_{len(tiles)}.png"
                    tile = picture.crop((left, top, min(left + SIDE, picture.width), min(top + SIDE, picture.height)))
                    tile.save(out / name, compress_level=1)
                    tiles.append({"id": -1 - len(tiles), "file_name": name, "width": tile.width, "height": tile.height})
    return tiles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    source = args.data / "dying-trees"
    (args.out / "images").mkdir(parents=True)
    for file in (source / "images").iterdir():
        shutil.copyfile(file, args.out / "images" / file.name)
    coco = json.loads((source / "train.json").read_bytes())
    tuning = [image for image in coco["images"] if image["file_name"].startswith(TUNING_FLIGHTS)]
    training = [image for image in coco["images"] if image not in tuning]
    splits = {
        "train": subset(coco, training + background(args.data / "negatives", args.out / "images")),
        "val": subset(coco, tuning),
        "test": json.loads((source / "val.json").read_bytes()),
    }
    for name, split in splits.items():
        (args.out / f"{name}.json").write_text(json.dumps(split), encoding="utf-8")
        print(f"{name}: {len(split['images'])} tiles, {len(split['annotations'])} trees")


if __name__ == "__main__":
    main()
