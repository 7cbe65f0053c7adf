"""Datelines, such as `PARIS to LONDON:`, which show where an item of press is from."""

import re

from zine.letters import cues
from zine.letters.headings import (
    label_of,
)
from zine.letters.writer import Writer, words_of

_DASHED_DATELINE = re.compile(r"([A-Z][A-Z .']{3,40}?(?: (?:to|TO) [A-Z .']{3,30}?)?(?: ?\(\w+\))?)"
                              r" ?(?:--+|[–—]| - ) ?(?=\w+\W+\w+\W+\w)")  # fmt: skip
TO = re.compile(r" +(?:to|TO|To) +| *-+> *")
_EVERYONE = re.compile(r"(?i)(the )?(all|world|every(one|body)|europe|board|whom it may)\b")


def dateline_of(text: str) -> tuple[str, str]:
    """Where it is from, and all that comes after that in the dateline."""
    dashed = _DASHED_DATELINE.match(text)
    label = label_of(text) or (dashed[1] if dashed else "")
    place = re.split(r" *[(,/]| - ", TO.split(label)[0])[0]
    return place, label[len(place) :]


def is_dateline(text: str, writer: Writer) -> bool:
    place, rest = dateline_of(text)
    if not place or not place[0].isupper():
        return False
    if not any(seat.is_dateline(place) for seat in writer.seats):
        return False
    if set(words_of(rest)) & (writer.editor_words | writer.reader_words | {"ed", "you", "self"}):
        return False
    if cues.PRIVATE.search(rest) or cues.ASIDE.search(rest) or cues.ANONYMITY.search(rest):
        return False
    # What a dateline opens is a sentence of its own.
    if not TO.match(rest) and re.match(r"[^:]*: +[a-z\d]", text):
        return False
    if TO.match(rest):
        whom = re.split(r" *[(,&/]| and | AND ", TO.split(rest)[1])[0]
        return bool(_EVERYONE.match(whom)) or any(seat.is_dateline(whom) for seat in writer.seats)
    # In small letters, `Germany: he is lying` is as likely a note for the editor.
    return place.isupper() or bool(rest) or any(seat.is_home(place) for seat in writer.seats)
