# The model alone. Its data and schedule, which are COCO's, would clash with ours.
_base_ = ["mmdet::yolo/yolov3_d53_8xb8-ms-608-273e_coco.py"]

model = _base_.model
_base_.clear()
