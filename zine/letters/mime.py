"""A saved e-mail taken apart: its headers, the text of its body, and its attachments."""

import mimetypes
import re
from contextlib import suppress
from datetime import UTC, datetime
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header
from email.message import Message as Part
from email.parser import BytesHeaderParser
from email.policy import Compat32
from email.utils import getaddresses, parsedate_to_datetime
from itertools import count, pairwise
from pathlib import Path
from typing import NamedTuple

import webencodings

from zine.letters.envelope import MailHeaders, mailbox_in, one_line
from zine.letters.file_text import (
    TEXT_LIMIT_MB,
    check_size,
    file_text,
    is_word,
    page_text,
    refuse_unreadable,
)
from zine.letters.header_lines import ADDRESS
from zine.letters.origin import OWN_HEADER, fails_dmarc, purposes_answered, sent_by, tag_answered
from zine.letters.quoting import QUOTE_MARK, quoted_spans, struck_spans
from zine.source.filenames import portable
from zine.source.mistakes import Refusal
from zine.source.text import as_text, tidy_text

_ATTACHED_MAIL = "application/x-attached-mail"
_MOST_PARTS = 1000
_LONGEST_HEADER = 20_000
# The standard library raises all of these on damaged headers and odd character sets.
_UNDECODABLE = (
    MessageError,
    LookupError,
    ValueError,
    AttributeError,
    TypeError,
    OverflowError,
    RecursionError,
)
_LONGEST_STEM_BYTES = 80
# A photo or a screenshot of orders is larger than this.
_LARGEST_LOGO = 20 * 2**10
_SIGNATURE_OR_CARD = re.compile(
    r"application/(?:x-)?(?:pkcs7-signature|pgp-signature|pgp-keys)|text/(?:x-)?vcard"
)


class Enclosure(NamedTuple):
    """A part that is not the body."""

    name: str
    content: bytes
    content_type: str
    charset: str = ""
    # Shown within the HTML, as a logo is.
    embedded: bool = False


class Mail(NamedTuple):
    envelope: MailHeaders
    body: str
    enclosures: list[Enclosure]


