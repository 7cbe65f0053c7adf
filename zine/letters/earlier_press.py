"""What a later letter does to the press of an earlier one: it never replaces it unasked."""

import re
from collections.abc import Sequence

from zine.letters import cues
from zine.letters.passages import Kind, Passage
from zine.letters.writer import words_of

# A letter's text, and its passages.
Cut = tuple[str, Sequence[Passage]]

_MOST_READ = 20_000
_NO_PRESS = re.compile(r"(?i)no press|press\W+(none|nil|no)\b")


def doubted_press(earlier: Cut, later: Cut) -> list[Passage]:
    """An item that is sent again word for word is in no doubt."""
    text, passages = later
    new = [each for each in passages if each.matter is Kind.PRESS]
    repeated = [_gist(text, each) for each in new]

    def said(*kinds: Kind) -> str:
        return "\n".join(each.words(text) for each in passages if each.kind in kinds)[:_MOST_READ]

    talk = said(Kind.TALK, Kind.UNCLEAR)
    speaks = (
        any(cue.search(talk) for cue in (cues.THE_PRESS, cues.ANONYMITY, cues.WITHDRAWAL))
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
    return bool(cues.WITHDRAWAL.search(words) and re.search(r"(?i)letter|mail|everything", words))


def _gist(text: str, passage: Passage) -> object:
    return passage.words(text).split(), passage.colour, passage.when, passage.kind


def _telling_words(text: str) -> set[str]:
    """Those long enough that to repeat one may be to speak of the text."""
    return {word for word in words_of(text[:_MOST_READ]) if len(word) > 6}
