"""Reads a power's texts for one phase played on its own, as a scenario does."""

from collections.abc import Sequence

from zine.diplomacy.postal.dispatch import Customs, Dispatch, Reading, hold_supports
from zine.diplomacy.postal.orderbook import is_for, statements_of
from zine.diplomacy.postal.past import Past
from zine.diplomacy.reader.shortcut import as_written
from zine.diplomacy.reader.weighing import Query


def read(past: Past, power: str, texts: Sequence[str]) -> Reading:
    variant, position = past.variant, past.position
    plain = [order for text in texts if (order := as_written(variant, position, power, text))]
    # Two retreats for one unit are a list, which only the long way reads.
    listed = position.dislodged and len({order.place for order in plain}) < len(plain)
    if len(plain) == len(texts) and not listed:
        if any(order.to and order.other and order.to[:1] == order.other[:1] for order in plain):
            hold_supports(plain)
        return Reading(plain, [])
    deadline = [position.phase]
    statements = [
        each
        for text in texts
        for each in statements_of(variant, [text], {}, deadline, position, [power])
    ]
    dispatch = Dispatch(variant, [power], statements, position, deadline, Customs())
    reading = dispatch.orders_for(past)
    labels = {
        each.label.text: None
        for each in statements
        if each.label and not is_for(each.label, deadline)
    }
    doubts = [Query(text, f"This phase is {position.phase.title()}.") for text in labels]
    return Reading(reading.orders, [*doubts, *dispatch.queries, *reading.queries])
