"""Totals for each forest compartment (小班)."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import geopandas
import numpy as np
import pandas as pd
import shapely

from pinewilt.chunks import in_chunks
from pinewilt.geo.crs import Ground

M2_PER = {"m2": 1.0, "ha": 10_000.0, "mu": 10_000 / 15}
OUTSIDE = "(outside)"
WHOLE, PARTLY, NOT_FLOWN = "whole", "partly flown", "not flown"
BLOCKS = "林班号?|linban|lbh?"
# What the attributes of the larger divisions are called, the largest first.
DIVISIONS = (
    "county|xian|(区?县|县市区?)(名称?)?",
    "town(ship)?(name)?|xiang(zhen)?|(乡镇?|镇|林场)(名称?)?",
    "village(name)?|cun|(行政)?村(名称?)?|工区",
    BLOCKS,
)
WHOLE_SHARE = 0.99
SLIVER_SHARE = 1e-4  # what reprojection leaves between two borders that are really one


@dataclass(frozen=True)
class Compartments:
    """The compartments of a survey.

    Attributes:
        shapes: Each one's name as `compartment`, its whole `area_m2`, and its outline. Format 1 kept only the
            outlines that touch the imagery, and the others are empty.
        attributes: The columns of the user's file, row for row.
    """

    shapes: geopandas.GeoDataFrame
    attributes: pd.DataFrame

    @classmethod
    def of(cls, outlines: np.ndarray, names: pd.Series, attributes: pd.DataFrame, ground: Ground) -> "Compartments":
        """Measure outlines that are in the coordinates of `ground`."""
        columns = {"compartment": names.astype("string"), "area_m2": ground.area(outlines)}
        return cls(geopandas.GeoDataFrame(columns, geometry=geopandas.GeoSeries(outlines), crs=ground.crs), attributes)

    def outlines_on(self, footprint: shapely.Geometry) -> np.ndarray:
        """Return the outlines, with empty ones for those off `footprint`, which is most of a county's file."""
        outlines = self.shapes.geometry.to_numpy()
        shapely.prepare(footprint)
        return np.where(shapely.intersects(footprint, outlines), outlines, shapely.Polygon())

    def rows_at(self, points: np.ndarray) -> np.ndarray:
        """The compartment of each of (n, 2) points, or -1. Where several overlap, it is the smallest."""
        order = self._smallest_first()
        outlines = self.shapes.geometry.to_numpy()[order]

        def best_ranks(some: np.ndarray) -> np.ndarray:
            ranks, hits = shapely.STRtree(shapely.points(some)).query(outlines, predicate="intersects")
            best = np.full(len(some), len(order))
            np.minimum.at(best, hits, ranks)
            return best

        return np.append(order, -1)[in_chunks(best_ranks, points)]

    def names(self, rows: np.ndarray) -> pd.api.extensions.ExtensionArray:
        """Return the name of each of these rows, and `OUTSIDE` for -1."""
        return self.shapes.compartment.reindex(rows).fillna(OUTSIDE).array

    def attributes_of(self, rows: np.ndarray, taken: Iterable[str]) -> pd.DataFrame:
        """Return these rows' attributes. A name that clashes with the columns `taken` gets a prefix."""
        names = {name.lower() for name in taken}
        table = self.attributes.reindex(rows).reset_index(drop=True)
        return table.rename(columns=lambda name: f"compartment_{name}" if name.lower() in names else name)

    def totals(
        self,
        trees: pd.DataFrame,
        damage: np.ndarray,
        footprint: shapely.Geometry,
        ground: Ground,
        whole: Mapping[str, Any],
    ) -> pd.DataFrame:
        """Return a row for each compartment, and the row -1 for whatever is in none, so that the rows add up.

        Args:
            trees: Each listed tree's `stage`, and the `row` of its compartment.
            damage, footprint: `Damage.on_map`, and the surveyed ground, in the coordinates of `ground`.
            whole: The totals of the whole survey.
        """
        outlines = self.outlines_on(footprint)
        disjoint = self._without_overlaps(outlines)
        table = pd.DataFrame(
            {
                "surveyed": ground.area(shapely.intersection(disjoint, footprint)),
                "damaged": _areas_within(disjoint, damage, ground),
                "area": self.shapes.area_m2,
            }
        )
        areas = shapely.area(outlines)
        flown = shapely.area(shapely.intersection(outlines, footprint)) / np.where(areas > 0, areas, 1)
        homes = trees.row.to_numpy()
        outside = np.array([whole["surveyed_m2"], whole["damaged_m2"]], float) - table.sum().to_numpy()[:2]
        if (homes < 0).any() or outside[0] > SLIVER_SHARE * table.surveyed.sum():
            table.loc[-1] = [*outside.clip(0), np.nan]

        def count(wanted: np.ndarray) -> pd.Series:
            return pd.Series(wanted, dtype=int).value_counts().reindex(table.index, fill_value=0)

        surveyed = table.surveyed.where(table.surveyed > 0)
        coverage = np.select([flown >= WHOLE_SHARE, flown > SLIVER_SHARE], [WHOLE, PARTLY], NOT_FLOWN)
        columns = {
            "compartment": pd.Series(self.names(table.index.to_numpy()), table.index),
            "trees": count(homes),
            **{f"trees_{stage}": count(homes[(trees.stage == stage).to_numpy(bool)]) for stage in whole["by_stage"]},
            **{f"trees_per_{unit}": (count(homes) / surveyed * M2_PER[unit]).round(3) for unit in ("ha", "mu")},
            **in_units("surveyed", table.surveyed),
            **in_units("damaged", table.damaged),
            "damaged_ratio": table.damaged / surveyed,
            **in_units("area", table.area),
            "flown_share": pd.Series(flown).round(4),
            "coverage": pd.Series(coverage),
        }
        return pd.DataFrame(columns, table.index)

    def table(self, totals: pd.DataFrame) -> pd.DataFrame:
        """Return the file's own attributes, followed by the columns of `totals`."""
        return self.attributes_of(totals.index.to_numpy(), totals.columns).join(totals.reset_index(drop=True))

    def summary(self, totals: pd.DataFrame, ground: Ground) -> dict[str, Any]:
        """Count the compartments. `affected_*` is the whole area of those that hold a tree, which offices report."""
        inside = totals.drop(index=-1, errors="ignore")
        affected = inside.index[inside.trees > 0]
        outlines = self.shapes.geometry.to_numpy()[affected]
        area = float(ground.area(shapely.union_all(outlines))) if len(affected) else 0.0
        return {
            "count": len(inside),
            "flown": int((inside.coverage != NOT_FLOWN).sum()),
            "partly_flown": int((inside.coverage == PARTLY).sum()),
            "affected": len(affected),
            **{name: None if np.isnan(value) else float(value) for name, value in in_units("affected", area).items()},
            "trees_outside": int(totals.trees.get(-1, 0)),
        }

    def _smallest_first(self) -> np.ndarray:
        return np.argsort(shapely.area(self.shapes.geometry.to_numpy()), kind="stable")

    def _without_overlaps(self, outlines: np.ndarray) -> np.ndarray:
        """Ground that several compartments claim goes to the smallest."""
        rank = np.argsort(self._smallest_first())
        own = outlines.copy()
        for larger, smaller in shapely.STRtree(outlines).query(outlines, predicate="intersects").T:
            if rank[smaller] < rank[larger]:
                own[larger] -= outlines[smaller]
        shapely.prepare(own)
        return own


