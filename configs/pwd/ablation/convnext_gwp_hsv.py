# The RGB paper's model on hue, saturation and value.
_base_ = ["../convnext_gwp.py"]

model = dict(data_preprocessor=dict(type="HSVPreprocessor", bgr_to_rgb=False))
