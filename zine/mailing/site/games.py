"""A game as the published issues told it, one step for each turn.

A turn's file, its letters and `game.yaml` may all have changed since, so no word comes from them.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from zine.blocks.diagram import Diagram
from zine.edition.prose import typographic
from zine.mailing.site.centre_graph import CentreGraph, centre_graph
from zine.mailing.site.issues import SiteIssue
from zine.mailing.site.kept_page import PrintedReport, PrintedTurn
from zine.play.between_turns import PlayedTurn
from zine.play.files import NoticeKind
from zine.play.game import Game
from zine.source.document import Document
from zine.source.folder import Folder
from zine.source.published import RecordHead
from zine.source.schema import slug


@dataclass(frozen=True)
class Step:
    """With no `diagram`, it has the map that was printed, if there was one."""

    anchor: str
    issue: SiteIssue
    printed: PrintedTurn
    diagram: Diagram | None


@dataclass(frozen=True)
class SiteGame:
    title: str
    particulars: str
    address: str
    steps: tuple[Step, ...]
    graph: CentreGraph | None

    @property
    def last_issue(self) -> SiteIssue:
        return self.steps[-1].issue

    @property
    def last_mapped(self) -> Step | None:
        return next((e for e in reversed(self.steps) if e.diagram or e.printed.map), None)


_Appearance = tuple[RecordHead, SiteIssue, list[PrintedReport]]


def site_games(folder: Folder, issues: Sequence[tuple[RecordHead, SiteIssue]]) -> list[SiteGame]:
    titles = {name: typographic(folder.game_title(name)) for name in folder.printed_games}
    appearances: dict[str, list[_Appearance]] = {}
    for record, issue in issues:
        for name, reports in _reports_by_game(record, issue.page.reports, titles).items():
            appearances.setdefault(name, []).append((record, issue, reports))
    games = (
        _site_game(Game(folder, name), appearances[name])
        for name in folder.game_names()
        if name in appearances
    )
    return [game for game in games if game.steps]


def _reports_by_game(
    record: RecordHead, reports: Sequence[PrintedReport], titles: dict[str, str]
) -> dict[str, list[PrintedReport]]:
    """By place, since a game may have been renamed or share its title; failing that, by title."""
    # The record lists the games' pages from the back.
    names = list(dict.fromkeys((*reversed(record.game_pages), *record.turns)))
    if len(names) == len(reports) == len(record.game_pages):
        return {name: [report] for name, report in zip(names, reports, strict=True)}
    printed = list(reversed(dict.fromkeys(each.title for each in reversed(reports))))
    then = dict(zip(names, printed, strict=True)) if len(names) == len(printed) else titles
    return {name: [each for each in reports if each.title == then[name]] for name in names}


def _site_game(game: Game, appearances: Sequence[_Appearance]) -> SiteGame:
    steps: list[Step] = []
    turns: list[PlayedTurn] = []
    told: set[str] = set()
    title, particulars = typographic(game.title), ""
    for record, issue, reports in appearances:
        told.update(record.notices.get(game.name, ()))
        own = [each for each in game.sealed if each.id in record.turns.get(game.name, ())]
        steps += _steps(game, [_as_told(game, each, told) for each in own], issue, reports)
        turns += own
        for report in reports:
            title, particulars = report.title or title, report.particulars
    graph = centre_graph(game, [_as_told(game, each, told) for each in turns])
    return SiteGame(title, particulars, f"game-{slug(game.name)}.html", tuple(steps), graph)


def _steps(
    game: Game, turns: Sequence[PlayedTurn], issue: SiteIssue, reports: Sequence[PrintedReport]
) -> Iterator[Step]:
    printed = [each for report in reports for each in report.turns]
    # The editor's own template may not mark its turns. They still get their maps.
    printed = printed or [PrintedTurn(each.title, "", Markup(), Markup()) for each in turns]
    by_title = {slug(each.title): each for each in turns}
    for place, each in enumerate(printed, 1):
        if turn := by_title.pop(slug(each.title), None):
            rules = game.rules
            diagram = rules.diagram(rules.after(turn.played), turn.played) if turn.played else None
            yield Step(f"turn-{turn.id}", issue, each, diagram)
        else:
            yield Step(f"{issue.address.removesuffix('.html')}-{place}", issue, each, None)


def _as_told(game: Game, turn: PlayedTurn, told: Collection[str]) -> PlayedTurn:
    """As it stood before any correction whose notice is not among those `told`."""
    untold = sum(
        each.kind is NoticeKind.CORRECTION and each.after == turn.id and each.id not in told
        for each in game.notices
    )
    kept = game.path / "seals" / "corrected"
    if not untold or not (corrections := len(list(kept.glob(f"{turn.id}-*")))):
        return turn
    document = Document.load(kept / f"{turn.id}-{max(1, corrections + 1 - untold)}.yaml")
    return game.read_seal(turn.before, turn.id, document)
