# The small baseline: ResNet-18 and FPN.
_base_ = ["convnext_fpn.py"]

model = dict(
    backbone=dict(
        _delete_=True,
        type="ResNet",
        depth=18,
        num_stages=3,
        strides=[1, 2, 2],
        dilations=[1, 1, 1],
        out_indices=[0, 1, 2],
        frozen_stages=1,
        norm_eval=False,
        init_cfg=dict(type="Pretrained", checkpoint="timm://resnet18.a1_in1k"),
    ),
    neck=dict(in_channels=[64, 128, 256]),
)
