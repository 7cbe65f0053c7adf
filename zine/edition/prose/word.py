"""A Word file as Markdown: its headings, paragraphs, lists, tables and notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from mammoth import documents

from zine.edition.prose.draft import (
    APART,
    STYLE_END,
    STYLES,
    WIDEST_TABLE,
    MarkdownDraft,
    literal,
    literal_start,
    table_lines,
)
from zine.edition.prose.list_markers import marker_at
from zine.edition.prose.marks import MarkReader
from zine.source.mistakes import Findings
from zine.source.text import read_bytes, tidy_text
from zine.source.word_file import LIMIT_MB, WordFile, open_word, sign_text
from zine.source.word_numbers import write_numbers

# A cut may end in another style than it began in, so marks and margins take no style.
_UNSTYLED = re.compile(r"\[{2,}|\]{2,}|\({2,}|\){2,}|\s*[\n\t]\s*|^\s+")


@dataclass(frozen=True)
class _Run:
    text: str
    styles: str = ""
    is_markdown: bool = False


class _Runs:
    """The inside of paragraphs as Markdown. It gathers their pictures and notes."""

    def __init__(self, file: WordFile) -> None:
        self._file = file
        self.pictures: dict[str, str] = {}
        self.notes: list[Any] = []
        self._labels: dict[tuple[str, str], int] = {}

    def markdown(self, element: Any, without: str = "") -> str:
        """With new lines and tabs as they were typed, and `without` one style."""
        runs = list(self._runs(element.children, ""))
        pieces = []
        for is_markdown, group in groupby(runs, lambda run: run.is_markdown):
            if is_markdown:
                pieces += [f"{APART}{run.text}{APART}" for run in group]
            else:
                pieces.append(_styled(list(group), STYLES.get(without, "")))
        return "".join(pieces)

    def _runs(self, elements: list[Any], styles: str) -> Iterator[_Run]:
        for element in elements:
            match element:
                case documents.Run():
                    yield from self._runs(element.children, _styles(element))
                case documents.Hyperlink():
                    yield from self._link(element, styles)
                case documents.Image():
                    yield from self._picture(element)
                case documents.NoteReference():
                    yield from self._call(element)
                case _:
                    yield _Run(_text_of(element), styles)

    def _link(self, link: Any, styles: str) -> Iterator[_Run]:
        runs = list(self._runs(link.children, styles))
        text = "".join(run.text for run in runs)
        # Brackets in it may be a cut, which must take the address with it.
        if re.match("https?:|mailto:", link.href or "") and not re.search(r"[\[\]\n]", text):
            address = re.sub(r"[\s<>\[\]|\\]", lambda sign: f"%{ord(sign[0]) % 256:02X}", link.href)
            yield _Run(f"[{_styled(runs, STYLES['u'])}](<{address}>)", is_markdown=True)
        else:
            yield from runs

    def _picture(self, image: Any) -> Iterator[_Run]:
        if address := self._file.address(image):
            name = f"no.{len(self.pictures) + 1}"
            self.pictures[name] = address
            # Word makes up the alternative text itself, so that is no caption.
            yield _Run(f"![]({name})", is_markdown=True)

    def _call(self, call: Any) -> Iterator[_Run]:
        key = call.note_type, call.note_id
        if key not in self._labels:
            try:
                self.notes.append(self._file.document.notes.resolve(call))
            except KeyError:
                self._file.warn("a note has lost its text")
                return
            self._labels[key] = len(self.notes)
        yield _Run(f"[^{self._labels[key]}]", is_markdown=True)


def _text_of(element: Any) -> str:
    if isinstance(element, documents.Text):
        return tidy_text(element.value)
    return sign_text(element) or "".join(map(_text_of, getattr(element, "children", ())))


def _styles(run: Any) -> str:
    name = (run.style_name or "").casefold()
    has = {
        "strong": run.is_bold or name == "strong",
        "em": run.is_italic or name.endswith("emphasis"),
        "u": run.is_underline,
        "s": run.is_strikethrough,
        "sup": run.vertical_alignment == "superscript",
        "sub": run.vertical_alignment == "subscript",
    }
    return "".join(code for tag, code in STYLES.items() if has[tag])


def _styled(runs: list[_Run], without: str) -> str:
    """Word splits runs anywhere, even between the two brackets of a cut."""
    text = "".join(run.text for run in runs)
    styles = [style for run in runs for style in [run.styles.replace(without, "")] * len(run.text)]
    spans = [found.span() for found in _UNSTYLED.finditer(text)]
    margin = len(text) - len(text.lstrip())
    if marker := marker_at(text, margin):
        spans.append((margin, margin + len(marker.text) + 1))
    for start, end in spans:
        styles[start:end] = [""] * (end - start)
    pieces, position = [], 0
    for style, group in groupby(styles):
        start, position = position, position + len(list(group))
        piece = literal(text[start:position])
        pieces.append(f"{style}{piece}{STYLE_END * len(style)}" if piece.strip() else piece)
    return "".join(pieces)


def word_draft(path: Path, findings: Findings, letters: bool) -> MarkdownDraft:
    file = open_word(read_bytes(path, LIMIT_MB), path, findings, write_numbers)
    runs = _Runs(file)
    lines = list(_Body(runs, letters, file.document.children).lines())
    # A note may call another, so `runs.notes` grows as it is read.
    for number, note in enumerate(runs.notes, 1):
        first, *others = "\n".join(_Body(runs, False, note.body).lines()).strip().split("\n")
        lines += ["", f"[^{number}]: {first}", *(f"    {line}" for line in others)]
    return MarkdownDraft(path, "\n".join(lines), pictures=runs.pictures)


def _style(element: Any) -> str:
    if not isinstance(element, documents.Paragraph):
        return ""
    return (element.style_name or element.style_id or "").casefold().replace(" ", "")


def _rank(element: Any) -> int | None:
    """0 for the Title style, 1 for Heading 1, and so on."""
    found = re.fullmatch(r"title|heading(\d?)", _style(element))
    if not found or not _text_of(element).strip():
        return None
    return 0 if found[0] == "title" else int(found[1] or 1)


def _heading_levels(elements: list[Any]) -> dict[int, int]:
    """Whichever style heads the letters or the sections becomes level 2."""
    ranks = [rank for rank in map(_rank, elements) if rank is not None]
    typed = any(re.match(r"##\s", _text_of(element)) for element in elements)
    title = 1 if ranks[:1] == [1] and ranks.count(1) == 1 and 0 not in ranks else 0
    top = min([rank for rank in ranks if rank != title] + ([2] if typed else []), default=2)
    return {rank: 1 if rank == title else min(rank - top + 2, 6) for rank in ranks}


def _is_tabbed(element: Any) -> bool:
    if not isinstance(element, documents.Paragraph) or _rank(element) is not None:
        return False
    text = _text_of(element).strip()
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
    def __init__(self, runs: _Runs, letters: bool, elements: list[Any]) -> None:
        self._runs = runs
        self._marks = MarkReader(letters)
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
