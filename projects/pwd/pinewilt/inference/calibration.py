"""Measure the range of each feature map of a two-stage detector, so that surveys can compute with 8-bit integers."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import safetensors.numpy

from pinewilt.inference.openvino_backend import (
    STAMP,
    build_graphs,
    compile_graphs,
    has_shipped_architecture,
    ranges_of,
    stamp_of,
)
from pinewilt.inference.openvino_layers import Layers, openvino, ops
from pinewilt.inference.openvino_networks import CROP_BATCH, CROP_PX
from pinewilt.models.folder import RANGES, Model, read_model
from pinewilt.models.two_stage import Network, TwoStageSettings, propose, refine

MAX_SIDE_PX = 640
GAINS = (1, 1, 1), (1.4, 1.4, 1.4), (0.6, 0.6, 0.6), (1.15, 1, 0.85), (0.85, 1, 1.15)  # exposures and colour casts
BLIND_BOX = -8, -8, 24, 24  # half off the picture, as crops at the edge of a mosaic are


def calibrate(folder: Path, pictures: Sequence[Path], covering: Model | None = None) -> None:
    """Add the ranges to a model folder, from pictures at its resolution. Other architectures are left as they are.

    The ranges include those of `covering`, so that a model that was fine-tuned from it needs only a few pictures.
    """
    model = read_model(folder)
    if not has_shipped_architecture(model):
        return
    layers = Layers({}), Layers({})
    graphs = [_with_ranges(*pair) for pair in zip(build_graphs(model, *layers), layers, strict=True)]
    seen: dict[str, list[np.ndarray]] = defaultdict(list)

    def recording(network: Network, names: list[str]) -> Network:
        def run(pixels: np.ndarray) -> list[np.ndarray]:
            outputs = network(pixels)
            for name, values in zip(names, outputs[-len(names) :], strict=True):
                seen[name] += list(values)
            return outputs[: -len(names)]

        return run

    first_stage, second_stage = map(recording, compile_graphs(graphs, 1), [list(each.rounded) for each in layers])
    min_logit = TwoStageSettings(**model.description.config.get("test_cfg", {})).min_logit
    for number, path in enumerate(pictures):
        pixels = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR_RGB)
        if pixels is None:
            continue
        relit = pixels[:MAX_SIDE_PX, :MAX_SIDE_PX] * np.array(GAINS[number % len(GAINS)])
        pixels = relit.clip(0, 255).astype(np.uint8)
        boxes = propose(pixels, first_stage, min_logit).boxes
        spread = boxes[:: len(boxes) // CROP_BATCH + 1]
        refine(pixels, spread if len(spread) else np.array([BLIND_BOX], float), second_stage, CROP_PX)

    covered = ranges_of(covering) if covering else {}
    ranges = {}
    for name, values in seen.items():
        lows, means, highs = np.stack(values, 1)
        known = covered.get(name, means[:1])
        ranges[name] = np.stack([np.vstack([lows, known]).min(0), means.mean(0), np.vstack([highs, known]).max(0)])
    if all(np.isfinite(each).all() for each in ranges.values()):  # not so after a training that diverged
        (folder / RANGES).write_bytes(safetensors.numpy.save(ranges | {STAMP: stamp_of(model, ranges)}))


def _with_ranges(graph: openvino.Model, layers: Layers) -> openvino.Model:
    """Add an (n, 3, channels) output for each rounded feature map: its lowest, mean and highest in each picture."""
    reductions = ops.reduce_min, ops.reduce_mean, ops.reduce_max
    ranges = [
        ops.result(ops.concat([ops.unsqueeze(reduce(x, [2, 3]), [1]) for reduce in reductions], 1))
        for x in layers.rounded.values()
    ]
    return openvino.Model([*graph.get_results(), *ranges], graph.get_parameters())
