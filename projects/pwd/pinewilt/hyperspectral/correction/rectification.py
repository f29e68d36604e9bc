"""Fit a polynomial from a cube's pixels to map coordinates through ground control points."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from pinewilt.errors import InputError, Note
from pinewilt.geo.crs import Ground, PointMapping
from pinewilt.geo.transforms import transform_points
from pinewilt.hyperspectral.correction.control_points import ControlPoints
from pinewilt.imagery.raster import Raster

MODELS = ("shift", "affine", "quadratic")  # by the order of their polynomial
TERMS = (1, 3, 6)
MIN_BREADTH = 0.02  # of the points' length; narrower, they are on a line
MAX_SHIFT_KM = 0.5
MIN_OUTLIER_PX, OUTLIER_ALPHA = 3.0, 0.01
CLEARLY_BETTER = 0.7


@dataclass(frozen=True)
class Polynomial:
    """A least-squares polynomial from (n, 2) points to (n, 2) points."""

    centre: np.ndarray
    size: float
    order: int
    weights: np.ndarray

    @classmethod
    def fit(cls, points: np.ndarray, targets: np.ndarray, order: int) -> "Polynomial":
        """Fit the polynomial of this order that takes (n, 2) `points` to (n, 2) `targets`."""
        centre, size = points.mean(0), float(np.ptp(points, axis=0).max()) or 1.0
        weights = np.linalg.lstsq(_terms((points - centre) / size, order), targets - targets[0])[0]
        weights[0] += targets[0]
        return cls(centre, size, order, weights)

    def __call__(self, points: np.ndarray) -> np.ndarray:
        return _terms((points - self.centre) / self.size, self.order) @ self.weights


@dataclass(frozen=True)
class Rectification:
    """The fitted transform. `residuals` has a row for each point; its `check_m` is the leave-one-out error."""

    model: str
    to_map: PointMapping
    to_pixels: PointMapping
    residuals: pd.DataFrame

    @property
    def rmse_m(self) -> float:
        """The RMSE in metres at the control points that were used."""
        return float(np.sqrt(np.mean(self.residuals.error_m[self.residuals.used] ** 2)))

    @property
    def check_rmse_m(self) -> float:
        """The leave-one-out RMSE, or NaN if the fit has no redundant point."""
        return float(np.sqrt(np.mean(self.residuals.check_m[self.residuals.used].to_numpy() ** 2)))


def rectify(control: ControlPoints, cube: Raster, order: int | None, notes: list[Note]) -> Rectification:
    """Fit the control points, leaving out outliers.

    The polynomial models the error of the cube's own georeference, if it has one, so order 0 is a shift. With no
    `order`, a higher one is taken only if it predicts left-out points clearly better.
    """
    pixels = control.pixels
    georeference = _existing_georeference(control, cube)
    errors = control.places - georeference(pixels)
    unit_m = control.ground.crs.axis_info[0].unit_conversion_factor if control.ground.crs else 1.0
    shift_km = np.median(np.hypot(*errors.T)) * unit_m / 1000
    if cube.transform and shift_km > MAX_SHIFT_KM:
        raise InputError(
            "{path}: its points are {shift_km:,.1f} km from where {name} says they are. Check that x is "
            "east and y north, and give their CRS with --crs.",
            path=control.path,
            shift_km=shift_km,
            name=cube.path.name,
        )
    orders = _possible_orders(control, cube, order)

    # Outliers are tested under the highest order, so that a real bend is not taken for one.
    affine = Polynomial.fit(pixels, control.places, 1)
    determinant = np.linalg.det(affine.weights[1:])
    pixel_size = np.sqrt(abs(determinant)) / affine.size
    used = _inliers(pixels, errors, orders[-1], MIN_OUTLIER_PX * pixel_size)
    checks = {each: _leave_one_out(pixels[used], errors[used], each) for each in orders}
    order = orders[0]
    for higher in orders[1:]:
        if _rms(checks[higher]) < CLEARLY_BETTER * _rms(checks[order]) - 1e-6:
            order = higher
    correction = Polynomial.fit(pixels[used], errors[used], order)

    def to_map(points: np.ndarray) -> np.ndarray:
        return georeference(points) + correction(points)

    to_pixels = _inverse(to_map, cube, control)
    residuals = (to_map(pixels) - control.places) * unit_m
    columns = ["col", "row", "x", "y", "dx_m", "dy_m"]
    table = pd.DataFrame(np.hstack([pixels, control.places, residuals]), columns=columns)
    table = table.assign(error_m=np.hypot(*residuals.T), check_m=np.hypot(*residuals.T), used=used)
    table.loc[used, "check_m"] = checks[order] * unit_m
    table.insert(0, "name", control.names)
    for row in table[~used].itertuples():
        notes.append(
            Note(
                "Point {name} is {error_m:.2f} m from where the others put it, and was left out.",
                name=row.name,
                error_m=row.error_m,
            )
        )
    if len(pixels) == TERMS[order]:
        notes.append(Note("With no point to spare, the fit cannot be checked: its residuals are 0 whatever the error."))
    if not cube.transform and determinant > 0:
        notes.append(Note("These points mirror the cube. Some sensors do; if yours does not, x and y are swapped."))
    if not control.ground.crs:
        notes.append(Note("The points have no CRS, so the result has none. Give it with --crs, such as EPSG:4547."))
    return Rectification(MODELS[order], to_map, to_pixels, table.round(4))


def _possible_orders(control: ControlPoints, cube: Raster, order: int | None) -> list[int]:
    count = len(control.pixels)
    orders = [order] if order is not None else range(0 if cube.transform else 1, 3 if count >= 10 else 2)
    if 0 in orders and not cube.transform:
        raise InputError(
            "{path}: it has no georeference to shift. Give --order 1, and three points or more.", path=cube.path
        )
    possible = [each for each in orders if _is_determined(control.pixels, each)]
    if not possible:
        raise InputError(
            "{path}: a fit of order {order} needs {needed} points or more that are not on a line, and it "
            "has {count}. Add some, near the corners of the cube.",
            path=control.path,
            order=orders[0],
            needed=TERMS[orders[0]],
            count=count,
        )
    return possible


def _inverse(to_map: PointMapping, cube: Raster, control: ControlPoints) -> Polynomial:
    """Approximate the inverse of `to_map` over the cube to a tenth of a pixel."""
    grid = np.stack(np.meshgrid(np.linspace(0, cube.width, 15), np.linspace(0, cube.height, 15)), -1).reshape(-1, 2)
    for order in (1, 3, 6):
        to_pixels = Polynomial.fit(to_map(grid), grid, order)
        if np.abs(to_pixels(to_map(grid)) - grid).max() < 0.1:
            return to_pixels
    raise InputError(
        "{path}: these points fold the cube over itself. Check them, or give --order 1.", path=control.path
    )


def _existing_georeference(control: ControlPoints, cube: Raster) -> PointMapping:
    """Return the cube's existing georeference in the points' CRS, or a mapping to zero if it has none."""
    if not cube.transform:
        return lambda points: np.zeros(points.shape)
    on_grid = partial(transform_points, cube.transform)
    reproject = Ground(cube.crs or control.ground.crs).to(control.ground, np.array(cube.transform @ (0, 0)))
    if reproject is None:
        raise InputError(
            "{path}: there is no accurate way from the cube's CRS to theirs. Give them in its.", path=control.path
        )
    return lambda points: reproject(on_grid(points))


def _terms(points: np.ndarray, order: int) -> np.ndarray:
    x, y = points.T
    return np.column_stack([x ** (total - n) * y**n for total in range(order + 1) for n in range(total + 1)])


def _design(pixels: np.ndarray, order: int) -> np.ndarray:
    return _terms((pixels - pixels.mean(0)) / pixels.std(0).clip(1), order)


def _is_determined(pixels: np.ndarray, order: int) -> bool:
    """Whether the points determine a polynomial of this order."""
    singular_values = np.linalg.svd(_design(pixels, order), compute_uv=False)
    return len(singular_values) == TERMS[order] and singular_values[-1] > MIN_BREADTH * singular_values[0]


def _residuals(pixels: np.ndarray, errors: np.ndarray, order: int) -> tuple[np.ndarray, np.ndarray]:
    """Return each point's residual and its redundancy number (one less its leverage)."""
    basis = np.linalg.qr(_design(pixels, order))[0]
    errors, redundancy = errors - errors[0], 1 - (basis**2).sum(1)
    return np.hypot(*(errors - basis @ (basis.T @ errors)).T), np.where(redundancy > 1e-6, redundancy, np.nan)


