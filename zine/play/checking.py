"""Finds every mistake in a game's files."""

from zine.play.game import Game
from zine.source.document import Document
from zine.source.mistakes import Findings, Mistake


def check_game(game: Game, findings: Findings) -> None:
    findings.attempt(lambda: game.readers)
    findings.attempt(lambda: game.sealed)
    for path in sorted(game.path.glob("turns/[!.]*.y*ml")):
        with findings.collect():
            game.parse_turn(Document.load(path))
        try:
            proper = f"{game.rules.turn_id(path.stem)}.yaml"
        except ValueError as fault:
            findings.add(Mistake(f"This file is not named after a turn. {fault}", path))
        else:
            if path.name != proper:
                findings.add(Mistake(f"This file is never read. Rename it to {proper}.", path))
