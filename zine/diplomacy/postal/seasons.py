"""How each season scheme groups the five phases into deadlines."""

from zine.diplomacy.phase import MOVES, Phase

# The steps of the year that open a deadline: 0 and 2 are the moves, 1 and 3 retreats, 4 Winter.
_OPENINGS = {"separate": (0, 1, 2, 3, 4), "uk": (0, 2), "us": (1, 3), "three": (0, 1, 3)}


def deadline_from(first: Phase, scheme: str) -> tuple[Phase, ...]:
    phases = [first]
    while (following := phases[-1].following()).step not in _OPENINGS[scheme]:
        phases.append(following)
    return tuple(phases)


def separated(phases: tuple[Phase, ...]) -> tuple[Phase, ...]:
    """What is left of a deadline when the moves are parted from the rest."""
    return phases[:1] if phases[0].kind == MOVES else tuple(p for p in phases if p.kind != MOVES)
