"""`issues/N/published.yaml`: the record whose existence makes an issue published."""

from decimal import Decimal

from zine.source.schema import Amount, Date, Line, Lines, Model, Several, StoredFile

RECORD = "published.yaml"


class Copy(Model):
    """One reader's copy, as it was sent. With no address it went by e-mail."""

    reader: Line
    name: Line
    address: Lines = ()
    status: Line
    charge: Amount = Decimal(0)
    # What was left after the charge, and whether that was too little for another issue.
    credit: Amount = Decimal(0)
    renew: bool = False


class Published(StoredFile):
    # Its folder's name, so that a copy of the folder does not charge everyone again.
    issue: Line
    published: Date
    date: Date
    number: Line
    deadline: Date | None = None
    currency: Line
    turns: dict[str, Several[str]] = {}
    notices: dict[str, Several[str]] = {}
    # Those that found room, by their place in the list, from 1.
    fillers: Several[int] = ()
    copies: list[Copy] = []
