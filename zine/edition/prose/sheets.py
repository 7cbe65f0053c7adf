"""A table from a CSV or TSV file."""

from dataclasses import dataclass
from pathlib import Path

from zine.edition.prose.draft import WIDEST_TABLE, used_columns
from zine.edition.prose.nodes import Node, is_blank, plain, words
from zine.edition.prose.source_text import SourceText
from zine.source.filenames import in_any_case
from zine.source.mistakes import Refusal, suggest
from zine.source.spreadsheets import text_sheet
from zine.source.text import LIMIT_MB, read_bytes

SHEET_SUFFIXES = (".csv", ".tsv")

_MOST_CELLS = 20_000


@dataclass(frozen=True)
class Grid:
    # The lines above the table.
    titles: list[str]
    # All of one length, the heading first.
    rows: list[list[str]]
    text: str


def read_grid(path: Path) -> Grid:
    sheet = text_sheet(read_bytes(path, LIMIT_MB), path)
    if not sheet.rows:
        raise Refusal.of("This table is empty. Fill it, or leave it out.", path)
    rows = [cells for _, cells in sheet.rows]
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
    used = used_columns(rows[top:])
    if len(used) > WIDEST_TABLE:
        raise Refusal.of(f"This has over {WIDEST_TABLE} columns. Split the table.", path)
    if len(used) * len(rows[top:]) > _MOST_CELLS:
        raise Refusal.of(f"This has over {_MOST_CELLS:,} cells to print. Shorten the table.", path)
    return Grid(
        titles, [[row[i] if i < len(row) else "" for i in used] for row in rows[top:]], sheet.text
    )


def checked_sheet(path: Path, root: Path) -> Path:
    """Where it really is. One outside `issues/` might be the list of readers."""
    try:
        beside = [each for each in path.parent.glob("*") if each.suffix.lower() in SHEET_SUFFIXES]
        found = in_any_case(path).resolve()
        exists = found.is_file()
    except (OSError, RuntimeError, ValueError):
        raise ValueError(f"The table '{path.name}' cannot be read. Check its name.") from None
    if not found.is_relative_to((root / "issues").resolve()):
        raise ValueError(
            f"The table '{path.name}' is outside the issues folder, and might be private. "
            "To print it, copy it into the issue's folder."
        )
    if not exists:
        names = sorted(each.name for each in beside)
        remedy = suggest(path.name, names) if names else "Put it beside this file."
        raise ValueError(f"There is no table '{path.name}'. {remedy}")
    return found


def sheet_table(path: Path, caption: list[Node], source: SourceText) -> Node:
    path = checked_sheet(path, source.context.root)
    source.files[path] = None
    grid = read_grid(path)
    return grid_table(grid.rows, caption, grid.titles)


def grid_table(rows: list[list[str]], caption: list[Node], titles: list[str]) -> Node:
    lines = [] if is_blank(caption) else [caption]
    lines += [[words(title)] for title in titles if title.casefold() != plain(caption).casefold()]
    head, *body = (
        Node("tr", [Node("td" if index else "th", _cell(cell)) for cell in row])
        for index, row in enumerate(rows)
    )
    parts = [Node("caption", _broken(lines))] if lines else []
    return Node("table", [*parts, Node("thead", [head]), Node("tbody", body)])


def _cell(text: str) -> list[Node]:
    return _broken([[words(line)] for line in text.split("\n")])


def _broken(lines: list[list[Node]]) -> list[Node]:
    return [node for line in lines for node in (Node("br"), *line)][1:]
