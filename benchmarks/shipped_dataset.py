"""Make the dataset folder that the shipped model is trained, tuned and tested on.

    python -m benchmarks.shipped_dataset RGB_DATA OUT [--leave-out PATTERN...]

RGB_DATA holds the sets that docs/model-card.md lists. A picture's name starts with its flight or place. Those that
match a pattern, such as `huoditang*` or `flight0[1-5]*`, go to `val.json` instead of `train.json`. `test.json` is
the `val.json` of dying-trees and of beetle-pines.
"""

import argparse
import json
import shutil
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from xml.etree import ElementTree

import geopandas
import numpy as np
import rasterio
from PIL import Image

from benchmarks.collages import collages, usual_box
from pinewilt.inference.two_stage_predictor import TwoStagePredictor
from pinewilt.models.folder import read_model

SIDE = 608
# How often a picture is listed for training, so that small sites and rare backgrounds are seen.
REPEATS = {
    "flight*": 2,
    "outbreak*": 4,
    "soil*": 3,
    "crowns*": 2,
    "huoditang-1[67]*": 3,
    "neon-SOAP*": 25,
    "deadwood*": 15,
    "neon-OSBS*": 5,
    "tcd*": 3,
    "leaf-off*": 2,
    "arboretum*": 3,
}
# What the shipped model did not train on: flights, sites, a run of tiles, and the southern part of two mosaics.
LEFT_OUT = [
    "flight2[789]*",
    *(f"crowns-{site}*" for site in ("DSNY", "GRSM", "NIWO", "REDB", "TEAK")),
    "outbreak09*",
    "leaf-off-*-[4-9]-*",
    "arboretum-autumn-*-[4-9]-*",
]

Picture = tuple[str, Path | Image.Image, list[dict]]


def coco_set(folder: Path, split: str) -> Iterator[Picture]:
    coco = json.loads((folder / f"{split}.json").read_bytes())
    for image in coco["images"]:
        trees = [tree for tree in coco["annotations"] if tree["image_id"] == image["id"]]
        yield image["file_name"], folder / "images" / image["file_name"], trees


def huoditang(folder: Path) -> Iterator[Picture]:
    for file in sorted(folder.glob("*/images/*"), key=lambda file: file.name):
        rows = np.loadtxt(file.parents[1] / "labels" / f"{file.stem}.txt", ndmin=2).reshape(-1, 5)[:, 1:] * 512
        trees = [{"bbox": [x - width / 2, y - height / 2, width, height]} for x, y, width, height in rows]
        yield f"huoditang-{file.name[12:23]}.jpg", file, trees


def neon(folder: Path) -> Iterator[Picture]:
    dead = [
        tree for tree in ElementTree.parse(folder / "SOAP_061.xml").iter("object") if tree.findtext("name") == "Dead"
    ]
    corners = [[float(tree.findtext(f"bndbox/{side}")) for side in ("xmin", "ymin", "xmax", "ymax")] for tree in dead]
    yield "neon-SOAP.png", Image.open(folder / "SOAP_061.png"), list(map(annotation, np.array(corners)))
    yield "neon-OSBS.png", Image.open(folder / "OSBS_029.tif"), []


def neon_crowns(folder: Path, is_left_out: Callable[[str], bool]) -> Iterator[Picture]:
    """Collages to train on, or the pictures as they are for a site that is left out."""
    _, second_stage = TwoStagePredictor(read_model(), 0).networks()
    for site in sorted({file.name[:4] for file in folder.glob("dead/*")}):
        dead, alive = (sorted(folder.glob(f"{state}/{site}*")) for state in ("dead", "alive"))
        if is_left_out(f"crowns-{site}"):
            for file in dead + alive:
                trees = [annotation(usual_box(np.asarray(Image.open(file))))] if file in dead else []
                yield f"crowns-{site}-{file.parent.name}-{file.stem[5:]}.jpg", file, trees
        elif len(alive) >= 5:
            for number, (pixels, boxes) in enumerate(collages(dead, alive, second_stage)):
                yield f"crowns-{site}-{number}.png", Image.fromarray(pixels), list(map(annotation, boxes))


def annotation(box: np.ndarray) -> dict:
    """COCO's, from xmin, ymin, xmax, ymax."""
    return {"bbox": [box[0], box[1], box[2] - box[0], box[3] - box[1]]}


def deadwood(folder: Path) -> Iterator[Picture]:
    """At 10 cm. Its fallen trees are background."""
    with rasterio.open(folder / "R70C21.tif") as raster:
        picture, to_pixels = Image.fromarray(raster.read().transpose(1, 2, 0)), ~raster.transform
    standing = geopandas.read_file(folder / "R70C21.gpkg").query("label == 'Standing'").explode()
    rings = [np.column_stack(to_pixels @ np.array(crown.exterior.xy)) / 2 for crown in standing.geometry]
    trees = [{"bbox": [*r.min(0), *np.ptp(r, axis=0)], "segmentation": [r.ravel().tolist()]} for r in rings]
    yield "deadwood.png", picture.reduce(2), trees


def background(data: Path) -> Iterator[Picture]:
    for number, file in enumerate([*sorted(data.glob("negatives/*/*.jpg")), data / "town/town.tif"]):
        picture = Image.open(file)
        across, down = (np.linspace(0, size, max(round(size / SIDE), 1) + 1).astype(int) for size in picture.size)
        for row, column in np.ndindex(len(down) - 1, len(across) - 1):
            tile = picture.crop((across[column], down[row], across[column + 1], down[row + 1]))
            if tile.getbbox():
                yield f"{file.parent.name}-{number}-{row}-{column}.png", tile, []


def write(pictures: list[Picture], file: Path) -> None:
    images, annotations = [], []
    for number, (name, source, trees) in enumerate(pictures):
        if not (path := file.parent / "images" / name).exists():
            shutil.copyfile(source, path) if isinstance(source, Path) else source.convert("RGB").save(path)
        with Image.open(path) as saved:
            images.append({"id": number, "file_name": name, "width": saved.width, "height": saved.height})
        for tree in trees:
            annotations.append(tree | {"id": len(annotations), "image_id": number, "category_id": 1})
    coco = {"images": images, "annotations": annotations, "categories": [{"id": 1, "name": "diseased"}]}
    file.write_text(json.dumps(coco), encoding="utf-8")
    print(f"{file.name}: {len(images)} pictures, {len(annotations)} trees")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--leave-out", nargs="+", default=LEFT_OUT, metavar="PATTERN")
    args = parser.parse_args()

    def is_left_out(name: str) -> bool:
        return any(fnmatch(name, pattern) for pattern in args.leave_out)

    data, training, left_out = args.data, [], []
    (args.out / "images").mkdir(parents=True, exist_ok=True)
    for picture in [
        *coco_set(data / "dying-trees", "train"),
        *coco_set(data / "beetle-pines", "train"),
        *neon_crowns(data / "neon-crowns", is_left_out),
        *huoditang(data / "huoditang"),
        *neon(data / "neon"),
        *deadwood(data / "deadwood"),
        *background(data),
    ]:
        if is_left_out(picture[0]):
            left_out.append(picture)
        else:
            training += [picture] * next((n for pattern, n in REPEATS.items() if fnmatch(picture[0], pattern)), 1)
    write(training, args.out / "train.json")
    write(left_out, args.out / "val.json")
    write([*coco_set(data / "dying-trees", "val"), *coco_set(data / "beetle-pines", "val")], args.out / "test.json")


if __name__ == "__main__":
    main()
