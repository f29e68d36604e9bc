"""Tables that come back late change only what their holder changed, and never overrule a newer decision."""

import json
import shutil
from pathlib import Path

import geopandas
import openpyxl
import pytest
import shapely

import pinewilt
from pinewilt.errors import InputError
from pinewilt.inventory.files import CONFLICTS, LOG, read_inventory
from pinewilt.inventory.log import AddedTree, Change, Entry, append_entries
from tests.graded import GradedPredictor, decide, graded_survey, page_data, rows
from tests.support import GRID

RELEASED = Path(__file__).parents[1] / "released" / "survey"


def crews_copy(folder, cells, name="crew.xlsx"):
    """A copy of the workbook with a value for each `(id, heading)`. New headings become new columns."""
    book = openpyxl.load_workbook(folder / "felling_list.xlsx")
    sheet = book.active
    for (tree, heading), value in cells.items():
        headings, ids = [cell.value for cell in sheet[1]], [cell.value for cell in sheet["A"]]
        column = [*headings, heading].index(heading) + 1
        sheet.cell(1, column, heading)
        sheet.cell(ids.index(tree) + 1, column, value)
    book.save(folder.parent / name)
    return folder.parent / name


def listed(folder, *columns):
    return {int(row["id"]): tuple(row.get(name, "") for name in columns) for row in rows(folder / "trees.csv")}


def test_a_crews_old_copy_changes_only_the_tree_that_they_felled(out, cli):
    decide(out, "id,decision,result\n1,dead,\n2,late,negative\n3,,negative")
    copy = crews_copy(out, {(4, "felled"): "2026-11-02"})
    decide(out, "id,decision,result\n1,reject,\n2,dead,positive\n3,,positive")
    status, printed, _ = cli("review", out, copy)
    assert status == 0 and "crew.xlsx: 1 tree(s) changed, as round 3." in printed and "Overruled" not in printed
    assert listed(out, "stage", "result", "felled") == {
        2: ("dead", "positive", ""),
        3: ("middle", "positive", ""),
        4: ("late", "", "2026-11-02"),
    }
    assert "nothing changed" in cli("review", out, copy)[1]


def test_a_conflict_is_listed_until_it_is_settled_either_way(out, cli, tmp_path):
    copy = crews_copy(out, {(1, "decision"): "accept", (2, "stage"): "dead", (3, "status"): "rejected"})
    decide(out, "id,decision\n1,reject\n2,early", by="Wang")
    _, printed, _ = cli("review", out, copy, "--by", "Li")
    assert "1 tree(s) changed" in printed and "2 conflict(s) are open" in printed
    assert "tree 1 accepted, but the newer state stands: rejected (Wang 20" in printed
    assert listed(out, "stage") == {2: ("early",), 4: ("late",)}
    conflicts = rows(out / CONFLICTS)
    assert [(row["id"], row["decision"], row["standing_value"]) for row in conflicts] == [
        ("1", "accept", "reject"),
        ("2", "dead", "early"),
    ]
    assert conflicts[0]["overruled_from"].startswith("crew.xlsx Li") and page_data(out)["conflicts"] == [1, 2]

    (tmp_path / "settled.csv").write_text((out / CONFLICTS).read_text("utf-8").replace("1,accept", "1,reject"), "utf-8")
    pinewilt.review(out, tmp_path / "settled.csv")
    assert listed(out, "stage") == {2: ("dead",), 4: ("late",)} and not (out / CONFLICTS).exists()
    assert not pinewilt.review(out, copy).log.conflicts()


def test_undo_and_redo_name_their_round(out, cli):
    decide(out, "id,decision\n1,reject", "monday.csv", by="Wang")
    decide(out, f"id,decision,x,y\nnew,dead,{GRID.c + 50},{GRID.f - 10}\n2,reject", "tuesday.csv", by="Li")
    both = (out / "trees.csv").read_bytes()
    assert "Took back round 2 (tuesday.csv, Li 20" in cli("review", out, "--undo")[1]
    assert "Took back round 1 (monday.csv, Wang 20" in cli("review", out, "--undo")[1]
    assert "Restored round 1 (monday.csv" in cli("review", out, "--redo")[1]
    assert list(listed(out)) == [2, 3, 4]
    pinewilt.review(out, redo=True)
    assert (out / "trees.csv").read_bytes() == both
    with pytest.raises(InputError, match="nothing to redo"):
        pinewilt.review(out, redo=True)


def test_an_old_copy_accepts_nothing_when_another_model_has_changed_the_stages(surveyed, out, monkeypatch):
    copy, find = crews_copy(out, {(2, "felled"): "yes"}), GradedPredictor.__call__
    monkeypatch.setattr(GradedPredictor, "__call__", lambda *args: [c._replace(stage="dead") for c in find(*args)])
    graded_survey(surveyed / "a.tif", out)
    pinewilt.review(out, copy)
    assert set(listed(out, "stage", "status").values()) == {("dead", "suspected"), ("dead", "felled")}


def test_an_old_copy_is_applied_when_another_model_no_longer_finds_its_trees(surveyed, out, monkeypatch):
    copy = crews_copy(out, {(2, "felled"): "yes", (3, "decision"): "accept"})
    monkeypatch.setattr(GradedPredictor, "__call__", lambda *_: [])
    assert not len(graded_survey(surveyed / "a.tif", out))
    pinewilt.review(out, copy)
    assert listed(out, "status") == {2: ("felled",), 3: ("accepted",)}


