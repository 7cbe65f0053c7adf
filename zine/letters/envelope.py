"""Who wrote a message, to whom and when, by headers that are written out as text.

They are a paste's own, or those of a message forwarded in line, in the mail program's language.
"""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple

from zine.letters.header_lines import (
    ADDRESS,
    LABELS,
    Header,
    are_of_a_mail,
    header_block,
    is_timestamp,
)
from zine.letters.origin import SentBy
from zine.letters.quoting import (
    FORWARD_SUBJECT,
    REPLY_SUBJECT,
    depth_of,
    quotations,
    titles_a_forward,
    without_marks,
    without_shared_marks,
)
from zine.source.text import tidy_text

# A rule and a title may stand above the headers, with blank lines.
_MOST_LINES_ABOVE = 6
_OTHER_LABELS = ("cc", "bcc", "reply-to", "importance", "attachments")
# How the months begin in English, German, French, Spanish, Italian, Portuguese, Dutch, the
# Scandinavian languages, Polish and Russian.
_MONTHS = (
    "jan|jän|ene|gen|sty|янв",
    "feb|fév|fev|lut|фев",
    "mar|mär|mrz|maa|mrt|мар",
    "apr|avr|abr|kwi|апр",
    "may|mai|mei|maj|mag|ма[яй]",
    "jun|juin|giu|cze|июн",
    "jul|juil|lug|lip|июл",
    "aug|aoû|ago|sie|авг",
    "sep|set|wrz|сен",
    "oct|okt|ott|out|paź|окт",
    "nov|lis|ноя",
    "dec|dez|déc|dic|des|gru|дек",
)
# Finnish and Czech months that begin as other months do in those languages.
_OTHER_MONTHS = re.compile(r"marras|listopadu")
# Each zone's hours east of Greenwich, in Europe, Asia and Oceania, and then in North America.
_HOURS_EAST = {"ut": 0, "utc": 0, "gmt": 0, "wet": 0, "bst": 1, "west": 1, "cet": 1, "mez": 1}
_HOURS_EAST |= {"cest": 2, "mesz": 2, "eet": 2, "eest": 3, "msk": 3}
_HOURS_EAST |= {"jst": 9, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13}
_HOURS_EAST |= {"est": -5, "edt": -4, "cst": -6, "cdt": -5}
_HOURS_EAST |= {"mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_OFFSET = re.compile(r"(?:gmt|utc|(?<=\s)|(?<=:\d\d))([+−-])(\d\d?):?(\d\d)?(?![\d/.-])")
_CLOCK = re.compile(r"(?<![\d.:])(\d\d?)[:：.h](\d\d)(?::(\d\d))?(?!\d|\.\d)")
_AFTERNOON = re.compile(r"(?<![a-z])p\.? ?m\b|午後|下午|晚上")
_MORNING = re.compile(r"(?<=\d)\s?a\.? ?m\b|午前|上午")
_LONGEST_DATE = 100


@dataclass(frozen=True, kw_only=True)
class MailHeaders:
    address: str = ""
    name: str = ""
    # Those in To, not in Cc.
    recipients: tuple[str, ...] = ()
    sent: datetime | None = None
    subject: str = ""
    message_id: str = ""
    sent_by: SentBy = SentBy.PERSON
    # It failed DMARC, or gives two senders.
    may_be_forged: bool = False
    # The purposes of our own messages in its thread.
    answers: frozenset[str] = frozenset()
    # The tag of the one that it replies to.
    answers_tag: str = ""
    # It was sent by this program, though perhaps for another zine.
    is_from_a_zine: bool = False


def one_line(text: str) -> str:
    return " ".join(tidy_text(text).split())


def mailbox_in(text: str) -> tuple[str, str]:
    """The name and address in `Ann <ann@example.org>`, or `Ann [mailto:ann@example.org]`."""
    bracketed = re.search(rf"[<\[(]\s*(?:mailto:)?({ADDRESS.pattern})", text)
    found = bracketed or re.search(f"({ADDRESS.pattern})", text)
    name = text[: found.start()] if found else text
    return one_line(name).strip("\"'* "), found[1] if found else ""


def written_envelope(headers: list[Header], zone: tzinfo | None) -> MailHeaders:
    """An hour that names no zone is in `zone`, or else in this computer's."""
    fields: dict[str, str] = {}
    for label, value in headers:
        if label in LABELS:
            fields.setdefault(LABELS[label], value)
    if "from" not in fields:
        fields = _fields_by_shape([each for each in headers if each.label not in LABELS]) | fields
    name, address = mailbox_in(fields.get("from", ""))
    return MailHeaders(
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


class Forward(NamedTuple):
    envelope: MailHeaders
    body: str


def pasted_envelope(text: str) -> MailHeaders:
    headers, _ = header_block(text.split("\n", 50), 0)
    fields = {LABELS.get(header.label) for header in headers} - {None}
    is_mail = ("from" in fields and len(fields) > 1) or are_of_a_mail(headers, under_a_title=False)
    return written_envelope(headers, None) if is_mail else MailHeaders()


def with_opening_rule(body: str, outer: MailHeaders) -> str:
    """Outlook draws no rule above a bare forward, whose headers would pass for a paste's own."""
    inner = pasted_envelope(body)
    is_only_named = not inner.address and inner.name == outer.name
    is_writers = is_only_named or inner.address.lower() == outer.address.lower()
    is_old_mail = inner.subject and (FORWARD_SUBJECT.match(outer.subject) or not is_writers)
    return f"{'_' * 32}\n{body}" if is_old_mail else body


def inline_forward(body: str, outer: MailHeaders) -> Forward | None:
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
                sent = written_date(before, zone)
                envelope = MailHeaders(address=address, sent=sent, subject=subject)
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


def written_date(text: str, zone: tzinfo | None) -> datetime | None:
    """None unless it has one reading. A day with no hour is its first minute."""
    text = " ".join(text[:_LONGEST_DATE].lower().split())
    try:
        clock = _CLOCK.search(text)
        hour = time()
        if clock:
            hour = _hour(clock, text)
            zone = _zone(text[clock.end() - 3 :]) or zone
            text = f"{text[: clock.start()]} {_OFFSET.sub('', text[clock.end() :])}"
        day = _day(text)
        if day is None or not 1980 < day.year < 2200:
            return None
        moment = datetime.combine(day, hour, zone)
    except ValueError:
        return None
    return moment if zone else moment.astimezone()


def _hour(clock: re.Match[str], text: str) -> time:
    hour = int(clock[1])
    if _AFTERNOON.search(text):
        hour = hour % 12 + 12
    elif _MORNING.search(text):
        hour %= 12
    return time(hour, int(clock[2]), int(clock[3] or 0))


def _zone(text: str) -> tzinfo | None:
    if found := _OFFSET.search(text):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    for word in re.findall(r"[a-z]+", text):
        if word in _HOURS_EAST:
            return timezone(timedelta(hours=_HOURS_EAST[word]))
    return UTC if re.match(r":\d\dz\b", text) else None


def _day(text: str) -> date | None:
    if found := re.search(r"(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)", text):
        return date(int(found[1]), int(found[2]), int(found[3]))
    if found := re.search(r"(?<!\d)(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)", text):
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        year += 2000 if year < 100 else 0
        # No one who writes dots puts the month first.
        if found[2] == "." or first > 12 or first == second:
            return date(year, second, first)
        return date(year, first, second) if second > 12 else None
    years = re.findall(r"(?<!\d)\d{4}(?!\d)", text)
    days = re.findall(r"(?<!\d)\d\d?(?!\d)", text)
    months = [
        number
        for word in re.findall(r"[^\W\d]+", text.partition("(")[0])
        for number, beginnings in enumerate(_MONTHS, 1)
        if re.match(beginnings, word) and not _OTHER_MONTHS.match(word)
    ]
    if len(years) != 1 or len(days) != 1 or not months:
        return None
    # The last, since `mar.` is also Tuesday in French, Spanish and Italian.
    return date(int(years[0]), months[-1], int(days[0]))
