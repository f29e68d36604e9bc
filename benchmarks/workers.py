"""A survey on one one-core Dask worker and on two, all on this computer. Needs Linux and two cores.

    python -m benchmarks.workers MOSAIC [--model DIR]

A small survey comes first, so that the workers have imported their libraries, as those of a standing cluster have.
Each timed survey still sends and loads the model. Merging and writing the results are the client's work. With one
worker, the client and the scheduler have a core to themselves, and with two they have none. The processor times show
what that costs, and how much slower a core is while the other is busy too.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

import pinewilt
from pinewilt import progress
from pinewilt.errors import Note
from tests.support import forest, write
from tests.support.clusters import Cluster, running

ON_WORKERS = ("Reading {name}", "Finding trees", "Checking seams", "Drawing the report")
ROWS = ["Whole survey", "Workers' tasks", "The client alone"]
ROWS += [f"Processor time of the {part}" for part in ("workers", "scheduler", "client")]


def processor_seconds(cluster: Cluster) -> np.ndarray:
    """Those of the workers, of the scheduler and of the client so far."""
    scheduler, *workers = (
        sum(psutil.Process(each.pid).cpu_times()[:2]) for each in (cluster.scheduler, *cluster.workers.values())
    )
    return np.array([sum(workers), scheduler, time.process_time()])


def timed(cluster: Cluster, mosaic: Path, out: Path, **options: object) -> list[float]:
    """Seconds for each of `ROWS`."""
    spent: Counter[str] = Counter()

    def note(items: Sequence, description: Note) -> Iterator:
        start = time.perf_counter()
        yield from items
        spent[description.template] += time.perf_counter() - start

    progress.display.set(note)
    before, start = processor_seconds(cluster), time.perf_counter()
    pinewilt.survey(mosaic, out, device="cpu", **options)
    whole, tasks = time.perf_counter() - start, sum(spent[name] for name in ON_WORKERS)
    return [whole, tasks, whole - tasks, *(processor_seconds(cluster) - before)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mosaic", type=Path)
    parser.add_argument("--model", help="in place of the shipped one")
    args = parser.parse_args()
    with TemporaryDirectory() as name, running(folder := Path(name)) as cluster:
        options, seconds = {"model": args.model, "scheduler": cluster.address}, {}
        for count, core in enumerate(sorted(os.sched_getaffinity(0))[:2], 1):
            cluster.grow_to(count, before=["taskset", "-c", str(core)])
        pinewilt.survey(
            [write(folder / f"{n}.png", forest(seed=n), None, None, "PNG") for n in range(4)],
            folder / "small",
            device="cpu",
            **options,
        )
        for count in (2, 1):
            seconds[count] = timed(cluster, args.mosaic, folder / str(count), **options)
            cluster.kill(next(iter(cluster.workers)))
        assert (folder / "1/trees.csv").read_bytes() == (folder / "2/trees.csv").read_bytes()
    print("| | One worker, s | Two workers, s | Ratio |\n" + "| --- " * 4 + "|")
    for part, one, two in zip(ROWS, seconds[1], seconds[2], strict=True):
        print(f"| {part} | {one:.1f} | {two:.1f} | {one / two:.2f} |")


if __name__ == "__main__":
    main()
