"""What a whole command costs. Needs Linux or macOS. As a command, this only reads a file, which is the floor."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

import rasterio


class Cost(NamedTuple):
    seconds: float
    core_seconds: float
    peak_gb: float


def timed(*command: object) -> Cost:
    """The peak is never less than this process's own, so keep that small."""
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)


def reading(path: object) -> Cost:
    return timed(sys.executable, "-W", "ignore", __file__, path)


def surveying(path: object, out: object, *options: object) -> Cost:
    return timed(sys.executable, "-m", "pinewilt", "survey", path, "-o", out, "--device", "cpu", *options)


def megapixels(path: os.PathLike) -> float:
    with rasterio.open(path) as source:
        return source.width * source.height / 1e6


if __name__ == "__main__":
    with rasterio.Env(GDAL_CACHEMAX=64 << 20), rasterio.open(sys.argv[1]) as source:
        for top in range(0, source.height, 256):
            source.read(window=((top, min(top + 256, source.height)), (0, source.width)))
