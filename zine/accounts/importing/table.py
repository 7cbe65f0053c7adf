"""A file as one table of text: which sheet, in which encoding, under which row of headings."""

import re
from dataclasses import dataclass, field, replace

from zine.accounts.importing.headings import meaning_of
from zine.accounts.importing.review import ENCODING, KEEP, SHEET, SKIP, Review, row_topic
from zine.accounts.workbook import is_workbook, read_sheets
from zine.source.english import listed
from zine.source.mistakes import Refusal, suggest
from zine.source.rows import (
    SEPARATORS,
    Record,
    fit,
    read_closed_records,
    read_records,
    without_separator_line,
)
from zine.source.text import LIMIT_MB, NotDecoded, decode, read_bytes

# As the editor names it, and what it is for.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "windows-1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS)",
    "windows-1250": "Central European (Windows-1250)",
    "iso-8859-2": "Central European (ISO 8859-2)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "windows-1253": "Greek (Windows-1253)",
    "windows-1254": "Turkish (Windows-1254)",
    "windows-1257": "Baltic (Windows-1257)",
    "cp932": "Japanese (Shift JIS)",
}
_TITLE_ROWS = 20
_MOST_ROWS = 20_000
_MOST_COLUMNS = 300
# What a wrong encoding makes of a name: a sign among its letters, or a capital in the middle.
_CAPITAL = "[À-ÖØ-ÞŠŒŽŸ]"
_SIGN = "[ƒˆ˜†‡‰‹›‚„•™¡¢£¤¥¦§¨©¬¯±²³µ¶¸¹¼½¾¿÷]"
_GARBLED = re.compile(
    rf"[^\W\d]{_SIGN}[^\W\d]|{_SIGN}[a-z]{{3}}|[a-z]{_CAPITAL}|[A-Z]{_CAPITAL}[a-z]"
)


@dataclass(frozen=True)
class Table:
    # The rows above the headings.
    titles: list[Record]
    # With no cells, if the table has no headings.
    header: Record
    records: list[Record]
    # Empty for a workbook.
    encoding: str = ""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    # By line, how a row is crossed off, such as "hidden".
    crossed: dict[int, str] = field(default_factory=dict)


def read_table(review: Review) -> Table | None:
    """None until the editor has said which sheet or encoding it is."""
    data = read_bytes(review.path, LIMIT_MB)
    table = _sheet_table(data, review) if is_workbook(data) else _text_table(data, review)
    if table and len(table.records) > _MOST_ROWS:
        raise Refusal.of(f"This is over the limit of {_MOST_ROWS:,} rows. Split it.", review.path)
    for line, cells in (table.header, *table.records) if table else ():
        if any(cells[_MOST_COLUMNS:]):
            message = f"This is over the limit of {_MOST_COLUMNS} columns. Delete some."
            raise Refusal.of(message, review.path, line)
    return table


def _header(records: list[Record]) -> tuple[int, int]:
    """How many columns are named by the early row that names the most, and which row it is."""
    counts = []
    for _, cells in records[:_TITLE_ROWS]:
        fields = {meaning_of(cell).field for cell in cells[:_MOST_COLUMNS]} - {""}
        counts.append(len(fields) if len(fields) > 1 or fields & {"name", "last"} else 0)
    return (max(counts), counts.index(max(counts))) if counts else (0, 0)


def _divided(records: list[Record], review: Review) -> Table:
    if not records:
        raise Refusal.of("This is empty. Choose the file that holds the list.", review.path)
    filled = [sum(map(bool, cells)) for _, cells in records[:_TITLE_ROWS]]
    count, top = _header(records)
    # A lone word such as "Subscribers" above a wider table is its title.
    if count and (filled[top] > 1 or max(filled) == 1 or "," in "".join(records[top][1])):
        return Table(records[:top], records[top], records[top + 1 :])
    top = next(at for at, cells in enumerate(filled) if 2 * cells > max(filled))
    line, cells = records[top]
    text = f"No row is known to name the columns. What is '{', '.join(filter(None, cells))[:60]}'?"
    options = {SKIP: "The headings", KEEP: "A reader: there are no headings"}
    if review.ask(row_topic(line), line, text, options) == KEEP:
        return Table(records[:top], (line, []), records[top:])
    return Table(records[:top], records[top], records[top + 1 :])


def _text_table(data: bytes, review: Review) -> Table | None:
    from charset_normalizer.utils import iana_name

    path, named = review.path, review.answer(ENCODING)
    try:
        codecs = [iana_name(named)] if named else None
    except ValueError:
        message = f"'{named}' is not an encoding. {suggest(named, ENCODINGS)}"
        raise Refusal.of(message, path) from None
    try:
        text, codec = decode(data, path, codecs) if codecs else decode(data, path)
    except NotDecoded:
        if named:
            raise Refusal.of(f"This is not in {named}. Choose another encoding.", path) from None
        review.ask(ENCODING, 0, "This is not in a usual encoding. Which is it in?", ENCODINGS)
        return None
    if not named and codec == "cp1252":
        _show_accents(text, review)
    # Excel's mark for a line break within a cell outlives the workbook.
    text = without_separator_line(text).replace("_x000D_\n", "\n")
    # In a tie the comma comes last, since it may be a decimal point.
    readings = {each: read_records(text, each, path) for each in SEPARATORS[::-1]}
    separator = max(readings, key=lambda each: (_header(readings[each])[0], fit(readings[each])))
    records = [
        (line, [cell.replace("_x000D_", "\n").strip() for cell in cells])
        for line, cells in read_closed_records(text, separator, path)
    ]
    encoding = next((name for name in ENCODINGS if iana_name(name) == codec), codec)
    return replace(_divided(records, review), encoding=encoding)


def _show_accents(text: str, review: Review) -> None:
    """Any bytes can be read as Windows-1252, so only the editor can tell that it is right."""
    accented = [
        (line, word)
        for line, row in enumerate(text.split("\n"), 1)
        for word in re.findall(r'[^\s,;|"]+', row)
        if not word.isascii() and re.search(r"[^\W\d]", word)
    ]
    if garbled := [(line, word) for line, word in accented if _GARBLED.search(word)]:
        line, word = garbled[0]
        review.ask(ENCODING, line, f"'{word}' looks garbled. Which encoding is this in?", ENCODINGS)
    elif accented:
        words = listed([*dict.fromkeys(f"'{word}'" for _, word in accented)][:5])
        review.warning(
            accented[0][0],
            f"This is read as Windows-1252, which gives {words}. If that is wrong, choose "
            "another encoding.",
        )


def _sheet_table(data: bytes, review: Review) -> Table | None:
    book = read_sheets(data, review.path)
    sheets = {title: sheet.records for title, sheet in book.items() if sheet.records}
    lists = [title for title, records in sheets.items() if _header(records)[0]] or [*sheets]
    named = review.answer(SHEET)
    title = next((each for each in sheets if each.casefold() == named.casefold()), "")
    if named and not title:
        raise Refusal.of(f"There is no sheet '{named}'. {suggest(named, sheets)}", review.path)
    if not title and lists[1:]:
        text = f"The sheets {listed(lists)} may each be a list. Which is to be imported now?"
        review.ask(SHEET, 0, text, {each: each for each in sheets})
        return None
    title = title or "".join(lists)
    if others := [each for each in sheets if each != title]:
        review.warning(0, f"Sheets left out: {', '.join(others)}. Each needs its own import.")
    table = _divided(sheets.get(title, []), review)
    return replace(table, sheet=title, sheets=tuple(sheets), crossed=book[title].crossed)
