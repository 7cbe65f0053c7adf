"""One impulse of the units' moves, put to the resolver with the defences of each space."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from zine.rulesets.downfall.fight import Defence, Fight
from zine.rulesets.downfall.second import lore as who
from zine.rulesets.downfall.second import phrases as p
from zine.rulesets.downfall.second import sides
from zine.rulesets.downfall.second.lore import ELVES, GALADRIEL, RANGER
from zine.rulesets.downfall.second.melee import Backer, Melee, Side
from zine.rulesets.downfall.second.month import Month
from zine.rulesets.downfall.second.supports import Supports
from zine.rulesets.downfall.world import Bearer


def galadriel_defends(month: Month, place: str, attacker: str) -> bool:
    """S41"""
    world = month.table.world
    is_there = world.pieces.get(GALADRIEL) == place and GALADRIEL not in world.lore.prisoners
    if not is_there or month.is_moving(GALADRIEL) or not sides.galadriel_opposes(world, attacker):
        return False
    return not sides.galadriel_has_foe(world, place)


class Clash:
    """A side alone in its space has that space as its key, and any other a phantom key."""

    def __init__(self, month: Month, parties: Sequence[Side], supports: Supports) -> None:
        self._month, self._world, self.parties = month, month.table.world, parties
        fight = Fight(month.table.board, self._defence)
        crowds = Counter(side.place for side in parties if side.resident)
        for at, side in enumerate(parties):
            side.key = side.place if side.resident and crowds[side.place] == 1 else f"side {at}"
            fight.enter(side.key, side.power, side.strength)
            if side.to:
                fight.move(side.key, side.to)
        self.aided: Mapping[Bearer, Side | None] = supports.match(parties)
        keys = {giver: f"support {at}" for at, giver in enumerate(self.aided)}
        backers: dict[str, Backer] = {key: supports.backer(giver) for giver, key in keys.items()}
        for giver, aided in self.aided.items():
            fight.enter(keys[giver], backers[keys[giver]].power, backers[keys[giver]].strength)
            if aided:
                fight.support(keys[giver], aided.key)
        verdict = fight.decide(partial(Melee, month.table, parties, backers))
        assert isinstance(verdict.battles, Melee)
        melee, self.movers = verdict.battles, [side for side in parties if side.to]
        # All is decided now, before anything moves and the defences change.
        self.blockers = {side: self._places(melee.blockers(side.key)) for side in self.movers}
        self.winners = {e: melee.victims(e) for e in self.movers if not self.blockers[e]}
        self.supported = {side for side in self.winners if melee.is_supported(side)}
        self.standoffs = verdict.standoffs
        self.cutters = {
            giver: self._places(melee.cutters(keys[giver], aided.key if aided else ""))
            for giver, aided in self.aided.items()
        }
        self.defied = [e for e in self.movers if galadriel_defends(month, e.to, e.power)]
        # The spaces that two sides fight for.
        self.contests = {
            side.to
            for side in self.movers
            for other in parties
            if other.power != side.power
            and self._is_after(other, side.to)
            and not melee.mingle(side, other)
        }

    def _is_after(self, side: Side, place: str) -> bool:
        """Whether it attacks that space, or stays there."""
        stays = side.resident and side not in self.winners
        return side.to == place or (stays and side.place == place)

    def _places(self, keys: Sequence[str]) -> list[str]:
        """Or names, for the Eagles and for pieces."""
        places = {side.key: side.place or who.EAGLES for side in self.parties}
        return list(dict.fromkeys(places.get(key, key) for key in keys))

    def _defence(self, place: str, attacker: str) -> Defence:
        month, table = self._month, self._month.table
        there = sides.fighters(self._world, place)
        holding = [troop for troop in there if not month.is_moving(troop)]
        walled = holding
        if table.saga.is_on("fortresses guard failed moves"):  # S24
            walled = [troop for troop in there if month.starts[troop] == place]
        if place in who.ELVEN_FORTRESSES:  # S26
            walled = [t for t in walled if t.power == ELVES or sides.is_ranger_army(t)]
        fortress = table.board.provinces[place].fortress
        lady = 2 + fortress if galadriel_defends(month, place, attacker) else 0
        has_dead = any(who.INACTIVE in troop.traits for troop in self._world.troops_in(place))
        added = lady or (fortress if walled else 0)
        if has_dead and holding:  # S50
            added += 1
        is_empty = not any(side.place == place and not side.to for side in self.parties)
        watch = 1 if is_empty and self._is_watched(place, attacker) else 0
        return Defence(lady + watch, added)

    def _is_watched(self, place: str, attacker: str) -> bool:
        """S49"""
        world, table, army = self._world, self._month.table, sides.ranger_army(self._world)
        if not army or who.DISPERSED not in army.traits or not army.stands:
            return False
        is_near = place in table.ways.overland(army.place) and place in table.saga.centres(world)
        return is_near and attacker != RANGER and not world.says(RANGER, f"{p.ADMIT} {attacker}")
