"""Who is who in this game, and the state that only it has."""

from zine.rulesets.downfall.stored import PieceName, Places, PowerName, Powers, Season
from zine.rulesets.downfall.world import Lore, Role, World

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


class SecondLore(Lore):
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


Age = World[SecondLore]
