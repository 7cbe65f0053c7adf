"""Whether a condition holds, given what has been played, and whether it may be asked at all."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from zine.diplomacy.board import ARMY, province_of
from zine.diplomacy.judge import Outcome
from zine.diplomacy.orders import Result, Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS, Phase
from zine.diplomacy.position import Position
from zine.diplomacy.reader.cursor import Mention
from zine.diplomacy.reader.facts import ME, Condition, Fact, Joined, Not, Test, Unreadable, leaves
from zine.diplomacy.supply import adjustment, centre_counts, occupied_centres
from zine.diplomacy.variant import Variant

_OF_MOVES = (Fact.MOVES, Fact.SUPPORTS, Fact.CONVOYS, Fact.DISLODGED)
_OF_CENTRES = (Fact.OWNS, Fact.BUILDS_DUE, Fact.REMOVALS_DUE, Fact.CENTRES, Fact.GAINS, Fact.LOSSES)
_VERBS = {Fact.RETREATS: Verb.RETREAT, Fact.MOVES: Verb.MOVE, Fact.SUPPORTS: Verb.SUPPORT}
_SIMULTANEOUS = "Its condition is about the same phase. Orders can depend only on an earlier one."


def objection(
    variant: Variant, condition: Condition, phase: Phase | None, deadline: Sequence[Phase]
) -> str:
    """Why an order for this phase may not have this condition, or "". Press has no phase."""
    earlier = [each for each in deadline if phase and each < phase]
    for test in leaves(condition):
        if isinstance(test, Unreadable):
            return f"Its condition, '{test.text}', cannot be made out."
        fact = test.fact
        if phase is None:
            same = later = False
        elif phase.kind == MOVES:
            same = fact in _OF_MOVES or (fact is Fact.PRESENT and not earlier)
            same |= fact in _OF_CENTRES and not any(each.is_counted for each in earlier)
            # A retreat from these very moves, or a build after them, is still to come.
            later = not earlier and len(deadline) > 1 and fact in (Fact.RETREATS, Fact.DISBANDS)
            later |= fact is Fact.BUILDS and phase.is_counted
        else:
            own = (Fact.RETREATS, Fact.DISBANDS) if phase.kind == RETREATS else (Fact.BUILDS,)
            same, later = fact in own, phase.kind == RETREATS and fact is Fact.BUILDS
        if same:
            return _SIMULTANEOUS
        if later:
            return "Its condition is about a later phase. Orders can depend only on an earlier one."
        if test.place and len(options := places_meant(variant, test)) > 1:
            names = " or ".join(variant.board.provinces[code].name for code in options)
            return f"Its condition could mean {names}."
    return ""


def places_meant(variant: Variant, test: Test) -> Sequence[str]:
    board = variant.board
    options: Sequence[str] = test.place.provinces if test.place else ()
    mover = test.other or test.unit
    kind = ARMY if test.fact is Fact.CONVOYS else mover.kind if mover else test.kind
    for fits in (
        lambda code: not kind or board.places(kind, code),
        lambda code: test.fact not in (Fact.OWNS, Fact.BUILDS) or code in board.centres,
        lambda code: not mover or not board.neighbours[code].isdisjoint(mover.provinces),
    ):
        options = list(filter(fits, options)) or options
    return options


def since_moves(outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The last phase of moves and whatever followed it: all that a condition can ask about."""
    moves = [at for at, outcome in enumerate(outcomes) if outcome.before.phase.kind == MOVES]
    return list(outcomes[moves[-1] if moves else 0 :])


def _is(mention: Mention | None, place: str) -> bool:
    province, _, coast = place.partition("/")
    if mention is None:
        return True
    return province in mention.provinces and (not coast or mention.coast in ("", coast))


def _is_about(test: Test, result: Result, powers: list[str]) -> bool:
    is_theirs = result.power in powers and (result.unit or test.attempt)
    fits = test.unit or test.kind in ("", result.order.kind)
    return bool(is_theirs and fits) and _is(test.unit, result.order.place)


