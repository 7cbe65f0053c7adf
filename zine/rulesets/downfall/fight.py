"""Puts a round of fighting to the one resolver."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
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


@dataclass
class _Field(Plans):
    defence: Callable[[str, str], Defence] = field(kw_only=True)

    def garrison(self, province: str, power: str) -> float:
        return self.defence(province, power).alone

    def walls(self, province: str, power: str) -> float:
        return self.defence(province, power).added


class Fight:
    """A side that holds a place has that place as its key. Any other has a key of its own."""

    def __init__(self, board: Board, defence: Callable[[str, str], Defence]) -> None:
        self._board = board
        self._units: dict[str, Unit] = {}
        self.plans = _Field(self._units, board.provinces, {}, defence=defence)

    def enter(self, key: str, power: str, strength: float) -> None:
        self._units[key] = Unit(power, "", key, key, strength)

    def move(self, key: str, to: str, fleets: list[str] | None = None) -> None:
        self.plans.moves[key] = to
        self.plans.attackers[to].append(key)
        if fleets is not None:
            self.plans.convoys[key] = fleets

    def support(self, key: str, supported: str) -> None:
        self.plans.supporters[supported].append(key)

    def expose(self, key: str, place: str, aimed_at: str) -> None:
        """A supporter that does not hold its place can be cut there, but never dislodged."""
        attackers = self.plans.attackers.get(place, ())
        self.plans.attackers[key] = [each for each in attackers if each != aimed_at]

    def decide(self, battles: Callable[[Plans, Collection[str]], Battles] = Battles) -> "Verdict":
        convoys = Convoys(self._board, self.plans)
        return Verdict(self.plans, convoys, battles(self.plans, convoys.stranded))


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
