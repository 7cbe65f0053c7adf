"""A list of readers as a spreadsheet saves it."""

import re
from dataclasses import dataclass
from pathlib import Path

from zine.accounts.columns import fields_of
from zine.accounts.workbook import UNCALCULATED, read_workbook
from zine.source.english import listed
from zine.source.mistakes import Findings, Mistake, Refusal, suggest
from zine.source.rows import (
    SEPARATORS,
    Record,
    read_closed_records,
    read_records,
    without_separator_line,
)
from zine.source.text import LIMIT_MB, as_text, read_bytes

_MAY_REPEAT = ("street", "note", "phone")
_SUMMED = {"credit", "left", "copies"}
_TITLE_ROWS = 20
_MOST_ROWS = 20_000
_TOTAL = re.compile(r"(grand |sub-?)?(totals?( \w+)?|sum):?", re.I)
_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|N/A)")
_NO_HEADER = "No row names the columns. Add a first row like: Name, Address, City, Credit"


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]


@dataclass(frozen=True)
class Sheet:
    path: Path
    header: Row
    rows: list[Row]
    # What was left out, and why.
    warnings: list[Mistake]

    @property
    def exported(self) -> bool:
        """By this program, so that its cells need no interpreting."""
        return "id" in self.header.cells


def read_sheet(path: Path, name: str | None = None) -> Sheet:
    data = read_bytes(path, LIMIT_MB)
    is_workbook = data.startswith(b"PK\x03\x04")
    table = _workbook_table(data, path, name) if is_workbook else _text_table(data, path)
    (header_line, header), *records = table
    if len(records) > _MOST_ROWS:
        raise Refusal.of(f"This is over the limit of {_MOST_ROWS:,} rows. Split it.", path)
    fields = fields_of(header)

    findings = Findings()
    for field in set(fields) - {"", *_MAY_REPEAT}:
        if len(same := [h for h, f in zip(header, fields, strict=True) if f == field]) > 1:
            message = f"The columns {listed(same)} mean the same. Rename or delete one."
            findings.add(Mistake(message, path, header_line))
    rows, ignored = [], {at for at, field in enumerate(fields) if header[at] and not field}
    for line, cells in records:
        if cells == header:
            continue
        if any(cells[len(header) :]) and not is_workbook:
            message = (
                "This row has more cells than the header. Put quotes round a cell with a comma."
            )
            findings.add(Mistake(message, path, line))
        said: dict[str, str] = {}
        for at, cell in enumerate(cells):
            if cell and not (field := fields[at] if at < len(fields) else ""):
                ignored.add(at)
            elif cell:
                # An apostrophe keeps a cell as text, in our own export and before a ZIP's zero.
                guarded = not is_workbook and ("id" in fields or field == "postcode")
                text = cell.removeprefix("'") if guarded else cell
                said[field] = f"{said[field]}\n{text}" if field in said else text
        if _is_total(said, cells, line == records[-1][0]):
            findings.warn(Mistake("This row of totals is left out.", path, line))
            continue
        findings.add(*(Mistake(fault, path, line) for fault in _faults(said, is_workbook)))
        rows.append(Row(line, said))
    findings.settle()
    if ignored:
        names = ["".join(header[at : at + 1]) or f"column {at + 1}" for at in sorted(ignored)]
        findings.warn(Mistake(f"Ignored columns: {', '.join(names)}.", path))
    headings = Row(header_line, dict(zip(fields, header, strict=True)))
    return Sheet(path, headings, rows, findings.warnings)


def _is_total(said: dict[str, str], cells: list[str], last: bool) -> bool:
    words = [text for field, text in said.items() if field not in _SUMMED]
    labelled = any(map(_TOTAL.fullmatch, cells)) and all(map(_TOTAL.fullmatch, words))
    return labelled or (last and bool(said) and not words)


def _faults(said: dict[str, str], is_workbook: bool) -> list[str]:
    faults = []
    for field, text in said.items():
        if UNCALCULATED in text:
            faults.append(
                "A formula here has no saved result. Open the file in a spreadsheet and save it."
            )
        elif field != "note" and (error := _ERROR.search(text)):
            faults.append(f"A cell here holds the error {error[0]}. Correct or empty it.")
        elif "\n" in text and field not in _MAY_REPEAT and not is_workbook:
            faults.append('A cell here runs over several lines. Look for a stray ".')
    return faults


def _header(records: list[Record]) -> tuple[int, int]:
    """How many columns are named by the early row that names the most, and which row it is."""
    named = [set(fields_of(cells)) - {""} for _, cells in records[:_TITLE_ROWS]]
    counts = [len(fields) if fields & {"name", "last"} else 0 for fields in named] or [0]
    return max(counts), counts.index(max(counts))


def _text_table(data: bytes, path: Path) -> list[Record]:
    text = without_separator_line(as_text(data, path))
    headers = {each: _header(read_records(text, each, path)) for each in SEPARATORS}
    separator = max(headers, key=lambda each: headers[each][0])
    records = read_closed_records(text, separator, path)
    count, top = headers[separator]
    if not count:
        raise Refusal.of(_NO_HEADER, path, 1)
    return records[top:]


def _workbook_table(data: bytes, path: Path, name: str | None) -> list[Record]:
    sheets = read_workbook(data, path)
    if name is not None:
        chosen = {title: rows for title, rows in sheets.items() if title.lower() == name.lower()}
        if not chosen:
            raise Refusal.of(f"There is no sheet '{name}'. {suggest(name, sheets)}", path)
        sheets = chosen
    lists = [title for title, records in sheets.items() if _header(records)[0]]
    if not lists:
        raise Refusal.of(_NO_HEADER, path, 1)
    if lists[1:]:
        message = f"The sheets {listed(lists)} all list names. Choose one with --sheet NAME."
        raise Refusal.of(message, path)
    records = sheets[lists[0]]
    return records[_header(records)[1] :]
