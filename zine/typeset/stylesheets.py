"""A style sheet is parsed, and its fonts are loaded, once for all the documents that have it."""

import atexit
import gc
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakSet

from zine.graphics.fonts import fonts_state
from zine.source.cache import file_state
from zine.typeset.native_libraries import folder_for_fonts
from zine.typeset.weasyprint_loader import LOG, fetcher, weasyprint

# An issue, its centre spread, its labels and a proof each have their own.
_MOST_KEPT = 6


@dataclass(frozen=True)
class _Parsed:
    options: dict[str, Any]
    # The fonts and the other sheets that it took in, each with its state.
    files: dict[Path, str]
    # WeasyPrint's temporary copies of the fonts, which a Mac deletes after a few days.
    copies: list[Path]
    complaints_before: int
    system_fonts: str

    def is_current(self) -> bool:
        # A fault in the sheet must be reported again.
        return (
            self.complaints_before == LOG.count
            and self.system_fonts == fonts_state()
            and all(map(Path.exists, self.copies))
            and all(file_state(path) == state for path, state in self.files.items())
        )


# By their text, their base address and the zine's folder.
_kept: dict[tuple[str, str, Path], _Parsed] = {}
_font_configurations = WeakSet[Any]()


def _new_fonts() -> Any:
    _font_configurations.add(fonts := weasyprint().text.fonts.FontConfiguration())
    if (folder := folder_for_fonts()) != tempfile.gettempdir():
        fonts._folder = Path(tempfile.mkdtemp(prefix="zine-", dir=folder))
    return fonts


@atexit.register
def _delete_font_copies() -> None:
    """A font configuration does so when it is freed, but cannot once Python is shutting down."""
    if _kept:
        _kept.clear()
        gc.collect()
    # What is frozen, or still in use, is not freed even so.
    for folder in filter(None, [fonts._folder for fonts in _font_configurations]):
        shutil.rmtree(folder, ignore_errors=True)


def _parsed(css: str, base_url: str, root: Path) -> _Parsed:
    library, fonts, complaints = weasyprint(), _new_fonts(), LOG.count
    files: dict[Path, str] = {}
    shared = {
        "font_config": fonts,
        "counter_style": library.css.counters.CounterStyle(),
        "color_profiles": {},
    }
    watched = fetcher(root, lambda path: files.update({path: file_state(path)}))
    sheet = library.CSS(string=css, base_url=base_url, url_fetcher=watched, **shared)
    copies = list(fonts._folder.iterdir()) if fonts._folder else []
    return _Parsed(shared | {"stylesheets": [sheet]}, files, copies, complaints, fonts_state())


def take_styles(source: Any, root: Path) -> dict[str, Any]:
    """Takes the sheet out of a parsed document, and returns it as options for `render`."""
    sheets = [each for each in source.etree_element.iter() if each.tag in ("style", "link")]
    # A sheet that is passed in yields to any in the document, so it must be the only one.
    if len(sheets) != 1 or sheets[0].attrib:
        return {"font_config": _new_fonts()}
    key = (sheets[0].text or "", source.base_url, root)
    sheets[0].text = ""
    parsed = _kept.pop(key, None)
    _kept[key] = parsed if parsed and parsed.is_current() else _parsed(*key)
    for oldest in list(_kept)[:-_MOST_KEPT]:
        del _kept[oldest]
    return _kept[key].options
