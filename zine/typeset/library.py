"""WeasyPrint, imported only when there is work for it, and the files that it may read."""

import contextlib
import io
import re
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from zine.source.bundled import BUNDLED
from zine.source.mistakes import Refusal

_NO_PANGO = """\
Typesetting needs the Pango library, which is not installed. Run one of these, then try again:
  Debian or Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:             brew install pango
  Windows, in MSYS2: pacman -S mingw-w64-ucrt-x86_64-pango"""

# A page may use these, and so can never take in the mailing list or a game's files.
_FETCHABLE = re.compile(r"\.(css|ttf|otf|woff2?|svg|png|jpe?g|gif|webp|bmp|tiff?)", re.I)


def weasyprint() -> ModuleType:
    try:
        # Without Pango it prints a banner to standard output before it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise Refusal.of(_NO_PANGO) from None
    module: ModuleType = weasyprint
    return module


def fetcher(root: Path, asked_for: Callable[[Path], None] = lambda _: None) -> Any:
    allowed = [path.resolve() for path in (root, BUNDLED / "templates", BUNDLED / "assets")]
    base: Any = weasyprint().urls.URLFetcher

    class Local(base):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            parts = urlsplit(url)
            path = Path(url2pathname(parts.path))
            if parts.scheme == "data":
                return super().fetch(url, headers)
            if (
                parts.scheme == "file"
                and not parts.netloc
                and _FETCHABLE.fullmatch(path.suffix)
                and any(map(path.resolve().is_relative_to, allowed))
            ):
                asked_for(path)
                return super().fetch(url, headers)
            raise ValueError("only pictures, fonts and styles in the zine's folder may be used")

    return Local()
