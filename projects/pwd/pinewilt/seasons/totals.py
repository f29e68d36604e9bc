"""A season's totals: in all, by compartment, and by any attributes of the compartments."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import shapely

from pinewilt.errors import InputError
from pinewilt.inventory.bookings import FELLED, NEGATIVE, POSITIVE, has_result
from pinewilt.inventory.compartments import M2_PER, NOT_FLOWN, OUTSIDE, Compartments, division_columns
from pinewilt.inventory.review import REJECTED, STATUSES
from pinewilt.inventory.trees import Inventory
from pinewilt.seasons.books import FLAGS, tree_history
from pinewilt.seasons.changes import GONE, NEW
from pinewilt.seasons.season import Season

COUNTS = ["found", "confirmed", "felled", "left", "flagged", "new", "gone"]
SLIVER_SHARE = 1e-3  # of the flown ground: what aligning the flights moves over the outer borders


class Totals(NamedTuple):
    """The tables have `COUNTS`, and areas in hectares and mu. What was not flown is blank.

    `new` and `gone` are since the last flight but one over each tree. `affected` is the whole area of the compartments
    that hold a tree, and `confirmed` that of those with a confirmed one.

    Attributes:
        summary: The numbers for `summary.json`.
        overall: One row.
        compartments: By the row in the season's compartments, and -1 for what is in none.
        groups: For each attribute, a row for each of its values, which is in the column `name`.
        flights: A row for each flight.
    """

    summary: dict[str, Any]
    overall: pd.DataFrame
    compartments: pd.DataFrame | None
    groups: dict[str, pd.DataFrame]
    flights: pd.DataFrame


def season_totals(season: Season, inventory: Inventory) -> Totals:
    """Total the inventory that `books.season_inventory` returns."""
    trees, footprint = inventory.trees, inventory.footprint()
    history = tree_history(season, trees.id).reset_index(drop=True)
    counts = _counts(trees, history)
    surveyed = float(inventory.ground.area(footprint))
    overall = counts.sum().to_frame().T.assign(surveyed=surveyed)
    by_compartment, groups = None, {}
    if compartments := inventory.compartments:
        table = _by_compartment(compartments, inventory, counts, surveyed)
        overall = overall.assign(**{f"{name}_area": table[f"{name}_area"].sum() for name in ("affected", "confirmed")})
        by_compartment = _in_units(table)
        for name, path in grouping_paths(compartments, season.settings.totals_by).items():
            groups[name] = _in_units(_grouped(table, compartments.attributes[path]))
    overall = _in_units(overall)

    statuses = trees.status.value_counts()
    summary = {
        "trees": len(trees),
        "by_status": {status: int(statuses.get(status, 0)) for status in STATUSES if status != REJECTED},
        "by_flag": {flag: int((trees.flag == flag).sum()) for flag in FLAGS},
        "by_result": {result: int(has_result(trees, result).sum()) for result in (POSITIVE, NEGATIVE)},
        "rejected": len(inventory.rejected),
        "surveyed_m2": None if np.isnan(surveyed) else round(surveyed, 2),
        **{name: None if pd.isna(column[0]) else column[0].item() for name, column in overall.items()},
    }
    return Totals(summary, overall, by_compartment, groups, _by_flight(season, inventory))


def grouping_paths(compartments: Compartments, names: Sequence[str] | None) -> dict[str, list[str]]:
    """Return for each attribute to total by the columns that name its groups: a village goes with its township."""
    divisions = division_columns(compartments.attributes)
    paths = {}
    for name in divisions if names is None else names:
        column = find_attribute(compartments, name)
        paths[column] = divisions[: divisions.index(column) + 1] if column in divisions else [column]
    return paths


def find_attribute(compartments: Compartments | None, name: str) -> str:
    """Return the attribute of the compartments that the user means, in whatever case."""
    if compartments is None:
        raise InputError("{name}: the season has no compartments to take it from. Give --compartments.", name=name)
    columns = list(compartments.attributes)
    if column := next((column for column in columns if column.casefold() == name.casefold()), None):
        return column
    raise InputError("{name}: the compartments have no such attribute. They have: {names}.", name=name, names=columns)


def _counts(trees: pd.DataFrame, history: pd.DataFrame) -> pd.DataFrame:
    """1 or 0 for each tree in each of `COUNTS`."""
    columns = {
        "found": True,
        "confirmed": trees.confirmed == "yes",
        "felled": trees.status == FELLED,
        "left": trees.status != FELLED,
        "flagged": trees.flag.notna(),
        "new": trees.change == NEW,
        "gone": (trees.change == GONE) & (history.last_seen == history.flown_before),
    }
    return pd.DataFrame(columns, trees.index).astype("boolean").fillna(False).astype(int)


def _by_compartment(
    compartments: Compartments, inventory: Inventory, counts: pd.DataFrame, surveyed_m2: float
) -> pd.DataFrame:
    rows = inventory.compartment_rows(inventory.trees)
    whole = {"surveyed_m2": surveyed_m2, "damaged_m2": 0, "by_stage": ()}
    homes = pd.DataFrame({"row": rows})
    flown = compartments.totals(homes, np.empty(0, object), inventory.footprint(), inventory.ground, whole)
    if -1 in flown.index and not flown.trees[-1] and flown.surveyed_m2[-1] < SLIVER_SHARE * surveyed_m2:
        flown = flown.drop(index=-1)
    table = counts.groupby(rows).sum().reindex(flown.index, fill_value=0).astype("Int64")
    table["affected_area"] = flown.area_m2 * (table.found > 0).to_numpy(bool)
    table["confirmed_area"] = flown.area_m2 * (table.confirmed > 0).to_numpy(bool)
    table["surveyed"] = flown.surveyed_m2

    days = _days_flown(compartments, inventory).reindex(flown.index)
    table.loc[(days["nunique"] < 2).to_numpy(bool), ["new", "gone"]] = pd.NA  # nothing to compare with
    table = table.mask((flown.coverage == NOT_FLOWN) & (flown.trees == 0))
    table.insert(0, "compartment", flown.compartment)
    return table.assign(area=flown.area_m2, coverage=flown.coverage, last_flown=days["max"].astype("string"))


def _days_flown(compartments: Compartments, inventory: Inventory) -> pd.DataFrame:
    """For each compartment that was flown, the number of days and the last. Touching its border is not flying it."""
    outlines = compartments.shapes.geometry.to_numpy()
    footprints = np.array([frame.footprint for frame in inventory.frames])
    flights, rows = shapely.STRtree(outlines).query(footprints, predicate="intersects")
    shared = shapely.area(shapely.intersection(outlines[rows], footprints[flights])) / shapely.area(outlines[rows])
    days = pd.Series([inventory.frames[flight].date for flight in flights], rows, "string")[shared > 1e-4]
    return days.groupby(level=0).agg(["nunique", "max"]).astype({"nunique": float})


def _grouped(table: pd.DataFrame, path: pd.DataFrame) -> pd.DataFrame:
    parts = [column.astype("string").fillna("?") for _, column in path.items()]
    names = parts[0].str.cat(parts[1:], "-") if parts[1:] else parts[0]
    groups = table.groupby(names.reindex(table.index).fillna(OUTSIDE).rename("name"), sort=False)
    sums = groups[[*COUNTS, "affected_area", "confirmed_area", "surveyed", "area"]].sum(min_count=1)
    return sums.assign(last_flown=groups.last_flown.max()).reset_index()


def _in_units(table: pd.DataFrame) -> pd.DataFrame:
    """Replace each column of square metres by hectares and mu."""
    columns: dict[str, pd.Series] = {}
    for name, column in table.items():
        if name in ("affected_area", "confirmed_area", "surveyed", "area"):
            stem = name.removesuffix("_area")
            columns |= {f"{stem}_{unit}": (column.astype(float) / M2_PER[unit]).round(4) for unit in ("ha", "mu")}
        else:
            columns[name] = column
    return pd.DataFrame(columns)


def _by_flight(season: Season, inventory: Inventory) -> pd.DataFrame:
    flights, sightings = season.register.by_date(), season.register.sightings
    listed = sightings.flight[sightings.listed & sightings.id.isin(inventory.trees.id)].value_counts()
    columns = {
        "flight": [flight.name for flight in flights],
        "date": [flight.date for flight in flights],
        "listed": [int(listed.get(flight.key, 0)) for flight in flights],
        "surveyed": inventory.ground.area(np.array([frame.footprint for frame in inventory.frames])),
        "offset_m": [round(np.hypot(*each.alignment.shift), 2) if each.alignment.ties else np.nan for each in flights],
    }
    return _in_units(pd.DataFrame(columns))
