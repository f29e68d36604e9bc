"""`pinewilt evaluate`"""

from pathlib import Path
from typing import Any

from pinewilt.evaluation.truth import score_survey
from pinewilt.inventory.files import read_inventory
from pinewilt.inventory.ground import parse_crs
from pinewilt.workflows import PathArg


def evaluate(folder: PathArg, truth: PathArg, *, crs: str | None = None, layer: str | None = None) -> dict[str, Any]:
    """Score a survey folder against a GIS file of outlines or points, or a COCO file."""
    return score_survey(read_inventory(Path(folder)), Path(truth), parse_crs(crs) if crs else None, layer)
