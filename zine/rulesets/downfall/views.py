"""Reports, maps and notes. Each looks only at what its audience may know."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from zine.blocks.diagram import Diagram, Figure, Piece
from zine.blocks.games import BoardView, CentreChart, ChartRow, News
from zine.blocks.text import Block, Paragraph, Table
from zine.diplomacy.phase import ADJUSTMENTS, MOVES
from zine.diplomacy.setup import centres_by_power
from zine.gamekit import GM, Json, OrderLine, OrderList, PrintedOrder, SeatLabel
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.stored import in_order
from zine.rulesets.downfall.wording import MARKS
from zine.rulesets.downfall.world import PhaseLog, ReportedOrder, Troop, World
from zine.rulesets.standard.chart import chart_title
from zine.rulesets.standard.mapping import diagram
from zine.rulesets.standard.report import in_bold, movement, order_key, printed_order
from zine.source.english import listed

Logs = Sequence[PhaseLog]


def _by_power(troops: list[Troop]) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for troop in troops:
        lists.setdefault(troop.power, []).append(f"{troop.kind} {troop.berth}")
    return {power: sorted(lists[power]) for power in sorted(lists)}


def shown(rules: Rules[Any], world: World) -> Json:
    return {
        "phase": str(world.phase),
        "units": _by_power([troop for troop in world.troops if troop.stands]),
        "dislodged": _by_power(world.dislodged),
        "centres": centres_by_power(world.centres),
        "seen": dict(sorted(rules.in_sight(world).items())),
        **rules.public_facts(world),
    }


def phase_json(rules: Rules[Any], log: PhaseLog) -> Json:
    """Queries are left out, since their words may be secret."""
    read: dict[str, list[str]] = {}
    for entry in filter(lambda each: each.order, log.orders):
        read.setdefault(entry.power, []).append(entry.order)
    notes = {e.unit: e.mark or "disl" for e in log.orders if e.unit and (e.mark or e.dislodged)}
    told = {"read": read, "unread": {}, "notes": notes, "news": log.news}
    return shown(rules, log.after) | {"phase": str(log.before.phase)} | told


def known_pieces(rules: Rules[Any], world: World, audience: str) -> dict[str, str]:
    pieces = world.pieces.items()
    return {name: at for name, at in pieces if audience in (GM, world.master(name))}


def ring_words(rules: Rules[Any], world: World, audience: str) -> str:
    ring, words = world.ring, rules.words
    if not world.ring_place or not (audience == GM or rules.knows_ring(world, audience)):
        return ""
    if not ring.bearer:
        return f"The Ring lies in {words.area(ring.lies)}."
    where = "" if isinstance(ring.bearer, Troop) else f", in {words.area(world.ring_place)}"
    return f"The Ring is {'worn' if ring.worn else 'carried'} by {words.who(ring.bearer)}{where}."


def note(rules: Rules[Any], world: World, played: Logs, audience: str) -> list[str]:
    lines = [line for each in played for line in each.notes.get(audience, ())]
    if audience == GM:
        lines += [line for each in played for line in (*each.draws, *each.journey)]
    for name, at in known_pieces(rules, world, audience).items():
        who, verb = rules.words.who(name), "are" if rules.cast[name].is_plural else "is"
        lines.append(f"{who[0].upper()}{who[1:]} {verb} in {rules.words.area(at)}.")
    lines += [ring_words(rules, world, audience), *rules.reminders(world, audience)]
    return list(dict.fromkeys(filter(None, lines)))


def map_of(rules: Rules[Any], world: World, played: Logs, audience: str = "") -> Diagram:
    variant, cast = rules.variant, rules.cast
    pieces = rules.in_sight(world) | (known_pieces(rules, world, audience) if audience else {})
    figures = [Figure(at, cast[name].sign, name) for name, at in pieces.items()]
    if audience and ring_words(rules, world, audience):
        figures.append(Figure(world.ring_place, "RING", "The Ring"))
    built = {
        entry.unit
        for each in played
        if each.before.phase.kind == ADJUSTMENTS
        for entry in each.orders
        if entry.order.endswith(" B") and not entry.mark
    }

    def drawn(troops: list[Troop]) -> tuple[Piece, ...]:
        return tuple(
            Piece(t.berth, t.kind, t.power, f"{t.kind} {t.place}" in built)
            for t in in_order(troops)
        )

    arrows = tuple(arrow for each in played for arrow in each.arrows)
    fled = [Piece(a.start, "A", a.power) for a in arrows if a.action == "retreat" and not a.failed]
    return replace(
        diagram(
            variant,
            replace(variant.opening, changes=(*world.changes, *rules.changed_defences(world))),
        ),
        centres=tuple((at, world.centres.get(at, "")) for at in sorted(world.all_centres)),
        units=drawn([troop for troop in world.troops if troop.stands]),
        dislodged=(*drawn(world.dislodged), *(_as_it_was(each, played) for each in fled)),
        lost=tuple(piece for each in played for piece in each.lost),
        arrows=arrows,
        figures=tuple(sorted((*figures, *rules.tokens(world)))),
    )


def _as_it_was(piece: Piece, played: Logs) -> Piece:
    troops = (troop for each in played for troop in each.before.dislodged)
    return replace(piece, kind=next((t.kind for t in troops if t.berth == piece.place), piece.kind))


def _chart(rules: Rules[Any], before: World, played: Logs) -> CentreChart:
    after, words = played[-1].after if played else before, rules.words
    counted = [each.after for each in played if each.before.phase.is_counted]
    fall = counted[-1] if counted and not counted[-1].dislodged else None

    def names(centres: set[str]) -> tuple[str, ...]:
        return tuple(words.place(at) for at in sorted(centres))

    rows = []
    for power in rules.variant.powers:
        had, has = before.centres_of(power), after.centres_of(power)
        units = tuple(
            words.unit(troop.kind, troop.berth) + ("" if troop.stands else " (dislodged)")
            for troop in in_order(after.troops_of(power))
        )
        if had or has or units or rules.is_playing(after, power):
            kept = names(has & had) + rules.extra_centres(after, power)
            due = _due(rules, fall, power) if fall else ""
            supply = rules.supply(after, power)
            rows.append(
                ChartRow(power, kept, names(has - had), names(had - has), supply, units, due)
            )
    neutral = names({*after.all_centres} - {*after.centres})
    return CentreChart(chart_title(words.british), tuple(rows), neutral, is_count=bool(fall))


def _due(rules: Rules[Any], world: World, power: str) -> str:
    spare, room = rules.spare(world, power), rules.adjustment(world, power)
    if spare < 0:
        return f"removes {-spare}"
    if not rules.is_playing(world, power):
        return "no builds" if world.troops_of(power) else "out"
    builds = f"builds {room}" if room else ""
    short = f"{spare - room} short" if room < spare else ""
    return ", ".join(filter(None, (builds, short))) or "even"


def _printed(entry: ReportedOrder, british: bool) -> PrintedOrder:
    return printed_order(
        entry.text,
        entry.mark,
        failed=entry.mark not in ("", "uo"),
        dislodged=entry.dislodged,
        no_unit=entry.mark == "nsu",
        british=british,
    )


def _retreats_due(rules: Rules[Any], world: World) -> Iterator[str]:
    for troop in in_order(world.dislodged):
        places = [*map(rules.words.place, troop.retreats or ()), "off the board"]
        yield f"{rules.words.who(troop)} is dislodged, and may retreat to {listed(places, 'or')}."


def report(
    rules: Rules[Any],
    before: World,
    played: Logs,
    labels: Mapping[str, SeatLabel],
    map_style: str,
) -> list[Block]:
    words, after, unlabelled = rules.words, played[-1].after if played else before, dict(labels)
    phases: list[Block] = []
    for each in played:
        powers = []
        for power in rules.variant.powers:
            orders = tuple(_printed(e, words.british) for e in each.orders if e.power == power)
            # A power with only hidden pieces still has a player to name.
            is_unseen = each.before.phase.kind == MOVES and rules.is_playing(each.before, power)
            if orders or (is_unseen and power in unlabelled):
                remark = "" if orders else "nothing to be seen"
                powers.append(OrderLine(power, orders, unlabelled.pop(power, SeatLabel()), remark))
        due = tuple(_retreats_due(rules, after)) if each is played[-1] else ()
        phases.append(OrderList(powers, words.phase(each.before.phase), due, words.british))
        phases += in_bold(each.news)
    if not played and before.dislodged:
        phases.append(OrderList((), words.phase(before.phase), (*_retreats_due(rules, before),)))
    arrows = played if map_style == "arrows" else ()
    return [
        *phases,
        *map(Paragraph, () if after.result else rules.remarks(after)),
        News(),
        *order_key(phases, {**MARKS, **rules.marks}),
        BoardView(
            None if map_style == "none" else map_of(rules, after, arrows),
            _chart(rules, before, played),
            movement([each.before.phase for each in played]),
        ),
    ]


def history(rules: Rules[Any], played: Logs, earlier: Mapping[int, Mapping[str, int]]) -> Table:
    """Each power's supply at each year's last count."""
    powers, years = rules.variant.powers, dict(earlier)
    for each in played:
        if each.before.phase.is_counted and not each.after.dislodged:
            years[each.before.phase.year] = {p: rules.supply(each.after, p) for p in powers}
    rows = tuple((p, *(str(years[year].get(p) or "–") for year in sorted(years))) for p in powers)
    return Table("History", tuple(f"’{year % 100:02}" for year in sorted(years)), rows)
