"""What is e-mailed to whom, for a published issue or a game's flyer."""

import hashlib
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path

from zine.actions.addresses import readdressed
from zine.actions.flyer import set_flyer
from zine.mailing.mail.covering import Note, issue_note
from zine.mailing.mail.log import LOG
from zine.mailing.mail.message import attachment
from zine.mailing.mail.sending import Mailshot, Recipient
from zine.mailing.mail.settings import EDITIONS, MailSettings
from zine.mailing.pdf_overlay import whole_issue
from zine.mailing.slips import Secret, slips_of, without_a_copy
from zine.play.game import Game
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.published import RECORD, Published
from zine.source.text import read_text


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


def issue_mailshot(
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
    return Mailshot(
        folder.root,
        title,
        recipients,
        attachments,
        home / LOG,
        _digest(pages),
        _watch(home / RECORD),
    )


def flyer_mailshot(game: Game, today: date, findings: Findings) -> Mailshot:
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
