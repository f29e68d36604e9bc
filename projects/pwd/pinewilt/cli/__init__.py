"""Arguments, progress and messages. Each command has a module, and imports its workflow only when it runs."""

import io
import sys
import warnings
from importlib import import_module
from importlib.util import find_spec

import typer

import pinewilt
from pinewilt.cli.output import fail, showing_progress
from pinewilt.errors import InputError

app = typer.Typer(
    help="Find trees with pine wilt disease in drone imagery.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for name in pinewilt.__all__:
    if find_spec(f"pinewilt.cli.{name}"):
        app.command()(getattr(import_module(f"pinewilt.cli.{name}"), name))


def main(args: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a file's name may not fit the console's code page
    try:
        with showing_progress(), warnings.catch_warnings(action="ignore"):  # our libraries warn their developers
            app(args, prog_name="pinewilt")
    except InputError as error:
        fail(str(error), 2)
    except OSError as error:
        fail(
            f"{error}. See that the disk has room and that no other program has the file open, then run this again.", 1
        )
    except ImportError as error:
        if "cannot open shared object" not in str(error):
            raise
        fail(f"{error}. Run: pip uninstall -y opencv-python && pip install --force-reinstall opencv-python-headless", 1)