class _Policy(Compat32):
    """The older parser, since the newer raises on many a damaged header, and is slow."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        value = re.sub(r"[\r\n]", "", value[:_LONGEST_HEADER]).strip()
        return value if value.isascii() else decoded(value.encode(errors="surrogateescape"))


class _Part(Part):
    def get_content_type(self) -> str:
        """Keeps the parser out of an attached message, so that its bytes stay as they came."""
        content_type = super().get_content_type()
        if content_type in ("message/rfc822", "message/global"):
            return _ATTACHED_MAIL
        return content_type.replace("message/", "application/")


def decoded(data: bytes, label: str = "") -> str:
    encoding = webencodings.lookup(label)
    # Mail programs put these labels on whatever they send.
    if encoding is None or encoding.name in ("windows-1252", "utf-8", "replacement"):
        with suppress(Refusal):
            return as_text(data, None)
    return tidy_text(webencodings.decode(data, encoding or webencodings.UTF8)[0])


def read_mail(data: bytes, path: Path | None) -> Mail:
    made = count()

    def new_part(policy: _Policy | None = None) -> Part:
        if next(made) > _MOST_PARTS:
            message = f"This e-mail has over {_MOST_PARTS} parts. Paste its text instead."
            raise Refusal.of(message, path)
        return _Part(policy or _Policy())

    try:
        message = message_from_bytes(data, new_part, policy=_Policy())
        if not message.keys():
            raise Refusal.of("This is not a saved e-mail. Paste its text instead.", path)
        enclosures: list[Enclosure] = []
        return Mail(_envelope(message), _body(message, enclosures, path), enclosures)
    except _UNDECODABLE:
        raise Refusal.of("This e-mail cannot be decoded. Paste its text instead.", path) from None


def read_headers(head: bytes) -> MailHeaders:
    """Empty, if they cannot be decoded."""
    try:
        return _envelope(BytesHeaderParser(policy=_Policy()).parsebytes(head))
    except _UNDECODABLE:
        return MailHeaders()


def _words(header: str) -> str:
    """Decodes `=?utf-8?q?...?=`."""

    def decode(found: re.Match[str]) -> str:
        try:
            pieces = decode_header(found[0])
        except MessageError:
            return found[0]
        return "".join(
            piece if isinstance(piece, str) else decoded(piece, (label or "").partition("*")[0])
            for piece, label in pieces
        )

    word = r"=\?[\w*.:-]+\?[bqBQ]\?[^?]*\?="
    return one_line(re.sub(rf"{word}(?:\s*{word})*", decode, header))


def _envelope(message: Part) -> MailHeaders:
    sender = message.get("from", "")
    name, address = next(iter(_mailboxes(sender)), None) or mailbox_in(_words(sender))
    froms = message.get_all("from", [])
    senders = {each.casefold() for header in froms for _, each in _mailboxes(header)}
    to = ", ".join(message.get_all("to", []))[:_LONGEST_HEADER]
    recipients = [address for _, address in _mailboxes(to)] or ADDRESS.findall(to)
    return MailHeaders(
        address=one_line(address),
        name=_words(name),
        recipients=tuple(map(one_line, recipients)),
        sent=_sent(message.get("date", "")),
        subject=_words(message.get("subject", "")),
        message_id=one_line(message.get("message-id", "")),
        sent_by=sent_by(message),
        may_be_forged=fails_dmarc(message) or len(senders) > 1,
        answers=purposes_answered(message),
        answers_tag=tag_answered(message),
        is_from_a_zine=OWN_HEADER in message,
    )


def _mailboxes(header: str) -> list[tuple[str, str]]:
    return [(name, address) for name, address in getaddresses([header]) if "@" in address]


def _sent(header: str) -> datetime | None:
    try:
        sent = parsedate_to_datetime(header)
    except _UNDECODABLE:
        return None
    # At the ends of the calendar, a change of zone would overflow.
    if not 1 < sent.year < 9999:
        return None
    # A date with no zone was written `-0000`, which means UTC.
    return sent if sent.tzinfo else sent.replace(tzinfo=UTC)


def _body(part: Part, enclosures: list[Enclosure], path: Path | None) -> str:
    """Adds to `enclosures` all that is not text to be read in line."""
    if part.get_content_maintype() == "multipart":
        children = part.get_payload()
        if not isinstance(children, list):
            raise ValueError("Its boundary is missing.")
        texts = [_body(each, enclosures, path) for each in children if isinstance(each, Part)]
        texts = [text.strip("\n") for text in texts if text.strip()]
        if part.get_content_subtype() == "alternative" and texts:
            return texts[-1] if _shows_more(texts[-1], texts[0]) else texts[0]
        return "\n\n".join(texts)
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    content_type, charset = part.get_content_type(), part.get_content_charset("")
    name, attached = _words(part.get_filename("")), part.get_content_disposition() == "attachment"
    if content_type not in ("text/plain", "text/html") or name or attached:
        embedded = "content-id" in part and not attached
        enclosures.append(Enclosure(name, content, content_type, charset, embedded))
        return ""
    if content_type == "text/html":
        return page_text(decoded(content, charset or _meta_charset(content)), path)
    check_size(len(content), TEXT_LIMIT_MB, path, "Its text")
    text = decoded(content, charset)
    if str(part.get_param("format")).lower() == "flowed":
        return _unwrapped(text, str(part.get_param("delsp")).lower() == "yes")
    return text


def _meta_charset(html: bytes) -> str:
    found = re.search(rb"(?i)<meta[^>]+charset=[\"']?([\w-]+)", html[:2048])
    return found[1].decode() if found else ""


def _shows_more(rich: str, plain: str) -> bool:
    """Whether the plain part has lost something that the writer saw."""
    if struck_spans(rich) or (quoted_spans(rich) and not quoted_spans(plain)):
        return True
    # Outlook doubles the spacing of its plain text, and Gmail wraps its lines.
    if rich.split() == plain.split():
        return True
    # Yahoo and Samsung run the lines together: `A Ven-TyrF Nap-Ion`.
    lines = [words for line in rich.split("\n") if (words := line.lstrip(QUOTE_MARK).split())]
    joins = {above[-1] + below[0] for above, below in pairwise(lines)}
    return not (joins - set(rich.split())).isdisjoint(plain.split())


def _unwrapped(text: str, drop_space: bool) -> str:
    """RFC 3676: a line that ends in a space was wrapped by the mail program, even in mid-order."""
    lines: list[list[str]] = []
    open_marks = None
    for line in text.split("\n"):
        words = line.lstrip(">")
        marks = line[: len(line) - len(words)]
        words = words.removeprefix(" ")
        if marks == open_marks and words.strip() and words != "-- ":
            if drop_space:
                lines[-1][-1] = lines[-1][-1].removesuffix(" ")
            lines[-1].append(words)
        else:
            lines.append([f"{marks} {words}" if marks and words else marks + words])
        flows = words.endswith(" ") and words.strip() and words != "-- "
        open_marks = marks if flows else None
    return "\n".join(map("".join, lines))


class Attachment(NamedTuple):
    # Safe as a file name on any system, and unique within the message.
    name: str
    content: bytes


def unread_line(name: str) -> str:
    return f"[Attachment, not read: {name}]"


def with_safe_names(enclosures: list[Enclosure]) -> list[Enclosure]:
    named, taken = [], set()
    for enclosure in enclosures:
        stem, suffix = _stem_and_suffix(enclosure)
        name, number = stem + suffix, 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}{suffix}"
        taken.add(name.casefold())
        named.append(enclosure._replace(name=name))
    return named


def _stem_and_suffix(enclosure: Enclosure) -> tuple[str, str]:
    name = re.split(r"[/\\]", enclosure.name)[-1]
    name = "".join(each for each in re.sub(r'[<>:"|?*]', "_", name) if each.isprintable())
    name = name.strip(". ~")
    found = re.search(r"\.[A-Za-z0-9]{1,8}$", name)
    suffix = found[0] if found else ""
    stem = name.removesuffix(suffix).encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")
    if enclosure.content_type == _ATTACHED_MAIL and suffix.lower() != ".eml":
        stem, suffix = stem + suffix or "message", ".eml"
    elif not name:
        # A table of its own is the same on every computer.
        suffix = mimetypes.MimeTypes().guess_extension(enclosure.content_type) or ""
    first, dot, rest = (one_line(stem).strip(". ") or "attachment").partition(".")
    return portable(first.rstrip()) + dot + rest, suffix


def is_decoration(enclosure: Enclosure, beside_text: bool) -> bool:
    if _SIGNATURE_OR_CARD.fullmatch(enclosure.content_type):
        return True
    if enclosure.name.lower().endswith((".vcf", ".p7s")):
        return True
    is_picture = enclosure.embedded and enclosure.content_type.startswith("image/")
    return beside_text and is_picture and len(enclosure.content) <= _LARGEST_LOGO


def attached_text(enclosure: Enclosure) -> str | None:
    """None if it cannot be read."""
    name, content, content_type, charset, _ = enclosure
    suffix = Path(name).suffix.lower()
    try:
        refuse_unreadable(content, None)
        if is_word(content):
            return file_text(content, None)
        check_size(len(content), TEXT_LIMIT_MB, None)
        if content_type == "text/html" or suffix in (".htm", ".html"):
            return page_text(decoded(content, charset), None)
    except Refusal:
        return None
    is_text = content_type == "text/plain" or suffix in (".txt", ".text", ".md", ".csv")
    return decoded(content, charset) if is_text else None
