from pathlib import Path
from typing import Annotated, Any

from rich.cells import cell_len
from typer import Argument, Option

import pinewilt
from pinewilt.cli.label_options import Classes, Encoding, Field, LabelsCrs, Layer
from pinewilt.cli.options import Bands, Crs, DatumShift, Device, Gsd, Output, Overwrite, Wavelengths, keywords
from pinewilt.cli.output import MAX_LISTED, SOME_INPUTS_FAILED, fail, print_notes

ROWS = {"hard_negatives": "Hard negatives", "tiles": "Tiles", "background_tiles": "  with no tree"}


def dataset(
    sources: Annotated[
        list[Path],
        Argument(metavar="SOURCE...", help="Labelme, COCO, YOLO or VOC folders, imagery, or reviewed surveys."),
    ],
    output: Output,
    labels: Annotated[
        Path | None, Option(metavar="FILE", help="The imagery's labels: GIS, CSV, Excel or any above.")
    ] = None,
    tile: Annotated[
        int | None, Option(metavar="PIXELS", help="Longest side of a tile: 1024, or 512 for a cube.")
    ] = None,
    classes: Classes = None,
    field: Field = None,
    val: Annotated[
        list[str] | None, Option(metavar="PATTERN", help="Files to validate on, such as 'DJI_0530*'.")
    ] = None,
    test: Annotated[
        list[str] | None, Option(metavar="PATTERN", help="Files to test on. By default split by place.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Another number draws another split.")] = 0,
    background: Annotated[float, Option(metavar="SHARE", help="Share of tiles with no tree to cut as well.")] = 0.2,
    outlines: Annotated[bool, Option("--outlines", help="Have SAM 2.1 draw outlines for boxes and points.")] = False,
    propose: Annotated[bool, Option("--propose", help="Write the model's trees as Labelme files to correct.")] = False,
    count: Annotated[int, Option(metavar="N", help="How many tiles --propose cuts.")] = 30,
    model: Annotated[Path | None, Option(metavar="DIR", help="Model that proposes, and finds points' crowns.")] = None,
    resolution: Annotated[
        float | None, Option(metavar="METRES", help="Pixel size of tiles: 0.1, or a cube's own.")
    ] = None,
    true_colour: Annotated[bool, Option("--true-colour", help="Cut a cube's red, green and blue only.")] = False,
    gsd: Gsd = None,
    crs: Crs = None,
    datum_shift: DatumShift = None,
    bands: Bands = None,
    wavelengths: Wavelengths = None,
    labels_crs: LabelsCrs = None,
    layer: Layer = None,
    encoding: Encoding = None,
    device: Device = None,
    overwrite: Overwrite = False,
) -> None:
    """Cut labelled imagery into tiles to train on, split by place."""
    record = pinewilt.dataset(**keywords(locals()))
    if propose:
        print(f"{record['tiles']} tiles with {record['proposals']:,} model-labelled trees are in {output / 'labelme'}.")
        print_notes(record["notes"])
        print(f"Correct every tile in Labelme, then run: pinewilt dataset {output / 'labelme'} -o {output}")
    else:
        _print_dataset(record, output)
    if failed := record["failed"]:
        fail("\n".join([f"{len(failed)} file(s) could not be used:", *failed[:MAX_LISTED]]), SOME_INPUTS_FAILED)


def _print_dataset(record: dict[str, Any], folder: Path) -> None:
    splits = record["splits"]
    for stage in dict.fromkeys(record["classes"].values()):
        names = [name.strip() or "(none)" for name, own in record["classes"].items() if own == stage]
        if names != [stage]:
            print(f"Read as {stage}: {', '.join(names[:MAX_LISTED])}{', ...' if len(names) > MAX_LISTED else ''}")
    rows = [(name, [own["trees"][name] for own in splits.values()]) for name in splits["train"]["trees"]]
    untaught = [name for name, counts in rows if not counts[0]]
    rows += [(title, counts) for key, title in ROWS.items() if any(counts := [own[key] for own in splits.values()])]
    width = max(cell_len(name) for name, _ in rows)
    for name, cells in [("", list(splits)), *rows]:
        print(name + " " * (width - cell_len(name)) + "".join(f"{cell:>8}" for cell in cells))
    notes = record["notes"] + [f"Outlines model-labelled by {by}: {n}" for by, n in record["model_labelled"].items()]
    if record["doubtful_points"]:
        notes.append(f"Doubtful field points, left out: {record['doubtful_points']}. See {folder / 'doubtful.png'}")
    if untaught:
        notes.append(f"No training tree is {', '.join(untaught)}. Label more such trees, in other places.")
    if empty := [split for split, own in splits.items() if not any(own["trees"].values())]:
        notes.append(f"No tree is left for {' or '.join(empty)}. Label more trees, in places that do not overlap.")
    print_notes(notes)
    print(f"Check the labels in {folder / 'contact_sheet.png'}, then run: pinewilt train {folder} -o MODEL")
