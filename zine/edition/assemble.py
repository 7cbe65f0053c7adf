"""Gathers an unpublished issue from the folder, and every mistake that stands in its way."""

from dataclasses import dataclass

from zine.accounts.ledger import Ledger
from zine.accounts.mailing import Mailing, mailing_for
from zine.edition.articles import article, letter_column
from zine.edition.games import game_report
from zine.edition.issue import Entry, Issue, IssueFile
from zine.edition.prose import typographic
from zine.edition.turns import turns_to_report, unprinted
from zine.edition.views import Edition, Section
from zine.play.checking import check_game
from zine.play.game import Game, PlayedTurn
from zine.source.countries import country_name, regions
from zine.source.dates import long_date
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.money import show_amount
from zine.source.settings import ELSEWHERE, EMAIL, Settings


@dataclass(frozen=True)
class Draft:
    """The public edition, and beside it what only the editor may see."""

    name: str
    file: IssueFile
    edition: Edition
    turns: dict[Game, list[PlayedTurn]]
    mailing: Mailing


def assemble(folder: Folder, name: str, findings: Findings) -> Draft:
    settings = findings.attempt(lambda: folder.settings)
    findings.attempt(lambda: folder.people)
    findings.attempt(lambda: Ledger(folder))
    issue = findings.attempt(lambda: Issue(folder, name))
    file = findings.attempt(issue.parse) if issue else None
    deadline = (
        long_date(file.deadline, settings.country) if settings and file and file.deadline else ""
    )

    sections: list[Section] = []
    reports = _Reports(folder, findings, deadline)
    for index, entry in issue.sound_entries() if issue else ():
        anchor = f"section-{index + 1}"
        with findings.collect():
            if entry.article:
                sections.append(article(entry, entry.article, folder.root, anchor))
            elif entry.letters:
                sections.append(letter_column(entry, entry.letters, folder.root, anchor))
            elif issue:
                sections += reports.section(issue, index, entry, anchor)
    mailing = findings.attempt(lambda: mailing_for(folder, name, live_players(folder, findings)))
    findings.settle()
    assert settings and issue and file and mailing

    _warn_of_gaps(issue, file, reports.turns, mailing, findings)
    edition = _edition(settings, file, deadline, len(mailing.copies), tuple(sections))
    return Draft(
        name,
        file,
        edition,
        {game: turns for game, turns in reports.turns.items() if turns},
        mailing,
    )


def live_players(folder: Folder, findings: Findings) -> set[str]:
    """Those still in a game, or with its last report yet to see."""
    players = set()
    for name in folder.game_names():
        with findings.collect():
            game = Game(folder, name)
            waiting = unprinted(game)
            if waiting or game.open_turn:
                alive = game.rules.survivors(waiting[0].before if waiting else game.state)
                players |= {reader for seat, reader in game.readers.items() if seat in alive}
    return players


class _Reports:
    def __init__(self, folder: Folder, findings: Findings, deadline: str) -> None:
        self._folder = folder
        self._findings = findings
        self._deadline = deadline
        self._games: dict[str, Game] = {}
        self.turns: dict[Game, list[PlayedTurn]] = {}

    def section(self, issue: Issue, index: int, entry: Entry, anchor: str) -> list[Section]:
        game = self._games.setdefault(entry.game, Game(self._folder, entry.game))
        check_game(game, self._findings)
        earlier = self.turns.setdefault(game, [])
        try:
            turns = turns_to_report(game, entry.turn, [t.turn.id for t in earlier], self._findings)
        except ValueError as fault:
            raise Refusal(issue.document.mistake(("contents", index, "turn"), str(fault))) from None
        earlier += turns
        if not turns:
            message = (
                f"{game.title} is over and fully reported, so it is left out. Delete this line."
            )
            self._findings.warn(issue.document.mistake(("contents", index), message))
            return []
        return [game_report(game, turns, anchor, entry.title, entry.by, self._deadline)]


def _warn_of_gaps(
    issue: Issue,
    file: IssueFile,
    turns: dict[Game, list[PlayedTurn]],
    mailing: Mailing,
    findings: Findings,
) -> None:
    folder = issue.folder
    names = folder.issue_names()
    if earlier := [name for name in names[: names.index(issue.name)] if name not in folder.records]:
        message = f"Issue {earlier[0]} is not published, so this proof may show turns meant for it."
        findings.warn(Mistake(message))
    for name in sorted(set(folder.game_names()) - {game.name for game in turns}):
        if waiting := unprinted(Game(folder, name)):
            message = (
                f"{waiting[0].turn.title} of {name} is sealed but unprinted. Add `- game: {name}`."
            )
            findings.warn(issue.document.mistake(("contents",), message))
    if turns and not file.deadline:
        findings.warn(
            issue.document.mistake((), "The games have no next deadline. Add `deadline:`.")
        )
    if later := [record for record in folder.records.values() if record.date > file.date]:
        message = f"This is before the date of number {later[-1].number}, {later[-1].date}."
        findings.warn(issue.document.mistake(("date",), message))
    if mailing.unreachable:
        message = f"No address or e-mail, so no copy: {', '.join(mailing.unreachable)}."
        findings.warn(Mistake(message, folder.people_file.path))


def _zone_name(zone: str) -> str:
    if zone in (EMAIL, ELSEWHERE):
        return "By e-mail" if zone == EMAIL else "Elsewhere"
    return zone.title() if zone in regions() else country_name(zone)


def _edition(
    settings: Settings,
    file: IssueFile,
    deadline: str,
    circulation: int,
    sections: tuple[Section, ...],
) -> Edition:
    return Edition(
        title=typographic(settings.title),
        tagline=typographic(settings.tagline),
        number=file.number,
        date=long_date(file.date, settings.country),
        iso_date=file.date.isoformat(),
        deadline=deadline,
        editors=settings.editors,
        address=settings.address,
        email=settings.email,
        frequency=settings.frequency,
        prices=tuple(
            (_zone_name(zone), show_amount(price, settings.currency))
            for zone, price in settings.prices.items()
        ),
        circulation=circulation,
        reprint=typographic(settings.reprint),
        paper=settings.paper,
        language="en-US" if settings.country == "US" else "en-GB",
        sections=sections,
    )
