"""The blocks of ballots, their tallies and end-game statements."""

from collections.abc import Sequence
from dataclasses import dataclass

from zine.blocks.text import Block, WideBlock


@dataclass(frozen=True)
class SignatureLine(Block):
    """A labelled line to write on."""

    label: str
    # A statement with a box to tick.
    declaration: str = ""


@dataclass(frozen=True)
class Choices(Block):
    """Names with a box each, and then lines for write-ins."""

    heading: str
    instruction: str
    # Each name, and what follows it in lighter type.
    names: Sequence[tuple[str, str]]
    write_ins: int
    # Whether the boxes take a number, and not a tick.
    scored: bool = False


@dataclass(frozen=True)
class BlankTable(WideBlock):
    """A table to fill in. An empty title is for a write-in."""

    head: Sequence[str]
    titles: Sequence[str]


@dataclass(frozen=True)
class Placing:
    name: str
    citation: str
    votes: int
    wins: bool


@dataclass(frozen=True)
class Tally(Block):
    heading: str
    placings: Sequence[Placing]
    remark: str = ""


@dataclass(frozen=True)
class TypedTable(WideBlock):
    """Part of a large matrix, as typed lines: ten thousand table cells take too long to set."""

    head: str
    rows: Sequence[str]


@dataclass(frozen=True)
class Succession(WideBlock):
    particulars: str
    # Each power, if it has a name, and its players in turn.
    powers: Sequence[tuple[str, str]]
    ending: str


@dataclass(frozen=True)
class CentresByYear(WideBlock):
    years: Sequence[str]
    # Each row's label, and for each year its figure and its asterisks.
    rows: Sequence[tuple[str, Sequence[tuple[str, str]]]]
    totals: Sequence[int]
