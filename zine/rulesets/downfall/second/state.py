"""This game's powers, pieces and facts, and what follows from them: terms, stacks and timing."""

from collections.abc import Collection, Iterable

from zine.diplomacy.board import ARMY, FLEET
from zine.diplomacy.phase import Phase
from zine.diplomacy.variant import Variant
from zine.gamekit import GM
from zine.rulesets.downfall.stored import PieceName, Places, PowerName, Powers, Season
from zine.rulesets.downfall.world import ABOARD, Bearer, Facts, Role, Troop, World

ELVES, RANGER, ROHAN, GONDOR, ENTS = "Elven Lords", "Ranger", "Rohan", "Gondor", "Ents"
SARUMAN, HARAD, SAURON = "Saruman", "Harad-Rhûn", "Sauron"
GANDALF, ELROND, GALADRIEL, ARAGORN = "Gandalf", "Elrond", "Galadriel", "Aragorn"
FRODO, MERRY, BALROG, NAZGUL = "Frodo & Sam", "Merry & Pippin", "Balrog", "Nazgûl"
# They are ordered like a piece, but are never on the board.
EAGLES = "Eagles"
# They may neutralise and restore centres, and never wear the Ring: S30, S31.
GUARDIANS = (ENTS, ELVES, RANGER)
ELVEN_PIECES = (GANDALF, ELROND, GALADRIEL)

CAST = {
    GANDALF: Role(ELVES, "Gan", "gandalf|gandolf|mithrandir"),
    ELROND: Role(ELVES, "El", "elrond"),
    GALADRIEL: Role(ELVES, "Gal", "galadriel|galadrial"),
    ARAGORN: Role(RANGER, "Ar", "aragorn|strider"),
    FRODO: Role(
        RANGER, "FS", "frodo(?: (?:& |and )?sam)?|sam(?: (?:& |and )?frodo)?|f & s", is_plural=True
    ),
    MERRY: Role(
        RANGER,
        "MP",
        "merry(?: (?:& |and )?pippin)?|pippin(?: (?:& |and )?merry)?|m & p",
        is_plural=True,
    ),
    BALROG: Role(SARUMAN, "Bal", "balrog", has_article=True),
    NAZGUL: Role(SAURON, "Naz", "nazguls?|naz", has_article=True),
    EAGLES: Role(ELVES, "Ea", "eagles?", has_article=True, is_plural=True),
}

DOUBLE, TRIPLE = "DA", "TA"
# Traits: the Ranger Army and the Dead TA at rest; a TA that has used its kill; Sauron's TA once it
# is a DA; any other army of the Ranger's; an army aboard a fleet that is dislodged.
DISPERSED, INACTIVE, SPENT, REDUCED = "dispersed", "inactive", "spent", "reduced"
OF_GONDOR, ADRIFT = "Gondor", "adrift"

MORIA, FANGORN, WETWANG, MORGUL, ORODRUIN = "kdu", "fan", "nin", "mmo", "oro"
FORNOST, LAMEDON, MINAS_TIRITH, GUNDABAD = "ndo", "lam", "mti", "gun"
PELARGIR, LOSSARNACH, VETOED_ENDS = "pel", "los", ("tol", "sit")
ELVEN_FORTRESSES, PRISONS = ("iml", "lor"), ("ise", "dgu", "bar")
FLOODED_FROM = ("iml", "rhu", "hol")
OPPOSES, HELPS = "opposes", "helps"


class SecondFacts(Facts):
    # Known to all.
    ents_awake: bool = False
    paths_known: bool = False
    dead_woke: Season | None = None
    takeover: bool = False
    sauron_reduced: bool = False
    disorder: Powers = []
    gandalf_returns: bool = False
    # Secret.
    paths_open: bool = False
    horse: bool = False
    eagles: Season | None = None
    prisoners: dict[PieceName, PowerName] = {}
    dropped_by: PowerName | None = None
    # Those who know where the Ring lies.
    finders: Powers = []
    # These last only from a month's moves to its close. An escort is a unit's power and letters.
    escorts: dict[PieceName, str] = {}
    dead_fought: bool = False
    besieged: Places = []


State = World[SecondFacts]


def lord(world: State) -> str:
    """S7"""
    bearer = world.ring.bearer
    return bearer.power if world.ring.worn and isinstance(bearer, Troop) else SAURON


def is_dark(world: State, power: str) -> bool:
    return power in (SARUMAN, SAURON, HARAD, lord(world))


def is_tyrant(world: State, power: str) -> bool:
    """One of those who keep prisons and can use Mount Gundabad: S25, S27."""
    return power in (SARUMAN, SAURON, lord(world))


def master(world: State, bearer: Bearer) -> str:
    if isinstance(bearer, Troop):
        return bearer.power
    return lord(world) if bearer == NAZGUL else CAST[bearer].power


def needs_supply(world: State, power: str) -> bool:
    """S30, S52"""
    return power not in (ENTS, ELVES) and (power != RANGER or world.facts.takeover)


