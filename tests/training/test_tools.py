"""`tools/` as a researcher runs them."""

import json
import re
import runpy
import sys
from pathlib import Path

import pytest
import torch

import pinewilt
from pinewilt.models.configs import CONFIGS
from pinewilt.models.folder import SHIPPED
from tests.training.test_train import make


def tool(name, *args):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", [name, *map(str, args)])
        runpy.run_path(str(Path(__file__).parents[2] / "tools" / name), run_name="__main__")


@pytest.fixture(scope="module")
def trained(small_config, tiles, tmp_path_factory):
    work = tmp_path_factory.mktemp("work")
    every = ["--cfg-options", "default_hooks.checkpoint.interval=195"]
    tool("train.py", small_config, "--data", tiles, "--steps", 200, "--work-dir", work, *every)
    return work


def test_a_small_model_overfits_boxes_and_masks(trained, small_config, tiles, tmp_path, capsys):
    places = ["--data", tiles, "--work-dir", tmp_path, "--out", tmp_path / "scores.json"]
    tool("test.py", small_config, trained / "iter_200.pth", *places)
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert scores["f1"] == scores["segmentation_precision"] == 1
    assert scores["pixel_iou"] > 0.8  # a mask that fills the box has 0.5
    printed = capsys.readouterr().out
    assert all(word in printed for word in ("Precision", "Recall", "AP", "Extraction accuracy", "FPS", "Parameters"))


def test_training_resumes_with_its_optimiser(trained, small_config, tiles, tmp_path):
    places = ["--data", tiles, "--work-dir", tmp_path]
    tool("train.py", small_config, *places, "--steps", 200, "--resume", trained / "iter_195.pth")
    checkpoint = torch.load(tmp_path / "iter_200.pth", weights_only=True)
    assert {float(state["step"]) for state in checkpoint["optimizer"]["state"].values()} == {200}
    assert checkpoint["meta"]["dataset_meta"]["classes"] == ["枯死"]


def test_a_checkpoint_becomes_a_model_that_surveys(trained, small_config, tiles, tmp_path):
    places = ["--data", tiles, "--work-dir", tmp_path]
    tool("export.py", small_config, trained / "iter_200.pth", "-o", tmp_path / "model", *places)
    assert pinewilt.survey(tiles / "images", tmp_path / "out", model=tmp_path / "model").totals()["by_stage"] == {
        "枯死": 8
    }
    assert pinewilt.evaluate(tmp_path / "out", tiles / "test.json")["f1"] == 1


def test_a_mask_rcnn_model_trains_further(trained, small_config, tiles, tmp_path):
    places = ["--data", tiles, "--work-dir", tmp_path, "--min-score", 0.5]
    tool("export.py", small_config, trained / "iter_200.pth", "-o", tmp_path / "model", *places)
    record = pinewilt.train(make(tmp_path / "data"), tmp_path / "new", model=tmp_path / "model", steps=2)
    assert record["started_from"] == "small" and record["classes"] == ["late", "dead"] and record["after"]["recall"] > 0


def test_the_papers_config_takes_a_step(tiles, tmp_path):
    options = [
        "model.backbone.init_cfg=None",
        "train_dataloader.batch_size=1",
        "train_dataloader.dataset.pipeline.2.size=96",
    ]
    options += [
        "model.train_cfg.rcnn.sampler.num=16",
        "model.test_cfg.rpn.max_per_img=2",
        "default_hooks.checkpoint.save_optimizer=False",
    ]
    tool(
        "train.py",
        CONFIGS / "convnext_gwp.py",
        "--data",
        tiles,
        "--steps",
        1,
        "--work-dir",
        tmp_path,
        "--cfg-options",
        *options,
    )
    log = next(tmp_path.glob("*/*.log")).read_text(encoding="utf-8")
    mask, total = (float(re.search(rf" {name}: (\S+)", log)[1]) for name in ("loss_mask", "loss"))
    assert 0 < mask < total < 20 and "pwd/f1: " in log


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["train.py", CONFIGS / "convnext_gwp.py"], "--data"),
        (["test.py", CONFIGS / "convnext_gwp.py", "no.pth"], "no.pth"),
    ],
)
def test_what_is_missing_is_said(args, advice, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        tool(*args)
    assert stop.value.code == 2 and advice in capsys.readouterr().err


def test_weights_of_other_classes_are_not_scored(tiles, tmp_path, capsys):
    coco = json.loads((tiles / "train.json").read_text())
    coco["annotations"][0]["category_id"] = 0
    for split in ("train", "val"):
        (tmp_path / f"{split}.json").write_text(json.dumps(coco))
    (tmp_path / "images").symlink_to(tiles / "images")
    with pytest.raises(SystemExit):
        tool("test.py", CONFIGS / "convnext_gwp_lite.py", SHIPPED / "weights.safetensors", "--data", tmp_path)
    assert "the weights know ['diseased']" in capsys.readouterr().err
