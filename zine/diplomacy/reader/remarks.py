"""Whether the words after an order make it the subject of a remark: `F Bre-Eng was a mistake`."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.tokens import Gap
from zine.diplomacy.reader.words import KINDS, TIMES, VERBS, words

PLURAL = words("were are werent arent")
_PAST = words("was were wasnt werent had hadnt did didnt would wouldnt")
# The verbs that have no ending to be known by.
_FINITE = (
    _PAST
    | PLURAL
    | words(
        "is isnt has hasnt doesnt will wont can cant cannot could couldnt might may should shouldnt"
        " must cost went got made left lost won took gave felt"
    )
)
_ADVERBS = words("just still always never often sure now also then too both")
_NOT_VERBS = words(
    "as this its his thanks cheers regards plus towards across yes besides regardless unless"
    " afterwards yours hugs supported backed convoyed indeed unsupported unchanged unopposed"
)
_CONFIRMS = (("is", "my"), ("is", "the", "order"), ("will", "do"), ("is", "what", "i"))


def is_subject(cursor: Cursor, end: int, clause: Clause) -> bool:
    """`end` is the token after the clause."""
    tokens = cursor.tokens
    if tokens[end].word == "which" and tokens[end].gap <= Gap.COMMA:
        return tokens[end + 1].word in _PAST
    if not cursor.runs_on(end):
        return False
    if _is_figurative(cursor, end, clause):
        return True
    at = end
    while at - end < 3 and cursor.runs_on(at) and _is_adverb(cursor, tokens[at].word):
        at += 1
    said = tuple(token.word for token in tokens[at : at + 3])
    if not cursor.runs_on(at) or any(said[: len(each)] == each for each in _CONFIRMS):
        return False
    if said[0] in ("next", "last") and said[1] in TIMES:
        return True
    # A capital is more likely a signature's, and an order's own verb is weighed elsewhere.
    is_word = cursor.text[tokens[at].start].islower() and said[0] not in VERBS
    inflected = len(said[0]) > 3 and said[0].endswith(("s", "ed")) and said[0] not in _NOT_VERBS
    is_name = cursor.names.is_name(said[0]) or cursor.names.powers(said[0])
    return not is_name and (said[0] in _FINITE or (is_word and inflected))


def _is_adverb(cursor: Cursor, word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and not cursor.names.powers(word))


def _is_figurative(cursor: Cursor, end: int, clause: Clause) -> bool:
    """For `Vienna holds the key` and `Vienna stands to lose`."""
    if clause.verb is not Verb.HOLD or clause.unit is None or clause.unit.kind:
        return False
    verb, first, second = (token.word for token in cursor.tokens[end - 1 : end + 2])
    if verb == "holds" and first in ("the", "no", "many"):
        is_literal = second in ("line", "fort", "rest", "others", *KINDS)
        return not (is_literal or cursor.sees_unit(end - cursor.at))
    return (verb, first) == ("stands", "to")
