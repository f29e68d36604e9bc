"""Any MMDetection detector as a way to find the trees in a window."""

import numpy as np
import shapely
import torch
from affine import Affine
from mmdet.structures import DetDataSample
from rasterio.features import shapes

from pinewilt.imagery.source import Patch
from pinewilt.imagery.window import Window
from pinewilt.inventory.trees import Crown
from pinewilt.models.folder import Model
from pinewilt.models.weights import build_network, choose_device
from pinewilt.tiling.merge import largest_part


class TorchFinder:
    overlap_px = 128
    score_noise = 0.65  # twice the deviation measured for the shipped model

    def __init__(self, model: Model, min_score: float, device: str | None = None) -> None:
        self.digest = f"{model.digest} {min_score}"
        self._is_rgb = model.description.wavelengths_nm is None
        self.tile_px = 1024 if len(model.description.wavelengths_nm or ()) <= 32 else 512
        self._classes = model.description.classes
        self._network = build_network(model).to(choose_device(device))
        self._proposals = self._network.test_cfg.rpn.max_per_img
        self._network.test_cfg.rcnn.score_thr = min_score  # masks are drawn only for the trees above it

    def __call__(self, patch: Patch) -> list[Crown]:
        shape = patch.cover.shape
        # A small window has room for few trees, and each proposal costs the same as in a large one.
        self._network.test_cfg.rpn.max_per_img = int(self._proposals * np.clip(patch.cover.size / 512**2, 0.2, 1)) or 1
        sample = DetDataSample(metainfo={"img_shape": shape, "ori_shape": shape, "scale_factor": (1.0, 1.0)})
        pixels = torch.from_numpy(patch.pixels).permute(2, 0, 1)
        pixels = pixels.flip(0) if self._is_rgb else pixels  # MMDetection loads a picture with blue first
        with torch.inference_mode():
            found = self._network.test_step({"inputs": [pixels], "data_samples": [sample]})[0].pred_instances.cpu()
        masks = found.masks.numpy() if "masks" in found else [None] * len(found)
        rows = zip(found.bboxes.numpy(), masks, found.labels.tolist(), found.scores.tolist(), strict=True)
        crowns = [Crown(_outline(box, mask), self._classes[label], score) for box, mask, label, score in rows]
        return [crown for crown in crowns if crown.outline.area > 0]


def _outline(box: np.ndarray, mask: np.ndarray | None) -> shapely.Polygon:
    """The mask's largest part, without holes or stairs. With no mask, the ellipse in the box."""
    if mask is None:
        return shapely.transform(
            shapely.Point(1, 1).buffer(1, quad_segs=6), lambda p: box[:2] + p * (box[2:] - box[:2]) / 2
        )
    everything = Window(0, 0, *mask.shape[::-1])
    window = Window.around(box, 1) & everything
    inside = np.ascontiguousarray(mask[window.within(everything)])
    parts = shapes(inside.view(np.uint8), inside, transform=Affine.translation(*window[:2])) if inside.any() else []
    outline = largest_part(shapely.GeometryCollection([shapely.Polygon(part["coordinates"][0]) for part, _ in parts]))
    return outline.simplify(0.75)
