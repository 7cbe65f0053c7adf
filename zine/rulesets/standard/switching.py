"""Which province switches after a season's moves: by lot, or as the GM or a player chooses."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from zine.diplomacy.phase import MOVES, Phase
from zine.diplomacy.position import Position, Switch
from zine.diplomacy.reader.names import Names
from zine.diplomacy.season_end import switchable
from zine.diplomacy.setup import province_named
from zine.diplomacy.variant import IN_TURN, Variant
from zine.rulesets.lots import lot

_CHOICE = re.compile(r"\bswitch:? +(?:the )?([^.,;!\n]{1,40})", re.I)


class Choice(NamedTuple):
    text: str
    province: str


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


def without_choices(variant: Variant, texts: Sequence[str]) -> tuple[list[str], Choice | None]:
    """The texts without any `Switch Bur`, and the last such."""
    choices: list[Choice] = []

    def take(found: re.Match[str]) -> str:
        if code := Names.of(variant).only_province(found[1].strip()):
            choices.append(Choice(found[0].strip(), code))
        return "" if code else found[0]

    left = [_CHOICE.sub(take, text) for text in texts] if variant.switching else list(texts)
    return left, choices[-1] if choices else None
