"""The verb of an order in plain prose: `heads out to`, `will be supporting`, `can sit tight`.

English shows motion by the small word after the verb, so `slips into` and `comes down to` are
moves whatever the verb. Only the present and the future count. A clause read this way is `loose`,
and is followed only if the position bears it out.
"""

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.cursor import Cursor, Mention, backtracking
from zine.diplomacy.reader.tokens import Gap
from zine.diplomacy.reader.words import (
    AUXILIARIES,
    COASTS,
    DOUBTS,
    HEARSAY,
    KEYWORDS,
    TOWARDS,
    VERBS,
    misspelt_verb,
    phrases,
    words,
)

_ADVERBS = words("then now meanwhile however though")
_MODALS = words("will shall should must to better")
_BEFORE_TO = words("going needs has ought")
_PARTICLES = words("out down up over across round around forward along off away back on straight")
_GOALS = words("to into for onto")
# These need no particle.
_TRAVELS = words("head come cross travel run steam proceed return follow")
# These take a particle, and yet go nowhere.
_STATIONARY = words(
    "look reach open turn bounce bump fail give own cosie cozie cosy cozy suck lead point face"
    " see add send write hand talk shout call sell keep miss lose get fit cut break be do"
    " alway sometime"
)
_PHRASAL = {
    Verb.HOLD: phrases("sit tight, sit still, dig in, do nothing"),
    Verb.SUPPORT: phrases(
        "give support to, give its support to, lend support to, lend its support to"
    ),
    Verb.MOVE: phrases("make for, set sail, try for"),
}
_IN_PROSE = (Verb.HOLD, Verb.SUPPORT, Verb.CONVOY, Verb.RETREAT)
_STAYS = ("where it is", "in place", "at home", "put", "still", "fast", "firm", "tight")
_LONGEST = 6


@backtracking
def prose_verb(cursor: Cursor, unit: Mention) -> Verb | None:
    """Moves past the verb that follows a unit, unless the grammar of notation can read it."""
    start = cursor.at
    is_bidden = _is_told(cursor, "have", "let")
    if _is_told(cursor, "keep", "leave") and takes_staying(cursor):
        return Verb.HOLD
    # `Munich, meanwhile, goes` and `As for Rome, it holds`
    is_aside = cursor.word in _ADVERBS and cursor.peek(1).gap is Gap.COMMA
    if cursor.gap is Gap.COMMA and (is_aside or cursor.word == "it"):
        cursor.at += 1
    helping = _helping_words(cursor)
    goes_on = cursor.runs_on(cursor.at) or (is_aside and cursor.at == start + 1)
    verb = _verb(cursor, unit, helping, is_bidden) if goes_on else None
    said = cursor.words(start, cursor.at)
    rest = [word for word in said if word not in AUXILIARIES and word not in TOWARDS]
    is_notation = len(rest) < 2 and all(word in VERBS for word in rest)
    # `Munich can go to Burgundy` may be only a warning.
    is_ability = "can" in helping and verb is not Verb.HOLD and not refers_back(cursor)
    return None if is_notation or is_ability else verb


def takes_staying(cursor: Cursor) -> bool:
    return not cursor.gap and any(map(cursor.phrase, _STAYS))


def refers_back(cursor: Cursor) -> int:
    """How many tokens here stand for the last order, as in `Marseilles supports that`."""
    said = (cursor.word, cursor.peek(1).word)
    length = 0
    if said[0] in ("the", "that", "this") and said[1] in ("move", "attack"):
        length = 2
    # `It.` may be Italian.
    elif said[0] in ("it", "that", "this") and cursor.text[cursor.peek().start].islower():
        length = 1
    after = cursor.peek(length)
    ends = after.gap or after.word in ("and", "too", "please")
    return length if ends and cursor.runs_on(cursor.at) else 0


def _is_told(cursor: Cursor, *verbs: str) -> bool:
    """Whether one of these verbs comes just before the unit that ends at the cursor."""
    for at in range(cursor.at - 2, max(-1, cursor.at - _LONGEST - 1), -1):
        if cursor.tokens[at + 1].gap > Gap.SPACE:
            break
        if cursor.tokens[at].word in verbs:
            return True
    return False


