"""Write JSON that has long columns in it piece by piece, so that their text is never all held."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from uuid import uuid4

import pandas as pd

from pinewilt.chunks import chunks

SEPARATORS = (",", ":")
BLOCK_BYTES = 3 << 20  # base64 takes three at a time


def json_pieces(value: Any, allow_nan: bool = True) -> Iterator[str]:
    """Yield the JSON of a value, in which there may also be pandas Series and results of `json_list` or `json_base64`.

    A Series becomes a list, with null for its missing values.
    """
    long_parts: list[Iterator[str]] = []
    mark = uuid4().hex

    def put_aside(part: Any) -> str:
        if isinstance(part, pd.Series):
            part = json_list(part, lambda cells: cells.to_numpy(object, na_value=None).tolist())
        if not isinstance(part, Iterator):
            raise TypeError(f"{type(part).__name__} has no form in JSON")
        long_parts.append(part)
        return mark

    *texts, end = json.dumps(value, default=put_aside, separators=SEPARATORS, allow_nan=allow_nan).split(f'"{mark}"')
    for text, part in zip(texts, long_parts, strict=True):
        yield text
        yield from part
    yield end


def json_list(rows: Any, convert: Callable[[Any], list]) -> Iterator[str]:
    """Yield the JSON of `convert(rows)`, which is called for a chunk at a time."""
    for number, chunk in enumerate(chunks(rows)):
        yield ("," if number else "[") + json.dumps(convert(chunk), separators=SEPARATORS)[1:-1]
    yield "]"


def json_base64(write: Callable[[IO[bytes]], object]) -> Iterator[str]:
    """Yield a JSON string that holds, in base64, what `write` puts into a file."""
    with SpooledTemporaryFile(BLOCK_BYTES, prefix="pinewilt-") as file:
        write(file)
        file.seek(0)
        yield '"'
        while block := file.read(BLOCK_BYTES):
            yield b64encode(block).decode()
        yield '"'
