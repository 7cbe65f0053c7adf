"""Finds the files that refer to a reader."""

from collections.abc import Collection
from pathlib import Path

from zine.source.document import YAML_LIMIT_MB, Document
from zine.source.filenames import yaml_file, yaml_files
from zine.source.folder import Folder
from zine.source.schema import slug
from zine.source.text import read_text


def files_naming(folder: Folder, names: Collection[str]) -> list[str]:
    """Any key or value counts, so that a new kind of reference needs no change here."""
    wanted, found = set(map(slug, names)), []
    for path in filter(Path.is_file, [yaml_file(folder.root / "ledger.yaml"), *_paths(folder)]):
        text = read_text(path, YAML_LIMIT_MB)
        words = slug(text)
        # Parsing is slow, and most files need none.
        if any(name in words for name in wanted) and wanted.intersection(
            map(slug, Document(path, text).texts())
        ):
            found.append(path.relative_to(folder.root).as_posix())
    return found


def named_outside_ledger(folder: Folder) -> set[str]:
    """The slug of every key and value, for asking about many readers at once."""
    documents = map(Document.load, filter(Path.is_file, _paths(folder)))
    return set(map(slug, {text for document in documents for text in document.texts()}))


def _paths(folder: Folder) -> list[Path]:
    places = sorted([*folder.root.glob("games/**/"), *folder.root.glob("issues/*/")])
    return [path for place in places for path in yaml_files(place).values()]
