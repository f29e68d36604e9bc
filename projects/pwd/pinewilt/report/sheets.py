"""Write tables as the sheets of an Excel workbook.

XlsxWriter lays out the workbook, with the headings and a first row of empty cells. The rows of values are put in
afterwards, since it would take ten times as long over them.
"""

import datetime
import io
import math
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from unicodedata import east_asian_width
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

from pinewilt.errors import WriteError
from pinewilt.inventory.bookings import EXCEL_EPOCH, FELLED
from pinewilt.io.columns import formatted, joined_rows
from pinewilt.report.markup import xml_text

NUMBER_FORMS = {"lon": "0.0000000", "lat": "0.0000000", "damaged_ratio": "0.000%", "flown_share": "0%"}
UNIT_FORMS = {"_ha": "#,##0.00", "_mu": "#,##0.0", "_m2": "#,##0.0", "_m": "0.0"}  # by the end of a column's name
DATE_FORM = "yyyy-mm-dd"
LINK = "map_link"  # the only column whose text is a link
MAX_CHARACTERS = 32_767  # in a cell
ZIP64_CELLS = 20_000_000  # a sheet with more may pass the 2 GB of a plain zip archive
MEASURED_ROWS = 200  # for a column's width


def write_sheets(sheets: Mapping[str, pd.DataFrame], path: Path) -> None:
    """Write each table as a sheet. Text is never taken for a formula, a number or a link.

    A table's `attrs["headings"]` may give its columns other headings. With `attrs["has_links"]`, `LINK` holds links.
    """
    layout = io.BytesIO()
    with Workbook(layout, {"in_memory": True}) as book:
        for name, table in sheets.items():
            _lay_out(book, name, table)
    tables = {f"xl/worksheets/sheet{number}.xml": table for number, table in enumerate(sheets.values(), 1)}
    try:
        with ZipFile(layout) as source, ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as target:
            for name in source.namelist():
                xml = source.read(name).decode()
                with target.open(name, "w", force_zip64=name in tables and tables[name].size > ZIP64_CELLS) as part:
                    part.writelines(map(str.encode, _filled(xml, tables[name]) if name in tables else [xml]))
    except OSError as error:
        raise WriteError(path.name, error) from error


def _lay_out(book: Any, name: str, table: pd.DataFrame) -> None:
    sheet = book.add_worksheet(name)
    bold = book.add_format({"bold": True, "bottom": 1, "bg_color": "#E3EDE5"})
    for number, (column, cells) in enumerate(table.items()):
        heading = _heading(table, column)
        width = max(_width(str(value)) for value in [f"{heading}  ", *set(cells[:MEASURED_ROWS].dropna().tolist())])
        width = {LINK: 16, FELLED: max(width, 11)}.get(column, width)
        form = book.add_format({"num_format": _number_form(column, cells)})
        sheet.set_column(number, number, min(width + 2, 70), form)
        sheet.write_string(0, number, heading, bold)
        sheet.write_blank(1, number, None, form)
        if _is_link(table, column):
            for row, address in cells.reset_index(drop=True).dropna().items():
                sheet.write_url(row + 1, number, address, string=heading)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _filled(xml: str, table: pd.DataFrame) -> Iterator[str]:
    """Yield a sheet's XML with the table's rows under its headings, in the styles of the row that they replace."""
    start, stop = xml.index("</row>") + len("</row>"), xml.index("</sheetData>")
    styles = re.findall(r'<c r="[A-Z]+2"( s="\d+")?', xml[start:stop])
    extent = f"A1:{xl_col_to_name(len(table.columns) - 1)}{len(table) + 1}"
    yield re.sub(r'(?<=<dimension ref=")[^"]*', extent, xml[:start])
    yield from joined_rows(table.reset_index(drop=True), partial(_row_pieces, styles))
    yield xml[stop:]


def _row_pieces(styles: list[str], table: pd.DataFrame) -> list[np.ndarray | str]:
    """The XML of some rows of a sheet, whose index counts from 0 under the headings."""
    rows = (table.index.to_numpy() + 2).astype(str).astype(object)
    pieces: list[np.ndarray | str] = ['<row r="', rows, '">']
    for number, ((column, cells), style) in enumerate(zip(table.items(), styles, strict=True)):
        if _is_link(table, column):
            cells = cells.astype(object).where(cells.isna(), _heading(table, column))
        is_number = cells.dtype.kind in "if" and np.isfinite(cells.dropna()).all()
        form = f'"{style}><v>{{}}</v></c>'.format if is_number else partial(_cell, style)
        pieces += [f'<c r="{xl_col_to_name(number)}', rows, formatted(cells, form, f'"{style}/>')]
    return [*pieces, "</row>"]


def _cell(style: str, value: Any) -> str:
    """Return a cell's element from the end of its address on."""
    if isinstance(value, bool):
        return f'"{style} t="b"><v>{value:d}</v></c>'
    if isinstance(value, int | float) and math.isfinite(value):
        return f'"{style}><v>{value}</v></c>'
    if isinstance(value, datetime.date) and value.year > 1900:
        days = (pd.Timestamp(value).tz_localize(None) - pd.Timestamp(EXCEL_EPOCH)) / pd.Timedelta(days=1)
        return f'"{style}><v>{days}</v></c>'
    text = re.sub("(?=_x[0-9a-fA-F]{4}_)", "_x005F", str(value)[:MAX_CHARACTERS])  # Excel reads _x0041_ as A
    return f'"{style} t="inlineStr"><is><t xml:space="preserve">{xml_text(text)}</t></is></c>'


def _heading(table: pd.DataFrame, column: str) -> str:
    return str(table.attrs.get("headings", {}).get(column, column))


def _is_link(table: pd.DataFrame, column: str) -> bool:
    return column == LINK and table.attrs.get("has_links", False)


def _number_form(column: str, cells: pd.Series) -> str:
    if cells.dtype.kind == "M" or (cells.dtype == object and any(isinstance(x, datetime.date) for x in cells.unique())):
        return DATE_FORM
    unit = column[column.rfind("_") :] if "_per_" not in column else ""
    return NUMBER_FORMS.get(column) or UNIT_FORMS.get(unit, "General")


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(character) == "W") for character in text)
