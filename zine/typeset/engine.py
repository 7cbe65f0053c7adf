"""HTML to PDF, with all that went wrong on the way reported as the editor's mistakes."""

import contextlib
import logging
import re
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from zine.source.mistakes import Findings, Mistake
from zine.typeset.glyphs import missing_glyphs
from zine.typeset.workshop import ONE_PROCESS, Rendered, Workshop


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: int


class _Complaints(logging.Handler):
    """WeasyPrint logs what it could not print, and carries on. We must not."""

    def __init__(self, findings: Findings) -> None:
        super().__init__(logging.WARNING)
        self._findings = findings
        self.missing: set[str] = set()
        # Another thread may be setting the labels.
        own = threading.get_ident()
        self.addFilter(lambda record: record.thread == own)

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno >= logging.ERROR:
            self._findings.add(Mistake(f"The pages could not be set: {message}"))
        elif missing := re.search(r'notdef.*"(.+)"', message):
            self.missing.update(missing[1])
        else:
            self._findings.warn(Mistake(f"Typesetting: {message}"))


class Layout:
    def __init__(self, rendering: Rendered, findings: Findings) -> None:
        self._rendering, self._findings = rendering, findings
        self.leaves = rendering.leaves

    def pdf(self) -> Pdf:
        content, lost = self._rendering.drawn()
        for words in lost:
            message = f"Some of this did not reach the pages: '{words}'. Split it up."
            self._findings.warn(Mistake(message))
        return Pdf(content, len(self.leaves))


LayOut = Callable[[str], Layout]


@contextlib.contextmanager
def typesetter(
    root: Path, findings: Findings, texts: Mapping[Path, str], workshop: Workshop = ONE_PROCESS
) -> Iterator[LayOut]:
    """`texts` are the editor's files on these pages, in which to find a missing character."""
    logger, complaints = logging.getLogger("weasyprint"), _Complaints(findings)
    logger.addHandler(complaints)
    try:
        yield lambda html: Layout(workshop.render(html, root), findings)
    finally:
        logger.removeHandler(complaints)
    if complaints.missing:
        findings.warn(*missing_glyphs(complaints.missing, texts, root))
    findings.settle()


def make_pdf(html: str, root: Path, findings: Findings) -> Pdf:
    with typesetter(root, findings, {}) as lay_out:
        return lay_out(html).pdf()
