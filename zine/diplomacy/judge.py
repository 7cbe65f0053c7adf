"""Plays one phase, whichever it is."""

from dataclasses import dataclass

from zine.diplomacy.adjustments import adjustment, play_adjustments
from zine.diplomacy.moves import play_moves
from zine.diplomacy.orders import Orders, Result
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS
from zine.diplomacy.position import Position
from zine.diplomacy.retreats import play_retreats
from zine.diplomacy.variant import Variant


@dataclass(frozen=True)
class Outcome:
    before: Position
    results: tuple[Result, ...]
    after: Position


def play(variant: Variant, position: Position, orders: Orders) -> Outcome:
    phase = position.phase
    if phase.kind == MOVES:
        results, after = play_moves(variant.board, position, orders)
    elif phase.kind == RETREATS:
        results, after = play_retreats(position, orders)
    else:
        results, after = play_adjustments(variant, position, orders)
    centres = after.centres
    # Centres change hands as soon as the Fall is complete. An empty phase changes nothing.
    if phase.season == "F" and not after.dislodged and (phase.kind == MOVES or position.dislodged):
        centres = occupied_centres(variant, after)
    after = Position(phase.following(), after.units, centres, after.dislodged)
    return Outcome(position, tuple(results), after)


def occupied_centres(variant: Variant, position: Position) -> dict[str, str]:
    """Who would own each centre if the Fall ended now."""
    taken = {at: unit.power for at, unit in position.units.items() if at in variant.board.centres}
    return {**position.centres, **taken}


def powers_due(variant: Variant, position: Position) -> list[str]:
    """The powers that have something to order in the coming phase."""
    if position.phase.kind == ADJUSTMENTS:
        return [power for power in variant.powers if adjustment(variant, position, power)]
    if position.phase.kind == RETREATS:
        active = {each.unit.power for each in position.dislodged.values()}
    else:
        active = {unit.power for unit in position.units.values()}
    return [power for power in variant.powers if power in active]


def skip_empty_phases(variant: Variant, position: Position) -> Position:
    while position.phase.kind != MOVES and not powers_due(variant, position):
        position = play(variant, position, {}).after
    return position
