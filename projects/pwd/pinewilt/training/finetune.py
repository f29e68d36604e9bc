"""Fine-tune a model on a dataset within a time budget, and write it as a scored model folder."""

import hashlib
import json
import math
import shutil
import time
from dataclasses import dataclass
from typing import Any

import numpy as np
from mmengine import Config

from pinewilt.annotations.coco_folder import CocoFolder
from pinewilt.errors import InputError, Note
from pinewilt.geo.frame import USUAL_GSD_M
from pinewilt.inference.calibration import calibrate
from pinewilt.io.workspace import Workspace
from pinewilt.models.folder import DESCRIPTION, RANGES, SHIPPED, WEIGHTS, Description, Model, read_model
from pinewilt.models.weights import choose_device, write_model
from pinewilt.training.curves import draw_curves
from pinewilt.training.export import DEFAULT_MIN_SCORE, describe
from pinewilt.training.finetune_runner import History, saved_history, train_network
from pinewilt.training.initial_weights import Weights, average_with_start
from pinewilt.training.validation import Evaluation, evaluate_model

CURVES, RECORD = "curves.png", "training.json"
FILES = (DESCRIPTION, WEIGHTS, RANGES, CURVES, RECORD)
FORMAT = 1
SCORING_SHARE = 0.05  # of the time, for each of: the old model on the test split, the new one on it, and validation
SCORING_SLACK = 1.3  # the new model may score this much more slowly than the old
CLOSING_S = 5.0  # to write the model and the curves, and for Python to exit
MAX_PICTURES_DURING_TRAINING = 50
CALIBRATION_TILES = 10
FEW_STEPS, FEW_TREES = 100, 30


@dataclass(frozen=True)
class TrainingBudget:
    """How long to train: `steps`, or else `seconds` counted from the `time.monotonic()` in `began`."""

    began: float
    seconds: float
    steps: int | None

    def end(self, spent: float) -> float:
        """Return the deadline, less the seconds that an interrupted run has `spent`, but with time to finish."""
        least = min(self.seconds, 60 + 4 * SCORING_SHARE * self.seconds)
        return self.began + max(self.seconds - spent, least)


def fine_tune(
    config: Config, start: Model | None, data: CocoFolder, budget: TrainingBudget, work: Workspace, device: str | None
) -> dict[str, Any]:
    """Train, and write `FILES` into `work.new`. Returns the content of `RECORD`.

    The model that is written is `start` itself unless the tuned one scores better on the reported split.
    """
    description = describe(config, data.classes, DEFAULT_MIN_SCORE)  # refuses a network that a survey could not load
    torch_device = choose_device(device)
    checkpoint = work.kept / f"{_digest(config, start, data, budget)}.pth"
    history = saved_history(checkpoint)
    end = budget.end(history.seconds) - CLOSING_S
    scoring_s = SCORING_SHARE * budget.seconds
    split = "test" if "test" in data.splits and data.splits["test"].classes else "val"

    baseline = start or read_model(SHIPPED)
    before = _evaluate_baseline(baseline, description, data, split, device, scoring_s)
    val_s = test_s = scoring_s
    if before and start:
        val_s, test_s = _scoring_seconds(before, start.description, description, data, scoring_s)

    config.val_dataloader.dataset.max_pictures = math.ceil(min(scoring_s, MAX_PICTURES_DURING_TRAINING))
    history.seconds += time.monotonic() - budget.began
    deadline = math.inf if budget.steps else end - val_s - test_s
    tuned = train_network(config, checkpoint, history, torch_device, budget.steps, deadline)

    candidates: dict[str, Weights] = {"tuned": tuned}
    # Weights that know nothing of the new stages would only blur them.
    if start and (len(data.classes) == 1 or set(data.classes) <= set(start.description.classes)):
        candidates["halfway"] = average_with_start(start, tuned, data.classes)
    val_s = max(end - test_s - time.monotonic(), val_s)
    chosen, validation = _choose_weights(candidates, description, data, work, device, val_s)
    description.min_score = validation.best_threshold(config.get("usual_min_score", DEFAULT_MIN_SCORE))
    history.f1.append([len(history.loss), validation.matches.measures(description.min_score)["f1_with_class"]])
    write_model(work.new, description, candidates[chosen])
    tiles = [data.pictures["train"] / picture.file_name for picture in data.splits["train"].pictures]
    calibrate(work.new, tiles[:: math.ceil(len(tiles) / CALIBRATION_TILES)], covering=read_model())
    same_pictures = before.pictures if before else None
    after = evaluate_model(read_model(work.new), data, split, device, end - time.monotonic(), same_pictures)

    results = {"after": (after.matches, description.min_score)}
    if before:
        results = {"before": (before.first(after.pictures).matches, baseline.description.min_score)} | results
    scores = {name: matches.measures(at) | {"min_score": at} for name, (matches, at) in results.items()}
    record = {
        "format": FORMAT,
        "classes": data.classes,
        "started_from": start and start.description.name,
        "steps": len(history.loss),
        "weights": chosen,
        "seed": config.randomness.seed,
        "scored_on": {
            "split": split,
            "pictures": after.pictures,
            "of": len(data.splits[split].pictures),
            "trees": after.matches.true_count,
        },
        "before": scores.get("before"),
        "after": scores["after"],
        "trained": scores["after"],
        "loss": np.round(history.loss, 4).tolist(),
        "validation_f1": history.f1,
    }
    notes = [*data.notes, *_notes(history, budget, split, after)]
    if before and not _is_better(scores["after"], scores["before"]):
        if start:
            (work.new / RANGES).unlink(missing_ok=True)
            for name in (DESCRIPTION, WEIGHTS, RANGES) if start.range_bytes else (DESCRIPTION, WEIGHTS):
                shutil.copyfile(start.folder / name, work.new / name)
            record |= {"weights": "start", "classes": start.description.classes, "after": scores["before"]}
        notes.append(_no_gain_note(start))
    record["notes"] = [note.text for note in notes]

    curves = {name: (*matches.curve(), min_score) for name, (matches, min_score) in results.items()}
    draw_curves(history.loss, history.f1, curves, split, work.new / CURVES)
    (work.new / RECORD).write_text(json.dumps(record), encoding="utf-8")
    return record


