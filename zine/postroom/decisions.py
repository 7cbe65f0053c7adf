"""What the editor decides of a letter's passages. Call these under the folder's lock."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from zine.gamekit.protocol import GM
from zine.letters.passages import MATTERS, Kind, Passage, SeatTurn, Span, find, overlaid, routes_in
from zine.letters.revisions import may_be_about_separation
from zine.letters.routing import LACKS_A_GAME
from zine.letters.votes import votes_in
from zine.letters.writer import Reading, Seat
from zine.play.ballots import proposals_meant
from zine.play.files import ACCEPTED, REFUSED
from zine.play.game import Game
from zine.play.letter_contents import orders_text
from zine.play.letters import Decision, Letter
from zine.play.press import as_item, print_fault
from zine.play.seat_names import is_non_player
from zine.play.turn_edit import TurnEdit
from zine.play.turn_warnings import not_yet_counted
from zine.postroom.citing import citations, kept
from zine.postroom.inbox import LetterState, cited_in, shown
from zine.postroom.post_room import PostRoom
from zine.source.document import Keys
from zine.source.mistakes import Findings, Refusal, refusing
from zine.source.remedies import Act, Remedy


class Destination(NamedTuple):
    """As the editor typed it. What is left out stays as it is, or follows from the rest."""

    game: str = ""
    seat: str = ""
    turn: str = ""


STAYS = Destination()


class Deciding:
    """Each method makes one decision, which `undo` takes back, and returns what to tell."""

    def __init__(self, room: PostRoom, letter: Letter, findings: Findings) -> None:
        self.room, self.letter, self.findings = room, letter, findings

    @property
    def shown(self) -> LetterState:
        return shown(self.room, self.letter)

    def part(self, span: Span) -> Passage:
        """Any stretch of the text, as the passage in which it begins."""
        start, end = span
        text = self.letter.text
        if not 0 <= start < end <= len(text) or not text[start:end].strip():
            raise Refusal.of("That is no part of this letter. Choose some of its words.")
        start += len(text[start:end]) - len(text[start:end].lstrip())
        passages = self.shown.passages
        first = next(each for each in passages if each.end > start)
        last = next(each for each in passages if each.end >= end)
        # No passage is left with nothing but space or signs.
        start = start if any(map(str.isalnum, text[first.start : start])) else first.start
        while end < last.end and (
            text[end].isspace() or not any(map(str.isalnum, text[end : last.end]))
        ):
            end += 1
        if any(p.means and (p.start < start < p.end or p.start < end < p.end) for p in passages):
            raise Refusal.of("You have ruled on those words as a whole. Undo that first.")
        means = first.means if (start, end) == (first.start, first.end) else ""
        part = replace(first, start=start, end=end, means=means)
        return replace(part, done=" ".join(_acts_done(_covered(passages, [part]))))

    def words_in(self, passage: Passage, words: str) -> Passage:
        span = find(self.letter.text, words, passage.start, passage.end)
        if span is None:
            raise Refusal.of(f'That passage does not have "{words}". Give the words as written.')
        return self.part(span)

    def mark(
        self,
        passage: Passage,
        kind: Kind,
        to: Destination = STAYS,
        colour: str | None = None,
        when: str | None = None,
    ) -> str:
        """A colour or condition is for press, and with None stays as it is."""
        marked = passage.decided_as(kind)
        if kind is Kind.UNCLEAR:
            marked = passage.doubted("You marked it unclear.")
        elif kind in MATTERS:
            marked = self._sent(marked, to)
        if kind is Kind.PRESS:
            colour = passage.colour if colour is None else colour
            marked = replace(marked, colour=colour, when=passage.when if when is None else when)
        self._check(marked)
        where = f" for {self.room.destination(marked)}" if kind in MATTERS else ""
        return self._decide(f"Marked as {kind}{where}", [marked])

    def rule(self, passage: Passage, means: str, to: Destination = STAYS) -> str:
        """The order, or for what may be a vote the vote, that its words stand for."""
        means = " ".join(means.split())
        if means.lower() in ("", "nothing"):
            return self.dismiss([passage])
        kind = Kind.ORDERS
        if passage.matter is Kind.VOTE or (passage.matter is not Kind.ORDERS and votes_in(means)):
            kind, means = Kind.VOTE, f"Vote {means}" if means.lower() in ("yes", "no") else means
        ruled = passage.decided_as(kind, means)
        self._check(ruled := self._sent(ruled, to))
        where = self.room.destination(ruled)
        return self._decide(f"Ruled that it means {means}, for {where}", [ruled])

    def dismiss(self, passages: Sequence[Passage]) -> str:
        """They are seen, and are neither played nor printed."""
        if not passages:
            unclear = " What is unclear must be dismissed one by one." if self.shown.waiting else ""
            raise Refusal.of(f"No talk waits in letter {self.letter.id}.{unclear}")
        return self._decide("Dismissed", [each.decided_as(Kind.TALK) for each in passages])

    def note(self, passage: Passage, act: str, said: str, is_all: bool) -> None:
        """That something was done about it outside the letter, which is not to be offered again."""
        noted = replace(self._as_stored(passage), done=f"{passage.done} {act}".strip())
        self._decide(said.rstrip("."), [noted.decided_as(Kind.TALK) if is_all else noted])

    def split(self, passage: Passage, at: int) -> str:
        second = self.part((at, passage.end)) if passage.start < at < passage.end else passage
        if second.start == passage.start:
            raise Refusal.of("Split it at some words after its first.")
        stored = self._as_stored(passage)
        first = replace(stored, end=second.start)
        return self._decide("Split", [first, replace(stored, start=first.end, continues=False)])

    def join(self, passage: Passage) -> str:
        """With the next, which becomes whatever this one is."""
        following = next((p for p in self.shown.passages if p.start == passage.end), None)
        if following is None:
            raise Refusal.of("That is the last passage. Join the one before it.")
        if passage.means or following.means:
            raise Refusal.of("You have ruled on one of those. Undo that first.")
        done = f"{passage.done} {following.done}".strip()
        self._check(joined := replace(self._as_stored(passage), end=following.end, done=done))
        return self._decide("Joined", [joined])

    def trim(self, passage: Passage, wanted: Passage) -> str:
        """Only the words wanted are printed, and the rest of the passage is dismissed."""
        if not passage.start <= wanted.start < wanted.end <= passage.end:
            raise Refusal.of("Choose the words to keep within that one passage.")
        press = self._sent(wanted.decided_as(Kind.PRESS, wanted.means), STAYS)
        self._check(press)
        return self._decide("Trimmed", [passage.decided_as(Kind.TALK), press])

    def move(self, passages: Sequence[Passage], to: Destination) -> str:
        """They keep their kinds. One that only wanted a game is no longer unclear."""
        if not (any(to) and passages and all(each.matter in MATTERS for each in passages)):
            raise Refusal.of("Name orders, press or a vote, and a game, seat or turn to move to.")
        stored = list(map(self._as_stored, passages))
        moved = [self._sent(each, to) for each in stored]
        moved = [p.decided_as(p.matter, p.means) if p.why in LACKS_A_GAME else p for p in moved]
        if moved == stored:
            raise Refusal.of(f"That is for {self.room.destination(moved[0])} already.")
        return self._decide(f"Moved to {self.room.destination(moved[0])}", moved)

    def rule_on_set(self, route: SeatTurn, accept: bool, replaces: bool = False) -> str:
        """On all that the letter has for one seat's turn."""
        self.letter = kept(self.room, self.letter)
        edit, keys = self._set_in_turn(route)
        edit.set((*keys, "ruling"), ACCEPTED if accept else REFUSED)
        if replaces:
            edit.set((*keys, "amends"), False)
        edit.save()
        own = [p for p in self.letter.passages if p.route == route and p.matter in MATTERS]
        said = f"{'Accepted' if accept else 'Refused'} the set for {self.room.destination(own[0])}"
        return self._decide(said, own, on_set=True)

    def to_undo(self) -> tuple[Decision, Letter]:
        """The editor's last decision and the letter without it. Refuses if that must stand."""
        own = [each for each in self.letter.decisions if not each.later_letter]
        if not own:
            raise Refusal.of(f"You have decided nothing of letter {self.letter.id}.")
        last = own[-1]
        before = _without(self.letter, last)
        restored = _covered(before.passages, last.passages)
        if set(_acts_done(last.passages)).difference(_acts_done(restored)):
            message = f"{last.did}. That was done outside the letter, so put it right there."
            raise Refusal.of(message)
        self._needs_unprinted([*last.passages, *restored])
        return last, before

    def undo(self) -> str:
        last, before = self.to_undo()
        self._warn_if_sealed([*last.passages, *_covered(before.passages, last.passages)])
        for route in {each.route for each in last.passages} if last.on_set else ():
            edit, keys = self._set_in_turn(route)
            edit.clear((*keys, "ruling")).clear((*keys, "amends")).save()
        self._save(before)
        return f"Undone: {last.did}."

    def _set_in_turn(self, route: SeatTurn) -> tuple[TurnEdit, Keys]:
        game, seat = self.room.game(route.game), route.seat
        edit = TurnEdit(game, cited_in(game, self.letter, route) or route.turn)
        for at, each in enumerate(edit.file.orders.get(seat, ())):
            if each.letter == self.letter.id:
                return edit, ("orders", seat, at)
        raise Refusal.of(f"Letter {self.letter.id} has no set for {seat}.")

    def _as_stored(self, passage: Passage) -> Passage:
        """Without what its turn has to say of it."""
        stored = next(each for each in self.letter.passages if each.end > passage.start)
        return replace(stored, start=passage.start, end=passage.end)

    def _sent(self, passage: Passage, to: Destination) -> Passage:
        room, sender = self.room, self.letter.envelope.sender
        own = {(name, seat) for name, seat, _ in routes_in(self.letter.passages)}
        own = own or set(self.letter.envelope.filed_under.items())
        held = [(s.game, s.power) for s in room.seats_of(sender, Findings())]
        named = to.game or passage.game
        names = [named] if named else [name for name, _ in own or held]
        names = names or [seat.game for seat in room.open_games_for(sender)]
        if len(set(names)) != 1:
            message = "It is not known which game this is for."
            raise Refusal.of(message, remedies=[Remedy(Act.CHOOSE_GAME)])
        game = room.game(names[0])
        is_same = game.name == passage.game
        known = [passage.seat] if is_same else [s for g, s in (*held, *own) if g == game.name]
        if sender in room.folder.directory.names:
            known.append(game.seat_names.author_for(sender))
        takes_any = passage.matter is Kind.PRESS and game.takes_non_player_press
        known = [each for each in known if takes_any or not is_non_player(each)]
        if not (to.seat or known):
            message = f"The writer has no seat in {game.title}."
            raise Refusal.of(message, remedies=[Remedy(Act.CHOOSE_SEAT)])
        with refusing():
            seat = game.seat_names.press_author(to.seat) if to.seat else known[0]
            turn = _turn_named(game, to.turn) if to.turn else passage.turn if is_same else ""
        if (seat == GM or is_non_player(seat)) and passage.matter is not Kind.PRESS:
            whose = "the GM's" if seat == GM else "a non-player's"
            raise Refusal.of(f"Only press can be {whose}. Name a power.")
        # What missed its issue goes in the next. Orders stay, to correct their turn with.
        if turn in game.printed and passage.matter is not Kind.ORDERS:
            turn = ""
        return replace(passage, game=game.name, seat=seat, turn=turn or game.needs_open_turn().id)

    def _check(self, passage: Passage) -> None:
        if passage.kind is Kind.PRESS:
            game = self.room.game(passage.game)
            item = as_item(game, passage.seat, self.letter, [passage]).item
            if why := print_fault(game, self.room.proof(game, passage.turn), item):
                raise Refusal.of(why)
        elif passage.kind is Kind.VOTE:
            game = self.room.game(passage.game)
            stage = game.stages.get(passage.turn, game.now)
            if not stage.proposals:
                propose = Remedy(Act.PROPOSE, game.name, to="record a proposal first")
                raise Refusal.of(f"Nothing is proposed in {game.title}.", remedies=[propose])
            votes = votes_in(passage.means or passage.words(self.letter.text))
            meant = [proposals_meant(game, stage, passage.turn, words) for words, _ in votes]
            if not (meant and all(meant)):
                raise Refusal.of('That is no vote on one proposal. Rule like "yes to the draw".')
        elif passage.kind is Kind.ORDERS and (seat := self.room.seat_for(passage)):
            self._check_orders(passage, seat)

    def _check_orders(self, passage: Passage, seat: Seat) -> None:
        def read(passages: Sequence[Passage]) -> Reading:
            own = [each for each in passages if each.route == passage.route]
            return seat.read(orders_text(self.letter.text, own))

        without = overlaid(self.letter.passages, replace(passage, kind=Kind.TALK))
        before, after = read(without), read(overlaid(without, passage))
        words = passage.words(self.letter.text)
        if passage.means:
            needs_an_order(seat, passage.means)
            # In an open game a ruling overrules the rest of the entry, so it is judged alone.
            new_queries = set(after.queries) - set(before.queries)
            if seat.read(passage.means).queries if seat.short_names else new_queries:
                raise Refusal.of(f'"{passage.means}" is no clearer. Write the order out in full.')
            needs_no_second_order(seat, passage.means, after.doubled, before.texts)
        elif set(after.orders) == set(before.orders) and not (
            seat.read(words).orders or may_be_about_separation(words)
        ):
            rule = Remedy(Act.RULE_ON_PASSAGE, to="say what it means")
            raise Refusal.of("No order can be read in that.", remedies=[rule])

    def _needs_unprinted(self, passages: Sequence[Passage]) -> None:
        for each in passages:
            if each.kind is Kind.PRESS and (issue := self.room.issue_of(each)):
                raise Refusal.of(f"That press was printed in issue {issue}, and cannot be changed.")

    def _warn_if_sealed(self, passages: Sequence[Passage]) -> None:
        for each in passages:
            if each.kind in (Kind.ORDERS, Kind.VOTE) and self.room.is_sealed(each):
                self.findings.warn(not_yet_counted(self.room.game(each.game), each.turn))

    def _decide(self, did: str, passages: Sequence[Passage], on_set: bool = False) -> str:
        room, covered = self.room, _covered(self.letter.passages, passages)
        if not on_set:
            self._needs_unprinted(_covered(self.shown.passages, passages))
        self._warn_if_sealed([*covered, *passages])
        letter = kept(room, self.letter)
        decision = Decision(did, passages, on_set=on_set)
        self._save(replace(letter, decisions=[*letter.decisions, decision]))
        return f"{did}."

    def _save(self, letter: Letter) -> None:
        room = self.room
        routes = [route for route in routes_in(letter.passages) if route.game in room.game_names]
        uncited = [route for route in routes if not cited_in(room.game(route.game), letter, route)]
        # A citation does nothing until the letter has a passage for it, so it can go first.
        for edit in citations(room, letter, uncited):
            edit.save()
        room.post.save_decisions(letter)
        room.changed()
        self.letter = letter


