"""A saved e-mail: who sent it, when, and its text."""

import re
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.utils import parseaddr
from html.parser import HTMLParser
from pathlib import Path

from zine.source.dates import Moment
from zine.source.mistakes import Refusal
from zine.source.text import read_bytes, read_text, tidy_text

LETTER_LIMIT_MB = 2


@dataclass(frozen=True)
class Mail:
    text: str
    address: str = ""
    sent: Moment | None = None
    subject: str = ""
    attachments: tuple[str, ...] = ()


class _Words(HTMLParser):
    """The text of an HTML mail, with a `>` before each quoted line."""

    _BLOCKS = ("p", "div", "br", "li", "tr", "blockquote", "h1", "h2", "h3", "hr")

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._open = dict.fromkeys(("blockquote", "style", "script", "title", "pre"), 0)

    def _tag(self, tag: str, step: int) -> None:
        if tag in self._open:
            self._open[tag] = max(0, self._open[tag] + step)
        if tag in self._BLOCKS and (step > 0 or tag in ("p", "blockquote")):
            self.pieces.append("\n" + "> " * bool(self._open["blockquote"]))
        elif tag == "td":
            self.pieces.append(" ")

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._tag(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._tag(tag, -1)

    def handle_data(self, data: str) -> None:
        if self._open["pre"]:
            self.pieces.append(data.replace("\n", "\n" + "> " * bool(self._open["blockquote"])))
        elif not any(self._open[tag] for tag in ("style", "script", "title")):
            self.pieces.append(re.sub(r"\s+", " ", data))


def read_mail(path: Path | None) -> Mail:
    """From a `.eml` file, a text file, or standard input."""
    if path is None or path.suffix.lower() != ".eml":
        return Mail(read_text(path, LETTER_LIMIT_MB))
    message = message_from_bytes(
        read_bytes(path, LETTER_LIMIT_MB).removeprefix(b"\xef\xbb\xbf").lstrip(),
        policy=policy.default,
    )
    body = message.get_body(("plain", "html"))
    if body is None or not message.keys():
        raise Refusal.of(
            "This is not a saved e-mail with text in it. Paste the orders instead.", path
        )
    payload = body.get_payload(decode=True)
    assert isinstance(payload, bytes)
    try:
        text = payload.decode(body.get_content_charset("utf-8"), errors="replace")
    except LookupError:
        raise Refusal.of(
            "This mail's character set is unknown. Paste its text instead.", path
        ) from None
    if body.get_content_subtype() == "html":
        words = _Words()
        words.feed(text)
        words.close()
        text = "".join(words.pieces)
    date = getattr(message["date"], "datetime", None)
    return Mail(
        tidy_text(text),
        address=parseaddr(str(message.get("from", "")))[1],
        sent=Moment.of(date) if date else None,
        subject=" ".join(tidy_text(str(message.get("subject", ""))).split()),
        attachments=tuple(
            part.get_filename() or "(unnamed)" for part in message.iter_attachments()
        ),
    )
