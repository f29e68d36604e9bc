"""Read many bands of a plain ENVI file. GDAL seeks to each row of each band, which takes ten times as long."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from rasterio.enums import Interleaving
from rasterio.io import DatasetReader

from pinewilt.geo.window import Window
from pinewilt.imagery.envi import Header

BYTE_ORDERS = {"0": "<", "1": ">"}


def read_planes(
    path: Path, header: Header, dataset: DatasetReader, bands: Sequence[int], window: Window
) -> np.ndarray | None:
    """Return (bands, height, width) stored values, or None unless the file holds just its values, by line or band."""
    offset, order = header.get("header offset", "0"), BYTE_ORDERS.get(header.get("byte order", ""))
    is_plain = dataset.driver == "ENVI" and dataset.interleaving in (Interleaving.line, Interleaving.band)
    if not (is_plain and order and offset.isdecimal()):
        return None
    dtype, count, height, width = np.dtype(dataset.dtypes[0]), dataset.count, dataset.height, dataset.width
    if path.stat().st_size != int(offset) + count * height * width * dtype.itemsize:
        return None
    # It is mapped anew each time, so that the pages that were read do not add up in this process.
    values = np.asarray(np.memmap(path, dtype.newbyteorder(order), "r", int(offset)))  # type: ignore[call-overload]
    if dataset.interleaving == Interleaving.line:
        cube = values.reshape(height, count, width).swapaxes(0, 1)
    else:
        cube = values.reshape(count, height, width)
    return np.ascontiguousarray(cube[list(bands), window.top : window.bottom, window.left : window.right], dtype)
