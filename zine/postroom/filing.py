"""Puts letters on file, each once and whole. Call these under the folder's lock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from zine.gamekit.protocol import GM
from zine.letters.cutter import cut
from zine.letters.filed import Answering
from zine.letters.message import Message
from zine.letters.origin import Purpose, SentBy
from zine.letters.own_mail import echo_in
from zine.letters.passages import MATTERS, Kind, Passage, SeatTurn, routes_in
from zine.letters.revisions import Revision
from zine.letters.writer import Seat, Writer
from zine.play.adjudication import Proof
from zine.play.counting_sets import OnFile
from zine.play.cutter_seats import address_of, editors_of, game_names, seat_in
from zine.play.files import PressItem
from zine.play.game import Game
from zine.play.letter_contents import LetterContents, TurnPost, gms_press, in_question
from zine.play.letters import ATTACHMENTS, Decision, Envelope, Letter, LetterSummary
from zine.play.press import condition_fault, items_in, objection
from zine.play.seat_names import is_non_player
from zine.play.turn_edit import needs_text
from zine.postroom.answers import settle_queries
from zine.postroom.citing import Screening, citations, kept, uncite
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import receipt_for
from zine.postroom.senders import Senders
from zine.postroom.sent_mail import LOST, sent_to
from zine.source.dates import Moment
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.remedies import Act, Remedy

MAY_BE_FORGED = "It failed the check on its sender's address, so it may be forged."
_NO_TEXT = "(This letter has no text.)\n"


@dataclass(frozen=True)
class Given:
    """What the editor said of a letter, besides its text."""

    sender: str = ""
    received: Moment | None = None
    standby: bool = False
    # A sealed turn in which it was overlooked.
    turn: str = ""
    revision: Revision = Revision.UNSAID


class Arrival(NamedTuple):
    letter: Letter
    is_new: bool


class Filing:
    def __init__(self, room: PostRoom, now: datetime, findings: Findings) -> None:
        self._room, self._now, self._findings = room, now, findings
        self._senders = Senders(room)

    def add(self, messages: Sequence[Message], given: Given) -> list[Arrival]:
        """For whatever games they concern, earliest first."""
        self._room.games(problems := Findings())
        problems.settle()
        with refusing():
            named = self._room.folder.directory.find(given.sender) if given.sender else ""
        messages = [inner for message in messages for inner in self._as_written(message)]
        arrivals, senders = [], self._senders
        for message in sorted(messages, key=self._arrival_time):
            if named:
                senders.remember(message.address, named)
            if old := self._filed_before(message):
                is_renamed = named and not old.envelope.sender
                arrivals.append(Arrival(self.name_sender(old, named) if is_renamed else old, False))
            else:
                sender = named or ("" if message.may_be_forged else senders.sender(message))
                letter = self._cut(message.text, self._envelope(message, sender, given))
                self._store(letter, message, Screening(self._findings, arrived=message.arrived))
                arrivals.append(Arrival(letter, True))
        return arrivals

    def _arrival_time(self, message: Message) -> float:
        return (message.arrived or message.sent or self._now).timestamp()

    def add_under(self, game: Game, seat: str, message: Message, given: Given) -> bool:
        """For a game and seat that the editor names. Returns whether it is a standby's."""
        message = self._one_letter(message, "orders")
        letter, screening = self._under(game, seat, message, given)
        route = SeatTurn(game.name, seat, given.turn or game.needs_open_turn().id)
        old = self._filed_before(message)
        if old is None:
            self._store(letter, message, screening, given.turn)
        elif route in routes_in(old.passages) or old.envelope.filed_under.get(game.name) == seat:
            self._findings.warn(Mistake(f"This e-mail is on file already, as letter {old.id}."))
        else:
            seats = {**old.envelope.filed_under, game.name: seat}
            envelope = letter.envelope.model_copy(update={"filed_under": seats})
            self._cut_again(old, envelope, screening)
        return screening.standby

    def preview(self, game: Game, seat: str, message: Message, given: Given) -> tuple[Proof, bool]:
        """The open turn as `add_under` would leave it. Nothing is written."""
        letter, screening = self._under(game, seat, self._one_letter(message, "orders"), given)
        turn = game.needs_open_turn().id
        (edit,) = citations(self._room, letter, [SeatTurn(game.name, seat, turn)], screening)
        self._room.post.suppose(letter)
        return Proof(game, game.now, edit.document), screening.standby

    def add_press(self, game: Game, item: PressItem, message: Message) -> Letter:
        """The message's text is one closed block, in the item's colour and on its condition."""
        message = self._one_letter(message, "press")
        if old := self._filed_before(message):
            return old
        proof = Proof.of_open_turn(game)
        envelope = self._envelope(message, game.readers.in_seat(game.now, item.author), Given())
        given = {"filed_under": {game.name: item.author}, "as_press": item.colour, "addressee": ""}
        letter = self._cut(message.text, envelope.model_copy(update=given), when=item.when)
        for each in items_in(game, item.author, LetterContents(letter, letter.cut)):
            if why := objection(game, each.item):
                raise Refusal.of(why)
        # Tried now, so that a condition that cannot be read is not found out at the printer's.
        if why := condition_fault(proof, item.author, item.when):
            raise Refusal.of(why)
        self._store(letter, message, Screening(self._findings))
        return letter

    def name_sender(self, letter: Letter, who: str) -> Letter:
        """Cuts it afresh as that reader's, with any others that waited on the same address."""
        with refusing():
            reader = self._room.folder.directory.find(who)
        address = letter.envelope.address
        if letter.is_typed or letter.envelope.as_press:
            raise Refusal.of("That letter was filed under a seat.", remedies=[_moving(letter)])
        named = self._renamed(letter, reader)
        self._senders.remember(address, reader)
        is_theirs = self._senders.readers_at(address) == [reader]
        for other in self._room.post.readable(lambda e: not e.sender) if is_theirs else ():
            envelope = other.envelope
            is_settled = envelope.sender or envelope.as_press or other.decisions
            has_the_address = envelope.address.casefold() == address.casefold()
            has_the_address &= not envelope.may_be_forged
            if has_the_address and other.id != letter.id and not is_settled:
                self._renamed(other, reader)
        return named

    def _renamed(self, letter: Letter, reader: str) -> Letter:
        envelope = letter.envelope.model_copy(update={"sender": reader, "filed_under": {}})
        return self._cut_again(letter, envelope, Screening(self._findings))

    def _as_written(self, message: Message) -> Sequence[Message]:
        """What the editor forwards is its first writer's letter."""
        is_the_editors = self._senders.is_the_editors(message.address) and not message.may_be_forged
        if message.forwarded and is_the_editors:
            return [
                replace(e, original=message.original, message_id=e.message_id or message.message_id)
                for e in message.forwarded
            ]
        return [message]

    def _one_letter(self, message: Message, what: str) -> Message:
        message = only_one(self._as_written(message))
        needs_text(message.text, what)
        return message

    def _filed_before(self, message: Message) -> Letter | None:
        """By its Message-ID, or if it has none, by its sender and its date."""
        dated = message.sent or message.arrived
        sent = Moment.of(dated) if dated and message.address else None

        def may_be_it(old: LetterSummary) -> bool:
            is_theirs = bool(message.message_id) or old.address == message.address
            return old.message_id == message.message_id and is_theirs

        for letter in self._room.post.readable(may_be_it) if message.message_id or sent else ():
            old = letter.envelope
            is_alike = (old.address, old.written or old.received) == (message.address, sent)
            same = old.message_id == message.message_id and (message.message_id or is_alike)
            if same and letter.text.split() == (message.text or _NO_TEXT).split():
                return letter
        return None

    def _envelope(self, message: Message, sender: str, given: Given) -> Envelope:
        written = Moment.of(message.sent) if message.sent else None
        arrived = given.received or (Moment.of(message.arrived) if message.arrived else written)
        to, senders = message.recipients, self._senders
        readers = [r for address in to for r in senders.readers_at(address) if r != sender]
        editors = {name.casefold() for name in editors_of(self._room.folder)}
        names = [self._room.folder.directory.names[reader] for reader in readers]
        is_copy = len(names) >= len(to) > 0 and not any(map(senders.is_the_editors, to))
        return Envelope.model_construct(
            sender=sender,
            address=message.address,
            name=message.name,
            addressee=names[0] if is_copy and editors.isdisjoint(map(str.casefold, names)) else "",
            received=arrived or Moment.of(self._now),
            dated=bool(arrived),
            written=None if written == arrived else written,
            subject=message.subject,
            message_id=message.message_id,
            sent_by=message.sent_by,
            may_be_forged=message.may_be_forged,
            answers_receipt=Purpose.RECEIPT in message.answers,
            answers_tag=message.answers_tag,
        )

    def _under(
        self, game: Game, seat: str, message: Message, given: Given
    ) -> tuple[Letter, Screening]:
        player = game.readers.in_seat(game.now, seat)
        called = game.readers.in_seat(game.now, seat, standby=True)
        sender = game.readers.id_of(given.sender)
        if message.may_be_forged and not sender:
            self._findings.warn(Mistake(f"{MAY_BE_FORGED} Check who sent it."))
        elif message.address and not sender:
            known = self._senders.readers_at(message.address)
            known = [each for each in known if each in (player, called)] or known
            if len(known) == 1:
                sender = known[0]
            else:
                warning = f"{message.address} is not any one reader's address. Check who sent this."
                self._findings.warn(Mistake(warning))
        standby = given.standby or bool(sender and sender == called)
        if standby and not called:
            call = Remedy(Act.CALL_STANDBY, game.name, seat, to="call one")
            raise Refusal.of(f"No standby is called for {seat}.", remedies=[call])
        envelope = self._envelope(message, sender or (called if standby else player), given)
        envelope = envelope.model_copy(update={"filed_under": {game.name: seat}})
        letter = self._cut(message.text, envelope, given.turn)
        return letter, Screening(self._findings, standby, given.revision)

    def _cut(self, text: str, envelope: Envelope, turn: str = "", when: str = "") -> Letter:
        room, text = self._room, text or _NO_TEXT
        filed = envelope.for_the_cutter(when)
        passages: Sequence[Passage]
        if GM in envelope.filed_under.values():
            game = room.game(next(iter(envelope.filed_under)))
            passages = gms_press(game, game.needs_open_turn().id, text, filed)
        else:
            may_reply = envelope.sender and not envelope.as_press
            sent = sent_to(room.post.path, envelope.sender) if may_reply else []
            writer, echo = self._writer(envelope, turn), echo_in(text, sent, envelope.answers_tag)
            # A later message may open as the lost one did.
            if LOST in sent and echo and envelope.answers_tag not in ("", echo.message.tag):
                echo = None
            # A paste has no thread, and some providers replace our Message-ID.
            if echo and echo.message.of[0].startswith(Purpose.RECEIPT):
                envelope = envelope.model_copy(update={"answers_receipt": True})
            seats = (*writer.seats, *writer.open_games) if envelope.answers_receipt else ()
            asked = tuple(seat for seat in seats if self._has_a_query(seat, envelope.sender))
            entered = [
                e for e in writer.open_games if (e in seats and e.has_set_on_file) or e in asked
            ]
            answering = Answering(echo, asked, LOST in sent and not echo, tuple(entered))
            passages = cut(text, writer, filed._replace(answering=answering))
        if not (envelope.sender or envelope.filed_under):
            why = MAY_BE_FORGED if envelope.may_be_forged else "It is not known who wrote this."
            harmless = (Kind.COURTESY, Kind.QUOTED)
            passages = [p if p.kind in harmless else p.doubted(why) for p in passages]
        elif envelope.sent_by is SentBy.PROGRAM and not envelope.filed_under:
            passages = list(map(_of_auto_reply, passages))
        return Letter(room.next_id(), text, envelope, list(map(self._if_missed, passages)))

    def _has_a_query(self, seat: Seat, sender: str) -> bool:
        game = self._room.game(seat.game)
        if not game.open_turn or game.open_turn.id != seat.turn:
            return False
        is_standby = sender == game.readers.in_seat(game.now, seat.power, standby=True)
        return bool(receipt_for(OnFile(TurnPost(game, game.now), seat.power, is_standby)).queried)

    def _if_missed(self, passage: Passage) -> Passage:
        """Press for a turn that is in print can only go in the next issue, if it is not stale."""
        if passage.matter is not Kind.PRESS or not (issue := self._room.issue_of(passage)):
            return passage
        why = f"It was meant for issue {issue}, which is out."
        if turn := self._room.game(passage.game).open_turn:
            return replace(passage, turn=turn.id).doubted(why)
        return Passage(passage.start, passage.end, Kind.TALK, why=why)

    def _writer(self, envelope: Envelope, turn: str) -> Writer:
        room, folder = self._room, self._room.folder
        given = list(self._given_seats(envelope, turn))
        reader = "" if envelope.as_press else envelope.sender

        def not_given(seats: Sequence[Seat]) -> list[Seat]:
            return [seat for seat in seats if seat.game not in envelope.filed_under]

        games = room.games(Findings())
        unseated = {game.name for game in games if game.has_open_entry}
        entries = [seat for seat in given if seat.game in unseated and not envelope.as_press]
        seats = [seat for seat in given if seat not in entries]
        seats += not_given(room.seats_of(reader, Findings()))
        known = {game.name: [*game_names(game)] for game in games}
        known |= {name: game.names for name, game in room.finished.items()}
        played = unseated.union(seat.game for seat in seats)
        others = [name for name in room.game_names if name not in played]
        directory = Findings().attempt(lambda: folder.directory)
        names = directory.names if directory else {}
        return Writer(
            seats,
            names=list(filter(None, (names.get(envelope.sender, envelope.sender), envelope.name))),
            editors=[
                *editors_of(folder),
                *(room.game(seat.game).file.gm for seat in (*seats, *entries)),
            ],
            other_readers=[name for id_, name in names.items() if id_ != envelope.sender],
            other_games=[title for name in others for title in (name, *known.get(name, ()))],
            zine=str(folder.settings_file.get("title") or ""),
            given=given[-1] if given else None,
            address=address_of(folder, envelope.sender),
            open_games=[*entries, *not_given(room.open_games_for(reader))],
            watched_games=not_given(room.watched_by(reader)),
        )

    def _given_seats(self, envelope: Envelope, turn: str) -> Iterator[Seat]:
        for name, power in envelope.filed_under.items():
            game = self._room.game(name)
            if is_non_player(power):
                yield seat_in(game, game.now, power)
            elif turn in game.stages:
                yield seat_in(game, game.stages[turn], power)
            else:
                called = game.readers.in_seat(game.now, power, standby=True)
                yield self._room.open_seat(game, power, bool(called) and envelope.sender == called)

    def _store(
        self, letter: Letter, message: Message, screening: Screening, turn: str = ""
    ) -> None:
        """It counts only from the last step, so an interruption leaves none of it half filed."""
        post = self._room.post
        files = {f"{ATTACHMENTS}/{name}": content for name, content in message.attachments}
        post.begin(letter, {f"original{message.suffix}": message.original, **files})
        self._cite(letter, screening, turn)
        post.finish(letter)
        self._room.changed()
        settle_queries(self._room, letter)

    def _cut_again(self, old: Letter, envelope: Envelope, screening: Screening) -> Letter:
        room = self._room
        if any(room.is_sealed(each) for each in old.passages if each.matter in MATTERS):
            raise Refusal.of(f"Letter {old.id} is part of a sealed turn.", remedies=[_moving(old)])
        uncite(room, old)
        done = [each for each in old.decisions if any(passage.done for passage in each.passages)]
        letter = replace(self._cut(old.text, envelope), id=old.id, decisions=done)
        self._cite(letter, screening)
        if old.decisions:
            room.post.save_decisions(letter)
        room.post.save_cut(letter)
        room.changed()
        settle_queries(room, letter)
        return letter

    def _cite(self, letter: Letter, screening: Screening, turn: str = "") -> None:
        """Under the seats that it is filed under, and wherever else its passages go."""
        room = self._room
        if letter.envelope.sent_by is not SentBy.PROGRAM:
            self._question_earlier(letter)
        given = [
            SeatTurn(name, seat, turn or room.game(name).needs_open_turn().id)
            for name, seat in letter.envelope.filed_under.items()
        ]
        for edit in citations(room, letter, [*given, *routes_in(letter.passages)], screening):
            edit.save()

    def _question_earlier(self, letter: Letter) -> None:
        """Puts in question the writer's press that is still to be printed."""
        room = self._room
        for earlier in [e for e in room.letters(Findings()) if _has_one_writer(e, letter)]:
            press = (each for each in earlier.passages if each.kind is Kind.PRESS)
            starts = {p.start for p in press if room.game_of(p) and not room.issue_of(p)}
            questioned = in_question(earlier, letter) if starts else ()
            if doubted := [each for each in questioned if each.start in starts]:
                earlier = kept(room, earlier)
                decision = Decision("Put in question", doubted, later_letter=letter.id)
                room.post.save_decisions(replace(earlier, decisions=[*earlier.decisions, decision]))


def _of_auto_reply(passage: Passage) -> Passage:
    """It may only echo what it was sent, but a player's own program may also send orders."""
    why = "It seems to be an automatic reply."
    if passage.kind in MATTERS:
        return passage.doubted(why)
    is_talk = passage.kind in (Kind.TALK, Kind.UNCLEAR)
    return Passage(passage.start, passage.end, Kind.TALK, why=why) if is_talk else passage


def _moving(letter: Letter) -> Remedy:
    return Remedy(Act.MOVE_LETTER, letter.id, to="send it to another game, seat or turn")


def _has_one_writer(earlier: Letter, later: Letter) -> bool:
    """With no player named, those that were filed under one seat."""
    one, other = earlier.envelope, later.envelope
    shares_a_seat = not set(one.filed_under.items()).isdisjoint(other.filed_under.items())
    is_same = one.sender == other.sender and (bool(one.sender) or shares_a_seat)
    return is_same and earlier.id != later.id


def only_one(messages: Sequence[Message], path: Path | None = None) -> Message:
    if len(messages) != 1:
        file_all = Remedy(Act.FILE_LETTERS, to="file them all")
        raise Refusal.of(f"This holds {len(messages)} letters.", path, remedies=[file_all])
    return messages[0]