def test_a_rejected_crown_that_another_model_finds_in_pieces_stays_rejected(surveyed, out, monkeypatch):
    def halves(crown):
        left, top, right, bottom = crown.outline.bounds
        sides = [(left, (left + right) / 2 - 1), ((left + right) / 2 + 1, right)]
        return [crown._replace(outline=crown.outline & shapely.box(a, top, b, bottom)) for a, b in sides]

    find = GradedPredictor.__call__
    rejected = decide(out, "id,decision\n1,reject").rejected.geometry[0]
    monkeypatch.setattr(GradedPredictor, "__call__", lambda *args: [h for c in find(*args) for h in halves(c)])
    trees = graded_survey(surveyed / "a.tif", out).trees
    assert len(trees) == 6 and not trees.intersects(rejected).any()


def test_a_slip_that_was_corrected_in_a_later_export_is_not_applied_after_it(out):
    state = decide(out, "id,decision\n1,reject").log.state
    export = "id,decision,review_state,decision_id\n1,{},{},b1-{}"
    decide(out, export.format("reject", state, 2))
    inventory = decide(out, export.format("accept", state, 1))
    assert inventory.rejected.id.tolist() == [1] and not inventory.log.conflicts()
    assert 1 in decide(out, export.format("accept", state, 3)).trees.id.tolist()


def test_a_decision_that_is_typed_over_the_status_counts(out):
    decide(out, "id,decision\n4,accept")
    typed = {(1, "status"): "reject", (2, "status"): "排除", (3, "status"): "Accepted", (4, "status"): "suspected"}
    pinewilt.review(out, crews_copy(out, typed))
    assert listed(out, "status", "field_status") == {3: ("accepted", ""), 4: ("suspected", "")}


def test_an_old_list_with_no_state_brings_no_rejected_tree_back(out):
    questions = pinewilt.review(out, ask=5).review_table.assign(decision="accept").to_csv(index=False)
    decide(out, "id,decision\n1,reject")
    inventory = decide(out, questions)
    assert inventory.rejected.id.tolist() == [1] and [change.tree for change, _ in inventory.log.conflicts()] == [1]
    assert listed(out, "status")[2] == ("accepted",)


def test_a_new_tree_on_a_near_miss_is_listed(out):
    [place] = read_inventory(out).near_misses.itertuples()
    assert 5 in decide(out, f"id,decision,lon,lat\nnew,,{place.lon},{place.lat}").trees.id.tolist()


def test_the_shapefiles_table_changes_only_what_was_typed(out):
    pinewilt.review(out, export="shp", date="2026-10-21")
    table = geopandas.read_file(out / "felling_list.shp", ignore_geometry=True).assign(felled=["yes", "", "", ""])
    assert decide(out, table.to_csv(index=False)).log.values() == {1: {"felled": "yes"}}


def test_a_table_from_another_copy_of_the_folder_adds_to_this_one(out, tmp_path):
    other = shutil.copytree(out, tmp_path / "other")
    decide(other, "id,decision\n1,accept\n2,reject")
    decide(out, "id,decision\n1,reject")
    inventory = pinewilt.review(out, other / "reviewed_trees.csv")
    assert inventory.rejected.id.tolist() == [1, 2] and [row["id"] for row in rows(out / CONFLICTS)] == ["1"]
    assert "another review" in str(inventory.review_notes[0])


def test_a_workbook_of_the_released_version_reverts_nothing(tmp_path):
    out = shutil.copytree(RELEASED, tmp_path / "out")
    copy = crews_copy(out, {(6, "felled"): "2026-11-02", (7, "decision"): "reject"})
    before = listed(out, "stage", "sample")
    decide(out, "id,decision,sample\n1,early,008\n3,reject,")
    pinewilt.review(out, copy)
    expected = {tree: cells for tree, cells in before.items() if tree not in (3, 7)} | {1: ("early", "008")}
    assert listed(out, "stage", "sample") == expected and listed(out, "felled")[6] == ("2026-11-02",)


def test_a_class_that_is_no_disease_is_no_button_and_rejects(out):
    state = json.loads((out / "survey.json").read_bytes())
    state["about"] |= {"codes": {}, "model": {"classes": ["healthy", "early", "late", "broadleaf"]}}
    (out / "survey.json").write_text(json.dumps(state), "utf-8")
    assert decide(out, "id,decision\n1,broadleaf").rejected.id.tolist() == [1]
    assert page_data(out)["choices"] == ["early", "middle", "late", "dead"]


def test_lines_appended_to_the_log_count_at_once_and_a_torn_one_is_dropped(out):
    place = AddedTree(tree=6, image="a.tif", x=GRID.c + 50, y=GRID.f - 10)
    append_entries(out / LOG, [Entry(action="apply", changes=[Change(tree=6, value="dead")], added=[place])])
    with (out / LOG).open("a") as file:
        file.write('{"action":"un')
    assert read_inventory(out).trees.id.tolist() == [1, 2, 3, 4, 6]
    append_entries(out / LOG, [Entry(action="apply", changes=[Change(tree=1, value="reject")])])
    assert read_inventory(out).trees.id.tolist() == [2, 3, 4, 6]


def test_a_lost_summary_is_written_again_and_a_lost_log_is_never_taken_for_no_decisions(out):
    decide(out, "id,decision\n1,reject")
    (out / "summary.json").unlink()
    assert len(decide(out, "id,decision\n2,reject")) == 2 and (out / "summary.json").exists()
    (out / LOG).unlink()
    with pytest.raises(InputError, match="log of the review is missing"):
        decide(out, "id,decision\n3,reject")
