"""Plays the phases of one deadline in turn, giving each the orders that then apply."""

from collections.abc import Sequence
from dataclasses import replace

from zine.diplomacy.judge import Outcome, play, powers_due
from zine.diplomacy.orders import Mark, Result
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, Phase
from zine.diplomacy.position import Position
from zine.diplomacy.postal.dispatch import Dispatch, Reading
from zine.diplomacy.postal.past import Past, since_moves
from zine.diplomacy.variant import Variant
from zine.rulesets.protocol import Adjudication, Dossier
from zine.rulesets.scenario import turn_json

Outcomes = tuple[Outcome, ...]


def play_deadline(
    variant: Variant,
    position: Position,
    phases: Sequence[Phase],
    dossier: Dossier[Outcomes],
    dispatches: dict[str, Dispatch],
) -> Adjudication[Outcomes]:
    known = [outcome for turn in dossier.earlier[-4:] for outcome in turn]
    outcomes: list[Outcome] = []
    phases_json = []
    queries: dict[str, list[tuple[str, str]]] = {power: [] for power in dispatches}
    due, ordered = set(), set()
    for phase in phases:
        due_now = powers_due(variant, position)
        if variant.winner(position) or not (due_now or phase.kind == MOVES):
            position = play(variant, position, {}).after
            continue
        due |= set(due_now)
        past = Past(
            variant, since_moves(known + outcomes), position, dossier.missed, dossier.replaced
        )
        readings = {power: dispatch.orders_for(past) for power, dispatch in dispatches.items()}
        outcome = play(variant, position, {power: each.orders for power, each in readings.items()})
        if phase.kind == ADJUSTMENTS:
            used = [r for r in outcome.results if not _is_unused(r, dispatches.get(r.power))]
            outcome = replace(outcome, results=tuple(used))
        for power, reading in readings.items():
            queries[power] += [query[:2] for query in reading.queries]
            fixed = [] if outcomes else dispatches[power].queries
            readings[power] = Reading(reading.orders, [*fixed, *reading.queries])
            if reading.orders or not dossier.orders[power].carried:
                ordered.add(power)
        outcomes.append(outcome)
        phases_json.append(turn_json(outcome, readings))
        position = outcome.after
    missed = tuple(power for power in variant.powers if power in due - ordered)
    return Adjudication(tuple(outcomes), phases_json, queries, missed)


def _is_unused(result: Result, dispatch: Dispatch | None) -> bool:
    """The rest of a list stays secret, and so does whatever was written blind and not needed."""
    blind = dispatch is not None and dispatch.is_blind(ADJUSTMENTS)
    return result.mark is Mark.SURPLUS or (blind and result.failed)
