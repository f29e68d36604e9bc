"""Hooks that every pinewilt training run has."""

from typing import Any

import numpy as np
import torch
from mmdet.registry import HOOKS
from mmengine.hooks import Hook
from mmengine.runner import CheckpointLoader, Runner

from pinewilt.models.folder import SHIPPED, WEIGHTS
from pinewilt.models.modules.gwp import SettledGN

CLASS_NOISE = 0.03
FITTED = ("model", "gsd_m", "wavelengths_nm")  # the parts of a config that the training data may have changed


@CheckpointLoader.register_scheme(prefixes="pinewilt://shipped")
def load_shipped(filename: str, map_location: Any = None) -> dict[str, Any]:
    """Lets a config start from the shipped model, wherever that is installed."""
    return CheckpointLoader.load_checkpoint(str(SHIPPED / WEIGHTS), map_location)


@HOOKS.register_module()
class PlainCheckpointHook(Hook):
    """Leaves the log history out of checkpoints, so that they hold only tensors and plain values.

    They then load under torch's `weights_only` default anywhere. Allow-listing MMEngine's history class instead would
    mean allowing `getattr`, with which a checkpoint could run code. It also adds what `FITTED` names.
    """

    priority = "LOWEST"

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        config = runner.cfg.to_dict()
        checkpoint["meta"]["fitted"] = {key: config[key] for key in FITTED if key in config}
        hub = checkpoint["message_hub"]
        hub["log_scalars"] = {}
        hub["runtime_info"] = {k: v.item() if isinstance(v, np.generic) else v for k, v in hub["runtime_info"].items()}


@HOOKS.register_module()
class CarryOverHook(Hook):
    """Gives a model with other classes than its starting weights a trained box head, not a random one.

    A class that the weights know keeps its rows. A new one gets the mean of them all, so it starts as "any tree", and a
    little noise: between equal rows no gradient would tell the layers below to keep the classes apart.
    """

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        known = list(checkpoint["meta"].get("dataset_meta", {}).get("classes", []))
        wanted = list(runner.train_dataloader.dataset.metainfo["classes"])
        weights, head = checkpoint["state_dict"], "roi_head.bbox_head"
        if not known or known == wanted:
            return
        mix = torch.tensor([[name == old or name not in known for old in known] for name in wanted]).float()
        mix /= mix.sum(1, keepdim=True)
        for part in ("weight", "bias"):
            scores, boxes = (weights[f"{head}.{layer}.{part}"].float().cpu() for layer in ("fc_cls", "fc_reg"))
            shared = np.log(len(known) / len(wanted)) if part == "bias" else 0  # the odds of a tree stay as they were
            noise = torch.randn(len(wanted), *scores.shape[1:], generator=torch.Generator().manual_seed(0))
            noise = (noise - noise.mean(0)) * CLASS_NOISE * (part == "weight")
            weights[f"{head}.fc_cls.{part}"] = torch.cat([mix @ scores[:-1] + shared + noise, scores[-1:]])
            weights[f"{head}.fc_reg.{part}"] = (mix @ boxes.reshape(len(known), -1)).reshape(-1, *boxes.shape[1:])


@HOOKS.register_module()
class SettleNormHook(Hook):
    """Trains the last `share` of the steps with each `SettledGN` as it will be in a survey."""

    def __init__(self, share: float = 0.35) -> None:
        self.share = share

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        for module in runner.model.modules():
            if isinstance(module, SettledGN):
                module.settled = runner.iter >= (1 - self.share) * runner.max_iters
