"""Time the app's screens in headless Chromium, on a survey of 1,000 trees and on one of 10,000.

    python -m benchmarks.app [--processor-time]

The surveys are synthetic: circles at random on a mottled mosaic, a fifth of them decided, with random features, so
that the list is refitted after each key as a real one is. Needs Chromium on the PATH.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

import psutil

from benchmarks.timing import Cost

TREES, KEYS, FEATURES, SIDE = (1000, 10_000), 7, 128, 4000
DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class App:
    """`pinewilt app` in a process of its own, with its settings and its new surveys in `folder`."""

    def __init__(self, folder: Path) -> None:
        command = [sys.executable, "-m", "pinewilt", "app", folder, "--no-browser"]
        environment = os.environ | {"PINEWILT_APP_HOME": str(folder / "settings")}
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        self._origin, _, self._token = self._process.stdout.readline().split()[-1].partition("/?")

    def address(self, route: str, **query: object) -> str:
        return f"{self._origin}/{route}?{self._token}&{urlencode(query)}"

    def call(self, route: str, body: dict | bytes | None = None, **query: object) -> Any:
        """Ask as the page does, with a POST if there is a body."""
        data = json.dumps(body, default=str).encode() if isinstance(body, dict) else body
        request = urllib.request.Request(self.address(route, **query), data, {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)

    def run(self, route: str, body: dict, folder: Path) -> None:
        """Start a job that writes `folder`, and wait for its end."""
        self.call(route, body)
        self.wait("job", folder=folder)

    def wait(self, route: str, **query: object) -> None:
        while (job := self.call(route, **query))["status"] in ("waiting", "running"):
            pass  # each answer waits a moment for the end
        if job["error"]:
            sys.exit(job["error"][0])

    def close(self) -> None:
        self._process.terminate()
        self._process.communicate()


def elsewhere(action: Callable[[], object]) -> Cost:
    """What an action costs, where this process's children do the work. Their memory is not measured."""

    def core_seconds() -> float:
        total = 0.0
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                total += sum(child.cpu_times()[:4])
        return total

    before, start = core_seconds(), time.perf_counter()
    action()
    return Cost(time.perf_counter() - start, core_seconds() - before, 0)


def make_survey(folder: Path, trees: int) -> None:
    import numpy as np

    from benchmarks.report import CRS, GRID, inventory_of
    from pinewilt.imagery.options import ReadOptions
    from pinewilt.imagery.site import open_site
    from pinewilt.inventory.features import Features, pack_features
    from pinewilt.inventory.files import LOG, OUTPUTS
    from pinewilt.inventory.log import ACCEPT, REJECT, Change, Entry, ReviewLog, append_entries, now
    from pinewilt.io.workspace import atomic_folder
    from pinewilt.workflows.survey_folder import write_survey
    from tests.support import forest, write

    mosaic = write(folder.with_suffix(".tif"), forest([], (SIDE, SIDE)), GRID, CRS, tiled=True)
    site, random = open_site([mosaic], 0.1, ReadOptions()), np.random.default_rng(0)
    inventory = inventory_of(site, [], trees)
    ids = inventory.candidates.crowns().id.to_numpy()
    vectors = random.normal(size=(len(ids), FEATURES))
    inventory = replace(inventory, features=Features.of(ids, pack_features(vectors)))
    with atomic_folder(folder, OUTPUTS) as work:
        write_survey(replace(inventory, about={"settings": {"min_score": 0.5}}), site, work.new, date="2026-09-01")
    log = ReviewLog()
    for row in random.choice(len(ids), trees // 5, replace=False):
        change = Change(tree=ids[row], value=ACCEPT if vectors[row, 0] > -1 else REJECT, time=now(), base=log.state)
        log.add(Entry(action="apply", time=now(), changes=(change,)))
    append_entries(folder / LOG, log.entries)


def screens(page: Any, survey: Path) -> Iterator[tuple[str, Cost]]:
    """Go through the screens as a reviewer does."""
    apps, season = [], survey.with_name("season")

    def start() -> None:
        apps.append(App(survey.parent))
        page.goto(apps[0].address("start"))
        page.evaluate(DRAWN)

    def show(folder: Path) -> None:
        page.goto(app.address("review", folder=folder, step="list"))
        page.wait_for_function("scene.isSharp", polling=20)

    def press() -> None:
        page.keyboard.press("a")
        page.evaluate(DRAWN)

    def catch_up() -> None:
        page.evaluate("decisions.flush().then(catchUp)")
        page.evaluate(DRAWN)

    def draw_plots() -> None:
        page.click(".steps [data-step=plots]")
        page.click("#draw button")
        page.wait_for_selector("#plot-progress:has-text('0 of 30')")

    def download() -> None:
        page.click(".steps [data-step=hand-in]")
        with page.expect_download():
            page.click("[data-download='felling_list.xlsx']")

    def median(costs: tuple[Cost, ...]) -> Cost:
        return Cost(*map(statistics.median, zip(*costs, strict=True)))

    yield "From the command to the start page", elsewhere(start)
    with closing(apps[0]) as app:
        yield "Opening the survey", elsewhere(lambda: show(survey))
        keys, updates = zip(*((elsewhere(press), elsewhere(catch_up)) for _ in range(KEYS)), strict=True)
        yield "A key", median(keys)
        yield "Then saving it, and showing the refitted list", median(updates)
        yield "Drawing 30 check plots", elsewhere(draw_plots)
        yield "Downloading the workbook, after decisions", elsewhere(download)
        page.goto("about:blank")
        app.run("season", {"folder": season, "add": [{"folder": survey}]}, season)
        yield "Opening a season of that survey", elsewhere(lambda: show(season))
        page.goto("about:blank")


def main() -> None:
    from playwright.sync_api import sync_playwright

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--processor-time", action="store_true", help="of the app and the browser, for a busy computer")
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    costs = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en-US")
        page.set_default_timeout(300_000)
        for trees in TREES:
            with TemporaryDirectory() as work:
                make_survey(Path(work, "survey"), trees)
                costs.append(dict(screens(page, Path(work, "survey"))))
    print("| Screen |", *(f"{trees:,} trees, s |" for trees in TREES))
    print("| --- " * 3 + "|")
    for name in costs[0]:
        print(f"| {name} |", *(f"{each[name][args.processor_time]:.2f} |" for each in costs))


if __name__ == "__main__":
    main()
