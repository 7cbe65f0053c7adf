"""Each letter's passages as they now stand, and so what waits for the editor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from zine.letters.passages import MATTERS, Kind, Passage, SeatTurn, find, overlaid, routes_in
from zine.play.adjudication import Proof
from zine.play.counting_sets import OnFile, is_waiting
from zine.play.files import REFUSED
from zine.play.game import Game
from zine.play.letter_contents import LetterContents
from zine.play.letters import Letter
from zine.play.press import items_in, print_fault
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import receipt_for
from zine.source.english import parted, plural
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy


@dataclass(frozen=True)
class LetterState:
    """`held` is for the sets that wait whole for a ruling."""

    letter: Letter
    passages: Sequence[Passage]
    held: frozenset[SeatTurn]

    @property
    def waiting(self) -> list[Passage]:
        return [each for each in self.passages if each.waits]

    def numbered(self, number: str) -> Passage:
        if not (number.isdecimal() and len(number) < 9 and 0 < int(number) <= len(self.passages)):
            see = Remedy(Act.SEE_LETTER, self.letter.id, to="see their numbers")
            raise Refusal.of(f"Letter {self.letter.id} has no passage {number}.", remedies=[see])
        return self.passages[int(number) - 1]


def shown(room: PostRoom, letter: Letter) -> LetterState:
    """What a turn holds, queries or may not print is unclear, whatever it was cut as."""
    passages, held = list(letter.passages), set()
    for route in routes_in(letter.passages):
        standing = _Standing(room, letter, route)
        for each in standing.changes():
            passages = overlaid(passages, each)
        if standing.is_held:
            held.add(route)
    return LetterState(letter, passages, frozenset(held))


def inbox(room: PostRoom, findings: Findings, latest: int | None = 0) -> list[LetterState]:
    """In the order of filing: all that wait, and so many of the latest. None means every letter."""
    letters = []
    for letter in room.letters(findings, latest):
        with findings.collect():
            letters.append(shown(room, letter))
    return letters


def summary_line(room: PostRoom, each: LetterState) -> str:
    return f"{each.letter.id}  {room.writer_name(each.letter)}: {room.summary(each.passages)}"


def waiting_warning(room: PostRoom, findings: Findings) -> list[Mistake]:
    waiting = [each for each in inbox(room, findings) if each.waiting]
    if not waiting:
        return []
    names = parted(dict.fromkeys(room.writer_name(each.letter) for each in waiting))
    message = f"The post has {plural(len(waiting), 'letter')} waiting for you, from {names}."
    if any(passage.kind is Kind.UNCLEAR for each in waiting for passage in each.waiting):
        message += " What is unclear is neither played nor printed."
    return [Mistake(message, remedies=[Remedy(Act.SEE_WAITING_LETTERS)])]


def cited_in(game: Game, letter: Letter, route: SeatTurn) -> str:
    """The turn whose file cites the letter, which a correction may have renamed. Or ""."""
    _, seat, turn = route
    for id_ in (turn, *reversed(game.stages)):
        file = game.turn_files.read(id_)
        for each in chain(file.orders.get(seat, ()), (e for e in file.press if e.author == seat)):
            if each.letter == letter.id and (each.sent_for or id_) == turn:
                return id_
    return ""


class _Standing:
    """Of a letter's passages for one seat's turn."""

    def __init__(self, room: PostRoom, letter: Letter, route: SeatTurn) -> None:
        self._room, self._letter, self._route = room, letter, route
        self._own = [p for p in letter.passages if p.route == route and p.matter in MATTERS]
        self._plain = [each for each in self._own if each.kind is not Kind.UNCLEAR]
        self.is_held = False

    def _doubted(self, why: str) -> list[Passage]:
        return [each.doubted(why) for each in self._plain]

    def changes(self) -> list[Passage]:
        room, (name, seat, turn) = self._room, self._route
        if name not in room.game_names:
            return self._doubted(f"There is no longer a game called {name}.")
        game = room.game(name)
        if turn in game.printed and (turn != game.now.after or self._letter.is_typed):
            return []
        proof = room.proof(game, turn)
        at = self._place_in(proof)
        if at is None and not (self._letter.is_typed or self._letter.envelope.as_press):
            cited = cited_in(game, self._letter, self._route)
            if not cited:
                return self._doubted(f"The file of {turn} no longer cites this letter.")
            proof = room.proof(game, cited)
            at = self._place_in(proof)
        if proof is None:
            why = f"It was kept for {turn}, which opens no turn."
            return self._doubted(why) if game.is_passed_over(turn) else []
        entry = None if at is None else proof.file.orders[seat][at]
        if entry and is_waiting(entry):
            self.is_held = True
            return self._doubted(entry.held)
        if entry and entry.ruling == REFUSED:
            return list(map(self._refused, self._own))
        if all(proof.stage is not each for each in game.unprinted_stages.values()):
            return []
        queried = self._queried(proof, at) if at is not None and proof.stage is game.now else ()
        return [*queried, *self._unprintable(proof, seat), *self._doubted_votes(proof)]

    def _place_in(self, proof: Proof | None) -> int | None:
        """Of its set, in the seat's list."""
        if proof is None:
            return None
        post, seat, id_ = proof.post, self._route.seat, self._letter.id
        return next(
            (at for at in post.sets(seat) if post.contents(seat, at).letter.id == id_), None
        )

    def _refused(self, passage: Passage) -> Passage:
        """One that the house rules refused is still to be seen."""
        is_seen = any(each.on_set for each in self._letter.decisions)
        is_seen |= self._room.game(passage.game).house["late orders"] != "refuse"
        why = "Its set is refused."
        return replace(passage, kind=Kind.TALK, maybe=None, why=why, decided=is_seen)

    def _queried(self, proof: Proof, at: int) -> Iterator[Passage]:
        seat, text = self._route.seat, self._letter.text
        own = proof.counting_for(seat)
        counts = at in own.sets
        if not counts:
            own = OnFile(proof.post, seat, not own.from_standby)
        if at not in (read := (*own.used, *own.unreadable)):
            return
        queries = proof.queries(seat) if counts else receipt_for(own).queried
        orders = [each for each in self._plain if each.kind is Kind.ORDERS]
        others = [proof.post.contents(seat, each).orders for each in read if each != at]
        for words, why in (each for each in queries if each not in own.unclear_queries):
            spans = [(p, find(text, words, p.start, p.end)) for p in orders if not p.means]
            found = [_widened(text, replace(p, start=s[0], end=s[1]), p) for p, s in spans if s]
            is_elsewhere = any(find(other, words, 0, len(other)) for other in others)
            if orders and not (found or is_elsewhere):
                found = [max(orders, key=lambda p: _shared(words, p.means or p.words(text)))]
            yield from (each.doubted(why) for each in found)

    def _unprintable(self, proof: Proof, seat: str) -> Iterator[Passage]:
        contents = LetterContents(self._letter, self._plain)
        for item, _, passages in items_in(proof.game, seat, contents):
            if why := print_fault(proof.game, proof, item):
                yield from (each.doubted(why) for each in passages)

    def _doubted_votes(self, proof: Proof) -> Iterator[Passage]:
        if any(each.kind is Kind.VOTE for each in self._plain):
            for vote in (vote for ballot in proof.ballots for vote in ballot.doubted.values()):
                if vote.letter.id == self._letter.id and vote.passage in self._plain:
                    yield vote.passage.doubted(vote.why_doubted)


def _widened(text: str, part: Passage, whole: Passage) -> Passage:
    """With the signs and space after it, and any before it that would be left alone."""
    end = part.end
    while end < whole.end and not text[end].isalnum() and text[end] not in "([":
        end += 1
    is_first = not any(map(str.isalnum, text[whole.start : part.start]))
    return replace(part, start=whole.start if is_first else part.start, end=end)


def _shared(one: str, other: str) -> int:
    return len(set(one.split()) & set(other.split()))
