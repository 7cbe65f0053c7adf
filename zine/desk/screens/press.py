"""A turn's headline, the GM's words, and its press."""

from flask import Blueprint, render_template
from werkzeug import Response

from zine.actions import orders, players, post, turns
from zine.actions.outcome import Done, Question
from zine.desk.context import findings, locked_game, zine
from zine.desk.forms import answer, confirm, needed, passage, stamp, typed, unchanged
from zine.desk.screens.orders import pasted_letter
from zine.edition.turns import unprinted
from zine.gamekit.protocol import Turn
from zine.play.adjudication import proof_for
from zine.play.between_turns import PlayedTurn
from zine.play.files import COLOURS, WHITE, TurnFile
from zine.play.game import Game
from zine.play.press import press_for_print, press_on_file

screen = Blueprint("press", __name__, url_prefix="/games/<name>/press")


def _words(file: TurnFile) -> tuple[str, str]:
    return file.headline, file.notes


@screen.get("")
def show(name: str) -> str:
    game = Game(zine(), name)
    # A turn that is sealed can still be given its headline, until it is printed.
    to_print: list[PlayedTurn | Turn] = [*unprinted(game), *filter(None, [game.open_turn])]
    proof = proof_for(game, typed("turn") or to_print[-1].id) if to_print else None
    return render_template(
        "press.html",
        game=game,
        turns=to_print,
        proof=proof,
        printed=press_for_print(game, proof.played, findings()) if proof else (),
        on_file=press_on_file(proof) if proof else (),
        warnings=findings().warnings,
        colours=COLOURS[1 : COLOURS.index(game.file.press) + 1] or [WHITE],
    )


@screen.post("/words")
def words(name: str) -> Response:
    game = locked_game(name)
    turn = proof_for(game, needed("turn")).turn.id
    unchanged(*_words(game.turn_file(turn)))
    done = turns.write_headline(game, turn, typed("headline"), passage("notes"))
    return answer(done, seen=stamp(*_words(game.turn_file(turn))))


@screen.post("")
def file(name: str) -> Response:
    item = needed("author"), pasted_letter(), typed("colour"), typed("if")
    return answer(orders.file_press(locked_game(name), *item, findings()))


@screen.post("/<int:index>/remove")
def remove(name: str, index: int) -> Response:
    game = locked_game(name)
    filed = press_on_file(proof_for(game, needed("turn")))[index : index + 1]
    unchanged(index, *(each.item for each in filed))
    item, letter, passages = filed[0]
    confirm(Question("Withdraw this press?", "Withdraw", item.text.splitlines()))
    deciding = post.open_letter(game.folder, letter.id, findings())
    return answer(Done(post.withdraw_press(deciding, passages)))


@screen.post("/report")
def report(name: str) -> Response:
    game = locked_game(name)
    turn = game.needs_open_turn().id
    unchanged(turn, (file := game.turn_file(turn)).report, file.scores)
    text = passage("report") or None
    return answer(turns.file_report(game, text, typed("scores")))


@screen.post("/statement")
def statement(name: str) -> Response:
    return answer(players.file_statement(locked_game(name), needed("author"), passage("text")))
