"""A later letter settles the queries that it answers. Call this under the folder's lock."""

import re
from collections.abc import Iterator
from dataclasses import replace

from zine.letters.framing import is_question
from zine.letters.passages import Kind, Passage, SeatTurn, overlaid, routes_in
from zine.letters.routing import LACKS_A_GAME
from zine.play.counting_sets import OnFile
from zine.play.letter_contents import orders_text
from zine.play.letters import Decision, Letter
from zine.postroom.citing import kept
from zine.postroom.inbox import shown
from zine.postroom.post_room import PostRoom
from zine.source.mistakes import Findings


def settle_queries(room: PostRoom, answer: Letter) -> None:
    """Any that it may not have answered still waits for the editor."""
    sender = answer.envelope.sender
    for route in routes_in(answer.passages) if sender else ():
        game = room.game(route.game)
        is_open = game.open_turn and game.open_turn.id == route.turn
        proof = room.proof(game, route.turn) if is_open else None
        if not proof or route.seat not in proof.counting:
            continue
        called = game.readers.in_seat(game.now, route.seat, standby=True)
        own = OnFile(proof.post, route.seat, sender == called)
        # With no letter before it, or held, or with no order in it, it answers nothing.
        if not own.used or proof.post.contents(route.seat, own.used[-1]).letter.id != answer.id:
            continue
        doubted = room.post.readable(lambda each: each.has_doubt and each.sender == sender)
        unrouted = (each for each in doubted if any(map(_lacks_a_game, each.passages)))
        earlier = {each.id: each for each in (*(c.letter for c in own.letters[:-1]), *unrouted)}
        for letter in earlier.values():
            if letter.envelope.sender == sender and letter.id != answer.id:
                _settle(room, letter, _Answer(room, answer, route, own))


def _lacks_a_game(passage: Passage) -> bool:
    return passage.maybe is Kind.ORDERS and passage.why in LACKS_A_GAME


class _Answer:
    def __init__(self, room: PostRoom, letter: Letter, route: SeatTurn, own: OnFile) -> None:
        self.letter, self.route = letter, route
        self.seat = seat = room.open_seat(own.post.game, route.seat, own.from_standby)
        seats = room.seats_of(letter.envelope.sender, Findings())
        self._other_seats = [each for each in seats if each.game != route.game]
        *earlier, latest = (each.orders for each in own.letters)
        assert own.submission
        self._texts, self._orders = seat.read(latest).texts, set(seat.read(latest).orders)
        self._lacked = set(seat.read("\n\n".join(earlier)).unordered)
        self._lacks = set(seat.read("\n\n".join(own.submission.texts)).unordered)
        alone = seat.read(latest)
        is_whole = alone.units and not (alone.unordered or alone.queries)
        self._is_whole_entry = own.post.game.has_open_entry and is_whole

    def answers(self, query: Passage, words: str) -> bool:
        if _lacks_a_game(query):
            repeated = self.seat.read(words).orders
            return bool(repeated) and self._orders.issuperset(repeated)
        if query.maybe is not Kind.ORDERS or query.route != self.route:
            return False
        if self._is_whole_entry:
            return True
        places = self.seat.places(words)
        named = {unit for unit in self._lacked | self._lacks if self.seat.places(unit) & places}
        if named:
            return named.isdisjoint(self._lacks)
        # A shared place alone would let a move answer a query on a retreat or a build.
        fills_a_gap = self._lacked != self._lacks
        restates = any(
            self.seat.places(each) & places and (fills_a_gap or _opening(each) == _opening(words))
            for each in self._texts
        )
        # The game of words such as `All hold` may have been a guess.
        suits_another = any(seat.read(words).units for seat in self._other_seats)
        completes = bool(self._lacked and not (self._lacks or places or suits_another))
        return self.letter.envelope.answers_receipt and (completes or restates)


def _opening(order: str) -> list[str]:
    return re.findall(r"\w+", order.casefold())[:2]


def _settle(room: PostRoom, letter: Letter, answer: _Answer) -> None:
    if settled := list(_answered(room, letter, answer)):
        letter = kept(room, letter)
        decision = Decision("Answered", settled, later_letter=answer.letter.id)
        room.post.save_decisions(replace(letter, decisions=[*letter.decisions, decision]))
        room.changed()


def _answered(room: PostRoom, letter: Letter, answer: _Answer) -> Iterator[Passage]:
    def orders(passages: list[Passage]) -> tuple[str, ...]:
        own = [each for each in passages if each.route == answer.route]
        return answer.seat.read(orders_text(letter.text, own)).orders

    state = shown(room, letter)
    for query in () if answer.route in state.held else state.waiting:
        words = query.words(letter.text)
        if not answer.answers(query, words):
            continue
        why = f"Letter {answer.letter.id} answers it."
        # The editor must still see a question, and words with no shape of an order.
        is_seen = answer.seat.read(words).may_be_orders and not is_question(words)
        settled = replace(query.decided_as(Kind.TALK), why=why, decided=is_seen)
        # To drop a condition that cannot be read would set free the orders under it.
        if orders(overlaid(letter.passages, settled)) == orders(letter.passages):
            yield settled
