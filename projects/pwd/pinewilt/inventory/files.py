"""An inventory as the files of a survey folder, and back."""

import json
import warnings
from dataclasses import asdict
from pathlib import Path
from typing import Any

import geopandas
import pandas as pd
import pyogrio.errors
import shapely

from pinewilt.errors import InputError
from pinewilt.inventory.frame import Frame
from pinewilt.inventory.ground import Ground, parse_crs
from pinewilt.inventory.mask import write_masks
from pinewilt.inventory.trees import Inventory

FORMAT = 1
SUMMARY = "summary.json"  # written last: a folder that has it is finished
STATE = "survey.json"
OUTPUTS = (SUMMARY, STATE, "trees.csv", "trees.gpkg", "images.csv", "mask.tif", "masks", "report.html")


def write_inventory(inventory: Inventory, folder: Path) -> None:
    trees = inventory.trees
    write_csv(trees.drop(columns="geometry"), folder / "trees.csv")
    write_csv(inventory.images(), folder / "images.csv")
    if any(frame.placed for frame in inventory.frames):  # outlines in pixels do not belong on a map
        trees = trees.set_geometry(trees.geometry.where(inventory.is_placed(trees), None))
    write_layer(trees, folder / "trees.gpkg", "trees")
    write_masks(inventory, folder)
    ground = inventory.ground
    state = {
        "format": FORMAT,
        "crs": ground.crs and ground.crs.to_wkt(),
        "datum_shift": ground.shift,
        "unit_m": ground.unit_m,
        "picture_gsd_m": inventory.picture_gsd_m,
        "about": inventory.about,
        "frames": [asdict(frame) | {"footprint": frame.footprint.wkb_hex} for frame in inventory.frames],
        "trees": _to_columns(inventory.trees),
        "near_misses": _to_columns(inventory.near_misses),
    }
    (folder / STATE).write_text(json.dumps(state), encoding="utf-8")
    summary = {"format": FORMAT, **inventory.totals(), "crs": ground.crs and ground.crs.name, **inventory.about}
    (folder / SUMMARY).write_text(json.dumps(summary, indent=2), encoding="utf-8")


def read_inventory(folder: Path) -> Inventory:
    """Reads `survey.json` alone, so whatever Excel or a GIS did to the other files does not matter."""
    if not (folder / SUMMARY).is_file():
        raise InputError(
            f"{folder}: not a finished survey, since it has no {SUMMARY}. Run `pinewilt survey` to the end."
        )
    try:
        state = json.loads((folder / STATE).read_bytes())
        if (version := state["format"]) == FORMAT:
            shift = state["datum_shift"] and tuple(state["datum_shift"])
            ground = Ground(state["crs"] and parse_crs(state["crs"]), shift, state["unit_m"])
            tables = [_from_columns(state[name], ground) for name in ("trees", "near_misses")]
            frames = [_frame(record) for record in state["frames"]]
            return Inventory(tables[0], tables[1], frames, ground, state["picture_gsd_m"], state["about"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder / STATE}: missing or damaged ({error!r}). Run the survey again.") from error
    raise InputError(f"{folder}: its format is {version}, and this pinewilt reads {FORMAT}. Upgrade pinewilt.")


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """With the byte-order mark that makes Excel read UTF-8, and an apostrophe before text that it would run."""

    def as_text(value: Any) -> Any:
        return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value

    table.map(as_text).rename(columns=as_text).to_csv(path, index=False, encoding="utf-8-sig")


def write_layer(table: geopandas.GeoDataFrame, path: Path, layer: str) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "'crs' was not provided")
        try:  # version 1.2 is what older ArcGIS and QGIS open without a warning
            table.to_file(path, layer=layer, geometry_type="Polygon", dataset_options={"VERSION": "1.2"})
        except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
            raise OSError(f"{path.name} could not be written: {error}") from error


def _frame(record: dict[str, Any]) -> Frame:
    record.update(matrix=tuple(record["matrix"]), footprint=shapely.from_wkb(record["footprint"]))
    return Frame(**record)


def _to_columns(trees: geopandas.GeoDataFrame) -> dict[str, Any]:
    table = trees.to_wkb(hex=True)
    values = table.astype(object).where(table.notna(), None)
    return {name: {"type": str(table[name].dtype), "values": values[name].tolist()} for name in table}


def _from_columns(columns: dict[str, Any], ground: Ground) -> geopandas.GeoDataFrame:
    table = pd.DataFrame({name: pd.Series(column["values"], dtype=column["type"]) for name, column in columns.items()})
    return geopandas.GeoDataFrame(table, geometry=geopandas.GeoSeries.from_wkb(table.pop("geometry")), crs=ground.crs)
