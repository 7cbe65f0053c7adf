"""Reads a CSV, TSV or .xlsx file as rows of text, however a spreadsheet saved it."""

import csv
import io
import re
import warnings
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import iterparse

from zine.source.mistakes import Refusal
from zine.source.text import ENCODINGS, LIMIT_MB, decode, read_bytes, tidy_text

# Stands for a formula whose result the file does not hold.
UNCALCULATED = "#FORMULA!"
EXPANDED_LIMIT_MB = 20

# In a tie the comma comes last, since it may be a decimal point.
_SEPARATORS = "\t;|,"
_UNCLOSED = 'A " opens here and never closes. Delete it.'
_MOST_CELLS = 2_000_000
_STRUCK = "struck through"
_TRUE = ("1", "true")
# openpyxl passes on whatever the archive or the XML within it raises.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(LookupError, SyntaxError, TypeError, ValueError),
)
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A Strict workbook differs from the usual kind in the names of its XML namespaces.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": (
        b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    ),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
    b' conformance="strict"': b"",
    b' dateCompatibility="0"': b"",
}
_CURRENCY = re.compile(r"[£€¥]|(?:\b[A-Z]{1,2})?\$|\b(?:USD|GBP|EUR|CAD|AUD|NZD|JPY|CHF)\b")


