"""Every pixel's class, found once and kept on disk for both `classes.tif` and the vote within crowns."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pinewilt.imagery.mosaic import Mosaic
from pinewilt.imagery.source import Patch, Reader, reading
from pinewilt.imagery.strips import with_bands
from pinewilt.imagery.window import Window
from pinewilt.models.proto_finder import PixelClassifier, reflectance
from pinewilt.models.voting import picture_bands
from pinewilt.progress import track

TILE_PX = 1024


@dataclass(frozen=True, eq=False)
class ClassMap(Mosaic):
    """A mosaic that reads as a `Voter` takes it. `file` holds what a `PixelClassifier` gave for all of it."""

    file: Path

    def verdicts(self, window: Window) -> np.ndarray:
        """(height, width, 2). The file is mapped anew each time, so that it never fills the memory."""
        result, inside = np.zeros((*window.shape, 2), np.uint8), window & self.window
        if all(inside.shape):
            result[inside.within(window)] = np.load(self.file, mmap_mode="r")[inside.within(self.window)]
        return result

    def read(self, reader: Reader, window: Window) -> Patch:
        pixels, cover = super().read(reader, window)
        return Patch(np.dstack([pixels, self.verdicts(window)]), cover)


def classify_mosaic(mosaic: Mosaic, classifier: PixelClassifier, file: Path) -> ClassMap:
    source, (height, width) = with_bands(mosaic, classifier.wavelengths_nm), mosaic.window.shape
    with reading() as reader, file.open("wb") as out:
        np.lib.format.write_array_header_1_0(out, {"descr": "u1", "fortran_order": False, "shape": (height, width, 2)})
        row = []
        for tile in track(mosaic.window.split(TILE_PX, TILE_PX), "Classifying pixels"):
            row.append(classifier(reflectance(source.read(reader, Window.around(tile, classifier.margin)))))
            if tile.right == width:
                out.write(np.hstack(row).data)
                row.clear()
    picture = with_bands(mosaic, [classifier.wavelengths_nm[n] for n in picture_bands(classifier.wavelengths_nm)])
    return ClassMap(picture.layers, picture.grid, picture.window, file)
