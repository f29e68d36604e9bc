"""Processor time and peak memory of `pinewilt survey` as a whole command, beside the time to only read the file.

    python -m benchmarks.size WORK_DIR SMALL.tif LARGE.tif ...

Ratios are to the first file. Give one scene in several formats to compare those. Needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import rasterio


def read_once(path: Path) -> tuple[float, float]:
    """Megapixels and seconds."""
    start = time.process_time()
    with rasterio.Env(GDAL_CACHEMAX=64 << 20), rasterio.open(path) as source:
        for top in range(0, source.height, 256):
            source.read(window=((top, min(top + 256, source.height)), (0, source.width)))
        return source.width * source.height / 1e6, time.process_time() - start


def survey(path: Path, out: Path) -> tuple[float, float]:
    """Processor seconds and peak gigabytes."""
    command = subprocess.Popen([sys.executable, "-m", "pinewilt", "survey", path, "-o", out], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(command.pid, 0)
    if status:
        sys.exit(f"The survey of {path} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    args = parser.parse_args()
    print("| File | Megapixels | Trees | Read, s | Survey, s | Time a pixel | Peak, GB | Peak |\n" + "| --- " * 8 + "|")
    first = None
    for path in args.files:
        (megapixels, reading), (seconds, peak) = read_once(path), survey(path, args.work / path.name)
        trees = json.loads((args.work / path.name / "summary.json").read_bytes())["trees"]
        first = first or (seconds / megapixels, peak)
        print(
            f"| {path.name} | {megapixels:,.0f} | {trees:,} | {reading:.1f} | {seconds:.0f} | "
            f"{seconds / megapixels / first[0]:.2f}x | {peak:.2f} | {peak / first[1]:.2f}x |",
            flush=True,
        )


if __name__ == "__main__":
    main()
