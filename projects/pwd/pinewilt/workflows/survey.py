"""`pinewilt survey`"""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pinewilt.errors import InputError
from pinewilt.imagery.hints import Hints
from pinewilt.imagery.site import Site, open_site
from pinewilt.inventory.compartments import Compartments
from pinewilt.inventory.felling import dated, parse_date
from pinewilt.inventory.files import (
    OUTPUTS,
    PICTURES,
    REPORT,
    REVIEWED,
    SUMMARY,
    read_inventory,
    write_decisions,
    write_inventory,
)
from pinewilt.inventory.folder import copy_result, refuse_overwriting, replacing
from pinewilt.inventory.rerun import carried_over, identified, same_frames
from pinewilt.inventory.trees import Inventory
from pinewilt.labels.compartments import compartments_in
from pinewilt.labels.options import LabelOptions
from pinewilt.models.folder import SHIPPED, Model, read_model
from pinewilt.models.runtime import load_finder
from pinewilt.models.sending import for_scheduler
from pinewilt.report.exports import parse_exports, write_felling_list
from pinewilt.report.originals import fingerprinted, pictures_from
from pinewilt.report.page import write_report
from pinewilt.report.pictures import Pictures
from pinewilt.tiling.journal import open_journal
from pinewilt.tiling.runners import open_runner
from pinewilt.tiling.sightings import search_site
from pinewilt.workflows import PathArg, as_paths

NEAR_MISS_SHARE = 0.3  # crowns down to this share of the threshold are kept, apart, as near misses


def survey(
    inputs: PathArg | Sequence[PathArg],
    output: PathArg,
    *,
    model: PathArg | None = None,
    gsd: float | None = None,
    min_score: float | None = None,
    compartments: PathArg | None = None,
    compartments_crs: str | None = None,
    layer: str | None = None,
    encoding: str | None = None,
    date: str | None = None,
    export: str | Sequence[str] = (),
    device: str | None = None,
    scheduler: str | None = None,
    crs: str | None = None,
    datum_shift: Sequence[float] | None = None,
    bands: Sequence[int] | None = None,
    dem: PathArg | None = None,
    wavelengths: PathArg | None = None,
    overwrite: bool = False,
) -> Inventory:
    """Find the diseased trees in orthomosaics, drone photos or plain pictures, and write a survey folder.

    The arguments are those of the command. Calling it again after an interruption goes on where it stopped.
    Inputs that could not be read are in the result's `about["failed"]`; if none could, `InputError` is raised.
    """
    paths = as_paths(inputs)
    hints, loaded = Hints.parse(gsd, crs, datum_shift, bands, dem, wavelengths), read_model(Path(model or SHIPPED))
    min_score = loaded.description.min_score if min_score is None else min_score
    if not 0 < min_score <= 1:
        raise InputError(f"--min-score {min_score}: give a score above 0 and at most 1, such as 0.5.")
    reading = LabelOptions.parse(crs=compartments_crs, layer=layer, encoding=encoding)
    day, exports = parse_date(date), parse_exports(export)
    hints = replace(hints, assumed_gsd_m=loaded.description.picture_gsd_m)
    with open_runner(scheduler) as runner, replacing(Path(output), OUTPUTS) as work:
        site = open_site(paths, loaded.description.gsd_m, hints, loaded.description.wavelengths_nm)
        earlier = earlier_survey(Path(output), site, paths, overwrite)
        borders = read_compartments(compartments, site, reading)
        load = for_scheduler(load_finder, scheduler)
        finder = load(loaded, min(min_score, loaded.description.min_score or 1) * NEAR_MISS_SHARE, device)
        with open_journal(work.kept / "windows.sqlite") as journal:
            sightings = search_site(site, finder, journal, min_score, runner)
        inventory = Inventory.of(sightings, dated(site.frames(), day), site.ground, min_score, gsd)
        inventory.about = about(site, loaded, {"min_score": min_score, **hints.record()}) | {"exports": exports}
        inventory.compartments = borders
        return write_survey(inventory, site, work.new, earlier)


def read_compartments(path: PathArg | None, site: Site, options: LabelOptions | None = None) -> Compartments | None:
    return compartments_in(Path(path), site.frames(), site.ground, options or LabelOptions()) if path else None


def earlier_survey(
    folder: Path, site: Site, inputs: Sequence[Path], overwrite: bool, names: Sequence[str] = OUTPUTS
) -> Inventory | None:
    """The survey of the same imagery that `folder` holds, if any. Refuses a folder that holds other work.

    Decisions are never lost. Those about other imagery take `overwrite`, and even then stay in a file of their own.
    """
    earlier = None
    with suppress(InputError):
        earlier = read_inventory(folder)
    if earlier is not None and same_frames(earlier.frames, fingerprinted(site.frames(), site)):
        return earlier if earlier.reviewed or not overwrite else None
    if earlier is not None and earlier.reviewed:
        kept = (folder / REVIEWED).with_stem(f"{Path(REVIEWED).stem}_{earlier.survey_id}")
        if not overwrite:
            raise InputError(
                f"{folder}: it holds other work, a reviewed survey of imagery that has changed or is not among these "
                f"inputs. Give -o another folder, or --overwrite to replace it and keep its decisions in {kept.name}."
            )
        write_decisions(earlier, kept)
    elif not overwrite and earlier is not None and _is_among(earlier, inputs):
        # The next flight may have taken the last one's file name, and then this survey cannot be made again.
        if not ((kept := folder / f"earlier-{earlier.survey_id}") / SUMMARY).exists():
            shutil.rmtree(kept, ignore_errors=True)
            copy_result(folder, names, kept)
        site.notes.append(f"The imagery has changed since this folder's last survey, which is kept in {kept.name}.")
    elif not overwrite:
        refuse_overwriting(folder, names)
    return None


def write_survey(inventory: Inventory, site: Site, folder: Path, earlier: Inventory | None = None) -> Inventory:
    """Write all of `OUTPUTS`. Returns the inventory as written, with the ids and decisions of `earlier`."""
    inventory = identified(replace(inventory, frames=fingerprinted(inventory.frames, site)))
    if earlier is not None and (frames := same_frames(earlier.frames, inventory.frames)):
        inventory = carried_over(earlier, inventory, frames)
        inventory.about["exports"] = inventory.about.get("exports") or earlier.about.get("exports", [])
        if inventory.compartments is None and inventory.ground == earlier.ground:
            inventory.compartments = earlier.compartments
    write_outputs(inventory, pictures_from(site, inventory), folder)
    return inventory


def write_outputs(inventory: Inventory, pictures: Pictures, folder: Path) -> None:
    pictures.save(folder / PICTURES, inventory.survey_id)
    write_report(inventory, pictures, folder / REPORT)
    write_felling_list(inventory, folder)
    write_inventory(inventory, folder)


def _is_among(earlier: Inventory, inputs: Sequence[Path]) -> bool:
    """Whether all that a survey was made from is among the inputs, by name."""
    named = {path.resolve() for path in inputs}
    return all(not named.isdisjoint([Path(frame.path), *Path(frame.path).parents]) for frame in earlier.frames)


def about(site: Site, model: Model, settings: dict) -> dict:
    return {
        "model": model.description.model_dump(exclude={"config", "format"}) | {"digest": model.digest},
        "settings": settings,
        "notes": site.notes,
        "skipped": {str(path): reason for path, reason in sorted(site.skipped.items())},
        "failed": {str(path): str(error) for path, error in site.failed.items()},
    }
