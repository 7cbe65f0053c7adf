"""E-mails a published issue or a game's flyer, and says what became of each message."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path

from filelock import FileLock, Timeout

from zine.actions.flyer import set_flyer
from zine.actions.issue_record import readdressed
from zine.actions.outcome import Done
from zine.mailing.imposition import whole_issue
from zine.mailing.mail.log import LOG, Fate, Log, LogEntry
from zine.mailing.mail.message import attachment
from zine.mailing.mail.replies import Stopped
from zine.mailing.mail.sending import (
    CoveringNote,
    Mailshot,
    Recipient,
    due,
    issue_note,
    send_all,
    standing,
)
from zine.mailing.mail.settings import EDITIONS, MailSettings, account, mail_settings
from zine.mailing.slips import Secret, slips_of, without_a_copy
from zine.play.game import Game
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.people import Directory
from zine.source.published import RECORD, Published
from zine.source.remedies import Act, Remedy
from zine.source.text import read_text
from zine.typeset.progress import report

_STANDINGS = {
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


@dataclass(frozen=True)
class MailRequest:
    issue: str | None
    # The game whose flyer is to go, in place of an issue.
    flyer: str | None
    # If any are named, only these.
    readers: Sequence[str]
    # Whatever became of the last one.
    again: bool
    password: str = field(default="", repr=False)


def preview_mail(folder: Folder, request: MailRequest, findings: Findings) -> Done:
    """Connects to nothing and records nothing."""
    settings = mail_settings(folder)
    shot = _mailshot(folder, request, settings, findings)
    log = Log(shot.log, shot.publication)
    queue = due(shot, log, request.again)
    said = [f"{shot.subject}: {plural(len(queue), 'message')} would be sent."]
    said += (
        f"  {_described(each, standing(each, log, request.again))}" for each in shot.recipients
    )
    sender = []
    try:
        sender = [f"From: {account(folder, settings, request.password).sender}"]
    except Refusal as unready:
        findings.warn(*unready.mistakes)
    if queue:
        # The editor may be playing, under a guest GM.
        hidden = tuple(replace(each, lines=("(not shown here)",)) for each in queue[0].secrets)
        first = replace(queue[0], secrets=hidden)
        said += ["", *sender, f"To: {first.mailbox()}", f"Subject: {shot.subject_for(first)}"]
        said += (f"Attached: {part.get_filename()}" for part in shot.attachments_for(first))
        said += ["", shot.text(first).rstrip()]
    return Done(*said)


def send_mail(folder: Folder, request: MailRequest, findings: Findings) -> Done:
    """Ends in a refusal if anyone is left without their message."""
    settings, tried, failures = mail_settings(folder), list[LogEntry](), list[Mistake]()

    def after_each(entry: LogEntry) -> None:
        tried.append(entry)
        report(f"Sent {len(tried)} of {len(queue)}")

    with _only_run(folder):
        shot = _mailshot(folder, request, settings, findings)
        log = Log(shot.log, shot.publication)
        if queue := due(shot, log, request.again):
            server = account(folder, settings, request.password)
            try:
                send_all(shot, queue, log, server, settings.pause, after_each)
            except Stopped as stop:
                failures += stop.mistakes
    now = {entry.reader: log.latest[entry.reader] for entry in tried}
    fates = [
        (each, now.get(each.reader) or standing(each, log, request.again))
        for each in shot.recipients
    ]
    sent = sum(entry.fate == Fate.SENT for entry in tried)
    unsent = sum(entry.fate != Fate.SENT for _, entry in fates)
    counts = {"already sent": len(fates) - sent - unsent, "outstanding": unsent}
    others = "".join(f", {count} {what}" for what, count in counts.items() if count)
    summary = f"{shot.subject}: {plural(sent, 'message')} sent{others}."
    troubles = [_trouble(each, entry) for each, entry in fates if entry.fate in _ADVICE]
    if troubles or failures:
        raise Refusal(Mistake(summary), *troubles, *failures)
    return Done(summary)


def _trouble(recipient: Recipient, entry: LogEntry) -> Mistake:
    why = _WHY_AGAIN.get(entry.fate)
    again = [Remedy(Act.MAIL_AGAIN, recipient.reader, to=why)] if why else []
    return Mistake(f"{_described(recipient, entry)} {_ADVICE[entry.fate]}", remedies=again)


def _described(recipient: Recipient, entry: LogEntry) -> str:
    why = f" ({entry.why.rstrip('.')})" if entry.why else ""
    what = ", private note only" if recipient.secrets_only else ", with a private note"
    whom = f"{recipient.note.name} <{entry.to}>{what if recipient.secrets else ''}"
    return f"{whom}: {_STANDINGS[entry.fate]}{why}."


def _only_run(folder: Folder) -> AbstractContextManager[object]:
    """Not the folder's lock, which would hold up payments and orders for the whole run."""
    (folder.root / "build").mkdir(exist_ok=True)
    try:
        return FileLock(folder.root / "build" / ".mail.lock").acquire(timeout=0)
    except Timeout:
        raise Refusal.of("Another run of e-mail is under way here. Let it finish.") from None


