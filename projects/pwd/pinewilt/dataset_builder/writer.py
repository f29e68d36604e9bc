"""Write tiles as the files of a COCO dataset, or as Labelme files to correct."""

import json
import re
import shutil
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rasterio
import shapely
from rasterio.features import geometry_mask

from pinewilt.annotations.coco import FORMAT
from pinewilt.annotations.label import Label
from pinewilt.annotations.labelme import write_labelme
from pinewilt.annotations.pairing import SPLITS
from pinewilt.dataset_builder.tiles import DatasetTile
from pinewilt.errors import Note
from pinewilt.geo.window import Window
from pinewilt.imagery.gdal import LOCK
from pinewilt.imagery.source import Reader, reading
from pinewilt.imagery.tags import SIMULATED_TAG
from pinewilt.progress import track
from pinewilt.tiling.local import run_locally
from pinewilt.tiling.tasks import Job, Step, Tool, as_read, run_tasks

IMAGES, PROPOSALS = "images", "labelme"
REFLECTANCE_SCALE = 10_000
MAX_THREADS = 4  # each has a cache of pixels


def write_dataset(
    tiles: Sequence[DatasetTile],
    classes: list[str],
    gsd_m: float | None,
    wavelengths_nm: list[float] | None,
    folder: Path,
) -> None:
    """Write `images/` and a COCO file for each split. Tiles are true colour unless `wavelengths_nm` are given."""
    (folder / IMAGES).mkdir()
    info = {"format": FORMAT, "gsd_m": gsd_m, "wavelengths_nm": wavelengths_nm}
    categories = [{"id": number, "name": name} for number, name in enumerate(classes, 1)]
    splits: dict[str, dict[str, Any]] = {
        split: {"info": info, "categories": categories, "images": [], "annotations": []} for split in SPLITS
    }
    annotation_id = 0
    named = _with_file_names(tiles)
    files = _write_tiles(named, folder / IMAGES, wavelengths_nm)
    for image_id, ((tile, _), file) in enumerate(zip(named, files, strict=True), 1):
        splits[tile.split]["images"].append({"id": image_id, "file_name": file.name, **_image_entry(tile)})
        for label in tile.labels:
            if label.shape.area and not label.is_negative:
                annotation_id += 1
                entry = {"id": annotation_id, "image_id": image_id, **_annotation(label, classes)}
                splits[tile.split]["annotations"].append(entry)
    for split, data in splits.items():
        (folder / f"{split}.json").write_text(json.dumps(data), encoding="utf-8")


def write_proposals(tiles: Sequence[DatasetTile], folder: Path) -> None:
    """Write `labelme/`. Tiles of a map keep their place, so that the corrected labels can be split by it."""
    (folder / PROPOSALS).mkdir()
    with reading() as reader:
        for tile, name in track(_with_file_names(tiles), Note("Cutting tiles")):
            scene = tile.scene
            pixels = scene.picture(reader, tile.window)
            if scene.ground and scene.ground.crs and not scene.error_m:
                file = folder / PROPOSALS / f"{name}.tif"
                transform = scene.mosaic.grid @ tile.window.transform
                _write_tiff(file, pixels, crs=scene.ground.crs, transform=transform, compress="deflate").close()
            else:
                file = folder / PROPOSALS / f"{name}.png"
                _write_png(file, pixels)
            write_labelme(file, (pixels.shape[1], pixels.shape[0]), tile.labels)


def _with_file_names(tiles: Sequence[DatasetTile]) -> list[tuple[DatasetTile, str]]:
    """Each tile with a name of its own, scene by scene and from the top down, as files read fastest."""
    scenes = {scene: number for number, scene in enumerate(dict.fromkeys(tile.scene for tile in tiles))}
    names: dict[str, tuple[DatasetTile, str]] = {}
    for tile in sorted(tiles, key=lambda tile: (scenes[tile.scene], tile.window.top, tile.window.left)):
        name = re.sub(r'[<>:"|?*\\]', "_", tile.scene.files[0].stem[:60])
        if tile.window != tile.scene.mosaic.window:
            name += f"_{tile.window.left}_{tile.window.top}"
        while name.lower() in names:
            name += f"_{len(names)}"
        names[name.lower()] = tile, name
    return list(names.values())


