"""Which province switches after a season's moves: by lot, or as the GM or a player chooses."""

from zine.diplomacy.lots import lot
from zine.diplomacy.phase import MOVES, Phase
from zine.diplomacy.position import Position, Switch
from zine.diplomacy.season_end import switchable
from zine.diplomacy.setup import province_named
from zine.diplomacy.variant import IN_TURN, Variant


def drawn(variant: Variant, phase: Phase, seed: str) -> Switch:
    return Switch(lot(seed, str(phase), switchable(variant)))


def named(variant: Variant, text: str) -> str:
    """Raises ValueError."""
    if not variant.switching:
        raise ValueError(f"Nothing switches in {variant.title}.")
    code = province_named(variant, text)
    if code not in switchable(variant):
        raise ValueError(f"{variant.board.provinces[code].name} cannot switch. Choose another.")
    return code


def choosing_seat(variant: Variant, state: Position) -> str:
    """For the next moves, if the players take turns. One who is out is passed over."""
    if not variant.switching or variant.switching.chooser != IN_TURN:
        return ""
    phase, seats = state.phase, list(variant.seats)
    while phase.kind != MOVES:
        phase = phase.following()
    steps = [at for at, (_, kind) in enumerate(phase.calendar.steps) if kind == MOVES]
    turn = (phase.year - variant.opening.phase.year) * len(steps) + steps.index(phase.step)
    first, owners = turn % len(seats), set(state.centres.values())
    in_order = (*seats[first:], *seats[:first])
    return next((seat for seat in in_order if owners & {*variant.seats[seat]}), "")
