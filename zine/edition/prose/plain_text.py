"""Plain text as Markdown: finds its paragraphs, tables and short lines from their shape."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from zine.edition.prose.draft import (
    WIDEST_TABLE,
    MarkdownDraft,
    literal,
    literal_start,
    tabbed_rows,
    table_lines,
    used_columns,
)
from zine.edition.prose.list_markers import marker_at
from zine.edition.prose.marks import MarkReader

_PARAGRAPH, _BREAK, _WRAP = "\n\n", "  \n", "\n"
_RULE = re.compile(r"-{3,}|={3,}")
_SENTENCE_END = re.compile(r"[.!?:…][\"'”’)\]]*$")
_TITLE_LENGTH = 70
# No one wraps lines wider than this.
_WIDEST_WRAP = 135


@dataclass(frozen=True)
class _Line:
    number: int
    typed: str

    @property
    def text(self) -> str:
        return self.typed.strip()

    @property
    def indent(self) -> int:
        return len(self.typed[: -len(self.typed.lstrip())].expandtabs(4))

    @property
    def item(self) -> str:
        """The line from its number on, if it has one."""
        text = re.sub(r"^[-*•]\s+", "", self.text)
        marker = marker_at(text)
        return text if marker and not marker.is_bullet else ""

    @property
    def has_bullet(self) -> bool:
        return bool(re.match(r"[-*•+>]\s", self.text))

    @property
    def has_tabs(self) -> bool:
        return "\t" in (self.item.split(None, 1)[1] if self.item else self.text)

    def markdown(self, indented: bool) -> str:
        margin = " " * self.indent if indented or self.item else ""
        return margin + literal_start(literal(self.item or self.text))


_Piece = tuple[int, str]


def plain_draft(path: Path, text: str, letters: bool) -> MarkdownDraft:
    lines = [_Line(number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1)]
    numbered = [
        (number, line)
        for number, piece in _pieces(lines, MarkReader(letters))
        for line in piece.split("\n")
    ]
    markdown = "\n".join(line for _, line in numbered)
    return MarkdownDraft(path, markdown, [number for number, _ in numbered] or [1], original=text)


def _pieces(lines: list[_Line], marks: MarkReader) -> Iterator[_Piece]:
    block: list[_Line] = []
    first = next((line for line in lines if line.text), None)
    underline = None
    for line, after in pairwise([*lines, _Line(0, ""), _Line(0, "")]):
        if line is underline:
            continue
        in_part = marks.line_by_line
        own = marks.read(line.text)
        if own is None and line is first and _is_title(line, after):
            own, underline = f"# {literal(line.text)}", after
        elif own is None and _RULE.fullmatch(line.text):
            own = "\n---"
        if own is None and line.text and not in_part:
            block.append(line)
            continue
        yield from _block(block)
        block = []
        yield line.number, line.markdown(indented=True) if own is None else own


def _is_title(line: _Line, after: _Line) -> bool:
    alone = not after.text or bool(_RULE.fullmatch(after.text))
    marked = re.search(r"\(\(|\[\[|\t|[,:]$", line.text) or not re.search(r"\w", line.text)
    marker = marker_at(line.text)
    numbered = marker and not marker.is_doubtful
    return alone and len(line.text) <= _TITLE_LENGTH and not (marked or numbered)


def _block(lines: list[_Line]) -> Iterator[_Piece]:
    runs = [list(run) for _, run in groupby(lines, _is_tabular)]
    prose: list[_Line] = []
    for run in [*runs, []]:
        table = _table(run) if run[1:] and _is_tabular(run[0]) else []
        if run and not table:
            prose += run
            continue
        if prose:
            yield from _prose(prose)
        prose = []
        if table:
            # A table may have gained two lines at the top.
            numbers = [run[0].number] * (len(table) - len(run)) + [line.number for line in run]
            yield from zip([*numbers, run[-1].number], [*table, ""], strict=True)


def _is_tabular(line: _Line) -> bool:
    """Two spaces after a full stop or a number are a typist's habit, and not a column."""
    text = line.item.split(None, 1)[1] if line.item else line.text
    return line.has_tabs or bool(re.search(r"\S {3}|[^\s.!?:;\"')] {2}", text))


