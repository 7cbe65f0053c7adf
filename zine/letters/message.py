"""A file or a paste as messages, each with its text, its writer and what came with it.

In the text, a quotation is `> ` lines or whatever else `quoting` finds, struck-out words are
`~~words~~`, and each attachment follows the body under its `ATTACHMENT_LINE`.
"""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from zine.letters.envelope import MailHeaders, inline_forward, pasted_envelope, with_opening_rule
from zine.letters.file_text import TEXT_LIMIT_MB, check_size, file_text, is_word, refuse_unreadable
from zine.letters.mime import (
    Attachment,
    attached_text,
    is_decoration,
    read_mail,
    unread_line,
    with_safe_names,
)
from zine.letters.quoting import as_quotation
from zine.source.mistakes import Findings, Refusal
from zine.source.text import as_text, tidy_text

# One e-mail or Word file, by its attachments' real size.
MESSAGE_LIMIT_MB = 35
# The most that a caller should read of any file.
MAILBOX_LIMIT_MB = 200
# Base64, with its line breaks, and room for the text.
ENCODED_LIMIT = int((MESSAGE_LIMIT_MB * 1.4 + TEXT_LIMIT_MB) * 2**20)
_DEEPEST_FORWARD = 4
# A letter's own line may begin with `From`, but does not go on like this.
_MAILBOX_SEPARATOR = re.compile(
    rb"^From (?:.{0,200}?[A-Z][a-z]{2},? [\w ]{5,12} \d\d?:\d\d.{0,40}|-? ?\r?)\n(?=[!-9;-~]+:)",
    re.M,
)
_MIME_HEADER = re.compile(
    rb"(?i)(?:^|[\r\n])(?:MIME-Version|Content-Type|Content-Transfer-Encoding|Message-ID):"
)


@dataclass(frozen=True)
class Message(MailHeaders):
    # Tidy. It ends with one line break, or is empty.
    text: str
    # This one message as it came.
    original: bytes
    suffix: str
    attachments: tuple[Attachment, ...] = ()
    # The mail that this one forwards. It is also in `text`, as a quotation.
    forwarded: tuple["Message", ...] = ()
    # By the clock of the server that it was fetched from.
    arrived: datetime | None = None


def messages_in(data: bytes, path: Path | None) -> list[Message]:
    """With no path, it is a paste or standard input."""
    check_size(len(data), MAILBOX_LIMIT_MB, path)
    refuse_unreadable(data, path)
    if is_word(data):
        check_size(len(data), MESSAGE_LIMIT_MB, path)
        return [_from_file(data, ".docx", path)]
    suffix = path.suffix.lower() if path else ""
    saved = _as_saved(data, path)
    if _MAILBOX_SEPARATOR.match(saved) or (suffix in (".mbox", ".mbx") and saved):
        return _from_mailbox(saved, path)
    head = re.split(rb"\n\r?\n|\r\r", saved[: 2**18], maxsplit=1)[0]
    if suffix == ".eml" or (re.match(rb"[\w-]+:|From ", head) and _MIME_HEADER.search(head)):
        return [from_mail(data, path)]
    message = _from_file(data, ".txt", path)
    if not (message.text or message.address):
        raise Refusal.of("There is no text to file. Name a file with a letter, or paste one.", path)
    return [message]


def _as_saved(data: bytes, path: Path | None) -> bytes:
    """Undoes what a text editor may have done to a saved e-mail."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        check_size(len(data), MESSAGE_LIMIT_MB, path)
        data = as_text(data, path).encode()
    return data.removeprefix(b"\xef\xbb\xbf").lstrip()


def _from_mailbox(data: bytes, path: Path | None) -> list[Message]:
    parts = [
        re.sub(rb"\n>(>*From )", rb"\n\1", part)
        for part in _MAILBOX_SEPARATOR.split(data)
        if part.strip()
    ]
    if len(parts) == 1:
        return [from_mail(parts[0], path)]
    return [_from_mail_or_unread(part, number) for number, part in enumerate(parts, 1)]


def _from_mail_or_unread(data: bytes, number: int) -> Message:
    name = f"message-{number}.eml"
    unread = Message(f"{unread_line(name)}\n", data, ".eml", (Attachment(name, data),))
    return _if_readable(data, depth=0) or unread


def _if_readable(data: bytes, depth: int) -> Message | None:
    if depth > _DEEPEST_FORWARD:
        return None
    return Findings().attempt(lambda: from_mail(data, None, depth))


def _from_file(data: bytes, suffix: str, path: Path | None) -> Message:
    text = _finished(file_text(data, path))
    check_size(len(text), TEXT_LIMIT_MB, path, "Its text")
    return _assembled(Message("", data, suffix), [], pasted_envelope(text), text, 0)


def from_mail(data: bytes, path: Path | None, depth: int = 0) -> Message:
    too_large = Refusal.of(
        f"This e-mail is over the limit of {MESSAGE_LIMIT_MB} MB. Paste its text instead.", path
    )
    if len(data) > ENCODED_LIMIT:
        raise too_large
    mail = read_mail(_as_saved(data, path), path)
    if sum(len(each.content) for each in mail.enclosures) > MESSAGE_LIMIT_MB * 2**20:
        raise too_large
    body = with_opening_rule(_finished(mail.body), mail.envelope)
    check_size(len(body), TEXT_LIMIT_MB, path, "Its text")
    enclosures = with_safe_names(mail.enclosures)
    appended, attached_mail = [], []
    room = TEXT_LIMIT_MB * 2**20 - len(body)
    for enclosure in enclosures:
        if is_decoration(enclosure, beside_text=bool(body)):
            continue
        text = inner = None
        if room > 0 and enclosure.name.lower().endswith(".eml"):
            inner = _if_readable(enclosure.content, depth + 1)
            text = as_quotation(inner.text) if inner else None
        elif room > 0:
            text = attached_text(enclosure)
        room -= len(text or "")
        if text is None or room < 0:
            appended.append((unread_line(enclosure.name), ""))
            continue
        appended.append((f"[Attachment: {enclosure.name}]", _finished(text)))
        if inner:
            attached_mail.append(inner)
    attachments = tuple(Attachment(each.name, each.content) for each in enclosures)
    shared = Message("", data, ".eml", attachments, forwarded=tuple(attached_mail))
    return _assembled(shared, appended, mail.envelope, body, depth)


def _assembled(
    shared: Message, appended: list[tuple[str, str]], envelope: MailHeaders, body: str, depth: int
) -> Message:
    """A message shares its original and its attachments with one that it forwards in line.

    `appended` has the line and the text of each attachment that is mentioned.
    """
    forward = inline_forward(body, envelope) if depth < _DEEPEST_FORWARD else None
    forwarded = shared.forwarded
    sections = [_finished(body)]
    for line, text in appended:
        # What is attached to a forward came with the older mail, so is not this writer's.
        sections.append(f"{line}\n{as_quotation(text) if forward else text}")
    if forward:
        forwarded = (_assembled(shared, appended, forward.envelope, forward.body, depth + 1),)
    text = _finished("\n".join(sections))
    return replace(shared, **vars(envelope), text=text, forwarded=forwarded)


def _finished(text: str) -> str:
    text = tidy_text(text).rstrip()
    # The first line keeps its indent.
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return f"{text[start:]}\n" if text else ""
