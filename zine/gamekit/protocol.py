"""What the postal game needs from the rules of any game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from zine.blocks.diagram import Diagram
from zine.source.document import Section

Json = dict[str, Any]
GM = "GM"
State = TypeVar("State")
Played = TypeVar("Played")


class Turn(NamedTuple):
    """One deadline. Its id names its files; `covers` holds the ids of all the phases in it."""

    id: str
    title: str
    covers: tuple[str, ...]
    # Whether everyone orders in it. Only such a turn takes votes, or counts towards dropping out.
    main: bool = True


class Submission(NamedTuple):
    """A seat's set and its amendments. One that is `carried` was sent for the turn before."""

    texts: tuple[str, ...]
    rulings: Mapping[str, str]
    carried: bool = False
    # The sets that it replaced, latest first. One may still hold another of the seat's powers.
    replaced: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Dossier(Generic[Played]):
    """Everything that a turn is decided from, besides the state."""

    orders: Mapping[str, Submission]
    earlier: Sequence[Played] = ()
    separated: bool = False
    missed: Collection[str] = ()
    replaced: Collection[str] = ()
    # The seats that have no player at all.
    abandoned: Collection[str] = ()
    # The space that the GM names, where the rules leave one to be named.
    switch: str = ""
    # What the rules leave to the GM, in the GM's words, earliest first.
    decisions: Sequence[str] = ()
    scores: Mapping[str, Decimal] = field(default_factory=dict)


class Glance(NamedTuple):
    """A first look at a letter. `doubt` is why it may be for another season or seat."""

    has_orders: bool
    has_queries: bool
    doubt: str = ""
    # Its orders are only standing or special ones, which leave the moves on file alone.
    only_adds: bool = False
    # The id of a later turn that heads some of it.
    later: str = ""


@dataclass(frozen=True)
class Receipt:
    """How one seat's orders were read. Each query and failure is (text, why)."""

    understood: tuple[str, ...] = ()
    queried: tuple[tuple[str, str], ...] = ()
    failing: tuple[tuple[str, str], ...] = ()
    unordered: tuple[str, ...] = ()
    # The powers whose orders still come from an earlier set.
    kept: tuple[str, ...] = ()
    # For cutting up a letter: the player's words for each order, where the rules can tell; how
    # many orders are for units that the seat lacks; and the units, as in `unordered`, with two.
    written: tuple[str, ...] = field(default=(), compare=False)
    misplaced: int = 0
    doubled: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Adjudication(Generic[Played]):
    played: Played
    phases: list[Json]
    # Queries that showed only in play, by seat.
    queries: Mapping[str, Sequence[tuple[str, str]]]
    # The seats that had something to order and did not.
    missed: tuple[str, ...]
    # Whether part of the deadline was put off, with its orders kept on file.
    separated: bool = False
    # For the GM to see before the turn is sealed.
    doubts: tuple[str, ...] = ()
    # For the GM to answer with a decision. Until then the turn cannot be sealed.
    questions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    title: str
    head: tuple[str, ...]
    # Each starts with its own heading.
    rows: tuple[tuple[str, ...], ...]

    def part(self, first: int, columns: int) -> "Table":
        rows = tuple((row[0], *row[1:][first : first + columns]) for row in self.rows)
        return Table(self.title, self.head[first : first + columns], rows)


class Ruleset(Protocol[State, Played]):
    """`State` is the game between two deadlines; `Played` is what happened at one.

    A method that takes the editor's or a player's text raises ValueError if it makes no sense.
    """

    @property
    def title(self) -> str: ...

    @property
    def version(self) -> str: ...

    @property
    def seats(self) -> tuple[str, ...]: ...

    @property
    def votes_are_orders(self) -> bool:
        """If not, `I vote yes` in a letter is about a proposal to end the game."""

    def start(self, given: Section | None) -> State: ...

    def store(self, state: State) -> Json:
        """What `start` reads back."""

    def show(self, state: State) -> Json: ...

    def edited(self, state: State, add: Sequence[str], remove: Sequence[str]) -> State: ...

    def differences(self, old: State, new: State) -> list[str]:
        """In sentences for print."""

    def turn(self, state: State, separated: bool = False) -> Turn | None:
        """The coming deadline, or None when the rules have ended the game."""

    def turn_id(self, text: str) -> str: ...

    def result(self, state: State) -> str:
        """How the rules have ended the game, or ""."""

    def survivors(self, state: State) -> list[str]: ...

    def due(self, state: State) -> list[str]:
        """The seats whose orders the coming deadline may need."""

    def seat_for(self, state: State, name: str) -> str:
        """The seat that now gives the orders of a power with none of its own, or ""."""

    def glance(self, state: State, seat: str, text: str, rulings: Mapping[str, str]) -> Glance: ...

    def receipt(self, state: State, dossier: Dossier[Played], seat: str) -> Receipt:
        """It tells the player nothing that depends on anyone else's orders."""

    def adjudicate(self, state: State, dossier: Dossier[Played]) -> Adjudication[Played]: ...

    def after(self, played: Played) -> State: ...

    def holds(self, played: Played, seat: str, condition: str) -> bool:
        """For press that a player wants printed only if something happened."""

    def explain(self, played: Played, subject: str) -> list[str]: ...

    def record(self, played: Played) -> Json: ...

    def restore(self, before: State, record: Section) -> Played: ...

    def report(self, state: State, played: Played | None, labels: Mapping[str, "SeatLabel"]) -> Any:
        """A frozen public view of a turn played from `state`, or with none played, of `state`."""

    def diagram(self, state: State, played: Played | None) -> Diagram | None:
        """What a map of `state` shows, with the arrows of what led to it."""

    def intentions(self, played: Played, seat: str) -> Diagram | None:
        """Likewise, of one seat's orders as it means them."""

    def history(self, turns: Sequence[Played], earlier: Mapping[int, Mapping[str, int]]) -> Table:
        """The whole game in figures. `earlier` has those from before it was adopted."""


@runtime_checkable
class Secretive(Protocol):
    """A ruleset with hidden facts. All that `Ruleset` shows of such a game is public.

    An audience is a seat, or GM.
    """

    def known_to(self, state: Any, audience: str) -> Json:
        """What it knows, besides what `show` gives."""

    def private_note(self, state: Any, played: Any, audience: str) -> list[str]:
        """Sentences on a turn played from `state`, or with none played, on `state`."""

    def private_diagram(self, state: Any, played: Any, audience: str) -> Diagram:
        """As `Ruleset.diagram`, with what it knows."""

    def decided(self, state: Any, dossier: Dossier[Any]) -> Receipt:
        """How the GM's decisions were read. `unordered` has what is still left to the GM."""

    def revelations(self, turns: Sequence[Any]) -> list[str]:
        """For print, once the game is over."""


class SeatLabel(NamedTuple):
    """What a report says of a seat besides its orders: who played, and `NMR` or the like."""

    player: str = ""
    status: str = ""
