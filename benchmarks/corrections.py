"""Each correction on real data, through `pinewilt.correct`.

Usage: python -m benchmarks.corrections FOLDER

The folder holds landsat-dem, pasadena and specim-raw.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import rasterio

import pinewilt

ZENITH, AZIMUTH = 63.8, 159.5
FIELD = {
    "AstroGreenBaseball": "AstroGreenBaseball",
    "AstroRedBaseball": "AstroRedBaseball",
    "BeckmanLawn": "BeckmanLawn",
    "darklot": "DarkTarget_Trial1",
    "horse": "Horse_Trial2",
}
SIDE = 8  # each target becomes a square of this many pixels


def read(path: Path) -> np.ndarray:
    with rasterio.open(path) as dataset:
        return dataset.read().astype(float)


def terrain(data: Path, work: Path) -> None:
    """The illumination is worked out again here, from slope and aspect by central differences."""
    scene, dem = data / "nov.tif", data / "dem.tif"
    south, east = np.gradient(read(dem)[0], 30)
    slope, aspect = np.arctan(np.hypot(south, east)), np.arctan2(-east, south)
    zenith, azimuth = np.radians([ZENITH, AZIMUTH])
    light = np.cos(slope) * np.cos(zenith) + np.sin(slope) * np.sin(zenith) * np.cos(azimuth - aspect)
    pinewilt.correct(scene, work / "flat.tif", dem=dem, sun=(ZENITH, AZIMUTH))
    for name, path in (("before", scene), ("after", work / "flat.tif")):
        correlations = [np.corrcoef(light.ravel(), band.ravel())[0, 1] for band in read(path)]
        print(f"landsat-dem, correlation with illumination {name}: {np.round(correlations, 3)}")


def atmosphere(data: Path, work: Path) -> None:
    """A cube is made of the ten targets' radiance. Each field target is scored with the other four as panels."""
    files = {path.stem.split("_")[-1]: path for path in sorted(data.glob("remote/ang*.txt"))}
    nm = np.loadtxt(files["horse"])[:, 0]
    radiance = np.array([np.loadtxt(path)[:, 1] for path in files.values()], np.float32)
    pixels = np.repeat(np.repeat(radiance.T[:, None], SIDE, 1), SIDE, 2)
    with rasterio.open(cube := work / "targets.tif", "w", "GTiff", *pixels.shape[::-1], dtype="float32") as out:
        out.write(pixels)
        out.descriptions = [f"{each:.2f} nm" for each in nm]
    left = {name: SIDE * number for number, name in enumerate(files)}
    ranges = {"400-1000 nm": (nm >= 400) & (nm <= 1000)}
    ranges["400-2400 nm"] = (nm >= 400) & (nm <= 2400) & ~((nm > 1330) & (nm < 1460)) & ~((nm > 1780) & (nm < 1980))

    spectra = {}
    for name, field in FIELD.items():
        measured = np.loadtxt(data / f"insitu/{field}.txt")[:, :2]
        spectra[name] = np.interp(nm, *measured.T)
        np.savetxt(work / f"{name}.txt", np.column_stack([nm, spectra[name]]))
    rows = []
    for name, truth in spectra.items():
        panels = [(left[own], 0, left[own] + SIDE, SIDE, f"{own}.txt") for own in FIELD if own != name]
        pd.DataFrame(panels, columns=["xmin", "ymin", "xmax", "ymax", "reflectance"]).to_csv(
            work / "panels.csv", index=False
        )
        for method, options in {"quac": {"quac": True}, "panels": {"panels": work / "panels.csv"}}.items():
            pinewilt.correct(cube, work / "reflectance.tif", **options)
            found = read(work / "reflectance.tif")[:, 0, left[name]]
            errors = [np.sqrt(np.nanmean((found - truth)[bands] ** 2)) for bands in ranges.values()]
            rows.append((method, name, truth[ranges["400-1000 nm"]].mean(), *errors))
    table = pd.DataFrame(rows, columns=["method", "target", "field mean", *ranges]).set_index(["method", "target"])
    print(
        "pasadena, RMSE against field "
        f"reflectance:\n{table.sort_index().round(3)}\n{table.groupby('method').mean().round(3)}"
    )


def references(data: Path, work: Path) -> None:
    pinewilt.correct(data / "raw.hdr", work / "specim.tif", dark=data / "dark.hdr", white=data / "white.hdr")
    raw, dark, white = (np.fromfile(data / f"{n}.img", "<i2").reshape(2, 448, 1024) for n in ("raw", "dark", "white"))
    expected = ((raw - dark.mean(0)) / (white.mean(0) - dark.mean(0))).transpose(1, 0, 2)
    found = read(work / "specim.tif")
    print(
        f"specim-raw: {found.min():.3f} to {found.max():.3f}, at most {np.abs(found - expected).max():.1e} off "
        "the formula"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for check, name in ((terrain, "landsat-dem"), (atmosphere, "pasadena"), (references, "specim-raw")):
            check(Path(sys.argv[1], name), Path(folder))
