"""What each band of a file is, and which of them make a true-colour picture."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from rasterio.io import DatasetReader

from pinewilt.errors import InputError
from pinewilt.imagery.envi import Header, values

TRUE_COLOUR_NM = {"red": 640.0, "green": 551.0, "blue": 471.0}
COLOUR_REACH_NM, BAND_REACH_NM = 40.0, 15.0
WAVELENGTH_NAMES = [r"(\d*\.?\d+)[\s._]*(nm|nano|um|µm|μm|micro)", r"(?:^|\()(\d+\.\d+|[3-9]\d\d|[12]\d{3})\)?$"]
# Tried in order, on a band's description.
COLOUR_NAMES = {
    "other": r"edge|nir|infra|therm|lwir|pan|coastal|ndvi|\bre\b|红边|红外",
    "alpha": r"alpha|mask|transparen",
    "red": r"\bred\b|^r$|红",
    "green": r"\bgreen\b|^g$|绿",
    "blue": r"\bblue\b|^b$|蓝",
}


class WrongBandsError(InputError):
    """A readable file without the bands that are needed: an elevation model, an index map, a multispectral band."""


@dataclass(frozen=True)
class Band:
    wavelength_nm: float | None
    named: str | None  # a key of COLOUR_NAMES, from the band's description
    flagged: str  # GDAL's colour interpretation, which writers often set by position alone
    good: bool = True  # False where the file's bad band list says so

    @property
    def is_spectral(self) -> bool:
        return self.wavelength_nm is not None or self.named not in (None, "alpha")


def read_bands(dataset: DatasetReader, header: Header) -> tuple[Band, ...]:
    """`header` is the file's ENVI header, or empty."""
    bands = []
    listed = header_bands(header, dataset.count)
    for index, description, flag in zip(dataset.indexes, dataset.descriptions, dataset.colorinterp, strict=True):
        words = re.sub(r"_|(?<=[a-z]{2})\d+", " ", (description or "").lower()).strip()
        named = next((colour for colour, pattern in COLOUR_NAMES.items() if re.search(pattern, words)), None)
        tags = {key.lower(): value for key, value in (dataset.tags(index) | dataset.tags(index, ns="IMAGERY")).items()}
        own = listed[index - 1]
        wavelength = own.wavelength_nm if header else _wavelength_nm(tags, description or "")
        bands.append(Band(wavelength, named, flag.name, own.good and tags.get("bbl") != "0"))
    return tuple(bands)


def header_bands(header: Header, count: int) -> tuple[Band, ...]:
    """What an ENVI header alone says. A list of the wrong length says nothing."""
    wavelengths, names, flags = (
        listed if len(listed := values(header, key)) == count else [""] * count
        for key in ("wavelength", "band names", "bbl")
    )
    if header.get("wavelength units", "").lower() == "index":
        wavelengths = [""] * count
    return tuple(
        Band(_wavelength_nm({"wavelength": wavelength}, name), None, "undefined", not re.fullmatch(r"0\.?0*", flag))
        for wavelength, name, flag in zip(wavelengths, names, flags, strict=True)
    )


def with_wavelengths(path: Path, bands: Sequence[Band], listing: Path) -> tuple[Band, ...]:
    """`listing` is a text file with one wavelength for each band, in nanometres or micrometres."""
    if not listing.is_file():
        raise InputError(f"{listing}: no such file. Check the path.")
    lines = listing.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    found = [nm for line in lines if (nm := _wavelength_nm({"wavelength": line.strip('" ').replace(",", ".")}, ""))]
    if len(found) != len(bands) or len(set(found)) < len(found) * 0.9:
        raise InputError(
            f"{listing}: {path.name} has {len(bands)} bands, so this needs as many lines of one wavelength each."
        )
    return tuple(replace(band, wavelength_nm=nm) for band, nm in zip(bands, found, strict=True))


def usable(path: Path, bands: Sequence[Band]) -> dict[int, float]:
    """The wavelength of each band, counting from 0, that has one and is not marked bad, in ascending order."""
    known = {index: band.wavelength_nm for index, band in enumerate(bands) if band.wavelength_nm and band.good}
    if not known:
        raise WrongBandsError(
            f"{path}: it gives no wavelengths. Add `wavelength = {{...}}` to its header, or give --wavelengths a text "
            "file with one a line."
        )
    return dict(sorted(known.items(), key=lambda item: item[1]))


def nearest(path: Path, bands: Sequence[Band], wanted_nm: Sequence[float]) -> tuple[int, ...]:
    """The band nearest to each wavelength, counting from 0."""
    known = usable(path, bands)
    gaps = np.abs(np.subtract.outer(wanted_nm, list(known.values())))
    if missing := [f"{nm:.0f}" for nm, gap in zip(wanted_nm, gaps.min(1), strict=True) if gap > BAND_REACH_NM]:
        raise WrongBandsError(
            f"{path}: it has no good band within {BAND_REACH_NM:.0f} nm of {', '.join(missing[:12])} nm; it covers "
            f"{min(known.values()):.0f} to {max(known.values()):.0f}. Use a cube that has them, or make a model from "
            "this one."
        )
    return tuple(np.array(list(known))[gaps.argmin(1)].tolist())


def true_colour(path: Path, bands: Sequence[Band]) -> tuple[int, ...]:
    """The red, green and blue bands, counting from 0: by wavelength, else by name, else by flag, else in order."""
    wavelengths = np.array([(band.good and band.wavelength_nm) or np.inf for band in bands])
    if np.isfinite(wavelengths).any():
        gaps = {colour: np.abs(wavelengths - nm) for colour, nm in TRUE_COLOUR_NM.items()}
        found = {colour: int(gap.argmin()) for colour, gap in gaps.items() if gap.min() <= COLOUR_REACH_NM}
    else:
        by_name = any(band.is_spectral for band in bands[:3])
        colours = [band.named if by_name else band.flagged for band in bands]
        found = {colour: colours.index(colour) for colour in TRUE_COLOUR_NM if colour in colours}
        if not found and not by_name and len(bands) in (3, 4):
            return 0, 1, 2
    if missing := [colour for colour in TRUE_COLOUR_NM if colour not in found]:
        hint = " If it has these colours, give their numbers with --bands, such as 3,2,1." if len(bands) > 2 else ""
        raise WrongBandsError(
            f"{path}: no {' or '.join(missing)} band among its {len(bands)}. Survey the flight's RGB mosaic "
            f"instead.{hint}"
        )
    return tuple(found.values())


def is_labelled(bands: Sequence[Band]) -> bool:
    """False for four bands that say nothing: they are true colour only if the last is transparency."""
    return len(bands) != 4 or any(band.is_spectral or band.flagged == "blue" for band in bands)


def _wavelength_nm(tags: dict[str, str], description: str) -> float | None:
    """From a tag, or from a name such as `399.4 nm`, `X399.4.nm`, `399.4` or `Resize (Band 1) (399.4)`."""
    tagged = (value for key, value in tags.items() if re.fullmatch(r"(cent(ral|er)_?)?wavelength(_\w+)?", key))
    matches = [re.match(r"\s*(\d*\.?\d+(e[-+]?\d+)?)", value.lower()) for value in tagged]
    matches += [re.search(pattern, description.lower()) for pattern in WAVELENGTH_NAMES]
    value = next((float(match[1]) for match in matches if match), 0)
    return round(value * 1000 if value < 100 else value, 4) or None
