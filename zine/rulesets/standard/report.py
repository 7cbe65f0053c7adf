"""The public view of a turn: only what every reader may see, already put into words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from zine.blocks.games import BoardView, Movement, News, OrderKey
from zine.blocks.text import Block, Paragraph, Style
from zine.diplomacy.board import province_of
from zine.diplomacy.judge import Outcome
from zine.diplomacy.notation import MEANINGS, Notation
from zine.diplomacy.orders import Mark, Result, Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS, Phase
from zine.diplomacy.position import Dislodged, Position
from zine.diplomacy.supply import spare_supply
from zine.diplomacy.variant import Variant
from zine.gamekit import OrderLine, OrderList, PrintedOrder, SeatLabel
from zine.rulesets.standard.chart import chart
from zine.rulesets.standard.mapping import diagram
from zine.rulesets.standard.remarks import event_words, standing
from zine.source.english import listed


def report(
    notation: Notation,
    before: Position,
    outcomes: Sequence[Outcome],
    labels: Mapping[str, SeatLabel],
    map_style: str,
) -> list[Block]:
    variant = notation.variant
    phases: list[Block] = []
    unlabelled = {power: _label(variant, power, labels) for power in variant.powers}
    for outcome in outcomes:
        lines = tuple(_powers(notation, outcome, unlabelled))
        beaten = tuple(_dislodgements(notation, outcome, pending=outcome is outcomes[-1]))
        title = notation.phase(outcome.before.phase)
        phases.append(OrderList(lines, title, beaten, notation.british))
        phases += in_bold(event_words(notation, outcome, event) for event in outcome.events)
    if not outcomes and before.dislodged:
        owed = (
            f"{notation.owned_unit(*each.unit[:3])} {_retreat_options(notation, each)}."
            for each in before.dislodged.values()
        )
        phases.append(OrderList((), notation.phase(before.phase), tuple(owed)))
    after = outcomes[-1].after if outcomes else before
    arrows = outcomes if map_style == "arrows" else ()
    return [
        *phases,
        *map(Paragraph, standing(notation, after)),
        News(),
        *order_key(phases, {mark.value: text for mark, text in MEANINGS.items()}),
        BoardView(
            None if map_style == "none" else diagram(variant, after, arrows),
            chart(notation, before, outcomes),
            movement([outcome.before.phase for outcome in outcomes]),
        ),
    ]


def in_bold(sentences: Iterable[str]) -> list[Block]:
    return [Paragraph(each, style=Style.BOLD) for each in sentences]


def order_key(phases: Sequence[Block], meanings: Mapping[str, str]) -> list[Block]:
    """Of the marks that are used, if any are."""
    lists = (each for each in phases if isinstance(each, OrderList))
    orders = [order for each in lists for line in each.lines for order in line.orders]
    used = {mark for order in orders for mark in order.marks}
    used |= {"*" for order in orders if order.text.endswith("*")}
    meanings = {**meanings, "disl": "dislodged", "*": "dislodged"}
    key = {mark: meaning for mark, meaning in meanings.items() if mark in used}
    return [OrderKey(key)] if key else []


def movement(played: Sequence[Phase]) -> Movement:
    return Movement.MOVES if any(phase.kind == MOVES for phase in played) else Movement.AFTER_MOVES


def printed_order(
    text: str, mark: str, *, failed: bool, dislodged: bool, no_unit: bool, british: bool
) -> PrintedOrder:
    failed = failed or dislodged
    if british:
        # The underline is all that a British report says of a standoff.
        marks = () if mark in (Mark.NONE.value, Mark.BOUNCE.value) else (mark,)
        return PrintedOrder(f"{text}*" if dislodged else text, failed, marks, struck=no_unit)
    return PrintedOrder(text, failed, tuple(filter(None, (mark, "disl" if dislodged else ""))))


def _label(variant: Variant, power: str, labels: Mapping[str, SeatLabel]) -> SeatLabel:
    seat = variant.played_by.get(power, power)
    if not seat:
        return SeatLabel(status="Civil disorder")
    own = labels.get(seat, SeatLabel())
    # Where the player is not named, a power is known by the one that it goes with.
    return own if seat == power else own._replace(player=own.player or seat)


def _powers(
    notation: Notation, outcome: Outcome, labels: dict[str, SeatLabel]
) -> Iterator[OrderLine]:
    """Takes each label as it is used, so that a player is named once in a turn."""
    variant, before = notation.variant, outcome.before
    spare = spare_supply(variant, replace(outcome.after, phase=before.phase))
    for power in variant.powers:
        results = [result for result in outcome.results if result.power == power]
        short = spare[power] if before.phase.kind == ADJUSTMENTS else 0
        if results or short > 0:
            orders = _without_repeats([_order(notation, result, before) for result in results])
            remark = f"plays {short} short" if short > 0 else ""
            yield OrderLine(power, orders, labels.pop(power, SeatLabel()), remark)


def _order(notation: Notation, result: Result, before: Position) -> PrintedOrder:
    order, mark = result.order, result.mark
    text = notation.order(order, result.power, before)
    if mark is Mark.UNORDERED and order.verb is Verb.HOLD:
        text = notation.unit(order.kind, order.place)
    return printed_order(
        text,
        mark.value,
        failed=result.failed,
        dislodged=bool(result.dislodged_by),
        no_unit=mark is Mark.NO_SUCH_UNIT and not result.unit,
        british=notation.british,
    )


def _without_repeats(orders: list[PrintedOrder]) -> tuple[PrintedOrder, ...]:
    """`builds A Bud, A Vie`"""
    verbs = ["", *(order.text.partition(" ")[0] for order in orders)]
    return tuple(
        replace(order, text=order.text.removeprefix(f"{last} "))
        if last in ("builds", "removes")
        else order
        for last, order in zip(verbs, orders, strict=False)
    )


def _dislodgements(notation: Notation, outcome: Outcome, pending: bool) -> Iterator[str]:
    """Retreats are offered only if they are `pending`, and not played in this same report."""
    for result in outcome.results:
        if result.unit is None:
            continue
        unit = notation.owned_unit(result.power, result.unit.kind, result.unit.place)
        if outcome.before.phase.kind == RETREATS and result.failed:
            yield f"{unit} is disbanded."
        if not result.dislodged_by:
            continue
        beaten = f"{unit} is dislodged by the attack from {notation.place(result.dislodged_by)}"
        dislodged = outcome.after.dislodged.get(province_of(result.unit.place))
        if dislodged is None:
            yield f"{beaten}, and with no retreat is annihilated."
        elif pending:
            yield f"{beaten}, and {_retreat_options(notation, dislodged)}."


def _retreat_options(notation: Notation, dislodged: Dislodged) -> str:
    options = [*map(notation.place, dislodged.retreats), "off the board"]
    return f"may retreat to {listed(options, 'or')}"
