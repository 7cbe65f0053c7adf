"""A game's map: as a file of its own, or of one player's orders."""

from dataclasses import replace
from pathlib import Path

from zine.blocks.diagram import Diagram
from zine.maps import map_file
from zine.play.adjudication import Proof, played_turn
from zine.play.between_turns import PlayedTurn
from zine.play.files import START
from zine.play.game import Game
from zine.play.postbag import Hand
from zine.source.mistakes import Refusal, refusing
from zine.source.schema import slug
from zine.source.writing import write_file


def orders_map(proof: Proof, seat: str, own: Hand) -> Diagram | None:
    """For the GM's eyes, since which conditional orders apply depends on the other players'."""
    rules, state = proof.game.rules, proof.stage.state
    if own.submission is None:
        return rules.diagram(state, None)
    dossier = replace(proof.dossier, orders={**proof.dossier.orders, seat: own.submission})
    return rules.intentions(rules.adjudicate(state, dossier).played, seat)


def results_map(game: Game, turn: PlayedTurn) -> Diagram | None:
    if turn.played is None:
        return None
    return game.rules.diagram(game.rules.after(turn.played), turn.played)


def draw_map(
    game: Game, turn: str | None, arrows: bool, colour: bool, path: Path | None, audience: str = ""
) -> Path:
    """Of the last sealed position, or that after a named turn, which may be the open one."""
    if not game.diplomacy:
        raise Refusal.of(
            f"{game.title} is run by hand, and has no map. Put a picture in its report."
        )
    played, state = game.now.last, game.now.state
    if turn:
        with refusing():
            turn_id = game.known_turn(turn)
        played = played_turn(game, turn_id)
        state = game.rules.after(played.played) if played.played else played.before.state
    moves = played.played if played and arrows else None
    name = f"{game.name}-{played.id if played else START}"
    diagram = game.rules.diagram(state, moves)
    if audience and game.secrets:
        diagram = game.secrets.private_diagram(state, moves, audience)
        name += f"-secret-{slug(audience)}"
    assert diagram
    path = path or game.folder.build_folder("maps") / f"{name}.svg"
    write_file(path, map_file(diagram, path.suffix.lower(), colour))
    return path
