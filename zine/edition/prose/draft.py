"""A source of any kind as Markdown, which is all that the later steps know."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from zine.source.mistakes import Mistake

# Word may change style anywhere, and Markdown's asterisks cannot. So a styled run of a Word
# file lies between control codes: one for each of its styles, and as many ends.
STYLES = {"strong": "\x11", "em": "\x12", "u": "\x13", "s": "\x14", "sup": "\x15", "sub": "\x16"}
STYLE_END = "\x17"
# Keeps a bracket of ours from pairing with one that the writer typed.
APART = "\x18"

WIDEST_TABLE = 100

_ASTERISKS = {"strong": "**", "em": "*", "s": "~~"}
_SPECIAL = re.compile(r"[\\`*_<|~^#]|&(?=#|\w+;)|!(?=\[)|(?<=\])\(")
_SPECIAL_FIRST = re.compile(r"^(?=>|[-+](\s|$)|[-=:\s]+$)")


@dataclass(frozen=True)
class MarkdownDraft:
    path: Path
    markdown: str
    # Where each line is in the file. A Word file has no lines.
    lines: Sequence[int] = ()
    # The `data:` address of each picture inside the file, by its name in the Markdown.
    pictures: Mapping[str, str] = field(default_factory=dict)
    # What was typed, where that is text and is not Markdown.
    original: str = ""
    # Typed as Markdown, and so able to hold comments.
    is_typed: bool = False

    @classmethod
    def typed(cls, path: Path, markdown: str, first_line: int = 1) -> "MarkdownDraft":
        lines = range(first_line, first_line + markdown.count("\n") + 1)
        return cls(path, markdown, lines, is_typed=True)

    def mistake(self, message: str, line: int) -> Mistake:
        if self.lines:
            return Mistake(message, self.path, self.lines[min(line, len(self.lines) - 1)])
        near = re.sub(r"[\x11-\x18\\]", "", "".join(self.markdown.split("\n", line + 1)[line:][:1]))
        return Mistake(f"At '{near.strip()[:40]}': {message}", self.path)

    def portable(self, markdown: str) -> str:
        """Some of the Markdown, made fit to save in a file of its own."""
        markdown = re.sub(f"([\x11-\x16]+)([^{STYLE_END}]*){STYLE_END}+", _starred, markdown)
        return re.sub(
            r"(?<=\]\()[^()\s]+(?=\))",
            lambda name: self.pictures.get(name[0], name[0]),
            markdown.replace(APART, ""),
        )


def _starred(run: re.Match[str]) -> str:
    marks = list(dict.fromkeys(mark for tag, mark in _ASTERISKS.items() if STYLES[tag] in run[1]))
    # Asterisks between a letter and punctuation would print, so they go round the words alone.
    found = re.search(r"[^\W_](.*[^\W_])?", run[2])
    if not found:
        return run[2]
    before, after = run[2][: found.start()], run[2][found.end() :]
    starred = "".join([before, *marks, found[0], *marks[::-1], after])
    return f"<u>{starred}</u>" if STYLES["u"] in run[1] else starred


def literal(text: str) -> str:
    """Markdown that prints as this text. Double brackets keep their meaning."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def literal_start(line: str) -> str:
    """Keeps the start of a line from being taken for a bullet, a quotation or an underline."""
    return _SPECIAL_FIRST.sub(r"\\", line) if line.strip() else line


def tabbed_rows(lines: Sequence[str]) -> list[list[str]]:
    rows = [line.split("\t") for line in lines]
    # Typists press Tab as often as it takes to reach the column. Spreadsheets press it once.
    closed_up = [re.split(r"\t+", line) for line in lines]
    if len(set(map(len, rows))) > 1 and len(set(map(len, closed_up))) == 1:
        return closed_up
    return rows


def used_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    return sorted({index for row in rows for index, cell in enumerate(row) if cell.strip()})


def looks_headed(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first row looks unlike the rest."""
    first, others = rows[0], [cell for row in rows[1:] for cell in row]
    return (bool(others) and not first[0]) or (_has_figure(others) and not _has_figure(first))


def table_lines(rows: Sequence[Sequence[str]], headed: bool = False) -> list[str]:
    """Cells, already Markdown, as a table."""
    width = max(map(len, rows))
    head, *body = rows if headed or looks_headed(rows) else [[], *rows]
    padded = [*head, *[""] * (width - len(head))]
    return [f"| {' | '.join(row)} |" for row in (padded, ["---"] * width, *body)]


def _has_figure(cells: Iterable[str]) -> bool:
    return any(re.match(r"\W*\d", cell) for cell in cells)
