"""What must hold of any game, tried on crowded corners of the board."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from zine.diplomacy.board import ARMY, FLEET, province_of
from zine.diplomacy.judge import play
from zine.diplomacy.orders import Mark, Order, Verb
from zine.diplomacy.phase import MOVES, RETREATS, Phase
from zine.diplomacy.position import Position, Unit
from zine.variants import load_variant

STANDARD = load_variant("standard")
BOARD = STANDARD.board
POWERS = ["England", "France", "Russia"]
PHASES = 6

seeds = st.integers(0, 2**32)
quick = settings(derandomize=True, max_examples=200, deadline=None, database=None)


def crowded_position(random):
    """Units on most provinces around one sea. A few are double."""
    region = {random.choice(sorted(BOARD.seas))}
    for _ in range(2):
        region = region.union(*(BOARD.neighbours[province] for province in region))
    units = {}
    for province in sorted(region):
        if random.random() < 0.8:
            kind, place = random.choice(
                [(kind, place) for kind in (ARMY, FLEET) for place in BOARD.places(kind, province)]
            )
            strength = 2 if random.random() < 0.05 else 1
            units[province] = Unit(random.choice(POWERS), kind, place, province, strength)
    centres = {centre: random.choice(POWERS) for centre in sorted(BOARD.centres)}
    return Position(Phase(1901, 0), units, centres)


def moves(random, position):
    """Convoys, then attacks, then supports for them: blind orders would seldom meet."""
    units = position.units
    orders = {}

    def order(province, verb, to="", other=None, via_convoy=False):
        aided = (units[other].kind, units[other].place) if other else ("", "")
        orders[province] = Order(verb, *units[province][1:3], to, *aided, via_convoy)

    def idle(among=units):
        free = sorted(units.keys() & among - orders.keys())
        return random.sample(free, len(free))

    for army in idle():
        route = [army]
        while units[army].kind == ARMY and random.random() < 1 / len(route):
            route += idle(BOARD.neighbours[route[-1]] & BOARD.seas - set(route))[:1] or [army]
        shores = sorted(BOARD.neighbours[route[-1]] - BOARD.seas - {army})
        if route[-1] != army and shores:
            to = random.choice(shores)
            order(army, Verb.MOVE, to, via_convoy=random.random() < 0.5)
            for fleet in set(route) - {army}:
                order(fleet, Verb.CONVOY, to, army)

    # A paradox needs a convoying fleet under attack, and a support where an army lands.
    convoys = {at: each.to for at, each in orders.items() if each.verb is Verb.CONVOY}
    for province in idle(units.keys() - convoys.values()):
        near = sorted(BOARD.borders[units[province].kind][units[province].place])
        if random.random() < 0.6:
            order(province, Verb.MOVE, random.choice(near + 3 * sorted(convoys.keys() & near)))
    goals = {at: province_of(each.to) for at, each in orders.items() if each.verb is Verb.MOVE}
    for province in idle():
        reach = BOARD.reach[units[province].kind][units[province].place]
        others = [at for at in units if at != province and goals.get(at, at) in reach]
        if others and random.random() < 0.9:
            other = random.choice([at for at in others if goals.get(at, at) in convoys] or others)
            order(province, Verb.SUPPORT, goals.get(other, ""), other)
    return [(units[province].power, orders[province]) for province in sorted(orders)]


def retreats(random, position):
    return [
        (unit.power, Order(Verb.RETREAT, unit.kind, unit.place, random.choice(places)))
        for _, (unit, places) in sorted(position.dislodged.items())
        if random.random() < 0.9
    ]


def adjustments(random, position):
    builds = [
        (power, Order(Verb.BUILD, random.choice([ARMY, FLEET]), home))
        for power in POWERS
        for home in 2 * sorted(STANDARD.powers[power].home)
    ]
    removals = [
        (unit.power, Order(Verb.DISBAND, unit.kind, unit.place))
        for unit in position.units.values()
        if random.random() < 0.2
    ]
    return builds + removals


def by_power(orders):
    lists = {}
    for power, order in orders:
        lists.setdefault(power, []).append(order)
    return lists


def game(seed):
    """The orders and the outcome of each phase."""
    random = Random(seed)
    position = crowded_position(random)
    for _ in range(PHASES):
        write = {MOVES: moves, RETREATS: retreats}.get(position.phase.kind, adjustments)
        orders = write(random, position)
        outcome = play(STANDARD, position, by_power(orders))
        yield orders, outcome
        position = outcome.after


def all_units(position):
    return [*position.units.values(), *(each.unit for each in position.dislodged.values())]


def test_the_random_games_reach_the_hard_cases():
    marks = Counter(
        result.mark
        for seed in range(200)
        for _, outcome in game(seed)
        for result in outcome.results
    )
    for mark in (Mark.BOUNCE, Mark.CUT, Mark.NO_CONVOY, Mark.PARADOX, Mark.SURPLUS):
        assert marks[mark] >= 10, mark


@quick
@given(seeds)
def test_the_order_of_moves_and_retreats_never_matters(seed):
    random = Random(seed)
    for orders, outcome in game(seed):
        before = outcome.before
        # In winter it does: the first legal orders count.
        if before.phase.kind in (MOVES, RETREATS):
            units = dict(random.sample(sorted(before.units.items()), len(before.units)))
            shuffled = Position(before.phase, units, before.centres, before.dislodged)
            again = play(STANDARD, shuffled, by_power(random.sample(orders, len(orders))))
            assert again.after == outcome.after
            assert Counter(again.results) == Counter(outcome.results)


@quick
@given(seeds)
def test_no_two_units_share_a_province(seed):
    for _, outcome in game(seed):
        # The position is keyed by province and would hide a clash, so ask the results.
        ends = []
        for result in outcome.results:
            verb = result.order.verb
            if not result.unit or result.dislodged_by or verb is Verb.DISBAND:
                continue
            if verb in (Verb.MOVE, Verb.RETREAT) and not result.failed:
                ends.append(province_of(result.order.to))
            elif verb is not Verb.RETREAT:
                ends.append(province_of(result.unit.place))
        if outcome.before.phase.kind == RETREATS:
            ends += outcome.before.units
        assert len(ends) == len(set(ends))
        for province, unit in outcome.after.units.items():
            assert unit.place in BOARD.places(unit.kind, province)


@quick
@given(seeds)
def test_no_unit_appears_moves_or_vanishes_without_a_cause(seed):
    for _, outcome in game(seed):
        before = {unit.identity: unit for unit in all_units(outcome.before)}
        after = {unit.identity: unit for unit in all_units(outcome.after)}
        assert len(after) == len(all_units(outcome.after))
        results = {result.unit.identity: result for result in outcome.results if result.unit}
        for identity in before.keys() | after.keys():
            was, now, result = before.get(identity), after.get(identity), results.get(identity)
            if result is None:
                assert now == was
            elif was is None:
                assert result.order.verb is Verb.BUILD and now == result.unit
            elif result.order.verb in (Verb.MOVE, Verb.RETREAT) and not result.failed:
                assert now == was._replace(place=result.order.to)
            elif result.order.verb in (Verb.DISBAND, Verb.RETREAT):
                assert now is None
            else:
                assert now == was or (now is None and result.dislodged_by)


@quick
@given(seeds)
def test_every_bounce_cut_and_dislodgement_names_its_cause(seed):
    for _, outcome in game(seed):
        results = {province_of(each.unit.place): each for each in outcome.results if each.unit}
        for province, result in results.items():
            goal = province_of(result.order.to)
            aims = {province_of(results[other].order.to) for other in result.by if other != goal}
            if result.mark is Mark.BOUNCE:
                assert result.by and aims <= {goal}
            elif result.mark is Mark.CUT:
                assert result.by and aims <= {province}
            if result.dislodged_by:
                attacker = results[result.dislodged_by]
                assert attacker.power != result.power
                assert outcome.after.units[province].identity == attacker.unit.identity
