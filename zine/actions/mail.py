"""E-mails a published issue or a game's flyer, and says what became of each message."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import date

from filelock import FileLock, Timeout

from zine.actions.mailshots import flyer_mailshot, issue_mailshot
from zine.mailing.mail.log import Entry, Fate, Log
from zine.mailing.mail.replies import Stopped
from zine.mailing.mail.sending import Mailshot, Recipient, due, send_all, standing
from zine.mailing.mail.settings import MailSettings, account, mail_settings
from zine.play.game import Game
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.people import Directory

# Given the number of messages, it provides a function to call after each.
Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]

_STANDINGS = {
    Fate.WAITING: "to send",
    Fate.SENT: "already sent",
    Fate.DEFERRED: "put off for now",
    Fate.REFUSED: "refused for good",
    Fate.UNKNOWN: "may or may not have gone",
}
_REMEDIES = {
    Fate.DEFERRED: "Run the same command later, without --again. If it goes on, check the address.",
    Fate.REFUSED: "Mend the address in subscribers.yaml, or insist with `--again --reader {}`.",
    Fate.UNKNOWN: "Ask them. If it did not come, add `--again --reader {}`.",
}


@dataclass(frozen=True)
class Request:
    issue: str | None
    flyer: str | None
    readers: tuple[str, ...]
    again: bool
    today: date
    password: str = field(default="", repr=False)


def rehearse(folder: Folder, request: Request, findings: Findings) -> Iterator[str]:
    """Connects to nothing and records nothing."""
    settings = mail_settings(folder)
    shot = _mailshot(folder, request, settings, findings)
    log = Log(shot.log, shot.publication)
    queue = due(shot, log, request.again)
    yield f"{shot.subject}: {plural(len(queue), 'message')} would be sent."
    for each in shot.recipients:
        yield f"  {_described(each, standing(each, log, request.again))}"
    sender = []
    try:
        sender = [f"From: {account(folder, settings, request.password).sender}"]
    except Refusal as unready:
        findings.warn(*unready.mistakes)
    if queue:
        # The editor may be playing, under a guest GM.
        veiled = tuple(replace(each, lines=("(not shown here)",)) for each in queue[0].secrets)
        first = replace(queue[0], secrets=veiled)
        yield from ["", *sender, f"To: {first.mailbox()}", f"Subject: {shot.subject_for(first)}"]
        yield from (f"Attached: {part.get_filename()}" for part in shot.attachments_for(first))
        yield from ["", shot.text(first).rstrip()]


def send(folder: Folder, request: Request, findings: Findings, progress: Progress) -> Iterator[str]:
    """Ends in a refusal if anyone is left without their message."""
    settings, tried, failures = mail_settings(folder), list[Entry](), []
    with _only_run(folder):
        shot = _mailshot(folder, request, settings, findings)
        log = Log(shot.log, shot.publication)
        queue = due(shot, log, request.again)
        if queue:
            server = account(folder, settings, request.password)
            with progress(len(queue)) as advance:

                def done(entry: Entry) -> None:
                    tried.append(entry)
                    advance()

                try:
                    send_all(shot, queue, log, server, settings.pause, done)
                except Stopped as stop:
                    failures.append(str(stop))
    now = {entry.reader: log.latest[entry.reader] for entry in tried}
    fates = [
        (each, now.get(each.reader) or standing(each, log, request.again))
        for each in shot.recipients
    ]
    sent = sum(entry.fate == Fate.SENT for entry in tried)
    unsent = sum(entry.fate != Fate.SENT for _, entry in fates)
    counts = {"already sent": len(fates) - sent - unsent, "outstanding": unsent}
    others = "".join(f", {count} {what}" for what, count in counts.items() if count)
    yield f"{shot.subject}: {plural(sent, 'message')} sent{others}."
    troubles = [
        f"{_described(each, entry)} {_REMEDIES[entry.fate].format(_as_typed(each.reader))}"
        for each, entry in fates
        if entry.fate in _REMEDIES
    ]
    if troubles or failures:
        raise Refusal(*map(Mistake, [*troubles, *failures]))


def _as_typed(reader: str) -> str:
    return reader if reader.replace("-", "").isalnum() else f'"{reader}"'


def _described(recipient: Recipient, entry: Entry) -> str:
    why = f" ({entry.why.rstrip('.')})" if entry.why else ""
    what = ", private note only" if recipient.secrets_only else ", with a private note"
    whom = f"{recipient.note.name} <{entry.to}>{what * bool(recipient.secrets)}"
    return f"{whom}: {_STANDINGS[entry.fate]}{why}."


@contextmanager
def _only_run(folder: Folder) -> Iterator[None]:
    """Not the folder's lock, which would hold up payments and orders for the whole run."""
    (folder.root / "build").mkdir(exist_ok=True)
    lock = FileLock(folder.root / "build" / ".mail.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise Refusal.of("Another `zine mail` is at work here. Let it finish.") from None
    try:
        yield
    finally:
        lock.release()


def _mailshot(
    folder: Folder, request: Request, settings: MailSettings, findings: Findings
) -> Mailshot:
    if request.flyer and request.issue:
        raise Refusal.of("Name an issue or a --flyer, not both.")
    with folder.locked():
        if request.flyer:
            shot = flyer_mailshot(Game(folder, request.flyer), request.today, findings)
        else:
            shot = issue_mailshot(folder, request.issue, settings, findings)
    if not shot.recipients:
        findings.warn(Mistake("None of its readers takes it by e-mail."))
    if not request.readers:
        return shot
    names = {each.reader: each.note.name for each in shot.recipients}
    directory = Directory((names | folder.directory.names).items())
    with refusing():
        chosen = set(map(directory.find, request.readers))
    if others := sorted(directory.names[each] for each in chosen - names.keys()):
        raise Refusal.of(
            f"This does not go by e-mail to {listed(others)}. --dry-run lists those who get it."
        )
    return replace(shot, recipients=[each for each in shot.recipients if each.reader in chosen])
