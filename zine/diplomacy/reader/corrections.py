"""The words with which a writer takes something back: `I mean`, `no wait`, `scratch that`."""

import re
from typing import NamedTuple

from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.words import PREAMBLE, VERBS, words
from zine.letters.retraction import AFTER_AN_ORDER

_LONGEST = 10
_MARKS = re.compile(AFTER_AN_ORDER)
_FILLERS = words("- : to it that make i mean meant oh er um ps please")


class Correction(NamedTuple):
    text: str
    # It comes straight after an order.
    follows: bool = False
    # An order comes straight after it, in the same sentence.
    leads: bool = False
    # It is no mere apology: something that went before is not meant.
    is_firm: bool = False


def corrections(
    cursor: Cursor, stretch: range, follows: bool, leads: bool, to_a_name: bool
) -> list[Correction]:
    """In the loose words of a sentence. With `to_a_name`, what they lead to is a bare name."""
    near = stretch[-_LONGEST:]
    said = " ".join(cursor.tokens[at].word for at in near)
    marks = list(_MARKS.finditer(said))
    if not marks:
        return []
    after = near[len(said[: marks[-1].end()].split()) :]
    rest = [at for at in after if cursor.tokens[at].word not in _FILLERS]
    before = _MARKS.sub("", said[: marks[-1].start()]).split()
    follows = follows and near == stretch and (_FILLERS | {"but", "or"}).issuperset(before)
    # `No` and `wait` are too common to count unless they stand apart.
    is_weak = marks[-1][0] in ("no", "wait") and len(marks) == 1 and not marks[-1]["firm"]
    if is_weak and not (follows and cursor.tokens[after.start].gap):
        return []
    is_new = _is_one_choice(cursor, rest) or (to_a_name and not rest)
    outright = any(mark["outright"] for mark in marks)
    if not (is_new or outright or all(cursor.tokens[at].word in PREAMBLE for at in rest)):
        return []
    is_firm = is_new or outright or (leads and any(mark["firm"] for mark in marks))
    text = cursor.written(near.start, near.stop + to_a_name)
    return [Correction(text, follows, leads and not is_new, follows and is_firm)]


def _is_one_choice(cursor: Cursor, rest: list[int]) -> bool:
    """Whether the words are only a place or a verb, as in `I mean Nth` and `sorry, hold`."""
    if not rest:
        return False
    named = cursor.names.match(cursor.tokens, rest[0], forgiving=False)
    word = cursor.tokens[rest[0]].word
    return named.end > rest[-1] if named else len(rest) == 1 and word in VERBS
