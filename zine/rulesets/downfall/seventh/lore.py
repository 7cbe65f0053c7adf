"""Who is who in this game, and the state that only it has."""

from zine.rulesets.downfall.stored import Pieces, Place, Places, Powers
from zine.rulesets.downfall.world import Lore, Role, World

DWARVES, ELVES, GONDOR, MORDOR = "Dwarves", "Elves", "Gondor", "Mordor"
ROHAN, UMBAR = "Rohan", "Umbar"
# Each of these two is a power and a piece.
GANDALF, SARUMAN = "Gandalf", "Saruman"
FARAMIR, SAURON, NAZGUL, RANGER, FELLOWSHIP = "Faramir", "Sauron", "Nazgûl", "Ranger", "Fellowship"

GOOD, NEUTRAL, EVIL = "Good", "Neutral", "Evil"
GOOD_POWERS = (ELVES, GANDALF, GONDOR, ROHAN)
PERSONALITIES = (FARAMIR, SAURON, SARUMAN)

CAST = {
    GANDALF: Role(GANDALF, "Gan", "gandalf|gandolf|mithrandir"),
    FELLOWSHIP: Role(GANDALF, "Fe", "fellowship|fe|hobbits?", has_article=True),
    RANGER: Role(GANDALF, "Ra", "rangers?|aragorn|strider", has_article=True),
    NAZGUL: Role(MORDOR, "Naz", "nazguls?|naz", has_article=True),
    FARAMIR: Role(GONDOR, "Fm", "faramir"),
    SAURON: Role(MORDOR, "Sau", "sauron"),
    SARUMAN: Role(SARUMAN, "Sar", "saruman"),
}

DOUBLE, CAVALRY, AMPHIBIAN = "2A", "C", "AF"
# Traits: one of Saruman's first three; the Ranger's army, before and after its first capture; a
# fleet built in the City of the Corsairs. A troop also has one for each piece with it.
ORIGINAL, UNPAID, UNBLOODED, CORSAIR = "original", "unpaid", "unblooded", "corsair"
DWARF_HOLDS = ("iro", "ere", "blu")


class SeventhLore(Lore):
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


Age = World[SeventhLore]
