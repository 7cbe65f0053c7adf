"""The two impulses of a month, and the report of the units' orders: S47, S48."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from zine.blocks.diagram import Action, Arrow
from zine.diplomacy.board import FLEET
from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.second import before_moves, state
from zine.rulesets.downfall.second import phrases as p
from zine.rulesets.downfall.second.combat import ImpulseCombat
from zine.rulesets.downfall.second.orders import SHUT, Month, Side
from zine.rulesets.downfall.second.piece_moves import PieceMoves
from zine.rulesets.downfall.second.state import EAGLES, ELVES, GALADRIEL, MINAS_TIRITH
from zine.rulesets.downfall.second.supports import Supports, causes
from zine.rulesets.downfall.second.terrain import PATHS
from zine.rulesets.downfall.world import ABOARD, Troop

# More than all the armies on the board could muster: S51.
_IRRESISTIBLE = 1000


class UnitMoves:
    def __init__(self, month: Month, released: set[str]) -> None:
        self._month, self._world = month, month.world
        self._supports = Supports(month)
        self.pieces = PieceMoves(month, self._supports, released)
        self._fleets: dict[Troop, Troop] = {}
        self._standoffs: set[str] = set()
        # For each space that was won, where its winners came from.
        self._won_from: dict[str, set[str]] = {}

    def play(self) -> None:
        month, goals = self._month, self._goals(0, self._world.troops, {})
        self._fleets = before_moves.landings(month, goals)
        combat = self._first_impulse(goals)
        if early := self._rivals(combat):
            again = self._first_impulse(goals, *early)
            if all(_end(again, t) == _end(combat, t) for side in early for t in side.troops):
                combat = again
            else:
                for troop in (troop for side in early for troop in side.troops):
                    month.fail(troop, Mark.BOUNCE, "its second impulse would undo its first")
        self._note(combat)
        entered = self._advance_all([side for side in combat.movers if not side.impulse])
        self._aftermath(0, entered)
        # Those that came early go on first, and whoever is left meets them where they end.
        entered = self._advance_all([side for side in combat.movers if side.impulse])
        done = {troop for side in early for troop in side.troops}
        left = [troop for troop in self._world.troops if troop not in done]
        if goals := self._goals(1, left, {}):
            combat = ImpulseCombat(month, list(self._sides(goals, 1)), self._supports)
            self._note(combat)
            entered += self._advance_all(combat.movers)
        self._aftermath(1, entered)
        self._supports.report()

    def _first_impulse(self, goals: Mapping[Troop, str], *early: Side) -> ImpulseCombat:
        parties = [*self._sides(goals, 0), *self._visitors(), *early]
        return ImpulseCombat(self._month, parties, self._supports)

    def _goals(
        self, impulse: int, troops: Iterable[Troop], places: Mapping[Troop, str]
    ) -> dict[Troop, str]:
        month, terrain, goals = self._month, self._month.terrain, {}
        for troop in filter(state.is_fighter, troops):
            to, here = month.step(troop, impulse), places.get(troop, troop.place)
            if to in ("", here) or (impulse and to not in terrain.overland(here)):
                continue
            if why := terrain.closure(troop, here, to, [*month.party(troop, impulse)]):
                month.fail(troop, SHUT, why)
            else:
                goals[troop] = to
        return goals

    def _sides(self, goals: Mapping[Troop, str], impulse: int) -> Iterator[Side]:
        groups: dict[tuple[str, str], list[Troop]] = {}
        for troop in filter(state.is_fighter, self._world.troops):
            groups.setdefault((troop.place, goals.get(troop, "")), []).append(troop)
        for (place, to), troops in groups.items():
            yield self._side(place, to, troops, impulse)

    def _side(self, place: str, to: str, troops: list[Troop], impulse: int) -> Side:
        month, troops = self._month, self._month.world.by_rank(troops)
        armies = [troop for troop in troops if troop.kind != FLEET]
        strength = month.world.might(troops)
        if armies and month.terrain.pass_between(place, to):  # S12
            wakes = self._wakes_the_dead(place, to, troops, impulse)
            strength = _IRRESISTIBLE if wakes else len(armies)
        return Side(troops[0].power, place, troops, to, strength, impulse=impulse)

    def _wakes_the_dead(self, place: str, to: str, troops: list[Troop], impulse: int) -> bool:
        """S51"""
        dead, army = self._world.the_dead, next(filter(state.is_ranger_army, troops), None)
        if not (army and dead and state.INACTIVE in dead.traits and to == dead.place):
            return False
        is_led = state.ARAGORN in self._month.party(army, impulse)
        return is_led and self._month.terrain.pass_between(place, to) == PATHS

    def _visitors(self) -> Iterator[Side]:
        """S14, S44"""
        month = self._month
        for army, fleet in self._fleets.items():
            to = month.units[fleet].command.to or fleet.place
            yield Side(army.power, fleet.place, [army], to, 1, resident=False)
        if month.verb(EAGLES) == c.MOVE:
            yield Side(ELVES, "", [], month.pieces[EAGLES].to, 1, resident=False)

    def _rivals(self, combat: ImpulseCombat) -> list[Side]:
        """The second impulses into a space that another unit has just reached."""
        world = self._world
        ends = {t: _end(combat, t) for t in world.troops if self._month.steps(t)[1:]}
        lair = world.pieces.get(state.BALROG)
        ends = {troop: at for troop, at in ends.items() if at and at != lair}
        groups: dict[tuple[str, str], list[Troop]] = {}
        for troop, to in self._goals(1, ends, ends).items():
            comers = [each for each in combat.winners if each.to == to and each.troops]
            # S47: not the unit whose own space it has just stepped into.
            comers = [e for e in comers if e.place != ends[troop] or ends[troop] == troop.place]
            if any(not world.all_mingle([troop], each.troops) for each in comers):
                groups.setdefault((ends[troop], to), []).append(troop)
        early = (self._side(place, to, troops, 1) for (place, to), troops in groups.items())
        return [replace(side, resident=False) for side in early]

    def _note(self, combat: ImpulseCombat) -> None:
        month, dead = self._month, self._world.the_dead
        self._supports.settle(combat.aided, combat.cutters, combat.contests)
        self._standoffs |= combat.standoffs
        for side in (each for each in combat.movers if each.is_defied):
            month.show(GALADRIEL, side.to, f"Galadriel defends {month.words.area(side.to)}.")
        if dead and MINAS_TIRITH in combat.contests:  # S51
            own = [side for side in combat.parties if dead in side.troops]
            engaged = {(side.to or side.place) for side in (*own, combat.aided.get(dead)) if side}
            engaged |= {side.place for side in own if side.resident and side not in combat.winners}
            month.facts.dead_fought |= MINAS_TIRITH in engaged

    def _advance_all(self, movers: list[Side]) -> list[Side]:
        """Returns those that got in."""
        month = self._month
        winners = [side for side in movers if not side.blockers]
        for side in movers:
            by = side.blockers
            if not side.troops:
                outcome = ", and are stood off" if by else ""
                month.announce(f"The Eagles attack {month.words.area(side.to)}{outcome}.")
            for troop in side.troops:
                if side.place != side.to:
                    arrow = Arrow(Action.MOVE, troop.power, side.place, side.to, bool(by))
                    month.log.arrows.append(arrow)
                if by:
                    month.fail(self._fleets.get(troop, troop), Mark.BOUNCE, causes(month, by))
        for side in winners:
            self._beat(side)
        going = [(t, side) for side in winners for t in side.troops if t in self._world.troops]
        month.move_all({troop: self._berth(troop, side) for troop, side in going if troop.stands})
        for side in winners:
            self._arrive(side)
        return winners

    def _berth(self, troop: Troop, side: Side) -> str:
        if ABOARD in troop.traits or troop.kind != FLEET:
            troop.traits.discard(ABOARD)
            return side.to
        coast = self._month.units[troop].command.coast
        return self._world.berth_for(troop, side.to, coast)

    def _killer(self, side: Side) -> Troop | None:
        """S11"""
        armed = (t for t in side.troops if t.kind == state.TRIPLE and state.SPENT not in t.traits)
        return next((t for t in armed if p.KILL in self._month.units[t].command.flags), None)

    def _beat(self, side: Side) -> None:
        month, killer = self._month, self._killer(side)
        for troop in side.victims:
            if troop not in self._world.troops or not troop.stands or troop.power == side.power:
                continue
            if killer:
                month.destroy(troop, f"by {month.words.who(killer)}")
            elif troop.kind == FLEET and side.troops and troop.place not in month.board.seas:
                month.capture(troop, side.troops)
            else:
                month.drop_ring(troop)  # S57
                month.dislodge(troop)
                month.units[troop].is_beaten = True

    def _arrive(self, side: Side) -> None:
        month, dead = self._month, self._world.the_dead
        if side.troops and side.troops[0] not in self._fleets:
            self._won_from.setdefault(side.to, set()).add(side.place)
            month.facts.paths_known |= month.terrain.pass_between(side.place, side.to) == PATHS
        if dead and side.strength == _IRRESISTIBLE:
            dead.traits.discard(state.INACTIVE)
            month.facts.dead_woke = self._world.phase.title()
            month.show(state.ARAGORN, side.to, "Aragorn takes the Paths, and the Dead TA wakes.")

    def _aftermath(self, impulse: int, winners: list[Side]) -> None:
        """The pieces step in their turn, and suffer what the units bring."""
        self.pieces.step(impulse)
        for side in (each for each in winners if each.troops):
            killer, beaten = self._killer(side), self.pieces.overrun(side)
            doomed = self.pieces.foreign_to(side) if side.victims else beaten
            if killer and (side.victims or doomed):
                killer.traits.add(state.SPENT)
                for name in doomed:
                    self._month.kill(name, f"by {self._month.words.who(killer)}")
        self._month.meet_the_balrog([troop for side in winners for troop in side.troops])
        self.pieces.imprison()

    def barred(self, place: str) -> set[str]:
        """Where nothing may retreat to from a space."""
        return self._standoffs | self._won_from.get(place, set())

    def report(self) -> None:
        month = self._month
        for troop, order in month.units.items():
            if order.mark == Mark.UNORDERED and not order.is_beaten and troop in month.excused:
                continue
            # What a unit does about the Ring is secret, so it must look like any hold.
            if order.command.verb in p.DEEDS:
                order.command = c.Command(c.HOLD, "", *order.command.key)
            month.report(order)
            if order.mark and month.steps(troop)[1:] and troop in self._world.troops:
                name = "The Dead TA" if state.is_dead(troop) else "The Ranger Army"
                month.announce(f"{name} gets no further than {month.words.area(troop.place)}.")
        for order in month.spare:
            month.report(order)


def _end(combat: ImpulseCombat, troop: Troop) -> str:
    """Where its first impulse leaves it, or "" if it is dislodged."""
    if any(troop in side.victims for side in combat.winners):
        return ""
    moves = (side.to for side in combat.winners if troop in side.troops and not side.impulse)
    return next(moves, troop.place)
