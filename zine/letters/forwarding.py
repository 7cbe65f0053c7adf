"""The headers written out in a text: a paste's own, and those of a message forwarded in line."""

import re
from typing import NamedTuple

from zine.letters.envelope import Envelope, mailbox_in, written_envelope
from zine.letters.header_lines import ADDRESS, LABELS, Header, are_of_a_mail, header_block
from zine.letters.quoting import (
    FORWARD_SUBJECT,
    REPLY_SUBJECT,
    depth_of,
    quotations,
    titles_a_forward,
    without_marks,
    without_shared_marks,
)
from zine.letters.written_dates import written_date

# A rule and a title may stand above the headers, with blank lines.
_MOST_LINES_ABOVE = 6
_OTHER_LABELS = ("cc", "bcc", "reply-to", "importance", "attachments")


class Forward(NamedTuple):
    envelope: Envelope
    body: str


def pasted_envelope(text: str) -> Envelope:
    headers, _ = header_block(text.split("\n", 50), 0)
    fields = {LABELS.get(header.label) for header in headers} - {None}
    is_mail = ("from" in fields and len(fields) > 1) or are_of_a_mail(headers, under_a_title=False)
    return written_envelope(headers, None) if is_mail else Envelope()


def with_opening_rule(body: str, outer: Envelope) -> str:
    """Outlook draws no rule above a bare forward, whose headers would pass for a paste's own."""
    inner = pasted_envelope(body)
    is_writers = inner.address.lower() == outer.address.lower() or (
        not inner.address and inner.name == outer.name
    )
    is_old_mail = inner.subject and (FORWARD_SUBJECT.match(outer.subject) or not is_writers)
    return f"{'_' * 32}\n{body}" if is_old_mail else body


def inline_forward(body: str, outer: Envelope) -> Forward | None:
    """None for a reply, whose subject and title do not say that it is forwarded."""
    lines = without_shared_marks(body.split("\n"))
    zone = outer.sent.tzinfo if outer.sent else None
    for span in quotations(lines)[:1]:
        quoted = lines[span.start : span.stop]
        is_forward = bool(FORWARD_SUBJECT.match(outer.subject))
        for index, line in enumerate(quoted[:_MOST_LINES_ABOVE]):
            depth = depth_of(line)
            inner = [without_marks(each, depth) for each in quoted[index:]]
            headers, end = header_block(inner, 0)
            if headers and headers[0].value and are_of_a_mail(headers, under_a_title=True):
                end -= _lines_of_body(headers)
                envelope = written_envelope(headers, zone)
                return Forward(envelope, _unquoted(inner[end:])) if is_forward else None
            if is_forward and line.rstrip().endswith((":", "：")) and ADDRESS.search(line):
                # Outlook for the Mac forwards under an attribution.
                subject = re.sub(r"^[^:：]*[:：]\s*", "", outer.subject)
                before, address = mailbox_in(line)
                envelope = Envelope(address, sent=written_date(before, zone), subject=subject)
                return Forward(envelope, _unquoted(inner[1:]))
            is_forward |= titles_a_forward(inner[0]) and not REPLY_SUBJECT.match(outer.subject)
    return None


def _lines_of_body(headers: list[Header]) -> int:
    """With no blank line below the headers, `ROME: All is well` is taken for one of them."""
    known = [label in LABELS or label in _OTHER_LABELS for label, _ in headers]
    return known[::-1].index(True) if sum(known) >= 3 else 0


def _unquoted(lines: list[str]) -> str:
    lines = without_shared_marks(lines)
    if all(line.startswith(" ") for line in lines if line.strip()):
        lines = [line.removeprefix(" ") for line in lines]
    return "\n".join(lines)
