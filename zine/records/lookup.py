"""Finds the records, and the entries in them."""

import re
from collections.abc import Iterator
from pathlib import Path

from zine.records.kind import RECORDS
from zine.source.document import YAML_LIMIT_MB, Document, Section
from zine.source.filenames import yaml_files
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.text import read_text
from zine.source.tree import fold_key


def record_paths(folder: Folder) -> dict[str, Path]:
    return yaml_files(folder.root / RECORDS)


def documents_of(folder: Folder, kind: str) -> Iterator[Document]:
    for path in record_paths(folder).values():
        text = read_text(path, YAML_LIMIT_MB)
        # A broken record of another kind is none of our business, so it is not even parsed.
        if fold_key(path.stem) == kind or re.search(rf"kind\W+{kind}", text, re.I):
            document = Document(path, text)
            if document.faults:
                raise Refusal(*document.faults)
            if fold_key(str(document.get("kind") or path.stem)) == kind:
                yield document


def sections_of(document: Document, key: str) -> list[Section]:
    """One for each item of a list. A single item may stand for a list of one."""
    node = next((value for _, value in document.trail((key,))), None)
    if node and node.is_list:
        filled = (at for at, item in enumerate(node.children) if item.text or item.children)
        return [Section(document, (key, at)) for at in filled]
    return [Section(document, (key,))] if node and (node.text or node.children) else []