def _write_tiles(named: list[tuple[DatasetTile, str]], folder: Path, wavelengths_nm: list[float] | None) -> list[Path]:
    """Write each tile under its name, and return the files. A cube's tiles are large, so they go one at a time."""

    def write(item: tuple[DatasetTile, str], _: Window, reader: Reader) -> Path:
        tile, name = item
        return _write_tile(tile, reader, folder / name, wavelengths_nm)

    files: dict[int, Path] = {}
    tool = Tool()
    tool.threads = 1 if wavelengths_nm else MAX_THREADS
    tasks = [(number, tile.window) for number, (tile, _) in enumerate(named)]
    run_tasks(run_locally, Job(named, tool), Step(write, as_read), tasks, Note("Cutting tiles"), files.__setitem__)
    return [files[number] for number in range(len(named))]


def _write_tile(tile: DatasetTile, reader: Reader, stem: Path, wavelengths_nm: list[float] | None) -> Path:
    source = tile.scene.mosaic.layers[0].source
    if _is_plain_jpeg(tile):
        return Path(shutil.copyfile(source.raster.path, f"{stem}.jpg"))
    pixels = tile.scene.mosaic.read(reader, tile.window).pixels
    if tile.region is not None and not tile.region.buffer(1).covers(tile.window.box):
        with LOCK:
            pixels[geometry_mask([tile.region], tile.window.shape, tile.window.transform)] = 0
    if not wavelengths_nm:
        file = Path(f"{stem}.png")
        _write_png(file, pixels)
        return file
    file = Path(f"{stem}.tif")
    pixels *= REFLECTANCE_SCALE
    stored = pixels.round(out=pixels).clip(-999, 32767, out=pixels).astype(np.int16)
    with _write_tiff(file, stored) as dataset:
        dataset.update_tags(reflectance_scale_factor=REFLECTANCE_SCALE)
        if source.raster.tags.simulated:
            dataset.update_tags(**{SIMULATED_TAG: "yes"})
        for band, wavelength in enumerate(wavelengths_nm, 1):
            dataset.update_tags(band, wavelength=wavelength)
    return file


def _is_plain_jpeg(tile: DatasetTile) -> bool:
    """Whether the tile is the whole of an RGB JPEG, unchanged and with no position in its tags, and can be copied."""
    mosaic = tile.scene.mosaic
    source = mosaic.layers[0].source
    raster = source.raster
    is_whole = tile.region is None and tile.window == raster.window
    is_unchanged = mosaic.grid.is_identity and not any(raster.orientation) and source.bands == (0, 1, 2)
    return is_whole and is_unchanged and raster.path.suffix.lower() in (".jpg", ".jpeg") and not raster.tags.lonlat


def _write_png(file: Path, pixels: np.ndarray) -> None:
    """Write a PNG with OpenCV, which encodes several times as fast as Pillow."""
    _, encoded = cv2.imencode(".png", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))
    file.write_bytes(encoded.tobytes())


def _write_tiff(file: Path, pixels: np.ndarray, **profile: Any) -> Any:
    """Write (height, width, bands) pixels, and return the dataset still open, for tags."""
    height, width, count = pixels.shape
    with warnings.catch_warnings(action="ignore", category=rasterio.errors.NotGeoreferencedWarning):
        dataset = rasterio.open(
            file, "w", "GTiff", width, height, count, dtype=pixels.dtype, interleave="pixel", **profile
        )
    dataset.write(pixels.transpose(2, 0, 1))
    return dataset


def _image_entry(tile: DatasetTile) -> dict[str, Any]:
    negatives = [label.shape.point_on_surface() for label in tile.labels if label.is_negative]
    height, width = tile.window.shape
    return {
        "width": width,
        "height": height,
        "source": tile.scene.files[0].name,
        "window": list(tile.window),
        "hard_negatives": shapely.get_coordinates(negatives).round(1).tolist(),
    }


def _annotation(label: Label, classes: list[str]) -> dict[str, Any]:
    """Convert a label to a COCO annotation.

    A bare box has no `segmentation`. A region to ignore is a crowd of the first class.
    """
    left, top, right, bottom = np.round(label.shape.bounds, 2).tolist()
    entry: dict[str, Any] = {
        "category_id": classes.index(label.stage) + 1 if label.is_tree else 1,
        "bbox": [left, top, round(right - left, 2), round(bottom - top, 2)],
        "area": round(label.shape.area, 2),
        "iscrowd": int(not label.is_tree),
    }
    if label.kind == "outline":
        entry["segmentation"] = [np.round(ring, 2).tolist() for ring in label.rings]
    if label.drawn_by:
        entry["model_labelled_by"] = label.drawn_by
    return entry
