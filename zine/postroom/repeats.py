"""Recognises a letter that is on file already."""

from zine.letters.message import Message
from zine.play.letters import Letter, LetterSummary, Post
from zine.postroom.cutting import NO_TEXT
from zine.source.dates import Moment


def filed_before(post: Post, message: Message) -> Letter | None:
    """By its Message-ID, or if it has none, by its sender and its date."""
    dated = message.sent or message.arrived
    sent = Moment.of(dated) if dated and message.address else None

    def may_be_it(old: LetterSummary) -> bool:
        is_theirs = bool(message.message_id) or old.address == message.address
        return old.message_id == message.message_id and is_theirs

    for letter in post.readable(may_be_it) if message.message_id or sent else ():
        old = letter.envelope
        is_alike = (old.address, old.written or old.received) == (message.address, sent)
        same = old.message_id == message.message_id and (message.message_id or is_alike)
        if same and letter.text.split() == (message.text or NO_TEXT).split():
            return letter
    return None
