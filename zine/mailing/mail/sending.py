"""A mailshot: who is still due their message, and the run that sends them."""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from zine.letters.origin import Purpose
from zine.letters.own_mail import SentMessage
from zine.mailing.mail.log import Fate, Log, LogEntry, tag_of
from zine.mailing.mail.message import Attached, Mailbox, Origin, compose, parse_mailbox
from zine.mailing.mail.replies import Reply, Stopped, TryLater, blames_the_address
from zine.mailing.mail.smtp import Connection
from zine.postroom.sent_mail import keep_sent
from zine.source.remedies import Remedy

_CUT_SHORT = "The run was stopped before the server answered."
# So many refusals, with no message taken since, are more likely the server's fault than readers'.
_SUSPICIOUS = 3
_GONE = (Fate.SENT, Fate.UNKNOWN)


@dataclass(frozen=True)
class Outgoing:
    """One reader's message."""

    reader: str
    name: str
    # As the editor typed it.
    email: str
    # What it tells them, in the log's words. It is due while any of these has not been sent.
    of: Sequence[str]
    subject: str
    text: str
    attachments: Sequence[Attached] = ()
    in_reply_to: str = ""
    # For the editor: a remark after the reader's name, and the text without its secrets.
    aside: str = ""
    text_to_show: str = ""

    def entries(self, fate: Fate, why: str = "") -> list[LogEntry]:
        entry = partial(LogEntry, reader=self.reader, to=self.email, fate=fate, why=why)
        return [entry(of=each) for each in self.of]

    def mailbox(self) -> Mailbox:
        return Mailbox(self.name, parse_mailbox(self.email).address)


@dataclass(frozen=True)
class Source:
    """The file that a mailshot was made from, and when that was written."""

    path: Path
    written: int

    @classmethod
    def of(cls, path: Path) -> "Source":
        return cls(path, path.stat().st_mtime_ns)

    def is_withdrawn(self) -> bool:
        return not self.path.exists() or Source.of(self.path) != self


@dataclass(frozen=True)
class Mailshot:
    title: str
    purpose: Purpose
    messages: Sequence[Outgoing]
    log: Path
    # How to send it again.
    act: Remedy
    source: Source | None = None


def _is_unexplained(entry: LogEntry) -> bool:
    """Whether the server refused it outright, without saying that the address is wrong."""
    reply = Reply.logged(entry.why)
    return reply is not None and reply.permanent and not blames_the_address(reply)


def _standing_of(fresh: LogEntry, last: LogEntry | None) -> LogEntry:
    if last and (last.fate in _GONE or last.to == fresh.to):
        # Earlier releases logged the provider's own failures as refusals.
        if last.fate == Fate.REFUSED and _is_unexplained(last):
            return fresh.model_copy(update={"fate": Fate.DEFERRED, "why": last.why})
        return last
    try:
        parse_mailbox(fresh.to)
    except ValueError as fault:
        return fresh.model_copy(update={"fate": Fate.REFUSED, "why": str(fault)})
    return fresh


def standing(message: Outgoing, log: Log, again: bool = False) -> LogEntry:
    """What has become of it so far: of its parts, that of the one with the most still to do."""
    parts = [
        _standing_of(fresh, None if again else log.latest.get(fresh.key))
        for fresh in message.entries(Fate.WAITING)
    ]
    order = [Fate.WAITING, Fate.DEFERRED, Fate.REFUSED, Fate.UNKNOWN, Fate.SENT]
    return min(parts, key=lambda each: order.index(each.fate))


def due(shot: Mailshot, log: Log, again: bool = False) -> list[Outgoing]:
    """Those put off come last, longest first, so that the same few cannot stop every run."""
    entries = [(each, standing(each, log, again)) for each in shot.messages]
    places = {key: place for place, key in enumerate(log.latest)}
    waiting = [each for each, entry in entries if entry.fate == Fate.WAITING]
    put_off = [pair for pair in entries if pair[1].fate == Fate.DEFERRED]
    return waiting + [each for each, _ in sorted(put_off, key=lambda pair: places[pair[1].key])]


@dataclass
class Run:
    shot: Mailshot
    log: Log
    connection: Connection
    # In seconds, between messages.
    pause: float
    # Once it is set, the run ends after the message in hand.
    stop: threading.Event

    def send(self, queue: Sequence[Outgoing], done: Callable[[LogEntry], None]) -> None:
        """Raises `Stopped` at a failure that is not one reader's."""
        with closing(self.connection):
            try:
                self.connection.open()
                self._send_each(queue, done)
            except TryLater as failure:
                raise self._stopped(f"{failure} Try again later.") from None

    def _stopped(self, why: str, to: str = "carry on where it stopped") -> Stopped:
        act = self.shot.act
        return Stopped.because(why, "", Remedy(act.act, *act.arguments, to=to))

    def _send_each(self, queue: Sequence[Outgoing], done: Callable[[LogEntry], None]) -> None:
        log, source = self.log, self.shot.source
        # So that a deliberate resending, if interrupted, is resumed like any other run.
        waiting = (entry for each in queue for entry in each.entries(Fate.WAITING))
        log.add([entry for entry in waiting if entry.key in log.latest])
        # What has been tried since the server last took a message.
        failed: list[list[LogEntry]] = []
        try:
            for number, message in enumerate(queue):
                if self.stop.wait(self.pause if number else 0):
                    raise self._stopped("You stopped the run.")
                if source and source.is_withdrawn():
                    why = "This was withdrawn while it was being sent."
                    raise self._stopped(why, "send what takes its place")
                entries = self._send(message)
                done(entries[0])
                failed = [] if entries[0].fate == Fate.SENT else [*failed, entries]
                _stop_if_failing([each[0] for each in failed])
        finally:
            refused = [each for each in failed if each[0].fate == Fate.REFUSED]
            if len(refused) >= _SUSPICIOUS:
                put_off = {"fate": Fate.DEFERRED}
                log.add(entry.model_copy(update=put_off) for each in refused for entry in each)

    def _send(self, message: Outgoing) -> list[LogEntry]:
        to, tag = message.mailbox(), tag_of(message.of[0], message.reader)
        origin = Origin(self.connection.sender, self.shot.purpose, tag, message.in_reply_to)
        parts = [each.part for each in message.attachments]
        content = compose(origin, to, message.subject, message.text, parts)
        if self.shot.purpose is not Purpose.ISSUE:
            copy = SentMessage(tag, list(message.of), message.subject, message.text)
            keep_sent(self.shot.log.parent, message.reader, copy)
        mark = partial(self.log.add, message.entries(Fate.UNKNOWN, _CUT_SHORT))
        try:
            entries = message.entries(*self.connection.send(to.address, content, mark))
        except (Stopped, TryLater):
            self.log.add(message.entries(Fate.DEFERRED, "The run stopped at this message."))
            raise
        self.log.add(entries)
        return entries


def _stop_if_failing(failed: Sequence[LogEntry]) -> None:
    if [each.fate for each in failed[-2:]] == [Fate.UNKNOWN, Fate.UNKNOWN]:
        raise TryLater("The server has left two messages in a row unanswered.")
    if sum(map(_is_unexplained, failed[-_SUSPICIOUS:])) == _SUSPICIOUS:
        raise TryLater(
            "The server has refused three messages in a row, so the fault or the limit "
            "is probably your provider's."
        )