def _mailshot(
    folder: Folder, request: MailRequest, settings: MailSettings, findings: Findings
) -> Mailshot:
    if request.flyer and request.issue:
        raise Refusal.of("Name an issue or a flyer, not both.")
    with folder.locked():
        if request.flyer:
            shot = _flyer_mailshot(Game(folder, request.flyer), findings)
        else:
            shot = _issue_mailshot(folder, request.issue, settings, findings)
    if not shot.recipients:
        findings.warn(Mistake("None of its readers takes it by e-mail."))
    if not request.readers:
        return shot
    names = {each.reader: each.note.name for each in shot.recipients}
    directory = Directory((names | folder.directory.names).items())
    with refusing():
        chosen = set(map(directory.find, request.readers))
    if others := sorted(directory.names[each] for each in chosen - names.keys()):
        see = Remedy(Act.LIST_RECIPIENTS, to="list those who get it")
        raise Refusal.of(f"This does not go by e-mail to {listed(others)}.", remedies=[see])
    return replace(shot, recipients=[each for each in shot.recipients if each.reader in chosen])


def _published(folder: Folder, asked: str | None) -> str:
    published = folder.published_names()
    name = published[-1] if published and asked is None else folder.issue_named(asked)
    if name not in published:
        raise Refusal.of(f"Issue {name} is not published.", remedies=[Remedy(Act.PUBLISH, name)])
    return name


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _watch(path: Path) -> Callable[[], bool]:
    """Tells whether the file has since gone or been replaced."""
    written = path.stat().st_mtime_ns
    return lambda: not path.exists() or path.stat().st_mtime_ns != written


def _secrets(record: Published) -> dict[str, tuple[Secret, ...]]:
    return {slip.reader: slip.secrets for slip in slips_of(record)}


def _other_players(
    folder: Folder, record: Published, mailed: set[str], findings: Findings
) -> Iterator[Recipient]:
    """Those with a private note, who are not sent the issue by e-mail."""
    settings, posted = folder.settings, {copy.reader for copy in record.copies if copy.address}
    for slip in (each for each in slips_of(record) if each.reader not in mailed):
        if (person := folder.people.get(slip.reader)) and person.email:
            note = CoveringNote(
                settings.title, listed(settings.editors), slip.name, f"issue {record.number}"
            )
            yield Recipient(slip.reader, person.email, note, slip.secrets, secrets_only=True)
        elif slip.reader not in posted:
            message = f"{slip.name} gets the private note neither by e-mail nor in a copy."
            findings.warn(Mistake(f"{message} Cut it from the slips, and send it yourself."))


def _issue_mailshot(
    folder: Folder, asked: str | None, settings: MailSettings, findings: Findings
) -> Mailshot:
    name = _published(folder, asked)
    record, home = readdressed(folder, folder.record(name)), folder.issue_folder(name)
    title, attachments = f"{folder.settings.title}, issue {record.number}", []
    for kept in dict.fromkeys(home / EDITIONS[each] for each in settings.attach):
        if not kept.is_file():
            raise Refusal.of("This published file is missing. Restore it from a backup.", kept)
        attachments.append(attachment(title, kept.suffix[1:], kept.read_bytes()))
    titles = {game: folder.game_title(game) for game in record.game_pages}
    recipients, secrets = [], _secrets(record)
    for copy in (each for each in record.copies if each.email):
        if email := folder.people.get(copy.reader, copy).email:
            note = issue_note(folder.settings, record, copy, titles)
            recipients.append(Recipient(copy.reader, email, note, secrets.get(copy.reader, ())))
        else:
            message = f"{copy.name} no longer has an `email`, so is left out. Add one to send it."
            findings.warn(Mistake(message, folder.people_file.path))
    recipients += _other_players(folder, record, {each.reader for each in recipients}, findings)
    pages = folder.published_pdf(name).read_bytes()
    whole_issue(pages).close()
    log, is_withdrawn = home / LOG, _watch(home / RECORD)
    return Mailshot(folder.root, title, recipients, attachments, log, _digest(pages), is_withdrawn)


def _flyer_mailshot(game: Game, findings: Findings) -> Mailshot:
    flyer, settings = set_flyer(game, findings), game.folder.settings
    what = f"{game.title}, {flyer.turn.title}"
    editors, secrets = listed(settings.editors), _secrets(flyer.record)
    findings.warn(*without_a_copy(flyer.record))
    recipients = [
        Recipient(
            each.id,
            each.email,
            CoveringNote(settings.title, editors, each.name, f"the flyer for {what}"),
            secrets.get(each.id, ()),
        )
        for each in flyer.players
        if each.email
    ]
    if by_post := [each.name for each in flyer.players if not each.email]:
        on_paper = Remedy(Act.MAKE_FLYER, game.name, to="make one to post")
        findings.warn(Mistake(f"No e-mail for {listed(by_post)}.", remedies=[on_paper]))
    seal = flyer.turn.path
    assert seal
    return Mailshot(
        game.folder.root,
        f"{settings.title}: {what}",
        recipients,
        [attachment(what, "pdf", flyer.pdf.content)],
        game.path / LOG,
        # Not the PDF, which bears the day's date: a run may be resumed tomorrow.
        _digest(" ".join(read_text(seal).split()).encode()),
        _watch(seal),
    )
