"""Any range of pixel values to the 8-bit picture that the RGB models know."""

from dataclasses import dataclass

import cv2
import numpy as np

WHITES = (1, 255, 1023, 4095, 65535)  # float, and 8, 10, 12 and 16 bits


@dataclass(frozen=True)
class Tone:
    white: float = 255
    gamma: float = 1

    @classmethod
    def fit(cls, sample: np.ndarray) -> "Tone":
        """One scaling for a whole scene, from a sample of its valid pixels.

        A picture that fills a usual range is only rescaled, so it equals its 8-bit form. Anything else, such as
        reflectance, is stretched and brightened as a camera would.
        """
        if sample.dtype == np.uint8 or not sample.any():
            return cls()
        median, upper, top = np.percentile(sample, [50, 75, 99.9])
        for white in WHITES:
            if 0.35 * white <= top <= 1.02 * white and upper >= 0.1 * white:
                return cls(white)
        top = max(top, np.finfo(np.float32).tiny)
        return cls(float(top), float(np.log(0.4) / np.log(np.clip(median / top, 0.1, 0.4))))

    def __call__(self, pixels: np.ndarray) -> np.ndarray:
        if pixels.dtype == np.uint8:
            return pixels
        if pixels.dtype == np.uint16 and self.gamma == 1 and pixels.size:
            return cv2.convertScaleAbs(pixels.reshape(len(pixels), -1), alpha=255 / self.white).reshape(pixels.shape)
        scaled = np.nan_to_num(pixels.astype(np.float32) / np.float32(self.white), copy=False).clip(0, 1)
        return ((scaled if self.gamma == 1 else scaled**self.gamma) * 255 + 0.5).astype(np.uint8)
