"""A saved e-mail: who sent it, when, and its text."""

import re
from dataclasses import dataclass
from datetime import UTC
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from email.utils import parseaddr
from html.parser import HTMLParser
from pathlib import Path

from zine.source.dates import Moment
from zine.source.mistakes import Refusal
from zine.source.text import as_text, read_bytes, tidy_text

LETTER_LIMIT_MB = 2
# The standard library raises all of these on damaged headers, odd character sets and broken HTML.
_UNDECODABLE = (
    LookupError,
    ValueError,
    AttributeError,
    TypeError,
    OverflowError,
    RecursionError,
    AssertionError,
)


@dataclass(frozen=True)
class Mail:
    text: str
    address: str = ""
    sent: Moment | None = None
    subject: str = ""
    attachments: tuple[str, ...] = ()


class _Words(HTMLParser):
    """The text of an HTML mail, with a `>` before each quoted line."""

    _BLOCKS = ("div", "li", "tr", "pre", "h1", "h2", "h3", "h4", "hr")

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._in_line = False
        self._open = dict.fromkeys(("blockquote", "style", "script", "title", "pre"), 0)

    def _tag(self, tag: str, step: int) -> None:
        if tag in self._open:
            self._open[tag] = max(0, self._open[tag] + step)
        # Nested blocks start one line between them. Only a paragraph or a break leaves a gap.
        forced = (tag == "br" and step > 0) or tag in ("p", "blockquote")
        if forced or (tag in self._BLOCKS and self._in_line):
            self.pieces.append("\n" + "> " * bool(self._open["blockquote"]))
            self._in_line = False
        elif tag in ("td", "th"):
            self.pieces.append(" ")

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._tag(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._tag(tag, -1)

    def handle_data(self, data: str) -> None:
        if any(self._open[tag] for tag in ("style", "script", "title")):
            return
        if self._open["pre"]:
            self.pieces.append(data.replace("\n", "\n" + "> " * bool(self._open["blockquote"])))
        elif self._in_line or data.strip():
            self.pieces.append(re.sub(r"\s+", " ", data))
        self._in_line |= bool(data.strip())


def read_mail(path: Path | None) -> Mail:
    """From a file or standard input."""
    return as_mail(read_bytes(path, LETTER_LIMIT_MB), path)


def as_mail(data: bytes, path: Path | None) -> Mail:
    """A saved e-mail is known by its name, or by its headers."""
    saved = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    head = re.split(rb"\n\r?\n", saved, maxsplit=1)[0]
    is_mime = re.match(rb"[\w-]+:|From ", head) and re.search(rb"(?im)^MIME-Version:", head)
    if not (is_mime or (path and path.suffix.lower() == ".eml")):
        return Mail(as_text(data, path))
    try:
        return _from_message(message_from_bytes(saved, policy=policy.default), path)
    except _UNDECODABLE:
        raise Refusal.of("This e-mail cannot be decoded. Paste its text instead.", path) from None


def _from_message(message: EmailMessage, path: Path | None) -> Mail:
    body = message.get_body(("plain", "html"))
    if body is None or not message.keys():
        raise Refusal.of(
            "This is not a saved e-mail with text in it. Paste the orders instead.", path
        )
    html = message.get_body(("html",))
    date = getattr(message["date"], "datetime", None)
    return Mail(
        _text(body, path).strip("\n") or (_text(html, path) if html else ""),
        address=tidy_text(parseaddr(str(message.get("from", "")))[1]),
        # A date with no zone was written `-0000`, which means UTC.
        sent=Moment.of(date if date.tzinfo else date.replace(tzinfo=UTC)) if date else None,
        subject=" ".join(tidy_text(str(message.get("subject", ""))).split()),
        attachments=tuple(
            tidy_text(part.get_filename() or "(unnamed)") for part in message.iter_attachments()
        ),
    )


def _text(part: MIMEPart, path: Path | None) -> str:
    payload = part.get_payload(decode=True)
    assert isinstance(payload, bytes)
    try:
        text = tidy_text(payload.decode(part.get_content_charset("utf-8")))
    except UnicodeDecodeError:
        text = as_text(payload, path)
    if part.get_content_subtype() == "html":
        words = _Words()
        words.feed(text)
        words.close()
        return tidy_text("".join(words.pieces))
    if str(part.get_param("format")).lower() == "flowed":
        # A line that ends in a space was wrapped by the mail program, perhaps in mid-order.
        gap = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        return re.sub(r"(?m)^(?!>|-- $)(.*) \n(?=[^>\n])", rf"\1{gap}", text)
    return text
