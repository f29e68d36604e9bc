"""A photo's EXIF and XMP tags: how to show it, and where and how it was taken."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin, TiffImagePlugin
from rasterio.io import DatasetReader

# These read the header alone, without the refusal of large pictures in `Image.open`.
HEADER_READERS: dict[str, Any] = {
    "JPEG": JpegImagePlugin.JpegImageFile,
    "PNG": PngImagePlugin.PngImageFile,
    "GTiff": TiffImagePlugin.TiffImageFile,
}
SIMULATED_TAG = "PINEWILT_SIMULATED"  # on the imagery that we draw, so that every result from it says so
MAX_PHOTO_PIXELS = 2e8
FILM_DIAGONAL_MM = math.hypot(36, 24)
MM_PER_RESOLUTION_UNIT = {2: 25.4, 3: 10.0, 4: 1.0}


@dataclass(frozen=True)
class Shot:
    """The camera at the moment of a photo. Angles are DJI's, in degrees: straight down is a pitch of -90."""

    altitude_m: float  # above the sea or the ellipsoid; where neither is recorded, above take-off
    above_takeoff_m: float
    yaw: float
    pitch: float
    roll: float
    focal_px: float


@dataclass(frozen=True)
class Tags:
    orientation: int = 1
    date: str | None = None
    lonlat: tuple[float, float] | None = None
    shot: Shot | None = None  # only with `lonlat`
    simulated: bool = False


def read_tags(path: Path, dataset: DatasetReader) -> Tags:
    is_photo = (
        dataset.transform.is_identity and dataset.count <= 4 and dataset.width * dataset.height <= MAX_PHOTO_PIXELS
    )
    if not is_photo or dataset.driver not in HEADER_READERS:
        return Tags(simulated=SIMULATED_TAG in map(str.upper, dataset.tags() | dataset.tags(ns="ENVI")))
    try:
        with HEADER_READERS[dataset.driver](path) as picture:
            exif = Image.Image.getexif(picture)  # PNG's own method would decode the pixels
            camera, gps = exif.get_ifd(ExifTags.IFD.Exif), exif.get_ifd(ExifTags.IFD.GPSInfo)
            xmp = picture.info.get("xmp", b"").decode(errors="replace")
    except (OSError, SyntaxError, ValueError):  # a layout that only GDAL reads is not from a camera
        return Tags()
    # Written as attributes by the drone, and as elements by some programs that save the photo again.
    dji = {key: float(value) for key, value in re.findall(r"drone-dji:(\w+)(?:\s*=\s*[\"']|>)\s*([-+]?\d+\.?\d*)", xmp)}
    date = re.match(r"(\d{4}):(\d\d):(\d\d)", str(camera.get(ExifTags.Base.DateTimeOriginal)))
    lonlat = _lonlat(gps, dji)
    return Tags(
        exif.get(ExifTags.Base.Orientation, 1),
        "-".join(date.groups()) if date else None,
        lonlat,
        _shot(dji, camera, gps, dataset.width, dataset.height) if lonlat else None,
    )


def _lonlat(gps: dict[int, Any], dji: dict[str, float]) -> tuple[float, float] | None:
    def degrees(tag: int, negative: str) -> float:
        parts = gps.get(tag)
        value = sum(float(part) / 60**n for n, part in enumerate(parts)) if isinstance(parts, tuple) else math.nan
        return -value if str(gps.get(tag - 1)).startswith(negative) else value

    lon = dji.get("GpsLongitude") or dji.get("GpsLongtitude") or degrees(ExifTags.GPS.GPSLongitude, "W")
    lat = dji.get("GpsLatitude") or degrees(ExifTags.GPS.GPSLatitude, "S")
    return (lon, lat) if abs(lon) <= 180 and abs(lat) <= 90 and (lon or lat) else None  # 0, 0 means no fix


def _shot(dji: dict[str, float], camera: dict[int, Any], gps: dict[int, Any], width: int, height: int) -> Shot | None:
    focal = _focal_px(dji, camera, width, height)
    yaw = dji.get("GimbalYawDegree", dji.get("FlightYawDegree"))
    if not focal > 0 or yaw is None or not dji.keys() >= {"RelativeAltitude", "GimbalPitchDegree"}:
        return None
    above = dji["RelativeAltitude"]
    altitude = dji.get("AbsoluteAltitude", float(gps.get(ExifTags.GPS.GPSAltitude, above)))
    altitude = altitude if math.isfinite(altitude) else above
    return Shot(altitude, above, yaw, dji["GimbalPitchDegree"], dji.get("GimbalRollDegree", 0.0), focal)


def _focal_px(dji: dict[str, float], camera: dict[int, Any], width: int, height: int) -> float:
    """In pixels of the file as it is, which may have been made smaller since it was taken."""
    if dji.get("CalibratedFocalLength") and dji.get("CalibratedOpticalCenterX"):
        return dji["CalibratedFocalLength"] * width / (2 * dji["CalibratedOpticalCenterX"])
    if film := camera.get(ExifTags.Base.FocalLengthIn35mmFilm):
        long, short = max(width, height), min(width, height)
        sensor = long * 3 / 4 if long / short > 1.6 else short  # 16:9 is a crop of a 4:3 sensor
        return film * math.hypot(long, sensor) / FILM_DIAGONAL_MM
    unit = MM_PER_RESOLUTION_UNIT.get(camera.get(ExifTags.Base.FocalPlaneResolutionUnit, 2), math.nan)
    per_mm = float(camera.get(ExifTags.Base.FocalPlaneXResolution, 0)) / unit
    return (
        float(camera.get(ExifTags.Base.FocalLength, 0))
        * per_mm
        * width
        / (camera.get(ExifTags.Base.ExifImageWidth) or width)
    )
