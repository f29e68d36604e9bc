from pathlib import Path

import pinewilt
from pinewilt.cli.options import Output
from pinewilt.cli.output import print_inventory


def demo(output: Output = Path("pinewilt-demo")) -> None:
    """Draw a simulated forest and survey it."""
    print_inventory(pinewilt.demo(output), output)
