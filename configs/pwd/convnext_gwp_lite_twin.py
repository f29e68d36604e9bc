# A twin of the shipped model, from ImageNet in 36 minutes of one core, for measuring sites that are left out.
_base_ = ["convnext_gwp_lite_mild.py"]

load_from = None
model = dict(backbone=dict(init_cfg=dict(_delete_=True, type="Pretrained", checkpoint="timm://convnext_atto.d2_in1k")))

steps = 4000
train_cfg = dict(max_iters=steps, val_interval=steps)
optim_wrapper = dict(optimizer=dict(lr=9e-4))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.01, by_epoch=False, begin=0, end=100),
    dict(type="CosineAnnealingLR", eta_min_ratio=0.03, by_epoch=False, begin=100, end=steps),
]
