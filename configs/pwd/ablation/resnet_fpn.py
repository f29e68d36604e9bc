# The RGB paper's baseline, and the "Mask R-CNN" of its comparisons: ResNet-50 and FPN.
_base_ = ["mmdet::_base_/models/mask-rcnn_r50_fpn.py", "../_base_/trees.py"]

model = dict(
    # The model zoo trains these weights with live batch statistics (`resnet_strikes_back`).
    backbone=dict(norm_eval=False, init_cfg=dict(checkpoint="timm://resnet50.a1_in1k")),
    roi_head=dict(bbox_head=dict(num_classes=1), mask_head=dict(num_classes=1)),
)
