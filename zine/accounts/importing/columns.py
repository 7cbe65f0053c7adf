"""Places each column: as the editor chose, or else by its heading and its contents."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zine.accounts.importing.review import Review, Topic
from zine.accounts.importing.table import ListTable
from zine.accounts.importing.vocabulary import (
    ADDRESS,
    FIELDS,
    IGNORE,
    ISSUES,
    MONEY,
    is_from_address_book,
    issue_in,
    meaning_of,
    squeezed,
    status_in,
)
from zine.source.countries import split_country
from zine.source.mistakes import suggest
from zine.source.money import parse_amount
from zine.source.people import SUBSCRIBER

_MAY_REPEAT = ("address", "email", "phone", "note", "extra", "debt", IGNORE, "")
# Beside a street, and otherwise the number of the row.
_HOUSE_OR_ROW = ("", "no", "nr", "num", "number")
_ABOUT_MONEY = re.compile(r"(?i)\b(owe[sd]?|owing|due|paid|amount|credit|balance|deposits?)\b")
_SAMPLE = 200
_NUMBER = re.compile(r"[-#]?\d{1,4}")
_FRACTION = re.compile(r"-?\d+[.,]\d+")
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+\.\w+")
_POSTCODE = re.compile(r"\b\d{5}(-\d{4})?\b|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d]\b")
_STREET = re.compile(
    r"^\d+\w?,? +[^\W\d]{2}|\bbox \d|(stra(ss|ß)e|str\.|weg|gasse|straat|laan|gatan?|vej) \d"
    r"|\w (road|rd|street|avenue|ave|lane|drive)\b",
    re.I,
)
_DATE = re.compile(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.?,? '?\d", re.I)


@dataclass
class Column:
    at: int
    heading: str
    # Those that are not empty.
    cells: list[str]
    # Empty until it is placed.
    field: str
    # Which of a reader's several addresses it is part of.
    group: str
    is_chosen: bool = False

    @property
    def letter(self) -> str:
        high, low = divmod(self.at, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    @property
    def title(self) -> str:
        return self.heading or f"column {self.letter}"

    @property
    def topic(self) -> Topic:
        return Topic("column", self.letter)

    @property
    def sample(self) -> str:
        shown = " | ".join(" ".join(cell.split()) for cell in [*dict.fromkeys(self.cells)][:3])
        return shown if len(shown) <= 48 else f"{shown[:47]}…"


def read_columns(table: ListTable, review: Review) -> list[Column]:
    """Those that hold something. One that is asked about has no field yet."""
    line, everything = table.header.line, _by_heading(table)
    columns = [each for each in everything if each.cells]
    if not is_export(columns):
        # Each is judged beside the others as their headings placed them.
        for column, field in [(each, _by_contents(each, columns)) for each in columns]:
            column.field = field
    _take_choices(everything, review, line)
    _settle_rivals(columns, review, line)
    is_address_book = any(is_from_address_book(each.heading) for each in everything)
    for column in columns:
        if not column.field and column.topic not in review.questions:
            if doubt := _doubt(column, columns, is_address_book):
                _ask(review, line, column, *doubt)
            else:
                column.field = IGNORE
    ignored = [each.title for each in columns if each.field == IGNORE and not each.is_chosen]
    if ignored:
        review.warning(0, f"Ignored columns: {', '.join(ignored)}.")
    return columns


def is_export(columns: list[Column]) -> bool:
    """By this program, so that its cells need no interpreting."""
    return any(each.field == "id" for each in columns)


def has_names(columns: list[Column]) -> bool:
    return any(each.field in ("name", "first", "last") for each in columns)


def _by_heading(table: ListTable) -> list[Column]:
    header = table.header.cells
    rows = [cells for _, cells in table.records if cells != header]
    width = max((at + 1 for row in (header, *rows) for at, c in enumerate(row) if c), default=0)
    headings = [" ".join("".join(header[at : at + 1]).split()) for at in range(width)]
    meanings = list(map(meaning_of, headings))
    words = [each.lower() for each in headings]
    columns = []
    for at, (heading, (field, group)) in enumerate(zip(headings, meanings, strict=True)):
        if squeezed(heading) == "last":
            field = "last" if ("first", "") in meanings else "until"
        # Outlook gives the whole of an address as well as its parts.
        if words[at] == f"{group} address" and f"{group} street" in words:
            field = "formatted"
        cells = [row[at] for row in rows if at < len(row) and row[at]]
        columns.append(Column(at, heading, cells, field, group if field in ADDRESS else ""))
    return columns


def _take_choices(columns: list[Column], review: Review, line: int) -> None:
    """The editor may name a column by its letter or its heading."""
    for (kind, name), field in review.choices.answers.items():
        if kind != "column":
            continue
        meant = [each for each in columns if each.letter == name]
        meant = meant or [each for each in columns if each.heading.casefold() == name.casefold()]
        meant = meant or [each for each in columns if each.letter == name.upper()]
        if not meant:
            headings = [each.heading or each.letter for each in columns]
            review.mistake(line, f"There is no column '{name}'. {suggest(name, headings)}")
        elif field not in FIELDS:
            review.mistake(line, f"A column cannot hold '{field}'. {suggest(field, FIELDS)}")
        else:
            for column in meant:
                column.field, column.is_chosen = field, True


def _by_contents(column: Column, columns: list[Column]) -> str:
    """Only where the cells leave no doubt."""
    fields, cells = {each.field for each in columns}, column.cells
    may_be_email = column.field == "address" or (not column.field and "email" not in fields)
    if may_be_email and _most(cells, _EMAIL.fullmatch):
        return "email"
    if column.field == "credit" and issue_in(column.heading) is not None:
        # A running account has a column for each issue, and the last is the balance.
        issues = [issue_in(each.heading) or 0 for each in columns if each.field == "credit"]
        return "credit" if issue_in(column.heading) == max(issues) else IGNORE
    if column.field:
        return column.field
    if re.fullmatch(r"(?i)((after|at|as of|as at) )?(issue |no\.? )?#?\d{1,3}", column.heading):
        return "credit" if _holds_money(cells) and "credit" not in fields else ""
    streets = [
        each for each in columns if each.field == "address" and abs(each.at - column.at) == 1
    ]
    unnumbered = streets and not any(re.search(r"\d", cell) for cell in streets[0].cells)
    if column.heading and squeezed(column.heading) in _HOUSE_OR_ROW and unnumbered:
        return "house"
    return ""


def _settle_rivals(columns: list[Column], review: Review, line: int) -> None:
    """Of two columns with one meaning, the one that the editor chose has it."""
    first: dict[tuple[str, str], Column] = {}
    for column in sorted(columns, key=lambda each: not each.is_chosen):
        rival = first.setdefault((column.field, column.group), column)
        if rival is column or column.field in _MAY_REPEAT:
            continue
        same = f"The columns {rival.title} and {column.title} mean the same."
        if column.is_chosen:
            review.mistake(line, f"{same} Have one of them left out.")
        elif rival.is_chosen or rival.cells == column.cells:
            column.field = IGNORE
        else:
            _ask(review, line, column, same, (column.field,))
            column.field = ""


def _doubt(
    column: Column, columns: list[Column], is_address_book: bool
) -> tuple[str, tuple[str, ...]] | None:
    """Why an unplaced column cannot just be left out, and what it is likely to be."""
    fields, cells = {each.field for each in columns}, column.cells
    subject = f"'{column.heading}'" if column.heading else f"Column {column.letter}"
    if not any(re.search(r"[^0\W]", cell) for cell in cells):
        return None
    if _holds_money(cells):
        likely = ("extra", "debt", "credit") if "credit" in fields else MONEY
        return f"{subject} seems to hold money.", likely
    # Its other columns are birthdays, employers and the like.
    if is_address_book:
        return None
    if _most(cells, lambda cell: _STREET.search(cell) and not _DATE.search(cell)):
        return f"{subject} seems to hold addresses.", ("address",)
    if _most(cells, _POSTCODE.search) and not fields & {"postcode", "town"}:
        return f"{subject} seems to hold postcodes.", ("postcode", "town")
    if _most(cells, lambda cell: split_country(("-", cell))[1]) and "country" not in fields:
        return f"{subject} seems to hold countries.", ("country",)
    if _holds_statuses(cells) and "status" not in fields:
        return f"{subject} seems to say who trades or pays.", ("status",)
    if _holds_numbers(cells) and (
        _ABOUT_MONEY.search(column.heading) or not fields & {*MONEY, *ISSUES}
    ):
        return f"{subject} may hold money or issues.", (*MONEY, *ISSUES)
    if _holds_words(cells) and not has_names(columns):
        return f"{subject} may hold the names.", ("name", "first", "last")
    if _is_among_addresses(column, columns):
        return f"{subject} may be part of the address.", ("house", "address", "city", "state")
    return None


def _is_among_addresses(column: Column, columns: list[Column]) -> bool:
    parts = [each for each in columns if each.field in ADDRESS]
    places = [each.at for each in parts]
    if not parts or column.at < min(places):
        return False
    if column.at < max(places):
        return True
    lacks_town = len(parts) == 1 and not any(re.search("[,\n]", cell) for cell in parts[0].cells)
    follows = column.at == max(places) + 1 and _holds_words(column.cells)
    return follows and (lacks_town or not column.heading)


def _ask(review: Review, line: int, column: Column, why: str, likely: tuple[str, ...]) -> None:
    options = {field: FIELDS[field] for field in (*likely, IGNORE)}
    review.ask(column.topic, line, f"{why} What is column {column.letter}?", options)


def _most(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    sample = [cell[:200] for cell in cells[:_SAMPLE]]
    return bool(sample) and 2 * sum(bool(test(cell)) for cell in sample) >= len(sample)


def _is_amount(cell: str) -> bool:
    """With a sign or a fraction, as a mere count has not."""
    try:
        parse_amount(cell, "")
    except ValueError:
        return bool(_FRACTION.fullmatch(cell))
    return bool(re.search(r"[.,]\d|[$£€¥¢]|\d ?[cp]$|\b(USD|GBP|EUR|CAD|AUD)", cell))


def _figures(cells: Sequence[str]) -> list[str]:
    """Lists often say TRADE, or have a dash, where the figure would be."""
    return [cell for cell in cells if re.search(r"\w", cell) and not status_in(cell)]


def _holds_money(cells: Sequence[str]) -> bool:
    figures = _figures(cells)
    some = any(map(_is_amount, figures[:_SAMPLE]))
    return some and _most(figures, lambda cell: _is_amount(cell) or _NUMBER.fullmatch(cell))


def _holds_numbers(cells: Sequence[str]) -> bool:
    """Other than years, or the rows counted off."""
    figures = _figures(cells)
    counted_off = len(figures) > 2 and figures == [str(n + 1) for n in range(len(figures))]
    years = _most(figures, re.compile(r"(19|20)\d\d").fullmatch)
    return _most(figures, _NUMBER.fullmatch) and not counted_off and not years


def _holds_statuses(cells: Sequence[str]) -> bool:
    words = [cell for cell in cells if len(cell) > 1]
    return _most(words, status_in) and any(status_in(w) not in ("", SUBSCRIBER) for w in words)


def _holds_words(cells: Sequence[str]) -> bool:
    return _most(cells, lambda cell: re.search(r"[^\W\d]{3}", cell) and "@" not in cell)
