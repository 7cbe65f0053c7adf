"""All the statements that a zine has, its own and those entered, and a check of their totals."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain

from zine.play.game import Game
from zine.records.endgames.entered import EnteredGame, amended, annotated, entered
from zine.records.endgames.own_games import derived
from zine.records.endgames.statement import Statement
from zine.records.files import Entries, RecordDocument, RecordFile
from zine.records.numbers.notation import is_regular
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.schema import slug
from zine.variants import VariantFiles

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
    folder: Folder, documents: Iterable[RecordDocument], findings: Findings, plot: bool = False
) -> list[Statement]:
    """Ours come first. A game that cannot be read is a warning, and is left out."""
    own, secret = _ours(folder, faults := Findings())
    ours, others = {each.game: replace(each, plot=plot) for each in own}, dict[str, Statement]()
    by_name = {slug(name): each.game for each in own for name in (each.name, each.game)}
    by_number = {each.number: each.game for each in own if each.number}
    entries = (document.entries(("games",), EnteredGame, faults.add) for document in documents)
    for section, entry in chain.from_iterable(entries):
        with faults.collect():
            # Another zine's game may have the same name as one of ours, but not its number.
            number = entry.bare_number
            if name := by_number.get(number) if number else by_name.get(slug(entry.game)):
                ours[name] = annotated(amended(ours[name], section, entry), section, entry, plot)
                continue
            statement = annotated(entered(section, entry), section, entry, plot)
            if (first := others.setdefault(statement.title, statement)) is not statement:
                place = first.source.mistake((), "")
                where = f"line {place.line} of {first.source.document.path.name}"
                message = f"{statement.title} is also on {where}. Keep one of them."
                raise Refusal(section.mistake((), message))
    findings.warn(*faults.mistakes)
    return [*(each for each in ours.values() if each.game not in secret), *others.values()]


def _board_centres(variant_files: VariantFiles, title: str) -> int | None:
    """Known for a variant that we can run, unless its centres come and go."""
    names = {slug(name): name for name in variant_files.names()}
    name = names.get("standard" if is_regular(title) else slug(title))
    variant = Findings().attempt(lambda: variant_files.load(name, Findings())) if name else None
    if not variant or variant.switching or variant.ruleset:
        return None
    away = sum(max(each.off_board, default=0) for each in variant.powers.values())
    return sum(variant.board.centres.values()) + away


def doubtful_totals(folder: Folder, statements: Iterable[Statement]) -> Iterator[Mistake]:
    board_centres = cache(partial(_board_centres, VariantFiles.of(folder.root)))
    for statement in statements:
        most, before = statement.board_centres or board_centres(statement.variant), 0
        for year in statement.years:
            total, fault = statement.total(year), ""
            if most and total > most:
                fault = f"but the map has only {most}"
            elif total < min(before, most or before):
                fault = f"down from {before}"
            if fault:
                message = f"{statement.title}: the centres for {year} come to {total}, {fault}."
                yield statement.source.mistake(("centres",), f"{message} Check that column.")
            before = total
