# The shipped model's last steps, on milder augmentation, which leaves fewer false alarms. Give it `load_from`.
_base_ = ["convnext_gwp_lite.py"]

model = dict(backbone=dict(init_cfg=None), train_cfg=dict(spots=5, trees=1))

train_pipeline = [
    dict(type="LoadTile", cache_mb=1500),
    dict(type="LoadTrees"),
    dict(type="RandomRotatedCrop", size=320, scale=(0.42, 1.0, 2.3), mirror=True, stretch=1.4, on_tree=0.5),
    dict(type="PasteCrowns", prob=0.08, outbreak=0.03, recolour=0.12),
    dict(type="RandomLight", prob=0.6, strength=0.8),
    dict(type="PackTrees"),
]
train_dataloader = dict(batch_size=12, dataset=dict(pipeline=train_pipeline))

steps = 1900
train_cfg = dict(max_iters=steps)
optim_wrapper = dict(optimizer=dict(lr=2e-4))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.01, by_epoch=False, begin=0, end=30),
    dict(type="CosineAnnealingLR", eta_min_ratio=0.02, by_epoch=False, begin=30, end=steps),
]
auto_scale_lr = dict(base_batch_size=12)
