"""Find trees with pine wilt disease in drone imagery. Each command is a function here, such as `pinewilt.survey`."""

import os
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

__all__ = [module.name for module in iter_modules([str(Path(__file__).parent / "workflows")])]

# ArcGIS, QGIS and PostGIS leave these pointing at their own copies, which the GDAL and PROJ in our wheels cannot read.
for _variable in ("PROJ_LIB", "PROJ_DATA", "GDAL_DATA", "GDAL_DRIVER_PATH"):
    os.environ.pop(_variable, None)

# On Linux, torch then keeps large tensors in huge pages, which spares a survey a fifth of its time in page faults.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")


def __getattr__(name: str) -> Any:
    """Import a workflow when it is first used, so that no command pays for another's libraries."""
    if name not in __all__:
        raise AttributeError(f"module 'pinewilt' has no attribute {name!r}")
    return getattr(import_module(f"pinewilt.workflows.{name}"), name)
