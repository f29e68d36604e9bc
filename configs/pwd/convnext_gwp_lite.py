# The shipped network, from ImageNet: a small first stage over all pixels, then ConvNeXt-atto and GWP on its proposals.
_base_ = ["_base_/trees.py"]

model = dict(
    type="ScreenedDetector",
    screen=dict(type="Screen", widths=[32, 64, 96], blocks=[1, 2, 1]),
    backbone=dict(
        type="mmpretrain.ConvNeXt",
        arch="atto",
        out_indices=[0, 1, 2, 3],
        drop_path_rate=0.1,
        gap_before_final_norm=False,
        norm_cfg=dict(type="mmdet.ChannelsLastLN", eps=1e-6),
        init_cfg=dict(type="Pretrained", checkpoint="timm://convnext_atto.d2_in1k"),
    ),
    neck=dict(
        type="GWP", in_channels=[40, 80, 160], out_channels=32, num_outs=3, norm_cfg=dict(type="GN", num_groups=2)
    ),
    head=dict(type="JudgeHead", in_channels=32, top_channels=320, num_classes=1),
    train_cfg=dict(spots=8, trees=2),
    test_cfg=dict(crop_px=64, min_flag=0.15, calibration=[0.8, 0.8, 0.0], doubtful=[0.13, 0.3], score_thr=0.05),
)

train_pipeline = [
    dict(type="LoadTile", cache_mb=1500),
    dict(type="LoadTrees"),
    dict(
        type="RandomRotatedCrop", size=384, scale=(0.42, 1.0, 2.3), mirror=True, stretch=1.4, any_angle=0.3, on_tree=0.7
    ),
    dict(type="PasteCrowns"),
    dict(type="RandomLight", prob=0.7, strength=0.85),
    dict(type="PackTrees"),
]
train_dataloader = dict(batch_size=32, collate_fn=dict(type="stack_trees"), dataset=dict(pipeline=train_pipeline))

steps = 4700
train_cfg = dict(max_iters=steps, val_interval=2000)
optim_wrapper = dict(
    optimizer=dict(lr=1e-3, fused=True),
    paramwise_cfg=dict(custom_keys=dict(backbone=dict(lr_mult=0.25), screen=dict(lr_mult=3))),
)
param_scheduler = [
    dict(type="LinearLR", start_factor=0.01, by_epoch=False, begin=0, end=200),
    dict(type="CosineAnnealingLR", eta_min_ratio=0.02, by_epoch=False, begin=200, end=steps),
]
auto_scale_lr = dict(base_batch_size=32)
default_hooks = dict(checkpoint=dict(interval=1000))
custom_hooks = [dict(type="EMAHook", momentum=0.01, interval=8, update_buffers=True)]
