"""Puts letters on file, each once and whole. Call these under the folder's lock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from zine.letters.message import Message
from zine.letters.origin import Purpose
from zine.letters.passages import SeatTurn, routes_in
from zine.letters.revisions import Revision
from zine.play.adjudication import Proof
from zine.play.cutter_seats import editors_of
from zine.play.files import PressItem
from zine.play.game import Game
from zine.play.letter_contents import LetterContents
from zine.play.letters import Envelope, Letter
from zine.play.press import condition_fault, items_in, objection
from zine.play.turn_edit import needs_text
from zine.postroom.citing import Screening, citations
from zine.postroom.cutting import MAY_BE_FORGED, cut_letter
from zine.postroom.late_naming import name_sender
from zine.postroom.post_room import PostRoom
from zine.postroom.repeats import filed_before
from zine.postroom.senders import Senders
from zine.postroom.storing import cut_again, store
from zine.source.dates import Moment
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.remedies import Act, Remedy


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
            if old := filed_before(self._room.post, message):
                if named and not old.envelope.sender:
                    old = name_sender(self._room, senders, old, named, self._findings)
                arrivals.append(Arrival(old, False))
            else:
                sender = named or ("" if message.may_be_forged else senders.sender(message))
                envelope = self._envelope(message, sender, given)
                letter = cut_letter(self._room, message.text, envelope)
                screening = Screening(self._findings, arrived=message.arrived)
                store(self._room, letter, message, screening)
                arrivals.append(Arrival(letter, True))
        return arrivals

    def _arrival_time(self, message: Message) -> float:
        return (message.arrived or message.sent or self._now).timestamp()

    def add_under(self, game: Game, seat: str, message: Message, given: Given) -> bool:
        """For a game and seat that the editor names. Returns whether it is a standby's."""
        message = self._one_letter(message, "orders")
        letter, screening = self._under(game, seat, message, given)
        route = SeatTurn(game.name, seat, given.turn or game.needs_open_turn().id)
        old = filed_before(self._room.post, message)
        if old is None:
            store(self._room, letter, message, screening, given.turn)
        elif route in routes_in(old.passages) or old.envelope.filed_under.get(game.name) == seat:
            self._findings.warn(Mistake(f"This e-mail is on file already, as letter {old.id}."))
        else:
            seats = {**old.envelope.filed_under, game.name: seat}
            envelope = letter.envelope.model_copy(update={"filed_under": seats})
            cut_again(self._room, old, envelope, screening)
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
        if old := filed_before(self._room.post, message):
            return old
        proof = Proof.of_open_turn(game)
        envelope = self._envelope(message, game.readers.in_seat(game.now, item.author), Given())
        given = {"filed_under": {game.name: item.author}, "as_press": item.colour, "addressee": ""}
        envelope = envelope.model_copy(update=given)
        letter = cut_letter(self._room, message.text, envelope, when=item.when)
        for each in items_in(game, item.author, LetterContents(letter, letter.cut)):
            if why := objection(game, each.item):
                raise Refusal.of(why)
        # Tried now, so that a condition that cannot be read is not found out at the printer's.
        if why := condition_fault(proof, item.author, item.when):
            raise Refusal.of(why)
        store(self._room, letter, message, Screening(self._findings))
        return letter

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
        letter = cut_letter(self._room, message.text, envelope, given.turn)
        return letter, Screening(self._findings, standby, given.revision)


def only_one(messages: Sequence[Message], path: Path | None = None) -> Message:
    if len(messages) != 1:
        file_all = Remedy(Act.FILE_LETTERS, to="file them all")
        raise Refusal.of(f"This holds {len(messages)} letters.", path, remedies=[file_all])
    return messages[0]
