# The shipped weights' last rounds: milder augmentation, and more crops of plain ground.
_base_ = ["convnext_gwp_lite_sites.py"]

# The gradients of depthwise kernels would take a processor a sixth of each step.
model = dict(train_cfg=dict(frozen=["depthwise_conv"]))

train_pipeline = _base_.train_pipeline
train_pipeline[2].update(stretch=1.3, on_tree=0.5, min_visible=0.45)
train_pipeline[3].update(prob=0.15, outbreak=0.05, recolour=0.3, faint=0.1)
train_pipeline[4].update(prob=0.65, strength=0.75)
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))
