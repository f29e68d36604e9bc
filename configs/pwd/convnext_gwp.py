# The RGB paper's model: Mask R-CNN with ConvNeXt-T, the GWP neck and the fused mask head.
_base_ = ["mmdet::_base_/models/mask-rcnn_r50_fpn.py", "_base_/trees.py"]

model = dict(
    backbone=dict(
        _delete_=True,
        type="mmpretrain.ConvNeXt",
        arch="tiny",
        out_indices=[0, 1, 2, 3],
        drop_path_rate=0.1,
        gap_before_final_norm=False,
        norm_cfg=dict(type="mmdet.ChannelsLastLN", eps=1e-6),
        init_cfg=dict(type="Pretrained", checkpoint="timm://convnext_tiny.fb_in1k"),
    ),
    neck=dict(type="GWP", in_channels=[96, 192, 384, 768]),
    roi_head=dict(
        type="FusedMaskRoIHead",
        bbox_head=dict(num_classes=1),
        mask_head=dict(type="FusedMaskHead", num_classes=1),
    ),
)
