"""HTML to PDF, with all that went wrong on the way reported as the editor's mistakes."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from zine.source.mistakes import Findings, Mistake
from zine.typeset.glyphs import missing_glyphs
from zine.typeset.rendering import IN_PROCESS, Complaint, Rendered, Renderer


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: int


class Layout:
    def __init__(self, rendered: Rendered, findings: Findings, missing: set[str]) -> None:
        """`missing` gathers the characters that no font has."""
        self._rendered, self._findings, self._missing = rendered, findings, missing
        self.leaves = rendered.leaves
        self._report(rendered.complaints)

    def _report(self, complaints: Iterable[Complaint]) -> None:
        for each in complaints:
            if each.is_error:
                self._findings.add(Mistake(f"The pages could not be set: {each.message}"))
            elif missing := re.search(r'notdef.*"(.+)"', each.message):
                self._missing.update(missing[1])
            else:
                self._findings.warn(Mistake(f"Typesetting: {each.message}"))

    def pdf(self) -> Pdf:
        drawn = self._rendered.draw()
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
    yield lambda html: Layout(renderer.render(html, root), findings, missing)
    if missing:
        findings.warn(*missing_glyphs(missing, texts, root))
    findings.settle()


def make_pdf(html: str, root: Path, findings: Findings) -> Pdf:
    with typesetter(root, findings, {}) as lay_out:
        return lay_out(html).pdf()
