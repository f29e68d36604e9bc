import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.label_options import Encoding
from pinewilt.cli.options import OverwriteFile, Scheduler, Wavelengths, keywords
from pinewilt.cli.output import print_notes

if TYPE_CHECKING:
    from pinewilt.workflows.correct import Corrected


def correct(
    cube: Annotated[Path, Argument(metavar="CUBE", help="ENVI, by its header or its data file, or a GeoTIFF.")],
    output: Annotated[Path, Option("-o", "--output", metavar="OUT.tif", help="GeoTIFF for the result.")],
    dark: Annotated[str | None, Option(metavar="F", help="Dark reference, or its counts.")] = None,
    stray: Annotated[str | None, Option(metavar="F", help="Stray light in counts: a file or a number.")] = None,
    gain: Annotated[str | None, Option(metavar="F", help="Radiance for a count a ms: a file or a number.")] = None,
    exposure: Annotated[float | None, Option(metavar="MS", help="The cube's. By default its header's.")] = None,
    white: Annotated[Path | None, Option(metavar="F", help="White reference, for reflectance.")] = None,
    white_reflectance: Annotated[str | None, Option(metavar="R", help="A number or a spectrum. By default 1.")] = None,
    white_exposure: Annotated[float | None, Option(metavar="MS", help="By default its header's.")] = None,
    white_dark: Annotated[str | None, Option(metavar="F", help="Its own dark reference, if it has one.")] = None,
    panels: Annotated[Path | None, Option(metavar="F", help="Ground panels, each with its `reflectance`.")] = None,
    quac: Annotated[bool, Option("--quac", help="Estimate reflectance from the scene alone.")] = False,
    gcps: Annotated[Path | None, Option(metavar="F", help="Ground control points: col, row, x, y.")] = None,
    order: Annotated[int | None, Option(metavar="N", help="Of their fit: 0, 1 or 2. By default the best.")] = None,
    dem: Annotated[Path | None, Option(metavar="F", help="Elevation model, for SCS+C terrain correction.")] = None,
    sun: Annotated[tuple[float, float] | None, Option(metavar="ZENITH AZIMUTH", help="In degrees.")] = None,
    time: Annotated[str | None, Option(metavar="T", help="In place of --sun: 2019-11-05T11:30+08:00.")] = None,
    gsd: Annotated[float | None, Option(metavar="METRES", help="Resample to this pixel size.")] = None,
    composite_only: Annotated[bool, Option("--composite-only", help="Write only the picture to label.")] = False,
    uncalibrated: Annotated[bool, Option("--uncalibrated", help="It is not reflectance, though it seems so.")] = False,
    crs: Annotated[str | None, Option("--crs", metavar="CRS", help="Of the control points, or else the cube.")] = None,
    wavelengths: Wavelengths = None,
    encoding: Encoding = None,
    scheduler: Scheduler = None,
    overwrite: OverwriteFile = False,
) -> None:
    """Turn a raw hyperspectral cube into rectified reflectance."""
    result = pinewilt.correct(**keywords(locals()))
    _print(result)


def _print(result: "Corrected") -> None:
    if fit := result.rectification:
        table = fit.residuals[["name", "dx_m", "dy_m", "error_m", "check_m", "used"]]
        print(table.to_string(index=False, float_format="{:.2f}".format, na_rep="-"))
        check = "" if math.isnan(fit.check_rmse_m) else f", and {fit.check_rmse_m:.2f} m with each left out in turn"
        print(f"Control points: {fit.model} fit, residual RMSE {fit.rmse_m:.2f} m{check}.")
    if result.sun and result.correlations is not None:
        before, after = abs(result.correlations).max(1)
        print(
            f"Terrain: with the sun at zenith {result.sun.zenith:.1f} and azimuth {result.sun.azimuth:.1f}, the bands' "
            f"correlation with illumination was up to {before:.2f} and is up to {after:.2f}."
        )
    print_notes(result.notes)
    about = {"cube": result.units or "in the input's units", "composite": "to label", "residuals": "of the points"}
    for kind, path in result.files.items():
        print(f"Wrote {path} ({kind}, {about[kind]})")
