"""An inventory as the files of a survey folder, and back."""

import json
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import geopandas
import pandas as pd
import pyogrio.errors

from pinewilt.errors import InputError
from pinewilt.inventory.mask import write_masks
from pinewilt.inventory.review import Review, progress
from pinewilt.inventory.state import from_state, to_state
from pinewilt.inventory.trees import Inventory, centres

FORMAT = 1
SUMMARY = "summary.json"  # written last: a folder that has it is finished
STATE = "survey.json"
REPORT, PICTURES, REVIEWED, FELLING = "report.html", "report_pictures.zip", "reviewed_trees.csv", "felling_list"
OUTPUTS = (
    *(SUMMARY, STATE, "trees.csv", "trees.gpkg", "images.csv", "mask.tif", "masks", REPORT, PICTURES),
    *("compartments.csv", REVIEWED),
    *(f"{FELLING}.{suffix}" for suffix in ("xlsx", "kml", "gpx", "geojson", "shp", "shx", "dbf", "prj", "cpg")),
)


def write_inventory(inventory: Inventory, folder: Path) -> None:
    trees, ground, compartments = inventory.trees, inventory.ground, inventory.compartments
    summary = {"format": FORMAT, "survey": inventory.survey_id, **inventory.totals(), "review": progress(inventory)}
    if compartments:
        trees = trees.assign(compartment=compartments.names(compartments.rows_of(trees, inventory)))
        totals = compartments.totals(inventory)
        write_csv(compartments.table(totals), folder / "compartments.csv")
        summary["compartments"] = compartments.summary(totals, ground)
    write_csv(trees.drop(columns="geometry"), folder / "trees.csv")
    write_csv(inventory.images(), folder / "images.csv")
    if any(frame.placed for frame in inventory.frames):  # outlines in pixels do not belong on a map
        trees = trees.set_geometry(trees.geometry.where(inventory.is_placed(trees), None))
    write_layer(trees, folder / "trees.gpkg", "trees")
    write_masks(inventory, folder)
    if inventory.reviewed:
        write_decisions(inventory, folder / REVIEWED)
    with (folder / STATE).open("w", encoding="utf-8") as file:
        file.write(json.dumps({"format": FORMAT, **to_state(inventory)}))
    summary |= {"crs": ground.crs and ground.crs.name, **inventory.about}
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
            return from_state(state)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder / STATE}: missing or damaged ({error!r}). Run the survey again.") from error
    raise InputError(f"{folder}: its format is {version}, and this pinewilt reads {FORMAT}. Upgrade pinewilt.")


def write_decisions(inventory: Inventory, path: Path) -> None:
    """Every decision that stands, rejections too, as a table that `pinewilt review` reads."""
    review = Review.of(inventory)
    outcome = review.outcome()
    crowns = (every := review.crowns())[every.id.isin(outcome)].reset_index(drop=True)
    cells = pd.DataFrame(
        [{"decision": ""} | outcome[number] for number in crowns.id], columns=None if outcome else ["decision"]
    )
    places = crowns[["lon", "lat", "image"]].assign(**dict(zip("xy", centres(crowns).T, strict=True)))
    write_csv(crowns[["id"]].join([cells, places.assign(survey=inventory.survey_id)]), path)


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """With the byte-order mark that makes Excel read UTF-8, and an apostrophe before text that it would run."""

    def as_text(value: Any) -> Any:
        return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value

    table = pd.DataFrame(table).copy()
    for name in table.select_dtypes(exclude=["number", "bool"]):
        table[name] = table[name].map(as_text)
    table.rename(columns=as_text).to_csv(path, index=False, encoding="utf-8-sig")


def write_layer(table: geopandas.GeoDataFrame, path: Path, layer: str) -> None:
    taken = {name.lower() for name in table}
    reserved = {"FID": "fid_" if "fid" in taken else "fid", "GEOMETRY_NAME": "geom_" if "geom" in taken else "geom"}
    with writing_gis(path):  # version 1.2 is what older ArcGIS and QGIS open without a warning
        options = {"dataset_options": {"VERSION": "1.2"}, "layer_options": reserved}
        table.to_file(path, layer=layer, geometry_type="Polygon", **options)


@contextmanager
def writing_gis(path: Path) -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "'crs' was not provided")
        try:
            yield
        except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
            raise OSError(f"{path.name} could not be written: {error}") from error
