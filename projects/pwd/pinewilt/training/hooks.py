"""Hooks that every pinewilt training run has."""

from typing import Any

import numpy as np
from mmdet.registry import HOOKS
from mmengine.hooks import Hook
from mmengine.runner import Runner

from pinewilt.models.modules.gwp import SettledGN


@HOOKS.register_module()
class PlainCheckpointHook(Hook):
    """Leaves the log history out of checkpoints, so that they hold only tensors and plain values.

    They then load under torch's `weights_only` default anywhere. Allow-listing MMEngine's history class instead would
    mean allowing `getattr`, with which a checkpoint could run code.
    """

    priority = "LOWEST"

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        hub = checkpoint["message_hub"]
        hub["log_scalars"] = {}
        hub["runtime_info"] = {k: v.item() if isinstance(v, np.generic) else v for k, v in hub["runtime_info"].items()}


@HOOKS.register_module()
class SettleNormHook(Hook):
    """Trains the last `share` of the steps with each `SettledGN` as it will be in a survey."""

    def __init__(self, share: float = 0.35) -> None:
        self.share = share

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        for module in runner.model.modules():
            if isinstance(module, SettledGN):
                module.settled = runner.iter >= (1 - self.share) * runner.max_iters
