"""report.html: one file that shows the crowns on the imagery."""

import base64
import io
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.site import Site
from pinewilt.imagery.source import Reader, reading
from pinewilt.inventory.frame import moved
from pinewilt.inventory.trees import Inventory
from pinewilt.progress import track

MAX_VIEWS, MAX_ROWS, MAX_OUTLINES = 24, 1000, 20_000
PAGE_PIXELS = 16e6  # shared among the views
MAX_SIDE = 2400


def write_report(inventory: Inventory, site: Site, path: Path) -> None:
    trees = inventory.trees.sort_values("score", ascending=False)
    placed = trees[inventory.is_placed(trees)]
    shown = [(mosaic, placed, ", ".join(layer.source.name for layer in mosaic.layers[:3])) for mosaic in site.maps]
    if site.flight:
        shown.append((site.flight.mosaic(0.1), placed, f"{len(site.flight.views)} photos, roughly joined"))
    rows = trees.groupby("image").indices
    for mosaic in sorted(site.pictures, key=lambda mosaic: -len(rows.get(mosaic.layers[0].source.name, []))):
        name = mosaic.layers[0].source.name
        shown.append((mosaic, trees.iloc[rows.get(name, [])], name))
    side = int(min(np.sqrt(PAGE_PIXELS / min(len(shown), MAX_VIEWS)), MAX_SIDE))
    with reading() as reader:
        views = [
            _view(mosaic.resized(side), own[:MAX_OUTLINES], reader) | {"title": title}
            for mosaic, own, title in track(shown[:MAX_VIEWS], "Drawing the report")
        ]
    pages = Environment(loader=PackageLoader("pinewilt.report", "."), autoescape=True, undefined=StrictUndefined)
    table = trees[:MAX_ROWS].drop(columns="geometry")
    page = pages.get_template("report.html").render(
        totals=inventory.totals(),
        about=inventory.about,
        views=views,
        more_views=max(len(shown) - MAX_VIEWS, 0),
        rows=table.astype(object).where(table.notna(), None).to_dict("records"),
    )
    path.write_text(page, encoding="utf-8")


def _view(mosaic: Mosaic, trees: Any, reader: Reader) -> dict[str, Any]:
    height, width = mosaic.window.shape
    picture = Image.new("RGB", (width, height))
    for window in mosaic.window.split(width, 256):
        pixels, cover = mosaic.read(reader, window)
        picture.paste(Image.fromarray(np.where(cover[..., None] > 250, pixels, np.uint8(240))), window[:2])
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=80)
    outlines = shapely.simplify(moved(trees.geometry.to_numpy(), ~mosaic.grid), 0.3)
    inside = shapely.intersects(mosaic.window.box, outlines)
    crowns = [
        (number, " ".join(f"{x:.1f},{y:.1f}" for x, y in shapely.get_coordinates(outline)[:-1]))
        for number, outline in zip(trees.id[inside], outlines[inside], strict=True)
    ]
    return {"width": width, "height": height, "jpeg": base64.b64encode(jpeg.getvalue()).decode(), "crowns": crowns}
