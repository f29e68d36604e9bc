"""Bring predictions for averaged squares of pixels back to the cube's own pixels."""

from functools import partial

import cv2
import numpy as np

from pinewilt.geo.window import Window
from pinewilt.hyperspectral.crowns.segmentation import picture_bands
from pinewilt.hyperspectral.labelled_pixels import reflectance
from pinewilt.hyperspectral.prototypes.voting import CHANNELS, PROBABILITY
from pinewilt.hyperspectral.staging.class_raster import Classified
from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.source import Patch, Reader
from pinewilt.imagery.strips import Cubes, with_bands

NEIGHBOURS = np.array([(0, 0), (-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)])  # nearest first


def upsampled(parts: list[Classified], cubes: Cubes, factor: int, reader: Reader) -> list[Classified]:
    """Return predictions on the mosaics of `cubes`, from those on `cubes.reduced(factor)`."""
    if factor == 1:
        return parts
    bands = [cubes.wavelengths_nm[band] for band in picture_bands(cubes.wavelengths_nm)]
    return [
        Classified(mosaic.grid, mosaic.window, partial(_read, part, with_bands(mosaic, bands), factor, reader))
        for part, mosaic in zip(parts, cubes.mosaics, strict=True)
    ]


def upsample(predictions: np.ndarray, picture: Patch) -> np.ndarray:
    """Give each pixel the prediction of the square most like it in colour, of its own and the eight around that.

    A square on a crown's rim mixes two spectra, and may pass for a third class. Its pixels are not mixed.

    Args:
        predictions: (rows, columns, `CHANNELS`), one for each square.
        picture: The pixels of those squares, in a few bands.

    Returns:
        A prediction for each pixel, without those of the outermost squares.
    """
    factor, (rows, columns) = len(picture.cover) // len(predictions), np.subtract(predictions.shape[:2], 2)
    means = Patch(*(cv2.resize(each, (columns + 2, rows + 2), interpolation=cv2.INTER_AREA) for each in picture))
    squares = _colours(means._replace(pixels=np.atleast_3d(means.pixels)))
    squares[:, predictions[..., PROBABILITY] == 0] = np.inf
    inner = Patch(*(each[factor:-factor, factor:-factor] for each in picture))
    colours = _colours(inner)
    # As (factor, factor, bands, rows, columns), so that each place in a square is compared in one step.
    by_place = np.ascontiguousarray(colours.reshape(-1, rows, factor, columns, factor).transpose(2, 4, 0, 1, 3))

    own = np.arange((rows + 2) * (columns + 2)).reshape(rows + 2, columns + 2)[1:-1, 1:-1]
    least, steps = np.full((factor, factor, rows, columns), np.inf, np.float32), 0 * own
    for down, right in NEIGHBOURS:
        difference = by_place - squares[:, 1 + down :, 1 + right :][:, :rows, :columns]
        gaps = np.einsum("yxbrc,yxbrc->yxrc", difference, difference)
        steps = np.where(gaps < least, down * (columns + 2) + right, steps)
        np.minimum(least, gaps, out=least)
    chosen = (own + steps).transpose(2, 0, 3, 1).reshape(inner.cover.shape)
    result = predictions.reshape(-1, CHANNELS).take(chosen, 0)
    result[~inner.pixels.any(2)] = 0
    return result


def _read(part: Classified, mosaic: Mosaic, factor: int, reader: Reader, window: Window) -> np.ndarray:
    squares = Window.around(np.divide(window, factor), 1)
    pixels = Window.around(np.multiply(squares, factor))
    return upsample(part.read(squares), mosaic.read(reader, pixels))[window.within(Window.around(pixels, -factor))]


def _colours(patch: Patch) -> np.ndarray:
    """Return (bands, height, width) roots of the reflectance, in which dark bands count nearly as bright ones do."""
    return np.sqrt(reflectance(patch).transpose(2, 0, 1).clip(0), order="C")
