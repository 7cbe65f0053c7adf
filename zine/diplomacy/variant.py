"""A variant is a value: everything that the judge and the reader know about a game."""

from collections.abc import Mapping
from dataclasses import dataclass

from zine.diplomacy.board import Board
from zine.diplomacy.position import Position


@dataclass(frozen=True)
class Power:
    adjective: str
    home: frozenset[str]


@dataclass(frozen=True, eq=False)
class Variant:
    name: str
    title: str
    version: str
    board: Board
    powers: Mapping[str, Power]
    opening: Position
    victory: int

    def winner(self, position: Position) -> str | None:
        counts = position.centre_counts()
        return next((power for power in self.powers if counts[power] >= self.victory), None)
