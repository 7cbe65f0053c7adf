"""The public view of a position, and of the orders that led to it, as a map shows them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from zine.blocks.geography import Geography


class Action(StrEnum):
    MOVE = "move"
    SUPPORT = "support"
    RETREAT = "retreat"


class Side(NamedTuple):
    name: str
    letter: str


class UnitKind(NamedTuple):
    letters: str
    name: str
    ship: bool


@dataclass(frozen=True, order=True)
class Piece:
    place: str
    kind: str
    power: str
    built: bool = False


@dataclass(frozen=True, order=True)
class Figure:
    """What shares a province with the units, such as a wizard. `sign` is two or three letters."""

    place: str
    sign: str
    name: str


@dataclass(frozen=True)
class Arrow:
    """A support ends at the place where the supported unit began.

    `via` holds the seas of a convoy, in order. `dislodged` is said of the arrow's own unit, and
    `to_dislodged` of the unit that it supports.
    """

    action: Action
    power: str
    start: str
    end: str
    failed: bool = False
    via: tuple[str, ...] = ()
    dislodged: bool = False
    to_dislodged: bool = False


@dataclass(frozen=True)
class Diagram:
    """`dislodged` includes units that have since retreated; `lost` were disbanded or removed.

    `centres` pairs each centre with its owner or "". `first_board` is the board as the game began,
    and `switched` the province whose terrain or centre changed last.
    """

    board: Geography
    first_board: Geography
    powers: tuple[Side, ...]
    kinds: tuple[UnitKind, ...]
    centres: tuple[tuple[str, str], ...]
    units: tuple[Piece, ...]
    dislodged: tuple[Piece, ...]
    lost: tuple[Piece, ...]
    arrows: tuple[Arrow, ...]
    switched: str = ""
    figures: tuple[Figure, ...] = ()
