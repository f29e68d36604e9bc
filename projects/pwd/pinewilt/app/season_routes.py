"""Starting a season, and changing its flights and settings."""

from pathlib import Path
from typing import Any, Literal

from flask import Blueprint, request
from pydantic import BaseModel

import pinewilt
from pinewilt.app.browse import typed_path
from pinewilt.app.start_routes import new_folder, requested_folder
from pinewilt.app.state import app_state
from pinewilt.errors import InputError
from pinewilt.inventory.dates import parse_date
from pinewilt.inventory.files import read_inventory
from pinewilt.report.rendering import dates
from pinewilt.seasons.storage import load_season
from pinewilt.workflows.season_links import is_season

routes = Blueprint("season", __name__)


class _SurveyToAdd(BaseModel):
    """A survey to add, and the day of its flight if it has none."""

    folder: str
    date: str = ""


class _SeasonRequest(BaseModel):
    """The dialog as it was filled in. Its fields have the names of `pinewilt.season`'s arguments."""

    folder: str
    add: list[_SurveyToAdd] = []
    remove: list[str] = []
    compartments: str = ""
    totals_by: str = ""
    crews: str = ""
    crs: str = ""
    language: Literal["en", "zh"] | None = None


@routes.get("/season")
def describe_season() -> dict[str, Any]:
    """Return a season's flights and settings. With no folder, those of a new one."""
    if "folder" not in request.args:
        return {"folder": new_folder(app_state(), request.args["name"]), "flights": [], "settings": {}}
    season = load_season(folder := requested_folder())
    flights = [
        {"name": flight.name, "date": flight.date, "folder": season.members[flight.key].folder}
        for flight in season.register.by_date()
    ]
    return {"folder": folder, "flights": flights, "settings": season.settings.model_dump()}


@routes.get("/flight")
def describe_flight() -> dict[str, Any]:
    """Return the day on which a survey was flown, if it knows."""
    if is_season(folder := requested_folder()):
        raise InputError("{folder}: this is a season. Add its surveys instead.", folder=folder)
    inventory = read_inventory(folder)
    return {"date": dates(inventory) if all(frame.date for frame in inventory.frames if frame.placed) else ""}


@routes.post("/season")
def change_season() -> dict[str, Any]:
    """Create a season or change its flights and settings, as the form asks."""
    state, form = app_state(), _SeasonRequest.model_validate(request.json)
    folder = typed_path(form.folder).resolve()
    days: dict[Path, str | None] = {typed_path(each.folder): parse_date(each.date or None) for each in form.add}
    options: dict[str, Any] = {name: getattr(form, name).strip() or None for name in ("totals_by", "crews", "crs")}
    options["compartments"] = typed_path(form.compartments) if form.compartments.strip() else None

    def work() -> dict[str, Any]:
        state.write_files()  # or a survey that was reviewed a moment ago would change while it is added
        for survey, day in days.items():
            if day:
                pinewilt.review(survey, date=day)
        season = pinewilt.season(folder, add=list(days), remove=form.remove, language=form.language, **options)
        with state.settings.editing() as settings:
            settings.remember(folder)
        return {"notes": season.review_notes, "failed": []}

    state.start(folder, work, in_turn=False)
    return {}


@routes.get("/job")
def job() -> dict[str, Any]:
    """Return the state of the job that writes a folder, after a moment's wait for its end."""
    running = app_state().jobs[requested_folder()]
    running.wait(0.3)
    return running.describe()
