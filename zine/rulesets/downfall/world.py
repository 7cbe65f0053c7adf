"""All that is so between two phases, hidden or not, and the log of what happened in one.

A phase is played on a copy of the world.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeVar

from pydantic import ConfigDict

from zine.blocks.diagram import Arrow, Piece
from zine.diplomacy.board import Board, Change, province_of
from zine.diplomacy.phase import Phase
from zine.diplomacy.variant import Variant
from zine.rulesets.downfall.commands import Command
from zine.source.schema import Model

# The trait of an army that a fleet carries. It has the fleet's place.
ABOARD = "aboard"
FIRST_DRAW = "Where the Ring starts"


class Role(NamedTuple):
    """A piece: whose it is, its letters on a map, and a pattern for the ways it is written."""

    power: str
    sign: str
    spellings: str
    starts_in: str = ""
    # As in `the Nazgûl`.
    has_article: bool = False
    is_plural: bool = False


@dataclass(eq=False)
class Troop:
    power: str
    kind: str
    place: str
    coast: str = ""
    # What sets it apart from others of its kind, in words that the seal keeps.
    traits: set[str] = field(default_factory=set)
    # Once it is dislodged, where it may go.
    retreats: tuple[str, ...] | None = None

    @property
    def berth(self) -> str:
        return f"{self.place}/{self.coast}" if self.coast else self.place

    @property
    def key(self) -> tuple[str, str]:
        """All that an order says to name it. Twins have the same."""
        return self.kind, self.place

    def told_to(self, verb: str) -> Command:
        return Command(verb, kind=self.kind, place=self.place)

    @property
    def stands(self) -> bool:
        return self.retreats is None

    def go(self, berth: str) -> None:
        self.place, _, self.coast = berth.partition("/")
        self.retreats = None


class Facts(Model):
    """What only one of the games has. Files call it `lore`, and leave out the empty defaults."""

    model_config = ConfigDict(frozen=False)


# A troop, or a piece by its name.
Bearer = Troop | str


@dataclass
class Ring:
    """With neither a bearer nor a place, it is destroyed."""

    bearer: Bearer | None = None
    lies: str = ""
    worn: bool = False


@dataclass
class World(ABC):
    """Each game has its own kind, which says what follows from its facts."""

    variant: Variant
    phase: Phase
    troops: list[Troop]
    centres: dict[str, str]
    # Where each piece on the board is, and where everyone was last shown some of them.
    pieces: dict[str, str]
    seen: dict[str, str]
    ring: Ring
    facts: Facts
    # Each seat's standing orders: what each is about, and what it says.
    standing: dict[str, dict[str, str]] = field(default_factory=dict)
    changes: tuple[Change, ...] = ()
    result: str = ""

    def copy(self) -> Self:
        # These two are compared by identity.
        return deepcopy(self, {id(each): each for each in (self.variant, self.phase.calendar)})

    @abstractmethod
    def master(self, bearer: Bearer) -> str:
        """The power that gives its orders."""

    def needs_orders(self, bearer: Bearer) -> bool:
        """Whether a player should be reminded that it has none."""
        return True

    @property
    def board(self) -> Board:
        return self.variant.board_at(replace(self.variant.opening, changes=self.changes))

    @property
    def all_centres(self) -> Collection[str]:
        return self.board.centres

    @property
    def is_first_turn(self) -> bool:
        return self.phase == self.variant.opening.phase

    def berth_for(self, troop: Troop, to: str, coast: str = "") -> str:
        """Where one step to a place would put a troop, or "" if it cannot take that step."""
        near = self.board.borders[troop.kind][troop.berth]
        found = [each for each in near if province_of(each) == to]
        found = [each for each in found if each == f"{to}/{coast}"] if found[1:] else found
        return found[0] if found else ""

    def troops_in(self, place: str) -> list[Troop]:
        """Leaving out any that is dislodged."""
        return [troop for troop in self.troops if troop.place == place and troop.stands]

    def troop_in(self, place: str) -> Troop | None:
        return next(iter(self.troops_in(place)), None)

    def troops_of(self, power: str) -> list[Troop]:
        return [troop for troop in self.troops if troop.power == power]

    def unordered(self, power: str, commands: Iterable[Command]) -> Iterator[Troop]:
        """Its troops that none of these is for. Twins need one each."""
        keys = [command.key for command in commands]
        for troop in self.troops_of(power):
            if troop.key in keys:
                keys.remove(troop.key)
            else:
                yield troop

    def centres_of(self, power: str) -> set[str]:
        return {place for place, owner in self.centres.items() if owner == power}

    def pieces_of(self, power: str) -> list[str]:
        return [name for name in self.pieces if self.master(name) == power]

    def pieces_in(self, place: str) -> list[str]:
        return [name for name, at in self.pieces.items() if at == place]

    @property
    def dislodged(self) -> list[Troop]:
        return [troop for troop in self.troops if not troop.stands]

    def place_of(self, bearer: Bearer) -> str:
        return bearer.place if isinstance(bearer, Troop) else self.pieces.get(bearer, "")

    @property
    def ring_place(self) -> str:
        return self.place_of(self.ring.bearer) if self.ring.bearer else self.ring.lies

    def has_ring(self, power: str) -> bool:
        return self.ring.bearer is not None and self.master(self.ring.bearer) == power

    def says(self, seat: str, subject: str) -> str:
        return self.standing.get(seat, {}).get(subject, "")


W = TypeVar("W", bound=World)


class ReportedOrder(Model):
    """A public order. `order` and `unit` are in the judge's notation, and `text` is for print."""

    power: str
    text: str
    order: str = ""
    unit: str = ""
    mark: str = ""
    dislodged: bool = False
    why: str = ""


@dataclass
class PhaseLog:
    """What happened in one phase, already sorted by who may know it."""

    before: World
    after: World
    # For everyone.
    orders: list[ReportedOrder] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    lost: list[Piece] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    # For one seat, or the GM.
    notes: dict[str, list[str]] = field(default_factory=dict)
    # For the GM now, and for everyone at the end.
    journey: list[str] = field(default_factory=list)
    draws: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)


# The phases of one turn.
Played = tuple[PhaseLog, ...]
