"""Who is on what terms with whom, and who may share a space."""

from collections.abc import Collection, Iterable

from zine.diplomacy.board import ARMY, FLEET
from zine.diplomacy.phase import Phase
from zine.diplomacy.variant import Variant
from zine.gamekit import GM
from zine.rulesets.downfall.second.lore import (
    ADRIFT,
    ARAGORN,
    CAST,
    DISPERSED,
    ELVES,
    ENTS,
    GANDALF,
    HARAD,
    INACTIVE,
    NAZGUL,
    OF_GONDOR,
    RANGER,
    ROHAN,
    SARUMAN,
    SAURON,
    TRIPLE,
    Age,
)
from zine.rulesets.downfall.world import ABOARD, Bearer, Troop

OPPOSES, HELPS = "opposes", "helps"


def lord(world: Age) -> str:
    """S7"""
    bearer = world.ring.bearer
    return bearer.power if world.ring.worn and isinstance(bearer, Troop) else SAURON


def is_dark(world: Age, power: str) -> bool:
    return power in (SARUMAN, SAURON, HARAD, lord(world))


def is_tyrant(world: Age, power: str) -> bool:
    """One of those who keep prisons and can use Mount Gundabad: S25, S27."""
    return power in (SARUMAN, SAURON, lord(world))


def master(world: Age, bearer: Bearer) -> str:
    if isinstance(bearer, Troop):
        return bearer.power
    return lord(world) if bearer == NAZGUL else CAST[bearer].power


def needs_supply(world: Age, power: str) -> bool:
    """S30, S52"""
    return power not in (ENTS, ELVES) and (power != RANGER or world.lore.takeover)


def is_ranger_army(troop: Troop) -> bool:
    return (troop.power, troop.kind) == (RANGER, ARMY) and OF_GONDOR not in troop.traits


def is_dead(troop: Troop) -> bool:
    return (troop.power, troop.kind) == (RANGER, TRIPLE)


def ranger_army(world: Age) -> Troop | None:
    return next(filter(is_ranger_army, world.troops), None)


def the_dead(world: Age) -> Troop | None:
    return next(filter(is_dead, world.troops), None)


def has_two_impulses(world: Age, bearer: Bearer) -> bool:
    """S47"""
    if isinstance(bearer, Troop):
        is_resting = bearer.traits & {DISPERSED, INACTIVE}
        return (is_ranger_army(bearer) or is_dead(bearer)) and not is_resting
    return bearer == ARAGORN or (bearer == GANDALF and world.lore.horse)


def is_fighter(troop: Troop) -> bool:
    """S15, S50"""
    return troop.stands and not troop.traits & {ABOARD, INACTIVE}


def fighters(world: Age, place: str) -> list[Troop]:
    return list(filter(is_fighter, world.troops_in(place)))


def fleet_in(world: Age, place: str) -> Troop | None:
    return next((troop for troop in world.troops_in(place) if troop.kind == FLEET), None)


def passenger(world: Age, fleet: Troop) -> Troop | None:
    there = (t for t in world.troops_in(fleet.place) if ABOARD in t.traits and fleet.kind == FLEET)
    return next((troop for troop in there if (ADRIFT in troop.traits) != fleet.stands), None)


def might(variant: Variant, troops: Collection[Troop]) -> float:
    """S9, S15, S34"""
    armies = [troop for troop in troops if troop.kind != FLEET]
    return sum(variant.board.kinds[troop.kind].strength for troop in armies or troops)


def by_rank(variant: Variant, troops: Iterable[Troop]) -> list[Troop]:
    """The first speaks for a stack: armies before fleets, and the strongest first."""
    return sorted(troops, key=lambda t: (t.kind == FLEET, -might(variant, [t]), t.power))


def _partners(world: Age) -> set[str]:
    """S32, S53, S63"""
    return {ELVES, RANGER, ROHAN} - {lord(world)}


def are_ent_friends(world: Age, one: str, other: str) -> bool:
    return any(a == ENTS and b in _partners(world) for a, b in ((one, other), (other, one)))


def keep_truce(world: Age, one: str, other: str) -> bool:
    """Whether neither can dislodge the other: S32, S54."""
    is_pact = {one, other} == {lord(world), HARAD}
    return one == other or is_pact or are_ent_friends(world, one, other)


def may_help(world: Age, one: str, other: str) -> bool:
    """S54"""
    return one == other or lord(world) not in (one, other) or HARAD in (one, other)


def _rides_with_rangers(world: Age, troop: Troop) -> bool:
    return troop.kind != FLEET and troop.power in (ENTS, *_partners(world))


def mingle(world: Age, one: Troop, other: Troop) -> bool:
    """Whether one may enter the other's space and share it: S15, S32, S53."""
    if one is other or (one.power == other.power == ENTS and FLEET not in (one.kind, other.kind)):
        return True
    if FLEET in (one.kind, other.kind):
        return one.kind != other.kind and keep_truce(world, one.power, other.power)
    pairs = ((one, other), (other, one))
    return are_ent_friends(world, one.power, other.power) or any(
        is_ranger_army(a) and _rides_with_rangers(world, b) for a, b in pairs
    )


def all_mingle(world: Age, ones: Iterable[Troop], others: Collection[Troop]) -> bool:
    return all(mingle(world, one, other) for one in ones for other in others)


def may_stay_together(world: Age, one: Troop, other: Troop) -> bool:
    """The Dead may wake among the Ranger Army's companions, and need not part from them."""
    pairs = ((one, other), (other, one))
    return mingle(world, one, other) or any(
        is_dead(a) and _rides_with_rangers(world, b) for a, b in pairs
    )


def galadriel_opposes(world: Age, power: str) -> bool:
    """S41"""
    subject = f"Galadriel and {power}"
    said = world.says(ELVES, subject) or world.says(GM, subject)
    return power != ELVES and (said == OPPOSES if said else is_dark(world, power))


def galadriel_has_foe(world: Age, place: str) -> bool:
    return any(galadriel_opposes(world, troop.power) for troop in fighters(world, place))


def months_since(world: Age, season: str) -> int:
    now, then = world.phase, Phase.parse(season, world.phase.calendar)
    months = list(now.calendar.names)
    return (now.year - then.year) * 12 + months.index(now.season) - months.index(then.season)


def eagles_will_come(world: Age) -> bool:
    """S44"""
    last, now = world.lore.eagles, world.phase
    return not last or (
        months_since(world, last) >= 9 and Phase.parse(last, now.calendar).year < now.year
    )
