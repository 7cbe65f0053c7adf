"""The one resolver, taught that a space may have several sides in it: S15, S32, S34, S54."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zine.diplomacy.battles import Battles, Plans
from zine.rulesets.downfall.second import sides
from zine.rulesets.downfall.second.table import Table
from zine.rulesets.downfall.world import Troop


@dataclass(eq=False)
class Side:
    """The units of one space that stay, or that make the same move. The Eagles have none.

    A side that lands, flies, or comes early with its second impulse, is not `resident`.
    """

    power: str
    place: str
    troops: list[Troop]
    to: str
    strength: float
    resident: bool = True
    impulse: int = 0
    key: str = ""


class Backer(NamedTuple):
    """One support. `troop` gives it, unless a piece does. `cut_by` has what no fight decides."""

    power: str
    place: str
    aim: str
    strength: float
    troop: Troop | None
    cut_by: tuple[str, ...]


class Melee(Battles):
    def __init__(
        self,
        table: Table,
        parties: Sequence[Side],
        backers: Mapping[str, Backer],
        plans: Plans,
        stranded: Collection[str],
    ) -> None:
        super().__init__(plans, stranded)
        self._table, self._backers = table, backers
        self._sides = {side.key: side for side in parties}
        self._residents: dict[str, list[Side]] = {}
        for side in filter(lambda each: each.resident, parties):
            self._residents.setdefault(side.place, []).append(side)

    def mingle(self, one: Side, other: Side) -> bool:
        has_units = bool(one.troops and other.troops)
        return has_units and sides.all_mingle(self._table.world, one.troops, other.troops)

    def _keep_truce(self, one: Side, other: Side) -> bool:
        world, powers = self._table.world, {one.power, *(troop.power for troop in one.troops)}
        is_truce = any(sides.keep_truce(world, p, t.power) for p in powers for t in other.troops)
        return is_truce or any(sides.mingle(world, a, b) for a in one.troops for b in other.troops)

    def _head_on(self, side: Side) -> list[Side]:
        there = self._residents.get(side.to, ()) if side.resident else ()
        return [each for each in there if each.to == side.place and not self.mingle(side, each)]

    def _head_to_head(self, mover: str) -> bool:
        return bool(self._head_on(self._sides[mover]))

    def has_effect(self, mover: str) -> bool:
        return not any(self.succeeds(each.key) for each in self._head_on(self._sides[mover]))

    def victims(self, side: Side) -> list[Troop]:
        """Those that a side which gets in dislodges. A beaten stack goes as a whole."""
        there = self._residents.get(side.to, ())
        staying = [each for each in there if not (each.to and self.succeeds(each.key))]
        is_beaten = any(not self.mingle(side, each) for each in staying)
        return [troop for each in staying for troop in each.troops] if is_beaten else []

    def is_supported(self, side: Side) -> bool:
        return self._strength(side.key) > side.strength

    def cutters(self, supporter: str, supported: str) -> list[str]:
        """S9, S37. A piece that helps to hold its own space is not cut by the attack on it."""
        backer, world = self._backers[supporter], self._table.world
        cutters = list(backer.cut_by)
        attackers = (
            self._plans.attackers.get(backer.place, ()) if backer.aim != backer.place else ()
        )
        for key in attackers:
            side, troop = self._sides[key], backer.troop
            is_friend = sides.are_ent_friends(world, side.power, backer.power)
            joins = troop and side.troops and sides.all_mingle(world, side.troops, [troop])
            if side.power == backer.power or is_friend or joins:
                continue
            # From the space aimed at, it takes a dislodgement, unless that is the very fight.
            is_apart = troop and all(each.key != supported for each in self._head_on(side))
            if side.place != backer.aim or (is_apart and self.succeeds(key)):
                cutters.append(key)
        return cutters

    def _fight(self, mover: str) -> list[str]:
        side, plans = self._sides[mover], self._plans
        there = self._residents.get(side.to, [])
        others = [self._sides[key] for key in plans.attackers[side.to] if key != mover]
        is_plain = not there[1:] and all(self._is_plain(side, each) for each in there)
        if is_plain and not any(self.mingle(side, each) for each in others):
            return super()._fight(mover)
        rivals = [e.key for e in others if not self.mingle(side, e) and self.has_effect(e.key)]
        stronger = self._at_least(rivals, self._strength(mover))
        if plans.garrison(side.to, side.power) >= self._strength(mover):
            return [side.to, *stronger]
        fixed = [each for each in there if not each.to or each in self._head_on(side)]
        if blockers := stronger or self._repulse(side, fixed, rivals):
            return blockers
        if not self._repulse(side, there, rivals):
            return []
        known = dict(self._blockers)
        staying = [each for each in there if each in fixed or not self.succeeds(each.key)]
        if blockers := self._repulse(side, staying, rivals):
            # Whatever was decided meanwhile may have taken this move for granted.
            self._blockers = known
        return blockers

    def _is_plain(self, side: Side, holder: Side) -> bool:
        """Whether it is one unit against another, as in any game."""
        is_whole = holder.strength == sides.might(self._table.variant, holder.troops)
        return is_whole and not holder.troops[1:] and not self._keep_truce(side, holder)

    def _repulse(self, side: Side, staying: Sequence[Side], rivals: list[str]) -> list[str]:
        """What stops a side, if these stay in its way."""
        if all(self.mingle(side, each) for each in staying):
            return []
        if any(self._keep_truce(side, each) for each in staying):
            return [side.to]
        troops, plans = [troop for each in staying for troop in each.troops], self._plans
        attack = min(self._strength(side.key, without=troop.power) for troop in troops)
        backed = [each for each in staying if not each.to or each in self._head_on(side)]
        support = sum(self._strength(each.key) - each.strength for each in backed)
        held = max([sides.might(self._table.variant, troops), *(e.strength for e in backed)])
        if held + support + plans.walls(side.to, side.power) >= attack:
            return [side.to]
        return self._at_least(rivals, attack)
