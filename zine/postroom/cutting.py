"""Tells the cutter what the zine knows of a letter's writer, and doubts what it must."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zine.gamekit.protocol import GM
from zine.letters.cutter import cut
from zine.letters.filed import Answering
from zine.letters.origin import Purpose, SentBy
from zine.letters.own_mail import echo_in
from zine.letters.passages import MATTERS, Kind, Passage
from zine.letters.writer import Seat, Writer
from zine.play.counting_sets import OnFile
from zine.play.cutter_seats import address_of, editors_of, game_names, seat_in
from zine.play.letter_contents import TurnPost, gms_press
from zine.play.letters import Envelope, Letter
from zine.play.seat_names import is_non_player
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import receipt_for
from zine.postroom.sent_mail import LOST, sent_to
from zine.source.mistakes import Findings

MAY_BE_FORGED = "It failed the check on its sender's address, so it may be forged."
NO_TEXT = "(This letter has no text.)\n"


def cut_letter(
    room: PostRoom, text: str, envelope: Envelope, turn: str = "", when: str = ""
) -> Letter:
    text = text or NO_TEXT
    filed = envelope.for_the_cutter(when)
    passages: Sequence[Passage]
    if GM in envelope.filed_under.values():
        game = room.game(next(iter(envelope.filed_under)))
        passages = gms_press(game, game.needs_open_turn().id, text, filed)
    else:
        may_reply = envelope.sender and not envelope.as_press
        sent = sent_to(room.post.path, envelope.sender) if may_reply else []
        writer, echo = _writer(room, envelope, turn), echo_in(text, sent, envelope.answers_tag)
        # A later message may open as the lost one did.
        if LOST in sent and echo and envelope.answers_tag not in ("", echo.message.tag):
            echo = None
        # A paste has no thread, and some providers replace our Message-ID.
        if echo and echo.message.of[0].startswith(Purpose.RECEIPT):
            envelope = envelope.model_copy(update={"answers_receipt": True})
        seats = (*writer.seats, *writer.open_games) if envelope.answers_receipt else ()
        asked = tuple(seat for seat in seats if _has_a_query(room, seat, envelope.sender))
        entered = [e for e in writer.open_games if (e in seats and e.has_set_on_file) or e in asked]
        answering = Answering(echo, asked, LOST in sent and not echo, tuple(entered))
        passages = cut(text, writer, filed._replace(answering=answering))
    if not (envelope.sender or envelope.filed_under):
        why = MAY_BE_FORGED if envelope.may_be_forged else "It is not known who wrote this."
        harmless = (Kind.COURTESY, Kind.QUOTED)
        passages = [p if p.kind in harmless else p.doubted(why) for p in passages]
    elif envelope.sent_by is SentBy.PROGRAM and not envelope.filed_under:
        passages = list(map(_of_auto_reply, passages))
    return Letter(room.next_id(), text, envelope, [_if_missed(room, each) for each in passages])


def _has_a_query(room: PostRoom, seat: Seat, sender: str) -> bool:
    game = room.game(seat.game)
    if not game.open_turn or game.open_turn.id != seat.turn:
        return False
    is_standby = sender == game.readers.in_seat(game.now, seat.power, standby=True)
    return bool(receipt_for(OnFile(TurnPost(game, game.now), seat.power, is_standby)).queried)


def _if_missed(room: PostRoom, passage: Passage) -> Passage:
    """Press for a turn that is in print can only go in the next issue, if it is not stale."""
    if passage.matter is not Kind.PRESS or not (issue := room.issue_of(passage)):
        return passage
    why = f"It was meant for issue {issue}, which is out."
    if turn := room.game(passage.game).open_turn:
        return replace(passage, turn=turn.id).doubted(why)
    return Passage(passage.start, passage.end, Kind.TALK, why=why)


def _writer(room: PostRoom, envelope: Envelope, turn: str) -> Writer:
    folder = room.folder
    given = list(_given_seats(room, envelope, turn))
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


def _given_seats(room: PostRoom, envelope: Envelope, turn: str) -> Iterator[Seat]:
    for name, power in envelope.filed_under.items():
        game = room.game(name)
        if is_non_player(power):
            yield seat_in(game, game.now, power)
        elif turn in game.stages:
            yield seat_in(game, game.stages[turn], power)
        else:
            called = game.readers.in_seat(game.now, power, standby=True)
            yield room.open_seat(game, power, bool(called) and envelope.sender == called)


def _of_auto_reply(passage: Passage) -> Passage:
    """It may only echo what it was sent, but a player's own program may also send orders."""
    why = "It seems to be an automatic reply."
    if passage.kind in MATTERS:
        return passage.doubted(why)
    is_talk = passage.kind in (Kind.TALK, Kind.UNCLEAR)
    return Passage(passage.start, passage.end, Kind.TALK, why=why) if is_talk else passage
