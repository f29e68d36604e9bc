"""From a dataset to a scored model folder, within the time that was given."""

import hashlib
import json
import math
import time
from dataclasses import dataclass
from typing import Any

import numpy as np
from mmengine import Config

from pinewilt.errors import InputError
from pinewilt.inventory.folder import Workspace
from pinewilt.labels.coco import CocoPicture
from pinewilt.labels.teaching import Data
from pinewilt.models.folder import DESCRIPTION, SHIPPED, WEIGHTS, Model, read_model
from pinewilt.models.weights import choose_device, write_model
from pinewilt.report.curves import draw_curves
from pinewilt.training import session
from pinewilt.training.export import describe
from pinewilt.training.trial import Trial, try_model

CURVES, RECORD = "curves.png", "training.json"
FILES = (DESCRIPTION, WEIGHTS, CURVES, RECORD)
FORMAT = 1
TRIAL_SHARE = 0.05  # of the time, for each of: the old model on the test split, the new one on it, and validation
CLOSING_S = 5.0  # to write the model and the curves, and for Python to exit
MAX_TRIED, FEW_TO_SCORE = 500, 30


@dataclass(frozen=True)
class Budget:
    """`steps`, or else `seconds` from the `time.monotonic()` in `began`."""

    began: float
    seconds: float
    steps: int | None


def tune(
    config: Config, start: Model | None, data: Data, budget: Budget, work: Workspace, device: str | None
) -> dict[str, Any]:
    """Writes `FILES`, and returns what `RECORD` holds."""
    classes = list(config.train_dataloader.dataset.metainfo["classes"])
    description = describe(config, classes, min_score=0.5)  # refuses a network that a survey could not load
    checkpoint = work.kept / f"{_digest(config, start, data, budget)}.pth"
    history = session.saved_history(checkpoint)
    # An interrupted run counts towards the time, but always leaves enough to start up and finish.
    end = budget.began + max(
        budget.seconds - history.seconds, min(budget.seconds, 60 + 3 * TRIAL_SHARE * budget.seconds)
    )
    history.seconds += time.monotonic() - budget.began
    allowed = TRIAL_SHARE * budget.seconds
    tested = "test" if "test" in data.splits and data.splits["test"].classes else "val"
    pictures = {split: _shuffled(data.splits[split].pictures) for split in ("val", tested)}

    def attempt(model: Model, split: str, count: int | None, seconds: float) -> Trial:
        gsd_m = data.splits["train"].gsd_m
        return try_model(model, pictures[split][:count], data.pictures[split], gsd_m, device, seconds)

    old = start or read_model(SHIPPED)
    try:
        before = attempt(old, tested, None, allowed)
    except InputError:
        if not config.get("wavelengths_nm"):
            raise
        before = None  # a cube that it cannot read
    trial_s = dict.fromkeys(pictures, allowed)
    if before and start:  # the new model takes about as long a picture
        each_s = before.seconds / before.pictures * 1.5 * max(old.description.gsd_m / description.gsd_m, 1) ** 2
        trial_s = {"val": min(each_s * len(pictures["val"]), allowed), "test": each_s * before.pictures}
    config.val_dataloader.dataset.max_pictures = max(int(min(allowed / 2, session.MAX_VALIDATED)), 1)
    deadline = end - CLOSING_S - trial_s["val"] - trial_s.get("test", allowed) if budget.steps is None else math.inf
    if deadline < time.monotonic() + 1:
        raise InputError(
            f"--minutes {budget.seconds / 60:g}: starting and scoring leave no time to train. Give "
            f"{math.ceil((budget.seconds + time.monotonic() - deadline) / 60 + 0.5)} or more."
        )
    weights = session.run(config, checkpoint, history, choose_device(device), budget.steps, deadline)

    write_model(work.new, description, weights)
    left = end - CLOSING_S - time.monotonic()
    validation = attempt(
        read_model(work.new),
        "val",
        None,
        max(left - trial_s.get("test", allowed), left / 3) if budget.steps is None else math.inf,
    )
    description.min_score = validation.best_threshold()
    write_model(work.new, description, weights)
    after = attempt(read_model(work.new), tested, before and before.pictures, end - CLOSING_S / 2 - time.monotonic())
    if before and before.pictures != after.pictures:
        before = before.first(after.pictures)

    trials = {"before": (before, old.description.min_score), "after": (after, description.min_score)}
    record = {
        "format": FORMAT,
        "classes": classes,
        "started_from": start.description.name if start else None,
        "steps": len(history.loss),
        "seed": config.randomness.seed,
        "scored_on": {
            "split": tested,
            "pictures": after.pictures,
            "of": len(pictures[tested]),
            "trees": after.true_trees,
        },
        **{name: trial and trial.measures(min_score) for name, (trial, min_score) in trials.items()},
        "notes": data.notes + _notes(history, tested, after),
        "loss": np.round(history.loss, 4).tolist(),
        "validation_f1": [*history.f1, [len(history.loss), validation.measures(description.min_score)["f1"]]],
    }
    curves = {name: (*trial.curve(), min_score) for name, (trial, min_score) in trials.items() if trial}
    draw_curves(record["loss"], record["validation_f1"], curves, tested, work.new / CURVES)
    (work.new / RECORD).write_text(json.dumps(record), encoding="utf-8")
    return record


def _shuffled(pictures: list[CocoPicture]) -> list[CocoPicture]:
    """So that any first few are a fair sample."""
    return [pictures[index] for index in np.random.default_rng(0).permutation(len(pictures))[:MAX_TRIED]]


def _digest(config: Config, start: Model | None, data: Data, budget: Budget) -> str:
    """Changes with anything that makes an earlier checkpoint another run's."""
    return hashlib.sha256(
        repr((config.to_dict(), start and start.digest, data.splits["train"], budget.steps, budget.seconds)).encode()
    ).hexdigest()[:16]


def _notes(history: session.History, tested: str, after: Trial) -> list[str]:
    cases = {
        f"This went on from step {history.resumed_at} of an interrupted run.": history.resumed_at,
        "The computer slowed down, so the last steps were left out to keep to the time.": history.cut_short,
        "No test tree: the scores are from the tiles that chose the threshold, so they flatter.": tested == "val",
        f"The scores rest on {after.true_trees} trees, so they are rough.": after.true_trees < FEW_TO_SCORE,
    }
    return [note for note, applies in cases.items() if applies]
