# The model alone. Its data and schedule, which are COCO's, would clash with ours.
_base_ = ["mmdet::swin/mask-rcnn_swin-t-p4-w7_fpn_1x_coco.py"]

model = _base_.model
_base_.clear()
