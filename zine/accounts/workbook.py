"""The sheets of an .xlsx file, as rows of text."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from zine.source.mistakes import Refusal
from zine.source.rows import Record
from zine.source.text import tidy_text

# Stands for a formula whose result the file does not hold.
UNCALCULATED = "#FORMULA!"
EXPANDED_LIMIT_MB = 20

_MOST_CELLS = 2_000_000
# openpyxl passes on whatever the archive or the XML within it raises.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(LookupError, SyntaxError, TypeError, ValueError),
)


def read_workbook(data: bytes, path: Path, hours: bool = False) -> dict[str, list[Record]]:
    """Hidden sheets are left out. So is a date's time of day, unless `hours`."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > EXPANDED_LIMIT_MB * 2**20:
                message = (
                    f"This expands to over the limit of {EXPANDED_LIMIT_MB} MB. "
                    "Save the one sheet alone, as CSV."
                )
                raise Refusal.of(message, path)
        # It warns of styles and other features that it drops, none of which is needed.
        with warnings.catch_warnings(action="ignore"):
            results, formulas = (
                load_workbook(io.BytesIO(data), read_only=True, data_only=only, keep_links=False)
                for only in (True, False)
            )
            visible = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
            room = _MOST_CELLS // max(len(visible), 1)
            return {
                sheet.title: list(_records(sheet, formulas[sheet.title], room, path, hours))
                for sheet in visible
            }
    except _DAMAGE:
        message = "This cannot be read as an .xlsx workbook. Save it again as .xlsx or CSV."
        raise Refusal.of(message, path) from None


def _records(results: Any, formulas: Any, room: int, path: Path, hours: bool) -> Iterator[Record]:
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
            yield line, cells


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
        shown = cell.number_format or ""
        if value % 1:
            return f"{value:.2f}" if re.search(r"0\.00(?!0)", shown) else f"{round(value, 9):.12g}"
        return str(int(value)).zfill(len(shown) if re.fullmatch("0+", shown) else 0)
    return tidy_text(str(value)).strip()
