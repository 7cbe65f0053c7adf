"""E-mails a published issue or a game's flyer, and says what became of each message."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout

from zine.jobs.flyer import set_flyer
from zine.play.game import Game
from zine.post.mail.covering import Note, issue_note
from zine.post.mail.log import LOG, Entry, Fate, Log
from zine.post.mail.message import attachment
from zine.post.mail.replies import Stopped
from zine.post.mail.sending import Mailshot, Recipient, due, send_all, standing
from zine.post.mail.settings import EDITIONS, MailSettings, account, mail_settings
from zine.post.press import whole_issue
from zine.post.slips import Secret, slips_of, without_a_copy
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.people import Directory
from zine.source.published import RECORD, Published
from zine.source.text import read_text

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
    Fate.DEFERRED: "Run the same command later, without --again.",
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
    now = {entry.reader: entry for entry in tried}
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
            shot = _flyer(Game(folder, request.flyer), request.today, findings)
        else:
            shot = _issue(folder, _published(folder, request.issue), settings, findings)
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


def _published(folder: Folder, asked: str | None) -> str:
    published = folder.published_names()
    name = published[-1] if published and asked is None else folder.issue_named(asked)
    if name not in published:
        raise Refusal.of(f"Issue {name} is not published. Run `zine publish {name}` first.")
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
            note = Note(
                settings.title, listed(settings.editors), slip.name, f"issue {record.number}"
            )
            yield Recipient(slip.reader, person.email, note, slip.secrets, secrets_only=True)
        elif slip.reader not in posted:
            message = f"{slip.name} gets the private note neither by e-mail nor in a copy."
            findings.warn(Mistake(f"{message} Cut it from the slips, and send it yourself."))


def _issue(folder: Folder, name: str, settings: MailSettings, findings: Findings) -> Mailshot:
    record, home = folder.record(name), folder.issue_folder(name)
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
    return Mailshot(
        folder.root,
        title,
        recipients,
        attachments,
        home / LOG,
        _digest(pages),
        _watch(home / RECORD),
    )


def _flyer(game: Game, today: date, findings: Findings) -> Mailshot:
    flyer, settings = set_flyer(game, today, findings), game.folder.settings
    what = f"{game.title}, {flyer.turn.title}"
    editors, secrets = listed(settings.editors), _secrets(flyer.record)
    findings.warn(*without_a_copy(flyer.record))
    recipients = [
        Recipient(
            each.id,
            each.email,
            Note(settings.title, editors, each.name, f"the flyer for {what}"),
            secrets.get(each.id, ()),
        )
        for each in flyer.players
        if each.email
    ]
    if by_post := [each.name for each in flyer.players if not each.email]:
        message = f"No e-mail for {listed(by_post)}. `zine flyer {game.name}` makes one to post."
        findings.warn(Mistake(message))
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