def _leave_one_out(pixels: np.ndarray, errors: np.ndarray, order: int) -> np.ndarray:
    """Return each point's leave-one-out error."""
    return np.divide(*_residuals(pixels, errors, order))


def _rms(values: np.ndarray) -> float:
    return float(np.sqrt(np.mean(values**2)))


def _inliers(pixels: np.ndarray, errors: np.ndarray, order: int, min_error: float) -> np.ndarray:
    """Return a mask without the outliers. The worst point is dropped for as long as it fails an F test."""
    used = np.ones(len(pixels), bool)
    while (freedom := 2 * (used.sum() - 1 - TERMS[order])) >= 2 and used.mean() > 0.7:
        residuals, redundancy = _residuals(pixels[used], errors[used], order)
        contributions = np.nan_to_num(residuals**2 / redundancy)
        worst = contributions.argmax()
        variance = max((residuals**2).sum() - contributions[worst], 0) / freedom
        is_large = residuals[worst] / redundancy[worst] > min_error
        # The upper quantile of F(2, freedom) has a closed form.
        critical = freedom / 2 * ((OUTLIER_ALPHA / len(used)) ** (-2 / freedom) - 1)
        is_significant = contributions[worst] / 2 > variance * critical
        if not (is_large and is_significant):
            break
        used[np.flatnonzero(used)[worst]] = False
    return used
