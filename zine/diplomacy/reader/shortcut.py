"""A way past the grammar for the judge's own notation, which is nearly all bulk input.

It reads an order just as the grammar would, or not at all. A property test holds it to that.
"""

from functools import lru_cache

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Order, Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS
from zine.diplomacy.position import Position
from zine.diplomacy.reader.names import Names
from zine.diplomacy.variant import Variant

# What each verb must come with: (a destination, another unit, its phase).
_SHAPES = {
    (Verb.HOLD, False, False): MOVES,
    (Verb.MOVE, True, False): MOVES,
    (Verb.SUPPORT, False, True): MOVES,
    (Verb.SUPPORT, True, True): MOVES,
    (Verb.CONVOY, True, True): MOVES,
    (Verb.RETREAT, True, False): RETREATS,
    (Verb.DISBAND, False, False): ADJUSTMENTS,
    (Verb.BUILD, False, False): ADJUSTMENTS,
}


def _with_any_coast(variant: Variant, order: Order) -> str:
    """The destination, with a coast supplied where a support may leave it out."""
    province = variant.board.provinces.get(order.to)
    supports_a_fleet = order.verb is Verb.SUPPORT and order.other_kind in variant.board.ships
    if province and province.coasts and supports_a_fleet:
        return f"{order.to}/{province.coasts[0]}"
    return order.to


@lru_cache(maxsize=20_000)
def _parsed(variant: Variant, text: str) -> tuple[Order, str, str, str] | None:
    """The order, its phase, and the provinces of its unit and of the other."""
    try:
        order = Order.parse(text)
    except ValueError:
        return None
    phase = _SHAPES.get((order.verb, bool(order.to), bool(order.other)))
    if not phase or str(order) != text or (order.via_convoy and order.verb is not Verb.MOVE):
        return None
    board, names = variant.board, Names.of(variant)
    for kind, place in (
        (order.kind, order.place),
        (order.other_kind or order.kind, _with_any_coast(variant, order)),
    ):
        meanings = names.exactly(province_of(place))
        if kind not in board.kinds or (
            place
            and (
                place not in board.borders[kind]
                or sum(bool(board.places(kind, p)) for p in meanings) > 1
            )
        ):
            return None
    if (
        order.other
        and len(names.exactly(province_of(order.other))) != 1
        and order.other_kind not in board.troops
    ):
        return None
    return order, phase, province_of(order.place), province_of(order.other)


def as_written(variant: Variant, position: Position, power: str, text: str) -> Order | None:
    parsed = _parsed(variant, text) if len(text) < 40 else None
    if parsed is None or position.changes or variant.board.is_seasonal:
        return None
    order, phase, province, other_province = parsed
    if phase != (now := position.phase.kind):
        if now != RETREATS or order.verb is not Verb.DISBAND:
            return None
        phase = RETREATS
    if phase == ADJUSTMENTS and order.verb is Verb.BUILD:
        return order
    if phase == RETREATS:
        unit = position.dislodged[province].unit if province in position.dislodged else None
    else:
        unit = position.units.get(province)
    if unit is None or unit[:3] != (power, order.kind, order.place):
        return None
    if not order.other:
        return order
    other = position.units.get(other_province)
    # The coast of the unit supported may be left out.
    if (
        other is None
        or other.kind != order.other_kind
        or order.other not in (other.place, other_province)
    ):
        return None
    if order.to and order.to not in variant.board.borders[other.kind]:
        ends = variant.board.borders[other.kind][other.place]
        near = [place for place in ends if province_of(place) == order.to]
        order = order if len(near) != 1 else order._replace(to=near[0])
    return order if order.other == other.place else order._replace(other=other.place)
