"""What a later letter does to those before it.

It may amend or replace their orders, put their press in doubt, or ask for separate seasons.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto

from zine.letters import keywords, retraction
from zine.letters.keywords import any_in, any_of
from zine.letters.passages import Kind, Passage
from zine.letters.writer import word_set, words_of

_REST_STANDS = any_of(
    "((the )?rest( of (them|(my|the) orders))?|(all )?(my |the )?other (orders|moves|two|three)"
    "|(all |the )?others|(everything|all) else)( (is|are|can|to|will|all|remains?|stays?))*"
    " (stands?|as (before|sent|is|it was|they (are|were)|submitted)|unchanged|(the )?same|fine"
    "|remains?(?! in))",
    "no other changes?|otherwise (as before|unchanged|the same)",
)
_AMENDS = any_of(retraction.AMENDS)
_REPLACES = any_of(retraction.REPLACES)
_SEPARATE = any_of("separat(e|ed|ion)", "(winter|builds|retreats) (alone|on (its|their) own)")
_OF_SEPARATION = word_set(
    """separate separated separation season seasons winter builds retreats spring summer fall autumn
    alone on its their own i i'd we please request ask for want would like prefer a an the of to be
    can could have play played this turn from and my vote no not don't withdraw cancel never ps
    also thanks"""
)
_WITHDRAWN = any_of(retraction.NEGATES)
# A letter's text, and its passages.
CutLetter = tuple[str, Sequence[Passage]]

_MOST_READ = 20_000
_NO_PRESS = re.compile(r"(?i)no press|press\W+(none|nil|no)\b")


class Revision(Enum):
    AMENDS = auto()
    REPLACES = auto()
    # It has second thoughts, and does not say of how much.
    CHANGES = auto()
    UNSAID = auto()


def revision(words: str) -> Revision:
    if _REST_STANDS.search(words):
        return Revision.AMENDS
    if _REPLACES.search(words):
        return Revision.REPLACES
    if _AMENDS.search(words):
        return Revision.AMENDS
    return Revision.CHANGES if keywords.CORRECTION.search(words) else Revision.UNSAID


def without_rest_stands(orders: str) -> str:
    """In an amendment, `the rest stand` is about the other orders, and does not order holds."""
    return _REST_STANDS.sub("", orders)


def without_revision(words: str) -> str:
    for phrase in (_REST_STANDS, _REPLACES):
        words = phrase.sub("", words)
    return words


def may_be_about_separation(sentence: str) -> bool:
    return bool(_SEPARATE.search(sentence))


def is_plainly_about_separation(sentence: str) -> bool:
    return may_be_about_separation(sentence[:200]) and _OF_SEPARATION.issuperset(words_of(sentence))


def asks_for_separation(orders: str) -> bool:
    """By the last sentence on the subject."""
    said = list(filter(may_be_about_separation, re.split(r"\. |\n", orders)))
    return bool(said) and not _WITHDRAWN.search(said[-1])


def doubted_press(earlier: CutLetter, later: CutLetter) -> list[Passage]:
    """Press is never replaced unasked. An item that is sent again word for word is in no doubt."""
    text, passages = later
    new = [each for each in passages if each.matter is Kind.PRESS]
    repeated = [_gist(text, each) for each in new]

    def said(*kinds: Kind) -> str:
        return "\n".join(each.words(text) for each in passages if each.kind in kinds)[:_MOST_READ]

    talk = said(Kind.TALK, Kind.UNCLEAR)
    speaks = (
        any_in(talk, keywords.THE_PRESS, keywords.ANONYMITY, keywords.WITHDRAWAL)
        or _NO_PRESS.search(said(Kind.COURTESY, Kind.ORDERS))
        or _scraps_a_letter(said(Kind.COURTESY, Kind.ORDERS))
    )
    return [
        each.doubted("A later letter may replace or withdraw it.")
        for each in earlier[1]
        if each.kind is Kind.PRESS and _gist(earlier[0], each) not in repeated
        if speaks
        or any(other.game in ("", each.game) for other in new)
        or _telling_words(talk) & _telling_words(each.words(earlier[0]).partition(":")[2])
    ]


def _scraps_a_letter(words: str) -> bool:
    return bool(
        keywords.WITHDRAWAL.search(words) and re.search(r"(?i)letter|mail|everything", words)
    )


def _gist(text: str, passage: Passage) -> object:
    return passage.words(text).split(), passage.colour, passage.when, passage.kind


def _telling_words(text: str) -> set[str]:
    """Those long enough that to repeat one may be to speak of the text."""
    return {word for word in words_of(text[:_MOST_READ]) if len(word) > 6}
