"""Half precision, for the layers that can bear it."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor


def has_bfloat16(device: torch.device) -> bool:
    """In hardware. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def half_type(device: torch.device, training: bool = False) -> torch.dtype | None:
    """Only on a GPU. Gradients would vanish in float16, so training takes bfloat16."""
    if device.type != "cuda":
        return None
    if not training:
        return torch.float16
    return torch.bfloat16 if has_bfloat16(device) else None


def in_half(layers: Callable[[Tensor], Any], inputs: Tensor, training: bool = False) -> Any:
    """A tensor or a tuple of them, in float32 again. What overflows is done over in full precision."""
    if dtype := half_type(inputs.device, training):
        with torch.autocast(inputs.device.type, dtype):
            result = layers(inputs)
        parts = [part.float() for part in ([result] if isinstance(result, Tensor) else result)]
        if training or all(part.isfinite().all() for part in parts):
            return parts[0] if isinstance(result, Tensor) else tuple(parts)
    return layers(inputs)
