"""How each season scheme groups the phases into deadlines."""

from zine.diplomacy.phase import MOVES, RETREATS, Phase
from zine.diplomacy.variant import Variant


def _opens(phase: Phase, last: Phase, scheme: str) -> bool:
    if scheme == "separate":
        return True
    if scheme == "uk":
        return phase.kind == MOVES
    after_winter = phase.kind == MOVES and last.kind != RETREATS
    return phase.kind == RETREATS or (scheme == "three" and after_winter)


def deadline_from(variant: Variant, first: Phase, scheme: str) -> tuple[Phase, ...]:
    phases = [first]
    while not _opens(following := phases[-1].following(), phases[-1], scheme):
        # An auction stands between one year and the next.
        if variant.credits and following.year > first.year:
            break
        phases.append(following)
    return tuple(phases)


def separated(phases: tuple[Phase, ...]) -> tuple[Phase, ...]:
    """What is left of a deadline when the moves are parted from the rest."""
    return phases[:1] if phases[0].kind == MOVES else tuple(p for p in phases if p.kind != MOVES)
