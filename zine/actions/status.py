"""What is left to do before the next issue can be published, and apart from that, the news."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from zine.accounts.books import Books
from zine.actions.game_status import Task, game_lines
from zine.actions.issues import issue_in_preparation
from zine.actions.money_reports import short_of_credit
from zine.edition.assemble import Draft, assemble
from zine.mailing.mail.fetched import recent_bounces, unfiled_warning
from zine.play.adjudication import Proof
from zine.play.finished import unfinished_names
from zine.play.game import Game
from zine.play.turn_warnings import turn_warnings
from zine.play.unprinted import is_live
from zine.postroom.inbox import waiting_warning
from zine.postroom.post_room import PostRoom
from zine.source.conflicts import find_conflicts
from zine.source.dates import long_date
from zine.source.english import listed, parted, plural
from zine.source.folder import Folder
from zine.source.losses import refuse_lost_games, refuse_lost_issues
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy

# From the files of a new zine.
_STARTERS = ("Your Name", "Your Town", "Write your first editorial here")


@dataclass
class Subject:
    """The post, a game or the issue."""

    title: str
    tasks: list[Task] = field(default_factory=list)
    news: list[Mistake | str] = field(default_factory=list)
    # Of a game's open turn.
    proof: Proof | None = None


@dataclass(frozen=True)
class Status:
    # The one in preparation, or "".
    issue: str
    deadline: str
    post: Subject
    games: list[Subject]
    pages: Subject
    # Old letters that cannot be read. Publishing only warns of them.
    damaged: list[Mistake] = field(default_factory=list)

    @property
    def subjects(self) -> list[Subject]:
        """In the order of a deadline night's work."""
        return [self.post, *self.games, self.pages]

    @property
    def tasks(self) -> list[Task]:
        return [task for each in self.subjects for task in each.tasks]

    def add_to_issue(self, mistakes: Iterable[Mistake], warnings: Iterable[Mistake]) -> None:
        """Less those that are listed already, or that a game words for itself."""
        given = {task.said for task in self.pages.tasks}
        given |= {said for each in self.games if each.proof for said in turn_warnings(each.proof)}
        where = Remedy(Act.ADD_SECTION)
        for found, is_needed in ((mistakes, True), (warnings, False)):
            self.pages.tasks += [
                Task(each, where, is_needed) for each in found if each not in given
            ]


def status_of(folder: Folder, today: date, findings: Findings) -> Status:
    """What would stop a publication is left in `findings`, as mistakes."""
    find_conflicts(folder.root, folder.scan, findings)
    findings.attempt(lambda: refuse_lost_games(folder))
    findings.attempt(lambda: refuse_lost_issues(folder))
    findings.attempt(lambda: folder.while_unchanged(Books))
    issue, found, unread = issue_in_preparation(folder), Findings(), Findings()
    draft = found.attempt(lambda: assemble(folder, issue, found)) if issue else None
    if issue:
        found.attempt(lambda: refuse_out_of_order(folder, issue))
    names = unfinished_names(folder)
    games = (findings.attempt(partial(_game, folder, name, draft)) for name in names)
    status = Status(
        issue,
        findings.attempt(lambda: _deadline(folder, today)) or "",
        _post(folder, unread, findings),
        list(filter(None, games)),
        Subject(f"Issue {issue}" if issue else "The next issue"),
    )
    # Those that the issue needs do stop it.
    findings.add(*(each for each in unread.mistakes if each in found.mistakes))
    status.damaged.extend(each for each in unread.mistakes if each not in findings.mistakes)
    if not issue:
        start = Remedy(Act.NEW_ISSUE, to="start the next")
        status.add_to_issue([], [Mistake("No issue is in preparation.", remedies=[start])])
    # An article not yet written is the usual state of things before a deadline.
    unwritten = [each for each in found.mistakes if each not in findings.mistakes]
    status.add_to_issue(unwritten, [*found.warnings, *(unfinished(folder, draft) if draft else ())])
    return status


def _post(folder: Folder, unread: Findings, findings: Findings) -> Subject:
    warnings = waiting_warning(PostRoom(folder), unread)
    warnings += findings.attempt(lambda: unfiled_warning(folder)) or ()
    return Subject("The post", [Task(each, Remedy(Act.SEE_WAITING_LETTERS)) for each in warnings])


