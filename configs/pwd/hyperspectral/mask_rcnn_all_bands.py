# The hyperspectral paper's Mask R-CNN, on every good band that the dataset has.
_base_ = ["mask_rcnn_8_bands.py"]

fit_to_data = dict(all_bands=True)
