"""Good and Evil, who is hostile to whom, and how strong a troop is."""

from collections.abc import Collection

from zine.diplomacy.variant import Variant
from zine.rulesets.downfall.seventh.lore import (
    CAST,
    DOUBLE,
    DWARVES,
    EVIL,
    FARAMIR,
    GANDALF,
    GOOD,
    GOOD_POWERS,
    MORDOR,
    NAZGUL,
    NEUTRAL,
    PERSONALITIES,
    RANGER,
    ROHAN,
    SARUMAN,
    UMBAR,
    Age,
)
from zine.rulesets.downfall.seventh.phrases import KILL
from zine.rulesets.downfall.world import Bearer, Troop


def usurper(world: Age) -> str:
    """The power that wears the Ring."""
    bearer = world.ring.bearer if world.ring.worn else None
    return bearer.power if isinstance(bearer, Troop) else CAST[bearer].power if bearer else ""


def master(world: Age, bearer: Bearer) -> str:
    if isinstance(bearer, Troop):
        return bearer.power
    return (usurper(world) if bearer == NAZGUL else "") or CAST[bearer].power  # D57


def side(variant: Variant, world: Age, power: str) -> str:
    if power == SARUMAN:  # D7
        homes = (at for good in GOOD_POWERS for at in variant.powers[good].home)
        is_evil = usurper(world) == power or any(world.centres.get(at) == power for at in homes)
        return EVIL if is_evil else NEUTRAL
    return GOOD if power in GOOD_POWERS else EVIL if power == MORDOR else NEUTRAL


def may_help(variant: Variant, world: Age, one: str, other: str) -> bool:
    return {side(variant, world, one), side(variant, world, other)} != {GOOD, EVIL}  # D6


def is_hostile(
    variant: Variant, world: Age, troop: Troop, piece: str, idle: Collection[str]
) -> bool:
    """D8, D45"""
    power, owner = troop.power, master(world, piece)
    if power == owner or power in idle or power in world.lore.eliminated:
        return False
    if said := world.says(power, piece):
        return said == KILL
    if "troops kill unasked" not in variant.settings:
        return False
    friends = side(variant, world, power) == side(variant, world, owner) == GOOD
    return not friends or (piece == RANGER and power in world.lore.wronged)


def companions(troop: Troop) -> list[str]:
    return [name for name in CAST if f"with {name}" in troop.traits]


def strengthens(variant: Variant, world: Age, piece: str, troop: Troop) -> bool:
    if piece in PERSONALITIES:  # D17
        return troop.power == CAST[piece].power or (piece, troop.power) == (FARAMIR, ROHAN)
    is_evil = side(variant, world, troop.power) == EVIL
    return piece == (NAZGUL if is_evil else GANDALF)  # D33, D41


def _is_doubled(world: Age, troop: Troop) -> bool:
    wears = world.ring.worn and world.ring.bearer is troop
    return troop.kind == DOUBLE or (wears and troop.power in (DWARVES, UMBAR, SARUMAN))


def is_multiple(variant: Variant, world: Age, troop: Troop) -> bool:
    """D14"""
    led = (p in PERSONALITIES and strengthens(variant, world, p, troop) for p in companions(troop))
    return _is_doubled(world, troop) or any(led)


def strength(variant: Variant, world: Age, troop: Troop) -> int:
    """D13"""
    bonus = sum(strengthens(variant, world, piece, troop) for piece in companions(troop))
    own = 2 if _is_doubled(world, troop) else 1
    return own + (bonus if "bonuses add up" in variant.settings else min(bonus, 1))
