"""What each kind of record is given, and what it must offer."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from zine.blocks.text import Block
from zine.records.files import RecordDocument
from zine.source.document import Section
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.schema import Model


@dataclass(frozen=True)
class Printout:
    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""
    # What it prints for the first time. Publishing keeps these, for `Request.printed`.
    told: tuple[str, ...] = ()


M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Request:
    """A bad entry is a warning in `findings`, with its line, and the rest are still printed."""

    folder: Folder
    document: RecordDocument
    # The issue's date.
    day: date
    findings: Findings
    # Which of the record's pages is wanted, or "" for its usual one.
    show: str = ""

    def entries(
        self, keys: tuple[str, ...], model: type[M], **context: Any
    ) -> Iterator[tuple[Section, M]]:
        return self.document.entries(keys, model, self.findings.warn, **context)

    @property
    def printed(self) -> Collection[str]:
        """All that published issues have `told` of this record."""
        name, issues = self.document.path.stem, self.folder.records.values()
        return {each for issue in issues for each in issue.records.get(name, ())}


@dataclass(frozen=True)
class RecordKind:
    about: str
    # A `show` that it does not have raises ValueError.
    page: Callable[[Request], Printout]
    # Its other pages: each `show`, and what the desk calls it.
    shows: Callable[[Request], dict[str, str]] | None = None
    # Adds a spreadsheet's votes to the record, and says what it did. It runs under the lock.
    take_votes: Callable[[Request, Path], list[str]] | None = None
