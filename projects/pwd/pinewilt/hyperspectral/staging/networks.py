"""Learn with a prototypical network from a config, such as the paper's."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from mmdet.registry import MODELS
from mmengine import Config

from pinewilt.errors import InputError
from pinewilt.hyperspectral.prototypes.classifier import PixelClassifier
from pinewilt.hyperspectral.prototypes.network import ProtoNet
from pinewilt.hyperspectral.prototypes.network_classifier import NetworkClassifier
from pinewilt.hyperspectral.staging.episodes import run_episodes
from pinewilt.hyperspectral.staging.fitting import Learner, Samples
from pinewilt.models.weights import choose_device


class NetworkLearner(Learner):
    """Trains by episodes. `context` are (height, width, bands) chips of reflectance."""

    def __init__(
        self, context: Sequence[np.ndarray], window: int, config: Config, classes: int, device: str | None, seed: int
    ) -> None:
        self.config, self.device = config, choose_device(device)
        sizes = {"in_channels": context[0].shape[2], "window": window, "num_classes": classes}
        self.model = config.model.to_dict() | sizes
        torch.manual_seed(seed)
        try:
            self.untrained: ProtoNet = MODELS.build(self.model).to(self.device)
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(
                "{path}: it makes no network for --window {window} ({error}). Change either.",
                path=config.filename,
                window=window,
                error=error,
            ) from error
        self.untrained.features.fit(context)
        self.side = self.untrained.embedding.window

    def features(self, pixels: np.ndarray) -> np.ndarray:
        return self.untrained.features(self._tensor(pixels).permute(2, 0, 1)[None])[0].cpu().numpy()

    def of_uniform(self, spectra: np.ndarray) -> np.ndarray:
        return self.untrained.features.of_uniform(self._tensor(spectra)).cpu().numpy()

    def fit(self, samples: Samples) -> PixelClassifier:
        network, windows = deepcopy(self.untrained), samples.windows
        network.embedding.init_from_samples(*samples.for_discriminant)
        run_episodes(network, self.config, samples.seed, windows=windows, labels=samples.labels, parts=samples.parts)
        size = network.embedding.batch_size
        with torch.no_grad():
            batches = (self._tensor(windows[first : first + size]) for first in range(0, len(windows), size))
            embedded = torch.cat([network.embedding(batch) for batch in batches]).cpu().numpy()
        prototypes = samples.prototypes(embedded, self.config.prototypes_per_class)
        network.prototypes, network.prototype_labels = (torch.from_numpy(each).to(self.device) for each in prototypes)
        examples = samples.examples()
        model = self.model | {"num_prototypes": len(network.prototypes), "num_examples": len(examples.examples)}
        name = Path(self.config.filename).stem
        return NetworkClassifier(samples.classes, samples.wavelengths_nm, examples, network, model, name)

    def _tensor(self, values: np.ndarray | Sequence[np.ndarray]) -> torch.Tensor:
        return torch.from_numpy(np.asarray(values, np.float32)).to(self.device)
