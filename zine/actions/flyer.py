"""A one-game flyer: the last sealed turn, to send to its players without waiting for an issue."""

from dataclasses import dataclass
from datetime import date

from zine.accounts.addresses import postal_address
from zine.actions.outcome import Done, Output, write_files
from zine.actions.secret_papers import overviews, secret_papers
from zine.edition.assemble import excerpt
from zine.edition.briefings import briefings
from zine.edition.games import game_report
from zine.edition.issue_file import IssueFile
from zine.edition.mailing_terms import players_of
from zine.edition.turns import Instalment
from zine.mailing.labels import make_labels
from zine.play.between_turns import PlayedTurn
from zine.play.deadlines import last_report
from zine.play.game import Game
from zine.play.unprinted import unprinted_notices
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.people import SUBSCRIBER, Person
from zine.source.published import Copy, Published
from zine.source.remedies import Act, Remedy
from zine.source.writing import write_file
from zine.typeset.issue import Typesetting
from zine.typeset.typesetter import Pdf


@dataclass(frozen=True)
class Flyer:
    turn: PlayedTurn
    pdf: Pdf
    players: list[Person]
    part: Instalment
    # Enough of one for labels and slips.
    record: Published


def set_flyer(game: Game, findings: Findings) -> Flyer:
    """It charges no one and records nothing, so the next issue still prints what is unprinted."""
    folder, last, today = game.folder, game.now.last, date.today()
    if last is None:
        seal = Remedy(Act.SEAL_TURN, game.name)
        raise Refusal.of(f"{game.title} has no sealed turn.", remedies=[seal])
    report = last_report(game)
    usual = report.deadline if report and report.deadline and report.deadline >= today else None
    part = Instalment(game, [last], unprinted_notices(game), game.now)
    section = game_report(part, "flyer", today, usual, findings)
    if section.next_turn and not section.deadline:
        remedy = Remedy(Act.SET_DEADLINE, game.name, to="set one")
        findings.warn(Mistake("The flyer has no deadline.", remedies=[remedy]))
    readers = {*last.seal.players.values(), *players_of(game, game.now)}
    people = [person for person in folder.people.values() if person.id in readers]
    settings = folder.settings
    edition = excerpt(folder, IssueFile.model_construct(number="flyer", date=today), (section,))
    pages = Typesetting(edition, folder.root).pages(findings, {}, "flyer.html").pdf
    copies = [
        Copy.model_construct(
            reader=each.id, name=each.name, address=postal_address(folder, each), status=SUBSCRIBER
        )
        for each in people
    ]
    record = Published.model_construct(
        number="", currency=settings.currency, copies=copies, briefings=briefings([part])
    )
    return Flyer(last, pages, people, part, record)


def make_flyer(folder: Folder, name: str, findings: Findings) -> Done:
    """Writes the flyer, its labels, and any secret papers."""
    game = Game(folder, name)
    made = set_flyer(game, findings)
    last, pages, people, copies = made.turn, made.pdf, made.players, made.record.copies
    labels = make_labels(folder, made.record, findings)
    papers = secret_papers(folder, made.record, overviews([made.part]), findings)
    summary = plural(pages.pages, "page")
    if emails := ", ".join(person.email for person in people if person.email):
        summary += f". Players with e-mail: {emails}"
    path = folder.build_folder("flyers") / f"{game.name}-{last.id}.pdf"
    write_file(path, pages.content)
    count = plural(sum(bool(copy.address) for copy in copies), "label")
    beside = {"labels.pdf": (labels.content, count), **papers}
    return Done(files=[Output(path, summary), *write_files(path.parent, beside, f"{path.stem}-")])
