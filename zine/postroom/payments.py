"""Tells a payment that a letter speaks of from one that is in the ledger already."""

from contextlib import suppress
from datetime import date, timedelta

from zine.accounts.ledger import PAYMENT, Ledger
from zine.play.letters import Letter
from zine.postroom.post_room import PostRoom
from zine.source.dates import long_date
from zine.source.money import parse_amount

# Money and the letter that speaks of it come within so long of each other.
_NEAR = timedelta(days=30)


def booked_already(room: PostRoom, letter: Letter, words: str, amount: str) -> str:
    """What shows that it is, or ""."""
    sender, received = letter.envelope.sender, letter.envelope.received
    since = min(received.day if received else date.today(), date.today()) - _NEAR
    recent = [
        each
        for each in Ledger(room.folder).standing()
        if (each.reader, each.kind or PAYMENT, each.imported) == (sender, PAYMENT, "")
        and each.date >= since
    ]
    for entry in recent:
        with suppress(ValueError):
            sent = entry.exchanged.partition(" at ")[0]
            if parse_amount(amount, "") in (entry.amount, sent and parse_amount(sent, "")):
                return f"a payment of {amount} is booked already, on {long_date(entry.date)}"
    # The editor may have booked another amount for it, as when a fee was taken off.
    for other in room.post.readable() if recent else ():
        paid = (each for each in other.passages if "pay" in each.done.split())
        is_same = any(each.words(other.text).split() == words.split() for each in paid)
        if is_same and other.envelope.sender == sender and other.id != letter.id:
            return f"it is booked already, from letter {other.id}"
    return ""
