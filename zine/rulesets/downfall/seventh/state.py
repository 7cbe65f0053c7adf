"""This game's powers, pieces and facts, and what follows from them: sides, strengths and walls."""

from collections.abc import Collection

from zine.rulesets.downfall.stored import Pieces, Place, Places, Powers
from zine.rulesets.downfall.world import Bearer, Facts, Role, Troop, World

DWARVES, ELVES, GONDOR, MORDOR = "Dwarves", "Elves", "Gondor", "Mordor"
ROHAN, UMBAR = "Rohan", "Umbar"
# Each of these two is a power and a piece.
GANDALF, SARUMAN = "Gandalf", "Saruman"
FARAMIR, SAURON, NAZGUL, RANGER, FELLOWSHIP = "Faramir", "Sauron", "Nazgûl", "Ranger", "Fellowship"

GOOD, NEUTRAL, EVIL = "Good", "Neutral", "Evil"
GOOD_POWERS = (ELVES, GANDALF, GONDOR, ROHAN)
PERSONALITIES = (FARAMIR, SAURON, SARUMAN)
# What a standing order may say of another's piece.
SPARE, KILL = "spare", "kill"

CAST = {
    GANDALF: Role(GANDALF, "Gan", "gandalf|gandolf|mithrandir", "shi"),
    FELLOWSHIP: Role(GANDALF, "Fe", "fellowship|fe|hobbits?", "shi", has_article=True),
    RANGER: Role(GANDALF, "Ra", "rangers?|aragorn|strider", "bre", has_article=True),
    NAZGUL: Role(MORDOR, "Naz", "nazguls?|naz", "bar", has_article=True),
    FARAMIR: Role(GONDOR, "Fm", "faramir", "mti"),
    SAURON: Role(MORDOR, "Sau", "sauron", "bar"),
    SARUMAN: Role(SARUMAN, "Sar", "saruman", "ise"),
}

DOUBLE, CAVALRY, AMPHIBIAN = "2A", "C", "AF"
# Traits: one of Saruman's first three; the Ranger's army, before and after its first capture; a
# fleet built in the City of the Corsairs. A troop also has one for each piece with it.
ORIGINAL, UNPAID, UNBLOODED, CORSAIR = "original", "unpaid", "unblooded", "corsair"
DWARF_HOLDS = ("iro", "ere", "blu")


class SeventhFacts(Facts):
    herd: Place = "eas"
    herd_lost: bool = False
    balrog_dead: bool = False
    isengard_wrecked: bool = False
    # The Dwarf holds whose garrisons are destroyed, and whether Khazad-dûm has gained one.
    fallen: Places = []
    khazad_garrison: bool = False
    # Those that have had a centre neutralised, and those that are out.
    wronged: Powers = []
    eliminated: Powers = []
    # Where the Gandalf power may build.
    captured: Places = []
    # The turns that Gandalf has yet to miss.
    absence: int = 0
    # These last only from a season's moves to its close.
    escorted: Pieces = []
    donning: bool = False
    neutralising: bool = False
    ents_marched: bool = False
    just_fell: bool = False


def companions(troop: Troop) -> list[str]:
    return [name for name in CAST if f"with {name}" in troop.traits]


class SeventhWorld(World):
    facts: SeventhFacts

    @property
    def usurper(self) -> str:
        """The power that wears the Ring."""
        bearer = self.ring.bearer if self.ring.worn else None
        return bearer.power if isinstance(bearer, Troop) else CAST[bearer].power if bearer else ""

    def master(self, bearer: Bearer) -> str:
        if isinstance(bearer, Troop):
            return bearer.power
        return (self.usurper if bearer == NAZGUL else "") or CAST[bearer].power  # D57

    def side(self, power: str) -> str:
        if power == SARUMAN:  # D7
            homes = (at for good in GOOD_POWERS for at in self.variant.powers[good].home)
            is_evil = self.usurper == power or any(self.centres.get(at) == power for at in homes)
            return EVIL if is_evil else NEUTRAL
        return GOOD if power in GOOD_POWERS else EVIL if power == MORDOR else NEUTRAL

    def may_help(self, one: str, other: str) -> bool:
        return {self.side(one), self.side(other)} != {GOOD, EVIL}  # D6

    def has_herd(self, power: str) -> bool:
        return power == ROHAN and not self.facts.herd_lost

    def is_hostile(self, troop: Troop, piece: str, idle: Collection[str]) -> bool:
        """D8, D45"""
        power, owner = troop.power, self.master(piece)
        if power == owner or power in idle or power in self.facts.eliminated:
            return False
        if said := self.says(power, piece):
            return said == KILL
        if "troops kill unasked" not in self.variant.settings:
            return False
        friends = self.side(power) == self.side(owner) == GOOD
        return not friends or (piece == RANGER and power in self.facts.wronged)

    def strengthens(self, piece: str, troop: Troop) -> bool:
        if piece in PERSONALITIES:  # D17
            return troop.power == CAST[piece].power or (piece, troop.power) == (FARAMIR, ROHAN)
        is_evil = self.side(troop.power) == EVIL
        return piece == (NAZGUL if is_evil else GANDALF)  # D33, D41

    def _is_doubled(self, troop: Troop) -> bool:
        wears = self.ring.worn and self.ring.bearer is troop
        return troop.kind == DOUBLE or (wears and troop.power in (DWARVES, UMBAR, SARUMAN))

    def is_multiple(self, troop: Troop) -> bool:
        """D14"""
        led = (p in PERSONALITIES and self.strengthens(p, troop) for p in companions(troop))
        return self._is_doubled(troop) or any(led)

    def strength(self, troop: Troop) -> int:
        """D13"""
        bonus = sum(self.strengthens(piece, troop) for piece in companions(troop))
        own = 2 if self._is_doubled(troop) else 1
        return own + (bonus if "bonuses add up" in self.variant.settings else min(bonus, 1))

    # Fortresses and garrisons: D60 to D63. The board says how strong, and the rules for whom.
    def is_fortress(self, place: str) -> bool:
        """For anyone at all."""
        wrecked = place == "ise" and self.facts.isengard_wrecked
        return bool(self.board.provinces[place].fortress) and not wrecked

    def fortress(self, place: str, power: str) -> float:
        serves = True
        if place in ("iml", "lor", "ekh"):
            serves = power == ELVES
        elif place in ("shi", "fan"):
            serves = self.side(power) == GOOD
        elif place in DWARF_HOLDS and "dwarf fortresses serve all" not in self.variant.settings:
            serves = power == DWARVES
        return self.board.provinces[place].fortress if serves and self.is_fortress(place) else 0

    def garrison(self, place: str, against: str) -> float:
        """It is dormant while a troop that it opposes is inside."""
        facts = self.facts
        gained = 1 if place == "kdu" and facts.khazad_garrison else 0
        strength = self.board.provinces[place].garrison or gained
        if not strength or place in facts.fallen or not self._opposes(place, against):
            return 0
        inside = self.troops_in(place)
        return 0 if any(self._opposes(place, troop.power) for troop in inside) else strength

    def _opposes(self, place: str, power: str) -> bool:
        its_side = self.side(power)
        if place in (*DWARF_HOLDS, "kdu"):
            return power != DWARVES
        if place in ("iml", "lor"):
            return its_side != GOOD
        return its_side == EVIL if place == "shi" else self.centres.get(place) != power
