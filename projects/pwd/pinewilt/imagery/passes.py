"""A pass over a file's windows in order, decoded on several cores."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import cv2
from rasterio.io import DatasetReader

from pinewilt.imagery.raster import Raster, gdal_settings, open_dataset
from pinewilt.imagery.window import Window

T = TypeVar("T")

MAX_THREADS = 6  # each holds about 50 MB, and more would only wait for the disk
ANY_ORDER = {"GTiff", "HFA", "VRT"}  # a JPEG or PNG decodes only from its first row on


def in_order(
    raster: Raster, dataset: DatasetReader, windows: Sequence[Window], look: Callable[[DatasetReader, Window], T]
) -> Generator[T, None, None]:
    """What `look` makes of each window. Call it inside `gdal_settings`, and close it before leaving those."""
    if len(windows) == 1:
        yield look(dataset, windows[0])
        return
    threads = min(cv2.getNumberOfCPUs(), MAX_THREADS) if dataset.driver in ANY_ORDER else 1
    own: dict[int, DatasetReader] = {}

    def look_apart(window: Window) -> T:
        with gdal_settings():
            if (thread := threading.get_ident()) not in own:
                own[thread] = open_dataset(raster.path)
            return look(own[thread], window)

    pool, ahead = ThreadPoolExecutor(threads), deque[Future[T]]()
    try:
        for window in windows:
            ahead.append(pool.submit(look_apart, window))
            if len(ahead) > threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
        for each in own.values():
            each.close()
