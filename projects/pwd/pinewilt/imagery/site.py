"""Open all the inputs of a command, and sort them into maps, a flight of photos and plain pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pinewilt.errors import InputError, Note
from pinewilt.geo.crs import Ground
from pinewilt.geo.frame import Frame
from pinewilt.imagery.bands import WrongBandsError
from pinewilt.imagery.contents import read_sources
from pinewilt.imagery.discover import find_images
from pinewilt.imagery.gdal import gdal_settings
from pinewilt.imagery.headers import usable_files
from pinewilt.imagery.input_log import InputLog
from pinewilt.imagery.layer import Layer, frames_of
from pinewilt.imagery.maps import join_maps
from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.options import ReadOptions
from pinewilt.imagery.scan import WindowMap
from pinewilt.imagery.source import Source
from pinewilt.imagery.spool import Spool

if TYPE_CHECKING:
    from pinewilt.imagery.photos.flight import PhotoFlight


class AssumedGsdNote(Note):
    """Pictures were read at a pixel size that nobody gave."""


class RepeatedTreesNote(Note):
    """The count may hold a tree more than once."""


@dataclass
class Site(InputLog):
    """Imagery that is ready to be searched.

    Attributes:
        ground: The coordinate system of `maps` and `flight`.
        maps: One mosaic for each group of georeferenced files that adjoin or overlap.
        flight: The drone photos that could be placed on the ground.
        pictures: One mosaic for each file with no place on the ground. Its coordinates are its own pixels.
    """

    ground: Ground = field(default_factory=Ground)
    maps: list[Mosaic] = field(default_factory=list)
    flight: "PhotoFlight | None" = None
    pictures: list[Mosaic] = field(default_factory=list)

    @property
    def mosaics(self) -> list[Mosaic]:
        """The georeferenced mosaics, and then the plain pictures."""
        return self.maps + self.pictures

    @property
    def layers(self) -> list[Layer]:
        """One layer for each file that is used."""
        photos = self.flight.layers if self.flight else []
        return [layer for mosaic in self.mosaics for layer in mosaic.layers] + photos

    def frames(self) -> list[Frame]:
        """Return what a survey stores of each file that is used."""
        return frames_of(self.layers, self.ground)


def open_site(
    inputs: Sequence[Path],
    gsd_m: float,
    read_options: ReadOptions,
    wavelengths_nm: Sequence[float] | None = None,
    spool: Spool | None = None,
    on_workers: WindowMap | None = None,
) -> Site:
    """Find the imagery among `inputs`, check its headers, scan its pixels and place it on the ground.

    Args:
        inputs: Files and folders.
        gsd_m: The pixel size, in metres, at which the mosaics will be read.
        read_options: What the user says about the imagery.
        wavelengths_nm: Read reflectance at these wavelengths. By default the mosaics give 8-bit RGB.
        spool: Keeps the pixels that the scan decodes, so that later reads need not decode them again.
        on_workers: Scans large files on a cluster.

    Raises:
        InputError: If no input can be used. Files that fail while others can be used are in `Site.failed`.
    """
    if not inputs:
        raise InputError("No input was given. Name an orthomosaic, a photo or a folder.")
    files, skipped = find_images(inputs)
    site = Site(skipped=skipped)
    with gdal_settings():
        rasters = usable_files(site, files, inputs, gsd_m, read_options, wavelengths_nm)
        sources = read_sources(site, rasters, wavelengths_nm is not None, read_options, spool, on_workers)
    if any(source.raster.tags.simulated for source in sources):
        site.notes.append(Note("This imagery is simulated. It shows how pinewilt works, not how accurate it is."))

    georeferenced = [source for source in sources if source.raster.transform]
    if georeferenced:
        site.ground, site.maps, notes = join_maps(georeferenced, gsd_m, read_options)
        site.notes += notes
    pictures = [source for source in sources if not source.raster.transform]
    if pictures:
        pictures = _add_flight(site, pictures, gsd_m, read_options)
    _add_pictures(site, pictures, gsd_m, read_options)

    if not site.layers:
        raise _why_nothing_is_usable(site)
    _skip_files_with_other_bands(site, is_cube=bool(wavelengths_nm))
    return site


def _add_flight(site: Site, pictures: list[Source], gsd_m: float, read_options: ReadOptions) -> list[Source]:
    """Set `site.flight` from those of `pictures` that can be placed, and return those to be surveyed in pixels."""
    photos = [source for source in pictures if source.raster.tags.shot]
    in_pixels = [source for source in pictures if not source.raster.tags.shot]
    if photos:
        in_pixels += _place_photos(site, photos, gsd_m, read_options)
    if len(in_pixels) > 1 or (in_pixels and (site.flight or site.maps)):
        site.notes.append(
            RepeatedTreesNote(
                "{count} picture(s) have no place on the ground, so each is counted on its own. Where the imagery "
                "overlaps, the count repeats trees: one that is in three pictures is counted three times.",
                count=len(in_pixels),
            )
        )
    return in_pixels


def _place_photos(site: Site, photos: list[Source], gsd_m: float, read_options: ReadOptions) -> list[Source]:
    # Imported here, since SciPy takes half a second to load and an orthomosaic does not need it.
    from pinewilt.imagery.photos.selection import make_flight, skip_photos_of_maps

    if site.maps:
        photos = skip_photos_of_maps(site, photos, site.maps, site.ground)
    flight, unplaced = make_flight(site, photos, gsd_m, read_options)
    if flight:
        site.flight = flight.reprojected(site.ground) if site.maps else flight
        site.ground = site.flight.ground
    return unplaced


def _add_pictures(site: Site, pictures: Sequence[Source], gsd_m: float, read_options: ReadOptions) -> None:
    own_gsd_m = read_options.gsd_m or read_options.assumed_gsd_m
    site.pictures = [Mosaic.at([Layer.in_pixels(source, own_gsd_m)], gsd_m) for source in pictures]
    if pictures and not read_options.gsd_m:
        site.notes.append(
            AssumedGsdNote(
                "{count} picture(s) have no georeference and no complete drone tags. Their trees are in pixels and "
                "add to no square metres, and a pixel was taken to be {gsd_m:g} m. Give the true size with --gsd.",
                count=len(pictures),
                gsd_m=own_gsd_m or gsd_m,
            )
        )


def _why_nothing_is_usable(site: Site) -> InputError:
    if site.failed:
        return next(iter(site.failed.values()))
    path, reason = next(iter(site.skipped.items()))
    return InputError("{path}: {reason}. Survey the RGB imagery instead.", path=path, reason=reason)


def _skip_files_with_other_bands(site: Site, is_cube: bool) -> None:
    """Beside usable imagery, a file without the right bands is a by-product such as a DSM, and no failure."""
    for path, error in list(site.failed.items()):
        if isinstance(error, WrongBandsError):
            site.skipped[path] = Note("it lacks the model's bands") if is_cube else Note("not true colour")
            del site.failed[path]
