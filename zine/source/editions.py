"""`backups/editions/`: the published issues' PDFs and pictures, which all the backups share.

Each is named by its content. None is ever deleted, since a backup that needs it may be anywhere.
"""

import hashlib
import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from zine.source.published import KEPT
from zine.source.writing import drafting

FOLDER = "editions"
# In a backup, the list of those that it needs. No file of a zine can have this name.
LIST = "backups/editions.txt"

_HEADER = "# These belong in this backup. If it lacks them, they are in backups/editions.\n"
_LINE = re.compile(r"^([0-9a-f]{32}) (issues/.+)$", re.M)
_TEXTS = (".yaml", ".md", ".txt")


def is_edition(name: str) -> bool:
    """Of a file in a published issue's folder."""
    is_text = name.lower().endswith(_TEXTS) and name.rpartition("/")[2] not in KEPT
    return name.isprintable() and not is_text


def mark_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def fits(content: bytes, mark: str) -> bool:
    """Git on Windows, or a text editor, changes how the web and text editions' lines end."""
    if mark_of(content) == mark:
        return True
    ends = () if content.startswith(b"%PDF") else (rb"\r\n?", rb"(?<![ \t])[ \t]*+(?:\r\n?|\n)")
    text = content.removeprefix(BOM_UTF8)
    return any(mark_of(re.sub(each, b"\n", text)) == mark for each in ends)


def accepted_as(name: str, mark: str) -> str:
    """How the index remembers that the editor has accepted this in place of what was published."""
    return f"edition {name} {mark or 'gone'}"


def fault_words(name: str, content: bytes | None) -> str:
    if content is None:
        return "This published file is missing."
    return (
        f"The published {name.rpartition('/')[2]} is damaged, or another file has taken its place."
    )


def list_text(marks: Mapping[str, str]) -> str:
    return _HEADER + "".join(f"{mark} {name}\n" for name, mark in marks.items())


def marks_in(text: str) -> dict[str, str]:
    """By each file's name in the zine."""
    return {name: mark for mark, name in _LINE.findall(text)}


def kept_name(name: str, mark: str) -> str:
    """`12-issue-….pdf`, so that it can be found by hand."""
    path = PurePosixPath(name)
    words = re.sub(r"[^A-Za-z0-9]+", "-", f"{path.parts[1]}-{path.stem}")[:60]
    return f"{words}-{mark}{re.sub(r'[^.A-Za-z0-9]', '', path.suffix)[:10]}"


def intact(path: Path, mark: str) -> bytes | None:
    with suppress(OSError, ValueError):
        if path.is_file() and mark_of(content := path.read_bytes()) == mark:
            return content
    return None


def keep(place: Path, name: str, content: bytes) -> str:
    """Returns its mark. A copy that has been damaged is mended."""
    path = place / kept_name(name, mark := mark_of(content))
    if not (path.is_file() and path.read_bytes() == content):
        with drafting(path, private=True) as file:
            file.write(content)
    return mark
