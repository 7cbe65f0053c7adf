"""HTML to PDF. The only module that imports WeasyPrint, and only when there is work for it."""

import contextlib
import io
import logging
import re
from dataclasses import dataclass, field
from functools import reduce
from itertools import takewhile
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from zine.source.bundled import BUNDLED
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.typeset.lost import lost_text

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
    # Where each element with an id begins, in pages from the start of the first.
    places: dict[str, float] = field(default_factory=dict)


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

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno >= logging.ERROR:
            self._findings.add(Mistake(f"The pages could not be set: {message}"))
        elif missing := re.search(r'notdef.*"(.+)"', message):
            self._findings.warn(Mistake(f"No font has '{missing[1]}', so it prints as a box."))
        else:
            self._findings.warn(Mistake(f"Typesetting: {message}"))


def _adrift(document: Any, sinking: set[str]) -> set[str]:
    """The sunken maps that were lost off the end, or reached the mailing panel or another game."""
    games = {anchor: anchor.removeprefix("sunk-").rpartition("-")[0] for anchor in sinking}
    current, settled = "", set()
    for page in takewhile(lambda page: "panel" not in page.anchors, document.pages):
        current = next((each for each in reversed(page.anchors) if each in games.values()), current)
        settled |= {anchor for anchor in page.anchors if games.get(anchor) == current}
    return sinking - settled


def _into_the_flow(html: str, anchor: str) -> str:
    """Below its turn's press, which can then fill a page where the map has no room."""
    name = anchor.removeprefix("sunk-")
    pattern = f"<!--map {name}-->(.*?)<!--end-->(.*?)<!--after {name}-->"
    html = re.sub(pattern, r"\2\1", html, count=1, flags=re.S)
    return html.replace("</style>", f"#{anchor} {{ float: none }}</style>", 1)


def _laid_out(html: str, root: Path) -> tuple[Any, Any]:
    """A map that sinks too far is put back in the flow, and the pages are laid out again."""
    weasyprint = _weasyprint()
    sinking, in_flow = set(re.findall(r'<div class="sunk" id="(sunk-[\w-]+)"', html)), set[str]()
    while True:
        source = weasyprint.HTML(string=html, base_url=f"{root}/", url_fetcher=_fetcher(root))
        document = source.render(font_config=weasyprint.text.fonts.FontConfiguration())
        adrift = _adrift(document, sinking) - in_flow
        if not adrift:
            return source, document
        in_flow |= adrift
        html = reduce(_into_the_flow, adrift, html)


def make_pdf(html: str, root: Path, findings: Findings) -> Pdf:
    weasyprint = _weasyprint()
    complaints = _Complaints(findings)
    weasyprint.LOGGER.addHandler(complaints)
    try:
        source, document = _laid_out(html, root)
        for words in lost_text(source, document):
            findings.warn(Mistake(f"Some of this did not reach the pages: '{words}'. Split it up."))
        places = {
            anchor: number + box[1] / page.height
            for number, page in reversed(list(enumerate(document.pages)))
            for anchor, box in page.anchors.items()
        }
        pdf = Pdf(document.write_pdf(), len(document.pages), places)
    finally:
        weasyprint.LOGGER.removeHandler(complaints)
    findings.settle()
    return pdf
