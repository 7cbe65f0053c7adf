"""A mailshot: each reader's covering note, who is still due one, and the run that sends them."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from email.message import MIMEPart
from functools import partial
from pathlib import Path

from zine.mailing.mail.log import Fate, Log, LogEntry
from zine.mailing.mail.message import Mailbox, compose, parse_mailbox
from zine.mailing.mail.replies import Reply, Stopped, blames_the_address
from zine.mailing.mail.settings import Account
from zine.mailing.mail.smtp import Connection
from zine.mailing.slips import Secret
from zine.source.dates import long_date
from zine.source.english import listed
from zine.source.money import show_amount
from zine.source.people import SUBSCRIBER
from zine.source.published import Copy, Published
from zine.source.remedies import Act, Remedy
from zine.source.settings import Settings
from zine.typeset.templates import fill


@dataclass(frozen=True)
class CoveringNote:
    """All that a message's template may know, which is about one reader."""

    zine: str
    editors: str
    name: str
    # "issue 12", or "the flyer for Albatross, Spring 1901".
    what: str
    deadline: str = ""
    # TRADE, FREE or SAMPLE, for a reader who does not pay.
    status: str = ""
    credit: str = ""
    owing: bool = False
    issues_left: int | None = None
    renew: bool = False
    # Each game's title and page.
    games: tuple[tuple[str, str], ...] = ()
    personal: str = ""


def issue_note(
    settings: Settings, record: Published, copy: Copy, titles: Mapping[str, str]
) -> CoveringNote:
    subscriber = copy.status == SUBSCRIBER
    # A free zine has no credit to speak of.
    pays = subscriber and bool(copy.charge or copy.credit)
    pages = record.game_pages
    return CoveringNote(
        settings.title,
        listed(settings.editors),
        copy.name,
        f"issue {record.number}",
        deadline=long_date(record.deadline, settings.country) if record.deadline else "",
        status="" if subscriber else copy.status.upper(),
        credit=show_amount(copy.credit, record.currency) if pays else "",
        owing=copy.credit < 0,
        issues_left=copy.issues_left,
        renew=copy.renew,
        games=tuple((titles[game], pages[game]) for game in copy.games if game in pages),
        personal=copy.note.strip(),
    )


_CUT_SHORT = "The run was stopped before the server answered."
# So many refusals, with no message taken since, are more likely the server's fault than readers'.
_SUSPICIOUS = 3


@dataclass(frozen=True)
class Recipient:
    reader: str
    # As the editor typed it.
    email: str
    note: CoveringNote
    secrets: tuple[Secret, ...] = ()
    # A player who has the issue on paper is sent only the secrets.
    secrets_only: bool = False

    def entry(self, fate: Fate, why: str = "") -> LogEntry:
        return LogEntry(reader=self.reader, to=self.email, fate=fate, why=why)

    def mailbox(self) -> Mailbox:
        return Mailbox(self.note.name, parse_mailbox(self.email).address)


@dataclass(frozen=True)
class Mailshot:
    root: Path
    subject: str
    recipients: Sequence[Recipient]
    attachments: Sequence[MIMEPart]
    log: Path
    # Tells this from any earlier version in the log.
    publication: str
    withdrawn: Callable[[], bool]

    def text(self, recipient: Recipient) -> str:
        note, secrets, alone = recipient.note, recipient.secrets, recipient.secrets_only
        parts = [] if alone else [fill(self.root, "mail.txt", note=note)]
        # A template of their own, so that an editor's own mail.txt cannot leave them out.
        if secrets:
            parts.append(fill(self.root, "slip.txt", note=note, secrets=secrets, alone=alone))
        return "\n\n".join(part.strip() for part in parts) + "\n"

    def subject_for(self, recipient: Recipient) -> str:
        return f"{self.subject}: your private note" if recipient.secrets_only else self.subject

    def attachments_for(self, recipient: Recipient) -> Sequence[MIMEPart]:
        return () if recipient.secrets_only else self.attachments


