"""The words of orders, other than names, and how far a word may be misspelt."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import TypeVar

from zine.diplomacy.board import ARMY, FLEET
from zine.diplomacy.orders import Verb
from zine.letters.retraction import DOUBTING_VERBS

T = TypeVar("T")


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrases(text: str) -> list[list[str]]:
    return [each.split() for each in text.split(",")]


def by_word(table: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, text in table.items() for word in text.split()}


KINDS = by_word({ARMY: "a army armies", FLEET: "f fleet fleets flt navy"})
VERBS = by_word(
    {
        Verb.HOLD: "h hold holds holding hld stand stands standing std stds st stay stays"
        " xxx xx x remain remains sits unmoved",
        Verb.MOVE: "m mv move moves moving attack attacks attacking go goes march marches"
        " sail sails heads going proceeds takes returns steams advance advances"
        " invade invades enters",
        Verb.SUPPORT: "s sp sup supp supt spt sups supps support supports supporting backs",
        Verb.CONVOY: "c conv cvy convoy convoys convoying transport transports carries ferries",
        Verb.RETREAT: "r ret rets retr retreat retreats retreating withdraws retires withdraw"
        " flees",
        Verb.DISBAND: "d dis disb disband disbands disbanded rem remove removes removed removal"
        " removals destroy otb scuttle scrapped",
        Verb.BUILD: "b + bld build builds built raise launch",
        Verb.WAIVE: "w waive waives waived decline declines forgo",
    }
)
# No one can type it. It stands for `converts` and the like, in the variants that have conversion.
CONVERTS = "CONVERTS"
VERBS[CONVERTS] = Verb.CONVERT

AUXILIARIES = words("will shall should must is are all both each again just also simply")
COASTS = {"north": "nc", "south": "sc", "east": "ec", "west": "wc"}
TOWARDS = words("to into - against on onto for back")
GOES = ("-", "to", "into")
# After a unit, any of these begins its order.
ACTS = frozenset(("-", "to", *VERBS))
BEFORE_A_UNIT = words("the my our his her their your own an one new")
OF_A_LIST = words("preferences priorities choices options list")
JOINERS = words("and & plus")

# Beside an order, any of these could change what the player means by it.
DOUBTS = DOUBTING_VERBS | words(
    "if unless otherwise else provided providing assuming whether except or either maybe perhaps"
    " rather not dont never wont cant ?"
)
# Before an order, these make it a plan, a memory or someone else's idea.
HEARSAY = words(
    "previous previously later plan plans planning might could considered considering thinking"
    " thought was were had originally old suggests suggested wants says said asked asks tell told"
    " promised promises expect expects hope think bet did he she they hell shell theyll tells"
    " assures wrote offered supposed"
)
TIMES = words("turn season time year spring summer fall autumn winter issue week move moves orders")
IFS = words("if unless provided providing assuming")
ELSES = words("otherwise else endif")
CONDITIONS = IFS | ELSES

# What may come before an order in its sentence and leave it a plain order.
PREAMBLE = words(
    "choice mine dislodged last lone remaining poor gallant two three fleets armies"
    " - : & and also then finally lastly so ok okay please kindly i id ill we will shall would"
    " like want wish to have let lets order orders ordered moves are is as follows follow here my"
    " our the for this turn season game spring summer fall autumn winter s f w m v a of with"
    " preliminary provisional final revised new plus but now make it be should instead in that"
    " commands command play try send going use go take off first second third add left am im"
    " preferences priority preference list change correction amendment mean just only one too"
    " meant read"
)
KEYWORDS = words("can all not").union(
    KINDS, VERBS, TOWARDS, JOINERS, BEFORE_A_UNIT, CONDITIONS, PREAMBLE
)

_LONG_VERBS = tuple(word for word in VERBS if len(word) > 4 and word != CONVERTS)
_LONG_KINDS = ("army", "fleet")


@lru_cache(maxsize=4096)
def misspelt_verb(word: str) -> Verb | None:
    verbs = {VERBS[near] for near in near_misses(word, _LONG_VERBS) if word not in KINDS}
    return verbs.pop() if len(verbs) == 1 else None


@lru_cache(maxsize=4096)
def misspelt_kind(word: str) -> str:
    return next((KINDS[near] for near in near_misses(word, _LONG_KINDS)), "")


def near_misses(word: str, known: Collection[str]) -> list[str]:
    """The known words nearest to this one, if it is long enough for a slip to leave no doubt."""
    if len(word) < 4:
        return []
    slips, first, letters = 1 if len(word) < 7 else 2, word[0], set(word)
    likely = [
        name
        for name in known
        if name[:1] == first and abs(len(name) - len(word)) <= slips
        if len(letters.difference(name)) <= slips
        # Short words lie close together, so there only swapped letters or a longer name count.
        if len(name) > 4 or sorted(name) == sorted(word)
    ]
    if not likely:
        return []
    # Imported here because most orders are spelt correctly.
    from rapidfuzz.distance import OSA

    found = [(distance, name) for name in likely if (distance := OSA.distance(word, name)) <= slips]
    return [name for distance, name in found if distance == min(found)[0]]
