"""Datasets, transforms, hooks and the metric. Importing this registers them, and the networks, with MMEngine."""

from pinewilt.models import modules  # noqa: F401
from pinewilt.training import (  # noqa: F401
    bands,
    batches,
    dataset,
    ground,
    hooks,
    light,
    loading,
    metric,
    pace,
    paste,
    sewing,
    transforms,
)