def _is_unexplained(entry: LogEntry) -> bool:
    """Whether the server refused it outright, without saying that the address is wrong."""
    reply = Reply.logged(entry.why)
    return reply is not None and reply.permanent and not blames_the_address(reply)


def standing(recipient: Recipient, log: Log, again: bool = False) -> LogEntry:
    """What has become of a reader's message so far."""
    last = None if again else log.latest.get(recipient.reader)
    if last and (last.fate in (Fate.SENT, Fate.UNKNOWN) or last.to == recipient.email):
        # Earlier releases logged the provider's own failures as refusals.
        if last.fate == Fate.REFUSED and _is_unexplained(last):
            return recipient.entry(Fate.DEFERRED, last.why)
        return last
    try:
        recipient.mailbox()
    except ValueError as fault:
        return recipient.entry(Fate.REFUSED, str(fault))
    return recipient.entry(Fate.WAITING)


def due(shot: Mailshot, log: Log, again: bool) -> list[Recipient]:
    """Those put off come last, longest first, so that the same few cannot stop every run."""
    fates = [(each, standing(each, log, again).fate) for each in shot.recipients]
    places = {reader: place for place, reader in enumerate(log.latest)}
    waiting = [each for each, fate in fates if fate == Fate.WAITING]
    put_off = [each for each, fate in fates if fate == Fate.DEFERRED]
    return waiting + sorted(put_off, key=lambda each: places[each.reader])


def send_all(
    shot: Mailshot,
    queue: Sequence[Recipient],
    log: Log,
    account: Account,
    pause: float,
    done: Callable[[LogEntry], None],
) -> None:
    """Raises `Stopped` at a failure that is not one reader's."""
    with closing(Connection(account)) as connection:
        connection.open()
        # So that a deliberate resending, if interrupted, is resumed like any other run.
        log.add([each.entry(Fate.WAITING) for each in queue if each.reader in log.latest])
        # What has been tried since the server last took a message.
        failed: list[LogEntry] = []
        try:
            for number, recipient in enumerate(queue):
                if number:
                    time.sleep(pause)
                if shot.withdrawn():
                    again = Remedy(Act.MAIL, to="send what takes its place")
                    raise Stopped.of(
                        "This was withdrawn while it was being sent.", remedies=[again]
                    )
                entry = _send(shot, recipient, log, account.sender, connection)
                done(entry)
                if entry.fate == Fate.SENT:
                    failed.clear()
                else:
                    failed.append(entry)
                    _stop_if_failing(failed)
        finally:
            refused = [each for each in failed if each.fate == Fate.REFUSED]
            if len(refused) >= _SUSPICIOUS:
                log.add(each.model_copy(update={"fate": Fate.DEFERRED}) for each in refused)


def _stop_if_failing(failed: Sequence[LogEntry]) -> None:
    if [each.fate for each in failed[-2:]] == [Fate.UNKNOWN, Fate.UNKNOWN]:
        raise Stopped.for_now("The server has left two messages in a row unanswered.")
    if sum(map(_is_unexplained, failed[-_SUSPICIOUS:])) == _SUSPICIOUS:
        raise Stopped.for_now(
            "The server has refused three messages in a row, so the fault or the limit "
            "is probably your provider's."
        )


def _send(
    shot: Mailshot, recipient: Recipient, log: Log, sender: Mailbox, connection: Connection
) -> LogEntry:
    to = recipient.mailbox()
    subject, attachments = shot.subject_for(recipient), shot.attachments_for(recipient)
    message = compose(sender, to, subject, shot.text(recipient), attachments)
    mark = partial(log.add, [recipient.entry(Fate.UNKNOWN, _CUT_SHORT)])
    try:
        entry = recipient.entry(*connection.send(to.address, message, mark))
    except Stopped:
        log.add([recipient.entry(Fate.DEFERRED, "The run stopped at this message.")])
        raise
    log.add([entry])
    return entry
