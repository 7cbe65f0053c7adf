"""One letter as the Post screen shows it, and the digests by which its forms name its parts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from flask import url_for

from zine.desk.forms import stamp
from zine.desk.reading import reading_of
from zine.gamekit.protocol import GM
from zine.letters.passages import Kind, Passage
from zine.play.game import Game
from zine.play.letters import Letter
from zine.postroom.citing import Route, routes_in
from zine.postroom.decisions import Deciding
from zine.postroom.inbox import Shown
from zine.postroom.offers import Offer, offers
from zine.postroom.post_room import PostRoom
from zine.source.mistakes import Findings

# More than this on one page, and a browser is slow to draw it.
PASSAGES_A_PAGE = 40
_MOST_CHARACTERS = 10_000


def letter_url(letter: Letter, passage: Passage | None = None) -> str:
    return url_for("postroom.show", letter=letter.id, at=passage.start if passage else None)


def letter_stamp(shown: Shown) -> str:
    letter = shown.letter
    return stamp(letter.id, letter.envelope.sender, letter.text, shown.passages)


def passage_stamp(shown: Shown, index: int, offer: Offer | None = None) -> str:
    """An offer is for its passage alone, but the other tools may join it with the next."""
    letter, passage = shown.letter, shown.passages[index]
    more = offer or shown.passages[index + 1 : index + 2]
    return stamp(letter.id, letter.envelope.sender, passage, passage.words(letter.text), more)


def decisions_stamp(letter: Letter) -> str:
    return stamp(letter.id, letter.decisions)


def last_undoable(room: PostRoom, letter: Letter) -> str:
    """What Undo would take back, or ""."""
    found = Findings().attempt(Deciding(room, letter, Findings()).to_undo)
    return found[0].did if found else ""


def correcting_url(game: Game, turn: str) -> str:
    """Or "", unless it is the last sealed turn, which alone can be corrected."""
    if turn != game.now.after:
        return ""
    return url_for("results.show", name=game.name, turn=turn, _anchor="correcting")


class PassageView(NamedTuple):
    passage: Passage
    seen: str
    # Without the blank lines around them, and where in the letter they then begin.
    words: str
    words_start: int
    hidden_characters: int
    # Each with its digest.
    offers: list[tuple[Offer, str]]
    is_last: bool


@dataclass
class LetterView:
    room: PostRoom
    shown: Shown
    # A place in the text whose passage is wanted. Without one, it is the first that waits.
    at: int | None
    # Whether the wanted passage is shown whole, however long it is.
    whole: bool

    @property
    def letter(self) -> Letter:
        return self.shown.letter

    @property
    def is_unsigned(self) -> bool:
        return not (self.letter.envelope.sender or self.letter.envelope.filed_under)

    @property
    def talk_waits(self) -> bool:
        return any(each.kind is Kind.TALK for each in self.shown.waiting)

    @cached_property
    def wanted(self) -> int | None:
        for index, each in enumerate(self.shown.passages):
            if each.waits if self.at is None else each.end > self.at:
                return index
        return None

    @cached_property
    def page(self) -> range:
        first = (self.wanted or 0) // PASSAGES_A_PAGE * PASSAGES_A_PAGE
        return range(first, min(first + PASSAGES_A_PAGE, len(self.shown.passages)))

    def passages(self) -> Iterator[PassageView]:
        shown = self.shown
        for index in self.page:
            passage = shown.passages[index]
            text = self.letter.text[passage.start : passage.end].rstrip()
            words = re.sub(r"\A(?:\s*\n| (?=\S))", "", text)
            visible = words if self.whole and index == self.wanted else words[:_MOST_CHARACTERS]
            offered = offers(self.room, shown, passage).values()
            yield PassageView(
                passage,
                passage_stamp(shown, index),
                visible,
                passage.start + len(text) - len(words),
                len(words) - len(visible),
                [(each, passage_stamp(shown, index, each)) for each in offered],
                index == len(shown.passages) - 1,
            )

    @cached_property
    def routes(self) -> list[Route]:
        return list(dict.fromkeys(routes_in(self.letter.passages)))

    def readings(self, findings: Findings) -> list[dict[str, Any]]:
        """For each seat that it writes for, or else each that its writer has."""
        room, sender, routes = self.room, self.letter.envelope.sender, self.routes
        if sender and not routes:
            seats = room.seats_of(sender, findings)
            routes = [(s.game, s.power, room.game(s.game).needs_open_turn().id) for s in seats]
        found: list[dict[str, Any]] = []
        for route in routes:
            if route[0] in room.game_names and route[1] != GM:
                with findings.collect():
                    found += self._reading(*route)
        return found

    def _reading(self, name: str, seat: str, turn: str) -> Iterator[dict[str, Any]]:
        game, sender = self.room.game(name), self.letter.envelope.sender
        proof = self.room.proof(game, turn)
        if proof and seat in game.rules.seats:
            called = game.reader_id(proof.stage.roster[seat].standby)
            standby = bool(called) and called == sender
            yield reading_of(proof, seat, standby, Findings()) | {
                "proof": proof,
                "seat": seat,
                "standby": standby,
                "correcting": correcting_url(game, turn),
            }