def needs_an_order(seat: Seat, means: str) -> None:
    """One word is an order only where it could be carried out, as `waive` or a build may be."""
    reading = seat.read(means)
    is_name = means.isalpha() and (reading.failing or not reading.orders)
    if is_name or not reading.may_be_orders:
        raise Refusal.of(f'"{means}" is not an order. Write one in full, or `nothing`.')


def needs_no_second_order(
    seat: Seat, means: str, doubled: frozenset[str], written: Iterable[str]
) -> None:
    """Refuses a ruling that leaves its unit among the `doubled`, and names the words to rule on."""
    ruled = seat.read(means)
    for unit in sorted((doubled & ruled.units) - ruled.doubled):
        others = (each for each in written if each != means and unit in seat.read(each).units)
        other = next((f', "{each}"' for each in others), "")
        raise Refusal.of(
            f"{unit} has an order already{other}, and this would give it two. "
            "To change that order, rule on its own words."
        )


def _without(letter: Letter, undone: Decision) -> Letter:
    """Where a later letter has since put its press in question, what comes back is in question."""
    at = next(at for at, each in enumerate(letter.decisions) if each is undone)
    decisions = list(letter.decisions[:at])
    restored = _covered(replace(letter, decisions=decisions).passages, undone.passages)
    for later in letter.decisions[at + 1 :]:
        within = _covered(later.passages, undone.passages)
        doubted = [p.doubted(within[0].why) for p in restored if within and p.kind is Kind.PRESS]
        others = [each for each in later.passages if each not in within]
        decisions += [replace(later, passages=[*others, *doubted])] if others or doubted else []
    return replace(letter, decisions=decisions)


def _acts_done(passages: Iterable[Passage]) -> list[str]:
    return list(dict.fromkeys(act for each in passages for act in each.done.split()))


def _covered(passages: Sequence[Passage], over: Sequence[Passage]) -> list[Passage]:
    return [p for p in passages if any(p.start < o.end and o.start < p.end for o in over)]


def _turn_named(game: Game, text: str) -> str:
    """A sealed or open turn, or else a later one."""
    try:
        return game.known_turn(text)
    except ValueError:
        if game.is_passed_over(later := game.rules.turn_id(text)):
            raise
        return later
