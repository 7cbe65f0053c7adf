"""What a later letter says of the orders on file: that it amends them, or replaces them."""

from enum import Enum, auto

from zine.letters import retraction
from zine.letters.cues import CORRECTION, any_of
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
    return Revision.CHANGES if CORRECTION.search(words) else Revision.UNSAID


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


def asks_for_separation(sentence: str) -> bool:
    """Of a sentence that is about it."""
    return not _WITHDRAWN.search(sentence)
