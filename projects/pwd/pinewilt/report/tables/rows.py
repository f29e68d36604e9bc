"""Every method that the two papers compare."""

from typing import Literal, NamedTuple


class Detector(NamedTuple):
    """Trained on a dataset's tiles. `rate` is AdamW's peak learning rate under a budget."""

    label: str
    config: str
    rate: float = 2e-4


class Prototypes(NamedTuple):
    """Learned from a cube and its labels, by `pinewilt stage`."""

    label: str
    bands: Literal["all", "eight"]
    split: Literal["pixels", "trees"]


class Crowns(NamedTuple):
    """Outlined by `pinewilt crowns`."""

    label: str


RGB = {
    "mask_rcnn": Detector("Mask R-CNN (ResNet-50 + FPN)", "ablation/resnet_fpn.py"),
    "convnext_fpn": Detector("ConvNeXt + FPN", "ablation/convnext_fpn.py"),
    "convnext_gwp_plain": Detector("ConvNeXt + GWP", "ablation/convnext_gwp_plain.py"),
    "convnext_fpn_fused": Detector("ConvNeXt + FPN + fused head", "ablation/convnext_fpn_fused.py"),
    "ours": Detector("ConvNeXt + GWP + fused head", "convnext_gwp.py"),
    "point_rend": Detector("PointRend", "baselines/point_rend.py"),
    "cascade": Detector("Cascade Mask R-CNN", "baselines/cascade_mask_rcnn.py"),
    "yolact": Detector("YOLACT", "baselines/yolact.py"),
    "swin": Detector("Swin Transformer", "baselines/swin.py"),
    "faster_rcnn": Detector("Faster R-CNN", "baselines/faster_rcnn.py"),
    "yolov3_darknet": Detector("YOLOv3 on Darknet", "baselines/yolov3_darknet.py", 1e-3),
    "yolov3_mobilenet": Detector("YOLOv3 on MobileNetV2", "baselines/yolov3_mobilenet.py", 1e-3),
    "fcn": Detector("FCN", "baselines/fcn.py"),
    "deeplabv3plus": Detector("DeepLabV3+", "baselines/deeplabv3plus.py"),
    "unet": Detector("U-Net", "baselines/unet.py", 1e-3),
    "hsv": Detector("ConvNeXt + GWP + fused head, in HSV", "ablation/convnext_gwp_hsv.py"),
}
ON_BANDS = {
    "bands_rgb": Detector("Mask R-CNN, RGB", "hyperspectral/mask_rcnn_rgb.py"),
    "bands_all": Detector("Mask R-CNN, all bands", "hyperspectral/mask_rcnn_all_bands.py"),
    "bands_8": Detector("Mask R-CNN, 8 bands", "hyperspectral/mask_rcnn_8_bands.py"),
}
ON_CUBE: dict[str, Prototypes | Crowns] = {
    "crowns": Crowns("Multiresolution segmentation"),
    "proto_all_pixels": Prototypes("Prototypes, all bands", "all", "pixels"),
    "proto_all_trees": Prototypes("Prototypes, all bands", "all", "trees"),
    "proto_8_pixels": Prototypes("Prototypes, 8 bands", "eight", "pixels"),
    "proto_8_trees": Prototypes("Prototypes, 8 bands", "eight", "trees"),
}
ROWS: dict[str, Detector | Prototypes | Crowns] = {**RGB, **ON_BANDS, **ON_CUBE}
