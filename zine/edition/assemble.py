"""Gathers an unpublished issue from the folder, and every mistake that stands in its way."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from zine.accounts.books import Books
from zine.accounts.charges import Mailing
from zine.edition.briefings import briefings
from zine.edition.issue import Issue, names_of, with_inner
from zine.edition.issue_file import IssueFile, IssueTerms
from zine.edition.look import look_of
from zine.edition.mailing_terms import issue_mailing, issue_terms
from zine.edition.prose import typographic
from zine.edition.running_order import RunningOrder
from zine.edition.turns import Instalment
from zine.edition.views import Edition, GameReport, Look, Section
from zine.play.finished import unfinished_names
from zine.play.game import Game
from zine.play.unprinted import unprinted, unprinted_notices
from zine.source.countries import country_name, regions, split_country
from zine.source.dates import long_date
from zine.source.english import parted
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, suggest
from zine.source.money import Rate
from zine.source.published import Briefing
from zine.source.remedies import Act, Remedy
from zine.source.settings import ELSEWHERE, EMAIL, Settings


@dataclass(frozen=True)
class Draft:
    """The public edition, and beside it what only the editor may see."""

    name: str
    file: IssueFile
    edition: Edition
    instalments: list[Instalment]
    mailing: Mailing
    # Every file of text that it prints.
    texts: dict[Path, str]
    briefings: list[Briefing]
    # By record, what it prints for the first time.
    told: dict[str, tuple[str, ...]]


def assemble(folder: Folder, name: str, findings: Findings, pages: int | None = None) -> Draft:
    """`pages` matters only to prices that depend on the size of the issue."""
    settings = findings.attempt(lambda: folder.settings)
    look = findings.attempt(lambda: folder.while_unchanged(look_of)) if settings else None
    books = findings.attempt(lambda: folder.while_unchanged(Books))
    issue = findings.attempt(lambda: Issue(folder, name))
    file = findings.attempt(issue.parse) if issue else None
    mailing = None
    if books and issue:
        mailing = findings.attempt(lambda: issue_mailing(books, issue, pages, findings))
    order = RunningOrder(issue, file, settings, mailing, findings) if issue else None
    if order:
        order.add_all(file)
    findings.settle()
    assert settings and look and issue and file and mailing and order

    edition = replace(
        _edition_view(settings, look, file, mailing.circulation, tuple(order.sections)),
        cover=order.cover,
        beside_panel=order.beside_panel,
        fillers=order.fillers,
    )
    parts = order.instalments
    draft = Draft(
        name, file, edition, parts, mailing, order.files.texts, briefings(parts), order.told
    )
    _warn_of_gaps(issue, draft, findings)
    return draft


def assemble_one(
    folder: Folder, name: str, only: str, findings: Findings
) -> tuple[Edition, dict[Path, str]]:
    """An edition of the section with this name, and its texts. The others may be unwritten."""
    issue = Issue(folder, name)
    every = issue.every_item()
    wanted = only.replace("\\", "/").rpartition("/")[2].casefold()
    items = [each for each in every if wanted in names_of(each.entry)]
    if not items:
        # It may be there, with a mistake in it.
        issue.parse()
        hint = suggest(only, [names[0] for each in every if (names := names_of(each.entry))])
        raise Refusal.of(f"'{only}' is not in the contents of issue {name}. {hint}")
    shows_credit = any(each.entry.game or each.entry.page for each in with_inner(items))
    mailing = issue_mailing(Books(folder), issue, None, findings) if shows_credit else None
    terms = issue_terms(issue)
    order = RunningOrder(issue, terms, folder.settings, mailing, findings)
    order.add(items)
    findings.settle()
    if not order.sections:
        raise Refusal.of(f"'{only}' has nothing to print in issue {name}.")
    return excerpt(folder, terms, tuple(order.sections)), order.files.texts


def _warn_of_gaps(issue: Issue, draft: Draft, findings: Findings) -> None:
    folder = issue.folder
    names = folder.issue_names()
    if earlier := [name for name in names[: names.index(issue.name)] if name not in folder.records]:
        message = f"Issue {earlier[0]} is not published, so this proof may show turns meant for it."
        findings.warn(Mistake(message))
    for name in sorted(
        set(unfinished_names(folder)) - {each.game.name for each in draft.instalments}
    ):
        game = Game.of(folder, name)
        news = [f"{turn.title} of {name} is sealed but unprinted" for turn in unprinted(game)]
        news += [
            f"A {notice.kind} notice of {name} is unprinted" for notice in unprinted_notices(game)
        ]
        if (turn := game.open_turn) and (
            game.printed or game.printed_notices or game.turn_files.read(turn.id).orders
        ):
            news.append(f"{game.title} is under way, and this issue says nothing of it")
        if news:
            add = Remedy(Act.ADD_SECTION, f"game:{name}", to="print it")
            findings.warn(issue.document.mistake(("contents",), f"{news[0]}.", add))
    if later := [record for record in folder.records.values() if record.date > draft.file.date]:
        message = f"This issue is dated before number {later[-1].number}, of {later[-1].date}."
        findings.warn(issue.document.mistake(("date",), message))
    if unreachable := draft.mailing.unreachable:
        message = f"No address or e-mail, so no copy: {parted(unreachable)}."
        findings.warn(Mistake(message, folder.people_file.path))
    if not folder.settings.address and any(copy.address for copy in draft.mailing.copies):
        message = "Some copies go by post, and have no return address. Give the zine an address."
        findings.warn(folder.settings_file.mistake((), message))
    elif not folder.settings.address and not folder.settings.email:
        message = "Readers have nowhere to write to. Give the zine an e-mail or postal address."
        findings.warn(folder.settings_file.mistake((), message))
    games = (each for each in draft.edition.sections if isinstance(each, GameReport))
    if any(each.next_turn and not each.deadline for each in games):
        message = "The games have no next deadline. Give the issue a deadline."
        findings.warn(issue.document.mistake((), message))


def _zone_name(zone: str) -> str:
    if zone in (EMAIL, ELSEWHERE):
        return "By e-mail" if zone == EMAIL else "Elsewhere"
    return zone.title() if zone in regions() else country_name(zone)


def _price_words(price: Rate, currency: str) -> str:
    words = price.in_words(currency) if price else "free"
    return "postage only" if words == "postage" else re.sub("^cost", "at cost", words)


def _return_address(settings: Settings) -> tuple[str, ...]:
    if not settings.address or split_country(settings.address, settings.country)[1]:
        return settings.address
    *lines, last = settings.address
    # On the last line, since the panel has no room for another.
    return (*lines, f"{last}, {country_name(settings.country)}")


def excerpt(folder: Folder, file: IssueTerms, sections: tuple[Section, ...]) -> Edition:
    """Sections on their own, with no covers, colophon or mailing panel."""
    look = replace(look_of(folder), panel="none", numbered_covers=True)
    return _edition_view(folder.settings, look, file, 0, sections)


def _edition_view(
    settings: Settings,
    look: Look,
    file: IssueTerms,
    circulation: int,
    sections: tuple[Section, ...],
) -> Edition:
    return Edition(
        title=typographic(settings.title, settings.written_in),
        tagline=typographic(settings.tagline, settings.written_in),
        number=file.number,
        date=long_date(file.date, settings.country),
        iso_date=file.date.isoformat(),
        deadline=long_date(file.deadline, settings.country) if file.deadline else "",
        editors=settings.editors,
        address=settings.address,
        return_address=_return_address(settings),
        email=settings.email,
        website=settings.website,
        issn=settings.issn,
        frequency=settings.frequency,
        prices=tuple(
            (
                "Anywhere" if [*settings.prices] == [ELSEWHERE] else _zone_name(zone),
                _price_words(price, settings.currency),
            )
            for zone, price in sorted(
                settings.prices.items(), key=lambda each: (each[0] == EMAIL, each[0] == ELSEWHERE)
            )
        ),
        circulation=circulation,
        reprint=typographic(settings.reprint, settings.written_in),
        language=settings.written_in,
        look=look,
        sections=sections,
    )
