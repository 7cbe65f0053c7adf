"""What each kind of record is given, and what it must offer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from zine.blocks.text import Block
from zine.records.files import M, RecordDocument
from zine.source.document import Section
from zine.source.folder import Folder
from zine.source.mistakes import Findings


@dataclass(frozen=True)
class Printout:
    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""
    # What it prints for the first time. Publishing keeps these, for `printed_of`.
    told: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    """A bad entry is a warning in `findings`, with its line, and the rest are still printed."""

    folder: Folder
    document: RecordDocument
    # The date.
    day: date
    findings: Findings
    # Which of the record's pages is wanted, or "" for its usual one.
    show: str = ""

    def entries(
        self, keys: tuple[str, ...], model: type[M], **context: Any
    ) -> Iterator[tuple[Section, M]]:
        return self.document.entries(keys, model, self.findings.warn, **context)


@dataclass(frozen=True)
class RecordKind:
    about: str
    # A `show` that it does not have raises ValueError.
    page: Callable[[Request], Printout]
    # Its other pages: each `show`, and what the desk calls it.
    shows: Callable[[Request], dict[str, str]] | None = None
    # Adds a spreadsheet's votes to the record, and says what it did. It runs under the lock.
    take_votes: Callable[[Request, Path], list[str]] | None = None
