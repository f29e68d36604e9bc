"""Read the cells of a workbook or a delimited text file, as text."""

import csv
import datetime
import io
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from pinewilt.errors import InputError

WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xls", ".ods"}
DELIMITERS = (",", ";", "\t", "|", " ")
MAX_WORKBOOK_ROWS = 1_048_576  # Excel's own limit
MAX_CELLS = 20_000_000
MAX_UNPACKED_BYTES = 500_000_000


class Sheet(NamedTuple):
    """A worksheet, or a text file split at one delimiter.

    Attributes:
        rows: The rows that hold something, by their number in the file, from 1. Empty cells at the end are dropped.
        name: A worksheet's name.
        delimiter: What a text file was split at.
    """

    rows: dict[int, list[str]]
    name: str | None = None
    delimiter: str | None = None


def read_sheets(path: Path, sheet: str | None = None, encoding: str | None = None) -> list[Sheet]:
    """Read every worksheet, or the one named `sheet`. A text file gives one `Sheet` for each delimiter that fits."""
    if not path.is_file():
        raise InputError("{path}: no such file. Check the path.", path=path)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return _read_workbook(path, sheet)
    text = read_text(path, encoding)
    delimiters = [delimiter for delimiter in DELIMITERS if delimiter in ",;" or delimiter in text]
    sheets, errors = [], []
    for delimiter in delimiters:
        source = text.replace("\t", " ") if delimiter == " " else text
        try:
            rows = csv.reader(io.StringIO(source), delimiter=delimiter, skipinitialspace=True)
            sheets.append(Sheet(_filled_rows(rows, path), delimiter=delimiter))
        except csv.Error as error:
            errors.append(str(error))
    if not sheets:
        raise _unreadable(path, errors[0])
    return sheets


def check_encoding(encoding: str | None) -> None:
    """Refuse a name given with --encoding that is not one of a text encoding."""
    try:
        "a".encode(encoding or "utf-8")
    except LookupError:
        raise InputError(
            "--encoding {encoding}: not a known encoding. Chinese Windows saves gbk.", encoding=encoding
        ) from None


def read_text(path: Path, encoding: str | None = None) -> str:
    """Read a text file in UTF-8 or `encoding`, without its byte-order mark."""
    try:
        text = path.read_text(encoding=encoding or "utf-8")
    except FileNotFoundError as error:
        raise InputError("{path}: no such file. Check the path.", path=path) from error
    except OSError as error:
        raise InputError("{path}: it cannot be opened ({cause}).", path=path, cause=error.strerror) from error
    except UnicodeError as error:
        raise InputError(
            "{path}: its text is not {encoding}. Save it as UTF-8, or give --encoding; Chinese Windows saves gbk.",
            path=path,
            encoding=encoding or "UTF-8",
        ) from error
    return text.lstrip("\ufeff")


def _read_workbook(path: Path, name: str | None) -> list[Sheet]:
    import openpyxl  # it takes a tenth of a second, and most commands read no workbook

    try:
        with path.open("rb") as file, warnings.catch_warnings():
            # openpyxl warns of the styles and extensions that it drops, none of which is a cell.
            warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
            if sum(member.file_size for member in ZipFile(file).infolist()) > MAX_UNPACKED_BYTES:
                raise _too_large(path)
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            if name is not None and name not in book.sheetnames:
                raise InputError(
                    "{path}: it has no sheet {name}, only {sheets}.", path=path, name=name, sheets=book.sheetnames
                )
            worksheets = sorted(book.worksheets, key=lambda worksheet: worksheet.sheet_state != "visible")
            return [_read_worksheet(worksheet, path) for worksheet in worksheets if name in (None, worksheet.title)]
    except InputError:
        raise
    except Exception as error:  # a damaged workbook fails in zipfile, zlib, the XML parser or openpyxl
        raise _unreadable(path, str(error)) from error


def _read_worksheet(worksheet: Any, path: Path) -> Sheet:
    worksheet.reset_dimensions()  # or every row would be as wide as the farthest cell
    rows = worksheet.iter_rows(max_row=MAX_WORKBOOK_ROWS, values_only=True)
    return Sheet(_filled_rows(rows, path), name=worksheet.title)


def _filled_rows(rows: Iterable[Any], path: Path) -> dict[int, list[str]]:
    filled, cell_count = {}, 0
    for number, row in enumerate(rows, 1):
        if not row:
            continue
        cell_count += len(row)
        if cell_count > MAX_CELLS:
            raise _too_large(path)
        cells = ["" if value is None else _cell_text(value) for value in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            filled[number] = cells
    return filled


def _cell_text(value: Any) -> str:
    """Convert a cell's value to text.

    A date loses the midnight that Excel adds, and text such as `'=1+1` the apostrophe that keeps it from running.
    """
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    text = str(value).strip().replace("_x005F_", "_")  # openpyxl undoes this escape only in shared strings
    return text[1:] if re.match("'[-=+@]", text) else text


def _unreadable(path: Path, cause: str) -> InputError:
    return InputError("{path}: not a readable table ({cause}). Save it as .xlsx or CSV UTF-8.", path=path, cause=cause)


def _too_large(path: Path) -> InputError:
    return InputError("{path}: it has too many cells. Copy the table alone into a new file.", path=path)
