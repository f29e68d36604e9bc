"""Importing this registers pinewilt's networks and weight formats with MMEngine; configs do so by `custom_imports`."""

import mmpretrain.utils.dependency

# Its multimodal models crash on import beside transformers 5, and none is used here.
mmpretrain.utils.dependency.WITH_MULTIMODAL = False

import mmpretrain.models  # noqa: E402

from pinewilt.models.modules import (  # noqa: E402, F401
    bands,
    baselines,
    channels_last,
    checkpoints,
    fused_mask,
    gwp,
    judge,
    proto,
    screen,
    screened,
)
