"""Gives a support such as `Marseilles supports that` the order that it refers to."""

from collections.abc import Sequence

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.weighing import Found, Query


def _refers(item: Found) -> bool:
    return isinstance(item, Clause) and item.verb is Verb.SUPPORT and item.other is None


def resolved(sentence: Sequence[Found], before: Sequence[Found]) -> list[Found]:
    """It is the order just before, or the only order of the sentence `before`."""
    found: list[Found] = []
    last = before[0] if len(before) == 1 else None
    for item in sentence:
        if isinstance(item, Clause) and _refers(item):
            found.append(_supporting(item, last))
        else:
            found.append(last := item)
    return found


def _supporting(support: Clause, order: Found | None) -> Clause | Query:
    if isinstance(order, Clause) and order.unit and order.verb in (Verb.MOVE, Verb.HOLD):
        return support._replace(other=order.unit, to=order.to)
    return Query(support.text, "It does not say which unit gets the support.")
