"""Writes a letter and its cut, and makes the turns' files cite it. Call these under the lock."""

from dataclasses import replace

from zine.letters.message import Message
from zine.letters.origin import SentBy
from zine.letters.passages import MATTERS, Kind, SeatTurn, routes_in
from zine.play.letter_contents import in_question
from zine.play.letters import ATTACHMENTS, Decision, Envelope, Letter
from zine.postroom.answers import settle_queries
from zine.postroom.citing import Screening, citations, kept, uncite
from zine.postroom.cutting import cut_letter
from zine.postroom.post_room import PostRoom
from zine.source.mistakes import Findings, Refusal
from zine.source.remedies import Act, Remedy


def store(
    room: PostRoom, letter: Letter, message: Message, screening: Screening, turn: str = ""
) -> None:
    """It counts only from the last step, so an interruption leaves none of it half filed."""
    post = room.post
    files = {f"{ATTACHMENTS}/{name}": content for name, content in message.attachments}
    post.begin(letter, {f"original{message.suffix}": message.original, **files})
    _cite(room, letter, screening, turn)
    post.finish(letter)
    room.changed()
    settle_queries(room, letter)


def cut_again(room: PostRoom, old: Letter, envelope: Envelope, screening: Screening) -> Letter:
    if any(room.is_sealed(each) for each in old.passages if each.matter in MATTERS):
        raise Refusal.of(f"Letter {old.id} is part of a sealed turn.", remedies=[move_remedy(old)])
    uncite(room, old)
    done = [each for each in old.decisions if any(passage.done for passage in each.passages)]
    letter = replace(cut_letter(room, old.text, envelope), id=old.id, decisions=done)
    _cite(room, letter, screening)
    if old.decisions:
        room.post.save_decisions(letter)
    room.post.save_cut(letter)
    room.changed()
    settle_queries(room, letter)
    return letter


def _cite(room: PostRoom, letter: Letter, screening: Screening, turn: str = "") -> None:
    """Under the seats that it is filed under, and wherever else its passages go."""
    if letter.envelope.sent_by is not SentBy.PROGRAM:
        _question_earlier(room, letter)
    given = [
        SeatTurn(name, seat, turn or room.game(name).needs_open_turn().id)
        for name, seat in letter.envelope.filed_under.items()
    ]
    for edit in citations(room, letter, [*given, *routes_in(letter.passages)], screening):
        edit.save()


def _question_earlier(room: PostRoom, letter: Letter) -> None:
    """Puts in question the writer's press that is still to be printed."""
    for earlier in [e for e in room.letters(Findings()) if _has_one_writer(e, letter)]:
        press = (each for each in earlier.passages if each.kind is Kind.PRESS)
        starts = {p.start for p in press if room.game_of(p) and not room.issue_of(p)}
        questioned = in_question(earlier, letter) if starts else ()
        if doubted := [each for each in questioned if each.start in starts]:
            earlier = kept(room, earlier)
            decision = Decision("Put in question", doubted, later_letter=letter.id)
            room.post.save_decisions(replace(earlier, decisions=[*earlier.decisions, decision]))


def move_remedy(letter: Letter) -> Remedy:
    return Remedy(Act.MOVE_LETTER, letter.id, to="send it to another game, seat or turn")


def _has_one_writer(earlier: Letter, later: Letter) -> bool:
    """With no player named, those that were filed under one seat."""
    one, other = earlier.envelope, later.envelope
    shares_a_seat = not set(one.filed_under.items()).isdisjoint(other.filed_under.items())
    is_same = one.sender == other.sender and (bool(one.sender) or shares_a_seat)
    return is_same and earlier.id != later.id