def is_ranger_army(troop: Troop) -> bool:
    return (troop.power, troop.kind) == (RANGER, ARMY) and OF_GONDOR not in troop.traits


def is_dead(troop: Troop) -> bool:
    return (troop.power, troop.kind) == (RANGER, TRIPLE)


def ranger_army(world: State) -> Troop | None:
    return next(filter(is_ranger_army, world.troops), None)


def the_dead(world: State) -> Troop | None:
    return next(filter(is_dead, world.troops), None)


def has_two_impulses(world: State, bearer: Bearer) -> bool:
    """S47"""
    if isinstance(bearer, Troop):
        is_resting = bearer.traits & {DISPERSED, INACTIVE}
        return (is_ranger_army(bearer) or is_dead(bearer)) and not is_resting
    return bearer == ARAGORN or (bearer == GANDALF and world.facts.horse)


def is_fighter(troop: Troop) -> bool:
    """S15, S50"""
    return troop.stands and not troop.traits & {ABOARD, INACTIVE}


def fighters(world: State, place: str) -> list[Troop]:
    return list(filter(is_fighter, world.troops_in(place)))


def fleet_in(world: State, place: str) -> Troop | None:
    return next((troop for troop in world.troops_in(place) if troop.kind == FLEET), None)


def passenger(world: State, fleet: Troop) -> Troop | None:
    there = (t for t in world.troops_in(fleet.place) if ABOARD in t.traits and fleet.kind == FLEET)
    return next((troop for troop in there if (ADRIFT in troop.traits) != fleet.stands), None)


def might(variant: Variant, troops: Collection[Troop]) -> float:
    """S9, S15, S34"""
    armies = [troop for troop in troops if troop.kind != FLEET]
    return sum(variant.board.kinds[troop.kind].strength for troop in armies or troops)


def by_rank(variant: Variant, troops: Iterable[Troop]) -> list[Troop]:
    """The first speaks for a stack: armies before fleets, and the strongest first."""
    return sorted(troops, key=lambda t: (t.kind == FLEET, -might(variant, [t]), t.power))


def _partners(world: State) -> set[str]:
    """S32, S53, S63"""
    return {ELVES, RANGER, ROHAN} - {lord(world)}


def are_ent_friends(world: State, one: str, other: str) -> bool:
    return any(a == ENTS and b in _partners(world) for a, b in ((one, other), (other, one)))


def keep_truce(world: State, one: str, other: str) -> bool:
    """Whether neither can dislodge the other: S32, S54."""
    is_pact = {one, other} == {lord(world), HARAD}
    return one == other or is_pact or are_ent_friends(world, one, other)


def may_help(world: State, one: str, other: str) -> bool:
    """S54"""
    return one == other or lord(world) not in (one, other) or HARAD in (one, other)


def _rides_with_rangers(world: State, troop: Troop) -> bool:
    return troop.kind != FLEET and troop.power in (ENTS, *_partners(world))


def mingle(world: State, one: Troop, other: Troop) -> bool:
    """Whether one may enter the other's space and share it: S15, S32, S53."""
    if one is other or (one.power == other.power == ENTS and FLEET not in (one.kind, other.kind)):
        return True
    if FLEET in (one.kind, other.kind):
        return one.kind != other.kind and keep_truce(world, one.power, other.power)
    pairs = ((one, other), (other, one))
    return are_ent_friends(world, one.power, other.power) or any(
        is_ranger_army(a) and _rides_with_rangers(world, b) for a, b in pairs
    )


def all_mingle(world: State, ones: Iterable[Troop], others: Collection[Troop]) -> bool:
    return all(mingle(world, one, other) for one in ones for other in others)


def may_stay_together(world: State, one: Troop, other: Troop) -> bool:
    """The Dead may wake among the Ranger Army's companions, and need not part from them."""
    pairs = ((one, other), (other, one))
    return mingle(world, one, other) or any(
        is_dead(a) and _rides_with_rangers(world, b) for a, b in pairs
    )


def galadriel_opposes(world: State, power: str) -> bool:
    """S41"""
    subject = f"Galadriel and {power}"
    said = world.says(ELVES, subject) or world.says(GM, subject)
    return power != ELVES and (said == OPPOSES if said else is_dark(world, power))


def galadriel_has_foe(world: State, place: str) -> bool:
    return any(galadriel_opposes(world, troop.power) for troop in fighters(world, place))


def months_since(world: State, season: str) -> int:
    now, then = world.phase, Phase.parse(season, world.phase.calendar)
    months = list(now.calendar.names)
    return (now.year - then.year) * 12 + months.index(now.season) - months.index(then.season)


def eagles_will_come(world: State) -> bool:
    """S44"""
    last, now = world.facts.eagles, world.phase
    return not last or (
        months_since(world, last) >= 9 and Phase.parse(last, now.calendar).year < now.year
    )
