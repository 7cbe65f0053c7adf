"""Who wrote a message, to whom and when, and how to tell from headers written out as text."""

import re
from dataclasses import dataclass
from datetime import datetime, tzinfo

from zine.letters.header_lines import ADDRESS, LABELS, Header, is_timestamp
from zine.letters.written_dates import written_date
from zine.source.text import tidy_text


@dataclass(frozen=True)
class Envelope:
    address: str = ""
    name: str = ""
    recipients: tuple[str, ...] = ()
    sent: datetime | None = None
    subject: str = ""
    message_id: str = ""


def one_line(text: str) -> str:
    return " ".join(tidy_text(text).split())


def mailbox_in(text: str) -> tuple[str, str]:
    """The name and address in `Ann <ann@example.org>`, or `Ann [mailto:ann@example.org]`."""
    bracketed = re.search(rf"[<\[(]\s*(?:mailto:)?({ADDRESS.pattern})", text)
    found = bracketed or re.search(f"({ADDRESS.pattern})", text)
    name = text[: found.start()] if found else text
    return one_line(name).strip("\"'* "), found[1] if found else ""


def written_envelope(headers: list[Header], zone: tzinfo | None) -> Envelope:
    """An hour that names no zone is in `zone`, or else in this computer's."""
    fields: dict[str, str] = {}
    for label, value in headers:
        if label in LABELS:
            fields.setdefault(LABELS[label], value)
    if "from" not in fields:
        fields = _fields_by_shape([each for each in headers if each.label not in LABELS]) | fields
    name, address = mailbox_in(fields.get("from", ""))
    return Envelope(
        address=address,
        name=name,
        recipients=tuple(dict.fromkeys(ADDRESS.findall(fields.get("to", "")))),
        sent=written_date(fields.get("date", ""), zone),
        subject=one_line(fields.get("subject", "")),
    )


def _fields_by_shape(headers: list[Header]) -> dict[str, str]:
    """In any language the writer comes before the recipients."""
    values = [value for label, value in headers if label not in ("cc", "bcc", "reply-to")]
    dates = [value for value in values if is_timestamp(value)]
    people = [value for value in values if ADDRESS.search(value)]
    others = [value for value in values if value not in (*dates, *people)]
    # An address further down may be the recipient's, below a writer who is only named.
    if people and not people[1:] and values[0] != people[0]:
        people = []
    fields = dict(zip(("from", "to"), people, strict=False))
    return fields | {"date": "".join(dates[:1]), "subject": "".join(others[-1:])}
