"""Reports, maps and notes. Each looks only at what its audience may know."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from zine.blocks.diagram import Diagram, Figure, Piece
from zine.blocks.games import (
    BoardView,
    CentreChart,
    ChartRow,
    News,
    OrderLine,
    OrderList,
    PrintedOrder,
    SeatLabel,
)
from zine.blocks.text import Block, Paragraph, Table
from zine.diplomacy.phase import ADJUSTMENTS, MOVES
from zine.diplomacy.setup import centres_by_power
from zine.gamekit.protocol import GM, Json
from zine.rulesets.downfall import winter
from zine.rulesets.downfall.chronicle import Chronicle, Entry
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.stored import in_order
from zine.rulesets.downfall.wording import MARKS
from zine.rulesets.downfall.world import Troop, World
from zine.rulesets.standard.chart import chart_title
from zine.rulesets.standard.mapping import diagram
from zine.rulesets.standard.report import in_bold, movement, order_key, printed_order
from zine.source.english import listed

Chronicles = Sequence[Chronicle]


def _by_power(troops: list[Troop]) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for troop in troops:
        lists.setdefault(troop.power, []).append(f"{troop.kind} {troop.berth}")
    return {power: sorted(lists[power]) for power in sorted(lists)}


def shown(saga: Saga[Any], world: World[Any]) -> Json:
    return {
        "phase": str(world.phase),
        "units": _by_power([troop for troop in world.troops if troop.stands]),
        "dislodged": _by_power(world.dislodged),
        "centres": centres_by_power(world.centres),
        "seen": dict(sorted(saga.in_sight(world).items())),
        **saga.public_lore(world),
    }


def phase_json(saga: Saga[Any], chronicle: Chronicle) -> Json:
    """Queries are left out, since their words may be secret."""
    read: dict[str, list[str]] = {}
    for entry in filter(lambda each: each.order, chronicle.entries):
        read.setdefault(entry.power, []).append(entry.order)
    notes = {
        e.unit: e.mark or "disl" for e in chronicle.entries if e.unit and (e.mark or e.dislodged)
    }
    told = {"read": read, "unread": {}, "notes": notes, "news": chronicle.news}
    return shown(saga, chronicle.after) | {"phase": str(chronicle.before.phase)} | told


def known_pieces(saga: Saga[Any], world: World[Any], audience: str) -> dict[str, str]:
    pieces = world.pieces.items()
    return {name: at for name, at in pieces if audience in (GM, saga.master(world, name))}


def ring_words(saga: Saga[Any], world: World[Any], audience: str) -> str:
    ring, words = world.ring, saga.words
    if not world.ring_place or not (audience == GM or saga.knows_ring(world, audience)):
        return ""
    if not ring.bearer:
        return f"The Ring lies in {words.area(ring.lies)}."
    where = "" if isinstance(ring.bearer, Troop) else f", in {words.area(world.ring_place)}"
    return f"The Ring is {'worn' if ring.worn else 'carried'} by {words.who(ring.bearer)}{where}."


def note(saga: Saga[Any], world: World[Any], played: Chronicles, audience: str) -> list[str]:
    lines = [line for each in played for line in each.notes.get(audience, ())]
    if audience == GM:
        lines += [line for each in played for line in (*each.draws, *each.journey)]
    for name, at in known_pieces(saga, world, audience).items():
        who, verb = saga.words.who(name), "are" if saga.cast[name].is_plural else "is"
        lines.append(f"{who[0].upper()}{who[1:]} {verb} in {saga.words.area(at)}.")
    lines += [ring_words(saga, world, audience), *saga.reminders(world, audience)]
    return list(dict.fromkeys(filter(None, lines)))


def map_of(saga: Saga[Any], world: World[Any], played: Chronicles, audience: str = "") -> Diagram:
    variant, cast = saga.variant, saga.cast
    pieces = saga.in_sight(world) | (known_pieces(saga, world, audience) if audience else {})
    figures = [Figure(at, cast[name].sign, name) for name, at in pieces.items()]
    if audience and ring_words(saga, world, audience):
        figures.append(Figure(world.ring_place, "RING", "The Ring"))
    built = {
        entry.unit
        for each in played
        if each.before.phase.kind == ADJUSTMENTS
        for entry in each.entries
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
        diagram(variant, replace(variant.opening, changes=(*world.changes, *saga.scars(world)))),
        centres=tuple((at, world.centres.get(at, "")) for at in sorted(saga.centres(world))),
        units=drawn([troop for troop in world.troops if troop.stands]),
        dislodged=(*drawn(world.dislodged), *(_as_it_was(each, played) for each in fled)),
        lost=tuple(piece for each in played for piece in each.lost),
        arrows=arrows,
        figures=tuple(sorted((*figures, *saga.tokens(world)))),
    )


def _as_it_was(piece: Piece, played: Chronicles) -> Piece:
    troops = (troop for each in played for troop in each.before.dislodged)
    return replace(piece, kind=next((t.kind for t in troops if t.berth == piece.place), piece.kind))


def _chart(saga: Saga[Any], before: World[Any], played: Chronicles) -> CentreChart:
    after, words = played[-1].after if played else before, saga.words
    counted = [each.after for each in played if each.before.phase.is_counted]
    fall = counted[-1] if counted and not counted[-1].dislodged else None

    def names(centres: set[str]) -> tuple[str, ...]:
        return tuple(words.place(at) for at in sorted(centres))

    rows = []
    for power in saga.variant.powers:
        had, has = ({at for at, p in w.centres.items() if p == power} for w in (before, after))
        units = tuple(
            words.unit(troop.kind, troop.berth) + ("" if troop.stands else " (dislodged)")
            for troop in in_order(after.troops_of(power))
        )
        if had or has or units or saga.is_playing(after, power):
            kept = names(has & had) + saga.extra_centres(after, power)
            due = _due(saga, fall, power) if fall else ""
            supply = saga.supply(after, power)
            rows.append(
                ChartRow(power, kept, names(has - had), names(had - has), supply, units, due)
            )
    neutral = names({*saga.centres(after)} - {*after.centres})
    return CentreChart(chart_title(words.british), tuple(rows), neutral, is_count=bool(fall))


def _due(saga: Saga[Any], world: World[Any], power: str) -> str:
    spare, room = winter.spare(saga, world, power), winter.adjustment(saga, world, power)
    if spare < 0:
        return f"removes {-spare}"
    if not saga.is_playing(world, power):
        return "no builds" if world.troops_of(power) else "out"
    builds = f"builds {room}" if room else ""
    short = f"{spare - room} short" if room < spare else ""
    return ", ".join(filter(None, (builds, short))) or "even"


def _printed(entry: Entry, british: bool) -> PrintedOrder:
    return printed_order(
        entry.text,
        entry.mark,
        failed=entry.mark not in ("", "uo"),
        dislodged=entry.dislodged,
        no_unit=entry.mark == "nsu",
        british=british,
    )


def _retreats_due(saga: Saga[Any], world: World[Any]) -> Iterator[str]:
    for troop in in_order(world.dislodged):
        places = [*map(saga.words.place, troop.retreats or ()), "off the board"]
        yield f"{saga.words.who(troop)} is dislodged, and may retreat to {listed(places, 'or')}."


def report(
    saga: Saga[Any],
    before: World[Any],
    played: Chronicles,
    labels: Mapping[str, SeatLabel],
    map_style: str,
) -> list[Block]:
    words, after, unlabelled = saga.words, played[-1].after if played else before, dict(labels)
    phases: list[Block] = []
    for each in played:
        powers = []
        for power in saga.variant.powers:
            orders = tuple(_printed(e, words.british) for e in each.entries if e.power == power)
            # A power with only hidden pieces still has a player to name.
            is_unseen = each.before.phase.kind == MOVES and saga.is_playing(each.before, power)
            if orders or (is_unseen and power in unlabelled):
                remark = "" if orders else "nothing to be seen"
                powers.append(OrderLine(power, orders, unlabelled.pop(power, SeatLabel()), remark))
        due = tuple(_retreats_due(saga, after)) if each is played[-1] else ()
        phases.append(OrderList(powers, words.phase(each.before.phase), due, words.british))
        phases += in_bold(each.news)
    if not played and before.dislodged:
        phases.append(OrderList((), words.phase(before.phase), (*_retreats_due(saga, before),)))
    arrows = played if map_style == "arrows" else ()
    return [
        *phases,
        *map(Paragraph, () if after.result else saga.remarks(after)),
        News(),
        *order_key(phases, {**MARKS, **saga.marks}),
        BoardView(
            None if map_style == "none" else map_of(saga, after, arrows),
            _chart(saga, before, played),
            movement([each.before.phase for each in played]),
        ),
    ]


def history(saga: Saga[Any], played: Chronicles, earlier: Mapping[int, Mapping[str, int]]) -> Table:
    """Each power's supply at each year's last count."""
    powers, years = saga.variant.powers, dict(earlier)
    for each in played:
        if each.before.phase.is_counted and not each.after.dislodged:
            years[each.before.phase.year] = {p: saga.supply(each.after, p) for p in powers}
    rows = tuple((p, *(str(years[year].get(p) or "–") for year in sorted(years))) for p in powers)
    return Table("History", tuple(f"’{year % 100:02}" for year in sorted(years)), rows)
