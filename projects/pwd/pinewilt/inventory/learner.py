"""Learn a forest from a reviewer's answers: a Bayesian logistic correction to the model's log-odds.

The correction is linear in the log-odds and in the candidates' features, and its prior is centred on no correction.
Reviewers choose what they answer, so their answers are not a fair sample. Four rules keep that from doing harm:

- Answers speak only for scores like their own. Accepting sure trees says nothing of the near misses.
- A long stretch of answers of one kind is left out if there are others to learn from. It is a screenful accepted at
  once, or a reviewer who passes over the other kind without answering.
- Many answers of one kind count as a few, for the same reason.
- While nearly all are of one kind, no tree is dropped, and no more are added than the reviewer brought up.

The first questions are chosen here, so they are a fair sample, and these rules do not apply to them.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pinewilt.chunks import chunks
from pinewilt.log_odds import logit, sigmoid

MIN_ANSWERS = 10
MIN_FIRST_ANSWERS = 8  # of the first `MIN_ANSWERS` questions, for them to count as a fair sample
MAX_ANSWERS = 2000  # in one fit
WRONG_SHARE = 0.05  # of the answers
LISTED_FROM = 1 / 3  # the chance of being a tree that a candidate at the threshold is taken to have
# The prior's standard deviations of the intercept, the slope and each feature's weight, in a forest that the model
# knows and in one that it does not. The answers weigh the two.
PRIORS = ((0.2, 0.05, 0.2), (1.5, 0.3, 3.0))
KNOWN_FOREST_ODDS = 2.0
SURE_LOGIT = 2.0  # above the threshold
HIGHEST_QUESTION_LOGIT = 1.0  # of the first questions, above the threshold
REACH_LOGIT = 0.5  # below the lowest answers
MAX_SURE_WEIGHT = 20
FREE_MAJORITY, MAJORITY_PER_MINORITY = 10, 3
MIN_MINORITY, MIN_MINORITY_SHARE = 3, 0.15
STRETCH = 16
QUESTION_POOL = 400
MAX_STEPS, STEP_TOLERANCE = 25, 0.01
GOLDEN_RATIO = (5**0.5 - 1) / 2


class Answers(NamedTuple):
    """A reviewer's answers in order: (m,) distinct rows of the candidates, and whether each is a tree."""

    rows: np.ndarray
    accepted: np.ndarray


@dataclass(frozen=True, eq=False)
class Fit:
    """The logistic correction that was fitted to the answers.

    Attributes:
        weights: The intercept, the slope and a weight for each feature.
        bold_weights: The same from every answer, in a forest that the model does not know. Questions test these.
        lowest_logit: Candidates whose log-odds are further below the threshold's keep their scores.
        max_added: None if the answers are of both kinds or a fair sample. Otherwise at most so many are added, and
            none is dropped.
    """

    weights: np.ndarray
    bold_weights: np.ndarray
    lowest_logit: float
    max_added: int | None


