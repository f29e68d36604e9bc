"""`pinewilt survey`"""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from pinewilt.errors import InputError
from pinewilt.imagery.hints import Hints
from pinewilt.imagery.site import Site, open_site
from pinewilt.inventory.files import OUTPUTS, STATE, read_inventory, write_inventory
from pinewilt.inventory.folder import refuse_overwriting, replacing
from pinewilt.inventory.trees import Inventory
from pinewilt.models.folder import SHIPPED, Model, read_model
from pinewilt.models.runtime import load_finder
from pinewilt.report.page import write_report
from pinewilt.tiling.journal import open_journal
from pinewilt.tiling.sightings import search_site
from pinewilt.workflows import PathArg

NEAR_MISS_SHARE = 0.3  # crowns down to this share of the threshold are kept, apart, as near misses


def survey(
    inputs: PathArg | Sequence[PathArg],
    output: PathArg,
    *,
    model: PathArg | None = None,
    gsd: float | None = None,
    min_score: float | None = None,
    device: str | None = None,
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
    paths = [Path(inputs)] if isinstance(inputs, str | PathLike) else [Path(each) for each in inputs]
    hints, loaded = Hints.parse(gsd, crs, datum_shift, bands, dem, wavelengths), read_model(Path(model or SHIPPED))
    min_score = loaded.description.min_score if min_score is None else min_score
    if not 0 < min_score <= 1:
        raise InputError(f"--min-score {min_score}: give a score above 0 and at most 1, such as 0.5.")
    with replacing(Path(output), OUTPUTS) as work:
        site = open_site(paths, loaded.description.gsd_m, hints, loaded.description.wavelengths_nm)
        earlier = earlier_survey(Path(output), site, paths, overwrite)
        finder = load_finder(loaded, min_score * NEAR_MISS_SHARE, device)
        with open_journal(work.kept / "windows.sqlite") as journal:
            sightings = search_site(site, finder, journal)
        inventory = Inventory.of(sightings, site.frames(), site.ground, min_score, gsd)
        inventory.about = about(site, loaded, {"min_score": min_score, **hints.record()})
        return write_survey(inventory, site, work.new, earlier)


def earlier_survey(
    folder: Path, site: Site, inputs: Sequence[Path], overwrite: bool, names: Sequence[str] = OUTPUTS
) -> Inventory | None:
    """The survey of the same imagery that `folder` holds, if any. Refuses a folder that holds other work."""
    if not (overwrite or _is_survey_of(folder, inputs)):
        refuse_overwriting(folder, names)
    return None


def write_survey(inventory: Inventory, site: Site, folder: Path, earlier: Inventory | None = None) -> Inventory:
    """Write all of `OUTPUTS`. Returns the inventory as written, with the ids and decisions of `earlier`."""
    write_inventory(inventory, folder)
    write_report(inventory, site, folder / "report.html")
    return inventory


def _is_survey_of(folder: Path, inputs: Sequence[Path]) -> bool:
    """Whether all that the folder's survey was made from is among the inputs, so that replacing it loses nothing."""
    if not (folder / STATE).is_file():
        return False
    try:
        earlier = [Path(frame.path) for frame in read_inventory(folder).frames]
    except InputError:
        return False
    named = {path.resolve() for path in inputs}
    return all(not named.isdisjoint([path, *path.parents]) for path in earlier)


def about(site: Site, model: Model, settings: dict) -> dict:
    return {
        "model": model.description.model_dump(exclude={"config", "format"}) | {"digest": model.digest},
        "settings": settings,
        "notes": site.notes,
        "skipped": {str(path): reason for path, reason in sorted(site.skipped.items())},
        "failed": {str(path): str(error) for path, error in site.failed.items()},
    }
