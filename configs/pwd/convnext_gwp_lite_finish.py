# The shipped weights' fourth round: a lower rate and milder augmentation, which halves the false alarms.
_base_ = ["convnext_gwp_lite_sites.py"]

train_pipeline = _base_.train_pipeline
train_pipeline[2].update(on_tree=0.45)
train_pipeline[3].update(prob=0.05, outbreak=0.03, recolour=0.25, faint=0.0)
train_pipeline[4].update(prob=0.6, strength=0.6)
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))

steps = 1400
train_cfg = dict(max_iters=steps, val_interval=steps)
optim_wrapper = dict(optimizer=dict(lr=1.5e-4))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.01, by_epoch=False, begin=0, end=45),
    dict(type="CosineAnnealingLR", eta_min_ratio=0.05, by_epoch=False, begin=45, end=steps),
]