def _table(lines: list[_Line]) -> list[str]:
    if all(line.has_tabs for line in lines):
        rows = tabbed_rows([line.typed for line in lines])
    else:
        rows = _cut_at_gutters([line.typed.expandtabs() for line in lines])
    used = used_columns(rows)
    if 1 < len(used) <= WIDEST_TABLE:
        return table_lines(
            [[literal(row[i].strip()) for i in used if i < len(row)] for row in rows]
        )
    spaced = all(re.search(r"\S(\t| {3})", line.text) for line in lines)
    if not spaced or any(re.search(r"```|\[\[|\]\]|\(\(|\)\)", line.text) for line in lines):
        return []
    return ["```", *(line.typed.expandtabs() for line in lines), "```"]


def _cut_at_gutters(lines: list[str]) -> list[list[str]]:
    """Gutters are two spaces or more that run down through every line."""
    inked = {index for line in lines for index, sign in enumerate(line) if sign != " "}
    profile = "".join("x" if index in inked else " " for index in range(max(inked) + 1))
    columns = [found.span() for found in re.finditer(r"x+(?: x+)*", profile)]
    rows = [
        [line[start:end].strip() for start, end in columns if start < len(line)] for line in lines
    ]
    return [] if any("   " in cell for row in rows for cell in row) else rows


def _prose(lines: list[_Line]) -> Iterator[_Piece]:
    width = max(len(line.typed) for line in lines)
    margin = min(line.indent for line in lines)
    wrapped = _is_wrapped(lines, width)
    bullets = sum(line.has_bullet for line in lines) > 1
    # A block that is indented throughout may be the next paragraph of a rule.
    number, pieces = lines[0].number, [lines[0].markdown(indented=wrapped and margin > 0)]
    hanging = bool(lines[0].item) or lines[0].has_bullet
    for above, line in pairwise(lines):
        ended = bool(_SENTENCE_END.search(above.text))
        if bullets and line.has_bullet:
            joint = _BREAK
        elif ended and line.indent > margin and not hanging and width >= 45 and not line.item:
            joint = _PARAGRAPH
        else:
            joint = _joint(above, line, width if wrapped else 0)
        hanging = bool(line.item) or line.has_bullet or (hanging and joint != _PARAGRAPH)
        if joint == _WRAP and re.search(r"[^\W\d]-$", above.text) and line.text[0].islower():
            pieces.append(literal(line.text))
            continue
        yield number, "".join(pieces) + joint[:-1]
        number, pieces = line.number, [line.markdown(indented=False)]
    yield number, "".join(pieces) + "\n"


def _is_wrapped(lines: list[_Line], width: int) -> bool:
    """Whether the lines were ended by the margin, as against the writer."""
    later = [line for line in lines[1:] if not line.item]
    running = sum(line.text[0].isalpha() and not line.text[0].isupper() for line in later)
    if not later or not 30 <= width <= _WIDEST_WRAP:
        return False
    if width >= 60:
        ended = all(_SENTENCE_END.search(line.text) for line in lines)
        broken_off = sum(bool(re.search(r"(,|\b[a-z]+)$", line.text)) for line in lines[:-1])
        return 3 * max(running, broken_off) >= len(later) or (len(later) < 3 and not ended)
    full = sum(_is_full(above, line, width) for above, line in pairwise(lines))
    return 2 * running >= len(later) and 3 * full >= 2 * len(later)


def _is_full(above: _Line, line: _Line, width: int) -> bool:
    return len(above.typed) + 1 + len(line.text.split()[0]) > 0.85 * width


def _joint(above: _Line, line: _Line, wrapped_at: int) -> str:
    ended = _SENTENCE_END.search(above.text)
    runs_on = line.text[0].islower() and not ended and not line.item
    if wrapped_at and _is_full(above, line, wrapped_at):
        return _WRAP
    if runs_on and len(above.text) > (wrapped_at / 2 or 60):
        return _WRAP
    longest = max(len(above.text), len(line.text))
    if line.item and longest <= _WIDEST_WRAP:
        return _BREAK
    return _PARAGRAPH if longest > _WIDEST_WRAP or (ended and longest >= 60) else _BREAK
