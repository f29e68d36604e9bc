# The model alone. Its data and schedule, which are COCO's, would clash with ours.
_base_ = ["mmdet::point_rend/point-rend_r50-caffe_fpn_ms-1x_coco.py"]

model = _base_.model
_base_.clear()
