"""This game's powers, pieces and facts, and what follows from them: terms, stacks and timing."""

from collections.abc import Callable, Collection, Iterable

from zine.diplomacy.board import ARMY, FLEET
from zine.diplomacy.phase import Phase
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

MORIA, FANGORN, WETWANG, MORGUL, ORODRUIN = "kdu", "fan", "nin", "mmo", "oro"
FORNOST, LAMEDON, MINAS_TIRITH, GUNDABAD = "ndo", "lam", "mti", "gun"
PELARGIR, LOSSARNACH, VETOED_ENDS = "pel", "los", ("tol", "sit")
ELVEN_FORTRESSES, PRISONS = ("iml", "lor"), ("ise", "dgu", "bar")
FLOODED_FROM = ("iml", "rhu", "hol")


def _pair(one: str, other: str) -> str:
    """Either name, both in either order, or their initials."""
    return f"{one}(?: (?:& |and )?{other})?|{other}(?: (?:& |and )?{one})?|{one[0]} & {other[0]}"


CAST = {
    GANDALF: Role(ELVES, "Gan", "gandalf|gandolf|mithrandir", "iml"),
    ELROND: Role(ELVES, "El", "elrond", "iml"),
    GALADRIEL: Role(ELVES, "Gal", "galadriel|galadrial", "lor"),
    ARAGORN: Role(RANGER, "Ar", "aragorn|strider", FORNOST),
    FRODO: Role(RANGER, "FS", _pair("frodo", "sam"), "shi", is_plural=True),
    MERRY: Role(RANGER, "MP", _pair("merry", "pippin"), "shi", is_plural=True),
    BALROG: Role(SARUMAN, "Bal", "balrog", MORIA, has_article=True),
    NAZGUL: Role(SAURON, "Naz", "nazguls?|naz", "bar", has_article=True),
    EAGLES: Role(ELVES, "Ea", "eagles?", has_article=True, is_plural=True),
}

DOUBLE, TRIPLE = "DA", "TA"
# Traits: the Ranger Army and the Dead TA at rest; a TA that has used its kill; Sauron's TA once it
# is a DA; any other army of the Ranger's; an army aboard a fleet that is dislodged.
DISPERSED, INACTIVE, SPENT, REDUCED = "dispersed", "inactive", "spent", "reduced"
OF_GONDOR, ADRIFT = "Gondor", "adrift"
# What a standing order may say of Galadriel and a power.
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


def is_ranger_army(troop: Troop) -> bool:
    return (troop.power, troop.kind) == (RANGER, ARMY) and OF_GONDOR not in troop.traits


def is_dead(troop: Troop) -> bool:
    return (troop.power, troop.kind) == (RANGER, TRIPLE)


def is_fighter(troop: Troop) -> bool:
    """S15, S50"""
    return troop.stands and not troop.traits & {ABOARD, INACTIVE}


