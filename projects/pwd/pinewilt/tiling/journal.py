"""The crowns of each finished window, kept on disk so that an interrupted run goes on where it stopped."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import shapely

from pinewilt.inventory.trees import Crown


class Journal:
    """A key names all that a result depends on, so results of other inputs or models are never met again."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.execute("CREATE TABLE IF NOT EXISTS windows (key TEXT PRIMARY KEY, crowns TEXT)")

    def __contains__(self, key: str) -> bool:
        return self._connection.execute("SELECT 1 FROM windows WHERE key = ?", [key]).fetchone() is not None

    def __getitem__(self, key: str) -> list[Crown]:
        (text,) = self._connection.execute("SELECT crowns FROM windows WHERE key = ?", [key]).fetchone()
        return [Crown(shapely.from_wkb(outline), stage, score) for outline, stage, score in json.loads(text)]

    def __setitem__(self, key: str, crowns: list[Crown]) -> None:
        text = json.dumps([(crown.outline.wkb_hex, crown.stage, crown.score) for crown in crowns])
        self._connection.execute("INSERT OR REPLACE INTO windows VALUES (?, ?)", [key, text])


@contextmanager
def open_journal(path: Path | str = ":memory:") -> Iterator[Journal]:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            yield Journal(connection)
    except sqlite3.OperationalError as error:  # a full or failing disk
        raise OSError(f"progress could not be saved: {error}") from error
