"""From labelled pixels to classifiers: choose the bands, fit the features, and learn from each subset of the labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from pinewilt.errors import InputError, Note
from pinewilt.extras import require_extra
from pinewilt.hyperspectral.labelled_pixels import LabelledPixels, read_chips, reflectance
from pinewilt.hyperspectral.prototypes.classifier import PixelClassifier
from pinewilt.hyperspectral.staging.bands import choose_bands, spread_bands
from pinewilt.hyperspectral.staging.fitting import Learner, PooledLearner, Samples, simulate_flights
from pinewilt.hyperspectral.staging.settings import MIN_WINDOW
from pinewilt.models.configs import CONFIGS, load_config
from pinewilt.progress import track

if TYPE_CHECKING:
    from mmengine import Config

PAPER_CONFIG = CONFIGS / "hyperspectral" / "proto_paper.py"
BANDS, BANDS_WITHOUT_WINDOW = 32, 96  # with few neighbours to average, more bands quiet the noise
CONTEXT_PIXELS, CONTEXT_CHIPS = 100_000, 64  # at most, labelled or not, on which the features are fitted
MIN_CONTEXT_PX = 8  # around a label


@dataclass(frozen=True)
class Recipe:
    """How to make a classifier.

    Attributes:
        config: A prototypical network's, or None for the default method.
        bands: How many to use, of which `screened` are chosen by their labels and the rest are spread evenly.
        wavelengths_nm: Bands to use in their place.
        device: Where a network is trained.
        for_other_flights: Whether to trade a little accuracy on this cube for robustness on others.
    """

    config: "Config | None"
    window: int
    bands: int
    screened: int
    wavelengths_nm: Sequence[float] | None
    device: str | None
    seed: int
    for_other_flights: bool = False

    @classmethod
    def of(
        cls,
        file: Path | None,
        window: int,
        device: str | None = None,
        band_count: int | None = None,
        wavelengths_nm: Sequence[float] | None = None,
        seed: int = 0,
    ) -> "Recipe":
        """Read a config file, if there is one, and apply the user's options."""
        config, bands = None, {"screened": 0, "total": BANDS, "total_without_window": BANDS_WITHOUT_WINDOW}
        if file:
            require_extra("train", "--config")
            config = _read_config(file)
            bands = config.bands
        total = bands.get("total_without_window", bands["total"]) if window < MIN_WINDOW else bands["total"]
        return cls(config, window, band_count or total, band_count or bands["screened"], wavelengths_nm, device, seed)

    def learner(self, context: Sequence[np.ndarray], classes: int) -> Learner:
        """Fit the method's features to (height, width, bands) chips of reflectance."""
        if self.config is None:
            return PooledLearner(context, self.window)
        from pinewilt.hyperspectral.staging.networks import NetworkLearner

        return NetworkLearner(context, self.window, self.config, classes, self.device, self.seed)


def train_classifiers(examples: LabelledPixels, subsets: Sequence[np.ndarray], recipe: Recipe) -> list[PixelClassifier]:
    """Train a classifier on each subset of the samples, given as a mask. Those with the same bands share features."""
    subsets = [np.flatnonzero(subset) for subset in subsets]
    columns = _choose_bands(examples, subsets, recipe)
    described = _describe_samples(examples, set(columns), recipe)
    wavelengths_nm, classifiers = examples.cubes.wavelengths_nm, []
    for rows, own in track(list(zip(subsets, columns, strict=True)), Note("Learning")):
        learner, windows = described[own]
        spectra, parts = examples.spectra[rows], examples.parts[rows]
        before, after = map(learner.of_uniform, simulate_flights(spectra, parts, wavelengths_nm, own, recipe.seed))
        samples = Samples(
            classes=examples.classes,
            wavelengths_nm=[wavelengths_nm[column] for column in own],
            windows=[windows[row] for row in rows],
            spectra=spectra.take(own, 1),
            labels=examples.sample_labels[rows],
            trees=parts,
            nuisance=after - before if recipe.for_other_flights else before[:0],
            seed=recipe.seed,
        )
        classifiers.append(learner.fit(samples))
    return classifiers


def _read_config(file: Path) -> "Config":
    config = load_config(file, PAPER_CONFIG.parent)
    if not config.keys() >= load_config(PAPER_CONFIG).keys():
        raise InputError(
            "{path}: not a config of a prototypical network. Have it inherit from {default}.",
            path=file,
            default=PAPER_CONFIG,
        )
    return config


def _choose_bands(examples: LabelledPixels, subsets: list[np.ndarray], recipe: Recipe) -> list[tuple[int, ...]]:
    """Return the columns of the spectra for each subset. Screening sees only that subset's labels."""
    nm = examples.cubes.wavelengths_nm
    if recipe.wavelengths_nm:
        return [tuple(np.unique(np.abs(np.subtract.outer(recipe.wavelengths_nm, nm)).argmin(1)))] * len(subsets)
    if not recipe.screened:
        return [tuple(spread_bands(examples.spectra, recipe.bands))] * len(subsets)
    columns = []
    for rows in track(subsets, Note("Screening bands")):
        labelled = examples.spectra[rows], examples.sample_labels[rows], examples.sample_annotations[rows]
        columns.append(tuple(choose_bands(*labelled, nm, recipe.screened, recipe.bands, recipe.seed)))
    return columns


def _describe_samples(
    examples: LabelledPixels, band_sets: set[tuple[int, ...]], recipe: Recipe
) -> dict[tuple[int, ...], tuple[Learner, list[np.ndarray]]]:
    """Fit a learner to each set of bands, and return it with its features around every sample."""
    cubes, margin, union = examples.cubes, recipe.window // 2, np.unique(np.concatenate(list(band_sets)))
    wavelengths = [cubes.wavelengths_nm[column] for column in union]

    def read(numbers: np.ndarray, margin: int, description: Note) -> Iterator[np.ndarray]:
        for _, patch in read_chips(cubes, [examples.chips[n] for n in numbers], wavelengths, margin, description):
            yield reflectance(patch)

    labelled, around = np.unique(examples.places[:, 0]), max(margin, MIN_CONTEXT_PX)
    order = np.random.default_rng(recipe.seed).permutation(labelled)[:CONTEXT_CHIPS]
    sizes = np.array([np.add(examples.chips[n].window.shape, 2 * around).prod() for n in order])
    chosen = np.sort(order[sizes.cumsum() - sizes < CONTEXT_PIXELS])
    context = list(read(chosen, around, Note("Reading around labels")))
    described: dict[tuple[int, ...], tuple[Learner, list[np.ndarray]]] = {
        own: (recipe.learner([chip.take(union.searchsorted(own), 2) for chip in context], len(examples.classes)), [])
        for own in band_sets
    }
    del context

    for number, pixels in zip(labelled, read(labelled, margin, Note("Describing labelled pixels")), strict=True):
        positions = examples.places[examples.places[:, 0] == number, 1:]
        for own, (learner, windows) in described.items():
            maps, side = learner.features(pixels.take(union.searchsorted(own), 2)), learner.side
            cut = [maps[:, row : row + side, column : column + side] for row, column in positions]
            windows += cut if side > 1 else list(np.array(cut))  # wide windows share a map; single pixels free it
    return described
