"""From labelled pixels to a classifier: screen the bands, fit the features, run the episodes, set the prototypes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmdet.registry import MODELS
from mmengine import Config
from sklearn.cluster import AgglomerativeClustering

from pinewilt.errors import InputError
from pinewilt.models.configs import CONFIGS
from pinewilt.models.modules.proto import ProtoNet, directions
from pinewilt.models.modules.proto_embeddings import group_means
from pinewilt.models.proto_finder import PixelClassifier, reflectance
from pinewilt.models.weights import choose_device
from pinewilt.progress import track
from pinewilt.training.staging.choice import choose_bands
from pinewilt.training.staging.episodes import run_episodes
from pinewilt.training.staging.examples import Examples, read_chips

DEFAULT_CONFIG = CONFIGS / "hyperspectral" / "proto.py"
CONTEXT_PIXELS = 150_000  # labelled or not, on which the features are fitted
EXAMPLES_A_CLASS = 24
MIN_ANGLE = 0.15  # a spectrum is unlike a class past this, in radians, and past twice what most of its pixels reach
DARKEST = 0.55  # or under this share of the brightness of its darker pixels
FLIGHTS, SHIFT_NM, GAIN, TILT = 256, 1.5, 0.2, 0.05  # how many to imagine, and how far they typically differ


@dataclass(frozen=True)
class Recipe:
    """Attributes:
    wavelengths_nm: Bands to use in place of screening.
    """

    config: Config
    window: int
    device: torch.device
    wavelengths_nm: Sequence[float] | None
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
        config = read_config(file or DEFAULT_CONFIG)
        if band_count:
            config.bands.update(screened=band_count, total=band_count)
        return cls(config, window, choose_device(device), wavelengths_nm, seed)

    def model(self, bands: int, classes: int) -> dict[str, Any]:
        return {**self.config.model.to_dict(), "in_channels": bands, "window": self.window, "num_classes": classes}


def read_config(file: Path) -> Config:
    try:
        config = Config.fromfile(file)
    except (OSError, SyntaxError, KeyError, ValueError, ImportError, NameError) as error:
        raise InputError(f"{file}: not a readable config ({error}). Start from {DEFAULT_CONFIG}.") from error
    if not config.keys() >= Config.fromfile(DEFAULT_CONFIG).keys():
        raise InputError(f"{file}: not a config of a prototypical network. Have it inherit from {DEFAULT_CONFIG}.")
    return config


def learn(examples: Examples, subsets: Sequence[np.ndarray], recipe: Recipe) -> list[PixelClassifier]:
    """A classifier from each subset of the samples, which knows no label outside it. The cube is read once for all."""
    subsets = [np.flatnonzero(subset) for subset in subsets]
    columns = [_choose_bands(examples, rows, recipe) for rows in track(subsets, "Screening bands")]
    networks = [_build(recipe, len(own), len(examples.classes)) for own in columns]
    windows = _windows(examples, subsets, columns, networks, recipe)
    for network, rows, own, cut in track(list(zip(networks, subsets, columns, windows, strict=True)), "Learning"):
        labels, parts = examples.sample_labels[rows], np.unique(examples.parts[rows], return_inverse=True)[1]
        nuisance = _other_flights(network, examples, rows, own, recipe.seed)
        _train(network, cut, labels, parts, nuisance if recipe.for_other_flights else nuisance[:0], recipe)
        _remember(network, examples.spectra[rows][:, own], labels, parts)
    every_nm = np.array(examples.cubes.wavelengths_nm)
    return [
        PixelClassifier(n, examples.classes, every_nm[own].tolist()) for n, own in zip(networks, columns, strict=True)
    ]


def model_config(network: ProtoNet, recipe: Recipe) -> dict[str, Any]:
    """What builds a trained network again."""
    count, bands = network.examples.shape
    return recipe.model(bands, network.num_classes) | {"num_prototypes": len(network.prototypes), "num_examples": count}


def _choose_bands(examples: Examples, rows: np.ndarray, recipe: Recipe) -> list[int]:
    every_nm = examples.cubes.wavelengths_nm
    if recipe.wavelengths_nm:
        return np.unique(np.abs(np.subtract.outer(recipe.wavelengths_nm, every_nm)).argmin(1)).tolist()
    spectra, labels, marks = examples.spectra[rows], examples.sample_labels[rows], examples.sample_marks[rows]
    return choose_bands(spectra, labels, marks, every_nm, **recipe.config.bands, seed=recipe.seed)


def _build(recipe: Recipe, bands: int, classes: int) -> ProtoNet:
    torch.manual_seed(recipe.seed)
    try:
        return MODELS.build(recipe.model(bands, classes)).to(recipe.device)
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(
            f"{recipe.config.filename}: it makes no network for --window {recipe.window} ({error}). Change either."
        ) from error


@torch.no_grad()
def _windows(
    examples: Examples, subsets: list[np.ndarray], columns: list[list[int]], networks: list[ProtoNet], recipe: Recipe
) -> list[list[np.ndarray]]:
    """Fits each network's features, and returns them around each of its samples."""
    cubes, margin, union = examples.cubes, recipe.window // 2, np.unique(np.concatenate(columns))
    wavelengths = [cubes.wavelengths_nm[column] for column in union]
    picks = [torch.from_numpy(union.searchsorted(own)) for own in columns]

    def read(numbers: np.ndarray, margin: int, description: str) -> Any:
        for _, patch in read_chips(cubes, [examples.chips[n] for n in numbers], wavelengths, margin, description):
            yield torch.from_numpy(reflectance(patch)).to(recipe.device).permute(2, 0, 1)[None]

    labelled = np.unique(examples.places[:, 0])
    order = np.random.default_rng(recipe.seed).permutation(labelled)
    sizes = np.array([np.add(examples.chips[n].window.shape, 2 * margin + 2).prod() for n in order])
    context = list(read(np.sort(order[sizes.cumsum() - sizes < CONTEXT_PIXELS]), margin + 1, "Reading around labels"))
    for network, pick in zip(networks, picks, strict=True):
        network.features.fit([pixels[:, pick] for pixels in context])
    del context

    windows: list[list[np.ndarray]] = [[] for _ in networks]
    for number, pixels in zip(labelled, read(labelled, margin, "Describing labelled pixels"), strict=True):
        for network, pick, rows, found in zip(networks, picks, subsets, windows, strict=True):
            if len(spots := examples.places[rows[examples.places[rows, 0] == number], 1:]):
                maps, side = network.features(pixels[:, pick])[0].cpu().numpy(), network.embedding.window
                cut = [maps[:, row : row + side, column : column + side] for row, column in spots]
                found += cut if side > 1 else list(np.array(cut))  # wide windows share a map; single pixels free it
    return windows