class SheetRow(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Worksheet:
    # Those that are not empty.
    rows: list[SheetRow]
    # Of a workbook's sheet. By line, how a row is crossed off: "hidden" or "struck through".
    title: str = ""
    crossed: dict[int, str] = field(default_factory=dict)
    # Of a text file.
    text: str = ""
    encoding: str = ""


# How many of the headings that the caller looks for are in these rows.
HeadingCount = Callable[[list[SheetRow]], int]


def read_sheets(
    path: Path, headings: HeadingCount, encoding: str = "", hours: bool = False
) -> list[Worksheet]:
    """A workbook's hidden sheets are left out. So is a date's time of day, unless `hours`."""
    data = read_bytes(path, LIMIT_MB)
    if data.startswith((_ZIP, _OLE)):
        return _workbook(data, path, hours)
    return [text_sheet(data, path, headings, encoding)]


def text_sheet(
    data: bytes, path: Path, headings: HeadingCount = lambda _: 0, encoding: str = ""
) -> Worksheet:
    """By the separator that gives the most headings, or else the most regular rows."""
    text, encoding = decode(data, path, [encoding] if encoding else ENCODINGS)
    # Excel may name the separator on a line of its own. The line stays, empty.
    body = re.sub(r'\A"?sep=."?[,;\t]*(?=\n)', "", text)
    # A last row of our own shows whether a stray quote has swallowed the end of the file.
    body = body.replace("_x000D_\n", "\n") + "\n."
    readings = (_text_rows(body, separator, path) for separator in _SEPARATORS)
    rows = max(readings, key=lambda each: (headings(each), _regularity(each)))
    # So few rows are divided that this is one column, with some commas in it.
    if 2 * _regularity(rows)[0] < len(rows) - 3 and not headings(rows):
        rows = _text_rows(body, "\0", path)
    if rows[-1].cells != ["."]:
        raise Refusal.of(_UNCLOSED, path, rows[-1].line)
    return Worksheet(rows[:-1], text=text, encoding=encoding)


def _text_rows(text: str, separator: str, path: Path) -> list[SheetRow]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for typed in reader:
            # Excel's mark for a line break within a cell outlives the workbook.
            cells = [cell.replace("_x000D_", "\n").strip() for cell in typed]
            if any(cells):
                rows.append(SheetRow(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal.of(_UNCLOSED, path, line) from None
    return rows


def _regularity(rows: list[SheetRow]) -> tuple[int, int]:
    """How many rows a separator divides, and how many of them alike."""
    widths = Counter(len(cells) for _, cells in rows if any(cells[1:]))
    return widths.total(), max(widths.values(), default=0)


def _workbook(data: bytes, path: Path, hours: bool) -> list[Worksheet]:
    from openpyxl import load_workbook

    if data.startswith(_OLE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            message = "This workbook has a password. Save a copy without one, and use that."
        else:
            message = "This is in Office's old format, such as .xls. Save it as .xlsx or CSV."
        raise Refusal.of(message, path)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > EXPANDED_LIMIT_MB * 2**20:
                message = (
                    f"This expands to over the limit of {EXPANDED_LIMIT_MB} MB. "
                    "Save the one sheet alone, as CSV."
                )
                raise Refusal.of(message, path)
            names = archive.namelist()
            if "content.xml" in names or any(name.endswith(".iwa") for name in names):
                message = "This is an OpenDocument or Numbers file. Save it as .xlsx or CSV."
                raise Refusal.of(message, path)
            if "_rels/.rels" in names and b"purl.oclc.org" in archive.read("_rels/.rels"):
                data = _from_strict(archive)
        # It warns of styles and other features that it drops, none of which is needed.
        with warnings.catch_warnings(action="ignore"):
            load = partial(load_workbook, read_only=True, keep_links=False)
            results = load(io.BytesIO(data), data_only=True)
            formulas = load(io.BytesIO(data), rich_text=True)
            visible = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
            room = _MOST_CELLS // max(len(visible), 1)
            return [_sheet(each, formulas[each.title], room, path, hours) for each in visible]
    except _DAMAGE:
        message = "This cannot be read as an .xlsx workbook. Save it again as .xlsx or CSV."
        raise Refusal.of(message, path) from None


def _from_strict(archive: zipfile.ZipFile) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as usual:
        for name in archive.namelist():
            part = archive.read(name)
            for strict, transitional in _STRICT.items():
                part = part.replace(strict, transitional)
            usual.writestr(name, part)
    return data.getvalue()


def _sheet(results: Any, formulas: Any, room: int, path: Path, hours: bool) -> Worksheet:
    sheet = Worksheet([], results.title)
    # The size that a sheet declares is often wrong, either way.
    results.reset_dimensions()
    formulas.reset_dimensions()
    for line, (row, typed) in enumerate(zip(results.rows, formulas.rows, strict=True), 1):
        room -= len(row) + 1
        if room < 0:
            message = f"The sheet '{results.title}' has over {_MOST_CELLS:,} cells. Save it as CSV."
            raise Refusal.of(message, path)
        cells = [_text(cell, formula, hours) for cell, formula in zip(row, typed, strict=False)]
        if any(cells):
            sheet.rows.append(SheetRow(line, cells))
            if any(text and _is_struck(cell) for text, cell in zip(cells, typed, strict=False)):
                sheet.crossed[line] = _STRUCK
    sheet.crossed.update(_crossed_in_xml(results))
    return sheet


def _is_struck(cell: Any) -> bool:
    """As a whole, or in some of its words."""
    parts = cell.value if isinstance(cell.value, list) else []
    # Some programs write cells whose style the file does not define.
    with suppress(IndexError):
        return any(getattr(getattr(each, "font", None), "strike", False) for each in (*parts, cell))
    return False


def _crossed_in_xml(sheet: Any) -> dict[int, str]:
    """What openpyxl drops as it streams a sheet: hidden rows, and the fonts of inline text."""
    crossed, line = {}, 0
    with sheet._get_source() as source:
        for _, row in iterparse(source):
            if not row.tag.endswith("}row"):
                continue
            line = int(float(row.get("r", line + 1)))
            if row.get("hidden") in _TRUE or not float(row.get("ht") or 1):
                crossed[line] = "hidden"
            elif any(each.get("val", "1") in _TRUE for each in row.iterfind(".//{*}strike")):
                crossed[line] = _STRUCK
            row.clear()
    return crossed


def _text(cell: Any, typed: Any, hours: bool) -> str:
    value = cell.value
    if value is None:
        # A formula that came to empty text is marked `str`.
        return UNCALCULATED if typed.data_type == "f" and cell.data_type != "str" else ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, datetime):
        return (value if hours else value.date()).isoformat()
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "")
    # A control character, such as the first half of a line break, is saved as `_x000D_`.
    text = re.sub("_x(00[01][0-9A-F])_", lambda found: chr(int(found[1], 16)), str(value))
    return tidy_text(text).strip()


def _number(value: float, shown: str) -> str:
    """With the currency that its format gives it. `[$€-407]` is a sign and a locale."""
    sign = _CURRENCY.search(re.sub(r"\[\$([^]-]*)[^]]*\]", r" \1 ", shown).replace("\\", ""))
    if not value % 1:
        text = str(int(value)).zfill(len(shown) if re.fullmatch("0+", shown) else 0)
    elif re.search(r"0\.00(?!0)", shown):
        text = str(Decimal(f"{value:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP))
    else:
        text = f"{round(value, 9):.12g}"
    # Or else 3.125 could be taken for thousands.
    if re.fullmatch(r"-?\d+\.\d{3}", text):
        text += "0"
    return sign[0] + text if sign else text
