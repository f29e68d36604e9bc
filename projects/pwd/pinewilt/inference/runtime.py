"""Run a model of any kind: load its predictor, and open imagery as it takes it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name

from pinewilt.extras import require_extra
from pinewilt.imagery.options import ReadOptions
from pinewilt.imagery.site import Site, open_site
from pinewilt.imagery.spool import Spool
from pinewilt.models.folder import Description, Model
from pinewilt.models.kinds import kind_of
from pinewilt.tiling.local import run_locally
from pinewilt.tiling.predictor import Predictor
from pinewilt.tiling.runners import window_map
from pinewilt.tiling.tasks import Runner


def load_predictor(model: Model, min_score: float, device: str | None = None) -> Predictor:
    """Return a predictor for a model of any kind.

    Args:
        min_score: Crowns that score less are not returned.
        device: A PyTorch device, such as "cpu" or "cuda:1". By default a GPU if there is one.
    """
    try:
        predictor_type = resolve_name(kind_of(model.description.config).predictor)
    except ModuleNotFoundError:
        require_extra("train", str(model.folder))
        raise
    return predictor_type(model, min_score, device)


def open_site_for(
    model: Description,
    inputs: Sequence[Path],
    options: ReadOptions,
    spool: Spool | None = None,
    runner: Runner = run_locally,
) -> Site:
    """Open imagery at a model's resolution and in its bands. `runner` scans it; the rest is as for `open_site`."""
    options = replace(options, assumed_gsd_m=model.picture_gsd_m)
    return open_site(inputs, model.gsd_m, options, model.wavelengths_nm, spool, window_map(runner))
