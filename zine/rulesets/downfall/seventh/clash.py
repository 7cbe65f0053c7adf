"""One step of the troops' moves, put to the resolver: D13, D15, D53, D60 and D61."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from zine.rulesets.downfall.fight import Defence, Fight, Verdict
from zine.rulesets.downfall.seventh import sides
from zine.rulesets.downfall.seventh.lore import GANDALF, RANGER
from zine.rulesets.downfall.seventh.table import Table
from zine.rulesets.downfall.world import Troop


@dataclass
class Clash:
    """A troop's key is its place. The Ranger on the Paths, and Gandalf, go by their names."""

    table: Table
    moves: dict[str, str] = field(default_factory=dict)
    fleets: dict[str, list[str]] = field(default_factory=dict)
    # Each supporter, and whom it supports.
    supports: dict[str, str] = field(default_factory=dict)
    # The troop that loses the Ring, and the key of the side that takes it.
    robbed: tuple[Troop, str] | None = None

    def __post_init__(self) -> None:
        self.troops: Mapping[str, Troop] = {t.place: t for t in self.table.world.troops if t.stands}

    def decide(self) -> Verdict:
        verdict, bearer = self._fight(), self.table.world.ring.bearer
        keeper = self.table.troop_with(bearer) if isinstance(bearer, str) else bearer
        if keeper and keeper.stands and (robber := verdict.battles.dislodger(keeper.place)):
            self.robbed = (keeper, robber)
            return self._fight()
        return verdict

    def _defence(self, place: str, attacker: str) -> Defence:
        table, holder = self.table, self.troops.get(place)
        garrison = table.walls.garrison(place, attacker)
        if self.robbed and self.robbed[0] is holder:
            return Defence(garrison, math.inf)
        added = garrison if table.saga.is_on("garrisons stack") else 0
        if holder and place not in self.moves:
            added += table.walls.fortress(place, holder.power)
        return Defence(garrison, added)

    def _fight(self) -> Verdict:
        table = self.table
        fight = Fight(table.board, self._defence)
        for key, troop in self.troops.items():
            fight.enter(key, troop.power, sides.strength(table.variant, table.world, troop))
        fight.enter(RANGER, GANDALF, 2)  # D46
        fight.enter(GANDALF, GANDALF, 1)  # D32
        for key, to in self.moves.items():
            fight.move(key, to, self.fleets.get(key))
        for key, supported in self.supports.items():
            fight.support(key, supported)
        if supported := self.supports.get(GANDALF, ""):
            fight.expose(GANDALF, table.world.pieces[GANDALF], self.moves.get(supported, supported))
        return fight.decide()
