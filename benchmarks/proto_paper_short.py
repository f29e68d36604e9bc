# The paper's network on a tenth of its episodes, for benchmarks/staging.py on a CPU.
_base_ = ["../configs/pwd/hyperspectral/proto_paper.py"]

train_cfg = dict(max_epochs=6)
