from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import pinewilt
from pinewilt.cli.label_options import Classes, Encoding, Field, LabelsCrs, Layer
from pinewilt.cli.options import Crs, Json, OverwriteFile, Wavelengths, keywords
from pinewilt.cli.output import exit_if_failed, print_notes, print_values


def bands(
    cube: Annotated[list[Path], Argument(metavar="CUBE...", help="A cube, or a flight's strips.")],
    labels: Annotated[list[Path], Option(metavar="FILE", help="Outlines, points, Labelme or a label raster.")],
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="FILE.png", help="The plot. By default CUBE_bands.png, here.")
    ] = None,
    count: Annotated[int | None, Option(metavar="N", help="How many bands. By default 8.")] = None,
    between: Annotated[
        str | None, Option(metavar="A,B", help="Classes to tell apart, or `all`. By default healthy,early.")
    ] = None,
    preset: Annotated[str | None, Option(metavar="paper", help="Measure the paper's eight bands instead.")] = None,
    crown_width: Annotated[float, Option(metavar="METRES", help="To match field points to crowns.")] = 2.55,
    field: Field = None,
    classes: Classes = None,
    labels_crs: LabelsCrs = None,
    layer: Layer = None,
    encoding: Encoding = None,
    crs: Crs = None,
    wavelengths: Wavelengths = None,
    as_json: Json = False,
    overwrite: OverwriteFile = False,
) -> None:
    """Choose the bands of a cube that best tell labelled trees apart."""
    result = pinewilt.bands(**keywords(locals()))
    if as_json:
        print_values(result, as_json)
    else:
        _print(result)
    exit_if_failed(result["failed"], "read")


def _print(result: dict[str, Any]) -> None:
    if renamed := [f"{name} = {stage}" for name, stage in result["names"].items() if name != stage]:
        print(f"Labels: {', '.join(renamed[:12])}{', ...' * (len(renamed) > 12)}")
    print_notes(result["notes"])
    print(f"Classes and their labelled trees: {', '.join(f'{name} ({n})' for name, n in result['trees'].items())}")
    print("      nm  band  rank  splits of 10  recall alone")
    columns = (result[key] for key in ("wavelengths_nm", "bands", "ranks", "splits", "accuracy_alone"))
    for nm, band, rank, splits, alone in zip(*columns, strict=True):
        print(f"{nm:8.1f}{band:6}{rank:6}{splits:14}{'-' if alone is None else f'{alone:.0%}':>14}")
    if result["accuracy"] is not None:
        print(
            f"Mean recall of LDA on pixels of held-out trees: {result['accuracy']:.1%} (SD "
            f"{result['accuracy_sd']:.1%})."
        )
    print(f"For `pinewilt stage`: --bands-nm {','.join(f'{nm:g}' for nm in result['wavelengths_nm'])}")
    print(f"Open {result['plot']}. Every band is in {result['table']}.")
