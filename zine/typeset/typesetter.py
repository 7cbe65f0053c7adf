"""HTML to PDF, with all that went wrong on the way reported as the editor's mistakes."""

import contextlib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from zine.source.mistakes import Findings, Mistake
from zine.source.text import text_if_readable
from zine.typeset.complaints import as_mistake
from zine.typeset.rendering import IN_PROCESS, Renderer
from zine.typeset.weasyprint_loader import Complaint

# Where else printed words come from.
_OTHER_TEXTS = ("*.yaml", "issues/*/issue.yaml", "games/**/*.yaml", "templates/**/*.html")


def _other_texts(root: Path) -> Iterator[tuple[Path, str]]:
    for pattern in _OTHER_TEXTS:
        # The latest issue or turn is the likeliest.
        for path in sorted(root.glob(pattern), key=lambda path: -path.stat().st_mtime):
            yield path, text_if_readable(path)


def _no_font(characters: Collection[str], path: Path | None, text: str) -> Mistake:
    first, *more = sorted(characters, key=text.find)
    code = ", ".join(filter(None, [f"U+{ord(first):04X}", unicodedata.name(first, "").lower()]))
    others = f", nor {' '.join(more[:12])}" if more else ""
    if more[12:]:
        others += " ..."
    return Mistake(
        f"No font has '{first}' ({code}){others}, so a box is printed. "
        "Retype it, or install a font that has it.",
        path,
        0 if path and path.suffix == ".docx" else text.count("\n", 0, text.find(first)) + 1,
    )


def _missing_glyphs(missing: set[str], texts: Mapping[Path, str], root: Path) -> Iterator[Mistake]:
    """Names the characters that no font has, and the files they were typed in."""
    unplaced = set(missing)
    for path, text in chain(texts.items(), _other_texts(root)):
        if not unplaced and path not in texts:
            return
        if here := (missing if path in texts else unplaced).intersection(text):
            yield _no_font(here, path, text)
            unplaced -= here
    if unplaced:
        yield _no_font(unplaced, None, "".join(sorted(unplaced)))


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: int


class Layout:
    def __init__(
        self, html: str, root: Path, renderer: Renderer, findings: Findings, missing: set[str]
    ) -> None:
        """`missing` gathers the characters that no font has."""
        self._html, self._root, self._findings, self._missing = html, root, findings, missing
        self._rendered = renderer.render(html, root)
        self.leaves = self._rendered.leaves
        self._report(self._rendered.complaints)

    def _report(self, complaints: Iterable[Complaint]) -> None:
        for each in complaints:
            if each.is_error:
                self._findings.add(as_mistake(each, self._html, self._root))
            elif missing := re.search(r'notdef.*"(.+)"', each.message):
                self._missing.update(missing[1])
            else:
                self._findings.warn(as_mistake(each, self._html, self._root))

    def pdf(self) -> Pdf:
        drawn = self._rendered.draw(None)
        self._report(drawn.complaints)
        for words in drawn.lost:
            message = f"Some of this did not reach the pages: '{words}'. Split it up."
            self._findings.warn(Mistake(message))
        return Pdf(drawn.pdf, len(self.leaves))


LayOut = Callable[[str], Layout]


@contextlib.contextmanager
def typesetter(
    root: Path, findings: Findings, texts: Mapping[Path, str], renderer: Renderer = IN_PROCESS
) -> Iterator[LayOut]:
    """`texts` are the editor's files on these pages, in which to find a missing character."""
    missing: set[str] = set()
    yield lambda html: Layout(html, root, renderer, findings, missing)
    if missing:
        findings.warn(*_missing_glyphs(missing, texts, root))
    findings.settle()


def make_pdf(html: str, root: Path, findings: Findings) -> Pdf:
    with typesetter(root, findings, {}) as lay_out:
        return lay_out(html).pdf()
