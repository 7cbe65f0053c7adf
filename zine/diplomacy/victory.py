"""Who has won."""

from collections.abc import Mapping

from zine.diplomacy.position import Position
from zine.diplomacy.supply import centre_counts, is_supplied
from zine.diplomacy.variant import CENTRES, STRENGTH, Variant

WIPED_OUT, SURVIVED = "wiped out", "survived"
WAYS_TO_WIN = (CENTRES, STRENGTH, WIPED_OUT, SURVIVED)


def holdings(variant: Variant, position: Position, measure: str) -> dict[str, float]:
    """Centres or strength, for each that could win: a player, or else a single power."""
    counts: dict[str, float] = dict(centre_counts(variant, position))
    if measure == STRENGTH:
        counts = {}
        for unit in position.units.values():
            counts[unit.power] = counts.get(unit.power, 0) + unit.strength
    if not variant.victory.by_player:
        return {power: counts.get(power, 0) for own in variant.seats.values() for power in own}
    return {seat: sum(counts.get(p, 0) for p in own) for seat, own in variant.seats.items()}


def _most_centres(variant: Variant, position: Position) -> dict[str, str]:
    held = holdings(variant, position, CENTRES)
    best = max(held.values(), default=0)
    enough = 0 < variant.victory.centres <= best
    return {name: CENTRES for name, count in held.items() if enough and count == best}


def victors(variant: Variant, position: Position) -> Mapping[str, str]:
    return position.victors or _most_centres(variant, position)


def at_the_count(variant: Variant, before: Position, after: Position) -> dict[str, str]:
    """The endings that can be told only as the centres change hands."""
    victory, found = variant.victory, dict[str, str]()
    if victory.majority_of:
        whole: float = sum(variant.board_at(after).centres.values())
        if victory.majority_of == STRENGTH:
            whole = sum(unit.strength for unit in after.units.values())
        held = holdings(variant, after, victory.majority_of)
        found |= {name: victory.majority_of for name in held if 2 * held[name] > whole}
    if victory.wiped_out:
        had, has = (holdings(variant, each, CENTRES) for each in (before, after))
        found |= {name: WIPED_OUT for name in had if had[name] and not has[name]}
    is_last = victory.last_year is not None and after.phase.year >= victory.last_year
    if not found and not is_last:
        return {}
    found |= _most_centres(variant, after)
    owners = {power for power in variant.powers if is_supplied(variant, after, power)}
    return found or {seat: SURVIVED for seat, own in variant.seats.items() if owners & {*own}}