def _evaluate_baseline(
    baseline: Model, new: Description, data: CocoFolder, split: str, device: str | None, seconds: float
) -> Evaluation | None:
    """Evaluate the model that the result is compared with.

    None for tiles that the baseline cannot read: those that lack its bands, or are too coarse for it.
    """
    try:
        return evaluate_model(baseline, data, split, device, seconds)
    except InputError:
        if not new.wavelengths_nm and new.gsd_m <= baseline.description.gsd_m:
            raise
        return None


def _scoring_seconds(
    before: Evaluation, old: Description, new: Description, data: CocoFolder, allowed_s: float
) -> tuple[float, float]:
    """The seconds to keep for validating and for testing a tuned network, from how fast it scored `before` tuning."""
    zoom = max(_zoom(new) / _zoom(old), 1)
    picture_s = SCORING_SLACK * zoom**2 * before.seconds / before.pictures
    val_s = 2 * picture_s * len(data.splits["val"].pictures)  # for two sets of weights
    test_s = picture_s * before.pictures
    return min(val_s, 1.5 * allowed_s), min(test_s, 2 * allowed_s)


def _choose_weights(
    candidates: dict[str, Weights],
    description: Description,
    data: CocoFolder,
    work: Workspace,
    device: str | None,
    seconds: float,
) -> tuple[str, Evaluation]:
    """The weights that validate best. The tuned ones forget more, so must beat the others by one tree's AP."""
    evaluations: dict[str, Evaluation] = {}
    seconds, pictures = seconds / len(candidates), None
    for name, weights in candidates.items():
        write_model(work.new, description, weights)
        evaluations[name] = evaluate_model(read_model(work.new), data, "val", device, seconds, pictures)
        seconds, pictures = math.inf, evaluations[name].pictures  # the others get the same pictures as the first
    summed_aps = {name: evaluation.summed_ap() for name, evaluation in evaluations.items()}
    summed_aps["tuned"] -= 2 / max(evaluations["tuned"].matches.true_count, 1)
    chosen = max(summed_aps, key=summed_aps.__getitem__)
    return chosen, evaluations[chosen]


def _is_better(new: dict[str, float], old: dict[str, float]) -> bool:
    """Whether one model beats another: by F1, and with equal F1 by naming more of the classes rightly."""
    return (new["f1"], new["f1_with_class"]) > (old["f1"], old["f1_with_class"])


def _zoom(model: Description) -> float:
    """In proportion to how much a model enlarges a dataset's tiles."""
    return (model.picture_gsd_m or USUAL_GSD_M) / model.gsd_m


def _digest(config: Config, start: Model | None, data: CocoFolder, budget: TrainingBudget) -> str:
    """Hash everything that must be unchanged for a run to resume from an earlier checkpoint."""
    labels = data.files["train"].read_bytes()
    settings = repr((config.to_dict(), start and start.digest, budget.steps, budget.seconds))
    return hashlib.sha256(labels + settings.encode()).hexdigest()[:16]


def _no_gain_note(start: Model | None) -> Note:
    if start:
        return Note(
            "Training brought no gain, so the starting model was written unchanged. Check the labels, label more "
            "trees, or give more --minutes."
        )
    return Note("This network is no better than the shipped model. Label more trees, or give more --minutes.")


def _notes(history: History, budget: TrainingBudget, split: str, after: Evaluation) -> list[Note]:
    notes = []
    if history.resumed_at:
        notes.append(Note("This went on from step {step} of an interrupted run.", step=history.resumed_at))
    if history.plateau_at:
        notes.append(Note("It ended early: validation showed no gain after step {step}.", step=history.best_step))
    if history.cut_short:
        notes.append(Note("The computer slowed down, so the last steps were left out to keep to the time."))
    if not budget.steps and not history.plateau_at and len(history.loss) < FEW_STEPS:
        notes.append(Note("Starting and scoring left little time to train. Give more --minutes."))
    if split == "val":
        notes.append(Note("No test tree: the scores are from the tiles that chose the threshold, so they flatter."))
    if after.matches.true_count < FEW_TREES:
        notes.append(Note("The scores rest on {count} trees, so they are rough.", count=after.matches.true_count))
    return notes
