"""Time each command through each interface, on a small input and on one ten times as large, beside only reading it.

    python -m benchmarks.everything DATA/rgb/dying-trees [--only ROW...] [--commands] [--processor-time] [--work DIR]

The mosaics are laid from the real tiles of val.json, and the cubes are simulated. A command is timed whole, and so is
only reading. The functions run in one process that has made its imports, as a notebook's has, and the app has shown its
first page. `benchmarks.app` times the app's screens. Needs Linux or macOS.
"""

import argparse
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pinewilt
from benchmarks.app import App, elsewhere
from benchmarks.timing import Cost, reading, timed

ROOT = Path(__file__).parents[1]
TILES = {"small": (4, 4), "large": (16, 10)}  # across and down
CUBE_PX, BANDS, TRAINING_STEPS = {"small": 250, "large": 790}, 135, 5
POSITIONAL = {
    "inputs",
    "file",
    "folder",
    "decisions",
    "before",
    "after",
    "sources",
    "dataset",
    "cube",
    "cubes",
    "image",
}
IMPORTED_LATE = ("pinewilt.inference.openvino_backend", "pinewilt.training.finetune", "scipy.spatial")


class Case(NamedTuple):
    row: str  # its first word is the command, the function, or a script in tools/
    read: Path | None
    arguments: dict[str, object]
    in_app: Callable[[App], object] | None = None

    @property
    def name(self) -> str:
        return self.row.split()[0]