class Learner:
    """One survey's candidates, ready to be scored again after each answer.

    Args:
        scores: (n,) the model's, from 0 to 1.
        vectors: (n, k) `Features.vectors`. With k = 0 it learns only where the threshold should be.
        threshold: The score from which a candidate is listed.
    """

    def __init__(self, scores: np.ndarray, vectors: np.ndarray, threshold: float) -> None:
        self.scores, self.threshold = scores, threshold
        self._logits = logit(scores) - logit(threshold)
        self._vectors = vectors

    def fit(self, answers: Answers) -> Fit | None:
        """Fit the correction to the answers. Returns None until there are `MIN_ANSWERS`."""
        if len(answers.rows) < MIN_ANSWERS:
            return None
        (known, unknown), known_share = self._posterior_means(answers)
        bold_weights = unknown
        mixed = ~_in_one_sided_stretch(answers.accepted) | np.isin(answers.rows, self.first_questions)
        if MIN_ANSWERS <= mixed.sum() < len(mixed):
            answers = Answers(answers.rows[mixed], answers.accepted[mixed])
            (known, unknown), known_share = self._posterior_means(answers)
        weights = known_share * known + (1 - known_share) * unknown
        if self._is_fair_sample(answers):
            return Fit(weights, bold_weights, -np.inf, None)

        logits, accepted = self._logits[answers.rows], answers.accepted
        lowest = float(np.sort(logits)[2]) - REACH_LOGIT  # one or two stray answers do not extend it
        doubtful = accepted[(logits < SURE_LOGIT) | ~accepted]
        minority = min(doubtful.sum(), (~doubtful).sum())
        if minority >= max(MIN_MINORITY, MIN_MINORITY_SHARE * len(doubtful)):
            return Fit(weights, bold_weights, lowest, None)
        brought_up = int((accepted & (logits < 0)).sum())
        return Fit(weights, bold_weights, lowest, max(brought_up, min(int(doubtful.sum()), MIN_ANSWERS)))

    def rescore(self, fit: Fit | None, answers: Answers) -> np.ndarray:
        """Return (n,) scores, of which those from `threshold` up are listed. Answered candidates keep theirs."""
        if fit is None:
            return self.scores
        corrected = sigmoid(logit(self.scores) + self._corrections(fit.weights)).round(4)
        scores = np.where(self._logits >= fit.lowest_logit, corrected, self.scores)
        scores[answers.rows] = self.scores[answers.rows]
        if fit.max_added is not None:
            was_listed = self.scores >= self.threshold
            added = np.flatnonzero((scores >= self.threshold) & ~was_listed)
            too_many = added[np.argsort(-scores[added], kind="stable")[fit.max_added :]]
            scores[too_many] = self.scores[too_many]
            scores[was_listed] = np.maximum(scores, self.scores)[was_listed]
        return scores

    def questions(self, answers: Answers, count: int) -> np.ndarray:
        """Return the rows of up to `count` unanswered candidates, the most informative first."""
        fit = self.fit(answers)
        is_open = np.ones(len(self.scores), bool)
        is_open[answers.rows] = False
        chosen: list[int] = []
        if fit is None or (fit.max_added is not None and not self._is_fair_sample(answers)):
            chosen = self.first_questions[is_open[self.first_questions]][:count].tolist()
            is_open[chosen] = False
        if len(chosen) < count and is_open.any():
            known = np.concatenate([answers.rows[-MAX_ANSWERS:], np.array(chosen, int)])
            weights = np.zeros(2 + self._vectors.shape[1]) if fit is None else fit.bold_weights
            chosen += self._most_informative(weights, known, np.flatnonzero(is_open), count - len(chosen))
        return np.array(chosen, int)

    @cached_property
    def first_questions(self) -> np.ndarray:
        """The rows of `MIN_ANSWERS` candidates spread over the scores, from both sides of the threshold."""
        if not len(self.scores):
            return np.zeros(0, int)
        low, high = self._logits.min(), min(self._logits.max(), HIGHEST_QUESTION_LOGIT)
        rows: list[int] = []
        for number in range(min(MIN_ANSWERS, len(self.scores))):
            target = low + (high - low) * ((0.5 + number * GOLDEN_RATIO) % 1)
            distances = np.abs(self._logits - target)
            distances[rows] = np.inf
            rows.append(int(distances.argmin()))
        return np.array(rows)

    def _inputs(self, rows: np.ndarray | slice) -> np.ndarray:
        """The (m, 2 + k) inputs of the correction: 1, the log-odds above the threshold's, and the features."""
        logits = self._logits[rows]
        inputs = np.empty((len(logits), 2 + self._vectors.shape[1]), np.float32)
        inputs[:, 0], inputs[:, 1], inputs[:, 2:] = 1, logits, self._vectors[rows]
        return inputs

    def _all_inputs(self) -> Iterator[tuple[slice, np.ndarray]]:
        """Every candidate's `_inputs` and their rows, a chunk at a time."""
        for chunk in chunks(range(len(self.scores))):
            rows = slice(chunk.start, chunk.stop)
            yield rows, self._inputs(rows)

    def _corrections(self, weights: np.ndarray) -> np.ndarray:
        """What these weights add to each candidate's log-odds."""
        return np.concatenate([inputs @ weights.astype(np.float32) for _, inputs in self._all_inputs()])

    def _is_fair_sample(self, answers: Answers) -> bool:
        return np.isin(self.first_questions, answers.rows).sum() >= MIN_FIRST_ANSWERS

    def _answer_weights(self, answers: Answers) -> np.ndarray:
        """How much each answer counts, from 0 to 1."""
        weights = np.ones(len(answers.rows))
        own_choice = ~np.isin(answers.rows, self.first_questions)
        sure = own_choice & (self._logits[answers.rows] >= SURE_LOGIT)
        weights[sure] = min(MAX_SURE_WEIGHT / max(sure.sum(), 1), 1)
        accepts, rejects = own_choice & ~sure & answers.accepted, own_choice & ~sure & ~answers.accepted
        for kind, other in ((accepts, rejects), (rejects, accepts)):
            allowed = FREE_MAJORITY + MAJORITY_PER_MINORITY * other.sum()
            weights[kind] = min(allowed / max(kind.sum(), 1), 1)
        return weights

    def _posterior_means(self, answers: Answers) -> tuple[tuple[np.ndarray, np.ndarray], float]:
        """The weights under each of `PRIORS`, and the chance that the first is the right one."""
        step = math.ceil(len(answers.rows) / MAX_ANSWERS)
        rows, accepted = answers.rows[::step], answers.accepted[::step]
        inputs, offsets = self._inputs(rows).astype(float), self._logits[rows] + logit(LISTED_FROM)
        counts = self._answer_weights(answers)[::step]
        fits = [_fit_logistic(inputs, offsets, accepted, counts, self._precision(prior)) for prior in PRIORS]
        (known, known_evidence), (unknown, unknown_evidence) = fits
        share = sigmoid(known_evidence - unknown_evidence + np.log(KNOWN_FOREST_ODDS))
        return (known, unknown), float(share)

    def _precision(self, prior: tuple[float, float, float]) -> np.ndarray:
        intercept, slope, feature = prior
        return np.array([intercept, slope, *[feature] * self._vectors.shape[1]]) ** -2.0

    def _most_informative(self, weights: np.ndarray, known: np.ndarray, rows: np.ndarray, count: int) -> list[int]:
        """Greedily choose those of `rows` that most reduce the variance of the doubtful candidates' log-odds."""
        margins = self._logits + self._corrections(weights)
        chances = sigmoid(margins + logit(LISTED_FROM))
        information = chances * (1 - chances)
        asked = self._inputs(known).astype(float)
        precision = np.diag(self._precision(PRIORS[-1])) + asked.T @ (asked * information[known, None])
        covariance = np.linalg.inv(precision)
        deviations, doubt = np.empty(len(margins), np.float32), np.zeros_like(covariance)
        for some, inputs in self._all_inputs():
            deviations[some] = np.sqrt(((inputs @ covariance.astype(np.float32)) * inputs).sum(1))
            weighted = inputs * information[some, None].astype(np.float32)
            doubt += weighted.T @ weighted
        pool = rows[np.argsort((np.abs(margins) / deviations)[rows], kind="stable")[: max(QUESTION_POOL, 2 * count)]]
        inputs, gains = self._inputs(pool).astype(float), information[pool]
        chosen: list[int] = []
        for _ in range(min(count, len(pool))):
            effects = inputs @ covariance
            shrinkage = gains / (1 + gains * (effects * inputs).sum(1))
            benefits = shrinkage * ((effects @ doubt) * effects).sum(1)
            benefits[chosen] = -np.inf
            best = int(benefits.argmax())
            covariance = covariance - shrinkage[best] * np.outer(effects[best], effects[best])
            chosen.append(best)
        return pool[chosen].tolist()


