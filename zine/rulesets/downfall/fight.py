"""Puts a round of fighting to the one resolver."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from zine.diplomacy.battles import Battles, Plans
from zine.diplomacy.board import Board
from zine.diplomacy.convoys import Convoys
from zine.diplomacy.orders import Mark
from zine.diplomacy.position import Unit


class Defence(NamedTuple):
    """What a place puts up against one power: by itself, and on top of whoever holds it."""

    alone: float = 0
    added: float = 0


class Fight(Plans):
    """A side that holds a place has that place as its key. Any other has a key of its own."""

    units: dict[str, Unit]

    def __init__(self, board: Board, defence: Callable[[str, str], Defence]) -> None:
        super().__init__({}, board.provinces, {})
        self._board, self._defence = board, defence

    def garrison(self, province: str, power: str) -> float:
        return self._defence(province, power).alone

    def walls(self, province: str, power: str) -> float:
        return self._defence(province, power).added

    def enter(self, key: str, power: str, strength: float) -> None:
        self.units[key] = Unit(power, "", key, key, strength)

    def move(self, key: str, to: str) -> None:
        self.moves[key] = to
        self.attackers[to].append(key)

    def expose(self, key: str, place: str, aimed_at: str) -> None:
        """A supporter that does not hold its place can be cut there, but never dislodged."""
        attackers = self.attackers.get(place, ())
        self.attackers[key] = [each for each in attackers if each != aimed_at]

    def decide(self, battles: Callable[[Plans, Collection[str]], Battles] = Battles) -> "Verdict":
        convoys = Convoys(self._board, self)
        return Verdict(self, convoys, battles(self, convoys.stranded))


class Verdict(NamedTuple):
    plans: Plans
    convoys: Convoys
    battles: Battles

    def of_move(self, key: str) -> tuple[Mark, list[str]]:
        if key in self.convoys.stranded:
            return Mark.PARADOX if key in self.convoys.paradox else Mark.NO_CONVOY, []
        blockers = self.battles.blockers(key)
        return Mark.BOUNCE if blockers else Mark.NONE, blockers

    def of_support(self, key: str, supported: str) -> tuple[Mark, list[str]]:
        cutters = self.battles.cutters(key, supported)
        return Mark.CUT if cutters else Mark.NONE, cutters

    @property
    def standoffs(self) -> set[str]:
        battles = self.battles
        return {
            place
            for place, movers in self.plans.attackers.items()
            if sum(map(battles.has_effect, movers)) > 1 and not any(map(battles.succeeds, movers))
        }
