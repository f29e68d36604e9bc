"""Get a report's pictures: from the open imagery, from the survey's folder, or by opening its inputs again."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import geopandas
import numpy as np
import pandas as pd

from pinewilt.errors import InputError
from pinewilt.geo.frame import Frame
from pinewilt.geo.transforms import transform_points
from pinewilt.geo.window import Window
from pinewilt.imagery.fingerprints import fingerprints, upgraded
from pinewilt.imagery.options import ReadOptions
from pinewilt.imagery.site import Site, open_site
from pinewilt.inventory.files import PICTURES
from pinewilt.inventory.learner import MIN_ANSWERS
from pinewilt.inventory.learning import can_learn, questions
from pinewilt.inventory.log import Plot
from pinewilt.inventory.plots import plots_of
from pinewilt.inventory.trees import Inventory
from pinewilt.report.map_tiles import CloseUpTarget, close_ups, draw, targets_of
from pinewilt.report.pictures import CLOSE_UP_BYTES, MAX_CLOSE_UPS, PAGE_BYTES, CloseUp, Pictures, close_up_allowance
from pinewilt.report.plane import PLACED, Plane, model_gsd
from pinewilt.tiling.local import run_locally
from pinewilt.tiling.tasks import Runner

MAX_NEAR_MISSES = 300  # on the page. A click on any other still finds it
MAX_QUESTIONS = 50
PLOT_MARGIN = 0.12  # of a check plot's side, so that a crown on its edge is seen whole
PLOT_BYTES, ALL_PLOTS_BYTES = 90_000, 3_000_000


def with_fingerprints(frames: list[Frame], site: Site) -> list[Frame]:
    """Return the frames with the fingerprints by which their pixels are recognised later."""
    prints = fingerprints(site)
    return [replace(frame, fingerprint=prints[frame.name]) for frame in frames]


def page_questions(inventory: Inventory) -> list[int]:
    """Return the ids that a report asks about first. A survey of a few crowns is quicker to review whole."""
    count = min((len(inventory) + len(inventory.near_miss_table)) // 3, MAX_QUESTIONS)
    return questions(inventory, count) if can_learn(inventory) and count >= MIN_ANSWERS else []


def plot_corners(plot: Plot, plane: Plane) -> np.ndarray:
    """Return a check plot's (4, 2) corners in the plane's pixels."""
    grid = plane.grids[plot.image if plot.image in plane.grids else PLACED]
    return transform_points(~grid, np.array(plot.corners))


def plot_targets(plots: list[Plot], plane: Plane) -> list[CloseUpTarget]:
    """Return a target around each check plot. Its key is the negative of the plot's number."""
    targets = []
    for plot in plots:
        corners = plot_corners(plot, plane)
        side = round(np.ptp(corners, axis=0).max() * (1 + 2 * PLOT_MARGIN))
        left, top = (corners.mean(0) - side / 2).round().astype(int).tolist()
        targets.append(CloseUpTarget(-plot.plot, Window(left, top, left + side, top + side), plot.image))
    return targets


def page_crowns(inventory: Inventory, asked_ids: list[int] | None = None) -> geopandas.GeoDataFrame:
    """Return a report's crowns in the order in which they get close-ups: doubtful trees first, then near misses.

    Args:
        asked_ids: `page_questions`, if the caller has them.
    """
    near_misses = inventory.near_miss_table
    best = near_misses.nlargest(MAX_NEAR_MISSES, "score")
    asked = near_misses[near_misses.id.isin(page_questions(inventory) if asked_ids is None else asked_ids)]
    offered = inventory.with_outlines(pd.concat([best, asked]).drop_duplicates("id"))
    trees = inventory.trees.sort_values("score", kind="stable", na_position="first")
    return pd.concat([trees, offered, inventory.rejected], ignore_index=True)


