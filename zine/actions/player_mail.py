"""The mailshots between issues: receipts, reminders, standby calls, notes and renewal notices.

`line` is the editor's own, for the head of each message.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from typing import Any

from zine.accounts.books import Books
from zine.accounts.prices import rate_for
from zine.actions.money_reports import short_of_credit
from zine.actions.outcome import argument
from zine.actions.status import next_deadline
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS
from zine.edition.mailing_terms import players_of
from zine.letters.origin import Purpose
from zine.letters.quoting import REPLY_SUBJECT
from zine.mailing.mail.log import LOG, Fate, Log, flyer_key, post_log
from zine.mailing.mail.message import Attached
from zine.mailing.mail.sending import Mailshot, Outgoing
from zine.maps.export import map_file
from zine.play.adjudication import Proof
from zine.play.between_turns import PlayedTurn
from zine.play.counting_sets import OnFile, is_waiting
from zine.play.deadlines import open_deadline
from zine.play.game import Game
from zine.play.letter_contents import TurnPost
from zine.play.letters import Letter
from zine.play.seat_names import is_non_player
from zine.play.turn_edit import needs_text
from zine.postroom import player_receipts
from zine.postroom.player_receipts import PlayerReceipt
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import Acknowledgement, own_turn, receipt_for
from zine.source.cache import digest
from zine.source.dates import Moment
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.money import Rate, show_amount
from zine.source.remedies import Act, Remedy
from zine.typeset.templates import fill

_MAP_PIXELS = 900
_MOST_QUESTIONS = 20
# By the last letter of a phase's id.
_PHASES = {MOVES: "moves", RETREATS: "retreats", ADJUSTMENTS: "builds or removals"}


@dataclass(frozen=True)
class _ReceiptView:
    told: Acknowledgement
    questions: Sequence[str]
    deadline: str
    is_entry: bool
    is_only_press: bool


@dataclass(frozen=True)
class _SeatView:
    game: str
    seat: str
    turn: str
    is_standby: bool
    to_order: Sequence[str]
    deadline: str
    # The later phases that are due with it.
    also: str
    is_open: bool


class _Writing:
    """One mailshot. A reader with no address on file is named to the editor."""

    def __init__(self, folder: Folder, purpose: Purpose, line: str, findings: Findings) -> None:
        self._folder, self._purpose, self._line, self._findings = folder, purpose, line, findings
        self._messages: list[Outgoing] = []
        self._unreachable: list[str] = []
        self._unpublished: dict[str, str] = {}
        self._had_flyer: dict[str, set[str]] = {}

    def add(
        self,
        reader: str,
        of: Iterable[str],
        subject: str,
        attachments: Sequence[Attached] = (),
        answering: Letter | None = None,
        **views: Any,
    ) -> None:
        folder, settings = self._folder, self._folder.settings
        person = folder.people.get(reader)
        if not (person and person.email):
            self._unreachable.append(person.name if person else reader)
            return
        views |= {"zine": settings.title, "editors": listed(settings.editors), "name": person.name}
        text = fill(folder.root, f"{self._purpose}.txt", line=self._line.strip(), **views)
        message = Outgoing(
            reader,
            person.name,
            person.email,
            [f"{self._purpose} {each}" for each in of],
            f"{settings.title}: {subject}",
            text.strip() + "\n",
            attachments,
        )
        if answering and answering.envelope.message_id:
            # Some mail programs keep a thread only while its subject stays the same.
            theirs = answering.envelope.subject[:500]
            reply = theirs if REPLY_SUBJECT.match(theirs) else f"Re: {theirs or message.subject}"
            message = replace(message, subject=reply, in_reply_to=answering.envelope.message_id)
        self._messages.append(message)

    @cached_property
    def _logged(self) -> list[tuple[str, str]]:
        return list(Log(post_log(self._folder)).latest)

    def key_of(self, reader: str, receipt: PlayerReceipt) -> str:
        """One that was sent, and then overtaken by another, is due again."""
        seat, version = _seat_key(receipt.own), receipt.version
        start = f"{self._purpose} {seat} "
        sent = [of for of, to in self._logged if to == reader and of.startswith(start)]
        while start + version in sent[:-1]:
            version += "+"
        return f"{seat} {version}"

    def may_tell_of(self, game: Game, reader: str) -> bool:
        """Until they have had its results, a list of units or a map would give them away."""
        last = game.now.last
        if last is None or last.id in game.printed:
            return True
        if game.name not in self._had_flyer:
            self._had_flyer[game.name] = _sent_the_flyer(game, last)
        if reader in self._had_flyer[game.name]:
            return True
        self._unpublished[game.name] = game.title
        return False

    def _shared_addresses(self) -> Iterator[Mistake]:
        people = self._folder.people.values()
        for address in dict.fromkeys(each.email.casefold() for each in self._messages):
            if (names := [each.name for each in people if each.email.casefold() == address])[1:]:
                yield Mistake(f"{listed(names)} share {address}, and so each other's receipts.")

    def mailshot(self, title: str, act: Remedy) -> Mailshot:
        if self._unreachable:
            self._findings.warn(Mistake(f"No e-mail for {listed(self._unreachable)}."))
        if self._purpose is Purpose.RECEIPT:
            self._findings.warn(*self._shared_addresses())
        if games := self._unpublished:
            message = (
                f"Left out, with a turn sealed but not yet published: {listed(games.values())}."
            )
            remedy = Remedy(Act.MAIL_FLYER, min(games), to="send the players its results first")
            self._findings.warn(Mistake(message, remedies=[remedy]))
        return Mailshot(title, self._purpose, self._messages, post_log(self._folder), act)


def _sent_the_flyer(game: Game, turn: PlayedTurn) -> set[str]:
    """The readers to whom it has gone."""
    key = turn.path and flyer_key(turn.path)
    entries = Log(game.path / LOG).latest.values()
    return {each.reader for each in entries if each.of == key and each.fate is Fate.SENT}


def _deadline(game: Game) -> Moment | None:
    """A game that no issue has reported yet goes by the zine's, if that is still to come."""
    deadline, usual = open_deadline(game)[0], next_deadline(game.folder)
    return deadline or (Moment(usual) if usual and usual >= date.today() else None)