def _areas_within(outlines: np.ndarray, patches: np.ndarray, ground: Ground) -> np.ndarray:
    """Square metres of the disjoint `patches` inside each outline."""
    rows, hits = shapely.STRtree(patches).query(outlines, predicate="intersects")
    pieces = patches[hits]
    cut = ~shapely.covers(outlines[rows], pieces)
    pieces[cut] = shapely.intersection(outlines[rows[cut]], pieces[cut])
    return np.bincount(rows, in_chunks(ground.area, pieces), len(outlines))


def in_units(name: str, m2: Any) -> dict[str, Any]:
    """Return an area as `NAME_m2`, `NAME_ha` and `NAME_mu`."""
    return {f"{name}_{unit}": np.round(m2 / size, 2 if unit == "m2" else 6) for unit, size in M2_PER.items()}


def columns_named(attributes: pd.DataFrame, pattern: str) -> list[str]:
    """Return the attributes whose names, in lower case and without punctuation, match a regular expression."""
    return [name for name in attributes if re.fullmatch(pattern, re.sub(r"[\W_]", "", name).lower())]


def division_columns(attributes: pd.DataFrame) -> list[str]:
    """Return the attributes that name a compartment's county, township, village and block, as far as it has them."""
    return [name for pattern in DIVISIONS for name in columns_named(attributes, pattern)[-1:]]


def with_full_paths(names: pd.Series, attributes: pd.DataFrame) -> pd.Series:
    """Return compartments' names as they are if none repeats, and else each after its township, village and block."""
    if names.is_unique:
        return names
    parts = [attributes[name].astype("string").fillna("?") for name in division_columns(attributes)]
    # A name may have its block in it already.
    parts = [part for part in parts if not all(map(str.startswith, names.fillna(""), part + "-"))]
    paths = parts[0].str.cat([*parts[1:], names], "-") if parts else names
    numbers = pd.Series(np.arange(1, len(names) + 1), names.index).astype("string")
    return paths.mask(paths.duplicated(keep=False), paths + " #" + numbers).fillna(numbers)
