"""The public view of a turn: only what every reader may see, already put into words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from zine.diplomacy.adjustments import adjustment
from zine.diplomacy.board import province_of
from zine.diplomacy.judge import Outcome, occupied_centres
from zine.diplomacy.orders import Mark, Result, Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS
from zine.diplomacy.position import Position, Unit
from zine.diplomacy.variant import Variant
from zine.rulesets.standard.notation import MEANINGS, Notation


@dataclass(frozen=True)
class PrintedOrder:
    text: str
    failed: bool
    marks: tuple[str, ...]


@dataclass(frozen=True)
class PowerReport:
    power: str
    player: str
    nmr: bool
    orders: tuple[PrintedOrder, ...]
    remark: str


@dataclass(frozen=True)
class PhaseReport:
    title: str
    powers: tuple[PowerReport, ...]
    dislodgements: tuple[str, ...]


@dataclass(frozen=True)
class ChartRow:
    power: str
    kept: tuple[str, ...]
    gained: tuple[str, ...]
    lost: tuple[str, ...]
    centres: int
    units: tuple[str, ...]
    adjustment: str


@dataclass(frozen=True)
class Chart:
    rows: tuple[ChartRow, ...]
    neutral: tuple[str, ...]
    # Whether this is the count at the end of a Fall, and whether retreats could still alter it.
    autumn: bool
    provisional: bool


@dataclass(frozen=True)
class DiplomacyReport:
    phases: tuple[PhaseReport, ...]
    key: tuple[tuple[str, str], ...]
    chart: Chart
    result: str


def report(
    variant: Variant,
    outcomes: Sequence[Outcome],
    players: Mapping[str, str],
    missed: tuple[str, ...],
) -> DiplomacyReport:
    writer = _Writer(variant)
    phases = tuple(
        PhaseReport(
            outcome.before.phase.title,
            tuple(writer.powers(outcome, players, missed)),
            tuple(writer.dislodgements(outcome)),
        )
        for outcome in outcomes
    )
    used = {mark for phase in phases for p in phase.powers for o in p.orders for mark in o.marks}
    meanings = {**{mark.value: text for mark, text in MEANINGS.items()}, "disl": "dislodged"}
    after = outcomes[-1].after
    winner = variant.winner(after)
    return DiplomacyReport(
        phases,
        key=tuple((mark, meaning) for mark, meaning in meanings.items() if mark in used),
        chart=writer.chart(outcomes),
        result=f"{winner} wins with {after.centre_counts()[winner]} centres." if winner else "",
    )


def either(options: Sequence[str], joiner: str = "or") -> str:
    return f"{', '.join(options[:-1])} {joiner} {options[-1]}" if options[1:] else options[0]


def _without_repeats(orders: list[PrintedOrder]) -> tuple[PrintedOrder, ...]:
    """`builds A Bud, A Vie`"""
    verbs = ["", *(order.text.partition(" ")[0] for order in orders)]
    return tuple(
        replace(order, text=order.text.removeprefix(f"{last} "))
        if last in ("builds", "removes")
        else order
        for last, order in zip(verbs, orders, strict=False)
    )


class _Writer:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._notation = Notation(variant)

    def powers(
        self, outcome: Outcome, players: Mapping[str, str], missed: tuple[str, ...]
    ) -> Iterator[PowerReport]:
        before, after = outcome.before, outcome.after
        for power in self._variant.powers:
            results = [result for result in outcome.results if result.power == power]
            short = after.spare_centres(power) if before.phase.kind == ADJUSTMENTS else 0
            if results or short > 0:
                yield PowerReport(
                    power,
                    players.get(power, ""),
                    nmr=power in missed,
                    orders=_without_repeats([self._order(result, before) for result in results]),
                    remark=f"plays {short} short" if short > 0 else "",
                )

    def _order(self, result: Result, before: Position) -> PrintedOrder:
        text = self._notation.order(result.order, result.power, before)
        if result.mark is Mark.UNORDERED and result.order.verb is Verb.HOLD:
            text = self._notation.unit(result.order.kind, result.order.place)
        marks = (result.mark.value, "disl" if result.dislodged_by else "")
        return PrintedOrder(
            text, result.failed or bool(result.dislodged_by), tuple(filter(None, marks))
        )

    def dislodgements(self, outcome: Outcome) -> Iterator[str]:
        notation = self._notation
        for result in outcome.results:
            if result.unit is None:
                continue
            unit = notation.owned_unit(result.power, result.unit.kind, result.unit.place)
            if outcome.before.phase.kind == RETREATS and result.failed:
                yield f"{unit} is disbanded."
            if not result.dislodged_by:
                continue
            beaten = f"{unit} is dislodged by the attack from {notation.place(result.dislodged_by)}"
            if pending := outcome.after.dislodged.get(province_of(result.unit.place)):
                options = [*map(notation.place, pending.retreats), "off the board"]
                yield f"{beaten}, and may retreat to {either(options)}."
            else:
                yield f"{beaten}, and with no retreat is annihilated."

    def chart(self, outcomes: Sequence[Outcome]) -> Chart:
        before, after = outcomes[0].before, outcomes[-1].after
        autumn = any(outcome.before.phase.season == "F" for outcome in outcomes)
        provisional = (
            after.phase.season == "F" and after.phase.kind != MOVES and bool(after.dislodged)
        )
        owners = occupied_centres(self._variant, after) if provisional else after.centres
        standing = [*after.units.values(), *(each.unit for each in after.dislodged.values())]
        rows = []
        for power in self._variant.powers:
            had = {centre for centre, owner in before.centres.items() if owner == power}
            has = {centre for centre, owner in owners.items() if owner == power}
            units = sorted(unit for unit in standing if unit.power == power)
            if had or has or units:
                counted = autumn and outcomes[-1].before.phase.season == "F"
                rows.append(
                    ChartRow(
                        power,
                        kept=self._names(has & had),
                        gained=self._names(has - had),
                        lost=self._names(had - has),
                        centres=len(has),
                        units=tuple(self._unit(unit, after) for unit in units),
                        adjustment=self._due(power, after, owners, len(units)) if counted else "",
                    )
                )
        neutral = self._names(set(self._variant.board.centres) - owners.keys())
        return Chart(tuple(rows), neutral, autumn, provisional)

    def _unit(self, unit: Unit, position: Position) -> str:
        standing = position.units.get(province_of(unit.place)) == unit
        return self._notation.unit(unit.kind, unit.place) + ("" if standing else " (dislodged)")

    def _names(self, centres: set[str]) -> tuple[str, ...]:
        return tuple(map(self._notation.place, sorted(centres)))

    def _due(self, power: str, after: Position, owners: Mapping[str, str], units: int) -> str:
        centres = sum(owner == power for owner in owners.values())
        if not centres:
            return "out"
        if centres <= units:
            return f"removes {units - centres}" if units > centres else "even"
        spare = centres - units
        room = min(
            spare, adjustment(self._variant, Position(after.phase, after.units, owners), power)
        )
        if room == spare:
            return f"builds {spare}"
        return f"{f'builds {room}' if room else 'no room'}, {spare - room} short"