def _deadline_words(game: Game) -> str:
    deadline = _deadline(game)
    return deadline.in_words(game.folder.settings.country) if deadline else ""


def _held_seats(room: PostRoom, findings: Findings) -> Iterator[tuple[Proof, OnFile]]:
    """Each named player's and standby's in the open turns, and that of any other who has written.

    Call it under the folder's lock.
    """
    for game in room.games(problems := Findings()):
        if turn := game.open_turn:
            with problems.collect():
                proof = room.proof(game, turn.id)
                assert proof
                authors = [each.author for each in proof.file.press]
                others = [*proof.counting, *authors] if game.has_open_entry else []
                others += filter(is_non_player, authors)
                for seat in dict.fromkeys((*game.survivors(game.now), *others)):
                    holders = (OnFile(proof.post, seat, standby) for standby in (False, True))
                    yield from ((proof, own) for own in holders if own.person)
    # One broken game keeps no other's players waiting.
    findings.warn(*problems.mistakes)


def receipts(folder: Folder, line: str, findings: Findings) -> Mailshot:
    """One to each player who has written for an open turn, covering all their games."""
    by_reader = defaultdict[str, list[PlayerReceipt]](list)
    unrouted = defaultdict[str, list[Letter]](list)
    writing = _Writing(folder, Purpose.RECEIPT, line, findings)
    with folder.locked():
        room = PostRoom(folder)
        for proof, own in _held_seats(room, findings):
            receipt = player_receipts.player_receipt(proof, own.seat, own.from_standby)
            if receipt and writing.may_tell_of(proof.game, own.person):
                by_reader[own.person].append(receipt)
        for letter in room.post.readable(lambda summary: summary.has_doubt):
            if letter.envelope.sender and player_receipts.unrouted_questions(letter):
                unrouted[letter.envelope.sender].append(letter)
        for reader in dict.fromkeys((*by_reader, *unrouted)):
            _write_receipt(writing, reader, by_reader[reader], unrouted[reader])
    return writing.mailshot("Receipts", Remedy(Act.SEND_RECEIPTS))


def _write_receipt(
    writing: _Writing, reader: str, seats: Sequence[PlayerReceipt], unrouted: Sequence[Letter]
) -> None:
    views, maps = [], []
    for each in seats:
        told = each.acknowledgement
        questions = [player_receipts.question(*query) for query in told.receipt.queried]
        game = each.own.post.game
        kind = game.has_open_entry, is_non_player(each.own.seat)
        views.append(_ReceiptView(told, questions[:_MOST_QUESTIONS], _deadline_words(game), *kind))
        if diagram := player_receipts.own_orders_map(each.own):
            picture = partial(map_file, diagram, ".png", True, _MAP_PIXELS)
            maps.append(Attached(told.heading, "png", picture))
    asked = dict.fromkeys(q for e in unrouted for q in player_receipts.unrouted_questions(e))
    writing.add(
        reader,
        [*(writing.key_of(reader, each) for each in seats), *(digest(q)[:12] for q in asked)],
        "your orders",
        maps,
        player_receipts.latest_of([*(each.letter for each in seats), *unrouted]),
        receipts=views,
        questions=[*asked][:_MOST_QUESTIONS],
    )


def _seat_key(own: OnFile) -> str:
    return f"{own.post.game.name} {own.post.turn} {own.seat}"


def _is_outstanding(own: OnFile) -> bool:
    """For a standby, whatever the player has done, which is not theirs to know."""
    game, stage = own.post.game, own.post.stage
    if own.seat not in game.due(stage) or any(map(is_waiting, own.sets.values())):
        return False
    is_ordered = own.used or (own.submission and own.submission.carried)
    return not is_ordered and (own.from_standby or not stage.roster[own.seat].disorder)


