# The hyperspectral paper's prototypical network (Table 8) and recipe. It learns from a cube and its labels:
#     pinewilt stage CUBE --labels FILE -o DIR --config configs/pwd/hyperspectral/proto_paper.py
# `stage` fills in the model's bands, classes and window, which is a crown's width: 51 pixels in the paper.
model = dict(type="ProtoNet", features=dict(type="ScaledBands"), embedding=dict(type="PaddedConvEmbedding"))
bands = dict(screened=8, total=8)
prototypes_per_class = 1

# The paper does not give the size of an episode. Each has every class, with 5 supporting pixels and 5 queries.
episodes = dict(type="Episodes", count=100, prototypes=1, shots=5, queries=5)
train_cfg = dict(type="EpochBasedTrainLoop", max_epochs=60)
optim_wrapper = dict(optimizer=dict(type="Adam", lr=1e-4))
param_scheduler = [dict(type="StepLR", by_epoch=False, step_size=2000, gamma=0.5)]
