"""HTML to PDF. The only module that imports WeasyPrint, and only when there is work for it."""

import contextlib
import io
import logging
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from zine.source.bundled import BUNDLED
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.typeset.boxes import leaves, lost_text
from zine.typeset.glyphs import missing_glyphs

_NO_PANGO = """\
Typesetting needs the Pango library, which is not installed. Run one of these, then try again:
  Debian or Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:             brew install pango
  Anywhere else:     conda install -c conda-forge pango"""

# A page may use these, and so can never take in the mailing list or a game's files.
_FETCHABLE = re.compile(r"\.(css|ttf|otf|woff2?|svg|png|jpe?g|gif|webp|bmp|tiff?)", re.I)


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: int


def _weasyprint() -> ModuleType:
    try:
        # Without Pango it prints a banner to standard output before it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise Refusal.of(_NO_PANGO) from None
    module: ModuleType = weasyprint
    return module


def _fetcher(root: Path) -> Any:
    allowed = [path.resolve() for path in (root, BUNDLED / "templates", BUNDLED / "assets")]
    base: Any = _weasyprint().urls.URLFetcher

    class Local(base):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            parts = urlsplit(url)
            path = Path(url2pathname(parts.path))
            if parts.scheme == "data" or (
                parts.scheme == "file"
                and not parts.netloc
                and _FETCHABLE.fullmatch(path.suffix)
                and any(map(path.resolve().is_relative_to, allowed))
            ):
                return super().fetch(url, headers)
            raise ValueError("only pictures, fonts and styles in the zine's folder may be used")

    return Local()


class _Complaints(logging.Handler):
    """WeasyPrint logs what it could not print, and carries on. We must not."""

    def __init__(self, findings: Findings) -> None:
        super().__init__(logging.WARNING)
        self._findings = findings
        self.missing: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno >= logging.ERROR:
            self._findings.add(Mistake(f"The pages could not be set: {message}"))
        elif missing := re.search(r'notdef.*"(.+)"', message):
            self.missing.update(missing[1])
        else:
            self._findings.warn(Mistake(f"Typesetting: {message}"))


class Layout:
    def __init__(self, source: Any, document: Any, findings: Findings) -> None:
        self._source, self._document, self._findings = source, document, findings
        self.leaves = list(leaves(document))

    def pdf(self) -> Pdf:
        for words in lost_text(self._source, self._document):
            message = f"Some of this did not reach the pages: '{words}'. Split it up."
            self._findings.warn(Mistake(message))
        return Pdf(self._document.write_pdf(), len(self.leaves))


LayOut = Callable[[str], Layout]


@contextlib.contextmanager
def typesetter(root: Path, findings: Findings, texts: Mapping[Path, str]) -> Iterator[LayOut]:
    """`texts` are the editor's files on these pages, in which to find a missing character."""
    weasyprint = _weasyprint()
    fonts = weasyprint.text.fonts.FontConfiguration()

    def lay_out(html: str) -> Layout:
        source = weasyprint.HTML(string=html, base_url=f"{root}/", url_fetcher=_fetcher(root))
        return Layout(source, source.render(font_config=fonts), findings)

    complaints = _Complaints(findings)
    weasyprint.LOGGER.addHandler(complaints)
    try:
        yield lay_out
    finally:
        weasyprint.LOGGER.removeHandler(complaints)
    if complaints.missing:
        findings.warn(*missing_glyphs(complaints.missing, texts, root))
    findings.settle()


def make_pdf(html: str, root: Path, findings: Findings) -> Pdf:
    with typesetter(root, findings, {}) as lay_out:
        return lay_out(html).pdf()
