"""Finds the files that refer to a reader."""

from collections.abc import Collection, Iterator
from typing import Any

from zine.source.document import YAML_LIMIT_MB, Document
from zine.source.folder import Folder
from zine.source.schema import slug
from zine.source.text import read_text

_FILES = ("ledger.yaml", "games/**/*.yaml", "issues/*/*.yaml")


def files_naming(folder: Folder, names: Collection[str]) -> list[str]:
    """Any key or value counts, so that a new kind of reference needs no change here."""
    wanted, found = set(map(slug, names)), []
    for path in (path for pattern in _FILES for path in sorted(folder.root.glob(pattern))):
        text = read_text(path, YAML_LIMIT_MB)
        words = slug(text)
        # Parsing is slow, and most files need none.
        if any(name in words for name in wanted) and wanted.intersection(
            map(slug, _texts(Document(path, text).data))
        ):
            found.append(path.relative_to(folder.root).as_posix())
    return found


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif data:
        for item in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from _texts(item)