def pictures_from(site: Site | None, inventory: Inventory, runner: Runner = run_locally) -> Pictures:
    """Draw from `site`, or from the survey's inputs if that is not 8-bit colour. Without either it draws nothing."""
    if site is None or site.layers[0].source.blank((1, 1)).pixels.dtype != "uint8":
        site = open_again(inventory)
    if site is None:
        return Pictures()
    plane = Plane.of(inventory)
    pictures = draw(site, plane, targets_of(page_crowns(inventory)[:MAX_CLOSE_UPS], plane), runner)
    return Pictures(pictures.tiles, pictures.close_ups | _plot_pictures(inventory, pictures, site))


def kept_pictures(folder: Path, inventory: Inventory) -> Pictures:
    """Return the pictures that a survey's folder holds, or else draw them again."""
    kept = Pictures.load(folder / PICTURES, inventory.survey_id)
    return kept if kept and (kept.tiles or kept.spectral) else pictures_from(None, inventory)


def updated_pictures(folder: Path, inventory: Inventory, site: Site | None = None) -> Pictures:
    """Return the folder's pictures, with close-ups of the check plots and of crowns that a review brought up.

    The survey's inputs are opened again for those, unless they are open in `site`.
    """
    pictures = kept_pictures(folder, inventory)
    crowns = page_crowns(inventory)[:MAX_CLOSE_UPS]
    lacking = crowns[~crowns.id.isin(pictures.close_ups)]
    further = further_close_ups(inventory, pictures, targets_of(lacking, Plane.of(inventory)), len(crowns), site)
    of_trees = {tree: each for tree, each in (pictures.close_ups | further).items() if tree > 0}
    of_plots = {key: each for key, each in pictures.close_ups.items() if key < 0}

    room = min(PAGE_BYTES - sum(map(len, pictures.tiles.values())), CLOSE_UP_BYTES)
    if sum(len(each.data) for each in of_trees.values()) > room:  # learning can multiply the list
        on_page = {tree: of_trees[tree] for tree in crowns.id.tolist() if tree in of_trees}
        of_trees = Pictures({}, on_page).shrunk(0, close_up_allowance(len(on_page), room)).close_ups
    return replace(pictures, close_ups=of_trees | of_plots | _plot_pictures(inventory, pictures, site))


def _plot_pictures(inventory: Inventory, pictures: Pictures, site: Site | None = None) -> dict[int, CloseUp]:
    """Close-ups of the check plots that have none, unless the imagery is gone or the map is as sharp."""
    plots = plots_of(inventory)
    lacking = [plot for plot in plots if -plot.plot not in pictures.close_ups]
    finest_level, _ = pictures.levels
    if not lacking or finest_level == 0 or not (site := site or open_again(inventory)):
        return {}
    plane = Plane.of(inventory)
    return close_ups(site, plane, plot_targets(lacking, plane), min(PLOT_BYTES, ALL_PLOTS_BYTES // len(plots)))


def further_close_ups(
    inventory: Inventory, pictures: Pictures, targets: list[CloseUpTarget], count: int, site: Site | None = None
) -> dict[int, CloseUp]:
    """Take more close-ups for a page that has `count` in all, unless the imagery is gone or the map is as sharp."""
    finest_level, _ = pictures.levels
    if not targets or finest_level == 0 or not (site := site or open_again(inventory)):
        return {}
    return close_ups(site, Plane.of(inventory), targets, close_up_allowance(count))


def open_again(inventory: Inventory) -> Site | None:
    """Open a survey's inputs, if all are still as they were: next month's flight often takes the same name."""
    frames = inventory.frames
    paths = [Path(frame.path) for frame in frames]
    fingerprint = frames[0].fingerprint
    if not fingerprint or not all(path.is_file() for path in paths):
        return None
    read_options = replace(ReadOptions.of_survey(inventory.about), any_units=True)
    used = [int(band) + 1 for band in fingerprint.bands.split()]
    false_colour = (used[-1], used[len(used) // 2], used[0])  # for a cube with no blue
    for bands in (read_options.bands, false_colour):
        with suppress(InputError):
            site = open_site(paths, model_gsd(inventory), replace(read_options, bands=bands))
            now = fingerprints(site)
            stored = upgraded(frames, site)
            same = all(frame.fingerprint and frame.fingerprint.matches(now.get(frame.name)) for frame in stored)
            return site if same and site.ground.crs == inventory.ground.crs else None
    return None
