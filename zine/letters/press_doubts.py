"""Doubts press that is plain by its structure, for what the rest of its letter says."""

import re
from itertools import groupby

from zine.letters import cues
from zine.letters.courtesy import is_own_name
from zine.letters.headings import (
    content,
)
from zine.letters.passages import Kind
from zine.letters.pieces import Draft, Piece
from zine.letters.press import OF_THE_EDITOR
from zine.letters.writer import Writer, names_one, words_of

_SIGN_OFF = re.compile(
    r"(?:\n|[.!?,\"”]\s+|\s[-–—~]+ ?)[-–—~ ]*[A-Z][\w.]*(?: [A-Z][\w.]*)?(?<!\w\w\.)$"
)


def doubt_lone_datelines(draft: Draft, subject: str) -> None:
    """In a letter of talk with no orders, `PARIS:` may as well head an itinerary."""
    kinds = {piece.kind for piece in draft.pieces}
    says_so = "press" in words_of(f"{subject} {draft.text[:2000]}")
    if Kind.TALK in kinds and Kind.ORDERS not in kinds and not says_so:
        for piece in draft.pieces:
            if piece.kind is Kind.PRESS and not piece.has_press_heading:
                piece.doubt(Kind.PRESS, "It has a dateline, but is in a letter of talk.")


def doubt_anonymity(draft: Draft, writer: Writer, subject: str) -> None:
    """Once each item has its game: those that may give their writer away, or be meant unsigned."""
    unread = [
        piece.words
        for piece in draft.pieces
        if piece.kind is Kind.TALK
        or (piece.kind is Kind.UNCLEAR and piece.why == OF_THE_EDITOR)
        or (piece.kind is Kind.UNCLEAR and len(piece.words) < 200)
    ]
    pressed = [piece for piece in draft.pieces if piece.kind is Kind.PRESS]
    if not pressed:
        return
    asks = any(map(cues.ANONYMITY.search, (subject, *unread)))
    speaks = any(
        cues.THE_PRESS.search(words)
        and not re.match(r"(?i)\W*(p\.?s\W+)?not (for|part)\b", words)
        and not cues.NO_PRESS.search(words)
        and (len(content(words, writer)) > 2 or cues.WITHDRAWAL.search(words) or "n't" in words)
        for words in unread
    )
    for _, group in groupby(pressed, key=lambda piece: piece.item):
        item = list(group)
        seat, colour, why = item[0].seat, item[0].colour, ""
        is_signed = colour == "white" or (
            not colour and (not seat or seat.unmarked_press_is_signed)
        )
        if (not is_signed or (seat and seat.hides_players)) and _gives_away(draft, item, writer):
            why = "It is anonymous, and some of it may give its writer away."
        elif asks and is_signed:
            why = "Other words in the letter may ask for it to be anonymous."
        elif speaks:
            why = "Other words in the letter may be about it."
        for piece in item if why else ():
            piece.doubt(Kind.PRESS, why)


def _gives_away(draft: Draft, item: list[Piece], writer: Writer) -> bool:
    text = draft.words(item).strip()
    words = re.findall(r"[^\W\d_]+", text)
    named = [word for word in words if word[0].isupper()] + words[-1:]
    if any(is_own_name(word, writer) for word in set(named)) or cues.CONTACT.search(text):
        return True
    parts = (part.strip() for line in writer.address for part in line.split(","))
    if names_one(text, [e for e in parts if not any(s.is_dateline(e) for s in writer.seats)]):
        return True
    stems = tuple(name for name in writer.own_words if len(name) > 2)
    if any(word.casefold().startswith(stems) and word.istitle() for word in named):
        return True
    return bool(_SIGN_OFF.search(text[-80:]))
