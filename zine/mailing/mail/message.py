"""One reader's message, as the bytes that a server is given, and the addresses on it."""

import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from email.header import Header
from email.message import MIMEPart
from email.policy import SMTPUTF8
from email.utils import format_datetime, localtime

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
_TYPES = {"pdf": "application/pdf", "txt": "text/plain", "html": "text/html"}


def one_line(text: str) -> str:
    """Without line breaks or control codes, for a header or the editor's terminal."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def _encoded(header: str, text: str) -> str:
    return Header(text, "utf-8", header_name=header).encode(maxlinelen=_LONGEST_LINE)


def _named(header: str, mailbox: Mailbox) -> str:
    name = one_line(mailbox.name)
    shown = f'"{name}"' if _PLAIN.fullmatch(name) else _encoded(header, name) + "\n"
    return f"{shown} <{mailbox.address}>"


def attachment(title: str, suffix: str, content: bytes) -> MIMEPart:
    """Encoded once, for every message."""
    stem = re.sub("[^a-z0-9]+", "-", slug(title)).strip("-")[-50:]
    main, sub = _TYPES[suffix].split("/")
    if main == "text":
        # RFC 2046, 4.1.1: text has CRLF, even inside base64.
        content = re.sub(rb"\r?\n", b"\r\n", content)
    part = MIMEPart(_POLICY)
    part.set_content(
        content,
        main,
        sub,
        filename=f"{stem or 'zine'}.{suffix}",
        params={"charset": "utf-8"} if main == "text" else {},
    )
    return part


def compose(
    sender: Mailbox, to: Mailbox, subject: str, text: str, attachments: Sequence[MIMEPart]
) -> bytes:
    subject, message = one_line(subject), MIMEPart(_POLICY)
    headers = {
        "From": _named("From", sender),
        "To": _named("To", to),
        "Subject": subject if _PLAIN.fullmatch(subject) else _encoded("Subject", subject),
        "Date": format_datetime(localtime()),
        "MIME-Version": "1.0",
        # The usual recipe would tell every reader this computer's name.
        "Message-ID": f"<{uuid.uuid4().hex}@{sender.domain}>",
    }
    for name, value in headers.items():
        message.set_raw(name, value)
    message.set_content(text, cte="quoted-printable")
    if attachments:
        message.make_mixed()
    for part in attachments:
        message.attach(part)
    return message.as_bytes()
