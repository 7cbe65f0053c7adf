"""A way past the grammar for the judge's own notation, which is nearly all bulk input.

It takes only orders that the grammar would read back unchanged. A property test holds it to that.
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
    board = variant.board
    for kind, place in (
        (order.kind, order.place),
        (order.other_kind, order.other),
        (order.other_kind or order.kind, order.to),
    ):
        meanings = Names.of(variant).exactly(province_of(place))
        if place and (
            place not in board.borders[kind]
            or sum(bool(board.places(kind, p)) for p in meanings) > 1
        ):
            return None
    return order, phase, province_of(order.place), province_of(order.other)


def as_written(variant: Variant, position: Position, power: str, text: str) -> Order | None:
    parsed = _parsed(variant, text) if len(text) < 40 else None
    if parsed is None:
        return None
    order, phase, province, other_province = parsed
    if phase != position.phase.kind:
        return None
    if order.verb is Verb.BUILD:
        return order
    if phase == RETREATS:
        unit = position.dislodged[province].unit if province in position.dislodged else None
    else:
        unit = position.units.get(province)
    if unit is None or unit[:3] != (power, order.kind, order.place):
        return None
    other = position.units.get(other_province)
    return order if not order.other or (other and other[1:3] == order[4:6]) else None
