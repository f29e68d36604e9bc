"""Everything that a user brought, sorted into maps, a flight of photos, and plain pictures."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import shapely

from pinewilt.errors import InputError
from pinewilt.imagery.bands import WrongBandsError, is_labelled, nearest, true_colour
from pinewilt.imagery.cube import Reflectance, check_rectified
from pinewilt.imagery.discover import MAX_FILES, find_images, short_names
from pinewilt.imagery.hints import Hints
from pinewilt.imagery.layer import PLAUSIBLE_PIXEL_M, Layer, pixel_size_m
from pinewilt.imagery.maps import join_maps
from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.photos.flight import Flight, looks_down, place_photos
from pinewilt.imagery.raster import Raster
from pinewilt.imagery.scan import scan
from pinewilt.imagery.source import Source
from pinewilt.imagery.tone import Tone
from pinewilt.inventory.frame import Frame, moved
from pinewilt.inventory.ground import WGS84, Ground
from pinewilt.progress import track

PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".bmp"}
MAX_ENLARGEMENT = 4  # at 40 cm a crown is nine pixels wide


@dataclass
class Site:
    """Imagery ready to be searched. `maps` and `flight` share `ground`; each of `pictures` is in its own pixels."""

    ground: Ground = field(default_factory=Ground)
    maps: list[Mosaic] = field(default_factory=list)
    flight: Flight | None = None
    pictures: list[Mosaic] = field(default_factory=list)
    skipped: dict[Path, str] = field(default_factory=dict)
    failed: dict[Path, InputError] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def frames(self) -> list[Frame]:
        layers = [layer for mosaic in self.maps + self.pictures for layer in mosaic.layers]
        return [layer.frame(self.ground) for layer in layers + (self.flight.layers if self.flight else [])]

    @contextmanager
    def sparing(self, path: Path) -> Iterator[None]:
        """Note what is wrong with one file and go on, so that it does not cost the user the others."""
        try:
            yield
        except InputError as error:
            self.failed[path] = error


def open_site(
    inputs: Sequence[Path], gsd_m: float, hints: Hints, wavelengths_nm: Sequence[float] | None = None
) -> Site:
    """Open the inputs to be read at about `gsd_m`: as 8-bit true colour, or as reflectance at `wavelengths_nm`."""
    if not inputs:
        raise InputError("No input was given. Name an orthomosaic, a photo or a folder.")
    files, skipped = find_images(inputs)
    site = Site(skipped=skipped)

    def choose_bands(raster: Raster) -> tuple[int, ...]:
        if wavelengths_nm:
            return nearest(raster.path, raster.bands, wavelengths_nm)
        if hints.bands and max(hints.bands) > len(raster.bands):
            raise WrongBandsError(f"{raster.path}: it has only {len(raster.bands)} band(s). Check --bands.")
        return tuple(n - 1 for n in hints.bands) if hints.bands else true_colour(raster.path, raster.bands)

    sources = _sources(
        site, _headers(site, files, inputs, gsd_m, choose_bands, hints), wavelengths_nm is not None, hints
    )
    if any(source.raster.tags.simulated for source in sources):
        site.notes.append("This imagery is simulated. It shows how pinewilt works, not how accurate it is.")
    if maps := [source for source in sources if source.raster.transform]:
        site.ground, site.maps, notes = join_maps(maps, gsd_m, hints)
        site.notes += notes
    photos = [source for source in sources if source.raster.tags.shot]
    unplaced = _add_flight(site, photos, gsd_m, hints)
    pictures = [source for source in sources if not (source.raster.transform or source.raster.tags.shot)] + unplaced
    site.pictures = [
        Mosaic.at([Layer.in_pixels(source, hints.gsd_m or hints.assumed_gsd_m)], gsd_m) for source in pictures
    ]
    if pictures and not hints.gsd_m:
        site.notes.append(
            f"{len(pictures)} picture(s) have no georeference and no complete drone tags. Their trees are in pixels "
            f"and add to no square metres, and a pixel was taken to be {hints.assumed_gsd_m or gsd_m:g} m. Give the "
            "true size with --gsd."
        )
    if not (site.maps or site.flight or site.pictures):
        path, reason = next(iter((site.failed or site.skipped).items()))
        raise (
            reason
            if isinstance(reason, InputError)
            else InputError(f"{path}: {reason}. Survey the RGB imagery instead.")
        )
    for path, error in list(site.failed.items()):
        if isinstance(error, WrongBandsError):
            site.skipped[path] = "it lacks the model's bands" if wavelengths_nm else "not true colour"
            del site.failed[path]
    return site


def _headers(
    site: Site,
    files: list[Path],
    named: Sequence[Path],
    gsd_m: float,
    choose_bands: Callable[[Raster], tuple[int, ...]],
    hints: Hints,
) -> list[tuple[Raster, tuple[int, ...]]]:
    """Each usable file and its bands. All that can be refused without reading the pixels is refused here."""
    usable: list[tuple[Raster, tuple[int, ...]]] = []
    has_map = False
    # A photogrammetry export has previews, textures and web tiles of the same trees, so its mosaic is opened first.
    for path in track(sorted(files, key=lambda file: file.suffix.lower() in PICTURE_SUFFIXES), "Opening files"):
        with site.sparing(path):
            raster = hints.open(path)
            if has_map and path not in named and not (raster.transform or raster.tags.shot):
                site.skipped[path] = "a plain picture beside an orthomosaic; name it to survey it too"
                continue
            bands = choose_bands(raster)
            check_rectified(raster)
            if size := (pixel_size_m(raster, hints.ground(raster)) if raster.transform else None):
                _check_resolution(path, max(size), gsd_m, "Check its CRS, or fly lower.")
            elif shot := raster.tags.shot:  # a drone may well be lower than it took off, so only too coarse counts
                _check_resolution(path, max(shot.above_takeoff_m / shot.focal_px, gsd_m), gsd_m, "Fly lower.")
            elif hints.gsd_m:
                _check_resolution(path, hints.gsd_m, gsd_m, "--gsd is in metres: 0.05 for 5 cm.")
            has_map |= raster.transform is not None
            usable.append((raster, bands))
        if len(usable) > MAX_FILES:
            raise InputError(f"{named[0]}: more than {MAX_FILES:,} images. Survey it a flight at a time.")
    return usable


def _check_resolution(path: Path, size_m: float, gsd_m: float, advice: str) -> None:
    if not PLAUSIBLE_PIXEL_M[0] <= size_m <= gsd_m * MAX_ENLARGEMENT * 1.01:
        fault = "coarse" if size_m > gsd_m else "fine"
        raise InputError(
            f"{path}: a pixel of {size_m:.3g} m is too {fault} for crowns; this model takes "
            f"{PLAUSIBLE_PIXEL_M[0]:g} to {gsd_m * MAX_ENLARGEMENT:g} m. {advice}"
        )


def _sources(
    site: Site, rasters: list[tuple[Raster, tuple[int, ...]]], as_reflectance: bool, hints: Hints
) -> list[Source]:
    names = short_names([raster.path for raster, _ in rasters])
    sources, samples, own_tones = [], defaultdict(list), {}
    for raster, bands in track(rasters, "Reading files"):
        with site.sparing(raster.path):
            if raster.tags.shot and raster.dtype == "uint8":  # a camera's frame has no collar
                footprint, digest = raster.window.box, zlib.crc32(raster.path.read_bytes())
            else:
                found = scan(raster, bands)
                footprint, digest = found.footprint, found.digest
                if not (as_reflectance or hints.bands or found.has_alpha or is_labelled(raster.bands)):
                    raise WrongBandsError(
                        f"{raster.path}: its four bands have no names, so they may be multispectral. Survey the "
                        "flight's "
                        "RGB mosaic instead or, if it has red, green and blue, give their numbers with --bands."
                    )
                if as_reflectance:
                    own_tones[raster.path] = Reflectance.fit(raster, found.sample, hints.any_units)
                elif raster.dtype != "uint8":
                    samples[raster.dtype].append(found.sample[:: len(rasters)])
            if footprint.is_empty:
                site.skipped[raster.path] = "it holds no imagery, only nodata, black or white"
            else:
                sources.append(Source(names[raster.path], raster, bands, Tone(), footprint, digest))
    if guessed := [(r, own_tones[r.path].divisor) for r, _ in rasters if r.path in own_tones and not r.scale_factor]:
        raster, divisor = guessed[0]
        if divisor != 1 and not hints.any_units:
            site.notes.append(
                f"{raster.path.name} states no scale, and was taken as reflectance times {divisor:g}. If it holds raw "
                "counts or radiance, run `pinewilt correct` first."
            )
    tones = {dtype: Tone.fit(np.concatenate(parts)) for dtype, parts in samples.items()}
    return [replace(s, tone=own_tones.get(s.raster.path) or tones.get(s.raster.dtype, Tone())) for s in sources]


def _add_flight(site: Site, photos: list[Source], gsd_m: float, hints: Hints) -> list[Source]:
    """Returns the photos that have to be surveyed in pixels."""
    if site.maps:
        photos = [photo for photo in photos if not _under_map(site, photo)]
    downward = [photo for photo in photos if looks_down(photo.raster)]
    if not downward:
        return photos
    for photo in set(photos) - set(downward):
        site.skipped[photo.raster.path] = "an oblique photo; only those within 45 degrees of straight down are placed"
    flight, unplaced, failed = place_photos(downward, gsd_m, hints.dem)
    site.failed |= failed
    if flight:
        site.flight = flight.reprojected(site.ground) if site.maps else flight
        site.ground = site.flight.ground
        site.notes += flight.notes
    return unplaced


def _under_map(site: Site, photo: Source) -> bool:
    """Whether a photo is of the ground that a mosaic shows, and so most likely went into it."""
    lonlat = np.array([photo.raster.tags.lonlat])
    mapping = Ground(WGS84).to(site.ground, lonlat[0])
    near = mapping is None or any(
        shapely.dwithin(mosaic.footprint, moved(shapely.Point(mapping(lonlat)[0]), ~mosaic.grid), 2000)
        for mosaic in site.maps
    )
    if near:
        site.skipped[photo.raster.path] = "a photo beside an orthomosaic; the mosaic is used"
    return near
