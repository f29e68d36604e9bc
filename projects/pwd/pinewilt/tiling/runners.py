"""Choose where tasks run: in local threads, or on the Dask cluster that `--scheduler` names."""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from pinewilt.errors import InputError
from pinewilt.extras import require_extra
from pinewilt.geo.window import Window
from pinewilt.imagery.raster import Raster
from pinewilt.imagery.scan import WindowMap
from pinewilt.imagery.source import Reader
from pinewilt.tiling.local import run_locally
from pinewilt.tiling.tasks import Job, Runner, Step, Tool, as_read

ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[\da-fA-F:]+\]):(?P<port>\d{1,5})", re.ASCII)


@contextmanager
def open_runner(scheduler: str | None) -> Iterator[Runner]:
    """Give the runner for a scheduler's address, or the local one for None."""
    if scheduler is None:
        yield run_locally
        return
    parts = ADDRESS.fullmatch(scheduler)
    if not parts or not 0 < int(parts["port"]) < 1 << 16:
        raise InputError(
            "--scheduler {address}: give the address that `dask scheduler` printed, such as tcp://127.0.0.1:8786.",
            address=scheduler,
        )
    require_extra("cluster", "--scheduler")
    from pinewilt.tiling.cluster import connect

    with connect(scheduler) as cluster:
        yield cluster


def window_map(runner: Runner) -> WindowMap | None:
    """Return what scans a file on a cluster. None for the local runner, since a scan has threads of its own."""
    return None if runner is run_locally else partial(_map_windows, runner)


def _map_windows(
    runner: Runner, function: Callable[..., Any], raster: Raster, _: object, windows: Sequence[Window]
) -> Generator[Any, None, None]:
    """`prefetch.map_windows` on a cluster."""
    step = Step(partial(_apply, function), as_read)
    early: dict[int, Any] = {}
    with closing(runner(Job([raster], Tool(), [raster]), step, [(0, window) for window in windows])) as results:
        for index in range(len(windows)):
            while index not in early:
                early.update([next(results)])
            yield early.pop(index)


def _apply(function: Callable[..., Any], raster: Raster, window: Window, reader: Reader) -> Any:
    return function(reader.dataset(raster), window)
