"""The run of zeros that a failing card leaves in a JPEG.

Zeros decode without a fault, to a garbled picture that is shifted from there on. libjpeg notices only the bytes that
are left over after the last row, and GDAL never reads that far.
"""

import mmap
from collections.abc import Iterator
from pathlib import Path

from pinewilt.errors import InputError

START, END, BASELINE, TABLES, SCAN = b"\xff\xd8", b"\xff\xd9", b"\xff\xc0", b"\xff\xc4", b"\xff\xda"
SECTOR = bytes(512)


def check_no_gap(path: Path) -> None:
    """Any other kind of file passes."""
    with path.open("rb") as file:
        if file.read(2) != START:
            return
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            at, is_baseline, zeros_are_wrong = 2, False, False
            while (marker := data[at : at + 2]).startswith(b"\xff") and marker != SCAN:
                body, at = at + 4, at + 2 + int.from_bytes(data[at + 2 : at + 4])
                is_baseline |= marker == BASELINE
                zeros_are_wrong |= marker == TABLES and any(_meanings_of_zero(data[body:at]))
            if marker == SCAN and is_baseline and zeros_are_wrong:
                end = data.find(END, at)  # a camera may add a preview and padding after it
                if data.find(SECTOR, at, end if end > 0 else len(data)) > 0:
                    raise InputError(f"{path}: damaged, with zeros in place of a part of it. Copy or export it again.")


def _meanings_of_zero(tables: bytes) -> Iterator[int]:
    """The first symbol of each AC Huffman table. 0 ends a block, and then zeros are a plain area, such as a collar."""
    while len(tables) > 17:
        if tables[0] >> 4:
            yield tables[17]
        tables = tables[17 + sum(tables[1:17]) :]
