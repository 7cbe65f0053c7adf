"""A style sheet is parsed, and its fonts are loaded, once for all the documents that have it."""

import atexit
import gc
import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zine.source.cache import file_state
from zine.typeset.library import fetcher, weasyprint

# An issue, its fillers, its centre spread, its labels and a proof each have their own.
_MOST_KEPT = 6


class _Tally(logging.Handler):
    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1


_COMPLAINTS = _Tally(logging.WARNING)
logging.getLogger("weasyprint").addHandler(_COMPLAINTS)


@dataclass(frozen=True)
class _Parsed:
    options: dict[str, Any]
    # The fonts and the other sheets that it took in, each with its state.
    files: dict[Path, str]
    complaints_before: int

    def is_current(self) -> bool:
        # A fault in the sheet must be reported again, and a missing font may have been installed.
        return self.complaints_before == _COMPLAINTS.count and all(
            file_state(path) == state for path, state in self.files.items()
        )


_kept: dict[tuple[str, str, Path], _Parsed] = {}


@atexit.register
def _forget() -> None:
    """A font configuration deletes its temporary folder when freed, but not as Python exits."""
    if _kept:
        _kept.clear()
        gc.collect()


def _parsed(css: str, base_url: str, root: Path) -> _Parsed:
    library, complaints = weasyprint(), _COMPLAINTS.count
    files: dict[Path, str] = {}
    shared = {
        "font_config": library.text.fonts.FontConfiguration(),
        "counter_style": library.css.counters.CounterStyle(),
        "color_profiles": {},
    }
    watched = fetcher(root, lambda path: files.update({path: file_state(path)}))
    sheet = library.CSS(string=css, base_url=base_url, url_fetcher=watched, **shared)
    return _Parsed(shared | {"stylesheets": [sheet]}, files, complaints)


def take_styles(source: Any, root: Path) -> dict[str, Any]:
    """Takes the sheet out of a parsed document, and returns it as options for `render`."""
    sheets = [each for each in source.etree_element.iter() if each.tag in ("style", "link")]
    # A sheet that is passed in yields to any in the document, so it must be the only one.
    if len(sheets) != 1 or sheets[0].attrib:
        return {}
    key = (sheets[0].text or "", source.base_url, root)
    sheets[0].text = ""
    parsed = _kept.pop(key, None)
    _kept[key] = parsed if parsed and parsed.is_current() else _parsed(*key)
    for oldest in list(_kept)[:-_MOST_KEPT]:
        del _kept[oldest]
    return _kept[key].options
