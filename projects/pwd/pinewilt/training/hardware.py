"""Fit a training run to the machine: several processes under `torchrun`, and half precision on a GPU."""

import os
from typing import Any

import torch
from mmengine import Config
from mmengine.model import is_model_wrapper

from pinewilt.errors import InputError
from pinewilt.models.precision import in_half


def use_launcher(config: Config, launcher: str) -> None:
    """MMEngine joins processes only on GPUs, so those on processors are joined here."""
    config.launcher = launcher
    if launcher == "none":
        if int(os.environ.get("WORLD_SIZE", 1)) > 1:
            raise InputError("Several processes were started, and each would work alone. Add --launcher pytorch.")
        return
    if launcher == "pytorch" and "RANK" not in os.environ:
        raise InputError("--launcher pytorch: start it with torchrun, such as `torchrun --nproc-per-node 2 tools/...`.")
    # The first process's running statistics are those that are saved, so all must validate with them. A batch with no
    # tree leaves some layers out.
    wrapper: dict[str, Any] = {"broadcast_buffers": True, "find_unused_parameters": True}
    if launcher == "pytorch" and not torch.cuda.is_available():
        torch.distributed.init_process_group("gloo")
        wrapper["device_ids"] = None
    config.model_wrapper_cfg = wrapper | dict(config.get("model_wrapper_cfg") or {})
    for name in ("val_evaluator", "test_evaluator"):
        metrics = config.get(name) or []
        for metric in metrics if isinstance(metrics, list) else [metrics]:
            metric.setdefault("collect_device", "gpu")  # over the network; "cpu" would need a disk that all share


def use_amp(config: Config) -> None:
    """MMDetection's own mixed precision: every layer in float16, with a scaled loss."""
    if not torch.cuda.is_available():
        raise InputError("--amp needs a GPU, and this computer has none that PyTorch can use. Leave it out.")
    config.optim_wrapper.update(type="AmpOptimWrapper", loss_scale="dynamic")


def train_backbone_in_half(model: Any) -> None:
    """On a GPU. The heads stay in float32, since bfloat16 cannot place a box to the pixel."""
    if backbone := getattr(model.module if is_model_wrapper(model) else model, "backbone", None):
        plain = backbone.forward
        backbone.forward = lambda pictures: in_half(plain, pictures, True) if backbone.training else plain(pictures)
