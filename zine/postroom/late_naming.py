"""Puts a reader's name to a letter that is on file. Call it under the lock."""

from zine.play.letters import Letter
from zine.postroom.citing import Screening
from zine.postroom.post_room import PostRoom
from zine.postroom.senders import Senders
from zine.postroom.storing import cut_again, move_remedy
from zine.source.mistakes import Findings, Refusal, refusing


def name_sender(
    room: PostRoom, senders: Senders, letter: Letter, who: str, findings: Findings
) -> Letter:
    """Cuts it afresh as that reader's, with any others that waited on the same address."""
    with refusing():
        reader = room.folder.directory.find(who)
    address = letter.envelope.address
    if letter.is_typed or letter.envelope.as_press:
        raise Refusal.of("That letter was filed under a seat.", remedies=[move_remedy(letter)])
    named = _renamed(room, letter, reader, findings)
    senders.remember(address, reader)
    is_theirs = senders.readers_at(address) == [reader]
    for other in room.post.readable(lambda e: not e.sender) if is_theirs else ():
        envelope = other.envelope
        is_settled = envelope.sender or envelope.as_press or other.decisions
        has_the_address = envelope.address.casefold() == address.casefold()
        has_the_address &= not envelope.may_be_forged
        if has_the_address and other.id != letter.id and not is_settled:
            _renamed(room, other, reader, findings)
    return named


def _renamed(room: PostRoom, letter: Letter, reader: str, findings: Findings) -> Letter:
    envelope = letter.envelope.model_copy(update={"sender": reader, "filed_under": {}})
    return cut_again(room, letter, envelope, Screening(findings))
