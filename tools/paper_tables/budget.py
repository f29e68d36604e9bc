"""Give a config the budget that every row of the tables shares."""

from pathlib import Path

from mmengine import Config

from paper_tables.folder import RowBudget
from paper_tables.outlines import mark_boxed_trees
from paper_tables.splits import SPLITS, Splits
from pinewilt.training.config_tree import walk_dicts
from pinewilt.training.scoring import MAX_THRESHOLD_PICTURES

WARM_UP_SHARE = 0.1
# The zoo's counts suit COCO, with its dozens of objects in a million pixels. A crop has a few trees.
TRAINING_ROIS, TRAINING_PROPOSALS, TEST_PROPOSALS = 64, 500, 300
MIN_FOUND = 20


def use_splits(config: Config, splits: Splits) -> None:
    """Point the config at the three splits, and limit the detections to what their pictures can hold."""
    for split in SPLITS:
        labels = splits.label_file(split, Path(config.work_dir))
        dataset = config[f"{split}_dataloader"].dataset
        dataset.update(data_root="", ann_file=str(labels), data_prefix={"img": ""})
    if splits.boxed_sets:
        mark_boxed_trees(config)
    config.val_dataloader.dataset.max_pictures = MAX_THRESHOLD_PICTURES
    limits = config.model.test_cfg
    most = max(MIN_FOUND, 3 * max(len(picture.trees) for picture in splits.pictures["train"]))
    limits.get("rcnn", limits).max_per_img = most
    if "rpn" in limits:
        limits.rpn.max_per_img = max(TEST_PROPOSALS, 3 * most)


def use_budget(config: Config, budget: RowBudget, lr: float) -> None:
    """Set the shared schedule: AdamW with a warm-up and a cosine decay, no early stop and no best checkpoint.

    The small rows keep the optimiser, the sampling and the hook that they all have from one config.
    """
    config.train_cfg.update(max_iters=budget.steps, val_begin=budget.steps + 1)
    config.train_dataloader.update(batch_size=budget.batch, num_workers=0, persistent_workers=False)
    if budget.sew:
        config.train_dataloader.collate_fn = {"type": "mosaic_collate"}
    for step in config.train_dataloader.dataset.pipeline:
        if step["type"] == "RandomRotatedCrop":
            step.update(size=budget.crop, on_tree=step["on_tree"] if budget.small else 0.5)
    if "rpn_proposal" in (config.model.train_cfg or {}) and not budget.small:
        config.model.train_cfg.rpn_proposal.update(nms_pre=2 * TRAINING_PROPOSALS, max_per_img=TRAINING_PROPOSALS)
        for part in walk_dicts(config.model.train_cfg.rcnn):
            if "sampler" in part:
                part["sampler"]["num"] = TRAINING_ROIS * (2 if budget.sew else 1)

    warm = max(round(WARM_UP_SHARE * budget.steps), 2)
    if not budget.small:
        optimizer = {"type": "AdamW", "lr": lr, "weight_decay": 0.05, "fused": True}
        config.optim_wrapper = {"type": "OptimWrapper", "optimizer": optimizer, "clip_grad": {"max_norm": 10}}
        config.custom_hooks = []
    config.param_scheduler = [
        {"type": "LinearLR", "start_factor": 0.01, "by_epoch": False, "begin": 0, "end": warm},
        {
            "type": "CosineAnnealingLR",
            "eta_min_ratio": 0.01,
            "by_epoch": False,
            "begin": warm,
            "end": max(budget.steps, warm + 1),
        },
    ]
    config.default_hooks.update(checkpoint=None, logger=None)
    del config.default_hooks["visualization"]
    config.update(log_level="ERROR", randomness={"seed": budget.seed})
    config.from_data.pop("max_iters", None)
    config.merge_from_dict(budget.options)
