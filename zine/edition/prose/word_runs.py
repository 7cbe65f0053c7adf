"""The inside of a Word paragraph as Markdown: its styled runs, links, pictures and notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from mammoth import documents

from zine.edition.prose.draft import APART, STYLE_END, STYLES, literal
from zine.edition.prose.markers import marker_at
from zine.source.text import tidy_text
from zine.source.word_file import WordFile, sign_text

# A cut may end in another style than it began in, so marks and margins take no style.
_UNSTYLED = re.compile(r"\[{2,}|\]{2,}|\({2,}|\){2,}|\s*[\n\t]\s*|^\s+")


@dataclass(frozen=True)
class _Run:
    text: str
    styles: str = ""
    is_markdown: bool = False


class Runs:
    """Gathers the pictures and notes of the paragraphs that it is given."""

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
                    yield _Run(text_of(element), styles)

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


def text_of(element: Any) -> str:
    if isinstance(element, documents.Text):
        return tidy_text(element.value)
    return sign_text(element) or "".join(map(text_of, getattr(element, "children", ())))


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
