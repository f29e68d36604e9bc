"""What became of each tree between two surveys of one forest."""

from dataclasses import dataclass, field
from typing import Any

import geopandas
import numpy as np
import pandas as pd
import shapely

from pinewilt.inventory.alignment import Alignment, align, pair_up
from pinewilt.inventory.ground import Mapping
from pinewilt.inventory.review import SUSPECTED, last_id
from pinewilt.inventory.trees import Inventory, centres

NEW, STANDING, GONE, NOT_COVERED = CHANGES = "new", "standing", "gone", "not_covered"
SEEN_SHARE = 0.9  # of a crown's place must be in the other flight before its absence there means anything
SAME_CROWN = 0.5  # of its area under a crown of the other date


@dataclass(frozen=True)
class Changes:
    """Attributes:
    trees: A row for each tree that either survey lists, with its outline on the later survey's map.
    earlier: The same outlines on the earlier survey's map.
    to_earlier: From the later map to the earlier one, with the offset between the flights taken out.
    last_id: The highest id that is in use.
    """

    trees: geopandas.GeoDataFrame
    earlier: np.ndarray
    to_earlier: Mapping
    alignment: Alignment
    last_id: int
    notes: list[str] = field(default_factory=list)

    def totals(self) -> dict[str, Any]:
        trees = self.trees
        return {
            **{change: int((trees.change == change).sum()) for change in CHANGES},
            "stage_changed": int(trees.stage_changed.sum()),
            "offset_m": round(float(np.hypot(*self.alignment.shift)), 2) if self.alignment.ties else None,
            "aligned_on_trees": self.alignment.ties,
        }


def find_changes(
    before: Inventory,
    after: Inventory,
    there: Mapping,
    back: Mapping,
    numbering: tuple[dict[int, int], int] | None = None,
) -> Changes:
    """`there` leads from the earlier survey's map to the later one's, and `back` returns.

    Listed trees are paired first. One that is left over is then looked for among the other date's crowns below the
    threshold, and its rejected ones. Only a tree of which a covered place shows nothing at all is gone.

    `numbering` has the ids that an earlier comparison gave the trees of `before`, and the highest that it used.
    """
    origin = shapely.get_coordinates(after.footprint())[0]
    metres = np.nan_to_num(after.ground.metres_per_unit(origin), nan=1)
    old, new = (_crowns(inventory) for inventory in (before, after))
    ours = shapely.transform(old.geometry.to_numpy(), lambda points: (there(points) - origin) * metres)
    theirs = shapely.transform(new.geometry.to_numpy(), lambda points: (points - origin) * metres)
    listed, listed_now = old.listed.to_numpy(), new.listed.to_numpy()
    alignment = align(ours[listed], theirs[listed_now])
    ours = shapely.transform(ours, alignment.forward)

    partner, taken = np.full(len(old), -1), np.zeros(len(new), bool)
    for rows, columns in ((listed, listed_now), (listed, ~listed_now), (~listed, listed_now)):
        rows, columns = np.flatnonzero(rows & (partner < 0)), np.flatnonzero(columns & ~taken)
        first, second = pair_up(ours[rows], theirs[columns], alignment.doubt_m)
        partner[rows[first]], taken[columns[second]] = columns[second], True
    rows, arrivals = np.flatnonzero(listed | (partner >= 0)), np.flatnonzero(listed_now & ~taken)
    rows, columns = np.append(rows, np.full(len(arrivals), -1)), np.append(partner[rows], arrivals)
    was, now = old.reindex(rows).reset_index(drop=True), new.reindex(columns).reset_index(drop=True)
    shapes = np.where(columns >= 0, np.append(theirs, None)[columns], np.append(ours, None)[rows])

    flown_then = shapely.transform(before.footprint(), lambda p: alignment.forward((there(p) - origin) * metres))
    flown_now = shapely.transform(after.footprint(), lambda points: (points - origin) * metres)
    missing, appeared = columns < 0, rows < 0
    seen, shared = np.ones(len(shapes), bool), np.zeros(len(shapes), bool)
    seen[missing] = _inside(shapes[missing], flown_now, alignment.doubt_m)
    seen[appeared] = _inside(shapes[appeared], flown_then, 0)
    shared[missing], shared[appeared] = _under(shapes[missing], theirs), _under(shapes[appeared], ours[listed])
    was_listed, now_listed = (table.listed.fillna(False).to_numpy(bool) for table in (was, now))
    rules = [
        (shared & missing, STANDING, "merged"),
        (shared & appeared, STANDING, "split"),
        (~seen & missing, NOT_COVERED, "not_flown_again"),
        (~seen, NOT_COVERED, "not_flown_before"),
        (missing, GONE, None),
        (appeared, NEW, None),
        (~was_listed & was.rejected.fillna(False).to_numpy(bool), NEW, "rejected_before"),
        (~was_listed, NEW, "faint_before"),
        (now.rejected.fillna(False).to_numpy(bool), STANDING, "rejected_after"),
        (~now_listed, STANDING, "faint_after"),
        (now_listed, STANDING, None),
    ]
    change, note = np.array([rule[1:] for rule in rules], object)[np.argmax([rule[0] for rule in rules], axis=0)].T

    def to_earlier(points: np.ndarray) -> np.ndarray:
        return back(alignment.backward((points - origin) * metres) / metres + origin)

    kept, highest = (was.id.map(numbering[0]), numbering[1]) if numbering else (was.id, last_id(before))
    fresh = kept.isna().to_numpy() | ~(was_listed | bool(numbering))
    ids = np.where(fresh, highest + np.cumsum(fresh), kept.fillna(0)).astype(int)
    outlines = shapely.transform(shapes, lambda points: points / metres + origin)
    outlines[~missing] = now.geometry.to_numpy()[~missing]
    trees = _table(ids, change, note, was, now, outlines, after).sort_values("id")
    earlier = np.where(appeared, shapely.transform(outlines, to_earlier), was.geometry.to_numpy())[trees.index]
    return Changes(trees.reset_index(drop=True), earlier, to_earlier, alignment, int(ids.max(initial=highest)))


