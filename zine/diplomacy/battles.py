"""Strengths and standoffs, once it is known which armies get their convoys.

Every unit is named by the province where it began.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from zine.diplomacy.board import Province
from zine.diplomacy.position import Unit


@dataclass
class Plans:
    """The possible orders of a turn that match one another."""

    units: Mapping[str, Unit]
    strongholds: Mapping[str, Province]
    owners: Mapping[str, str]
    moves: dict[str, str] = field(default_factory=dict)
    attackers: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    # Each army going by sea, and the fleets ordered to carry it.
    convoys: dict[str, list[str]] = field(default_factory=dict)
    # Each unit, and those supporting what it really does.
    supporters: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    # Those that move, but can neither dislodge a unit nor cut its support.
    harmless: set[str] = field(default_factory=set)

    def garrison(self, province: str, power: str) -> float:
        """What the province itself puts up against a power. It lets its owner in."""
        hostile = province in self.strongholds and self.owners.get(province) != power
        return self.strongholds[province].garrison if hostile else 0

    def walls(self, province: str, power: str) -> float:
        """What a stronghold adds to the unit in it, against a power."""
        return self.strongholds[province].fortress


class Battles:
    """Decides the moves, given the armies that are `stranded` without a convoy.

    A move then waits on at most one other, the move out of its destination, so the only
    circular case left is a ring of moves.
    """

    def __init__(self, plans: Plans, stranded: Collection[str]) -> None:
        self._plans = plans
        self._stranded = stranded
        self._blockers: dict[str, list[str]] = {}

    def succeeds(self, mover: str) -> bool:
        return mover not in self._stranded and not self.blockers(mover)

    def blockers(self, mover: str) -> list[str]:
        """The units that keep a move from succeeding."""
        if mover not in self._blockers:
            # Only a ring asks again before the answer is in, and an unbroken ring moves.
            self._blockers[mover] = []
            self._blockers[mover] = self._fight(mover)
        return self._blockers[mover]

    def _fight(self, mover: str) -> list[str]:
        plans = self._plans
        to = plans.moves[mover]
        rivals = [
            rival for rival in plans.attackers[to] if rival != mover and self.has_effect(rival)
        ]
        stronger = self._at_least(rivals, self._strength(mover)) if rivals else []
        power, harmless = plans.units[mover].power, mover in plans.harmless
        garrison = to in plans.strongholds and plans.garrison(to, power)
        if garrison and (harmless or garrison >= self._strength(mover)):
            return [to, *stronger]
        if to not in plans.units:
            return stronger
        # No power dislodges its own unit, or helps another to.
        owner = plans.units[to].power
        attack = 0 if power == owner or harmless else self._strength(mover, without=owner)
        walls = plans.walls(to, power) if to in plans.strongholds else 0
        if to not in plans.moves or self._head_to_head(mover):
            held = self._strength(to) + walls >= attack
            return [to, *stronger] if held else self._at_least(rivals, attack)
        # The move out is asked about last, so that a ring closes only if nothing else stops it.
        if stronger:
            return stronger
        held = plans.units[to].strength + walls >= attack
        blockers = [to] if held else self._at_least(rivals, attack)
        return [] if blockers and self.succeeds(to) else blockers

    def has_effect(self, mover: str) -> bool:
        """Whether a move counts at its destination: not if stranded, or beaten head to head."""
        if mover in self._stranded:
            return False
        return not (self._head_to_head(mover) and self.succeeds(self._plans.moves[mover]))

    def dislodger(self, province: str) -> str:
        """The unit that dislodges the one here, or ""."""
        plans = self._plans
        if province not in plans.attackers or (province in plans.moves and self.succeeds(province)):
            return ""
        return next(filter(self.succeeds, plans.attackers[province]), "")

    def cutters(self, supporter: str, supported: str) -> list[str]:
        plans = self._plans
        if supporter not in plans.attackers:
            return []
        power = plans.units[supporter].power
        return [
            attacker
            for attacker in plans.attackers[supporter]
            if plans.units[attacker].power != power
            and attacker not in self._stranded
            and attacker not in plans.harmless
            # The unit under attack cuts the support only by dislodging it.
            and (attacker != plans.moves.get(supported) or self.succeeds(attacker))
        ]

    def _strength(self, province: str, without: str = "") -> float:
        units = self._plans.units
        strength = units[province].strength
        for supporter in self._plans.supporters.get(province, ()):
            if units[supporter].power != without and not self.cutters(supporter, province):
                strength += units[supporter].strength
        return strength

    def _at_least(self, rivals: list[str], strength: float) -> list[str]:
        return [rival for rival in rivals if self._strength(rival) >= strength]

    def _head_to_head(self, mover: str) -> bool:
        plans = self._plans
        to = plans.moves[mover]
        return plans.moves.get(to) == mover and not (mover in plans.convoys or to in plans.convoys)
