"""Calibrate each stage on a sample of the scene's crowns: once for this scene, and once for any other flight."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pinewilt.classes import HEALTHY, LISTED
from pinewilt.errors import Note
from pinewilt.geo.window import Window
from pinewilt.hyperspectral.prototypes.classifier import PixelClassifier
from pinewilt.hyperspectral.prototypes.voting import FRAGMENT, CrownVoter, count_votes, healthy_classes, log_spectra
from pinewilt.hyperspectral.staging.crown_bands import CrownBands
from pinewilt.hyperspectral.staging.discriminant import CalibratedStage, fit_stage
from pinewilt.imagery.canopy import CanopyMosaic, heights_of, with_heights
from pinewilt.imagery.source import Patch
from pinewilt.imagery.strips import Bands, Cubes, with_bands
from pinewilt.tiling.local import run_locally
from pinewilt.tiling.tasks import Job, Step, run_tasks

PLOTS, PLOT_CROWNS = 16, 10  # the scene is sampled in this many squares, of this many crowns a side
BAND_GAIN_SD = 0.005  # by which each band's calibration may differ on another flight
SHOWN_CROWNS = 40


def sample_crowns(cubes: Cubes, classifier: PixelClassifier, voter: CrownVoter, bands: CrownBands) -> pd.DataFrame:
    """Return `count_votes` of the whole crowns in plots that are spread evenly over the scene."""
    side, margin = round(PLOT_CROWNS * voter.crown_px), round(voter.crown_px)
    plots = []
    for number, mosaic in enumerate(cubes.mosaics):
        # In a small scene, one plot spares reading the margins of many.
        is_small = len(cubes.mosaics) * mosaic.window.box.area <= PLOTS * side**2 / 2
        cells = [mosaic.window] if is_small else mosaic.window.split(side, side)
        has_data = shapely.intersects(mosaic.footprint, [cell.box for cell in cells])
        plots += [(number, cell) for cell in compress(cells, has_data)]
    chosen = np.sort(np.random.default_rng(0).permutation(len(plots))[:PLOTS])
    tasks = [(number, Window.around(cell, margin)) for number, cell in map(plots.__getitem__, chosen)]
    own = len(classifier.wavelengths_nm)
    tables: dict[int, pd.DataFrame] = {}

    def count(_: PixelClassifier, batch: list[Patch]) -> list[pd.DataFrame]:
        (read,) = batch
        predictions = classifier.predict_patch(Patch(read.pixels[..., :own], read.cover))
        patch = with_heights(Patch(np.dstack([read.pixels[..., own:], predictions]), read.cover), heights_of(read))
        crowns = voter.segment(patch)
        votes = count_votes(crowns, patch.pixels, voter.classes)
        inside = np.bincount(crowns[margin:-margin, margin:-margin].ravel(), minlength=crowns.max() + 1)[votes.index]
        return [votes[(2 * inside > votes.area) & (votes.area >= FRAGMENT * voter.crown_area_px)]]

    channels: Bands = [*classifier.wavelengths_nm, *bands.channels]
    mosaics = [CanopyMosaic.of(with_bands(mosaic, channels), cubes.heights) for mosaic in cubes.mosaics]
    step = Step(lambda mosaic, window, reader: mosaic.read(reader, window), count)
    run_tasks(run_locally, Job(mosaics, classifier), step, tasks, Note("Sampling the stand"), tables.__setitem__)
    return pd.concat(tables[index] for index in sorted(tables))


def calibrate(
    labelled: pd.DataFrame,
    scene: pd.DataFrame,
    classes: Sequence[str],
    columns: slice,
    nuisance: np.ndarray | float = 0.0,
) -> dict[str, CalibratedStage]:
    """Test and calibrate each stage that has labels in two folds, as the healthy trees must too.

    Args:
        labelled: `count_votes` of the labelled trees, with their `truth`, and the `fold` that held each out or -1.
        scene: From `sample_crowns`.
        columns: The bands of the crowns' spectra to use. The calibrations take just those.
        nuisance: As for `fit_stage`.
    """
    spectra = log_spectra(np.stack([*labelled.spectrum, *scene.spectrum])[:, columns])
    known, sampled = np.split(spectra, [len(labelled)])
    truth, folds = labelled.truth.to_numpy(), labelled.fold.to_numpy()
    is_healthy, stages = healthy_classes(classes), {}
    for name in filter(LISTED.__contains__, classes):
        is_stage = np.equal(classes, name)
        if min(len(set(folds[kind[truth]]) - {-1}) for kind in (is_stage, is_healthy)) < 2:
            continue
        is_wanted = is_stage | is_healthy
        rows, others = is_wanted[truth], sampled[is_wanted[scene.majority]]
        stages[name] = fit_stage(known[rows], is_stage[truth[rows]], folds[rows], folds.max() + 1, others, nuisance)
    return stages


def typical_spectra(
    spectra: np.ndarray, labels: np.ndarray, classes: Sequence[str], scene: pd.DataFrame | None, columns: slice
) -> dict[str, Any]:
    """Return what the report draws a tree's spectrum against, as `StagingResult.spectra`.

    Args:
        spectra, labels: (n, bands) labelled spectra, and each one's index in `classes`.
        columns: Where those bands are in the spectra of `scene`.
    """
    is_healthy = healthy_classes(classes)
    means = {classes[label]: spectra[labels == label].mean(0).tolist() for label in np.unique(labels)}
    if is_healthy[labels].any():
        means[HEALTHY] = spectra[is_healthy[labels]].mean(0).tolist()
    crowns = [] if scene is None else scene.spectrum[is_healthy[scene.majority]].tolist()
    step = -(-len(crowns) // SHOWN_CROWNS) or 1
    return {"means": means, "crowns": [each[columns].tolist() for each in crowns[::step]]}


def flight_covariance(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """Return how log spectra change between flights, from (n, bands) of the same trees as two flights record them."""
    changes = log_spectra(after) - log_spectra(before)
    return changes.T @ changes / len(changes) + BAND_GAIN_SD**2 * np.eye(changes.shape[1])
