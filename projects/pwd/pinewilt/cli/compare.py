from pathlib import Path
from typing import Annotated

from typer import Argument

import pinewilt
from pinewilt.cli.options import Output, Overwrite
from pinewilt.cli.output import print_notes


def compare(
    before: Annotated[Path, Argument(metavar="BEFORE_DIR", help="The earlier survey, or the last comparison.")],
    after: Annotated[Path, Argument(metavar="AFTER_DIR", help="The later survey.")],
    output: Output,
    overwrite: Overwrite = False,
) -> None:
    """List the trees that are new, still standing or gone since an earlier survey."""
    changes = pinewilt.compare(before, after, output, overwrite=overwrite)
    print_notes(changes.notes)
    line = "{new:,} new, {standing:,} still standing ({stage_changed:,} at another stage), {gone:,} gone, "
    print(
        (line + "{not_covered:,} outside the other flight. A tree is suspected until reviewed.").format(
            **changes.totals()
        )
    )
    print(f"Open {output / 'report.html'}")
