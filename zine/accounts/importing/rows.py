"""The rows that are readers, as fields. Totals and headings among them are told apart."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from zine.accounts.importing.columns import Column, is_export
from zine.accounts.importing.review import KEEP, SAME, SKIP, Review, row_topic, status_topic
from zine.accounts.importing.table import ListTable
from zine.accounts.importing.vocabulary import ADDRESS, IGNORE, MONEY, STATUS_LABELS, status_in
from zine.source.mistakes import suggest
from zine.source.money import parse_amount
from zine.source.people import SUBSCRIBER
from zine.source.schema import slug
from zine.source.spreadsheets import UNCALCULATED

_ANSWERS = (SKIP, KEEP, SAME, *STATUS_LABELS)
_MANY_LINES = ("address", "note", "phone", "email", "extra", "debt")
_SUMMED = (*MONEY, "left", "copies")
_NAMES = ("name", "first", "last")
_TOTAL = re.compile(r"(grand |sub-?)?(totals?( \w+)?|sum):?", re.I)
_ABOUT_TOTALS = re.compile(r"\b((sub)?totals?|sum|owed|balance|average|count|carried)\b|:$", re.I)
_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|N/A)")
_NOTHING = re.compile(r"[-–—?]+|n/a|none|no (address|phone)", re.I)
# Google joins a contact's several values so.
_OTHER_VALUES = " ::: "


@dataclass(frozen=True)
class ListRow:
    line: int
    cells: dict[str, str]
    # The status that its sheet, or a heading above it, gives to a row with none.
    status: str = ""


def read_rows(
    table: ListTable, columns: list[Column], review: Review, listed: Iterable[str]
) -> Iterator[ListRow]:
    """`listed` are the names of those who are readers already."""
    exported, header = is_export(columns), table.header.cells
    lines = {str(line) for line, _ in (*table.titles, table.header, *table.records)}
    for (kind, subject), answer in review.choices.answers.items():
        if kind == "row" and subject not in lines:
            review.mistake(0, f"No row begins on line {subject}. Use a line from the preview.")
        elif kind == "row" and answer not in _ANSWERS:
            review.mistake(int(subject), f"A row cannot be '{answer}'. {suggest(answer, _ANSWERS)}")
    # A row of dashes only rules a line.
    records = [
        (line, cells)
        for line, cells in table.records
        if cells != header and re.search(r"[^-–—=_*]", "".join(cells))
    ]
    rows = [ListRow(line, _fields(cells, columns, table, exported)) for line, cells in records]
    is_names_only = 2 * sum(len(row.cells) > 1 for row in rows) <= len(rows)
    usual = status = _sheet_status(table, rows, review)
    for line, cells in table.titles[-1:]:
        title = " ".join(filter(None, cells))
        if _names_a_status(title) not in ("", SUBSCRIBER):
            status = _ask_heading(review, line, title, may_be_reader=False) or usual
    # A row that is crossed off has a question of its own.
    unexplained = _unexplained_money(rows, listed) - table.crossed.keys()
    for row, (line, cells) in zip(rows, records, strict=True):
        answer, words = review.answer(row_topic(line)), " ".join(filter(None, cells))
        if exported:
            is_reader = answer != SKIP
        elif answer != KEEP and _is_total(row, cells, row is rows[-1]):
            review.warning(line, "This row of totals is left out.")
            is_reader = False
        elif answer in STATUS_LABELS and _has_contact(row) and sum(map(bool, cells)) > 1:
            review.mistake(line, "This row is a reader, not a heading. Give them a status cell.")
            is_reader = False
        elif answer in STATUS_LABELS or _seems_heading(row, cells, is_names_only):
            answer = _ask_heading(review, line, words, may_be_reader=True)
            is_reader = answer == KEEP
            if not is_reader:
                status = answer if answer in STATUS_LABELS else usual
        elif _seems_remark(row) or (line in unexplained and answer != SAME):
            options = {SKIP: "Not a reader: leave it out", KEEP: "A reader"}
            doubt = "has money but no address, and may be a total"
            doubt = "looks like a total or a remark" if _seems_remark(row) else doubt
            text = f"'{words[:60]}' {doubt}. What is it?"
            is_reader = review.ask(row_topic(line), line, text, options) == KEEP
        else:
            is_reader = answer != SKIP
        if not is_reader:
            continue
        faults = list(_faults(row, cells, table))
        for fault in faults:
            review.mistake(line, fault)
        if not faults:
            yield ListRow(line, row.cells, status)


def _fields(
    cells: list[str], columns: list[Column], table: ListTable, exported: bool
) -> dict[str, str]:
    groups: dict[str, dict[str, str]] = {"": {}}
    for column in columns:
        field, text = column.field, "".join(cells[column.at : column.at + 1])
        # An apostrophe keeps a cell as text, in our own export and before a ZIP's zero.
        if not table.sheet and (exported or field == "postcode"):
            text = text.removeprefix("'")
        if not exported and field != "note":
            text = "" if _NOTHING.fullmatch(text) else text.partition(_OTHER_VALUES)[0].strip()
        if text and field not in ("", IGNORE):
            said = groups.setdefault(column.group, {})
            said[field] = f"{said[field]}\n{text}" if field in said else text
    fields = groups.pop("")
    # Of an address book's several addresses, the home one, or else the first that has a street.
    order = sorted(groups, key=lambda group: group != "home")
    whole = [group for group in order if groups[group].keys() & {"address", "formatted"}]
    if order and "address" not in fields:
        fields |= groups[(whole or order)[0]]
    formatted = fields.pop("formatted", "")
    if formatted and "address" not in fields:
        parts = ("city", "state", "postcode", "town")
        fields = {k: text for k, text in fields.items() if k not in parts} | {"address": formatted}
    return fields


def _names_a_status(title: str) -> str:
    """By its first word, as `Trades`, `Free copies` and `Ex-subscribers` do."""
    first = slug(title).partition("-")[0]
    return status_in(first) if len(first) > 1 else ""


def _sheet_status(table: ListTable, rows: list[ListRow], review: Review) -> str:
    likely = _names_a_status(table.sheet)
    if likely in ("", SUBSCRIBER) or all("status" in row.cells for row in rows):
        return ""
    text = f"The sheet is called '{table.sheet}'. What are the readers on it?"
    options = {likely: STATUS_LABELS[likely], **STATUS_LABELS}
    return review.ask(status_topic(table.sheet), 0, text, options)


def _ask_heading(review: Review, line: int, words: str, may_be_reader: bool) -> str:
    likely = _names_a_status(words) or SUBSCRIBER
    options = {
        status: f"It heads: {STATUS_LABELS[status].lower()}" for status in (likely, *STATUS_LABELS)
    } | {SKIP: "Leave it out"}
    if may_be_reader:
        options[KEEP] = "A reader"
    text = f"'{words[:60]}' looks like a heading for the rows below it. What is it?"
    return review.ask(row_topic(line), line, text, options)


def _is_total(row: ListRow, cells: list[str], is_last: bool) -> bool:
    words = [text for field, text in row.cells.items() if field not in _SUMMED]
    labelled = any(map(_TOTAL.fullmatch, cells)) and all(map(_TOTAL.fullmatch, words))
    return labelled or (is_last and bool(row.cells) and not words)


def _name(row: ListRow) -> str:
    return " ".join(row.cells[field] for field in _NAMES if field in row.cells)


def name_key(name: str) -> tuple[str, ...]:
    """The same for `Smith, John` as for `John Smith`."""
    return tuple(sorted(slug(name).split("-")))


def _seems_heading(row: ListRow, cells: list[str], is_names_only: bool) -> bool:
    if sum(map(bool, cells)) > 1:
        return False
    text = "".join(cells)
    is_marked = bool(re.search(r"^[-=*#_[]|[-=*_:]$", text))
    if _names_a_status(text) or is_marked:
        return True
    # Anyone else with only a name is a reader whose address is not yet known.
    return not is_names_only and (text.isupper() or not _name(row))


def _has_contact(row: ListRow) -> bool:
    return bool(row.cells.keys() & {*ADDRESS, "email", "phone"})


def _seems_remark(row: ListRow) -> bool:
    if _has_contact(row) or "status" in row.cells:
        return False
    name = _name(row)
    is_prose = sum(word.islower() for word in name.split()) > 2
    return not name or bool(_ABOUT_TOTALS.search(name)) or is_prose


def _unexplained_money(rows: list[ListRow], listed: Iterable[str]) -> set[int]:
    """The lines that may be totals, whatever language they are labelled in."""
    unreachable = [row for row in rows if not row.cells.keys() & {*ADDRESS, "email"}]
    lines = set()
    for field in MONEY:
        amounts = {row.line: amount for row in rows if (amount := _amount(row, field))}
        total = sum(amounts.values())
        for row in unreachable:
            amount = amounts.get(row.line, Decimal(0))
            is_sum = amount and len(amounts) > 2 and 2 * amount == total
            if is_sum or (amount and len(unreachable) < len(rows)):
                lines.add(row.line)
    # A name that is on the list, or has an address in another row, is asked about as a namesake.
    bare = {row.line for row in unreachable}
    people = {
        *map(name_key, listed),
        *(name_key(_name(row)) for row in rows if row.line not in bare),
    }
    return lines - {row.line for row in unreachable if name_key(_name(row)) in people - {("",)}}


def _amount(row: ListRow, field: str) -> Decimal:
    with suppress(ValueError):
        return parse_amount(row.cells.get(field, "0"), "")
    return Decimal(0)


def _faults(row: ListRow, cells: list[str], table: ListTable) -> Iterator[str]:
    header = table.header.cells
    if header and any(cells[len(header) :]) and not table.sheet:
        yield "This row has more cells than the header. Put quotes round a cell with a comma."
    for field, text in row.cells.items():
        if UNCALCULATED in text:
            yield "A formula here has no saved result. Open the file in a spreadsheet and save it."
        elif field != "note" and (error := _ERROR.search(text)):
            yield f"A cell here holds the error {error[0]}. Correct or empty it."
        elif "\n" in text and field not in _MANY_LINES and not table.sheet:
            yield 'A cell here runs over several lines. Look for a stray ".'
