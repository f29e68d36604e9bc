"""Time and peak memory of `pinewilt survey` as a whole command, beside the time to only read the file.

    python -m benchmarks.size SMALL.tif LARGE.tif ...

Ratios are to the first file. Give one scene in several formats to compare those. Needs Linux or macOS.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import megapixels, reading, surveying


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--model", help="in place of the shipped one")
    args = parser.parse_args()
    print("| File | Megapixels | Trees | Only reading, s | `survey`, s | Core-seconds | A pixel | Peak, GB |")
    print("| --- " * 8 + "|")
    first = None
    for path in args.files:
        with TemporaryDirectory() as out:
            floor, cost = reading(path), surveying(path, out, *(["--model", args.model] if args.model else []))
            trees, size = json.loads(Path(out, "summary.json").read_bytes())["trees"], megapixels(path)
        first = first or cost.core_seconds / size
        print(
            f"| {path.name} | {size:,.0f} | {trees:,} | {floor.seconds:.1f} | {cost.seconds:.1f} | "
            f"{cost.core_seconds:.1f} | {cost.core_seconds / size / first:.2f}x | {cost.peak_gb:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
