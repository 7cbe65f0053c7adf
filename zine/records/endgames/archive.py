"""All the statements that a zine has: those of its own games, and those entered in its records."""

from collections.abc import Iterable
from itertools import chain

from zine.play.game import Game
from zine.records.endgames.derived import derived
from zine.records.endgames.entered import Entry, amended, entered
from zine.records.endgames.statement import Statement
from zine.records.lookup import Entries, RecordDocument, RecordFile
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.schema import slug

KIND = "endgames"


class EndgamesFile(RecordFile):
    # Whether it prints the zine's own finished games too.
    ours: bool = True
    plot: bool = False
    games: Entries = None


def _ours(folder: Folder, faults: Findings) -> tuple[list[Statement], set[str]]:
    """The statements, and the games whose players are still a secret."""
    statements, secret = [], set()
    for name in folder.game_names():
        with faults.collect():
            game = Game(folder, name)
            if game.diplomacy:
                statements.append(derived(game, game.diplomacy))
                if game.file.anonymous and not game.now.result:
                    secret.add(name)
    return statements, secret


def statements_in(
    folder: Folder, documents: Iterable[RecordDocument], findings: Findings
) -> list[Statement]:
    """Ours come first. A game that cannot be read is a warning, and is left out."""
    own, secret = _ours(folder, faults := Findings())
    ours, others = {each.game: each for each in own}, dict[str, Statement]()
    by_name = {slug(name): each.game for each in own for name in (each.name, each.game)}
    by_number = {each.number: each.game for each in own if each.number}
    entries = (document.entries(("games",), Entry, faults.add) for document in documents)
    for section, entry in chain.from_iterable(entries):
        with faults.collect():
            # Another zine's game may have the same name as one of ours, but not its number.
            number = entry.bare_number
            if name := by_number.get(number) if number else by_name.get(slug(entry.game)):
                ours[name] = amended(ours[name], section, entry)
                continue
            statement = entered(section, entry)
            if (first := others.setdefault(statement.title, statement)) is not statement:
                place = first.source.mistake((), "")
                where = f"line {place.line} of {first.source.document.path.name}"
                message = f"{statement.title} is also on {where}. Keep one of them."
                raise Refusal(section.mistake((), message))
    findings.warn(*faults.mistakes)
    return [*(each for each in ours.values() if each.game not in secret), *others.values()]
