"""WeasyPrint, imported only when there is work for it; what it logs, and what it may read.

Its version is pinned because we use things that it does not promise: a page's boxes (`boxes.py`),
the folder where it copies fonts (`stylesheets.py`), and its steps (`weasyprint_caches.py`).
"""

import contextlib
import io
import logging
import re
import sys
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from zine.graphics.pictures import for_a_style, local_path
from zine.source.bundled import BUNDLED
from zine.source.mistakes import Refusal
from zine.typeset.native_libraries import import_weasyprint
from zine.typeset.weasyprint_caches import add_caches

_NO_PANGO = """\
Typesetting needs the Pango library, which could not be loaded. The installer supplies it.
Run that, or run it again. It is in tools/install, in the folder that you downloaded:
  Windows:  install.cmd
  macOS:    install.command
  Linux:    install.sh
Or, to go on with a Python of your own, run one of these and try again:
  Debian or Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:             brew install pango
  Windows, in MSYS2: pacman -S mingw-w64-ucrt-x86_64-pango"""

NOT_ALLOWED = "only pictures, fonts and styles in the zine's folder may be used"

# A page may use these, and so can never take in the mailing list or a game's files.
_FETCHABLE = re.compile(r"\.(css|ttf|otf|woff2?|svg|png|jpe?g|gif|webp|bmp|tiff?)", re.I)
# Not from `mimetypes`, which on Windows says whatever the registry does.
_TYPES = {".css": "text/css", ".svg": "image/svg+xml"}


def weasyprint() -> ModuleType:
    try:
        # Without Pango it prints a banner to standard output before it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            if "weasyprint" not in sys.modules:
                import_weasyprint()
            import weasyprint
    except OSError:
        raise Refusal.of(_NO_PANGO) from None
    module: ModuleType = weasyprint
    add_caches(module)
    return module


@dataclass(frozen=True)
class Complaint:
    """WeasyPrint logs what it could not print, and carries on."""

    message: str
    is_error: bool


class _Log(logging.Handler):
    count = 0
    # Each thread has its own, since another may be setting the labels.
    kept = ContextVar[list[Complaint]]("kept")

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1
        self.kept.get([]).append(Complaint(record.getMessage(), record.levelno >= logging.ERROR))

    @contextlib.contextmanager
    def complaints(self) -> Iterator[list[Complaint]]:
        token = self.kept.set([])
        try:
            yield self.kept.get()
        finally:
            self.kept.reset(token)


LOG = _Log(logging.WARNING)
logging.getLogger("weasyprint").addHandler(LOG)


def fetcher(root: Path, asked_for: Callable[[Path], None] = lambda _: None) -> Any:
    folders = (root.absolute(), BUNDLED / "templates", BUNDLED / "assets")
    allowed, urls = [path.resolve() for path in folders], weasyprint().urls
    drives = {Path(path.anchor) for path in (*folders, *allowed)}

    def is_allowed(path: Path) -> bool:
        # The drive first, since Windows would call on another computer to resolve a path there.
        return (
            Path(path.anchor) in drives
            and bool(_FETCHABLE.fullmatch(path.suffix))
            and any(map(path.resolve().is_relative_to, allowed))
        )

    class Local(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.lower().startswith("data:"):
                with contextlib.closing(super().fetch(url, headers)) as inline:
                    return urls.URLFetcherResponse(url, for_a_style(inline.read()), inline.headers)
            if not url.lower().startswith("file:") or not is_allowed(path := local_path(url)):
                raise ValueError(NOT_ALLOWED)
            asked_for(path)
            kind = _TYPES.get(path.suffix.lower(), "application/octet-stream")
            original = path.read_bytes()
            content = for_a_style(original)
            # Given a picture's own address, WeasyPrint would read the original again.
            if content != original:
                url = "data:,"
            return urls.URLFetcherResponse(url, content, {"Content-Type": kind})

    return Local()
