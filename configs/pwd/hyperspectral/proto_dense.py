# The paper's network without padding, so that one pass classifies every pixel of a window.
_base_ = ["./proto_paper.py"]

model = dict(embedding=dict(type="ConvEmbedding"))
