"""One reader's message, as the bytes that a server is given, and the addresses on it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from email.header import Header
from email.message import MIMEPart
from email.policy import SMTPUTF8
from email.utils import format_datetime, localtime
from functools import cached_property

from zine.letters.origin import OWN_HEADER, Purpose, own_message_id
from zine.source.people import server_address
from zine.source.schema import slug

_NAMED = re.compile(r"(?P<name>[^<>]*)<(?P<address>[^<>]*)>")


@dataclass(frozen=True)
class Mailbox:
    name: str
    address: str

    @property
    def domain(self) -> str:
        return self.address.rpartition("@")[2]

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.name else self.address


def parse_mailbox(text: str) -> Mailbox:
    """Reads `ann@example.org` or `Ann Example <ann@example.org>`."""
    named = _NAMED.fullmatch(text)
    address = server_address((named["address"] if named else text).strip())
    return Mailbox(named["name"].strip(' "') if named else "", address)


# Of an encoded line, by RFC 2045 and 2047. The library allows 78.
_LONGEST_LINE = 76
# Headers are encoded here and left alone: in refolding one, the library decodes whatever looks
# encoded, line breaks included. Only an address is ever left as UTF-8.
_POLICY = SMTPUTF8.clone(refold_source="none", max_line_length=_LONGEST_LINE)
_PLAIN = re.compile(r"[A-Za-z0-9 .,:'()&!#/-]{0,66}")
_TYPES = {
    "pdf": "application/pdf",
    "txt": "text/plain",
    "html": "text/html",
    "ics": "text/calendar",
    "png": "image/png",
}
# Any other is not repeated, since a stranger's program wrote it.
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,500}>")
# By RFC 3834, so that no responder answers what no person wrote.
_AUTOMATIC = {Purpose.RECEIPT: "auto-replied", Purpose.REMINDER: "auto-generated"}


def one_line(text: str) -> str:
    """Without line breaks or control codes, for a header or the editor's terminal."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def _encoded(header: str, text: str) -> str:
    return Header(text, "utf-8", header_name=header).encode(maxlinelen=_LONGEST_LINE)


def _named(header: str, mailbox: Mailbox) -> str:
    name = one_line(mailbox.name)
    shown = f'"{name}"' if _PLAIN.fullmatch(name) else _encoded(header, name) + "\n"
    return f"{shown} <{mailbox.address}>"


@dataclass(frozen=True)
class Attached:
    title: str
    suffix: str
    # Or what makes it, if that is slow and the message may not be sent.
    content: bytes | Callable[[], bytes]

    @property
    def filename(self) -> str:
        stem = re.sub("[^a-z0-9]+", "-", slug(self.title)).strip("-")[-50:]
        return f"{stem or 'zine'}.{self.suffix}"

    @cached_property
    def part(self) -> MIMEPart:
        """Encoded once, for every message."""
        content = self.content() if callable(self.content) else self.content
        main, sub = _TYPES[self.suffix].split("/")
        if main == "text":
            # RFC 2046, 4.1.1: text has CRLF, even inside base64.
            content = re.sub(rb"\r?\n", b"\r\n", content)
        part = MIMEPart(_POLICY)
        params = {"charset": "utf-8"} if main == "text" else {}
        part.set_content(content, main, sub, filename=self.filename, params=params)
        return part


@dataclass(frozen=True)
class Origin:
    """Who sends a message, and why."""

    sender: Mailbox
    purpose: Purpose
    tag: str
    in_reply_to: str = ""

    def headers(self) -> dict[str, str]:
        own_id = own_message_id(self.purpose, self.tag, self.sender.domain)
        headers = {"From": _named("From", self.sender), "Message-ID": own_id, OWN_HEADER: own_id}
        if _MESSAGE_ID.fullmatch(self.in_reply_to):
            headers |= dict.fromkeys(("In-Reply-To", "References"), self.in_reply_to)
        if self.purpose in _AUTOMATIC:
            headers["Auto-Submitted"] = _AUTOMATIC[self.purpose]
        return headers


def compose(
    origin: Origin, to: Mailbox, subject: str, text: str, attachments: Sequence[MIMEPart]
) -> bytes:
    subject, message = one_line(subject), MIMEPart(_POLICY)
    headers = origin.headers() | {
        "To": _named("To", to),
        "Subject": subject if _PLAIN.fullmatch(subject) else _encoded("Subject", subject),
        "Date": format_datetime(localtime()),
        "MIME-Version": "1.0",
    }
    for name, value in headers.items():
        message.set_raw(name, value)
    message.set_content(text, cte="quoted-printable")
    if attachments:
        message.make_mixed()
    for part in attachments:
        message.attach(part)
    return message.as_bytes()
