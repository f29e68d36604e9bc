"""COCO files, and the folders that hold them."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pycocotools.mask
from rasterio.features import shapes

from pinewilt.errors import InputError

SPLIT_NAMES = {"train": "train(ing)?", "val": "val(id|idation)?", "test": "test(ing)?"}


@dataclass(frozen=True)
class CocoTree:
    stage: str
    box: tuple[float, float, float, float]  # xmin, ymin, xmax, ymax in pixels
    rings: list[list[float]]  # each x0, y0, x1, y1, ...; the ellipse in the box where the file has no outline
    crowd: bool


@dataclass(frozen=True)
class CocoPicture:
    file_name: str
    width: int
    height: int
    trees: list[CocoTree] = field(default_factory=list)


@dataclass(frozen=True)
class Coco:
    classes: list[str]  # the categories that have a tree, in order of their ids
    pictures: list[CocoPicture]


def read_coco(path: Path) -> Coco:
    try:
        data = json.loads(path.read_bytes())
        names = {category["id"]: str(category["name"]) for category in data["categories"]}
        pictures = {
            image["id"]: CocoPicture(image["file_name"].replace("\\", "/"), image["width"], image["height"])
            for image in data["images"]
        }
        used = set()
        for annotation in data["annotations"]:
            x, y, width, height = annotation["bbox"]
            if width > 0 and height > 0:
                picture = pictures[annotation["image_id"]]
                rings = _rings(annotation.get("segmentation"), picture) or [_ellipse(x, y, width, height)]
                box = (x, y, x + width, y + height)
                picture.trees.append(
                    CocoTree(names[annotation["category_id"]], box, rings, bool(annotation.get("iscrowd")))
                )
                used.add(annotation["category_id"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: not a readable COCO file ({error!r}). Export the labels again as COCO.") from error
    return Coco(list(dict.fromkeys(names[key] for key in sorted(used))), list(pictures.values()))


def find_splits(folder: Path) -> dict[str, tuple[Path, Path]]:
    """The label file and the picture folder of each split that a COCO folder has.

    Knows `train.json` beside `images/`, `annotations/instances_train2017.json` beside `train2017/`, and
    `train/_annotations.coco.json` among its pictures.
    """
    files = (
        sorted(folder.glob("*.json")) + sorted(folder.glob("annotations/*.json")) + sorted(folder.glob("*/*coco.json"))
    )
    splits = {}
    for split, name in SPLIT_NAMES.items():
        named = [f for f in files if re.search(rf"(?<![a-z]){name}(?![a-z])", str(f.relative_to(folder)).lower())]
        if named:
            file = min(named, key=lambda f: "instances" not in f.name)
            splits[split] = file, _picture_folder(folder, file, split)
    return splits


def _picture_folder(folder: Path, file: Path, split: str) -> Path:
    names = [picture.file_name for picture in read_coco(file).pictures]
    candidates = [folder / "images", file.parent, folder, *folder.glob(f"{split}*"), *folder.glob(f"images/{split}*")]
    best = max(candidates, key=lambda candidate: sum((candidate / name).is_file() for name in names[:50]))
    if missing := [name for name in names if not (best / name).is_file()]:
        raise InputError(
            f"{file}: {len(missing)} of its pictures, such as {missing[0]}, are missing. Put them in {best}."
        )
    return best


def _rings(segmentation: Any, picture: CocoPicture) -> list[list[float]]:
    if not isinstance(segmentation, dict):
        return [ring for ring in segmentation or [] if len(ring) >= 6]
    if isinstance(segmentation["counts"], list):
        segmentation = pycocotools.mask.frPyObjects(segmentation, picture.height, picture.width)
    mask = np.ascontiguousarray(pycocotools.mask.decode(segmentation))
    return [np.ravel(shape["coordinates"][0]).tolist() for shape, _ in shapes(mask, mask=mask > 0)]


def _ellipse(x: float, y: float, width: float, height: float) -> list[float]:
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    return (
        np.column_stack([x + width * (1 + np.cos(angles)) / 2, y + height * (1 + np.sin(angles)) / 2]).ravel().tolist()
    )
