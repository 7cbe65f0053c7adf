"""Where an order with an unknown name in it ends, so that it is queried whole and alone."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Unfinished
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.grammar import predicate
from zine.diplomacy.reader.oddities import KEYWORDS
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import DOUBTS, HEARSAY, KINDS, VERBS

_MEANINGFUL = KEYWORDS | DOUBTS | HEARSAY


def misnamed(cursor: Cursor) -> str:
    """Moves past an order such as `A Xyz-Bur` or `A xyz. Stands`, and returns the unknown name."""
    start, name = cursor.at, cursor.peek(1)
    if cursor.word not in ("a", "f") or name.gap > Gap.DOT or not _is_unknown(name.word):
        return ""
    cursor.at += 2
    # Only a short word is likely to be an abbreviation, rather than the end of `A pity.`
    is_cut_short = cursor.gap is Gap.DOT and (len(name.word) < 4 or cursor.word == DASH)
    try:
        found = predicate(cursor, Mention(()), None) if is_cut_short or not cursor.gap else []
    except Unfinished:
        found = []
    holds = found and found[0].verb is Verb.HOLD and (cursor.gap or cursor.word in KINDS)
    if holds or (found and (found[0].to or found[0].other)):
        return cursor.written(start + 1, start + 2)
    cursor.at = start
    return ""


def follows_a_bad_name(cursor: Cursor) -> bool:
    """Whether the next order begins here, as at the second `A` of `A Con-Xyz A Smy-Con`."""
    if cursor.word not in KINDS or not _is_unknown(cursor.peek(-1).word):
        return False
    # After `S`, the unknown word may be a nationality, and the unit the one supported.
    dash = -3 if _is_unknown(cursor.peek(-2).word) else -2
    if cursor.peek(dash).word not in (DASH, "to"):
        return False
    start = cursor.at
    acts = cursor.unit(forgiving=False) and cursor.word in (DASH, "to", *VERBS)
    cursor.at = start
    return bool(acts)


def _is_unknown(word: str) -> bool:
    return len(word) > 1 and word.isalpha() and word not in _MEANINGFUL
