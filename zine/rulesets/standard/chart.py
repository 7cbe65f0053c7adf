"""The centre chart of a report, and the history chart of a whole game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from zine.blocks.games import CentreChart, ChartRow
from zine.blocks.text import Table
from zine.diplomacy.board import province_of
from zine.diplomacy.judge import Outcome
from zine.diplomacy.notation import Notation, naturally
from zine.diplomacy.phase import ADJUSTMENTS, year_words
from zine.diplomacy.position import Position, Unit
from zine.diplomacy.supply import (
    adjustment,
    centre_counts,
    is_supplied,
    occupied_centres,
    off_board_centres,
    spare_supply,
)
from zine.diplomacy.variant import Variant


def chart(notation: Notation, before: Position, outcomes: Sequence[Outcome]) -> CentreChart:
    variant = notation.variant
    after = outcomes[-1].after if outcomes else before
    fall = next((o.after for o in reversed(outcomes) if o.before.phase.is_counted), None)
    provisional = fall is not None and bool(fall.dislodged)
    owners = occupied_centres(variant, after) if provisional else after.centres
    values = variant.board_at(after).centres
    counts = centre_counts(variant, replace(after, centres=owners))
    year = (fall or after).phase.year

    def names(centres: set[str]) -> tuple[str, ...]:
        return tuple(
            notation.listed_place(at) + (f"×{values[at]}" if values.get(at, 1) > 1 else "")
            for at in sorted(centres, key=naturally)
        )

    def unit_name(unit: Unit) -> str:
        standing = after.units.get(province_of(unit.place)) == unit
        return notation.unit(unit.kind, unit.place) + ("" if standing else " (dislodged)")

    rows = []
    for power in variant.powers:
        had = {centre for centre, owner in before.centres.items() if owner == power}
        has = {centre for centre, owner in owners.items() if owner == power}
        away = off_board_centres(variant, year, power)
        units = units_of(after, power)
        if had or has or away or units:
            row = ChartRow(
                power,
                kept=names(has & had) + ((f"({away} off board)",) if away else ()),
                gained=names(has - had),
                lost=names(had - has),
                centres=counts[power] + away,
                units=tuple(map(unit_name, units)),
                adjustment=_due(variant, power, fall, owners) if fall else "",
            )
            rows.append(row)
    return CentreChart(
        f"Supply {notation.centre}s",
        tuple(rows),
        neutral=names(values.keys() - owners.keys()),
        is_count=bool(fall),
        caveat="before retreats" if provisional else "",
    )


def units_of(position: Position, power: str) -> list[Unit]:
    own = (unit for unit in position.all_units() if unit.power == power)
    return sorted(own, key=lambda unit: (unit.kind, naturally(unit.place)))


def _due(variant: Variant, power: str, fall: Position, owners: Mapping[str, str]) -> str:
    counted, kinds = replace(fall, centres=owners), variant.board.kinds
    retreating = (each.unit for each in fall.dislodged.values() if each.unit.power == power)
    spare = spare_supply(variant, counted)[power] - sum(kinds[u.kind].supply for u in retreating)
    if not is_supplied(variant, counted, power):
        return "out"
    if spare <= 0:
        return f"removes {-spare}" if spare else "even"
    room = min(spare, adjustment(variant, counted, power))
    if room == spare:
        return f"builds {spare}"
    return f"{f'builds {room}' if room else 'no room'}, {spare - room} short"


def history(
    variant: Variant, outcomes: Sequence[Outcome], earlier: Mapping[int, Mapping[str, int]]
) -> Table:
    """Centres by year, with a dash once a power is out and a star for each unit short."""
    years = {
        year: {p: str(counts.get(p) or "–") for p in variant.powers}
        for year, counts in earlier.items()
    }
    for outcome in outcomes:
        phase, after = outcome.before.phase, outcome.after
        if (phase.is_counted or phase.kind == ADJUSTMENTS) and not after.dislodged:
            # With no room to build, no Winter is played, so the shortfall is worked out here.
            after = replace(after, phase=phase)
            spare, counts = spare_supply(variant, after), centre_counts(variant, after)
            counts.update({p: off_board_centres(variant, phase.year, p) for p in variant.powers})
            short = {
                power: spare[power] - (adjustment(variant, after, power) if phase.is_counted else 0)
                for power in variant.powers
            }
            years[phase.year] = {p: f"{counts[p] or '–'}{'*' * short[p]}" for p in variant.powers}
    head = sorted(years)
    titles = tuple(f"’{year % 100:02}" if year > 0 else year_words(year) for year in head)
    rows = tuple((power, *(years[year][power] for year in head)) for power in variant.powers)
    return Table("History (* a unit short)", titles, rows)
