"""WeasyPrint's complaints as mistakes, with their lines in the zine's own templates."""

import re
from pathlib import Path
from urllib.parse import unquote

from zine.source.mistakes import Mistake
from zine.source.text import text_if_readable
from zine.typeset.weasyprint_loader import NOT_ALLOWED, Complaint

_UNLOADED = re.compile(r"Failed to load \w+ at '?(.+?)'? ?: (.*)", re.S)
_PLACE = re.compile(r" at (\d+):\d+")
_FROM_THE_TOP = "An address starts from the zine's folder, as in url(assets/paper.png)."


def _unloaded(address: str, why: str, root: Path) -> Mistake:
    name = unquote(address.rpartition("/")[2])[:80]
    if NOT_ALLOWED in why:
        fault = f"cannot be used, since {NOT_ALLOWED}. {_FROM_THE_TOP}"
    elif "FileNotFoundError" in why:
        fault = f"is not there. {_FROM_THE_TOP}"
    else:
        fault = f"cannot be read ({why}). Save it again as JPEG or PNG."
    message = f"The pages need '{name}', which {fault}"
    for path in sorted(filter(Path.is_file, root.glob("templates/**/*"))):
        if (
            path.suffix in (".css", ".html")
            and name
            and name in (text := unquote(text_if_readable(path)))
        ):
            return Mistake(message, path, text.count("\n", 0, text.find(name)) + 1)
    return Mistake(message)


def _in_extra_css(message: str, html: str, root: Path) -> Mistake | None:
    """WeasyPrint counts lines through the whole sheet, of which that file is the end."""
    path, place = root / "templates" / "extra.css", _PLACE.search(message)
    text = text_if_readable(path).rstrip() if place and path.is_file() else ""
    sheet = html.partition("<style>")[2].partition("</style>")[0]
    if not (place and text and text in sheet):
        return None
    line = int(place[1]) - sheet.count("\n", 0, sheet.rfind(text))
    words = f"Typesetting: {_PLACE.sub('', message).rstrip('.')}. Mend this line, or delete it."
    return Mistake(words, path, line) if line > 0 else None


def as_mistake(complaint: Complaint, html: str, root: Path) -> Mistake:
    message = complaint.message
    if unloaded := _UNLOADED.fullmatch(message):
        return _unloaded(unloaded[1], unloaded[2], root)
    opening = "The pages could not be set" if complaint.is_error else "Typesetting"
    return _in_extra_css(message, html, root) or Mistake(f"{opening}: {message}")
