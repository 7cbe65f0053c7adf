"""Reads a power's texts for one phase played on its own, as a scenario does.

The judge's own notation is nearly all bulk input, so it is read without the grammar.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Order, Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS
from zine.diplomacy.position import Position
from zine.diplomacy.postal.conditions import History
from zine.diplomacy.postal.deadline import OrdersByPhase, PhaseOrders, ReadingRules, hold_supports
from zine.diplomacy.postal.orders_on_file import OrdersOnFile, is_for
from zine.diplomacy.reader.clause import Query
from zine.diplomacy.reader.names import Names
from zine.diplomacy.variant import Variant

# The phase of each verb, by whether it comes with a destination, and with another unit.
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


def read(past: History, power: str, texts: Sequence[str]) -> PhaseOrders:
    variant, position = past.variant, past.position
    plain = [order for text in texts if (order := as_written(variant, position, power, text))]
    # Two retreats for one unit are a list, which only the grammar reads.
    listed = position.dislodged and len({order.place for order in plain}) < len(plain)
    if len(plain) == len(texts) and not listed:
        if any(order.to and order.other and order.to[:1] == order.other[:1] for order in plain):
            hold_supports(plain)
        return PhaseOrders(plain, [])
    deadline = [position.phase]
    on_file = OrdersOnFile(variant, [power], position, deadline, {})
    statements = [each for text in texts for each in on_file.statements([text])]
    by_phase = OrdersByPhase(variant, [power], statements, position, deadline, ReadingRules())
    reading = by_phase.orders_for(past)
    others = (each.label for each in statements if not is_for(each.label, deadline))
    labels = dict.fromkeys(label.text for label in others if label)
    doubts = [Query(text, f"This phase is {position.phase.title()}.") for text in labels]
    return PhaseOrders(reading.orders, [*doubts, *by_phase.queries, *reading.queries])


class _Parsed(NamedTuple):
    order: Order
    phase: str
    province: str
    other_province: str


def _with_any_coast(variant: Variant, order: Order) -> str:
    """The destination, with a coast supplied where a support may leave it out."""
    province = variant.board.provinces.get(order.to)
    supports_a_fleet = order.verb is Verb.SUPPORT and order.other_kind in variant.board.ships
    if province and province.coasts and supports_a_fleet:
        return f"{order.to}/{province.coasts[0]}"
    return order.to


@lru_cache(maxsize=20_000)
def _parsed(variant: Variant, text: str) -> _Parsed | None:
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
        if kind not in board.kinds or (place and place not in board.borders[kind]):
            return None
        if place and sum(bool(board.places(kind, each)) for each in meanings) > 1:
            return None
    other = province_of(order.other)
    if other and len(names.exactly(other)) != 1 and order.other_kind not in board.troops:
        return None
    return _Parsed(order, phase, province_of(order.place), other)


def as_written(variant: Variant, position: Position, power: str, text: str) -> Order | None:
    """Reads an order just as the grammar would, or not at all. A property test holds it to that."""
    parsed = _parsed(variant, text) if len(text) < 40 else None
    if parsed is None or position.changes or variant.board.is_seasonal:
        return None
    order, phase, province, other_province = parsed
    now = position.phase.kind
    if phase != now and not (now == RETREATS and order.verb is Verb.DISBAND):
        return None
    if phase == ADJUSTMENTS and order.verb is Verb.BUILD:
        return order
    unit = position.units_to_order().get(province)
    if unit is None or unit[:3] != (power, order.kind, order.place):
        return None
    if not order.other:
        return order
    other = position.units.get(other_province)
    # The coast of the unit supported may be left out.
    is_there = other and order.other in (other.place, other_province)
    if not (other and is_there and other.kind == order.other_kind):
        return None
    if order.to and order.to not in variant.board.borders[other.kind]:
        ends = variant.board.borders[other.kind][other.place]
        near = [place for place in ends if province_of(place) == order.to]
        order = order if len(near) != 1 else order._replace(to=near[0])
    return order if order.other == other.place else order._replace(other=other.place)
