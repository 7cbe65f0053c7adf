"""A Word file as Markdown: its headings, paragraphs, lists, tables and notes."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from mammoth import documents

from zine.edition.prose.draft import STYLES, WIDEST_TABLE, Draft, literal_start, table_lines
from zine.edition.prose.markers import marker_at
from zine.edition.prose.own_marks import OwnMarks
from zine.edition.prose.word_runs import Runs, text_of
from zine.source.mistakes import Findings
from zine.source.text import read_bytes
from zine.source.word_file import LIMIT_MB, open_word
from zine.source.word_numbers import write_numbers


def word_draft(path: Path, findings: Findings, letters: bool) -> Draft:
    file = open_word(read_bytes(path, LIMIT_MB), path, findings, write_numbers)
    runs = Runs(file)
    lines = list(_Body(runs, letters, file.document.children).lines())
    # A note may call another, so `runs.notes` grows as it is read.
    for number, note in enumerate(runs.notes, 1):
        first, *others = "\n".join(_Body(runs, False, note.body).lines()).strip().split("\n")
        lines += ["", f"[^{number}]: {first}", *(f"    {line}" for line in others)]
    return Draft(path, "\n".join(lines), pictures=runs.pictures)


def _style(element: Any) -> str:
    if not isinstance(element, documents.Paragraph):
        return ""
    return (element.style_name or element.style_id or "").casefold().replace(" ", "")


def _rank(element: Any) -> int | None:
    """0 for the Title style, 1 for Heading 1, and so on."""
    found = re.fullmatch(r"title|heading(\d?)", _style(element))
    if not found or not text_of(element).strip():
        return None
    return 0 if found[0] == "title" else int(found[1] or 1)


def _heading_levels(elements: list[Any]) -> dict[int, int]:
    """Whichever style heads the letters or the sections becomes level 2."""
    ranks = [rank for rank in map(_rank, elements) if rank is not None]
    typed = any(re.match(r"##\s", text_of(element)) for element in elements)
    title = 1 if ranks[:1] == [1] and ranks.count(1) == 1 and 0 not in ranks else 0
    top = min([rank for rank in ranks if rank != title] + [2] * typed, default=2)
    return {rank: 1 if rank == title else min(rank - top + 2, 6) for rank in ranks}


def _is_tabbed(element: Any) -> bool:
    if not isinstance(element, documents.Paragraph) or _rank(element) is not None:
        return False
    text = text_of(element).strip()
    marker = marker_at(text)
    tabs = text[len(marker.text) if marker else 0 :].strip().count("\t")
    return (
        0 < tabs < WIDEST_TABLE and "\n" not in text and not text.startswith((":::", "#", "Topic"))
    )


def _within(element: Any, kind: type) -> Iterator[Any]:
    for child in getattr(element, "children", ()):
        yield from [child] if isinstance(child, kind) else _within(child, kind)


def _one_line(markdown: str) -> str:
    return " ".join(markdown.split())


class _Body:
    def __init__(self, runs: Runs, letters: bool, elements: list[Any]) -> None:
        self._runs = runs
        self._marks = OwnMarks(letters)
        self._elements = elements
        self._levels = _heading_levels(elements)
        self._in_list = False

    def lines(self) -> Iterator[str]:
        for tabbed, group in groupby(self._elements, _is_tabbed):
            elements = list(group)
            if tabbed and elements[1:] and not self._marks.line_by_line:
                rows = [re.split(r"\t+", self._runs.markdown(each).rstrip()) for each in elements]
                yield from ["", *table_lines(rows), ""]
                continue
            for element in elements:
                if isinstance(element, documents.Table):
                    yield from ["", *self._table(element), ""]
                elif isinstance(element, documents.Paragraph):
                    yield from self._paragraph(element)
                else:
                    yield from self._paragraph(documents.paragraph([element]))

    def _paragraph(self, paragraph: Any) -> list[str]:
        was_in_list, self._in_list = self._in_list, False
        if (rank := _rank(paragraph)) is not None:
            text = re.sub(r"^(\\#)+ ", "", _one_line(self._runs.markdown(paragraph, "strong")))
            return ["", f"{'#' * self._levels[rank]} {text}", ""]
        markdown = self._runs.markdown(paragraph)
        numbering = paragraph.numbering
        self._in_list = bool(numbering and markdown.strip())
        lines = [self._line(line) for line in markdown.rstrip().split("\n")]
        if self._in_list:
            depth = int(numbering.level_index) if numbering.level_index.isdigit() else 0
            bullet = "" if numbering.is_ordered else "- "
            lines[0] = "    " * min(depth, 8) + bullet + lines[0].lstrip()
            runs_on = was_in_list and marker_at(lines[0].lstrip())
            return lines if runs_on else ["", *lines]
        if self._marks.line_by_line:
            # A stanza is a paragraph with line breaks, or paragraphs up to an empty one.
            return ["", *lines, ""] if lines[1:] else lines
        if "quote" in _style(paragraph):
            return ["", *(f"> {line}" for line in lines)]
        return ["", *lines]

    def _line(self, markdown: str) -> str:
        """Ends in two spaces, which are Markdown's line break."""
        typed = re.sub(r"\\(.)|[\x11-\x17]", lambda found: found[1] or "", markdown)
        if (mark := self._marks.read(typed)) is not None:
            # Whatever Markdown is in it, such as the call of a note, must not be escaped.
            lead = re.match(r"#+ ", mark)
            bare = re.sub(r"[\x11-\x17]", "", markdown).strip()
            return re.sub(r"^(\\#)+\s*", lead[0], bare) if lead else bare
        text = markdown.lstrip()
        kept = self._marks.line_by_line or marker_at(text)
        margin = markdown[: len(markdown) - len(text)].replace("\xa0", " ") if kept else ""
        return f"{margin}{literal_start(text)}  " if text else ""

    def _table(self, table: Any) -> list[str]:
        rows: list[list[str]] = []
        # The row until which each column is taken by a cell merged from above.
        taken: dict[int, int] = {}
        sources = list(_within(table, documents.TableRow))
        cells = list(_within(table, documents.TableCell))
        if len(cells) == 1:
            # A table of one cell is a frame round ordinary paragraphs.
            paragraphs = _within(table, documents.Paragraph)
            return [line for each in paragraphs for line in self._paragraph(each)]
        for index, source in enumerate(sources):
            row: list[str] = []
            for cell in _within(source, documents.TableCell):
                while taken.get(len(row), 0) > index:
                    row.append("")
                span = max(1, min(cell.colspan, WIDEST_TABLE))
                taken |= dict.fromkeys(range(len(row), len(row) + span), index + cell.rowspan)
                paragraphs = map(self._runs.markdown, _within(cell, documents.Paragraph))
                row += [_one_line(" ".join(paragraphs)), *[""] * (span - 1)]
            rows += [row] if row else []
        if not rows:
            return []
        bold = all(STYLES["strong"] in cell for cell in rows[0] if cell)
        return table_lines(rows, bool(rows[1:]) and (sources[0].is_header or bold))
