"""Go through a long array or table some thousands of rows at a time, so that what is made of them is never all held."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

import numpy as np

CHUNK_ROWS = 5000


def chunks(rows: Any, size: int | None = None) -> Iterator[Any]:
    """Yield consecutive slices of an array, a list or a table. If it is empty, so is the one slice."""
    size = size or CHUNK_ROWS
    return (rows[start : start + size] for start in range(0, max(len(rows), 1), size))


def batches(items: Iterable[Any]) -> Iterator[list[Any]]:
    """The same as `chunks`, for items that come one by one."""
    remaining = iter(items)
    yield list(islice(remaining, CHUNK_ROWS))
    while batch := list(islice(remaining, CHUNK_ROWS)):
        yield batch


def in_chunks(function: Callable[[Any], np.ndarray], rows: Any) -> np.ndarray:
    """Return `function(rows)`, for a function that treats each row by itself."""
    return np.concatenate([function(chunk) for chunk in chunks(rows)])
