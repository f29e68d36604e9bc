"""Two more kinds of checkpoint for MMEngine's loader: `*.safetensors`, and `timm://NAME` for ImageNet weights."""

import json
import re
from typing import Any

from huggingface_hub import hf_hub_download
from mmengine.runner import CheckpointLoader
from safetensors import safe_open
from safetensors.torch import load_file

# timm's names to mmpretrain's, applied in order.
CONVNEXT_NAMES = [
    (r"^stem\.", "downsample_layers.0."),
    (r"^stages\.(\d)\.downsample\.", r"downsample_layers.\1."),
    (r"\.blocks\.", "."),
    (r"\.conv_dw\.", ".depthwise_conv."),
    (r"\.mlp\.fc", ".pointwise_conv"),
    (r"^head\.norm\.", "norm3."),
]


@CheckpointLoader.register_scheme(prefixes=r".*\.safetensors$")
def load_safetensors(filename: str, map_location: Any = None) -> dict[str, Any]:
    with safe_open(filename, "pt") as file:
        meta = json.loads((file.metadata() or {}).get("meta", "{}"))
    return {"state_dict": load_file(filename), "meta": meta}


@CheckpointLoader.register_scheme(prefixes="timm://")
def load_timm(filename: str, map_location: Any = None) -> dict[str, Any]:
    """A ConvNeXt or ResNet from timm's Hugging Face account, without its classifier, under OpenMMLab's names."""
    name = filename.removeprefix("timm://")
    weights = {}
    for key, value in load_file(hf_hub_download(f"timm/{name}", "model.safetensors")).items():
        if name.startswith("convnext"):
            for pattern, replacement in CONVNEXT_NAMES:
                key = re.sub(pattern, replacement, key)
            if "pointwise_conv" in key and value.ndim == 4:  # timm's small models use 1 x 1 convolutions here
                value = value.flatten(1)
        if not key.startswith(("head.", "fc.")):
            weights[key] = value
    return {"state_dict": weights}
