"""Make a model folder the shipped model, with its OpenVINO graphs.

python benchmarks/ship.py MODEL
"""

import shutil
import sys
from pathlib import Path

from pinewilt.models import compiled
from pinewilt.models.folder import DESCRIPTION, SHIPPED, WEIGHTS, read_model

if __name__ == "__main__":
    for name in (DESCRIPTION, WEIGHTS):
        shutil.copyfile(Path(sys.argv[1], name), SHIPPED / name)
    compiled.save(compiled.convert(read_model()), compiled.SHIPPED_GRAPHS)
