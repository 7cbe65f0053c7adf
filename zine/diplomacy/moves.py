"""A phase of moves: match the orders, fight the battles, and say why each order ended as it did."""

from zine.diplomacy.battles import Battles, Plans
from zine.diplomacy.board import Board, province_of
from zine.diplomacy.convoys import Convoys
from zine.diplomacy.legality import one_order_each, possible
from zine.diplomacy.orders import Mark, Order, Orders, Result, Verb
from zine.diplomacy.position import Dislodged, Position, Unit


def play_moves(board: Board, position: Position, orders: Orders) -> tuple[list[Result], Position]:
    given, ignored = one_order_each(
        position.units,
        orders,
        lambda unit, order: possible(board, position, unit, order),
        unordered=Verb.HOLD,
    )
    valid = {province: result.order for province, result in given.items() if not result.mark}
    plans, mismatched = _match(board, position, valid)
    convoys = Convoys(board, plans)
    battles = Battles(plans, convoys.stranded)

    results = []
    units: dict[str, Unit] = {}
    dislodged_by: dict[str, str] = {}
    for province, result in given.items():
        unit, order = position.units[province], result.order
        mark = mismatched.get(province, result.mark)
        by: list[str] = []
        if not mark:
            mark, by = _fate(province, order, plans, convoys, battles)
        elif mark is Mark.IMPOSSIBLE and order.other and province_of(order.other) not in given:
            mark = Mark.NO_SUCH_UNIT
        if attacker := battles.dislodger(province):
            dislodged_by[province] = attacker
        elif province in plans.moves and not mark:
            units[plans.moves[province]] = Unit(unit.power, unit.kind, order.to, *unit[3:])
        elif order.verb is Verb.CONVERT and not mark:
            strength = board.kinds[order.other_kind].strength
            units[province] = Unit(unit.power, order.other_kind, order.to, unit.identity, strength)
        else:
            units[province] = unit
        if mark or attacker:
            result = Result(unit.power, order, unit, mark, tuple(sorted(by)), attacker)
        results.append(result)

    dislodged = {}
    for province, attacker in dislodged_by.items():
        unit = position.units[province]
        retreats = [
            place
            for place in sorted(board.borders[unit.kind][unit.place])
            if (to := province_of(place)) not in units
            and not plans.garrison(to, unit.power)
            and (to != attacker or attacker in plans.convoys)
            and not any(map(battles.has_effect, plans.attackers.get(to, ())))
        ]
        if retreats:
            dislodged[province] = Dislodged(unit, tuple(retreats))
    return results + ignored, position.but(units=units, dislodged=dislodged)


def _match(
    board: Board, position: Position, orders: dict[str, Order]
) -> tuple[Plans, dict[str, Mark]]:
    """Pairs supports and convoys with the moves that they name, and marks those left over."""
    plans = Plans(position.units, board.strongholds, position.centres)
    for province, order in orders.items():
        if order.verb is Verb.MOVE:
            plans.moves[province] = to = province_of(order.to)
            plans.attackers[to].append(province)
            if order.via_convoy or order.to not in board.borders[order.kind][order.place]:
                plans.convoys[province] = []
            if not board.kinds[order.kind].may_attack:
                plans.harmless.add(province)

    mismatched = {}
    escorts: dict[str, list[str]] = {}
    for province, order in orders.items():
        if not order.other:
            continue
        other = province_of(order.other)
        if not order.to and other in plans.moves:
            mismatched[province] = Mark.ORDERED_TO_MOVE
        # A support may leave out the coast, but may not name the wrong one.
        elif order.to and not (
            other in plans.moves and order.to in (plans.moves[other], orders[other].to)
        ):
            mismatched[province] = Mark.NO_SUCH_ORDER
        elif order.verb is Verb.SUPPORT:
            plans.supporters[other].append(province)
        else:
            escorts.setdefault(other, []).append(province)

    # An army that could walk goes by sea only if its own power shows that intent (DATC 4.A.3).
    for army, fleets in escorts.items():
        power = position.units[army].power
        if army in plans.convoys or any(position.units[fleet].power == power for fleet in fleets):
            plans.convoys[army] = fleets
        else:
            mismatched |= dict.fromkeys(fleets, Mark.NO_SUCH_ORDER)
    return plans, mismatched


def _fate(
    province: str, order: Order, plans: Plans, convoys: Convoys, battles: Battles
) -> tuple[Mark, list[str]]:
    if order.verb is Verb.SUPPORT:
        cutters = battles.cutters(province, province_of(order.other))
        return Mark.CUT if cutters else Mark.NONE, cutters
    army = order.other or province
    if army in convoys.paradox:
        return Mark.PARADOX, []
    if army in convoys.stranded:
        return Mark.NO_CONVOY, list(filter(battles.dislodger, plans.convoys[army]))
    if province in plans.moves and (blockers := battles.blockers(province)):
        return Mark.BOUNCE, blockers
    return Mark.NONE, []
