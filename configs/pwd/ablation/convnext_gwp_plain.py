# The RGB paper's model with Mask R-CNN's own mask head in place of the fused one.
_base_ = ["../convnext_gwp.py"]

model = dict(roi_head=dict(type="StandardRoIHead", mask_head=dict(type="FCNMaskHead")))
