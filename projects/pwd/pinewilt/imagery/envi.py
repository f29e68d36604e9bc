"""ENVI's header and data file. GDAL reads the pixels; this finds the pair and reads the keys that GDAL leaves."""

import re
from pathlib import Path

import numpy as np

from pinewilt.errors import InputError

DATA_SUFFIXES = ("", ".img", ".dat", ".bil", ".bip", ".bsq", ".raw", ".bin")
DATA_TYPES = {1: "u1", 2: "i2", 3: "i4", 4: "f4", 5: "f8", 12: "u2", 13: "u4", 14: "i8", 15: "u8"}
ENTRY = re.compile(r"^[ \t]*([^=\n{}]+?)[ \t]*=\s*?(?:\{(.*?)\}|([^\n{]*)$)", re.MULTILINE | re.DOTALL)

Header = dict[str, str]


def read_header(path: Path) -> Header:
    """Keys are in lower case. A comment such as Headwall's `;Exposure (ms) = 10` keeps its semicolon."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if not text.lstrip().upper().startswith("ENVI"):
        raise InputError(f"{path}: not an ENVI header, which starts with the word ENVI. Export the cube again.")
    comments, entries = re.findall(r"^[ \t]*;.*$", text, re.MULTILINE), re.sub(r"(?m)^[ \t]*;.*\n?", "", text)
    found = [entry for part in (*comments, entries) for entry in ENTRY.findall(part)]
    return {" ".join(key.lower().split()): (braced or plain).strip() for key, braced, plain in found}


def header_of(path: Path) -> Path | None:
    """The header of `cube.bil` is `cube.bil.hdr` or `cube.hdr`."""
    if path.suffix.lower() == ".hdr":
        return path
    names = [stem + suffix for stem in (path.name, path.stem) for suffix in (".hdr", ".HDR")]
    return next((file for name in names if (file := path.with_name(name)).is_file()), None)


def data_of(header: Path) -> Path | None:
    names = [header.stem + case for suffix in DATA_SUFFIXES for case in (suffix, suffix.upper())]
    return next((file for name in names if (file := header.with_name(name)).is_file()), None)


def values(header: Header, key: str) -> list[str]:
    return [value.strip() for value in header.get(key, "").split(",") if value.strip()]


def layout(path: Path, header: Header) -> tuple[int, int, int, np.dtype]:
    """Width, height, bands and data type."""
    try:
        width, height, count, kind = (int(header[key]) for key in ("samples", "lines", "bands", "data type"))
        return width, height, count, np.dtype(DATA_TYPES[kind])
    except (KeyError, ValueError) as error:
        raise InputError(
            f"{path}: its header needs samples, lines, bands and a real data type ({error}). Export it again."
        ) from error


def check_whole(data: Path, header: Header) -> None:
    """GDAL would read what is missing as zeros."""
    width, height, count, dtype = layout(data, header)
    expected = width * height * count * dtype.itemsize + int(header.get("header offset") or 0)
    if (size := data.stat().st_size) < expected and header.get("file compression") != "1":
        raise InputError(f"{data}: it is cut off: {size:,} bytes, where its header says {expected:,}. Copy it again.")