@dataclass(frozen=True)
class History:
    """`outcomes` runs from the last moves up to `position`."""

    variant: Variant
    outcomes: Sequence[Outcome]
    position: Position
    missed: Collection[str] = ()
    replaced: Collection[str] = ()

    def holds(self, condition: Condition, writer: Sequence[str]) -> bool:
        if isinstance(condition, Not):
            return not self.holds(condition.part, writer)
        if isinstance(condition, Joined):
            truths = (self.holds(part, writer) for part in condition.parts)
            return all(truths) if condition.word == "and" else any(truths)
        if isinstance(condition, Unreadable):
            return False
        powers = [p for power in condition.powers for p in (writer if power == ME else [power])]
        count = self._count(condition, powers or list(self.variant.powers))
        return condition.least <= count and (condition.most is None or count <= condition.most)

    def _count(self, test: Test, powers: list[str]) -> int:
        position, fact = self.position, test.fact
        if fact in (Fact.NMR, Fact.REPLACED):
            return sum(p in (self.missed if fact is Fact.NMR else self.replaced) for p in powers)
        if fact is Fact.PRESENT:
            return sum(
                unit.power in powers and test.kind in ("", unit.kind) and self._at(test, unit.place)
                for unit in position.units.values()
            )
        if fact not in _OF_CENTRES:
            return sum(
                _is_about(test, result, powers) and self._happened(test, result, outcome)
                for outcome in self.outcomes
                for result in outcome.results
            )
        owners = occupied_centres(self.variant, position)
        counted = replace(position, centres=owners)
        if fact is Fact.OWNS:
            holders = {at: unit.power for at, unit in position.units.items()} | owners
            return sum(holders.get(code) in powers for code in places_meant(self.variant, test))
        if fact is Fact.CENTRES:
            counts = centre_counts(self.variant, counted)
            return sum(counts[power] for power in powers)
        if fact in (Fact.GAINS, Fact.LOSSES):
            before = (self.outcomes[0].before if self.outcomes else position).centres
            now, then = (owners, before) if fact is Fact.GAINS else (before, owners)
            return sum(owner in powers and then.get(at) != owner for at, owner in now.items())
        sign = 1 if fact is Fact.BUILDS_DUE else -1
        return sum(max(0, sign * adjustment(self.variant, counted, power)) for power in powers)

    def _at(self, test: Test, place: str) -> bool:
        if test.place is None:
            return True
        return _is(test.place, place) and province_of(place) in places_meant(self.variant, test)

    def _happened(self, test: Test, result: Result, outcome: Outcome) -> bool:
        order, fact, phase = result.order, test.fact, outcome.before.phase.kind
        counts = test.attempt or not result.failed
        if fact is Fact.DISLODGED:
            return bool(result.dislodged_by)
        if fact is Fact.DISBANDS:
            if phase == MOVES:
                may_retreat = province_of(order.place) in outcome.after.dislodged
                return bool(result.dislodged_by) and not may_retreat
            return order.verb is Verb.DISBAND or (phase != ADJUSTMENTS and result.failed)
        if fact is Fact.BUILDS:
            return order.verb is Verb.BUILD and counts and self._at(test, order.place)
        if fact is Fact.CONVOYS:
            return self._convoyed(test, result, outcome)
        aimed = self._at(test, order.to or order.other) and _is(test.other, order.other)
        return order.verb is _VERBS[fact] and counts and aimed

    def _convoyed(self, test: Test, result: Result, outcome: Outcome) -> bool:
        """For the fleet's order or the army's. It worked if the army landed."""
        order = result.order
        army = order.other or order.place
        board = self.variant.board_at(outcome.before)
        walks = order.to in board.borders[ARMY].get(army, (order.to,))
        moves = order.verb is Verb.MOVE and order.kind in board.troops
        by_sea = moves and (order.via_convoy or not walks)
        is_convoy = order.verb is Verb.CONVOY or by_sea
        if not (is_convoy and _is(test.other, army) and self._at(test, order.to)):
            return False
        made = (each.order for each in outcome.results if not each.failed)
        landed = (Verb.MOVE, army, order.to) in ((each.verb, each.place, each.to) for each in made)
        return test.attempt or (landed and not result.failed)
