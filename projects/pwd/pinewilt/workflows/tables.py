"""`tools/tables.py`"""

import logging
import traceback
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from pinewilt.errors import InputError
from pinewilt.inventory.folder import refuse_overwriting
from pinewilt.labels.flights import Splits
from pinewilt.report.tables.folder import RUN, Run
from pinewilt.report.tables.papers import TABLES
from pinewilt.report.tables.rows import ON_BANDS, RGB, ROWS, Detector
from pinewilt.workflows.waves import in_waves

log = logging.getLogger("pinewilt.tables")


@dataclass(frozen=True)
class Work:
    """How to run the rows. None of it changes what they learn."""

    jobs: int = 1
    save_minutes: float = 5
    amp: bool = True
    train: bool = True


def tables(
    dataset: Path, output: Path, budget: dict[str, Any], work: Work, only: Sequence[str] = (), rows: Sequence[str] = ()
) -> list[str]:
    """Run the rows that are missing, of the tables in `only` and those in `rows`, or else all. Returns the failed."""
    splits = Splits.of(dataset)
    possible = list(ON_BANDS if splits.data["train"].wavelengths_nm else RGB)
    asked = [*rows, *(row for table in only for row in TABLES[table].published)]
    wanted = [row for row in possible if row in asked or not asked]
    if not (output / RUN).is_file():
        refuse_overwriting(output, ["rows", "work"])
    output.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(output / ".lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"{output}: another run is writing here. Wait for it, or give -o another folder.") from None
    with lock:
        run = Run.open(output, budget, {"dataset": splits.describe()})
        missing = [row for row in wanted if work.train and run.is_missing(row)]
        statuses = in_waves([partial(_run_row, row, run, dataset, work) for row in missing], work.jobs)
        for row, status in zip(missing, statuses, strict=True):
            if status and not run.result(row):
                run.save(row, {"error": f"its process ended with status {status}"})
    return [row for row in missing if "error" in (run.result(row) or {})]


def _run_row(name: str, run: Run, dataset: Path, work: Work) -> Iterator[None]:
    show_progress()
    warnings.simplefilter("ignore", UserWarning)  # OpenMMLab's advice would bury the progress lines
    result = None
    try:
        from pinewilt.training.tables.detector import run_detector

        row = ROWS[name]
        assert isinstance(row, Detector)
        for result in run_detector(name, row, run, Splits.of(dataset), work.jobs, work.save_minutes, work.amp):
            run.save(name, result)
            log.info("%s: F1 %.3f, FPS %s", name, result["f1"], result["fps"])
            yield
    except Exception as error:  # one row's failure must not stop the others
        log.error("%s: failed\n%s", name, error if isinstance(error, InputError) else traceback.format_exc())
        if result is None:
            run.save(name, {"error": " ".join(f"{type(error).__name__}: {error}".split())[:300]})


def show_progress() -> None:
    if not log.handlers:
        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
        log.addHandler(handler)
        log.setLevel(logging.INFO)
        log.propagate = False
