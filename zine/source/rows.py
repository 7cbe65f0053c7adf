"""The rows of a CSV or TSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from zine.source.mistakes import Refusal
from zine.source.text import read_text

SEPARATORS = ",;\t|"

_MOST_COLUMNS = 100
_MOST_CELLS = 20_000
_UNCLOSED = 'A " opens here and never closes. Delete it.'

Record = tuple[int, list[str]]


@dataclass(frozen=True)
class Grid:
    # The lines above the table.
    titles: list[str]
    # All of one length, the heading first.
    rows: list[list[str]]
    text: str


def read_records(text: str, separator: str, path: Path) -> list[Record]:
    """Each row that is not empty, with its line."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    records, line = [], 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                records.append((line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal.of(_UNCLOSED, path, line) from None
    return records


def without_separator_line(text: str) -> str:
    """Excel may name the separator on a line of its own. The line stays, empty."""
    return re.sub(r'\A"?sep=."?[,;\t]*(?=\n)', "", text)


def read_closed_records(text: str, separator: str, path: Path) -> list[Record]:
    # A last row of our own shows whether a stray quote has swallowed the end of the file.
    *records, (last_line, last) = read_records(f"{text}\n.", separator, path)
    if last != ["."]:
        raise Refusal.of(_UNCLOSED, path, last_line)
    return records


def fit(records: list[Record]) -> tuple[int, int]:
    """How many rows a separator divides, and how many of them alike."""
    widths = Counter(len(cells) for _, cells in records if any(cells[1:]))
    return widths.total(), max(widths.values(), default=0)


def read_grid(path: Path) -> Grid:
    text = read_text(path)
    body = without_separator_line(text)
    readings = {each: read_records(f"{body}\n.", each, path) for each in "\t;|,"}
    separator = max(readings, key=lambda each: fit(readings[each]))
    if 2 * fit(readings[separator])[0] < len(readings[separator]) - 3:
        separator = "\0"
    records = read_closed_records(body, separator, path)
    if not records:
        raise Refusal.of("This table is empty. Fill it, or leave it out.", path)
    rows = [cells for _, cells in records]
    filled = [sum(map(bool, row)) for row in rows]
    widest = max(filled)
    # A title has one cell, or a comma in it and far fewer cells than the table.
    top = next(
        index
        for index, count in enumerate(filled)
        if count == widest
        or (count > 1 and 2 * len(rows[index]) > widest)
        or (len(rows[index]) == 2 == widest and not rows[index][0])
    )
    titles = [", ".join(filter(None, row)) for row in rows[:top]]
    used = sorted({index for row in rows[top:] for index, cell in enumerate(row) if cell})
    if len(used) > _MOST_COLUMNS:
        raise Refusal.of(f"This has over {_MOST_COLUMNS} columns. Split the table.", path)
    if len(used) * len(rows[top:]) > _MOST_CELLS:
        raise Refusal.of(f"This has over {_MOST_CELLS:,} cells to print. Shorten the table.", path)
    return Grid(
        titles, [[row[i] if i < len(row) else "" for i in used] for row in rows[top:]], text
    )
