"""Plays the phases of one deadline in turn, giving each the orders that then apply."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from zine.diplomacy.judge import Outcome, play, powers_due
from zine.diplomacy.notation import Notation
from zine.diplomacy.orders import Mark, Order, Result
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, Phase
from zine.diplomacy.position import Position, Switch
from zine.diplomacy.postal.conditions import History, since_moves
from zine.diplomacy.postal.deadline import OrdersByPhase, PhaseOrders, deadline_from, separated
from zine.diplomacy.postal.orders_on_file import is_for
from zine.diplomacy.reader.labels import Label
from zine.diplomacy.reader.meaning import Meanings
from zine.diplomacy.scenario import turn_json
from zine.diplomacy.variant import Variant
from zine.diplomacy.victory import WIPED_OUT, at_the_count, victors
from zine.gamekit.kinds import Terms
from zine.gamekit.protocol import Adjudication, Dossier, Turn
from zine.source.english import listed

Outcomes = tuple[Outcome, ...]


def phases_due(terms: Terms, first: Phase, asked_to_separate: bool = False) -> tuple[Phase, ...]:
    variant = terms.board_variant
    planned = deadline_from(variant, first, terms.scheme)
    first_winter = (
        terms.house["first winter"] == "separate"
        and first.year == variant.opening.phase.year < planned[-1].year
    )
    return separated(planned) if asked_to_separate or first_winter else planned


def turn_of(notation: Notation, phases: Sequence[Phase]) -> Turn:
    # Whatever follows the moves goes without saying.
    named = phases[:1] if phases[0].kind == MOVES else phases
    ids = tuple(map(str, phases))
    has_moves = any(phase.kind == MOVES for phase in phases)
    return Turn(ids[0], listed(map(notation.phase, named)), ids, main=has_moves)


def later_turn(labels: Sequence[Label], planned: Sequence[Phase]) -> str:
    """The id of the first phase, within a year of this deadline, that only a label names."""
    phase, others = planned[-1], [label for label in labels if not is_for(label, planned)]
    for _ in phase.calendar.steps if others else ():
        phase = phase.following()
        if any(is_for(label, [phase]) for label in others):
            return str(phase)
    return ""


def _from_the_last_moves(earlier: Sequence[Outcomes]) -> list[Outcome]:
    """Of the last four turns, only as many as that takes, since each may have to be parsed."""
    known: list[Outcome] = []
    for turn in islice(reversed(earlier), 4):
        known[:0] = turn
        if any(each.before.phase.kind == MOVES for each in turn):
            break
    return known


def play_deadline(
    variant: Variant,
    position: Position,
    phases: Sequence[Phase],
    dossier: Dossier[Outcomes],
    dispatches: dict[str, OrdersByPhase],
    switch: Switch | None,
) -> Adjudication[Outcomes]:
    known = _from_the_last_moves(dossier.earlier)
    outcomes: list[Outcome] = []
    phases_json = []
    queries: dict[str, list[tuple[str, str]]] = {seat: [] for seat in dispatches}
    due, ordered = set(), set()
    absent, replaced = (
        [power for seat in seats for power in variant.seats[seat]]
        for seats in (dossier.missed, dossier.replaced)
    )
    for phase in phases:
        if victors(variant, position):
            break
        due_now = powers_due(variant, position)
        if not (due_now or phase.kind == MOVES):
            position = play(variant, position, {}).after
            continue
        due |= set(due_now)
        past = History(variant, since_moves(known + outcomes), position, absent, replaced)
        orders: dict[str, list[Order]] = {}
        readings: dict[str, PhaseOrders] = {}
        for seat, dispatch in dispatches.items():
            reading = dispatch.orders_for(past)
            meanings = Meanings(variant, position, dispatch.powers)
            for order in reading.orders:
                orders.setdefault(meanings.power_of(order), []).append(order)
            queries[seat] += [query[:2] for query in reading.queries]
            fixed = [] if outcomes else dispatch.queries
            readings |= {power: PhaseOrders(orders.get(power, []), []) for power in dispatch.powers}
            readings[seat] = PhaseOrders(orders.get(seat, []), [*fixed, *reading.queries])
            if reading.orders or not dossier.orders[seat].carried:
                ordered.add(seat)
        if phase.kind == MOVES:
            position = replace(position, switch=switch)
        outcome = _without_abandoned(variant, play(variant, position, orders), dossier.abandoned)
        if phase.kind == ADJUSTMENTS:
            blind = {p for d in dispatches.values() if d.is_blind(ADJUSTMENTS) for p in d.powers}
            used = [each for each in outcome.results if not _is_unused(each, blind)]
            outcome = replace(outcome, results=tuple(used))
        outcomes.append(outcome)
        phases_json.append(turn_json(outcome, readings))
        position = outcome.after
    missed = tuple(s for s, own in variant.seats.items() if due & {*own} and s not in ordered)
    return Adjudication(tuple(outcomes), phases_json, queries, missed)


def _is_unused(result: Result, blind: Collection[str]) -> bool:
    """The rest of a list stays secret, and so does whatever was written blind and not needed."""
    return result.mark is Mark.SURPLUS or (result.power in blind and result.failed)


def _without_abandoned(variant: Variant, outcome: Outcome, abandoned: Collection[str]) -> Outcome:
    """A power with no player does not win by being wiped out."""
    won = outcome.after.victors
    kept = {name: way for name, way in won.items() if way != WIPED_OUT or name not in abandoned}
    if kept == won:
        return outcome
    if not kept:
        # It may still be the last year.
        counted = replace(outcome.after, phase=outcome.before.phase)
        kept = at_the_count(variant, counted, counted)
    return replace(outcome, after=replace(outcome.after, victors=kept))
