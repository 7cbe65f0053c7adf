"""One impulse of the units' moves, put to the resolver with the defences of each space."""

from collections import Counter
from collections.abc import Mapping, Sequence

from zine.rulesets.downfall.fight import Defence, Fight, Verdict
from zine.rulesets.downfall.second import phrases as p
from zine.rulesets.downfall.second import state
from zine.rulesets.downfall.second.orders import Month, Side
from zine.rulesets.downfall.second.state import ELVES, GALADRIEL, RANGER, SecondWorld
from zine.rulesets.downfall.second.supports import Backer, Supports
from zine.rulesets.downfall.world import Bearer, Troop


class StackBattles(Verdict):
    """The one resolver, taught that a space may have several sides in it: S15, S32, S34, S54."""

    def __init__(
        self,
        fight: Fight,
        world: SecondWorld,
        parties: Sequence[Side],
        backers: Mapping[str, Backer],
    ) -> None:
        super().__init__(fight)
        self._world, self._backers = world, backers
        self._sides = {side.key: side for side in parties}
        self._residents: dict[str, list[Side]] = {}
        for side in filter(lambda each: each.resident, parties):
            self._residents.setdefault(side.place, []).append(side)

    def mingle(self, one: Side, other: Side) -> bool:
        has_units = bool(one.troops and other.troops)
        return has_units and self._world.all_mingle(one.troops, other.troops)

    def _keep_truce(self, one: Side, other: Side) -> bool:
        world, powers = self._world, {one.power, *(troop.power for troop in one.troops)}
        is_truce = any(world.keep_truce(p, t.power) for p in powers for t in other.troops)
        return is_truce or any(world.mingle(a, b) for a in one.troops for b in other.troops)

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
        backer, world = self._backers[supporter], self._world
        cutters = list(backer.cut_by)
        attackers = self._plans.attackers.get(backer.place, ())
        for key in attackers if backer.aim != backer.place else ():
            side, troop = self._sides[key], backer.troop
            is_friend = world.are_ent_friends(side.power, backer.power)
            joins = troop and side.troops and world.all_mingle(side.troops, [troop])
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
        is_whole = holder.strength == self._world.might(holder.troops)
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
        held = max([self._world.might(troops), *(e.strength for e in backed)])
        if held + support + plans.walls(side.to, side.power) >= attack:
            return [side.to]
        return self._at_least(rivals, attack)


def galadriel_defends(month: Month, place: str, attacker: str) -> bool:
    """S41"""
    world = month.world
    is_there = world.is_free(GALADRIEL) and world.pieces[GALADRIEL] == place
    if not is_there or month.is_moving(GALADRIEL) or not world.galadriel_opposes(attacker):
        return False
    return not world.galadriel_has_foe(place)


class ImpulseCombat(Fight):
    """A side alone in its space has that space as its key, and any other a phantom key."""

    def __init__(self, month: Month, parties: Sequence[Side], supports: Supports) -> None:
        self._month, self._world, self.parties = month, month.world, parties
        super().__init__(month.board)
        crowds = Counter(side.place for side in parties if side.resident)
        for at, side in enumerate(parties):
            side.key = side.place if side.resident and crowds[side.place] == 1 else f"side {at}"
            self.enter(side.key, side.power, side.strength)
            if side.to:
                self.move(side.key, side.to)
        self.aided: Mapping[Bearer, Side | None] = supports.match(parties)
        keys = {giver: f"support {at}" for at, giver in enumerate(self.aided)}
        backers: dict[str, Backer] = {key: supports.backer(giver) for giver, key in keys.items()}
        for giver, aided in self.aided.items():
            self.enter(keys[giver], backers[keys[giver]].power, backers[keys[giver]].strength)
            if aided:
                self.supporters[aided.key].append(keys[giver])
        battles = StackBattles(self, month.world, parties, backers)
        self.movers = [side for side in parties if side.to]
        # All is decided now, before anything moves and the defences change.
        for side in self.movers:
            side.blockers = self._places(battles.blockers(side.key))
            side.is_defied = galadriel_defends(month, side.to, side.power)
        self.winners = [side for side in self.movers if not side.blockers]
        for side in self.winners:
            side.victims, side.is_supported = battles.victims(side), battles.is_supported(side)
        self.standoffs = battles.standoffs
        self.cutters = {
            giver: self._places(battles.cutters(keys[giver], aided.key if aided else ""))
            for giver, aided in self.aided.items()
        }
        # The spaces that two sides fight for.
        self.contests = {
            side.to
            for side in self.movers
            for other in parties
            if other.power != side.power
            and self._is_after(other, side.to)
            and not battles.mingle(side, other)
        }

    def _is_after(self, side: Side, place: str) -> bool:
        """Whether it attacks that space, or stays there."""
        stays = side.resident and side not in self.winners
        return side.to == place or (stays and side.place == place)

    def _places(self, keys: Sequence[str]) -> list[str]:
        """Or names, for the Eagles and for pieces."""
        places = {side.key: side.place or state.EAGLES for side in self.parties}
        return list(dict.fromkeys(places.get(key, key) for key in keys))

    def defence(self, place: str, attacker: str) -> Defence:
        month = self._month
        there = self._world.fighters(place)
        holding = [troop for troop in there if not month.is_moving(troop)]
        walled = holding
        if month.rules.is_on("fortresses guard failed moves"):  # S24
            walled = [troop for troop in there if month.starts[troop] == place]
        if place in state.ELVEN_FORTRESSES:  # S26
            walled = [t for t in walled if t.power == ELVES or state.is_ranger_army(t)]
        fortress = month.board.provinces[place].fortress
        lady = 2 + fortress if galadriel_defends(month, place, attacker) else 0
        has_dead = any(state.INACTIVE in troop.traits for troop in self._world.troops_in(place))
        added = lady or (fortress if walled else 0)
        if has_dead and holding:  # S50
            added += 1
        is_empty = not any(side.place == place and not side.to for side in self.parties)
        watch = 1 if is_empty and self._is_watched(place, attacker) else 0
        return Defence(lady + watch, added)

    def _is_watched(self, place: str, attacker: str) -> bool:
        """S49"""
        world, month, army = self._world, self._month, self._world.ranger_army
        if not army or state.DISPERSED not in army.traits or not army.stands:
            return False
        is_near = place in month.terrain.overland(army.place) and place in world.all_centres
        return is_near and attacker != RANGER and not world.says(RANGER, f"{p.ADMIT} {attacker}")
