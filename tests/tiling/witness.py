"""A predictor that leaves a trace of each load and each window, in whatever process."""

import os
import time
from pathlib import Path

from tests.support import RedPredictor


class Witness(RedPredictor):
    """While the file `hold` is there, it stops at each window after the 10th of its process."""

    def __init__(self, folder, model, min_score, device):
        super().__init__()
        self.folder = Path(folder)
        self._note("loads", f"{model.digest} {len(model.weight_bytes)}")

    def __call__(self, patch):
        while self.calls >= 10 and (self.folder / "hold").exists():
            (self.folder / f"held-{os.getpid()}").touch()
            time.sleep(0.02)
        if self.calls < 5:  # so that no worker is done before the next has begun
            time.sleep(0.02)
        self._note("windows")
        return super().__call__(patch)

    def _note(self, kind, text=""):
        with (self.folder / f"{kind}-{os.getpid()}").open("a") as file:
            print(text, file=file)


def traces(folder, kind):
    """The lines of each process."""
    return {int(file.name.split("-")[1]): file.read_text().splitlines() for file in folder.glob(f"{kind}-*")}
