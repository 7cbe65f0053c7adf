"""The public view of a turn: only what every reader may see, already put into words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from zine.blocks.diagram import Diagram
from zine.diplomacy.board import province_of
from zine.diplomacy.judge import Outcome
from zine.diplomacy.orders import Mark, Result, Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS
from zine.diplomacy.position import Dislodged, Position
from zine.diplomacy.supply import spare_supply
from zine.diplomacy.variant import Variant
from zine.gamekit.protocol import SeatLabel, Table
from zine.rulesets.standard.chart import Chart, chart
from zine.rulesets.standard.mapping import diagram
from zine.rulesets.standard.notation import MEANINGS, Notation
from zine.rulesets.standard.remarks import event_lines, standing
from zine.source.english import listed


@dataclass(frozen=True)
class PrintedOrder:
    text: str
    failed: bool
    marks: tuple[str, ...]
    # British style strikes out an order for a unit that is not there.
    struck: bool = False


@dataclass(frozen=True)
class PowerReport:
    power: str
    label: SeatLabel
    orders: tuple[PrintedOrder, ...]
    remark: str


@dataclass(frozen=True)
class PhaseReport:
    title: str
    powers: tuple[PowerReport, ...]
    dislodgements: tuple[str, ...]
    # What befell the board, or a unit, at the season's end.
    events: tuple[str, ...] = ()


@dataclass(frozen=True)
class DiplomacyReport:
    phases: tuple[PhaseReport, ...]
    key: tuple[tuple[str, str], ...]
    chart: Chart
    diagram: Diagram | None
    has_moves: bool
    british: bool
    # How the game stands, where the chart does not show it all.
    remarks: tuple[str, ...] = ()
    table: Table | None = None
    kind: str = "diplomacy"


def report(
    variant: Variant,
    notation: Notation,
    before: Position,
    outcomes: Sequence[Outcome],
    labels: Mapping[str, SeatLabel],
    map_style: str,
) -> DiplomacyReport:
    phases = []
    unlabelled = dict(labels)
    for outcome in outcomes:
        powers = tuple(_powers(variant, notation, outcome, unlabelled))
        pending = outcome is outcomes[-1]
        lines = tuple(_dislodgements(notation, outcome, pending))
        phases.append(
            PhaseReport(
                notation.phase(outcome.before.phase),
                powers,
                lines,
                event_lines(variant, notation, outcome),
            )
        )
    if not outcomes and before.dislodged:
        owed = (
            f"{notation.owned_unit(*each.unit[:3])} {_retreat_options(notation, each)}."
            for each in before.dislodged.values()
        )
        phases.append(PhaseReport(notation.phase(before.phase), (), tuple(owed)))
    orders = [order for phase in phases for power in phase.powers for order in power.orders]
    used = {mark for order in orders for mark in order.marks}
    used |= {"*" for order in orders if order.text.endswith("*")}
    meanings = {
        **{m.value: text for m, text in MEANINGS.items()},
        "disl": "dislodged",
        "*": "dislodged",
    }
    after = outcomes[-1].after if outcomes else before
    return DiplomacyReport(
        tuple(phases),
        key=tuple((mark, meaning) for mark, meaning in meanings.items() if mark in used),
        chart=chart(variant, notation, before, outcomes),
        diagram=None
        if map_style == "none"
        else diagram(variant, after, outcomes if map_style == "arrows" else ()),
        has_moves=any(outcome.before.phase.kind == MOVES for outcome in outcomes),
        british=notation.british,
        remarks=tuple(standing(variant, notation, after)),
    )


def with_fewer_maps(reports: Sequence[DiplomacyReport]) -> list[DiplomacyReport]:
    """Retreats and builds printed after their moves share one map with them: the latest."""
    thinned = list(reports)
    for index, (one, following) in enumerate(pairwise(reports)):
        earlier, later = thinned[index].diagram, following.diagram
        # Bids open a new year, so the last one's arrows stay under its own caption.
        if following.table and earlier:
            if index + 2 < len(reports):
                thinned[index + 1] = replace(following, diagram=None)
            continue
        if earlier and later and not following.has_moves:
            both = replace(later, arrows=earlier.arrows + later.arrows)
            thinned[index + 1] = replace(following, diagram=both)
        if not (following.has_moves and (one.has_moves or index)):
            thinned[index] = replace(one, diagram=None)
    return thinned


def _powers(
    variant: Variant, notation: Notation, outcome: Outcome, labels: dict[str, SeatLabel]
) -> Iterator[PowerReport]:
    """Takes each label as it is used, so that a player is named once in a turn."""
    before = outcome.before
    spare = spare_supply(variant, replace(outcome.after, phase=before.phase))
    for power in variant.powers:
        results = [result for result in outcome.results if result.power == power]
        short = spare[power] if before.phase.kind == ADJUSTMENTS else 0
        if results or short > 0:
            orders = _without_repeats([_order(notation, result, before) for result in results])
            remark = f"plays {short} short" if short > 0 else ""
            yield PowerReport(power, labels.pop(power, SeatLabel()), orders, remark)


def _order(notation: Notation, result: Result, before: Position) -> PrintedOrder:
    order, mark = result.order, result.mark
    text = notation.order(order, result.power, before)
    if mark is Mark.UNORDERED and order.verb is Verb.HOLD:
        text = notation.unit(order.kind, order.place)
    failed = result.failed or bool(result.dislodged_by)
    if notation.british:
        # The underline is all that a British report says of a standoff.
        marks = () if mark in (Mark.NONE, Mark.BOUNCE) else (mark.value,)
        struck = mark is Mark.NO_SUCH_UNIT and not result.unit
        return PrintedOrder(text + "*" * bool(result.dislodged_by), failed, marks, struck)
    return PrintedOrder(
        text, failed, tuple(filter(None, (mark.value, result.dislodged_by and "disl")))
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
    return (
        "may retreat to "
        f"{listed([*map(notation.place, dislodged.retreats), 'off the board'], 'or')}"
    )
