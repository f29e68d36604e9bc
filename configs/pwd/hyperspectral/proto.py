# What `pinewilt stage` uses by default. It learns in seconds, from a few trees a class.
_base_ = ["./proto_paper.py"]

model = dict(features=dict(type="PooledSpectra"), embedding=dict(type="LinearEmbedding"))
bands = dict(total=32)  # the eight screened ones, and others spread between them
prototypes_per_class = 32  # one for each labelled tree, up to this many

episodes = dict(prototypes=8, shots=4, queries=12)
train_cfg = dict(max_epochs=1)
