"""Previews or sends any mailshot, and says what became of each message."""

import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from filelock import FileLock, Timeout

from zine.actions.outcome import Done
from zine.letters.origin import Purpose
from zine.mailing.mail.account import Account
from zine.mailing.mail.log import Fate, Log, LogEntry, post_log
from zine.mailing.mail.replies import Stopped
from zine.mailing.mail.sending import Mailshot, Outgoing, Run, due, standing
from zine.mailing.mail.settings import mail_settings, sender_of
from zine.mailing.mail.smtp import Connection
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.people import Directory
from zine.source.remedies import Act, Remedy
from zine.typeset.progress import report

STANDINGS = {
    Fate.WAITING: "to send",
    Fate.SENT: "already sent",
    Fate.DEFERRED: "put off for now",
    Fate.REFUSED: "refused for good",
    Fate.UNKNOWN: "may or may not have gone",
}
_ADVICE = {
    Fate.DEFERRED: "Send it later, as usual. If it goes on, check the address.",
    Fate.REFUSED: "Mend their address.",
    Fate.UNKNOWN: "Ask them.",
}
_WHY_AGAIN = {Fate.REFUSED: "insist", Fate.UNKNOWN: "send another if it did not come"}
# No turn is open for longer, so no receipt or reminder that is forgotten can be due again.
_REMEMBERED = timedelta(days=366)


def only_for(folder: Folder, shot: Mailshot, readers: Sequence[str]) -> Mailshot:
    """With no readers named, it is for all."""
    if not readers:
        return shot
    names = {each.reader: each.name for each in shot.messages}
    directory = Directory((names | folder.directory.names).items())
    with refusing():
        chosen = set(map(directory.find, readers))
    if others := sorted(directory.names[each] for each in chosen - names.keys()):
        see = Remedy(Act.LIST_RECIPIENTS, to="list those who get it")
        raise Refusal.of(f"This does not go by e-mail to {listed(others)}.", remedies=[see])
    return replace(shot, messages=[each for each in shot.messages if each.reader in chosen])


def _connection(folder: Folder) -> Connection:
    settings, findings = mail_settings(folder), Findings()
    with findings.collect():
        account = Account(folder, settings)
        account.needs_secret()
    with findings.collect():
        sender = sender_of(folder, settings)
    findings.settle()
    return Connection(account, sender)


def preview(folder: Folder, shot: Mailshot, again: bool, findings: Findings) -> Done:
    """Connects to nothing and records nothing."""
    mail_settings(folder)
    log = Log(shot.log)
    queue = due(shot, log, again)
    said = [f"{shot.title}: {plural(len(queue), 'message')} would be sent."]
    said += (f"  {_described(each, standing(each, log, again))}" for each in shot.messages)
    sender = []
    try:
        sender = [f"From: {_connection(folder).sender}"]
    except Refusal as unready:
        findings.warn(*unready.mistakes)
    for first in queue[:1]:
        said += ["", *sender, f"To: {first.mailbox()}", f"Subject: {first.subject}"]
        said += (f"Attached: {each.filename}" for each in first.attachments)
        said += ["", *(first.text_to_show or first.text).rstrip().splitlines()]
    return Done(*said)


def send(
    folder: Folder,
    shot: Mailshot,
    again: bool,
    findings: Findings,
    stop: threading.Event | None = None,
) -> Done:
    """Ends in a refusal if anyone is left without an issue, or without what this run tried."""
    pause, tried = mail_settings(folder).pause, list[LogEntry]()
    failure: Refusal = Refusal()

    def after_each(entry: LogEntry) -> None:
        tried.append(entry)
        report(f"Sent {len(tried)} of {len(queue)}")

    with only_one_run(folder, "mail", wait=0):
        log = Log(shot.log)
        if queue := due(shot, log, again):
            run = Run(shot, log, _connection(folder), pause, stop or threading.Event())
            if shot.log == post_log(folder):
                log.forget_before(datetime.now(UTC) - _REMEMBERED)
            try:
                run.send(queue, after_each)
            except Stopped as stopped:
                failure = stopped
    now = {entry.reader: log.latest[entry.key] for entry in tried}
    fates = [(each, now.get(each.reader) or standing(each, log, again)) for each in shot.messages]
    sent = sum(entry.fate == Fate.SENT for entry in tried)
    unsent = sum(entry.fate != Fate.SENT for _, entry in fates)
    counts = {"already sent": len(fates) - sent - unsent, "outstanding": unsent}
    others = "".join(f", {count} {what}" for what, count in counts.items() if count)
    summary = f"{shot.title}: {plural(sent, 'message')} sent{others}."
    troubles = [_trouble(each, entry) for each, entry in fates if entry.fate in _ADVICE]
    if failure.mistakes or sent < len(tried) or (troubles and shot.purpose is Purpose.ISSUE):
        raise type(failure)(Mistake(summary), *troubles, *failure.mistakes)
    findings.warn(*troubles)
    return Done(summary)


def _trouble(message: Outgoing, entry: LogEntry) -> Mistake:
    why = _WHY_AGAIN.get(entry.fate)
    again = [Remedy(Act.MAIL_AGAIN, message.reader, to=why)] if why else []
    return Mistake(f"{_described(message, entry)} {_ADVICE[entry.fate]}", remedies=again)


def _described(message: Outgoing, entry: LogEntry) -> str:
    why = f" ({entry.why.rstrip('.')})" if entry.why else ""
    aside = f", {message.aside}" if message.aside else ""
    return f"{message.name} <{entry.to}>{aside}: {STANDINGS[entry.fate]}{why}."


def only_one_run(folder: Folder, name: str, wait: float) -> AbstractContextManager[object]:
    """Not the folder's lock, which would hold up payments and orders for the whole run."""
    (folder.root / "build").mkdir(exist_ok=True)
    try:
        return FileLock(folder.root / "build" / f".{name}.lock").acquire(timeout=wait)
    except Timeout:
        raise Refusal.of("Another run of e-mail is under way here. Let it finish.") from None
