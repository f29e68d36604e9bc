"""Scan each file, to learn where its imagery is and how its values are to be scaled."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from affine import Affine

from pinewilt.errors import Note
from pinewilt.geo.transforms import transform_geometries
from pinewilt.imagery.bands import WrongBandsError, is_labelled
from pinewilt.imagery.checksum import pixels_are_cheaper, sample_checksum, stored_checksum
from pinewilt.imagery.cube import Reflectance
from pinewilt.imagery.discover import short_names
from pinewilt.imagery.gdal import DamagedFileError, gdal_errors
from pinewilt.imagery.headers import UsableFile
from pinewilt.imagery.input_log import InputLog
from pinewilt.imagery.jpeg import check_no_gap
from pinewilt.imagery.opening import overview_files
from pinewilt.imagery.options import ReadOptions
from pinewilt.imagery.overviews import choose_overview, is_averaged, reduced_jpeg
from pinewilt.imagery.raster import Raster
from pinewilt.imagery.scan import Scan, WindowMap, scan
from pinewilt.imagery.source import Overview, Source
from pinewilt.imagery.spool import Spool, Spooled
from pinewilt.imagery.tone import Tone
from pinewilt.progress import track


class _Scanned(NamedTuple):
    source: Source
    found: Scan | None  # None for a photo, which is not scanned


def read_sources(
    input_log: InputLog,
    files: Sequence[UsableFile],
    as_reflectance: bool,
    read_options: ReadOptions,
    spool: Spool | None,
    on_workers: WindowMap | None,
) -> list[Source]:
    """Return a source for each file that holds imagery. Their pixels are reflectance, or else 8-bit colour."""
    names = short_names([file.raster.path for file in files])
    sources = []
    samples = defaultdict(list)
    for file in track(files, Note("Reading files")):
        raster = file.raster
        with input_log.collect_errors(raster.path):
            source, found = _scan_file(names[raster.path], file, spool, on_workers, use_overview=not as_reflectance)
            if found and as_reflectance:
                source = replace(source, tone=Reflectance.fit(raster, found.sample, read_options.any_units))
            elif found:
                _check_true_colour(raster, found, read_options)
                samples[raster.dtype, raster.scale_factor].append(found.sample[:: len(files)].copy())
            if source.footprint.is_empty:
                input_log.skipped[raster.path] = Note("it holds no imagery, only nodata, black or white")
            else:
                sources.append(source)
    if as_reflectance:
        input_log.notes += _cube_notes(sources, read_options)
        return sources
    # One tone for all the files, or the seams between them would show.
    tones = {key: Tone.fit(np.concatenate(parts), scale_factor=key[1]) for key, parts in samples.items()}
    return [replace(each, tone=tones.get((each.raster.dtype, each.raster.scale_factor), Tone())) for each in sources]


def _scan_file(
    name: str, file: UsableFile, spool: Spool | None, on_workers: WindowMap | None, use_overview: bool
) -> _Scanned:
    raster, bands = file.raster, file.bands
    with gdal_errors(raster.path):
        check_no_gap(raster.path)
        if raster.tags.shot and raster.dtype == "uint8":
            return _Scanned(_photo_source(name, file, spool), None)

    def scan_whole(checksum: bool) -> _Scanned:
        found = scan(raster, bands, spool, checksum, on_workers)
        return _Scanned(Source(name, raster, bands, Tone(), found.footprint, found.checksum, found.spooled), found)

    if pixels_are_cheaper(raster, bands):
        return scan_whole(checksum=True)
    with stored_checksum(raster) as digest:
        source, found = (use_overview and _scan_overview(name, file, spool, on_workers)) or scan_whole(checksum=False)
        sample = sample_checksum(raster, bands)
        return _Scanned(replace(source, digest=digest.result(), sample=sample), found)


def _scan_overview(name: str, file: UsableFile, spool: Spool | None, on_workers: WindowMap | None) -> _Scanned | None:
    """Scan an overview in place of the file. None if it has none that is fine enough, whole and averaged."""
    raster, bands = file.raster, file.bands
    overview = choose_overview(raster, file.step)
    if overview is None:
        return None
    try:
        found = scan(overview, bands, spool, on_workers=on_workers)
        if not is_averaged(raster, overview, bands, found.footprint):
            return None
    except DamagedFileError:
        return None
    to_full = Affine.scale(raster.width / overview.width, raster.height / overview.height)
    footprint = transform_geometries(found.footprint, to_full) & raster.window.box
    averaged = Overview(overview, found.spooled)
    # A Dask worker needs the same overviews.
    raster = replace(raster, files=(*raster.files, *overview_files(raster.path.absolute())))
    return _Scanned(Source(name, raster, bands, Tone(), footprint, found.checksum, averaged=averaged), found)


def _photo_source(name: str, file: UsableFile, spool: Spool | None) -> Source:
    """Return the source of a drone photo.

    A camera's frame has no collar, so it is not scanned. It is spooled when it is first read.
    """

    def empty_spool(raster: Raster) -> Spooled | None:
        return Spooled(spool, file.bands, raster.dtype, raster.window.size) if spool else None

    raster = file.raster
    digest = zlib.crc32(raster.path.read_bytes())
    reduced = reduced_jpeg(raster, file.step)
    averaged = Overview(reduced, empty_spool(reduced)) if reduced else None
    return Source(name, raster, file.bands, Tone(), raster.window.box, digest, empty_spool(raster), averaged=averaged)


def _check_true_colour(raster: Raster, found: Scan, read_options: ReadOptions) -> None:
    if not (read_options.bands or found.has_alpha or is_labelled(raster.bands)):
        raise WrongBandsError(
            "{path}: its four bands have no names, so they may be multispectral. Survey the flight's RGB mosaic "
            "instead or, if it has red, green and blue, give their numbers with --bands.",
            path=raster.path,
        )


def _cube_notes(sources: Sequence[Source], read_options: ReadOptions) -> list[Note]:
    """Say what was assumed of the first cube that leaves its scale or its wavelengths unstated."""
    scale_notes, band_notes = [], []
    for source in sources:
        raster = source.raster
        divisor = source.tone.divisor if isinstance(source.tone, Reflectance) else 1
        if divisor != 1 and not (raster.scale_factor or read_options.any_units):
            scale_notes.append(
                Note(
                    "{name} states no scale, and was taken as reflectance times {divisor:g}. If it holds raw counts or "
                    "radiance, run `pinewilt correct` first.",
                    name=raster.path.name,
                    divisor=divisor,
                )
            )
        if nominal := [round(band.nominal_nm) for band in raster.bands if band.nominal_nm]:
            band_notes.append(
                Note(
                    "{name} states no wavelengths. By their names, its bands were taken to be at {wavelengths} nm.",
                    name=raster.path.name,
                    wavelengths=nominal,
                )
            )
    return scale_notes[:1] + band_notes[:1]
