"""The terms on which an issue goes out: its size, who is playing, and the fees that fall due."""

from zine.accounts.books import Books
from zine.accounts.charges import Mailing, Terms, fees_due, mailing_for
from zine.accounts.prices import IssueSize
from zine.edition.issue import Issue
from zine.edition.issue_file import IssueTerms
from zine.play.between_turns import Stage
from zine.play.files import NoticeKind
from zine.play.finished import unfinished_names
from zine.play.game import Game
from zine.play.unprinted import unprinted, unprinted_notices
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.people import FORMER, SAMPLE


def players_of(game: Game, stage: Stage) -> set[str]:
    """The survivors' players and standbys, by id."""
    holders = [stage.roster[seat] for seat in game.survivors(stage)]
    return {
        game.readers.id_of(each)
        for holder in holders
        for each in (holder.player, holder.standby)
        if each
    }


def live_players(folder: Folder, findings: Findings) -> dict[str, tuple[str, ...]]:
    """Those still in a game, or with its last report yet to see; and each one's games."""
    players: dict[str, tuple[str, ...]] = {}
    for name in unfinished_names(folder):
        with findings.collect():
            game = Game.of(folder, name)
            game.parse_file(folder.reader_finder())
            if game.has_open_entry:
                continue
            ending = any(each.kind is NoticeKind.END for each in unprinted_notices(game))
            stages = [turn.before for turn in unprinted(game)]
            stages += [game.now] if game.open_turn or ending else []
            for player in set[str]().union(*(players_of(game, stage) for stage in stages)):
                players[player] = (*players.get(player, ()), name)
    return players


def issue_terms(issue: Issue) -> IssueTerms:
    folder = issue.folder
    return issue.document.parse(
        IssueTerms, reader=folder.reader_finder(), currency=folder.currency_if_known()
    )


def issue_mailing(books: Books, issue: Issue, pages: int | None, findings: Findings) -> Mailing:
    """It needs no article. Without `pages`, the issue is taken to be the size of the last."""
    folder, stated = issue.folder, issue_terms(issue)
    reported = {item.entry.game for item in issue.every_item()}
    terms = Terms(
        IssueSize(pages or books.usual.pages, stated.counts_as, stated.cost, assumed=pages is None),
        live_players(folder, findings),
        tuple(fees_due(folder, reported, findings)),
        {reader: note.strip() for reader, note in stated.personal_notes.items()},
    )
    mailing = mailing_for(books, issue.name, terms)
    unsent = folder.people.keys() - {copy.reader for copy in mailing.copies}
    for reader in sorted(unsent & terms.players.keys()):
        if (person := folder.people[reader]).suspended or person.status in (FORMER, SAMPLE):
            why = "suspended" if person.suspended else f"marked {person.status}"
            games = listed(terms.players[reader])
            message = f"{person.name} is in {games}, but gets no copy, being {why}."
            findings.warn(Mistake(message, folder.people_file.path))
    for reader in sorted(unsent & terms.notes.keys()):
        message = f"{folder.people[reader].name} gets no copy, so will not see your note."
        findings.warn(issue.document.mistake(("personal notes", reader), message))
    return mailing
