# The small model with Mask R-CNN's own mask head in place of the fused one.
_base_ = ["convnext_gwp.py"]

plain = dict(_delete_=True, type="FCNMaskHead", num_classes=1, in_channels=48, conv_out_channels=32, num_convs=2)
model = dict(roi_head=dict(type="StandardRoIHead", mask_head=plain))
