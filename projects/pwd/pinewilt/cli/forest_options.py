"""Options about compartments and the felling list, which `survey` and `review` share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Compartments = Annotated[Path | None, Option(metavar="FILE", help="Shapefile, GeoPackage, GeoJSON or KML to total by.")]
CompartmentsCrs = Annotated[str | None, Option(metavar="CRS", help="Its CRS, if it has none or a wrong one.")]
CompartmentsLayer = Annotated[str | None, Option(metavar="NAME", help="Its layer, if it has several.")]
Date = Annotated[str | None, Option(metavar="YYYY-MM-DD", help="Day of the flight, which a mosaic does not record.")]
Export = Annotated[list[str] | None, Option(metavar="shp,geojson", help="Further forms of the felling list.")]
