"""Choose what runs a model."""

from pinewilt.models.folder import Model
from pinewilt.tiling.search import Finder


def load_finder(model: Model, min_score: float, device: str | None = None) -> Finder:
    # Imported only now, so that bad input is refused without the seconds that torch takes to load.
    from pinewilt.models.torch_finder import TorchFinder

    return TorchFinder(model, min_score, device)
