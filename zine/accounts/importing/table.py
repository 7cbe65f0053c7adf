"""A file as one table of text: which sheet, in which encoding, under which row of headings."""

import re
from dataclasses import dataclass

from charset_normalizer.utils import iana_name

from zine.accounts.importing.review import ENCODING, KEEP, SHEET, SKIP, Review, row_topic
from zine.accounts.importing.vocabulary import meaning_of
from zine.source.english import listed
from zine.source.mistakes import Refusal, suggest
from zine.source.spreadsheets import SheetRow, Worksheet, read_sheets
from zine.source.text import NotDecoded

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
class ListTable:
    # The rows above the headings.
    titles: list[SheetRow]
    # With no cells, if the table has no headings.
    header: SheetRow
    records: list[SheetRow]
    # Empty for a workbook.
    encoding: str
    # Empty for a text file.
    sheet: str
    sheets: tuple[str, ...]
    # By line, how a row is crossed off, such as "hidden".
    crossed: dict[int, str]


def read_table(review: Review) -> ListTable | None:
    """None until the editor has said which sheet or encoding it is."""
    path, named = review.path, review.answer(ENCODING)
    try:
        codec = named and iana_name(named)
    except ValueError:
        message = f"'{named}' is not an encoding. {suggest(named, ENCODINGS)}"
        raise Refusal.of(message, path) from None
    try:
        sheets = [each for each in read_sheets(path, _headings, codec) if each.rows]
    except NotDecoded:
        if named:
            raise Refusal.of(f"This is not in {named}. Choose another encoding.", path) from None
        review.ask(ENCODING, 0, "This is not in a usual encoding. Which is it in?", ENCODINGS)
        return None
    if not sheets:
        raise Refusal.of("This is empty. Choose the file that holds the list.", path)
    if not (sheet := _chosen(sheets, review) if sheets[0].title else sheets[0]):
        return None
    if not named and sheet.encoding == "cp1252":
        _show_accents(sheet.text, review)
    header = _header(sheet.rows, review)
    body = [row for row in sheet.rows if row.line >= header.line and row != header]
    if len(body) > _MOST_ROWS:
        raise Refusal.of(f"This is over the limit of {_MOST_ROWS:,} rows. Split it.", path)
    if wide := next((row for row in (header, *body) if any(row.cells[_MOST_COLUMNS:])), None):
        message = f"This is over the limit of {_MOST_COLUMNS} columns. Delete some."
        raise Refusal.of(message, path, wide.line)
    return ListTable(
        [row for row in sheet.rows if row.line < header.line],
        header,
        body,
        next((name for name in ENCODINGS if iana_name(name) == sheet.encoding), sheet.encoding),
        sheet.title,
        tuple(each.title for each in sheets if each.title),
        sheet.crossed,
    )


def _named_columns(row: SheetRow) -> int:
    fields = {meaning_of(cell).field for cell in row.cells[:_MOST_COLUMNS]} - {""}
    return len(fields) if len(fields) > 1 or fields & {"name", "last"} else 0


def _headings(rows: list[SheetRow]) -> int:
    return max(map(_named_columns, rows[:_TITLE_ROWS]))


def _header(rows: list[SheetRow], review: Review) -> SheetRow:
    """The early row that names the most columns."""
    filled = {row.line: sum(map(bool, row.cells)) for row in rows[:_TITLE_ROWS]}
    widest, best = max(filled.values()), max(rows[:_TITLE_ROWS], key=_named_columns)
    # A lone word such as "Subscribers" above a wider table is its title.
    if _named_columns(best) and (
        filled[best.line] > 1 or widest == 1 or "," in "".join(best.cells)
    ):
        return best
    line, cells = next(row for row in rows if 2 * filled[row.line] > widest)
    text = f"No row is known to name the columns. What is '{', '.join(filter(None, cells))[:60]}'?"
    options = {SKIP: "The headings", KEEP: "A reader: there are no headings"}
    return SheetRow(line, [] if review.ask(row_topic(line), line, text, options) == KEEP else cells)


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


def _chosen(sheets: list[Worksheet], review: Review) -> Worksheet | None:
    titles = [each.title for each in sheets]
    lists = [each for each in sheets if _headings(each.rows)] or sheets
    if named := review.answer(SHEET):
        lists = [each for each in sheets if each.title.casefold() == named.casefold()][:1]
    if not lists:
        raise Refusal.of(f"There is no sheet '{named}'. {suggest(named, titles)}", review.path)
    if lists[1:]:
        text = f"The sheets {listed([each.title for each in lists])} may each be a list."
        review.ask(
            SHEET, 0, f"{text} Which is to be imported now?", {each: each for each in titles}
        )
        return None
    if others := [each for each in titles if each != lists[0].title]:
        review.warning(0, f"Sheets left out: {', '.join(others)}. Each needs its own import.")
    return lists[0]