def _ask_for_orders(
    writing: _Writing, seats: Iterable[OnFile], subject: str, findings: Findings
) -> None:
    from zine.mailing.mail.calendar import calendar_of

    by_reader = defaultdict[str, list[OnFile]](list)
    for own in seats:
        if writing.may_tell_of(own.post.game, own.person):
            by_reader[own.person].append(own)
    for reader, held in by_reader.items():
        views, keys, deadlines = [], [], {}
        for own in held:
            game, turn = own.post.game, own_turn(own)
            to_order, words = receipt_for(own).unordered, _deadline_words(game)
            later = dict.fromkeys(_PHASES[each[-1]] for each in turn.covers[1:] if game.diplomacy)
            views.append(
                _SeatView(
                    game.title,
                    own.seat,
                    turn.title,
                    own.from_standby,
                    to_order,
                    words,
                    listed(later),
                    game.has_open_entry,
                )
            )
            # A new deadline is worth a new message. A game that they have yet to join is not.
            set_for = open_deadline(game)[0] or next_deadline(game.folder) or ""
            if not game.has_open_entry or own.seat in game.due(own.post.stage):
                keys.append(f"{_seat_key(own)} {set_for}".strip())
            if deadline := _deadline(game):
                deadlines[f"Orders due for {game.title}, {turn.title}"] = deadline
            else:
                remedy = Remedy(Act.SET_DEADLINE, game.name, to="set one")
                findings.warn(Mistake(f"{game.title} has no deadline.", remedies=[remedy]))
        calendar = [Attached("Deadline", "ics", calendar_of(deadlines))] if deadlines else []
        games = listed(dict.fromkeys(each.game for each in views))
        if keys:
            writing.add(reader, keys, f"{subject} {games}", calendar, seats=views)


def _also_open(room: PostRoom, reminded: Sequence[OnFile]) -> list[OnFile]:
    """The other open games that those who are written to anyway have not entered."""
    asked, found = {(own.person, own.post.game.name) for own in reminded}, []
    for reader in dict.fromkeys(own.person for own in reminded):
        for seat in room.open_games_for(reader):
            game = room.game(seat.game)
            own = OnFile(TurnPost(game, game.now), seat.power, standby=False, as_accepted=True)
            if (reader, game.name) not in asked and not own.used:
                found.append(own)
    return found


def reminders(folder: Folder, line: str, findings: Findings) -> Mailshot:
    writing = _Writing(folder, Purpose.REMINDER, line, findings)
    with folder.locked():
        room = PostRoom(folder)
        seats = [own for _, own in _held_seats(room, findings) if _is_outstanding(own)]
        seats += _also_open(room, seats)
        # A guest has no address, and is no fault.
        seats = [e for e in seats if e.person in folder.people or not e.post.game.has_open_entry]
        _ask_for_orders(writing, seats, "orders wanted for", findings)
    return writing.mailshot("Reminders", Remedy(Act.SEND_REMINDERS))


def standby_calls(folder: Folder, line: str, findings: Findings) -> Mailshot:
    writing = _Writing(folder, Purpose.STANDBY, line, findings)
    with folder.locked():
        held = _held_seats(PostRoom(folder), findings)
        called = (own for _, own in held if own.from_standby and not own.sets)
        _ask_for_orders(writing, called, "please stand by in", findings)
    return writing.mailshot("Standby calls", Remedy(Act.SEND_STANDBY_CALLS))


def note_to_players(folder: Folder, name: str, text: str, findings: Findings) -> Mailshot:
    """Each player and standby gets their own copy, which names no other."""
    with argument("text"):
        writing = _Writing(folder, Purpose.NOTE, needs_text(text, "the note"), findings)
    with folder.locked():
        game = Game(folder, name)
        key = f"{game.name} {game.now.after} {digest(*text.split())[:12]}"
        for reader in sorted(players_of(game, game.now)):
            writing.add(reader, [key], game.title, game=game.title)
    return writing.mailshot(f"A note on {game.title}", Remedy(Act.SEND_NOTE, game.name))


def renewal_notices(folder: Folder, line: str, findings: Findings) -> Mailshot:
    """Once after each issue that a reader has had, while they cannot pay for the next."""
    writing = _Writing(folder, Purpose.RENEWAL, line, findings)
    with folder.locked():
        renewing, lapsed = short_of_credit(Books(folder), findings)
        gone, currency = folder.history.no_longer_sent, folder.settings.currency
        last = folder.history.last_issues
        for credit in (*renewing, *(each for each in lapsed if each.person.name not in gone)):
            person, rate = credit.person, rate_for(folder, credit.person)
            writing.add(
                person.id,
                [f"notice after {last.get(person.id, 'none')}"],
                "time to renew",
                credit=show_amount(abs(credit.balance), currency),
                owing=credit.balance < 0,
                is_lapsed=credit in lapsed,
                price="" if rate == Rate() else rate.in_words(currency),
                address=folder.settings.address,
            )
    return writing.mailshot("Renewal notices", Remedy(Act.SEND_RENEWALS))
