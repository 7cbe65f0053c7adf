"""Whether an order could be carried out on the present board, whatever else is ordered."""

from collections.abc import Collection, Iterator

from zine.diplomacy.board import ARMY, FLEET, Board, province_of
from zine.diplomacy.orders import Order, Verb
from zine.diplomacy.position import Position, Unit
from zine.diplomacy.variant import Variant


def linked(board: Board, start: str, end: str, fleets: Collection[str]) -> bool:
    """Whether these fleets form a chain between two provinces."""
    near = board.neighbours
    seen: set[str] = set()
    edge = {province_of(start)}
    while edge:
        edge = {sea for here in edge for sea in near[here] if sea in fleets} - seen
        if not edge.isdisjoint(near[end]):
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
    if unit.kind != ARMY or to == unit.place or to not in board.borders[ARMY]:
        return frozenset()
    return board.seas.intersection(position.units)


def can_move(board: Board, position: Position, unit: Unit, to: str, via_convoy: bool) -> bool:
    if not via_convoy and to in board.borders[unit.kind][unit.place]:
        return True
    return linked(board, unit.place, province_of(to), _fleets_for(board, position, unit, to))


def possible(board: Board, position: Position, unit: Unit, order: Order) -> bool:
    """For the moves: an order that fails this is ignored, so its unit holds (DATC 4.E.1)."""
    verb = order.verb
    if verb is Verb.MOVE:
        return can_move(board, position, unit, order.to, order.via_convoy)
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


def can_build(variant: Variant, position: Position, power: str, kind: str, place: str) -> bool:
    province = province_of(place)
    return (
        province in variant.powers[power].home
        and position.centres.get(province) == power
        and province not in position.units
        and place in variant.board.borders[kind]
    )


def build_sites(variant: Variant, position: Position, power: str) -> list[str]:
    return [
        home
        for home in sorted(variant.powers[power].home)
        if any(can_build(variant, position, power, kind, home) for kind in (ARMY, FLEET))
    ]
