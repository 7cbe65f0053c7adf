"""One power's orders, read back. It says nothing that depends on another power's orders."""

from zine.diplomacy.adjustments import adjustment
from zine.diplomacy.judge import Outcome
from zine.diplomacy.orders import Mark, Verb
from zine.diplomacy.phase import ADJUSTMENTS
from zine.diplomacy.reader.meaning import Reading
from zine.diplomacy.variant import Variant
from zine.rulesets.protocol import Receipt
from zine.rulesets.standard.notation import MEANINGS, Notation

_PLAIN_FROM_THE_BOARD = (Mark.IMPOSSIBLE, Mark.NO_SUCH_UNIT, Mark.SURPLUS)


def receipt(variant: Variant, outcome: Outcome, power: str, reading: Reading) -> Receipt:
    notation, before = Notation(variant), outcome.before
    results = [result for result in outcome.results if result.power == power]
    unordered = [
        notation.unit(result.order.kind, result.order.place)
        for result in results
        if result.mark is Mark.UNORDERED
    ]
    if before.phase.kind == ADJUSTMENTS:
        due = adjustment(variant, before, power)
        left = len(unordered) if due < 0 else due - sum(not result.mark for result in results)
        waived = any(order.verb is Verb.WAIVE for order in reading.orders)
        what = "removal" if due < 0 else "build"
        unordered = (
            [f"{left} {what}{'s' * (left > 1)}"] if left > 0 and (due < 0 or not waived) else []
        )
    return Receipt(
        understood=tuple(notation.order(order, power, before) for order in reading.orders),
        queried=tuple(reading.queries),
        failing=tuple(
            (notation.order(result.order, power, before), MEANINGS[result.mark])
            for result in results
            if result.mark in _PLAIN_FROM_THE_BOARD
        ),
        unordered=tuple(unordered),
    )
