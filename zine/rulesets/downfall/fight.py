"""Puts a round of fighting to the one resolver."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from zine.diplomacy.battles import Battles, Plans
from zine.diplomacy.board import Board
from zine.diplomacy.convoys import Convoys
from zine.diplomacy.orders import Mark
from zine.diplomacy.position import Unit


class Defence(NamedTuple):
    """What a place puts up against one power: by itself, and on top of whoever holds it."""

    alone: float
    added: float


class Fight(Plans, ABC):
    """A side that holds a place has that place as its key. Any other has a key of its own."""

    units: dict[str, Unit]

    def __init__(self, board: Board) -> None:
        super().__init__({}, board.provinces, {})
        self.board = board

    @abstractmethod
    def defence(self, place: str, attacker: str) -> Defence: ...

    def garrison(self, province: str, power: str) -> float:
        return self.defence(province, power).alone

    def walls(self, province: str, power: str) -> float:
        return self.defence(province, power).added

    def enter(self, key: str, power: str, strength: float) -> None:
        self.units[key] = Unit(power, "", key, key, strength)

    def move(self, key: str, to: str) -> None:
        self.moves[key] = to
        self.attackers[to].append(key)


class Verdict(Battles):
    def __init__(self, fight: Fight) -> None:
        self.convoys = Convoys(fight.board, fight)
        super().__init__(fight, self.convoys.stranded)

    def of_move(self, key: str) -> tuple[Mark, list[str]]:
        if key in self.convoys.stranded:
            return Mark.PARADOX if key in self.convoys.paradox else Mark.NO_CONVOY, []
        blockers = self.blockers(key)
        return Mark.BOUNCE if blockers else Mark.NONE, blockers

    @property
    def standoffs(self) -> set[str]:
        return {
            place
            for place, movers in self._plans.attackers.items()
            if sum(map(self.has_effect, movers)) > 1 and not any(map(self.succeeds, movers))
        }
