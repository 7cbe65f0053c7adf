"""Reads a notice of failed delivery, and finds the message of ours that it is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from email import message_from_string
from functools import partial
from pathlib import Path

from flufl.bounce import all_failures

from zine.letters.envelope import MailHeaders
from zine.letters.origin import SentBy, tags_in
from zine.mailing.mail.log import LOG, Fate, Log, LogEntry, post_log, tag_of
from zine.mailing.mail.message import one_line
from zine.source.folder import Folder
from zine.source.mistakes import Findings

# Its reasons and the returned headers come first, and then perhaps the whole issue.
TELLING_BYTES = 2**18
_DAEMON = re.compile(r"(?:mailer-?daemon|postmaster)@", re.I)
# Servers try a message for up to five days.
_LATEST_BOUNCE = timedelta(days=7)


@dataclass(frozen=True)
class Failure:
    # In lower case. With none, the message is only delayed.
    addresses: frozenset[str]
    why: str
    # Of the message that failed, if it is ours; and whether any message is named.
    tags: list[str]
    names_a_message: bool


@dataclass(frozen=True)
class Sent:
    log: Log
    entry: LogEntry
    what: str


def may_be_a_bounce(headers: MailHeaders) -> bool:
    return headers.sent_by is SentBy.PROGRAM or bool(_DAEMON.match(headers.address))


def read_failure(content: bytes) -> Failure | None:
    """None if it tells of no failure."""
    text = content.decode(errors="replace")
    try:
        delayed, failed = all_failures(message_from_string(text))
    except Exception:
        # The library trips on malformed mail, which is then listed like any stranger's.
        return None
    if not (delayed or failed):
        return None
    # With the lines that it is folded onto.
    said = re.search(r"(?im)^diagnostic-code:(?: *smtp;)?(.*(?:\n[ \t].*)*)", text)
    body = re.split(r"\n\r?\n", text, maxsplit=1)[-1]
    said = (
        said or re.search(r"\b(5\d\d[ -]\S.*)", body) or re.search(r"(?m)^(.+\(#5\.[\d.]+\))", body)
    )
    return Failure(
        frozenset(each.decode(errors="replace").casefold() for each in failed if each),
        one_line(said[1])[:300] if said else "",
        tags_in(text),
        names_a_message=len(re.findall(r"(?im)^message-id:", text)) > 1,
    )


def _logs(folder: Folder) -> Iterator[tuple[Path, str]]:
    """The likeliest first, each with what it is the log of."""
    yield post_log(folder), ""
    for name in reversed(folder.published_names()):
        yield folder.issue_folder(name) / LOG, f"issue {name}"
    for name in folder.game_names():
        yield folder.game_folder(name) / LOG, f"a flyer of {folder.game_title(name)}"


def _sent(folder: Folder) -> Iterator[Sent]:
    for path, what in _logs(folder):
        if log := Findings().attempt(partial(Log, path)):
            for entry in log.latest.values():
                yield Sent(log, entry, what or f"a {entry.of.split()[0]}")


def message_named(folder: Folder, failure: Failure) -> Sent | None:
    tags = failure.tags[:1]
    tagged = (each for each in _sent(folder) if tag_of(each.entry.of, each.entry.reader) in tags)
    return next(tagged, None) if tags else None


def last_message_to(folder: Folder, address: str, before: datetime) -> Sent | None:
    recent = [
        each
        for each in _sent(folder)
        if each.entry.to.casefold() == address and each.entry.fate in (Fate.SENT, Fate.UNKNOWN)
        # Its clock and ours may differ a little.
        if before - _LATEST_BOUNCE < each.entry.time < before + timedelta(hours=1)
    ]
    return max(recent, key=lambda each: each.entry.time, default=None)
