"""Datasets, transforms, hooks and the metric. Importing this registers them, and the networks, with MMEngine."""

from pinewilt.models import modules  # noqa: F401
from pinewilt.training import bands, dataset, hooks, loading, metric, pace, transforms  # noqa: F401