def _crowns(inventory: Inventory) -> geopandas.GeoDataFrame:
    crowns = inventory.crowns()
    crowns = crowns.assign(
        listed=crowns.id.isin(inventory.trees.id).astype("boolean"),
        rejected=crowns.id.isin(inventory.rejected.id).astype("boolean"),
        status=crowns.get("status", SUSPECTED),
    )
    crowns = crowns[inventory.is_placed(crowns)].reset_index(drop=True)
    return crowns.astype({"id": "Int64", "listed": bool, "status": "string"})


def _inside(shapes: np.ndarray, flown: shapely.Geometry, doubt_m: float) -> np.ndarray:
    places = shapely.buffer(shapes, doubt_m, quad_segs=2)
    shapely.prepare(flown)
    whole = shapely.covers(flown, places)
    edge = ~whole & shapely.intersects(flown, places)
    whole[edge] = shapely.area(shapely.intersection(places[edge], flown)) >= SEEN_SHARE * shapely.area(places[edge])
    return whole


def _under(shapes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Two crowns that touch may be outlined as one on the other date."""
    rows, columns = shapely.STRtree(others).query(shapes, predicate="intersects")
    shared = np.bincount(rows, shapely.area(shapely.intersection(shapes[rows], others[columns])), len(shapes))
    return shared > SAME_CROWN * shapely.area(shapes)


def _table(
    ids: np.ndarray,
    change: np.ndarray,
    note: np.ndarray,
    was: pd.DataFrame,
    now: pd.DataFrame,
    outlines: np.ndarray,
    after: Inventory,
) -> geopandas.GeoDataFrame:
    table = geopandas.GeoDataFrame({"id": ids}, geometry=geopandas.GeoSeries(outlines), crs=after.ground.crs)
    points = centres(table)
    lonlat = after.ground.lonlat(points).round(8)
    sure = (change == STANDING) & pd.isna(note)
    columns = {
        "change": pd.array(change, "string"),
        "stage": now.stage.fillna(was.stage),
        "stage_before": was.stage,
        "stage_after": now.stage,
        "stage_changed": sure & (was.stage != now.stage).fillna(False).to_numpy(bool),
        "note": pd.array(note, "string"),
        **dict(zip(("lon", "lat", "x", "y"), np.hstack([lonlat, points.round(8)]).T, strict=True)),
        **{
            f"{name}_{date}": side[name]
            for name in ("id", "status", "score", "area_m2")
            for date, side in (("before", was), ("after", now))
        },
    }
    if after.compartments:
        columns["compartment"] = after.compartments.names(after.compartments.rows_at(points))
    return table.assign(**columns)
