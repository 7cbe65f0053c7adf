"""Where documents are laid out: in this process, unless a command opens a second."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TypeVar

from zine.source.mistakes import Findings
from zine.typeset.boxes import Leaf
from zine.typeset.rendering import Rendering

A = TypeVar("A")
T = TypeVar("T")

Work = Callable[[A, Findings], T]


class Rendered(Protocol):
    leaves: list[Leaf]

    def drawn(self) -> tuple[bytes, list[str]]: ...


class Workshop:
    def render(self, html: str, root: Path) -> Rendered:
        return Rendering(html, root)

    def suited_to(self, length: int) -> "Workshop":
        """The workshop in which to set this many characters of HTML."""
        return self

    def clear(self) -> None:
        """Frees the documents that are done with, whose boxes refer to each other."""
        gc.collect()

    def expect(self, language: str) -> None:
        """Says early what is to be hyphenated, in case there is time to prepare."""

    def meanwhile(self, work: Work[A, T], guess: A) -> Work[A, T]:
        """The same work, which may be done during a layout on a guess at its argument."""
        return work


ONE_PROCESS = Workshop()