def _train(
    network: ProtoNet,
    windows: list[np.ndarray],
    labels: np.ndarray,
    parts: np.ndarray,
    nuisance: torch.Tensor,
    recipe: Recipe,
) -> None:
    """Every tree weighs the same, however large."""

    def tensor(values: Any) -> torch.Tensor:
        return torch.from_numpy(np.asarray(values)).to(recipe.device)

    embedding, middle = network.embedding, network.embedding.window // 2
    centres = tensor([window[:, middle, middle] for window in windows])
    embedding.start(centres, tensor(labels), tensor(1 / np.bincount(parts)[parts]), nuisance)
    run_episodes(network, recipe.config, recipe.seed, windows=windows, labels=labels, parts=parts)
    with torch.no_grad():
        size = embedding.batch_size
        embedded = torch.cat([embedding(tensor(windows[at : at + size])) for at in range(0, len(windows), size)])
        most = recipe.config.prototypes_per_class
        network.prototypes, network.prototype_labels = _typical(embedded, labels, parts, most)


@torch.no_grad()
def _other_flights(
    network: ProtoNet, examples: Examples, rows: np.ndarray, columns: list[int], seed: int
) -> torch.Tensor:
    """How the trees' features would change with another day's calibration and another sensor's band centres."""
    random, every_nm = np.random.default_rng(seed), np.array(examples.cubes.wavelengths_nm)
    parts = examples.parts[rows]
    trees = [examples.spectra[rows[parts == part]].mean(0) for part in random.choice(np.unique(parts), FLIGHTS)]
    nm = (
        every_nm[columns]
        + random.normal(0, SHIFT_NM, (FLIGHTS, 1))
        + random.normal(0, SHIFT_NM, (FLIGHTS, len(columns)))
    )
    gain = np.exp(
        random.normal(0, GAIN, (FLIGHTS, 1)) + random.normal(0, TILT, (FLIGHTS, 1)) * np.linspace(-1, 1, len(columns))
    )
    changed = gain * [np.interp(own, every_nm, tree) for own, tree in zip(nm, trees, strict=True)]
    before, after = (torch.from_numpy(each).to(network.prototypes) for each in (np.array(trees)[:, columns], changed))
    return network.features.of_even(after) - network.features.of_even(before)


def _remember(network: ProtoNet, spectra: np.ndarray, labels: np.ndarray, parts: np.ndarray) -> None:
    values, classes = (torch.from_numpy(each).to(network.prototypes.device) for each in (spectra, labels))
    typical, network.example_labels = _typical(directions(values), labels, parts, EXAMPLES_A_CLASS)
    network.examples = directions(typical.square())
    angles = network.angles(values, classes).cpu().numpy()
    for label in np.unique(labels):
        network.max_angle[label] = max(MIN_ANGLE, 2 * float(np.quantile(angles[labels == label], 0.75)))
        network.darkest[label] = DARKEST * float(np.quantile(spectra[labels == label].mean(1), 0.25))


def _typical(values: torch.Tensor, labels: np.ndarray, parts: np.ndarray, most: int) -> tuple[torch.Tensor, ...]:
    """Each tree's mean and its class. In a class of more than `most` trees, the most alike share one."""
    means, classes = group_means(values, torch.from_numpy(parts).to(values.device)), np.zeros(parts.max() + 1, int)
    classes[parts] = labels
    typical, own_labels = [], []
    for label in np.unique(labels):
        own = means[classes == label]
        if len(own) > most:
            groups = AgglomerativeClustering(most).fit_predict(own.cpu().numpy())
            own = group_means(own, torch.from_numpy(groups).to(own.device))
        typical.append(own)
        own_labels += [int(label)] * len(own)
    return torch.cat(typical), torch.tensor(own_labels, device=values.device)
