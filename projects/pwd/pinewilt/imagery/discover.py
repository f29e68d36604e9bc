"""From the files and folders that a user names to the image files in them."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from pinewilt.errors import InputError
from pinewilt.imagery.envi import data_of
from pinewilt.inventory.files import OUTPUTS, STATE

SUFFIXES = {".tif", ".tiff", ".jpg", ".jpeg", ".png", ".img", ".vrt", ".jp2", ".webp", ".bmp", ".hdr", ".grd"}
MAX_FILES = 20_000
# DJI_20231020103000_0042_W.JPG is the wide frame of shot 42. The frames of one shot may differ by a second.
DJI_FRAME = re.compile(r"DJI_(?:\d{14}_)?(?P<shot>\d{4})_(?P<lens>[A-Z]+)(?![a-z])", re.IGNORECASE)
OTHER_LENSES = {
    "T": "thermal",
    "THRM": "thermal",
    "R": "thermal",
    "MS": "multispectral",
    "F": "index",
    "S": "screen",
    "SCRN": "screen",
}
COLOURED_PRODUCT = re.compile(r"(?<![a-z])(g?ndvi|ndre|osavi|lci|dsm|dtm|dem)(?![a-z])", re.IGNORECASE)
ZOOM, WIDE = {"Z", "ZOOM"}, {"W", "WIDE", "V", "D"}


def find_images(inputs: Sequence[Path]) -> tuple[list[Path], dict[Path, str]]:
    """The image files, each once, and those that were passed over with the reason."""
    files: dict[Path, Path] = {}
    for path in inputs:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder. Check the path.")
        found = list(_walk(path)) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path}: no imagery in this folder. It is searched for {', '.join(sorted(SUFFIXES))}.")
        found = [(file.suffix.lower() == ".hdr" and data_of(file)) or file for file in found]
        files |= {file.resolve(): file for file in found}
    frames = {f: (f.parent, m["shot"], m["lens"].upper()) for f in files.values() if (m := DJI_FRAME.match(f.name))}
    wide = {(folder, shot) for folder, shot, lens in frames.values() if lens in WIDE}
    skipped = {}
    for file, (folder, shot, lens) in frames.items():
        if lens in OTHER_LENSES:
            skipped[file] = f"a {OTHER_LENSES[lens]} frame, not true colour"
        elif lens in ZOOM and (folder, shot) in wide:
            skipped[file] = "a zoom frame; the wide frame of this shot is used"
    products = [file for file in files.values() if file not in inputs and COLOURED_PRODUCT.search(file.stem)]
    if len(products) < len(files):
        skipped |= dict.fromkeys(products, "an index or elevation map, by its name")
    return [file for file in files.values() if file not in skipped], skipped


def short_names(files: Sequence[Path]) -> dict[Path, str]:
    """Each file's name, with as many of its folders as it takes to tell it from the others."""
    names = {file: file.name for file in files}
    for depth in range(2, max((len(file.absolute().parts) for file in files), default=0)):
        counts = Counter(names.values())
        names |= {f: "/".join(Path(os.path.abspath(f)).parts[1:][-depth:]) for f in files if counts[names[f]] > 1}  # noqa: PTH100
    return names


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        ours = OUTPUTS if STATE in names else ()  # an earlier survey's masks are not imagery
        folders[:] = sorted(
            name for name in folders if not name.startswith((".", "$", "__MACOSX")) and name not in ours
        )
        for name in sorted(names):
            if Path(name).suffix.lower() in SUFFIXES and not name.startswith(".") and name not in ours:
                yield Path(parent, name)
