"""Plays one phase, whichever it is."""

from dataclasses import dataclass

from zine.diplomacy.adjustments import play_adjustments
from zine.diplomacy.moves import play_moves
from zine.diplomacy.orders import Orders, Result
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS
from zine.diplomacy.position import Position
from zine.diplomacy.retreats import play_retreats
from zine.diplomacy.season_end import Event, end_season
from zine.diplomacy.supply import adjustment
from zine.diplomacy.variant import Variant


@dataclass(frozen=True)
class Outcome:
    before: Position
    results: tuple[Result, ...]
    after: Position
    events: tuple[Event, ...] = ()


def play(variant: Variant, position: Position, orders: Orders) -> Outcome:
    phase, events = position.phase, list[Event]()
    if phase.kind == MOVES:
        results, after = play_moves(variant.board_at(position), position, orders)
    elif phase.kind == RETREATS:
        results, after = play_retreats(position, orders)
    else:
        results, after = play_adjustments(variant, position, orders)
    # A season ends as soon as it has no retreat pending. An empty phase changes nothing.
    if not after.dislodged and (phase.kind == MOVES or position.dislodged):
        after, events = end_season(variant, after)
    return Outcome(position, tuple(results), after.but(phase=phase.following()), tuple(events))


def powers_due(variant: Variant, position: Position) -> list[str]:
    """The powers that have something to order in the coming phase."""
    if position.phase.kind == ADJUSTMENTS:
        return [power for power in variant.powers if adjustment(variant, position, power)]
    active = {unit.power for unit in position.units_to_order().values()}
    return [power for power in variant.powers if power in active]


def skip_empty_phases(variant: Variant, position: Position) -> Position:
    while position.phase.kind != MOVES and not powers_due(variant, position):
        position = play(variant, position, {}).after
    return position
