# The model alone. Its data and schedule, which are COCO's, would clash with ours.
_base_ = ["mmdet::yolo/yolov3_mobilenetv2_8xb24-ms-416-300e_coco.py"]

model = _base_.model
_base_.clear()
