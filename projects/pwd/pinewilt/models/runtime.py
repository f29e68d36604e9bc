"""Choose what runs a model."""

from pinewilt.errors import InputError
from pinewilt.models.folder import Model
from pinewilt.models.screened_finder import ScreenedFinder
from pinewilt.tiling.search import Finder


def load_finder(model: Model, min_score: float, device: str | None = None, compile: bool = True) -> Finder:
    if model.description.config.get("type") == "ScreenedDetector":
        return ScreenedFinder(model, min_score, device, compile)
    # Imported only now, so that bad input is refused without the seconds that torch takes to load.
    if model.description.config.get("type") != "ProtoNet":
        from pinewilt.models.torch_finder import TorchFinder

        return TorchFinder(model, min_score, device)
    if not model.description.crowns:
        raise InputError(
            f"{model.folder}: it classifies the pixels of one cube and cannot find trees. Make one with `pinewilt "
            "stage`, without --pixels-only."
        )
    from pinewilt.models.proto_finder import ProtoFinder

    return ProtoFinder(model, min_score, device)
