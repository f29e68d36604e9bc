"""One image file: its header, and windows of its pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import rasterio
import shapely
from affine import Affine
from pyproj import CRS
from rasterio.enums import Interleaving, MaskFlags
from rasterio.io import DatasetReader

from pinewilt.errors import InputError
from pinewilt.geo.transforms import transform_geometries
from pinewilt.geo.window import Window
from pinewilt.imagery import envi
from pinewilt.imagery.bands import Band, read_bands
from pinewilt.imagery.gdal import Dataset, gdal_errors, gdal_settings, open_with_gdal, virtual_folder
from pinewilt.imagery.georeference import read_georeference
from pinewilt.imagery.jpeg import decode_reduced
from pinewilt.imagery.opening import checked_vrt, files_of, open_dataset
from pinewilt.imagery.raw_cube import read_planes
from pinewilt.imagery.scaling import Scaling, read_scaling
from pinewilt.imagery.tags import Tags, read_tags
from pinewilt.imagery.vrt import Part

MAX_PIXELS = 5e10
MAX_SIDE = 1_000_000
QUICKLY_READ_PX = 300_000
RAW_CHUNK_WIDTH = 1024  # a part of a raw row can be read alone, but each read has a fixed cost
MAX_CLASS_COLOURS = 16  # a palette with no more colours than this is that of a class map

# For each EXIF orientation, the way from the stored picture to the viewed one: flip x, flip y, then swap the axes.
ORIENTATIONS = {
    1: (False, False, False),
    2: (True, False, False),
    3: (True, True, False),
    4: (False, True, False),
    5: (False, False, True),
    6: (False, True, True),
    7: (True, True, True),
    8: (True, False, True),
}


@dataclass(frozen=True)
class Raster:
    """A file's header. Sizes and windows are those of the picture as a viewer shows it, after any EXIF rotation.

    Attributes:
        dtype: That of the values that `read` returns, as is `nodata`.
        transform: From pixels to map coordinates. None without a georeference.
        has_mask: Whether it has a mask band, apart from any alpha band.
        lossy: Whether it is compressed as JPEG or WebP.
        striped: Whether it is stored in whole rows, so that a part of a row costs as much to read as all of it.
        header: The keys of an ENVI file. Empty for any other.
        metadata: GDAL's tags of the whole file, with their keys in upper case.
        scale_factor: The values that `read` returns, divided by this, are true values: reflectance, for a cube.
        files: As absolute paths: the file itself, its header, world file or mask, and the parts of a VRT.
        control_point_error_px: For a file that is placed by control points, how far the worst is from `transform`.
        scaling: An offset, or scales that differ between bands. `read` applies it.
        palette: The RGBA bytes of each stored value. `read` applies it.
        vrt: What GDAL opens in place of `path`.
        opens_directly: Whether the file and its sidecars passed the checks of `open_dataset` as they are.
        is_stack: Whether each band is a file of its own, of which `path` is the first.
        overview_level: Which of the file's overviews this is, counting from 0. None for the full resolution.
    """

    path: Path
    width: int
    height: int
    bands: tuple[Band, ...]
    dtype: str
    transform: Affine | None
    crs: CRS | None
    nodata: float | None
    has_mask: bool
    lossy: bool
    striped: bool
    tags: Tags
    header: envi.Header
    metadata: dict[str, str]
    scale_factor: float | None
    has_overviews: bool = False
    driver: str = ""
    files: tuple[Path, ...] = ()
    control_point_error_px: float = 0.0
    scaling: Scaling | None = None
    palette: bytes | None = None
    vrt: Part | None = None
    opens_directly: bool = False
    is_stack: bool = False
    overview_level: int | None = None

    def __getstate__(self) -> dict[str, object]:
        """Pickle the path as an absolute one, since a Dask worker runs in a folder of its own."""
        return vars(self) | {"path": self.path.absolute()}

    @property
    def window(self) -> Window:
        """The window of the whole raster."""
        return Window(0, 0, self.width, self.height)

    @property
    def extent(self) -> shapely.Geometry:
        """The outline of the whole raster on its map, or in pixels if it has no georeference."""
        return transform_geometries(self.window.box, self.transform or Affine.identity())

    @cached_property
    def coverage(self) -> list[Window]:
        """The windows outside which there are no pixels: those of a VRT's parts, or else the whole raster."""
        windows = [window & self.window for window in (self.vrt.coverage if self.vrt else ())]
        return [window for window in windows if all(window.shape)] or [self.window]

    @cached_property
    def covered_px(self) -> int:
        """The number of pixels in `coverage`, and at most that of the raster."""
        return min(sum(window.shape[0] * window.shape[1] for window in self.coverage), self.width * self.height)

    @property
    def is_raw(self) -> bool:
        """Whether it is an ENVI file that is not compressed."""
        return bool(self.header) and self.header.get("file compression") != "1"

    @property
    def is_reduced_jpeg(self) -> bool:
        """Whether it is a JPEG that is decoded at a fraction of its size."""
        return self.driver == "JPEG" and self.overview_level is not None

    @property
    def orientation(self) -> tuple[bool, bool, bool]:
        """A value of `ORIENTATIONS`. A georeferenced file is read as a GIS reads it, without its EXIF rotation."""
        exif = self.tags.orientation if self.transform is None else 1
        return ORIENTATIONS.get(exif, ORIENTATIONS[1])

    def open(self) -> Dataset:
        """Open the dataset that the `read` methods take. Call it inside `gdal_settings`."""
        if self.vrt:
            return open_with_gdal(self.vrt.name, ["VRT"], self.path)
        options = {} if self.overview_level is None else {"overview_level": f"{self.overview_level}only"}
        if self.opens_directly:
            return open_with_gdal(self.path.absolute(), [self.driver], self.path, **options)
        return open_dataset(self.path, **options)

    def chunk_size(self, pixels: int, in_order: bool = True) -> tuple[int, int]:
        """Return the width and height of a window of about this many pixels that is cheap to read.

        Args:
            pixels: The size that is wanted.
            in_order: Whether all the windows will be read, row by row, and not just some.
        """
        if any(self.orientation) or self.is_reduced_jpeg:  # a JPEG decodes only from its first stored row on
            return self.width, self.height
        if self.striped:
            width = min(self.width, RAW_CHUNK_WIDTH) if self.is_raw and not in_order else self.width
            return width, max(pixels // width, 1)
        side = 2 ** int(np.log2(pixels) / 2)
        return side, side

    def read(self, dataset: DatasetReader, bands: Sequence[int], window: Window, any_order: bool = False) -> np.ndarray:
        """Read a window as a (height, width, bands) array of `dtype`. Bands count from 0.

        With `any_order`, many bands that are stored apart stay apart in memory, which is several times as fast.
        """
        stored = self._stored_window(window)
        if self.is_reduced_jpeg and dataset.count == 3 and tuple(bands) == (0, 1, 2) and not self.scaling:
            with gdal_errors(self.path):
                whole = decode_reduced(self.path, dataset.shape)
            if whole is not None:
                return self._as_viewed(whole[stored.top : stored.bottom, stored.left : stored.right])
        if any_order and len(bands) > 4 and dataset.interleaving != Interleaving.pixel and not any(self.orientation):
            return self._read(dataset, bands, stored, stored.shape, planar=True)
        return self._as_viewed(self._read(dataset, bands, stored, stored.shape))

    def read_overview(
        self, dataset: DatasetReader, bands: Sequence[int], window: Window, shape: tuple[int, int]
    ) -> np.ndarray | None:
        """Read a window of a georeferenced file at a smaller `shape`. None if no overview is fine enough."""
        factors = dataset.overviews(1) if self.has_overviews else []
        if not factors or factors[0] * shape[0] > window.shape[0]:
            return None
        return self._read(dataset, bands, window, shape)

    def read_mask(self, dataset: DatasetReader, window: Window) -> np.ndarray:
        """Read a window of the mask band as a (height, width) array that is True where there are data."""
        with gdal_errors(self.path):
            mask = dataset.read_masks(1, window=_ranges(self._stored_window(window)))
        return self._as_viewed(mask) > 0

    def _read(
        self, dataset: DatasetReader, bands: Sequence[int], window: Window, shape: tuple[int, int], planar: bool = False
    ) -> np.ndarray:
        indexes = [1] if self.palette else [band + 1 for band in bands]
        with gdal_errors(self.path):
            planes = read_planes(self.path, self.header, dataset, bands, window) if planar else None
            if dataset.driver == "GTiff" and len(indexes) in (3, 4) and dataset.dtypes[0] in ("uint8", "uint16"):
                # GDAL caches each band apart, and OpenCV interleaves them several times as fast as it does.
                apart = dataset.read(indexes, out_shape=shape, window=_ranges(window))
                planes = cv2.merge(list(apart)).transpose(2, 0, 1)
            elif planes is None:
                out = None if planar else np.empty((*shape, len(indexes)), dataset.dtypes[0]).transpose(2, 0, 1)
                planes = dataset.read(indexes, out=out, window=_ranges(window))
        stored = planes.transpose(1, 2, 0)
        if self.palette:
            colours = np.frombuffer(self.palette, np.uint8).reshape(-1, 4)
            return colours[:, list(bands)].take(stored[..., 0], axis=0, mode="clip")
        return self.scaling.apply(stored, bands, dataset.nodata) if self.scaling else stored

    def _stored_window(self, window: Window) -> Window:
        flip_x, flip_y, swap = self.orientation
        left, top, right, bottom = window
        width, height = self.width, self.height
        if swap:
            left, top, right, bottom = top, left, bottom, right
            width, height = height, width
        if flip_x:
            left, right = width - right, width - left
        if flip_y:
            top, bottom = height - bottom, height - top
        return Window(left, top, right, bottom)

    def _as_viewed(self, pixels: np.ndarray) -> np.ndarray:
        flip_x, flip_y, swap = self.orientation
        pixels = pixels[:: -1 if flip_y else 1, :: -1 if flip_x else 1]
        return np.ascontiguousarray(pixels.swapaxes(0, 1) if swap else pixels)


def open_raster(path: Path, crs: CRS | None = None) -> Raster:
    """Read a file's header, and refuse a file that is cut off or too large.

    Args:
        path: The file, or either file of an ENVI pair.
        crs: Replaces the file's own.
    """
    path = _data_file(path)
    with gdal_settings():
        if vrt := checked_vrt(path):
            return open_vrt(path, vrt, crs)
        header = {}
        if header_path := envi.envi_header_of(path):
            header = envi.read_header(header_path)
            envi.check_whole(path, header)
        with open_dataset(path) as dataset, gdal_errors(path):
            raster = _describe(path, dataset, header, crs)
            raster = replace(raster, files=files_of(path, dataset), opens_directly=dataset.name == str(path.absolute()))
            _check_size(raster)
            # A cut-off file shows at its end, so do not wait until all of a large one has been read.
            if dataset.driver in ("GTiff", "HFA") and raster.covered_px > QUICKLY_READ_PX:
                last_pixel = Window(raster.width - 1, raster.height - 1, raster.width, raster.height)
                raster.read(dataset, [dataset.count - 1], last_pixel)
            return raster


def open_vrt(path: Path, vrt: Part, crs: CRS | None = None) -> Raster:
    """As `open_raster`, for a VRT that has been checked or made here. `path` stands for it in results and messages."""
    with gdal_settings(), open_with_gdal(vrt.name, ["VRT"], path) as dataset, gdal_errors(path):
        raster = replace(_describe(path, dataset, {}, crs), files=vrt.files, vrt=vrt)
    _check_size(raster)
    return raster


def header_alone(path: Path, crs: CRS | None = None) -> Raster:
    """Read an ENVI header whose data file is not there."""
    header = envi.read_header(path)
    envi.expected_size(path, header)
    with (
        gdal_settings(),
        rasterio.Env(RAW_CHECK_FILE_SIZE="NO"),
        virtual_folder({"cube.hdr": envi.for_gdal(header), "cube.img": bytes(16)}) as folder,
        open_with_gdal(f"{folder}/cube.img", ["ENVI"], path) as dataset,
    ):
        return _describe(path, dataset, header, crs)


def with_palette(raster: Raster) -> Raster:
    """Return a paletted picture as one with red, green, blue and alpha bands.

    Any other raster is returned as it is, and so is a class map or a grey picture that has a palette.
    """
    if raster.bands[0].flagged != "palette" or len(raster.bands) != 1 or np.dtype(raster.dtype).kind != "u":
        return raster
    with gdal_settings(), raster.open() as dataset:
        try:
            table = dataset.colormap(1)
        except ValueError:
            return raster
    colours = np.array([table[value] for value in sorted(table)], np.uint8).reshape(-1, 4)
    in_colour = colours[np.ptp(colours[:, :3], axis=1) > 0]
    if len(np.unique(in_colour, axis=0)) <= MAX_CLASS_COLOURS:
        return raster
    colours[np.arange(len(colours)) == raster.nodata, 3] = 0
    bands = tuple(Band(None, None, flag) for flag in ("red", "green", "blue", "alpha"))
    return replace(
        raster, bands=bands, dtype="uint8", nodata=None, scale_factor=None, scaling=None, palette=colours.tobytes()
    )


def _data_file(path: Path) -> Path:
    """Return the file by which GDAL opens a pair of files, whichever of the two was named."""
    if path.suffix == ".gri":
        return path.with_suffix(".grd")
    if path.suffix.lower() != ".hdr" or not path.is_file():
        return path
    if data := envi.data_of(path):
        return data
    raise InputError(
        "{path}: its data file, such as {stem}.img, is not beside it. Copy both together.", path=path, stem=path.stem
    )


def _describe(path: Path, dataset: DatasetReader, header: envi.Header, crs: CRS | None) -> Raster:
    _check_bands(path, dataset)
    transform, crs, error_px = read_georeference(path, dataset, crs)
    tags = read_tags(path, dataset)
    width, height = dataset.width, dataset.height
    if transform is None and tags.orientation in (5, 6, 7, 8):
        width, height = height, width
    bands = read_bands(dataset, header)
    scale_factor, scaling = read_scaling(path, dataset, header, bands)
    metadata = {key.upper(): value for key, value in dataset.tags().items()}
    compression = dataset.tags(ns="IMAGE_STRUCTURE").get("COMPRESSION", "")
    return Raster(
        path=path,
        width=width,
        height=height,
        bands=bands,
        dtype="float32" if scaling else dataset.dtypes[0],
        transform=transform,
        crs=crs,
        nodata=None if scaling else dataset.nodata,
        has_mask=dataset.mask_flag_enums[0] == [MaskFlags.per_dataset],
        # The tiles of a GeoPackage or of MBTiles are JPEG wherever they have no transparency, as a rule.
        lossy="JPEG" in compression or "WEBP" in compression or dataset.driver in ("GPKG", "MBTiles"),
        striped=dataset.block_shapes[0][1] >= dataset.width,
        tags=tags,
        header=header,
        metadata=metadata,
        scale_factor=scale_factor,
        has_overviews=transform is not None and dataset.driver != "JPEG" and bool(dataset.overviews(1)),
        driver=dataset.driver,
        control_point_error_px=error_px,
        scaling=scaling,
    )


def _check_bands(path: Path, dataset: DatasetReader) -> None:
    if not dataset.count and dataset.subdatasets:
        raise InputError(
            "{path}: it holds several rasters: {names}. Export the one to use as a GeoTIFF.",
            path=path,
            names=[name.rpartition(":")[2] for name in dataset.subdatasets],
        )
    if not dataset.count:
        raise InputError("{path}: it holds no bands. Export the imagery as a GeoTIFF.", path=path)
    if len(set(dataset.dtypes)) > 1 or dataset.dtypes[0].startswith("complex"):
        raise InputError(
            "{path}: its bands hold {dtypes} values. Export them all as one type of real numbers.",
            path=path,
            dtypes=sorted(set(dataset.dtypes)),
        )


def _check_size(raster: Raster) -> None:
    if raster.covered_px > MAX_PIXELS or max(raster.width, raster.height) > MAX_SIDE:
        raise InputError(
            "{path}: it claims {width:,} x {height:,} pixels, and the limit is {gigapixels:.0f} gigapixels and "
            "{side:,} a side. If that size is right, export it in several files.",
            path=raster.path,
            width=raster.width,
            height=raster.height,
            gigapixels=MAX_PIXELS / 1e9,
            side=MAX_SIDE,
        )


def _ranges(window: Window) -> tuple[tuple[int, int], tuple[int, int]]:
    """Return a window as rasterio takes it."""
    return (window.top, window.bottom), (window.left, window.right)
