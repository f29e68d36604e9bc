"""The OpenVINO graphs, against PyTorch."""

import json
import shutil

import cv2
import numpy as np
import pytest
import safetensors.numpy
import shapely

from pinewilt.errors import InputError
from pinewilt.imagery.options import ReadOptions
from pinewilt.imagery.simulated import draw_forest
from pinewilt.imagery.site import open_site
from pinewilt.imagery.source import Patch
from pinewilt.inference.calibration import calibrate
from pinewilt.inference.openvino_backend import ranges_of
from pinewilt.inference.two_stage_predictor import TwoStagePredictor
from pinewilt.models.folder import RANGES, SHIPPED, read_model
from pinewilt.tiling.site_search import search_site
from tests.support import assert_same_trees, python, trees_of, write
from tests.support.models import tuned_model

PIXELS = draw_forest(500, 300, diseased=12, seed=2).pixels


def on_both(model):
    return [trees_of(TwoStagePredictor(model, 0.1, "cpu", compile), PIXELS) for compile in (True, False)]


def test_the_shipped_graphs_find_what_pytorch_finds():
    assert ranges_of(read_model()), "run benchmarks/ship.py"
    ours, theirs = on_both(read_model())
    assert_same_trees(ours, theirs, count=12)
    assert ours.features.shape[1] == theirs.features.shape[1]


def test_a_model_without_ranges_runs_on_a_processor_without_avx2(tmp_path):
    code = (
        "import pathlib, sys; from pinewilt.models.folder import read_model;"
        "from pinewilt.inference.openvino_backend import load_networks;"
        "load_networks(read_model(pathlib.Path(sys.argv[1])), 1)"
    )
    result = python(code, tuned_model(tmp_path / "model", ["late"]), ONEDNN_MAX_CPU_ISA="AVX")
    assert result.returncode == 0, result.stderr


def test_tiles_that_skip_their_margins_find_the_trees_of_the_whole_picture(tmp_path):
    site = open_site([write(tmp_path / "a.tif", PIXELS)], 0.1, ReadOptions())
    predictor = TwoStagePredictor(read_model(), 0.5, "cpu")
    whole = shapely.union_all([each.in_pixels for each in search_site(site, predictor)])
    predictor.tile_px = 256
    tiled = shapely.union_all([each.in_pixels for each in search_site(site, predictor)])
    assert len(whole.geoms) >= 10 and (whole & tiled).area > 0.93 * (whole | tiled).area


def test_other_weights_and_classes_run_in_floating_point_until_they_are_calibrated(tmp_path, monkeypatch):
    monkeypatch.setattr("pinewilt.inference.openvino_export.trace_graphs", None)
    folder = tuned_model(tmp_path / "model", ["early", "late", "dead"], favourite=1)
    shutil.copyfile(SHIPPED / RANGES, folder / RANGES)
    assert not ranges_of(read_model(folder))  # they are of other weights
    ours, theirs = on_both(read_model(folder))
    assert_same_trees(ours, theirs, count=12)
    same = np.abs(theirs.boxes[:5, None] - ours.boxes).sum(2).argmin(1)  # trees that score alike may swap places
    assert np.abs(ours.features[same] - theirs.features[:5]).mean() < 0.02

    cv2.imwrite(str(tmp_path / "tile.png"), draw_forest(200, 200, diseased=3, seed=1).pixels[..., ::-1])
    calibrate(folder, [tmp_path / "tile.png"], covering=read_model())
    assert ranges_of(read_model(folder))
    assert_same_trees(trees_of(TwoStagePredictor(read_model(folder), 0.1, "cpu"), PIXELS), theirs, count=12)
    assert set(ours.labels) == {1}
    shipped = trees_of(TwoStagePredictor(read_model(), 0.1, "cpu"), PIXELS)
    assert np.median(ours.logits[:12, 0]) > np.median(shipped.logits[:12, 0]) + 0.5


def test_another_architecture_is_traced(tmp_path):
    description = json.loads((SHIPPED / "model.json").read_bytes())
    description["config"]["neck"]["norm_cfg"]["num_groups"] = 1  # the same weights, in another graph
    shutil.copytree(SHIPPED, tmp_path / "model")
    (tmp_path / "model/model.json").write_text(json.dumps(description))
    crops = PIXELS[:192, :64].reshape(3, 64, 64, 3)

    def masks(folder, compile):
        return TwoStagePredictor(read_model(folder), 0.1, "cpu", compile).networks()[1](crops)[3]

    expected = masks(tmp_path / "model", False)
    errors = [np.abs(masks(folder, True) - expected).mean() for folder in (tmp_path / "model", SHIPPED)]
    assert errors[0] < errors[1] / 2


def test_a_healthy_class_is_never_a_crown(tmp_path):
    patch = Patch(PIXELS, np.full(PIXELS.shape[:2], 255, np.uint8))
    folders = [tuned_model(tmp_path / str(n), ["healthy", "late"], favourite=n) for n in (0, 1)]
    healthy, late = (TwoStagePredictor(read_model(folder), 0.3, "cpu")(patch) for folder in folders)
    assert healthy == [] and len(late) >= 12


@pytest.mark.parametrize("fault", ["cut", "missing", "shape", "classes"])
def test_weights_that_do_not_fit_are_refused(fault, tmp_path):
    path = tuned_model(tmp_path / "model", ["late"]) / "weights.safetensors"
    weights = safetensors.numpy.load(path.read_bytes())
    if fault == "missing":
        del weights["screen.out.bias"]
    elif fault == "shape":
        weights["screen.out.bias"] = np.zeros(1, np.float16)
    elif fault == "classes":
        weights |= {name: value.repeat(2, 0) for name, value in weights.items() if "fc_cls" in name}
    path.write_bytes(safetensors.numpy.save(weights)[: 1000 if fault == "cut" else None])
    with pytest.raises(InputError, match="Get it again"):
        TwoStagePredictor(read_model(path.parent), 0.1, "cpu").networks()


@pytest.mark.parametrize("filling", [b"", bytes(4096)], ids=["cut", "zeroed"])
def test_damaged_ranges_are_refused(filling, tmp_path):
    path = shutil.copytree(SHIPPED, tmp_path / "model") / RANGES
    path.write_bytes(path.read_bytes()[:-4096] + filling)
    with pytest.raises(InputError, match=f"{RANGES}: damaged"):
        TwoStagePredictor(read_model(path.parent), 0.1, "cpu").networks()


def test_damaged_settings_are_refused(tmp_path):
    path = tuned_model(tmp_path / "model", ["late"]) / "model.json"
    path.write_text(path.read_text().replace('"crop_px": 64', '"crop_px": 1e9'))
    with pytest.raises(InputError, match="test_cfg"):
        TwoStagePredictor(read_model(path.parent), 0.1)
