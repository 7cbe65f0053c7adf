"""Whether an order is possible, whatever else is ordered, and so which of a unit's counts."""

from collections.abc import Callable, Collection, Iterator, Mapping

from zine.diplomacy.board import Board, province_of
from zine.diplomacy.orders import Mark, Order, Orders, Result, Verb
from zine.diplomacy.position import Position, Unit


def linked(board: Board, start: str, end: str, fleets: Collection[str]) -> bool:
    """Whether these fleets form a chain between two provinces."""
    near = board.neighbours
    seen: set[str] = set()
    edge = {province_of(start)}
    while edge:
        edge = {sea for here in edge for sea in near[here] if sea in fleets} - seen
        if any(end in near[sea] for sea in edge):
            return True
        seen |= edge
    return False


def _routes(
    board: Board, route: list[str], end: str, fleets: frozenset[str]
) -> Iterator[list[str]]:
    """Each chain from which no fleet could be left out."""
    near = board.neighbours[route[-1]]
    if len(route) > 1 and end in near:
        yield route
        return
    for sea in near & fleets:
        yield from _routes(board, [*route, sea], end, fleets - near)


def _fleets_for(board: Board, position: Position, unit: Unit, to: str) -> frozenset[str]:
    """The fleets that might carry a unit: none, unless it is an army bound for other land."""
    if unit.kind not in board.troops or to == unit.place or to not in board.borders[unit.kind]:
        return frozenset()
    afloat = board.seas.intersection(position.units)
    return frozenset(sea for sea in afloat if position.units[sea].kind in board.ships)


def can_move(board: Board, position: Position, unit: Unit, to: str, via_convoy: bool) -> bool:
    if not via_convoy and to in board.borders[unit.kind][unit.place]:
        return True
    return linked(board, unit.place, province_of(to), _fleets_for(board, position, unit, to))


def possible(board: Board, position: Position, unit: Unit, order: Order) -> bool:
    """For the moves: an order that fails this is ignored, so its unit holds (DATC 4.E.1)."""
    verb = order.verb
    if verb is Verb.MOVE:
        return can_move(board, position, unit, order.to, order.via_convoy)
    if verb is Verb.CONVERT:
        converts = order.other_kind in board.kinds[unit.kind].converts_to
        return converts and order.to in board.places(order.other_kind, province_of(unit.place))
    if verb is not Verb.SUPPORT and verb is not Verb.CONVOY:
        return verb is Verb.HOLD
    other = position.units.get(province_of(order.other))
    if other is None or other is unit:
        return False
    if verb is Verb.CONVOY:
        fleets = _fleets_for(board, position, other, order.to)
        return unit.place in fleets and any(
            unit.place in route for route in _routes(board, [other.place], order.to, fleets)
        )
    target = province_of(order.to or order.other)
    if target not in board.reach[unit.kind][unit.place]:
        return False
    if not order.to or target in board.reach[other.kind][other.place]:
        return True
    # A fleet cannot both carry an army and support its landing.
    fleets = _fleets_for(board, position, other, target) - {unit.place}
    return linked(board, other.place, target, fleets)


def one_order_each(
    units: Mapping[str, Unit],
    orders: Orders,
    is_possible: Callable[[Unit, Order], bool],
    unordered: Verb,
) -> tuple[dict[str, Result], list[Result]]:
    """One result for each unit, by province, and one for each order that no unit acts on.

    Of several orders for a unit the first possible one counts (DATC 4.D.3).
    """
    given: dict[str, Result] = {}
    ignored = []
    for power, its_orders in orders.items():
        for order in its_orders:
            province = province_of(order.place)
            unit = units.get(province)
            if unit is None or unit.power != power:
                ignored.append(Result(power, order, None, Mark.NO_SUCH_UNIT))
                continue
            mark = Mark.NONE if is_possible(unit, order) else Mark.IMPOSSIBLE
            earlier = given.get(province)
            if earlier is None:
                given[province] = Result(power, order, unit, mark)
            elif earlier.mark and not mark:
                ignored.append(earlier._replace(unit=None))
                given[province] = Result(power, order, unit)
            elif order != earlier.order:
                ignored.append(Result(power, order, None, mark or Mark.SURPLUS))
    for province, unit in units.items():
        if province not in given:
            default = Order(unordered, unit.kind, unit.place)
            given[province] = Result(unit.power, default, unit, Mark.UNORDERED)
    return given, ignored
