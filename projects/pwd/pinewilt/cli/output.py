"""What the commands print."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from pinewilt import progress

if TYPE_CHECKING:
    from pinewilt.inventory.trees import Inventory

MAX_LISTED = 10
SOME_INPUTS_FAILED = 3


def fail(message: str, status: int) -> NoReturn:
    print(f"pinewilt: {message}", file=sys.stderr)
    sys.exit(status)


def exit_if_failed(failed: Sequence[str], verb: str) -> None:
    """After a command has done what it could with the other files."""
    if failed:
        fail("\n".join([f"{len(failed)} file(s) were not {verb}:", *failed]), SOME_INPUTS_FAILED)


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"Note: {note}")


@contextmanager
def showing_progress() -> Iterator[None]:
    """Bars on standard error while a loop runs, if that is a terminal."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    bars = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)

    def show(items: Sequence, description: str) -> Iterator:
        task = bars.add_task(description, total=len(items))
        bars.start()
        try:
            for item in items:
                yield item
                bars.advance(task)
        finally:
            bars.remove_task(task)
            if not bars.tasks:
                bars.stop()

    token = progress.display.set(show)
    try:
        yield
    finally:
        progress.display.reset(token)
        if bars.live.is_started:
            bars.stop()


def print_values(values: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(values, indent=2))
        return
    width = max(map(len, values))
    for name, value in values.items():
        if isinstance(value, list) and len(value) > MAX_LISTED:
            value = f"{value[0]} ... {value[-1]} ({len(value)} of them)"
        print(f"{name:<{width}}  {'unknown' if value is None else value}")


def print_inventory(inventory: "Inventory", folder: Path) -> None:
    """The outcome of a survey. Exits if some input could not be read."""
    about = inventory.about
    skipped = list(about["skipped"].items())
    for path, reason in skipped[:MAX_LISTED]:
        print(f"Skipped {path}: {reason}")
    if len(skipped) > MAX_LISTED:
        print(f"Skipped {len(skipped) - MAX_LISTED} more; summary.json lists them.")
    print_notes(about["notes"])
    print_totals(inventory, folder)
    exit_if_failed([*about["failed"].values()], "surveyed")


def print_totals(inventory: "Inventory", folder: Path) -> None:
    from pinewilt.inventory.review import progress as statuses

    totals = inventory.totals()
    area = "" if totals["surveyed_m2"] is None else f" on {totals['surveyed_m2'] / 1e4:,.2f} ha"
    crowns = "" if totals["damaged_m2"] is None else f"{totals['damaged_m2']:,.0f} m2, "
    trees = f"{totals['trees']:,} {'listed' if inventory.reviewed else 'suspected'} trees"
    print(f"{trees}{area}. Their crowns cover {crowns}{totals['damaged_ratio']:.2%} of it.")
    if inventory.reviewed:
        line = "Review: {accepted:,} accepted, {added:,} added, {rejected:,} rejected, {suspected:,} still suspected."
        print(line.format(**statuses(inventory)))
    if compartments := inventory.compartments:
        found = compartments.summary(compartments.totals(inventory), inventory.ground)
        area = "" if found["affected_ha"] is None else ", {affected_ha:,.2f} ha or {affected_mu:,.1f} mu in all"
        line = "{affected:,} of {flown:,} flown compartments hold a tree" + area
        print((line + ". Partly flown: {partly_flown:,}. Trees in none: {trees_outside:,}.").format(**found))
    print(f"Open {folder / 'report.html'}")