def _in_one_sided_stretch(accepted: np.ndarray) -> np.ndarray:
    """Whether each answer is among `STRETCH` in a row of which all, or all but one, are of one kind."""
    if len(accepted) < STRETCH:
        return np.zeros(len(accepted), bool)
    window = np.ones(STRETCH, int)
    accepts = np.convolve(accepted, window, "valid")
    return np.convolve((accepts <= 1) | (accepts >= STRETCH - 1), window) > 0


def interleave_answers(accepted: np.ndarray) -> np.ndarray:
    """Return indices that spread accepted and rejected answers evenly, for answers whose order is unknown."""
    places = np.empty(len(accepted))
    for kind in (accepted, ~accepted):
        places[kind] = (np.arange(kind.sum()) + 0.5) / max(kind.sum(), 1)
    return np.argsort(places, kind="stable")


def _fit_logistic(
    inputs: np.ndarray, offsets: np.ndarray, labels: np.ndarray, counts: np.ndarray, precision: np.ndarray
) -> tuple[np.ndarray, float]:
    """Ridge logistic regression by Fisher scoring, with `WRONG_SHARE` of the labels flipped.

    Returns the weights, and Laplace's approximation of the log of the marginal likelihood.
    """

    def log_posterior(weights: np.ndarray) -> float:
        said_yes = WRONG_SHARE + (1 - 2 * WRONG_SHARE) * sigmoid(offsets + inputs @ weights)
        return counts @ np.log(np.where(labels, said_yes, 1 - said_yes)) - precision @ weights**2 / 2

    weights = np.zeros(inputs.shape[1])
    for _ in range(MAX_STEPS):
        chances = sigmoid(offsets + inputs @ weights)
        said_yes = WRONG_SHARE + (1 - 2 * WRONG_SHARE) * chances
        slopes = (1 - 2 * WRONG_SHARE) * chances * (1 - chances)
        scaled = counts * slopes / (said_yes * (1 - said_yes))
        hessian = inputs.T @ (inputs * (scaled * slopes)[:, None]) + np.diag(precision)
        step = np.linalg.solve(hessian, inputs.T @ (scaled * (labels - said_yes)) - precision * weights)
        before = log_posterior(weights)
        while np.abs(step).max() > STEP_TOLERANCE and log_posterior(weights + step) < before:
            step /= 2
        weights = weights + step
        if np.abs(step).max() <= STEP_TOLERANCE:
            break
    return weights, log_posterior(weights) + (np.log(precision).sum() - np.linalg.slogdet(hessian)[1]) / 2


def tree_chances(scores: np.ndarray, threshold: float) -> np.ndarray:
    """Return each candidate's probability of being a tree. A score at the threshold gives `LISTED_FROM`."""
    return sigmoid(logit(scores) - logit(threshold) + logit(LISTED_FROM))
