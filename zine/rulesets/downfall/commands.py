"""An order in a Downfall, and the phrases in which a game's special orders are written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import MOVES

HOLD, MOVE, SUPPORT, CONVOY = "hold", "move", "support", "convoy"
RETREAT, DISBAND, BUILD, WAIVE = "retreat", "disband", "build", "waive"
# Those eight, each with the standard game's verb of the same name.
ORDINARY: dict[str, Verb] = {verb.name.lower(): verb for verb in Verb if verb is not Verb.CONVERT}
# A troop has one of these in a turn.
ACTIONS = (HOLD, MOVE, SUPPORT, CONVOY)
# A piece's list of retreats, and the order that withdraws it.
FLEE, FORGET = "flee", "forget"
# A piece goes with a troop, and a piece's secret start.
WITH, STARTS = "with", "starts"
# Flags.
BY_SEA, LAST_STEP = "by convoy", "step 2"
# Marks a troop that was called by its name, where another is just like it.
BY_NAME = "by name"


class Command(NamedTuple):
    """Who acts is a `piece`, or the troop of that `kind` in that `place`, or the power itself.

    `path` is where it goes, step by step; or where the `other` goes; or a list of choices.
    `other` is the place of a troop that it bears on, and `names` any pieces or powers.
    """

    verb: str
    piece: str = ""
    kind: str = ""
    place: str = ""
    path: tuple[str, ...] = ()
    coast: str = ""
    other: str = ""
    other_kind: str = ""
    names: tuple[str, ...] = ()
    flags: frozenset[str] = frozenset()
    text: str = ""

    @property
    def to(self) -> str:
        return self.path[-1] if self.path else ""

    @property
    def aim(self) -> str:
        """The place that a support is given into."""
        return self.to or self.other

    @property
    def key(self) -> tuple[str, str]:
        """As `Troop.key`, of the troop that acts."""
        return self.kind, self.place

    @property
    def other_key(self) -> tuple[str, str]:
        return self.other_kind, self.other

    def shares_actor(self, other: "Command") -> bool:
        return (self.piece, self.key) == (other.piece, other.key)

    def with_flags(self, text: str) -> str:
        return " ".join((text, *(f"({flag})" for flag in sorted(self.flags))))

    def steps_from(self, here: str) -> tuple[str, ...]:
        """A player may or may not say where a piece starts."""
        return self.path[1:] if self.path[:1] == (here,) else self.path


Commands = Mapping[str, Sequence[Command]]


class Phrase(NamedTuple):
    """One special order.

    `pattern` is a regular expression over lower-case words with one space between, and no `the`.
    In it, {who}, {path}, {other} and {names} fill those parts of the command, and a group called
    `flag` adds a flag. `words` says it back, from the same four and {flag}.
    """

    verb: str
    pattern: str
    words: str
    example: str
    # A later order with the same subject replaces it. It may have {who} and {names} in it.
    subject: str = ""
    # The seat that may give it, if not any.
    seat: str = ""
    phases: str = MOVES
    # If it names no piece, it is for whichever of these is the writer's.
    implied: tuple[str, ...] = ()
    # Whether the troop that it names holds, if that has no other order.
    holds: bool = False


class Qualifier(NamedTuple):
    """Words that go with a troop's ordinary order, and give it a flag."""

    flag: str
    pattern: str
    example: str


ACTION = "action"
GOES = (
    r"(?:all |both )?(?:(?:moves?|goes|go|flies|fly|rides?|walks?|march|marches|travels?|heads?|"
    r"makes?(?= for)|sets? (?:out|off)) )?(?:(?:to|into|for|-) )?"
)
AT = r"(?:(?:in |at )?L )?"
DO_NOT = r"(?:do not|dont|does not|doesnt|never|no longer)"
SUPPORTS = r"(?:s|sup|supports?)"
_FORGETS = r"(?:forget|cancel|drop|scrap|clear|withdraw|no) "
_LIST = r"(?:(?:old|previous|standing) )?(?:retreat list|list of retreats)"

# Both games word these three alike, but each says which pieces and seats they are for.
START_PHRASE = Phrase(
    STARTS,
    r"{who} (?:starts?|begins?|is placed|sets? up)(?: game)? (?:in |at |from )?{path}"
    r"|(?:start|place) {who} (?:in |at )?{path}",
    "{who} starts in {places}",
    "Gandalf starts in Bre",
)
FLEE_PHRASE = Phrase(
    FLEE,
    r"(?P<who>P) (?:retreats?|flees?|r)(?: list)? (?:(?:to|into|-) )?{path}",
    "Standing order: {who} retreats to {choices}",
    "Fellowship retreats to Ent or Wol",
)
FORGET_PHRASE = Phrase(
    FORGET,
    rf"{_FORGETS}{_LIST}(?: (?:for|of) (?P<who>P))?|{_FORGETS}(?P<who>P) (?:s )?{_LIST}",
    "The list of retreats for {who} is cancelled",
    "Cancel the retreat list",
)
MOVE_PHRASE = Phrase(
    MOVE,
    r"(?:move )?{who} " + GOES + r"(?:from |in )?{path}(?: (?:via|by) (?:convoy|sea))?",
    "{who} moves to {path}",
    "Gandalf moves to Bre",
    ACTION,
)
# What any piece can be told, in either game.
PIECE_PHRASES = (
    Phrase(
        HOLD,
        r"{who} (?:(?:in |at )?{path} )?(?:h|holds?|stands?|stays?|remains?)"
        r"(?: put| still| there| (?:at )?home| where \w+ (?:is|are))?"
        r"|{who} (?:holds?|stands?|stays?|remains?) (?:in|at) {path}",
        "{who} holds",
        "Gandalf holds",
        ACTION,
    ),
    MOVE_PHRASE,
    Phrase(
        SUPPORT,
        r"{who} " + AT + SUPPORTS + r" {other}(?: (?:h|holds?|holding|in place))?"
        r"(?: (?:moving |move )?(?:to|into|-) {path})?",
        "{who} supports {other}{to}",
        "Gandalf supports A Wol-Bro",
        ACTION,
    ),
)
