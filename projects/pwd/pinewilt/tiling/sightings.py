"""Search all of a site, and put what is found on its map."""

import numpy as np
import shapely

from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.site import Site
from pinewilt.inventory.frame import moved
from pinewilt.inventory.trees import Crown, Sighting
from pinewilt.tiling.journal import Journal
from pinewilt.tiling.search import Area, Finder, search
from pinewilt.tiling.views import merge_views


def search_site(site: Site, finder: Finder, journal: Journal, min_score: float | None = None) -> list[Sighting]:
    mosaics, views = site.maps + site.pictures, site.flight.views if site.flight else []
    areas = [Area(mosaic, mosaic.footprint) for mosaic in mosaics] + [Area(view.mosaic, view.region) for view in views]
    found = search(areas, finder, journal, min_score)
    sightings = [each for mosaic, crowns in zip(mosaics, found, strict=False) for each in on_map(mosaic, crowns)]
    return sightings + (merge_views(site.flight, found[len(mosaics) :]) if site.flight else [])


def on_map(mosaic: Mosaic, crowns: list[Crown]) -> list[Sighting]:
    """From a mosaic's pixels to its map. Each crown is credited to the first file that shows the most of it."""
    outlines = moved(np.array([crown.outline for crown in crowns], object), mosaic.grid)
    index = shapely.STRtree(outlines)
    owner, shown = np.zeros(len(crowns), int), np.zeros(len(crowns))
    for number, layer in enumerate(mosaic.layers if len(mosaic.layers) > 1 else ()):
        near = index.query(layer.footprint, predicate="intersects")
        share = shapely.area(shapely.intersection(outlines[near], layer.footprint)) / shapely.area(outlines[near])
        better = share > shown[near] + 1e-6
        owner[near[better]], shown[near[better]] = number, share[better]
    in_pixels = np.empty_like(outlines)
    for number in np.unique(owner):
        in_pixels[owner == number] = shapely.transform(outlines[owner == number], mosaic.layers[number].to_pixels)
    return [
        Sighting(crown._replace(outline=outline), mosaic.layers[number].source.name, pixels)
        for crown, outline, number, pixels in zip(crowns, outlines, owner, in_pixels, strict=True)
    ]
