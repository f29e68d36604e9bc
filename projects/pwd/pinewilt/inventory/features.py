"""The model's feature vector for each candidate, compressed so that 100,000 of them can be stored.

A tile's worker knows nothing of the other tiles, so it only thins and quantises the network's features. When all the
candidates are in, the channels are standardised over the survey and cut to their first principal components.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel

from pinewilt.chunks import in_chunks
from pinewilt.inventory.learner import Fit
from pinewilt.log_odds import logit, sigmoid

MAX_CHANNELS = 512
LEVELS_PER_UNIT = 30  # of a feature's square root, so that a byte reaches to 18
COMPONENTS = 32
MAX_SAMPLE = 4000  # candidates from which the components are found


def pack_features(features: np.ndarray) -> list[bytes]:
    """Return each row of a network's (n, channels) features as at most `MAX_CHANNELS` signed bytes."""
    step = max(math.ceil(features.shape[1] / MAX_CHANNELS), 1)
    kept = np.nan_to_num(features[:, ::step])
    levels = np.sign(kept) * np.sqrt(np.abs(kept)) * LEVELS_PER_UNIT
    return [row.tobytes() for row in levels.round().clip(-127, 127).astype(np.int8)]


def unpack_features(packed: Sequence[bytes]) -> np.ndarray:
    """Return at least one result of `pack_features` as (n, channels) floats."""
    return np.frombuffer(b"".join(packed), np.int8).reshape(len(packed), -1).astype(np.float32)


def project_features(packed: Sequence[bytes], weights: np.ndarray) -> np.ndarray:
    """Return `unpack_features(packed) @ weights`, without ever holding all of them unpacked."""
    return in_chunks(lambda some: unpack_features(some) @ weights, packed)


@dataclass(frozen=True, eq=False)
class Features:
    """The principal components of a survey's candidates.

    Attributes:
        ids: (n,) the candidates.
        vectors: (n, components) float16, which are `(unpacked - mean) @ basis`. Their mean square length is 1.
        mean: (channels,).
        basis: (channels, components).
    """

    ids: np.ndarray
    vectors: np.ndarray
    mean: np.ndarray
    basis: np.ndarray

    @classmethod
    def of(cls, ids: np.ndarray, packed: Sequence[bytes]) -> "Features | None":
        """Reduce each candidate's result of `pack_features`. Returns None if the model gave none."""
        some = list(packed[:: max(math.ceil(len(packed) / MAX_SAMPLE), 1)])
        if not some or not all(some):
            return None
        sample = unpack_features(some).astype(float)
        mean = sample.mean(0)
        spread = np.maximum(sample.std(0), 1)  # less than one level is rounding
        standardised = (sample - mean) / spread
        variances, directions = np.linalg.eigh(standardised.T @ standardised / len(sample))
        variances, directions = variances[::-1][:COMPONENTS], directions[:, ::-1][:, :COMPONENTS]
        # Half whitened: the weaker components count for more than their variance, but not as much as the first.
        deviations = np.sqrt(np.maximum(variances, 1e-3))
        basis = directions / spread[:, None] / np.sqrt(deviations * deviations.sum())
        mean, basis = mean.astype(np.float32), basis.astype(np.float32)
        vectors = in_chunks(lambda rows: (unpack_features(rows) @ basis - mean @ basis).astype(np.float16), packed)
        return cls(np.asarray(ids, np.int64), vectors, mean, basis)


class Correction(BaseModel, frozen=True):
    """What one review learned, in terms that hold for any survey by the same model.

    A candidate's log-odds become `slope * log-odds + bias + unpacked features @ weights`.

    Attributes:
        weights: Empty if the survey had no features.
        lowest_score: The answers said nothing of candidates that score less, so those are left alone.
    """

    slope: float
    bias: float
    weights: tuple[float, ...]
    lowest_score: float

    @classmethod
    def of(cls, fit: Fit, features: Features | None, threshold: float) -> "Correction":
        """Convert a survey's `Fit` to weights on the model's own log-odds and features."""
        intercept, slope = fit.weights[:2]
        bias, weights = intercept - slope * logit(threshold), np.zeros(0)
        if features:
            weights = features.basis @ fit.weights[2:]
            bias -= features.mean @ weights
        lowest = sigmoid(fit.lowest_logit + logit(threshold))
        return cls(slope=1 + slope, bias=bias, weights=tuple(weights.tolist()), lowest_score=float(lowest))

    def apply(self, scores: np.ndarray, packed: Sequence[bytes]) -> np.ndarray:
        """Return (n,) corrected scores, from each candidate's score and its result of `pack_features`."""
        logits = self.slope * logit(scores) + self.bias
        if self.weights and packed:
            logits += project_features(packed, np.array(self.weights, np.float32))
        return np.where(scores >= self.lowest_score, sigmoid(logits), scores)
