"""A report's imagery, encoded to fit the page. It is kept in the survey's folder, so that the originals may move."""

import io
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import cv2
import numpy as np
from PIL import Image

FORMAT = 1
SPECTRAL = "spectral.json"
TILE = 512
BACKGROUND = (228, 232, 228)  # also that of the map in style.css
# In base64 a page with all of these is 43 MB, which leaves room for the outlines of 10,000 trees within 50.
PAGE_BYTES, CLOSE_UP_BYTES, MAP_BYTES = 32_000_000, 23_000_000, 20_000_000
MAX_CLOSE_UPS = 12_000  # the page cuts any further ones from its map
CLOSE_UP_PX, BYTES_PER_PIXEL = 288, 0.17
MIN_JPEG_BYTES = 3000  # in fewer, WebP looks better; in more, JPEG is as good and four times as quick
QUALITIES = (78, 62, 46, 30, 15, 5)
JPEG_BLOCK, JPEG_HEADER_BYTES = 16, 300


class CloseUp(NamedTuple):
    """An encoded picture of the square around a crown."""

    left: int
    top: int
    side: int  # these three in the plane's pixels
    data: bytes  # JPEG or WebP


@dataclass
class Pictures:
    """The encoded imagery of one report.

    Attributes:
        tiles: JPEGs by level, column and row. A pixel of level n is 2 ** n of the plane's wide.
        close_ups: By the tree's id.
        spectral: For a staged survey, its further layers and its spectra as JSON, which spectral.js reads.
    """

    tiles: dict[tuple[int, ...], bytes] = field(default_factory=dict)
    close_ups: dict[int, CloseUp] = field(default_factory=dict)
    spectral: bytes = b""

    @property
    def levels(self) -> tuple[int, int]:
        """The finest and the coarsest level of the map."""
        levels = {key[0] for key in self.tiles} or {0}
        return min(levels), max(levels)

    def save(self, path: Path, survey_id: str) -> None:
        """Write a zip archive, in which each picture's name gives its place."""
        content = io.BytesIO()  # on the disk, each picture would take several seeks and writes
        with ZipFile(content, "w") as archive:
            archive.writestr("about.json", json.dumps({"format": FORMAT, "survey": survey_id}))
            for key, jpeg in self.tiles.items():
                archive.writestr("map/{}_{}_{}.jpg".format(*key), jpeg)
            for number, (left, top, side, data) in self.close_ups.items():
                suffix = "webp" if data.startswith(b"RIFF") else "jpg"
                archive.writestr(f"trees/{number}_{left}_{top}_{side}.{suffix}", data)
            if self.spectral:
                archive.writestr(SPECTRAL, self.spectral, ZIP_DEFLATED, compresslevel=1)
        path.write_bytes(content.getbuffer())

    @classmethod
    def load(cls, path: Path, survey_id: str) -> "Pictures | None":
        """Read what `save` wrote. Returns None if it is missing, damaged or another survey's."""
        pictures = cls()
        try:
            with ZipFile(path) as archive:
                if json.loads(archive.read("about.json")) != {"format": FORMAT, "survey": survey_id}:
                    return None
                if sum(entry.file_size for entry in archive.infolist()) > 10 * PAGE_BYTES:
                    return None
                for name in archive.namelist()[1:]:
                    if name == SPECTRAL:
                        pictures.spectral = archive.read(name)
                        continue
                    numbers = tuple(map(int, name.partition("/")[2].partition(".")[0].split("_")))
                    if name.startswith("map/"):
                        pictures.tiles[numbers] = archive.read(name)
                    else:
                        number, left, top, side = numbers
                        pictures.close_ups[number] = CloseUp(left, top, side, archive.read(name))
        except (OSError, BadZipFile, KeyError, ValueError):
            return None
        return pictures

    def with_spectral(self, spectral: bytes) -> "Pictures":
        """Add `spectral`, for which the map may have to give up its finest levels."""
        room = PAGE_BYTES - len(spectral) - sum(len(each.data) for each in self.close_ups.values())
        return replace(self.shrunk(max(room, MAP_BYTES // 10), CLOSE_UP_BYTES), spectral=spectral)

    def shrunk(self, map_bytes: int, close_up_bytes: int) -> "Pictures":
        """Drop the finest levels until the map fits `map_bytes`, and encode each close-up within `close_up_bytes`."""
        tiles = self.tiles
        while sum(map(len, tiles.values())) > map_bytes:
            finest = min(key[0] for key in tiles)
            tiles = {key: jpeg for key, jpeg in tiles.items() if key[0] > finest}
        close_ups = {
            number: each._replace(data=encode_close_up(decode(each.data), close_up_bytes))
            for number, each in self.close_ups.items()
            if len(each.data) > close_up_bytes
        }
        return Pictures(tiles, self.close_ups | close_ups)


def close_up_allowance(count: int, total: int = CLOSE_UP_BYTES) -> int:
    """Return the bytes that each of `count` close-ups may take."""
    share = total // max(min(count, MAX_CLOSE_UPS), 1)
    return min(share, int(CLOSE_UP_PX**2 * BYTES_PER_PIXEL))


def encode_close_up(pixels: np.ndarray, allowance: int) -> bytes:
    """Encode a square RGB image in about `allowance` bytes, and downscale it if that is needed."""
    side = int((allowance / BYTES_PER_PIXEL) ** 0.5)
    if side < len(pixels):
        pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
    return _best_that_fits(_jpeg if allowance >= MIN_JPEG_BYTES else _webp, pixels, allowance, QUALITIES)


def encode_tile(pixels: np.ndarray, allowance: float) -> bytes:
    """Encode an RGB image as the best JPEG that fits `allowance` bytes, or else as the smallest."""
    # Every eighth row of JPEG's blocks tells which qualities are far too large, at an eighth of the cost.
    sample = pixels[np.arange(len(pixels)) // JPEG_BLOCK % 8 == 0]
    share = len(sample) / len(pixels)
    hopeful = dropwhile(lambda each: len(_jpeg(sample, each)) - JPEG_HEADER_BYTES > share * allowance, QUALITIES)
    return _best_that_fits(_jpeg, pixels, allowance, list(hopeful) or QUALITIES[-1:])


def decode(data: bytes) -> np.ndarray:
    """Decode a JPEG or WebP image to an array."""
    return np.asarray(Image.open(io.BytesIO(data), formats=["JPEG", "WEBP"]))


def _best_that_fits(
    encode: Callable[[np.ndarray, int], bytes], pixels: np.ndarray, allowance: float, qualities: Sequence[int]
) -> bytes:
    for quality in qualities:
        if len(data := encode(pixels, quality)) <= allowance:
            break
    return data


def _jpeg(pixels: np.ndarray, quality: int) -> bytes:
    """Encode with OpenCV, which lets other threads run meanwhile."""
    options = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    return cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), options)[1].tobytes()


def _webp(pixels: np.ndarray, quality: int) -> bytes:
    data = io.BytesIO()
    Image.fromarray(pixels).save(data, "WEBP", quality=quality, method=0)
    return data.getvalue()
