"""Convert map coordinates to true metres and to WGS 84. They are always (east, north), whatever a CRS declares."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from pyproj import CRS, Geod, Proj, Transformer, aoi
from pyproj.crs import BoundCRS
from pyproj.crs.coordinate_operation import ToWGS84Transformation
from pyproj.database import query_utm_crs_info
from pyproj.exceptions import ProjError
from pyproj.transformer import AreaOfInterest

from pinewilt.errors import InputError

PointMapping = Callable[[np.ndarray], np.ndarray]  # (n, 2) points to (n, 2) points

WGS84 = CRS("EPSG:4326")
MAX_DATUM_ERROR_M = 5.0
AREA_DECIMALS = 2  # of a degree, to which PROJ knows where a datum shift applies
GRS80_SEMI_MAJOR_M = 6378137


@dataclass(frozen=True)
class Ground:
    """A survey's coordinate system: a CRS with any datum shift, or else a local grid.

    Attributes:
        crs: None for a grid that is not tied to the Earth.
        shift: The 3 or 7 Helmert parameters to WGS 84 from any old datum, where the user gave them.
        unit_m: Metres in one unit of a grid that has no CRS, if known.
    """

    crs: CRS | None = None
    shift: tuple[float, ...] | None = None
    unit_m: float | None = None

    @property
    def on_earth(self) -> bool:
        """Whether its coordinates have a longitude and latitude."""
        return self.crs is not None and _geodetic_crs(self.crs.srs) is not None

    @property
    def is_modern(self) -> bool:
        """Whether its datum, such as CGCS2000, agrees with WGS 84, even where PROJ lists no operation between them."""
        ellipsoid = self.crs.ellipsoid if self.crs else None
        return ellipsoid is not None and ellipsoid.semi_major_metre == GRS80_SEMI_MAJOR_M

    @property
    def decimals(self) -> int:
        """The decimals that give a coordinate to a centimetre or better."""
        return 8 if self.crs and self.crs.is_geographic else 2

    @property
    def _plain_unit_m(self) -> float:
        return self.crs.axis_info[0].unit_conversion_factor if self.crs else self.unit_m or np.nan

    def to_metres(self, near: np.ndarray) -> PointMapping:
        """Return a mapping to equal-area metres around the point `near`. It gives NaN if the unit is unknown."""
        if self.crs is None or not self.on_earth:
            return lambda points: points * self._plain_unit_m
        # Not a second CRS, since PROJ would search its database for the way there, and take a tenth of a second.
        to_lonlat, geod = _own_datum(self.crs.srs)
        lon, lat = self._own_lonlat(near)
        local = Proj({"proj": "laea", "lon_0": lon, "lat_0": lat, "a": geod.a, "b": geod.b})
        return lambda points: np.column_stack(local(*to_lonlat(points).T))

    def metres_per_unit(self, near: np.ndarray) -> np.ndarray:
        """Return the true length of one unit along x and along y at a point. NaN if the unit is unknown."""
        step = 1e-5 if self.crs and self.crs.is_geographic else 1.0
        return self.distances(near, near + np.array([(step, 0), (0, step)])) / step

    def distances(self, origin: np.ndarray, points: np.ndarray) -> np.ndarray:
        """Return the true metres from a point to each of (n, 2) others. NaN if the unit is unknown."""
        if self.crs is None or not self.on_earth:
            return np.linalg.norm(points - origin, axis=1) * self._plain_unit_m
        to_lonlat, geod = _own_datum(self.crs.srs)
        ends = to_lonlat(points)
        starts = np.broadcast_to(self._own_lonlat(origin), ends.shape)
        return geod.inv(starts[:, 0], starts[:, 1], ends[:, 0], ends[:, 1])[2]

    def area(self, shapes: Any) -> np.ndarray:
        """Return the true area of each shape in square metres; NaN if the unit is unknown."""
        points = shapely.get_coordinates(shapes)
        if not len(points) or not self.on_earth:
            return shapely.area(shapes) * self._plain_unit_m**2
        return shapely.area(shapely.transform(shapes, self.to_metres(points[0])))

    def lonlat(self, points: np.ndarray) -> np.ndarray:
        """Return (n, 2) points in WGS 84 degrees; NaN if that cannot be done to within a few metres."""
        mapping = self.to(Ground(WGS84), points[0]) if len(points) else None
        return mapping(points) if mapping else np.full_like(points, np.nan, dtype=float)

    def to(self, other: "Ground", near: np.ndarray) -> PointMapping | None:
        """Return a mapping to `other` around the point `near`, or None if PROJ would have to guess the datum shift."""
        if self.crs == other.crs:
            return lambda points: points
        if not (self.on_earth and other.on_earth):
            return None
        assert self.crs is not None and other.crs is not None
        if self.crs.datum == other.crs.datum:
            return _mapping(_transformer(self.crs.srs, other.crs.srs))
        lon, lat = self._own_lonlat(near)
        source, target = self._wgs84(lon, lat), other._wgs84(lon, lat)
        if source is None or target is None:
            return None
        to_wgs84, from_wgs84 = _mapping(source), _mapping(target, "INVERSE")
        return lambda points: from_wgs84(to_wgs84(points))

    def _wgs84(self, lon: float, lat: float) -> Transformer | None:
        """Return a transformer to WGS 84 that is accurate at this place, if there is one."""
        assert self.crs is not None
        if self.is_modern:
            return _transformer(self.crs.srs, WGS84.srs)
        if self.shift:
            helmert = ToWGS84Transformation(self.crs.geodetic_crs, *self.shift)
            return _transformer(BoundCRS(self.crs, WGS84, helmert).srs, WGS84.srs)
        if self.crs.is_bound and self.crs.coordinate_operation:  # the file has a shift, unless it is all zeros
            operation = self.crs.coordinate_operation
            return _transformer(self.crs.srs, WGS84.srs) if any(operation.towgs84) else None
        return _published_shift(self.crs.srs, round(lon, AREA_DECIMALS), round(lat, AREA_DECIMALS))

    def _own_lonlat(self, point: np.ndarray) -> tuple[float, float]:
        """Return a point's longitude and latitude in degrees, on this CRS's own datum."""
        assert self.crs is not None
        to_lonlat, _ = _own_datum(self.crs.srs)
        [(lon, lat)] = to_lonlat(np.array([point], float)).tolist()
        if not (abs(lat) <= 90 and abs(lon) <= 360):
            raise InputError(
                "the point {x:.0f}, {y:.0f} cannot be in {crs}. Give the right CRS with --crs.",
                x=point[0],
                y=point[1],
                crs=self.crs.name,
            )
        return lon, lat


def parse_crs(text: Any) -> CRS:
    """Return the horizontal part of a CRS given as `EPSG:4547`, WKT or a PROJ string."""
    try:
        crs = CRS.from_user_input(text)
    except ProjError as error:
        raise InputError("{crs}: not a known CRS. Give an EPSG code such as EPSG:4547.", crs=str(text)) from error
    return crs.sub_crs_list[0] if crs.is_compound else crs


def utm_crs(lon: float, lat: float) -> CRS:
    """Return the WGS 84 UTM zone of a place, given in degrees."""
    zones = query_utm_crs_info("WGS 84", aoi.AreaOfInterest(lon, lat, lon, lat))
    if not zones:
        raise InputError(
            "Longitude {lon:.5f} and latitude {lat:.5f} lie in no UTM zone. Check the positions.", lon=lon, lat=lat
        )
    return CRS.from_epsg(zones[0].code)


@lru_cache
def _transformer(source: str, target: str) -> Transformer:
    """Return the transformer between two CRSs. PROJ takes up to a tenth of a second to find one."""
    return Transformer.from_crs(source, target, always_xy=True)


@lru_cache
def _published_shift(srs: str, lon: float, lat: float) -> Transformer | None:
    """Return a transformer from an old datum to WGS 84, if PROJ has one that is accurate at this place."""
    here = AreaOfInterest(lon, lat, lon, lat)
    try:
        return Transformer.from_crs(
            srs, WGS84, always_xy=True, area_of_interest=here, accuracy=MAX_DATUM_ERROR_M, allow_ballpark=False
        )
    except ProjError:
        return None


@lru_cache
def _geodetic_crs(srs: str) -> CRS | None:
    """Return the geographic CRS beneath a CRS. It takes the text, since hashing a `CRS` writes it out each time."""
    return CRS(srs).geodetic_crs


@lru_cache
def _own_datum(srs: str) -> tuple[PointMapping, Geod]:
    """Return the mapping from a CRS to longitude and latitude in degrees on its own datum, and its ellipsoid."""
    geodetic = _geodetic_crs(srs)
    geod = None if geodetic is None else geodetic.get_geod()
    assert geodetic is not None and geod is not None
    to_angles = _mapping(Transformer.from_crs(srs, geodetic, always_xy=True))
    degrees_per_unit = np.degrees(geodetic.axis_info[0].unit_conversion_factor)
    return lambda points: to_angles(points) * degrees_per_unit, geod


def _mapping(transformer: Transformer, direction: str = "FORWARD") -> PointMapping:
    return lambda points: np.column_stack(transformer.transform(points[:, 0], points[:, 1], direction=direction))
