# The model alone. Its data and schedule, which are COCO's, would clash with ours.
_base_ = ["mmdet::yolact/yolact_r50_1xb8-55e_coco.py"]

model = _base_.model
_base_.clear()