def _game(folder: Folder, name: str, draft: Draft | None) -> Subject | None:
    game = Game.of(folder, name)
    if not is_live(game):
        return None
    proof = Proof.of_open_turn(game) if game.open_turn else None
    is_played = not draft or any(
        part.game.name == game.name and turn.path is None
        for part in draft.instalments
        for turn in part.turns
    )
    lines = list(game_lines(game, proof, is_played))
    return Subject(
        f"{game.title}: {proof.turn.title if proof else game.now.result}",
        [each for each in lines if isinstance(each, Task)],
        [each for each in lines if not isinstance(each, Task)],
        proof,
    )


def refuse_out_of_order(folder: Folder, name: str) -> None:
    names = folder.issue_names()
    place = names.index(name)
    if earlier := [each for each in names[:place] if not folder.is_published(each)]:
        raise Refusal.of(
            f"Issues are published in order. Delete issues/{earlier[0]} if it is not wanted.",
            remedies=[Remedy(Act.PUBLISH, earlier[0], to=f"publish issue {earlier[0]} first")],
        )
    if later := [each for each in names[place:] if folder.is_published(each)]:
        raise Refusal.of(f"Issue {later[-1]} is already out. Give this one a later number.")


def unfinished(folder: Folder, draft: Draft) -> Iterator[Mistake]:
    """What is easily overlooked in a first issue, or a game's."""
    settings = folder.settings_file
    for words in _STARTERS:
        message = f"The issue still says '{words}'. Put your own words there."
        for key in ("editors", "address"):
            if words in str(settings.get(key)):
                yield settings.mistake((key,), message)
        for path, text in draft.texts.items():
            if words in " ".join(text.split()):
                yield Mistake(message, path)
    for part in draft.instalments:
        game = part.game
        empty = [seat for seat in game.survivors(part.stage) if not part.stage.roster[seat].player]
        if part.is_start and empty:
            message = f"{game.title} starts with no player for {listed(empty, 'or')}."
            naming = Remedy(Act.NAME_PLAYER, game.name, "POWER", "WHO", to="name them")
            yield Mistake(message, remedies=[naming])


def _deadline(folder: Folder, today: date) -> str:
    if not (day := next_deadline(folder)):
        return ""
    return f"Deadline: {long_date(day, folder.settings.country)} ({_days_off((day - today).days)})"


def _days_off(days: int) -> str:
    if days == 0:
        return "today"
    return f"in {plural(days, 'day')}" if days > 0 else f"{plural(-days, 'day')} ago"


def status_lines(folder: Folder, today: date, findings: Findings) -> Iterator[str]:
    """The news comes first, so that a terminal is left showing what is to be done."""
    status = status_of(folder, today, findings)
    findings.add(*status.damaged)
    yield from filter(
        None, (status.deadline, status.issue and f"Issue {status.issue} is in preparation.")
    )
    for each in status.games:
        yield from ("", each.title, *(f"  {line}" for line in each.news))
    with findings.collect():
        if news := list(_readers_news(folder, findings)):
            yield from ("", *news)
    if status.tasks:
        yield from ("", "Left to do")
    for each in (each for each in status.subjects if each.tasks):
        yield from ("", each.title, *(f"  {task.said}" for task in each.tasks))
    if not (status.tasks or findings.mistakes):
        yield from ("", str(Remedy(Act.BUILD, to="read the proof")), "Ready to publish.")


def _readers_news(folder: Folder, findings: Findings) -> Iterator[str]:
    for bounce in recent_bounces(folder):
        yield f"{folder.people[bounce.reader].name}: {bounce.words} Check their address."
    renewing, lapsed = short_of_credit(folder.while_unchanged(Books), findings)
    for heading, names in (
        ("Must renew", [each.person.name for each in renewing]),
        ("Lapsed, so no copy", newly_lapsed(folder, [each.person.name for each in lapsed])),
    ):
        if names:
            yield f"{heading}: {parted(names)}"


def newly_lapsed(folder: Folder, lapsed: Sequence[str]) -> list[str]:
    """Those who have missed an issue already are only counted, since that list never shrinks."""
    gone = folder.history.no_longer_sent
    names = [name for name in lapsed if name not in gone]
    earlier = len(lapsed) - len(names)
    return [*names, f"{earlier} who lapsed earlier"] if earlier else names


def next_deadline(folder: Folder) -> date | None:
    """The one that the players last read."""
    last = next(reversed(folder.records.values()), None)
    return last.deadline if last else None
