"""A letter as the desk shows it: its passages, how its orders are read, and its attachments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from flask import url_for

from zine.actions.orders import receipt_lines
from zine.blocks.diagram import Diagram
from zine.desk.forms import stamp
from zine.gamekit.protocol import GM
from zine.letters.passages import Kind, Passage, SeatTurn, find, routes_in
from zine.play.adjudication import Proof
from zine.play.counting_sets import OnFile
from zine.play.game import Game
from zine.play.letters import ATTACHMENTS, Letter
from zine.postroom.decisions import Deciding
from zine.postroom.inbox import LetterState
from zine.postroom.offers import Offer, offers
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import acknowledge
from zine.source.mistakes import Findings

# More than this on one page, and a browser is slow to draw it.
PASSAGES_A_PAGE = 40
_MOST_CHARACTERS = 10_000
_MOST_ORDERS = 100
# By their first bytes, since a name may say anything.
_PICTURES = {
    "image/png": rb"\x89PNG\r\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
}


def letter_url(letter: Letter, passage: Passage | None = None) -> str:
    return url_for("postroom.show", letter=letter.id, at=passage.start if passage else None)


def letter_stamp(shown: LetterState) -> str:
    letter = shown.letter
    return stamp(letter.id, letter.envelope.sender, letter.text, shown.passages)


def passage_stamp(shown: LetterState, index: int, offer: Offer | None = None) -> str:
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


def _orders_map(proof: Proof, seat: str, own: OnFile) -> Diagram | None:
    """For the GM's eyes, since which conditional orders apply depends on the other players'."""
    rules, state = proof.game.rules, proof.stage.state
    if own.submission is None:
        return rules.diagram(state, None)
    dossier = replace(proof.dossier, orders={**proof.dossier.orders, seat: own.submission})
    return rules.intentions(rules.adjudicate(state, dossier).played, seat)


def reading_of(proof: Proof, seat: str, standby: bool, found: Findings) -> dict[str, Any]:
    """What stands for one seat's turn: its receipt, and its orders on a map."""
    own = OnFile(proof.post, seat, standby, as_accepted=True)
    has_press = not standby and any(author == seat for author, _ in proof.post.filed_as_press)
    answer = acknowledge(proof, seat, standby, found) if own.sets or has_press else None
    return {
        "sets": list(own.sets.values()),
        "letters": [proof.post.contents(seat, at).letter for at in own.sets],
        "answer": answer,
        "plain": "\n".join(receipt_lines(answer)) if answer else "",
        "diagram": _orders_map(
            proof, seat, own if own.sets or standby else proof.counting_for(seat)
        ),
        "warnings": found.warnings,
    }


class Enclosure(NamedTuple):
    """A file that came with a letter. Anyone can send one, so none is shown as a page."""

    # Within the letter's folder.
    name: str
    path: Path
    is_original: bool

    @property
    def picture_type(self) -> str:
        """Or "", if it is no picture that a browser can safely show."""
        with self.path.open("rb") as file:
            head = file.read(12)
        return next((kind for kind, start in _PICTURES.items() if re.match(start, head)), "")


def enclosures(room: PostRoom, letter: Letter) -> list[Enclosure]:
    if letter.is_typed:
        return []
    folder, root = room.post.folder_of(letter.id), room.folder.root.resolve()
    return [
        Enclosure(path.relative_to(folder).as_posix(), path, path.parent == folder)
        for path in (*sorted(folder.glob(f"{ATTACHMENTS}/*")), *folder.glob("original.*"))
        if path.is_file() and path.resolve().is_relative_to(root)
    ]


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
    # The words of each of its orders that will fail.
    failing: list[str]


@dataclass
class LetterView:
    room: PostRoom
    shown: LetterState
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
                self._failing_in(passage),
            )

    def _failing_in(self, passage: Passage) -> list[str]:
        if passage.kind is not Kind.ORDERS or not (seat := self.room.seat_for(passage)):
            return []
        words = passage.words(self.letter.text)
        reading = seat.read(passage.means or words)
        if not reading.failing:
            return []
        # Read alone, a support may fail only for want of the move that it supports.
        doomed = self._failing_orders.get((passage.game, passage.seat), set())
        if passage.means:
            return [words] if doomed.intersection(reading.orders) else []
        texts = dict.fromkeys(reading.texts[:_MOST_ORDERS])
        failing = (each for each in texts if doomed.intersection(seat.read(each).orders))
        return [each for each in failing if find(words, each, 0, len(words))]

    @cached_property
    def _failing_orders(self) -> dict[tuple[str, str], set[str]]:
        found: dict[tuple[str, str], set[str]] = {}
        for each in self.readings(Findings()):
            failing = each["answer"].receipt.failing if each["answer"] else ()
            orders = found.setdefault((each["proof"].game.name, each["seat"]), set())
            orders.update(order for order, _ in failing)
        return found

    @cached_property
    def routes(self) -> list[SeatTurn]:
        return list(routes_in(self.letter.passages))

    def readings(self, findings: Findings) -> list[dict[str, Any]]:
        """For each seat that it writes for, or else each that its writer has."""
        room, sender, routes = self.room, self.letter.envelope.sender, self.routes
        if sender and not routes:
            seats = room.seats_of(sender, findings)
            routes = [
                SeatTurn(s.game, s.power, room.game(s.game).needs_open_turn().id) for s in seats
            ]
        found: list[dict[str, Any]] = []
        for route in routes:
            if route.game in room.game_names and route.seat != GM:
                with findings.collect():
                    found += self._reading(*route)
        return found

    def _reading(self, name: str, seat: str, turn: str) -> Iterator[dict[str, Any]]:
        game, sender = self.room.game(name), self.letter.envelope.sender
        proof = self.room.proof(game, turn)
        if proof and seat in proof.counting:
            called = game.readers.in_seat(proof.stage, seat, standby=True)
            standby = bool(called) and called == sender
            yield reading_of(proof, seat, standby, Findings()) | {
                "proof": proof,
                "seat": seat,
                "standby": standby,
                "correcting": correcting_url(game, turn),
            }
