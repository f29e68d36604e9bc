"""A long list of byte strings that is kept in a temporary file, and not in memory."""

import os
from collections.abc import Iterable, Iterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import Any

import numpy as np

IN_MEMORY_BYTES = 16 << 20  # a shorter list never reaches the disk


class _File(SpooledTemporaryFile):
    """Closes itself once no list uses it."""

    def __del__(self) -> None:
        self.close()


class StoredBytes(Sequence[bytes]):
    """It is indexed as an array is: a slice or an array of rows gives a view on the same file."""

    def __init__(self, items: Iterable[bytes] = ()) -> None:
        self._file = _File(IN_MEMORY_BYTES, prefix="pinewilt-")
        self._spans = [np.zeros((0, 2), np.int64)]
        self.extend(list(items))

    def extend(self, items: Sequence[bytes]) -> None:
        """Add to the end of the list."""
        sizes = np.fromiter(map(len, items), np.int64, len(items))
        starts = self._file.seek(0, os.SEEK_END) + sizes.cumsum() - sizes
        self._file.write(b"".join(items))
        self._spans.append(np.column_stack([starts, sizes]))

    def __len__(self) -> int:
        return sum(map(len, self._spans))

    def __getitem__(self, rows: Any) -> Any:
        if isinstance(rows, int):
            return next(iter(self[[rows]]))
        view = object.__new__(StoredBytes)
        view._file, view._spans = self._file, [self._all_spans()[rows]]
        return view

    def __iter__(self) -> Iterator[bytes]:
        for start, size in self._all_spans().tolist():
            self._file.seek(start)
            yield self._file.read(size)

    def __reduce__(self) -> tuple[type, tuple]:
        return StoredBytes, (list(self),)

    def _all_spans(self) -> np.ndarray:
        """The (n, 2) start and size of each item."""
        if len(self._spans) > 1:
            self._spans = [np.concatenate(self._spans)]
        return self._spans[0]