def make_inputs(data: Path, folder: Path, size: str) -> None:
    """In a process of its own, so that its memory is not counted to the commands."""
    import geopandas
    import numpy as np
    from affine import Affine

    from benchmarks import report
    from pinewilt.geo.transforms import transform_geometries
    from pinewilt.imagery.simulated import CRS
    from pinewilt.imagery.simulated_stand import draw_stand, write_stand

    folder.mkdir(parents=True)
    crowns = report.lay_mosaic(data / "val.json", folder / "mosaic.tif", *TILES[size])
    truth = geopandas.GeoDataFrame(geometry=transform_geometries(crowns, report.GRID), crs=report.CRS)
    truth.assign(stage="diseased").to_file(folder / "truth.gpkg")
    columns, rows = TILES[size]
    shifted = Affine.translation(1.5, 1) @ report.GRID
    report.lay_mosaic(data / "val.json", folder / "earlier.tif", columns, rows * 3 // 4, shifted)
    pinewilt.survey(folder / "earlier.tif", folder / "earlier", date="2026-08-01")

    side = CUBE_PX[size]
    write_stand(stand := draw_stand(side, side), folder / "cube.img", np.linspace(400, 1000, BANDS))
    stages, outlines = zip(*stand.labels(8), strict=True)
    labels = geopandas.GeoDataFrame({"stage": stages}, geometry=transform_geometries(outlines, stand.grid), crs=CRS)
    labels.to_file(folder / "labels.gpkg")
    megapixels = columns * rows * report.SIDE**2 / 1e6
    print(
        f"{size}: {megapixels:.0f} megapixels with {len(crowns):,} labelled trees; a cube of {side} x {side} x {BANDS}"
    )


def cases(inputs: Path, out: Path) -> Iterator[Case]:
    """Later ones use what earlier ones wrote."""
    mosaic, truth, cube, labels = (inputs / name for name in ("mosaic.tif", "truth.gpkg", "cube.img", "labels.gpkg"))
    survey, season, data, table = out / "survey", out / "season", out / "data", out / "decisions.csv"
    earlier = shutil.copytree(inputs / "earlier", out / "earlier", dirs_exist_ok=True)
    trees, state = survey / "trees.gpkg", {}

    def inspect(app: App) -> None:
        app.call("inspect", {"inputs": [mosaic]})
        app.wait("inspect")

    def apply(app: App) -> None:
        dropped = app.call("dropped", table.read_bytes(), name=table.name) | {"folder": survey}
        state.update(app.call("apply", {}, state=app.call("preview", **dropped)["state"], **dropped))

    yield Case("info", mosaic, {"file": mosaic}, inspect)
    yield Case("detect", mosaic, {"image": mosaic})
    flight = {"inputs": [mosaic], "output": survey, "date": "2026-09-01"}
    yield Case("survey", mosaic, flight, lambda app: app.run("survey", flight, survey))
    yield Case("evaluate", trees, {"folder": survey, "truth": truth})
    yield Case("compare", trees, {"before": earlier, "after": survey, "output": out / "changes"})
    yield Case("review --ask", trees, {"folder": survey, "ask": 50})
    if trees.exists():
        ids = range(1, json.loads((survey / "summary.json").read_bytes())["trees"], 2)
        table.write_text("id,decision\n" + "".join(f"{n},{'reject' if n % 3 else 'accept'}\n" for n in ids))
    yield Case("review FILE", trees, {"folder": survey, "decisions": table}, apply)
    undo = {"folder": survey, "undo": True}
    yield Case("review --undo", trees, undo, lambda app: app.call("undo", {}, folder=survey, state=state["state"]))
    yield Case("review --redo", trees, {"folder": survey, "redo": True})
    plots = {"folder": survey, "plots": 30}
    yield Case("review --plots", trees, plots, lambda app: app.call("plots", {}, folder=survey, count=30))
    form = {"folder": season, "add": [{"folder": earlier}, {"folder": survey}]}
    yield Case("season --add", trees, form | {"add": [earlier, survey]}, lambda app: app.run("season", form, season))

    yield Case("dataset", mosaic, {"sources": mosaic, "labels": truth, "output": data})
    yield Case("train", data / "images", {"dataset": data, "steps": TRAINING_STEPS, "output": out / "model"})
    tools = {"config": ROOT / "configs/pwd/fine_tune.py", "data": data, "work_dir": out / "run"}
    yield Case("tools/train.py", data / "images", tools | {"steps": TRAINING_STEPS})
    tools |= {"checkpoint": out / "run" / f"iter_{TRAINING_STEPS}.pth"}
    yield Case("tools/test.py", data / "images", tools | {"min_score": 0.3})
    yield Case("tools/export.py", data / "images", tools | {"output": out / "exported"})

    yield Case("correct --quac", cube, {"cube": cube, "quac": True, "uncalibrated": True, "output": out / "cube.tif"})
    yield Case("bands", cube, {"cube": cube, "labels": labels, "output": out / "bands.png"})
    yield Case("crowns", cube, {"image": cube, "output": out / "crowns.gpkg"})
    yield Case("stage", cube, {"cubes": cube, "labels": labels, "output": out / "stages"})


def as_command(case: Case) -> Cost | None:
    if case.name == "detect":
        return None
    words = [ROOT / case.name] if case.name.endswith(".py") else ["-m", "pinewilt", case.name]
    for name, value in case.arguments.items():
        flag = [] if name in {*POSITIONAL, "config", "checkpoint"} else ["--" + name.replace("_", "-")]
        words += flag + ([] if value is True else value if isinstance(value, list) else [value])
    return timed(sys.executable, *words)


def import_everything() -> None:
    for name in (*IMPORTED_LATE, *(f"pinewilt.workflows.{name}" for name in pinewilt.__all__)):
        import_module(name)


def call(name: str, arguments: dict[str, object]) -> None:
    getattr(pinewilt, name)(**arguments)


def measure(inputs: Path, args: argparse.Namespace, notebook: ProcessPoolExecutor) -> dict[str, list[Cost | None]]:
    """By row, the cost of only reading, of the command, of the function, and in the app."""

    def as_function(case: Case) -> Cost | None:
        if case.name not in pinewilt.__all__:
            return None
        return elsewhere(lambda: notebook.submit(call, case.name, case.arguments).result())

    def in_app(case: Case) -> Cost | None:
        return case.in_app and elsewhere(lambda: case.in_app(app))

    def column(name: str, interface: Callable[[Case], Cost | None]) -> None:
        for case in cases(inputs, inputs / name):
            if not args.only or case.name in args.only:
                if case.row not in costs:
                    costs[case.row] = [floor(case)]
                costs[case.row].append(interface(case))
                print(inputs.name, name, case.row, costs[case.row][-1], file=sys.stderr)

    def floor(case: Case) -> Cost:
        if case.read not in floors:
            floors[case.read] = reading(case.read)
        return floors[case.read]

    costs, floors = {}, {}
    for name in ("command", "function", "app"):
        shutil.rmtree(inputs / name, ignore_errors=True)
        (inputs / name).mkdir()
    column("command", as_command)
    if not args.commands:
        notebook.submit(import_everything).result()
        column("function", as_function)
        with closing(App(inputs / "app")) as app:
            app.call("recent")
            column("app", in_app)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", metavar="ROW", help="these commands; name too those that they read from")
    parser.add_argument("--commands", action="store_true", help="leave out the functions and the app")
    parser.add_argument("--processor-time", action="store_true", help="in place of the clock's, for a busy computer")
    parser.add_argument("--work", type=Path, help="keeps the inputs for the next run")
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(1) as notebook:
        folders = [(args.work or Path(scratch)).absolute() / size for size in TILES]
        for folder in folders:
            if not folder.exists():
                notebook.submit(make_inputs, args.data, folder, folder.name).result()
        small, large = (measure(folder, args, notebook) for folder in folders)

    def cell(pair: tuple[Cost | None, ...], field: int, digits: int = 1) -> str:
        return ", ".join(f"{cost[field]:.{digits}f}" for cost in pair) + " |" if all(pair) else "|"

    headings = ["Only reading, s", "Command, s", "Function, s", "In the app, s"][: 2 if args.commands else 4]
    print("\n| |", *(f"{each} |" for each in [*headings, "Command's peak, GB"]))
    print("| --- " * (len(headings) + 2) + "|")
    for row in small:
        pairs = list(zip(small[row], large[row], strict=True))
        print(f"| `{row}` |", *(cell(pair, args.processor_time) for pair in pairs), cell(pairs[1], 2, 2))


if __name__ == "__main__":
    main()
