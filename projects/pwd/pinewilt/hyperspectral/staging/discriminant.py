"""The probability that a crown is diseased, given how common a stage is in the scene and how much its pines vary.

A classifier that learns from as many early trees as healthy ones puts its boundary midway between them. Where one tree
in twenty is early, the healthy trees beyond that boundary can outnumber the early ones. So each stage gets a linear
discriminant of whole crowns' spectra, whose covariance comes from hundreds of unlabelled crowns. A mixture of two
distributions is then fitted to its values in the scene, anchored by those of held-out trees.
"""

import math
from typing import NamedTuple

import numpy as np

from pinewilt.log_odds import sigmoid
from pinewilt.models.folder import StageCalibration

SIGNIFICANCE = 0.05
MIN_AUC = 0.7  # with hundreds of labels, a difference that is of no use would still be significant
CLEAR_AUC = 0.9  # under this, the mixture can expect several times as many real trees as there are
MAX_SEPARATION = 6.0  # in standard deviations; a few labels cannot show that errors are rarer than this makes them
FREEDOM = 12  # of the mixture's Student distributions: odd crowns are more common than a Gaussian expects
# Of the mean variance, with as many crowns as bands. It falls fast with more crowns, because the directions in which
# healthy pines vary least are those in which an early one shows.
RIDGE = 1.0
# Where a stage overlaps with healthy trees, the mixture can take their tail for it. So its prior has more healthy
# trees: the scene's number, times this, times the share of pairs of held-out trees that are in the wrong order.
CAUTION = 2.0
OBVIOUS = 6.0  # in median absolute deviations
EM_STEPS = 40
MAX_ROUNDS, SETTLED = 10, 0.03  # of self-training, which ends once the likely cases change by less than this share
MAX_DOUBT = 0.1  # the share of a stage's likely or labelled cases that may look healthy, if it is to stand apart


class StageTest(NamedTuple):
    """Whether held-out trees of a stage look more diseased than healthy ones, by the Mann-Whitney test."""

    trees: int
    auc: float
    p_value: float

    @classmethod
    def of(cls, diseased: np.ndarray, healthy: np.ndarray) -> "StageTest":
        """Compare two sets of values. The p-value is one-sided, by the normal approximation."""
        pairs = len(diseased) * len(healthy)
        auc = (np.sign(np.subtract.outer(diseased, healthy)).mean() + 1) / 2
        z = (pairs * (auc - 0.5) - 0.5) / math.sqrt(pairs * (len(diseased) + len(healthy) + 1) / 12)
        return cls(len(diseased), round(float(auc), 4), round(math.erfc(z / math.sqrt(2)) / 2, 6))

    @property
    def passed(self) -> bool:
        """Whether the difference is both significant and large enough."""
        return self.p_value <= SIGNIFICANCE and self.auc >= MIN_AUC


class CalibratedStage(NamedTuple):
    """A stage's test and calibration. Each of `by_fold` was fitted without that fold's labels."""

    test: StageTest
    calibration: StageCalibration
    by_fold: list[StageCalibration]


def fit_stage(
    labelled: np.ndarray,
    is_diseased: np.ndarray,
    folds: np.ndarray,
    fold_count: int,
    scene: np.ndarray,
    nuisance: np.ndarray | float = 0.0,
) -> CalibratedStage:
    """Test one stage against healthy trees, and calibrate it. Both kinds must be in at least two folds.

    Args:
        labelled: (n, bands) log spectra of the labelled trees.
        folds: (n,) the fold that holds each out. -1 is for a tree that was picked for its score, as a reviewer's are:
            it is learned from, but says nothing of how the scores are spread.
        scene: (m, bands) log spectra of a fair sample of the scene's crowns that are healthy or of this stage.
        nuisance: The (bands, bands) covariance of changes that the calibration is to tolerate.
    """
    subsets = [np.ones(len(folds), bool), *(folds != fold for fold in range(fold_count))]
    is_fair = folds >= 0
    fits = np.array([_self_trained(labelled[n], is_diseased[n], is_fair[n], scene, nuisance) for n in subsets])
    weights, biases = fits[:, :-1], fits[:, -1]
    held_out = (labelled * weights[folds + 1]).sum(1) + biases[folds + 1]
    diseased, healthy = held_out[is_fair & is_diseased], held_out[is_fair & ~is_diseased]
    slope, intercept = fit_mixture(diseased, healthy, scene @ weights[0] + biases[0])
    calibration, *by_fold = (
        StageCalibration(weights=(slope * own).tolist(), bias=float(slope * bias + intercept))
        for own, bias in zip(weights, biases, strict=True)
    )
    return CalibratedStage(StageTest.of(diseased, healthy), calibration, by_fold)


