"""Files the letters that the editor pastes in or names."""

from collections.abc import Sequence
from datetime import datetime

from zine.actions.outcome import argument
from zine.letters.message import Message
from zine.postroom.filing import Arrival, Filing, Given
from zine.postroom.post_room import PostRoom
from zine.source.dates import parse_moment
from zine.source.mistakes import Findings


def file_letters(
    room: PostRoom, messages: Sequence[Message], sender: str, when: str | None, findings: Findings
) -> list[Arrival]:
    with argument("received"):
        given = Given(sender, parse_moment(when) if when else None)
    return Filing(room, datetime.now(), findings).add(messages, given)
