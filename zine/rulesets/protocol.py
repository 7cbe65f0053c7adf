"""What the postal game needs from the rules of any game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from zine.source.document import Section

Json = dict[str, Any]
State = TypeVar("State")
Played = TypeVar("Played")


class Turn(NamedTuple):
    """One deadline. Its id names its files."""

    id: str
    title: str


@dataclass(frozen=True)
class Receipt:
    """How one seat's orders were read. Each query and failure is (text, why)."""

    understood: tuple[str, ...]
    queried: tuple[tuple[str, str], ...]
    failing: tuple[tuple[str, str], ...]
    unordered: tuple[str, ...]


@dataclass(frozen=True)
class Adjudication(Generic[Played]):
    played: Played
    receipts: Mapping[str, Receipt]
    phases: list[Json]


class Ruleset(Protocol[State, Played]):
    """`State` is the game between two deadlines; `Played` is what happened at one."""

    @property
    def title(self) -> str: ...

    @property
    def version(self) -> str: ...

    @property
    def seats(self) -> tuple[str, ...]: ...

    def start(self, given: Section | None) -> State: ...

    def store(self, state: State) -> Json:
        """What `start` reads back."""

    def show(self, state: State) -> Json: ...

    def turn(self, state: State) -> Turn | None:
        """The coming deadline, or None when the game is over."""

    def turn_id(self, text: str) -> str:
        """The id of a turn as the editor names it. Raises ValueError."""

    def survivors(self, state: State) -> list[str]: ...

    def due(self, state: State) -> list[str]:
        """The seats whose orders the coming deadline needs."""

    def adjudicate(self, state: State, orders: Mapping[str, str]) -> Adjudication[Played]: ...

    def after(self, played: Played) -> State: ...

    def record(self, played: Played) -> Json: ...

    def restore(self, before: State, record: Section) -> Played: ...

    def report(self, played: Played, players: Mapping[str, str], missed: tuple[str, ...]) -> Any:
        """A frozen public view of the turn, for the templates."""