class SecondWorld(World):
    facts: SecondFacts

    @property
    def lord(self) -> str:
        """S7"""
        bearer = self.ring.bearer
        return bearer.power if self.ring.worn and isinstance(bearer, Troop) else SAURON

    def is_dark(self, power: str) -> bool:
        return power in (SARUMAN, SAURON, HARAD, self.lord)

    def is_tyrant(self, power: str) -> bool:
        """One of those who keep prisons and can use Mount Gundabad: S25, S27."""
        return power in (SARUMAN, SAURON, self.lord)

    def master(self, bearer: Bearer) -> str:
        if isinstance(bearer, Troop):
            return bearer.power
        return self.lord if bearer == NAZGUL else CAST[bearer].power

    def needs_supply(self, power: str) -> bool:
        """S30, S52"""
        return power not in (ENTS, ELVES) and (power != RANGER or self.facts.takeover)

    @property
    def ranger_army(self) -> Troop | None:
        return next(filter(is_ranger_army, self.troops), None)

    @property
    def the_dead(self) -> Troop | None:
        return next(filter(is_dead, self.troops), None)

    def is_asleep(self, troop: Troop) -> bool:
        return troop.power == ENTS and not self.facts.ents_awake

    def is_free(self, piece: Bearer) -> bool:
        return piece in self.pieces and piece not in self.facts.prisoners

    def has_two_impulses(self, bearer: Bearer) -> bool:
        """S47"""
        if isinstance(bearer, Troop):
            is_resting = bearer.traits & {DISPERSED, INACTIVE}
            return (is_ranger_army(bearer) or is_dead(bearer)) and not is_resting
        return bearer == ARAGORN or (bearer == GANDALF and self.facts.horse)

    def fighters(self, place: str) -> list[Troop]:
        return list(filter(is_fighter, self.troops_in(place)))

    def fleet_in(self, place: str) -> Troop | None:
        return next((troop for troop in self.troops_in(place) if troop.kind == FLEET), None)

    def passenger(self, fleet: Troop) -> Troop | None:
        aboard = [t for t in self.troops_in(fleet.place) if ABOARD in t.traits]
        own = (troop for troop in aboard if (ADRIFT in troop.traits) != fleet.stands)
        return next(own, None) if fleet.kind == FLEET else None

    def might(self, troops: Collection[Troop]) -> float:
        """S9, S15, S34"""
        armies = [troop for troop in troops if troop.kind != FLEET]
        return sum(self.variant.board.kinds[troop.kind].strength for troop in armies or troops)

    def by_rank(self, troops: Iterable[Troop]) -> list[Troop]:
        """The first speaks for a stack: armies before fleets, and the strongest first."""
        return sorted(troops, key=lambda t: (t.kind == FLEET, -self.might([t]), t.power))

    @property
    def _partners(self) -> set[str]:
        """S32, S53, S63"""
        return {ELVES, RANGER, ROHAN} - {self.lord}

    def are_ent_friends(self, one: str, other: str) -> bool:
        return any(a == ENTS and b in self._partners for a, b in ((one, other), (other, one)))

    def keep_truce(self, one: str, other: str) -> bool:
        """Whether neither can dislodge the other: S32, S54."""
        is_pact = {one, other} == {self.lord, HARAD}
        return one == other or is_pact or self.are_ent_friends(one, other)

    def may_help(self, one: str, other: str) -> bool:
        """S54"""
        return one == other or self.lord not in (one, other) or HARAD in (one, other)

    def _is_led(self, is_leader: Callable[[Troop], bool], one: Troop, other: Troop) -> bool:
        """Whether either is that army of the Ranger's, and the other may ride with it."""
        friends, pairs = (ENTS, *self._partners), ((one, other), (other, one))
        return any(is_leader(a) and b.kind != FLEET and b.power in friends for a, b in pairs)

    def mingle(self, one: Troop, other: Troop) -> bool:
        """Whether one may enter the other's space and share it: S15, S32, S53."""
        if one is other:
            return True
        if FLEET in (one.kind, other.kind):
            return one.kind != other.kind and self.keep_truce(one.power, other.power)
        with_ents = one.power == other.power == ENTS or self.are_ent_friends(one.power, other.power)
        return with_ents or self._is_led(is_ranger_army, one, other)

    def all_mingle(self, ones: Iterable[Troop], others: Collection[Troop]) -> bool:
        return all(self.mingle(one, other) for one in ones for other in others)

    def may_stay_together(self, one: Troop, other: Troop) -> bool:
        """The Dead may wake among the Ranger Army's companions, and need not part from them."""
        return self.mingle(one, other) or self._is_led(is_dead, one, other)

    def galadriel_opposes(self, power: str) -> bool:
        """S41"""
        subject = f"Galadriel and {power}"
        said = self.says(ELVES, subject) or self.says(GM, subject)
        return power != ELVES and (said == OPPOSES if said else self.is_dark(power))

    def galadriel_has_foe(self, place: str) -> bool:
        return any(self.galadriel_opposes(troop.power) for troop in self.fighters(place))

    def months_since(self, season: str) -> int:
        now, then = self.phase, Phase.parse(season, self.phase.calendar)
        months = list(now.calendar.names)
        return (now.year - then.year) * 12 + months.index(now.season) - months.index(then.season)

    @property
    def eagles_will_come(self) -> bool:
        """S44"""
        last, now = self.facts.eagles, self.phase
        return not last or (
            self.months_since(last) >= 9 and Phase.parse(last, now.calendar).year < now.year
        )

    def needs_orders(self, bearer: Bearer) -> bool:
        if isinstance(bearer, Troop):
            return not bearer.traits & {ABOARD, INACTIVE, DISPERSED}
        return bearer != BALROG and bearer not in self.facts.prisoners

    @property
    def all_centres(self) -> Collection[str]:
        gained = (FORNOST, LAMEDON) if self.facts.takeover else ()  # S52
        return dict.fromkeys((*self.board.centres, *gained)).keys()

    def lacking(self, powers: Collection[str]) -> set[str]:
        """The centres that some powers must yet win: S25, S67."""
        wanted = {at for at in self.all_centres if self.centres.get(at) not in powers}
        return wanted if any(map(self.is_tyrant, powers)) else wanted - {GUNDABAD}
