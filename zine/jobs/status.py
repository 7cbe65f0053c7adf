"""What is still missing before the deadline."""

from collections.abc import Iterator
from datetime import date

from zine.edition.issue import Issue
from zine.edition.turns import unprinted
from zine.jobs.build import plural
from zine.jobs.credit import credits
from zine.play.adjudication import adjudicate_open
from zine.play.game import Game
from zine.source.dates import long_date
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal


def status_lines(folder: Folder, today: date, findings: Findings) -> Iterator[str]:
    with findings.collect():
        yield from _issue_lines(folder, today)
    for name in folder.game_names():
        with findings.collect():
            yield from _game_lines(Game(folder, name))
    with findings.collect():
        low = [each for each in credits(folder) if each.issues_left == 0]
        for heading, names in (
            ("Credit runs out with the next issue", [c.person.name for c in low if c.balance > 0]),
            (
                "No credit, so no copy unless playing",
                [c.person.name for c in low if c.balance <= 0],
            ),
        ):
            if names:
                yield from ("", f"{heading}: {', '.join(names)}")


def _issue_lines(folder: Folder, today: date) -> Iterator[str]:
    names = folder.issue_names()
    published = list(filter(folder.is_published, names))
    if published and (deadline := folder.record(published[-1]).deadline):
        days = (deadline - today).days
        when = (
            f"in {plural(days, 'day')}"
            if days > 0
            else f"{plural(-days, 'day')} ago"
            if days
            else "today"
        )
        yield f"Deadline: {long_date(deadline, folder.settings.country)} ({when})"
    if len(published) == len(names):
        yield "No issue is in preparation. Start the next in a new folder under issues/."
    for name in names:
        if name not in published:
            yield f"Issue {name} is in preparation."
            try:
                Issue(folder, name).parse()
            except Refusal as refusal:
                # An article not yet written is the usual state of things before a deadline.
                yield from (f"  {mistake}" for mistake in refusal.mistakes)


def _game_lines(game: Game) -> Iterator[str]:
    turn = game.open_turn
    yield from ("", f"{game.title}: {turn.title if turn else 'over'}")
    if waiting := unprinted(game):
        yield f"  Sealed, not yet printed: {', '.join(each.turn.title for each in waiting)}"
    if turn is None:
        return
    proof = adjudicate_open(game)
    names = game.player_names(proof.turn)
    missing = [f"{seat} ({names[seat]})" if seat in names else seat for seat in proof.turn.missed]
    yield f"  No orders from: {', '.join(missing)}" if missing else "  All orders are in."
    for seat, receipt in proof.adjudication.receipts.items():
        yield from (f'  {seat}, queried: "{text}": {why}' for text, why in receipt.queried)
        if receipt.unordered:
            yield f"  {seat}, unordered: {', '.join(receipt.unordered)}"
