"""The mailshot of a published issue, or of a game's flyer: each reader's covering note."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from zine.actions.flyer import set_flyer
from zine.actions.issue_record import readdressed
from zine.letters.origin import Purpose
from zine.mailing.imposition import check_pdf
from zine.mailing.mail.log import LOG, Log, LogEntry, flyer_key, publication_key
from zine.mailing.mail.message import Attached
from zine.mailing.mail.sending import Mailshot, Outgoing, Source, standing
from zine.mailing.mail.settings import EDITIONS, mail_settings
from zine.mailing.slips import Secret, slips_of, without_a_copy
from zine.play.game import Game
from zine.source.dates import long_date
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.money import show_amount
from zine.source.people import SUBSCRIBER
from zine.source.published import PDF, RECORD, SCREEN, Copy, Published
from zine.source.remedies import Act, Remedy
from zine.source.settings import Settings
from zine.typeset.templates import fill

_NO_READERS = Mistake(
    "None of its readers takes it by e-mail.",
    remedies=[
        Remedy(Act.CHANGE_READER, "WHO", to="change a reader's delivery, for the next issue")
    ],
)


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


@dataclass(frozen=True)
class _Recipient:
    reader: str
    email: str
    note: CoveringNote
    secrets: tuple[Secret, ...] = ()
    # A player who has the issue on paper is sent only the secrets.
    secrets_only: bool = False

    def _text(self, root: Path, secrets: Sequence[Secret]) -> str:
        note, alone = self.note, self.secrets_only
        parts = [] if alone else [fill(root, "mail.txt", note=note)]
        # A template of their own, so that an editor's own mail.txt cannot leave them out.
        if secrets:
            parts.append(fill(root, "slip.txt", note=note, secrets=secrets, alone=alone))
        return "\n\n".join(part.strip() for part in parts) + "\n"

    def unwritten(self, publication: str) -> Outgoing:
        aside = "private note only" if self.secrets_only else "with a private note"
        aside = aside if self.secrets else ""
        return Outgoing(self.reader, self.note.name, self.email, [publication], "", "", aside=aside)

    def message(
        self, root: Path, publication: str, title: str, attachments: Sequence[Attached]
    ) -> Outgoing:
        # The editor may be playing, under a guest GM.
        hidden = [replace(each, lines=("(not shown here)",)) for each in self.secrets]
        return replace(
            self.unwritten(publication),
            subject=f"{title}: your private note" if self.secrets_only else title,
            text=self._text(root, self.secrets),
            text_to_show=self._text(root, hidden) if hidden else "",
            attachments=() if self.secrets_only else attachments,
        )


def _issue_note(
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


def _published(folder: Folder, asked: str | None) -> str:
    published = folder.published_names()
    name = published[-1] if published and asked is None else folder.issue_named(asked)
    if name not in published:
        raise Refusal.of(f"Issue {name} is not published.", remedies=[Remedy(Act.PUBLISH, name)])
    return name


def _secrets(record: Published) -> dict[str, tuple[Secret, ...]]:
    return {slip.reader: slip.secrets for slip in slips_of(record)}


def _other_players(
    folder: Folder, record: Published, mailed: set[str], findings: Findings
) -> Iterator[_Recipient]:
    """Those with a private note, who are not sent the issue by e-mail."""
    settings, posted = folder.settings, {copy.reader for copy in record.copies if copy.address}
    for slip in (each for each in slips_of(record) if each.reader not in mailed):
        if (person := folder.people.get(slip.reader)) and person.email:
            note = CoveringNote(
                settings.title, listed(settings.editors), slip.name, f"issue {record.number}"
            )
            yield _Recipient(slip.reader, person.email, note, slip.secrets, secrets_only=True)
        elif slip.reader not in posted:
            message = f"{slip.name} gets the private note neither by e-mail nor in a copy."
            findings.warn(Mistake(f"{message} Cut it from the slips, and send it yourself."))


def _issue_recipients(folder: Folder, name: str, findings: Findings) -> list[_Recipient]:
    record = readdressed(folder, folder.record(name))
    titles = {game: folder.game_title(game) for game in record.game_pages}
    recipients, secrets = [], _secrets(record)
    for copy in (each for each in record.copies if each.email):
        if email := folder.people.get(copy.reader, copy).email:
            note = _issue_note(folder.settings, record, copy, titles)
            recipients.append(_Recipient(copy.reader, email, note, secrets.get(copy.reader, ())))
        else:
            message = f"{copy.name} no longer has an `email`, so is left out. Add one to send it."
            findings.warn(Mistake(message, folder.people_file.path))
    mailed = {each.reader for each in recipients}
    return [*recipients, *_other_players(folder, record, mailed, findings)]


def issue_standings(folder: Folder, name: str) -> list[tuple[Outgoing, LogEntry]]:
    """Who has had a published issue, and who has not."""
    publication = publication_key(folder.published_file(name).read_bytes())
    log = Log(folder.issue_folder(name) / LOG)
    messages = (e.unwritten(publication) for e in _issue_recipients(folder, name, Findings()))
    return [(each, standing(each, log)) for each in messages]


def _attachments(folder: Folder, name: str, title: str) -> Iterator[Attached]:
    asked, kept = (
        (EDITIONS[each] for each in mail_settings(folder).attach),
        folder.record(name).kept,
    )
    # An older issue has no screen edition.
    files = dict.fromkeys(each if each in kept else PDF for each in asked)
    for path in (folder.published_file(name, each) for each in files):
        if path.name == SCREEN:
            check_pdf(path)
        aside = ", for printing" if path.name == PDF and SCREEN in files else ""
        yield Attached(title + aside, path.suffix[1:], path.read_bytes())


def issue_mailshot(folder: Folder, asked: str | None, findings: Findings) -> Mailshot:
    """With none asked for, the latest that is published."""
    with folder.locked():
        name = _published(folder, asked)
        home = folder.issue_folder(name)
        title = f"{folder.settings.title}, issue {folder.record(name).number}"
        attachments = list(_attachments(folder, name, title))
        check_pdf(paper := folder.published_file(name))
        pages, source = paper.read_bytes(), Source.of(home / RECORD)
        recipients, publication = _issue_recipients(folder, name, findings), publication_key(pages)
    if not recipients:
        findings.warn(_NO_READERS)
    messages = [each.message(folder.root, publication, title, attachments) for each in recipients]
    return Mailshot(title, Purpose.ISSUE, messages, home / LOG, Remedy(Act.MAIL), source)


def flyer_mailshot(folder: Folder, name: str, findings: Findings) -> Mailshot:
    with folder.locked():
        flyer = set_flyer(game := Game(folder, name), findings)
        assert flyer.turn.path
        source = Source.of(flyer.turn.path)
        publication = flyer_key(source.path)
    settings, what = folder.settings, f"{game.title}, {flyer.turn.title}"
    title, attachments = f"{settings.title}: {what}", [Attached(what, "pdf", flyer.pdf.content)]
    note = CoveringNote(settings.title, listed(settings.editors), "", f"the flyer for {what}")
    secrets = _secrets(flyer.record)
    recipients = [
        _Recipient(each.id, each.email, replace(note, name=each.name), secrets.get(each.id, ()))
        for each in flyer.players
        if each.email
    ]
    findings.warn(*without_a_copy(flyer.record))
    if by_post := [each.name for each in flyer.players if not each.email]:
        on_paper = Remedy(Act.MAKE_FLYER, game.name, to="make one to post")
        findings.warn(Mistake(f"No e-mail for {listed(by_post)}.", remedies=[on_paper]))
    if not flyer.players:
        findings.warn(Mistake("None of its players is among your readers."))
    messages = [each.message(folder.root, publication, title, attachments) for each in recipients]
    again = Remedy(Act.MAIL_FLYER, game.name)
    return Mailshot(title, Purpose.ISSUE, messages, game.path / LOG, again, source)
