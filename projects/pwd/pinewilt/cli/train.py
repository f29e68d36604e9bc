from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pinewilt
from pinewilt.cli.options import Device, Output, Overwrite, keywords
from pinewilt.cli.output import print_notes

COLUMNS = {"precision": "Precision", "recall": "Recall", "f1": "F1", "ap50": "AP", "min_score": "Threshold"}


def train(
    dataset: Annotated[Path, Argument(metavar="DATASET_DIR", help="A folder from `pinewilt dataset`, or a COCO one.")],
    output: Output,
    minutes: Annotated[float | None, Option(metavar="N", help="Time for the whole command. By default 10.")] = None,
    steps: Annotated[int | None, Option(metavar="N", help="A number of steps instead, to repeat a run.")] = None,
    seed: Annotated[int, Option(metavar="N", help="The same seed and steps give the same model.")] = 0,
    model: Annotated[
        Path | None, Option(metavar="DIR", help="Model to start from. By default the shipped one.")
    ] = None,
    one_class: Annotated[bool, Option("--one-class", help="Find diseased trees without telling stages apart.")] = False,
    config: Annotated[Path | None, Option(metavar="FILE", help="An MMDetection config, such as the paper's.")] = None,
    device: Device = None,
    overwrite: Overwrite = False,
) -> None:
    """Teach a model your forest. If interrupted, run it again to go on."""
    record = pinewilt.train(**keywords(locals()))
    scored = record["scored_on"]
    sample = f"{scored['pictures']} of the " if scored["pictures"] < scored["of"] else "the "
    print(f"Trained {record['steps']:,} steps on {', '.join(record['classes'])}.")
    print(f"On {sample}{scored['of']} {scored['split']} tiles, with {scored['trees']:,} trees:\n")
    print(" " * 14 + "".join(f"{title:>11}" for title in COLUMNS.values()))
    for key, name in (("before", "Starting model" if model else "Shipped model"), ("after", "New model")):
        if record[key]:
            print(f"{name:<14}" + "".join(f"{record[key][column]:11.2f}" for column in COLUMNS))
    print()
    if len(record["classes"]) > 1:
        print(f"Counting a wrong class as a miss, the new model's F1 is {record['after']['f1_with_class']:.2f}.")
    print_notes(record["notes"])
    if record["before"] and record["after"]["f1"] <= record["before"]["f1"]:
        print("Note: The new model is no better. Check the labels, label more trees, or give more --minutes.")
    print(f"Curves: {output / 'curves.png'}\nUse it with: pinewilt survey INPUT -o DIR --model {output}")
