"""A turn's headline, the GM's words, and its press."""

from contextlib import nullcontext

from flask import Blueprint, render_template
from werkzeug import Response

from zine.actions import orders, players, post, reports, turns
from zine.actions.outcome import Done, Question
from zine.desk.context import findings, locked_game, zine
from zine.desk.forms import (
    answer,
    confirm,
    has_upload,
    needed,
    passage,
    stamp,
    typed,
    unchanged,
    upload,
)
from zine.desk.screens.games import at_open_turn, reader_choices
from zine.desk.screens.orders import pasted_letter
from zine.desk.screens.postroom import WITHDRAWN
from zine.gamekit.protocol import Turn
from zine.play.adjudication import proof_for
from zine.play.between_turns import PlayedTurn
from zine.play.files import COLOURS, WHITE, TurnFile
from zine.play.game import Game
from zine.play.press import press_for_print, press_on_file
from zine.play.unprinted import unprinted

screen = Blueprint("press", __name__, url_prefix="/games/<name>/press")


def _words(file: TurnFile) -> tuple[str, str]:
    return file.headline, file.notes


def _report(file: TurnFile) -> tuple[object, ...]:
    return file.report, file.word_report, file.scores


def _readers_with_no_seat(game: Game) -> list[tuple[str, str]]:
    """If they may write press."""
    if not (game.has_open_entry or game.takes_non_player_press):
        return []
    seated = {game.readers.in_seat(game.now, seat) for seat in game.seats_at(game.now)}
    return [each for each in reader_choices(game.folder) if each[0] not in seated]


@screen.get("")
def show(name: str) -> str:
    game = Game(zine(), name)
    # A turn that is sealed can still be given its headline, until it is printed.
    to_print: list[PlayedTurn | Turn] = [*unprinted(game), *filter(None, [game.open_turn])]
    # A hand-run turn is corrected by changing its scores.
    if game.kind.is_hand_run and game.now.last and game.now.last not in to_print:
        to_print.insert(0, game.now.last)
    proof = proof_for(game, typed("turn") or to_print[-1].id) if to_print else None
    return render_template(
        "press.html",
        game=game,
        turns=to_print,
        readers=_readers_with_no_seat(game),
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
    unchanged(*_words(game.turn_files.read(turn)))
    done = turns.write_headline(game, turn, typed("headline"), passage("notes"))
    return answer(done, seen=stamp(*_words(game.turn_files.read(turn))))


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
    post.dismiss_passages(deciding, passages)
    return answer(Done(WITHDRAWN))


@screen.post("/remove")
def remove_all(name: str) -> Response:
    return answer(orders.withdraw_all_press(at_open_turn(name), needed("author")))


@screen.post("/report")
def report(name: str) -> Response:
    game = locked_game(name)
    turn = proof_for(game, needed("turn")).turn.id
    unchanged(*_report(file := game.turn_files.read(turn)))
    text = passage("report")
    with upload("file") if has_upload("file") else nullcontext() as path:
        given = reports.report_in(path.read_bytes(), path) if path else text or None
        if (path and (text or file.has_report)) or (text and file.word_report):
            lines = ["This takes the place of the report that is there now."]
            confirm(Question("Replace the report?", "Replace it", lines))
        done = reports.file_report(game, turn, given, passage("scores"), findings(), is_whole=True)
    return answer(done)


@screen.post("/statement")
def statement(name: str) -> Response:
    return answer(players.file_statement(locked_game(name), needed("author"), passage("text")))