def _helping_words(cursor: Cursor) -> list[str]:
    said: list[str] = []
    while len(said) < _LONGEST and cursor.runs_on(cursor.at):
        word = cursor.word
        is_before_to = word in _BEFORE_TO and cursor.peek(1).word == "to"
        if cursor.sees("had", "better") or (is_before_to and not cursor.sees_unit(2)):
            cursor.at += 1
        elif word not in AUXILIARIES and word not in (*_ADVERBS, "to", "be", "can"):
            break
        said.append(cursor.word)
        cursor.at += 1
    return said


def _stems(word: str) -> set[str]:
    """What the word might be without its ending."""
    if word.endswith("ing"):
        return {word[:-3], word[:-3] + "e", word[:-4]}
    if word.endswith("s"):
        return {word, word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y"}
    return {word}


def _verb(cursor: Cursor, unit: Mention, helping: list[str], is_bidden: bool) -> Verb | None:
    word, stems = cursor.word, _stems(cursor.word)
    # `Paris is down to one unit` tells how things are.
    if helping and helping[-1] in ("is", "are", "be") and not word.endswith("ing"):
        return Verb.MOVE if word == "off" and _goal(cursor, unit) else None
    if verb := _phrasal(cursor, stems):
        is_set = verb is not Verb.MOVE or cursor.peek(-1).word == "for"
        return verb if is_set or _goal(cursor, unit) else None
    if _is_particle(cursor) and word not in VERBS:
        return Verb.MOVE if _goal(cursor, unit) else None
    if not word.isalpha() or cursor.sees_unit(forgiving=cursor.text[cursor.peek().start].isupper()):
        return None
    cursor.at += 1
    known = VERBS.get(word) or (Verb.MOVE if stems & _TRAVELS else None)
    if known is Verb.MOVE and len(word) > 1:
        # `Venice goes in Piedmont`
        if cursor.word == "in" and cursor.runs_on(cursor.at) and cursor.sees_unit(1):
            cursor.at += 1
            return known
        return known if _goal(cursor, unit) or (word in VERBS and cursor.sees_unit()) else None
    if known:
        return known if known in _IN_PROSE and len(word) > 3 else None
    if "help" in stems and (cursor.sees_unit() or refers_back(cursor)):
        return Verb.SUPPORT
    is_verb = word.endswith(("s", "ing")) or is_bidden or not _MODALS.isdisjoint(helping)
    is_other = word in KEYWORDS or word in DOUBTS or word in HEARSAY or bool(stems & _STATIONARY)
    is_other = is_other or misspelt_verb(word) in (Verb.SUPPORT, Verb.CONVOY, Verb.RETREAT)
    shows_motion = cursor.word == "into" or _is_particle(cursor, "back", "on")
    return Verb.MOVE if is_verb and not is_other and shows_motion and _goal(cursor, unit) else None


def _phrasal(cursor: Cursor, stems: set[str]) -> Verb | None:
    for verb, known in _PHRASAL.items():
        for first, *rest in known:
            if first in stems and cursor.words(cursor.at + 1, cursor.at + 1 + len(rest)) == rest:
                cursor.at += 1 + len(rest)
                return verb
    return None


def _is_particle(cursor: Cursor, *but: str) -> bool:
    word = cursor.word
    # With a capital, `North` is a sea.
    is_bearing = word in COASTS and cursor.text[cursor.peek().start].islower()
    is_particle = is_bearing or (word in _PARTICLES and not cursor.names.is_name(word))
    return is_particle and word not in but and cursor.runs_on(cursor.at)


@backtracking
def _goal(cursor: Cursor, unit: Mention) -> bool:
    """Moves past `down the coast` or `out of Paris`, if `to` and a place come next."""
    start = cursor.at
    while cursor.at - start < _LONGEST and cursor.runs_on(cursor.at):
        if cursor.phrase("out of") or cursor.take("from"):
            origin = cursor.place()
            if origin is None or origin.provinces != unit.provinces:
                return False
        elif _is_particle(cursor):
            cursor.at += 1
            cursor.phrase("the coast")
        else:
            return cursor.word in _GOALS and bool(cursor.sees_unit(1, forgiving=True))
    return False
