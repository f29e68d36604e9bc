# Cascade Mask R-CNN on ResNet-50. `--data` sets the number of classes in each of its three stages.
_base_ = ["mmdet::_base_/models/cascade-mask-rcnn_r50_fpn.py", "../_base_/trees.py"]

model = dict(backbone=dict(norm_eval=False, init_cfg=dict(checkpoint="timm://resnet50.a1_in1k")))
