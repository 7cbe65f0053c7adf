"""Whether the words after an order make it the subject of a remark: `F Bre-Eng was a mistake`."""

import re

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import HEARSAY, KINDS, TIMES, VERBS, words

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
_NOT_VERBS = words(
    "this thanks cheers regards plus towards across besides regardless unless afterwards yours"
    " always hugs fingers supported backed convoyed indeed unsupported unchanged unopposed"
)
_ADVERBS = words("just still always never often sure now also then too both again")
# These begin a phrase that may stand between a subject and its verb.
_PREPOSITIONS = words("in on at with without by from this")
# After one of these, a verb has a subject of its own.
_NEW_CLAUSE = words("and but as so because since while that who which i we you he she it they case")
# All that may come straight after a loose order.
_AFTER_PROSE = words(
    "and while to as so because behind with this too also again instead please now at where put"
)
_CONFIRMS = re.compile(r"(is|are|will be) (my|the orders?|what i)\b|(will|should) do\b")
_LONGEST = 8


def is_subject(cursor: Cursor, tail: range, clause: Clause) -> bool:
    """`tail` is the words from the clause to the next order, or to the end of the sentence."""
    tokens, end = cursor.tokens, tail.start
    if not tail or "(" in tokens[end].lead:
        return False
    if clause.loose and not HEARSAY.isdisjoint(tokens[at].word for at in tail):
        return True
    if tokens[end].word == "which":
        return tokens[end + 1].word in _PAST
    # `A Par-Bur, I think, would be silly`
    commas = [tokens[at] for at in tail[:_LONGEST] if tokens[at].gap is Gap.COMMA]
    if len(commas) > 1 and commas[0] is tokens[end] and commas[1].word in (*_PAST, "is"):
        return True
    return _is_figurative(cursor, end, clause) or _has_verb(cursor, tail)


def _has_verb(cursor: Cursor, tail: range) -> bool:
    in_phrase = False
    for at in tail[:_LONGEST]:
        token, following = cursor.tokens[at : at + 2]
        word = token.word
        is_name = cursor.names.is_name(word) or cursor.names.powers(word) or following.word == DASH
        if not cursor.runs_on(at) or word in _NEW_CLAUSE or (is_name and word not in _FINITE):
            break
        if word in _FINITE:
            return not _CONFIRMS.match(" ".join(each.word for each in cursor.tokens[at : at + 4]))
        if word in ("next", "last") and following.word in TIMES:
            return True
        in_phrase = in_phrase or word in _PREPOSITIONS
        if not (in_phrase or word in _ADVERBS or word.endswith("ly")):
            # A capital is more likely a signature's, and an order's own verb is weighed elsewhere.
            is_plain = cursor.text[token.start].islower() and word not in (*VERBS, *_NOT_VERBS)
            return is_plain and len(word) > 3 and word.endswith(("s", "ed"))
    return False


def _is_figurative(cursor: Cursor, end: int, clause: Clause) -> bool:
    """For `Vienna holds the key` and `Vienna does nothing for me`."""
    if not cursor.runs_on(end):
        return False
    verb, first, second = (token.word for token in cursor.tokens[end - 1 : end + 2])
    if clause.loose:
        return first.isalpha() and first not in _AFTER_PROSE and (first, second) != ("for", "now")
    if clause.verb is not Verb.HOLD or clause.unit is None or clause.unit.kind:
        return False
    if verb == "holds" and first in ("the", "no", "many"):
        is_literal = second in ("line", "fort", "rest", "others", *KINDS)
        return not (is_literal or cursor.sees_unit(end - cursor.at))
    return (verb, first) == ("stands", "to")
