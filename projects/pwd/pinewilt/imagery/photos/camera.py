"""A pinhole camera. World axes are east, north and up, in metres; the camera's are right, down and ahead."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from pinewilt.imagery.raster import Raster

# DJI's angles turn forward-right-down axes within north-east-down ones.
NED_TO_WORLD = np.array([[0, 1, 0], [1, 0, 0], [0, 0, -1]])
CAMERA_TO_GIMBAL = np.array([[0, 0, 1], [1, 0, 0], [0, 1, 0]])
MIN_DESCENT = 0.2  # a ray flatter than this is bent down, so that it meets the ground within five heights


@dataclass(frozen=True, eq=False)
class Camera:
    position: np.ndarray  # (3,)
    rotation: np.ndarray  # (3, 3), camera to world
    focal_px: float
    centre_px: np.ndarray  # (2,)
    distortion: float = 0.0  # k in `ideal = seen * (1 + k * |seen|^2)`, with both in focal lengths

    @classmethod
    def from_tags(cls, raster: Raster, east_north: np.ndarray, north_deg: float) -> "Camera":
        """`north_deg` is the bearing of true north on the map's grid."""
        shot = raster.tags.shot
        assert shot is not None
        # All three angles count: looking straight down, a roll of 180 degrees is a half turn of the yaw.
        gimbal = Rotation.from_euler("ZYX", [shot.yaw + north_deg, shot.pitch, shot.roll], degrees=True).as_matrix()
        flip_x, flip_y, swap = raster.orientation
        viewed_to_stored = np.diag([-1 if flip_x else 1, -1 if flip_y else 1, 1])[:, [1, 0, 2] if swap else [0, 1, 2]]
        rotation = NED_TO_WORLD @ gimbal @ CAMERA_TO_GIMBAL @ viewed_to_stored
        return cls(np.append(east_north, shot.altitude_m), rotation, shot.focal_px, np.array(raster.window[2:]) / 2)

    def normalised(self, pixels: np.ndarray) -> np.ndarray:
        return (pixels - self.centre_px) / self.focal_px

    def slopes(self, pixels: np.ndarray) -> np.ndarray:
        """How far east and north each pixel's ray goes for a metre down."""
        seen = self.normalised(pixels)
        ideal = seen * (1 + self.distortion * (seen**2).sum(1, keepdims=True))
        rays = np.column_stack([ideal, np.ones(len(ideal))]) @ self.rotation.T
        return rays[:, :2] / np.maximum(-rays[:, 2:], MIN_DESCENT * np.linalg.norm(rays, axis=1, keepdims=True))

    def to_ground(self, pixels: np.ndarray, elevation: np.ndarray | float) -> np.ndarray:
        return self.position[:2] + self.slopes(pixels) * np.reshape(self.position[2] - elevation, (-1, 1))

    def to_pixels(self, points: np.ndarray) -> np.ndarray:
        """(n, 3) world points to pixels."""
        local = (points - self.position) @ self.rotation
        seen = ideal = local[:, :2] / np.maximum(local[:, 2:], 1e-3)
        for _ in range(8):
            seen = ideal / (1 + self.distortion * (seen**2).sum(1, keepdims=True).clip(max=1.5))
        return seen * self.focal_px + self.centre_px
