"""Fit a training run to the machine: several processes under `torchrun`, and half precision."""

import os
from collections.abc import Callable, Iterator
from typing import Any

import torch
from mmdet.models import BaseRoIHead
from mmengine import Config
from mmengine.model import is_model_wrapper
from mmengine.utils import apply_to
from torch import Tensor, nn

from pinewilt.errors import InputError
from pinewilt.models.precision import has_bfloat16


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


def use_bfloat16(model: Any, testing: bool = False) -> bool:
    """Compute each of the model's networks in bfloat16 while it trains, if the device has that. Returns whether.

    Their outputs are float32 again, since bfloat16 cannot place a box to the pixel and some losses refuse it.
    """
    model = model.module if is_model_wrapper(model) else model
    device = next(model.parameters()).device
    if not has_bfloat16(device):
        return False

    def halved(network: nn.Module, plain: Callable[..., Any]) -> Callable[..., Any]:
        def forward(*args: Any, **kwargs: Any) -> Any:
            with torch.autocast(device.type, torch.bfloat16, enabled=testing or network.training):
                return apply_to(plain(*args, **kwargs), lambda each: isinstance(each, Tensor), Tensor.float)

        return forward

    for network in _networks(model):
        network.forward = halved(network, network.forward)
    return True


def _networks(module: nn.Module) -> Iterator[nn.Module]:
    for child in module.children():
        if isinstance(child, BaseRoIHead | nn.ModuleList):
            yield from _networks(child)
        elif any(True for _ in child.parameters()):
            yield child
