"""What the RGB paper's comparisons need beyond MMDetection."""

from typing import Any

import cv2
import torch
from mmdet.models import DetDataPreprocessor
from mmdet.models.roi_heads import PointRendRoIHead
from mmdet.registry import MODELS
from torch import Tensor


@MODELS.register_module()
class HSVPreprocessor(DetDataPreprocessor):
    """Gives the network hue, saturation and value, each from 0 to 255, in place of red, green and blue."""

    def forward(self, data: dict[str, Any], training: bool = False) -> dict[str, Any]:
        pictures = (picture.permute(1, 2, 0).contiguous().cpu().numpy() for picture in data["inputs"])
        inputs = [torch.from_numpy(cv2.cvtColor(bgr, cv2.COLOR_BGR2HSV_FULL)).permute(2, 0, 1) for bgr in pictures]
        return super().forward(data | {"inputs": inputs}, training)


@MODELS.register_module()
class SparsePointRendRoIHead(PointRendRoIHead):
    """PointRend's head, which also takes a batch with no tree. In a forest many crops have none."""

    def _mask_point_loss(self, mask_preds: Tensor, **others: Any) -> dict[str, Tensor]:
        if not len(mask_preds):
            return {"loss_point": mask_preds.sum() + 0 * sum(each.sum() for each in self.point_head.parameters())}
        return super()._mask_point_loss(mask_preds=mask_preds, **others)