def _self_trained(
    labelled: np.ndarray, is_diseased: np.ndarray, is_fair: np.ndarray, scene: np.ndarray, nuisance: np.ndarray | float
) -> np.ndarray:
    """Fit a discriminant to the labels, and again with the scene's likely cases. Returns its weights, then its bias.

    The cases that it has not found yet pass for healthy variation, and so hide the very direction in which they differ.
    So it goes on until they settle. It may drift to the most stressed of the healthy trees, or to a kind of pine that
    has no label. So unless both the likely cases and the labelled ones end up beyond doubt, the first round is kept.
    """
    spectra, count = np.vstack([labelled, scene]), len(labelled)
    likely, fits = _obvious_cases(labelled[is_diseased], spectra)[count:].astype(float), []
    for _ in range(MAX_ROUNDS):
        fit, values = _discriminant(spectra, np.concatenate([is_diseased, likely]), nuisance)
        fits.append(fit)
        diseased, healthy = values[:count][is_fair & is_diseased], values[:count][is_fair & ~is_diseased]
        if (auc := StageTest.of(diseased, healthy).auc) < MIN_AUC:
            break
        slope, intercept = fit_mixture(diseased, healthy, values[count:])
        before, likely = likely, sigmoid(slope * values[count:] + intercept)
        if np.abs(likely - before).sum() <= SETTLED * likely.sum():
            break
    stands_apart = (
        auc >= CLEAR_AUC
        and likely @ (1 - likely) <= MAX_DOUBT * likely.sum()
        and sigmoid(slope * diseased + intercept).mean() >= 1 - MAX_DOUBT
    )
    return fits[-1] if stands_apart or len(fits) == 1 else fits[1]


def _obvious_cases(diseased: np.ndarray, spectra: np.ndarray) -> np.ndarray:
    """Return a mask of the `spectra` that lie far out towards the `diseased`. They are no healthy variation."""
    centre = np.median(spectra, 0)
    direction = diseased.mean(0) - centre
    values = (spectra - centre) @ direction
    return values > max(direction @ direction / 2, OBVIOUS * np.median(np.abs(values)))


def _discriminant(
    spectra: np.ndarray, chances: np.ndarray, nuisance: np.ndarray | float
) -> tuple[np.ndarray, np.ndarray]:
    """Fisher's discriminant of crowns that are diseased with these `chances`: 0 for the healthy mean, 1 for the other.

    Returns:
        Its weights and then its bias; and each crown's value, with that crown left out of the diseased mean.
    """
    count, bands = spectra.shape
    centre = np.average(spectra, 0, 1 - chances)
    offsets, diseased = spectra - centre, chances.sum()
    difference = chances @ offsets / diseased
    within = (offsets.T @ offsets - diseased * np.outer(difference, difference)) / count + nuisance
    within += (RIDGE * within.trace() / bands * (bands / count) ** 4 + 1e-12) * np.eye(bands)
    precision = np.linalg.inv(within)
    weights = precision @ difference
    scale = max(weights @ difference, 1e-12)

    differences = (diseased * difference - chances[:, None] * offsets) / (diseased - chances).clip(1e-12)[:, None]
    values = (offsets @ precision * differences).sum(1) / scale
    return np.append(weights, -centre @ weights) / scale, values


def fit_mixture(diseased: np.ndarray, healthy: np.ndarray, unlabelled: np.ndarray) -> tuple[float, float]:
    """Fit two Student distributions of equal scale by expectation-maximisation.

    All values shape the two, but only the unlabelled ones tell how common each is.

    Returns:
        The slope and intercept of the log-odds that a value is diseased, as a line fitted between the two centres.
    """
    values = np.concatenate([diseased, healthy, unlabelled])
    labelled = len(diseased) + len(healthy)
    is_high = unlabelled > (diseased.mean() + healthy.mean()) / 2
    posterior = np.concatenate([np.ones(len(diseased)), np.zeros(len(healthy)), is_high])
    population = len(unlabelled) * (1 + CAUTION * (1 - StageTest.of(diseased, healthy).auc))
    distances = np.zeros((2, len(values)))

    def log_odds(distances: np.ndarray) -> np.ndarray:
        return math.log(prior / (1 - prior)) + (FREEDOM + 1) / 2 * np.subtract(*np.log(FREEDOM + distances))

    for _ in range(EM_STEPS):
        weights = np.array([1 - posterior, posterior]) * (FREEDOM + 1) / (FREEDOM + distances)
        centres = (weights @ values / weights.sum(1))[:, None]
        squares = (values - centres) ** 2
        variance = max((weights * squares).sum() / len(values), (np.ptp(centres) / MAX_SEPARATION) ** 2, 1e-12)
        distances = squares / variance
        prior = (posterior[labelled:].sum() + 0.5) / (population + 1)
        posterior[labelled:] = sigmoid(log_odds(distances[:, labelled:]))
    between = np.linspace(centres.min(), centres.max() + 1e-6, 20)
    slope, intercept = np.polyfit(between, log_odds((between - centres) ** 2 / variance), 1)
    return float(slope), float(intercept)
