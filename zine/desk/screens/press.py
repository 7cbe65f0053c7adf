"""A turn's headline, the GM's words, and its press."""

from datetime import datetime

from flask import Blueprint, render_template
from werkzeug import Response

from zine.desk.context import findings, zine
from zine.desk.forms import agree, done, field, needed, passage, stamp, typed, unchanged
from zine.desk.screens.games import changing
from zine.edition.turns import unprinted
from zine.gamekit.protocol import Turn
from zine.letters.message import messages_in
from zine.play.adjudication import proof_for
from zine.play.between_turns import PlayedTurn
from zine.play.files import COLOURS, WHITE, PressItem, TurnFile
from zine.play.game import Game
from zine.play.notices import file_statement
from zine.play.press import press_for_print, press_on_file
from zine.play.reports import file_report
from zine.play.turn_file import TurnEdit
from zine.postroom.decisions import Deciding
from zine.postroom.filing import Filing, only_one
from zine.postroom.post_room import PostRoom
from zine.rulesets.catalogue import MANUAL
from zine.source.schema import choose

screen = Blueprint("press", __name__, url_prefix="/games/<name>/press")


def _words(file: TurnFile) -> tuple[str, str]:
    return file.headline, file.notes


@screen.get("")
def show(name: str) -> str:
    game = Game(zine(), name)
    # A turn that is sealed can still be given its headline, until it is printed.
    turns: list[PlayedTurn | Turn] = [*unprinted(game), *filter(None, [game.open_turn])]
    proof = proof_for(game, typed("turn") or turns[-1].id) if turns else None
    return render_template(
        "press.html",
        game=game,
        turns=turns,
        proof=proof,
        printed=press_for_print(game, proof.played, findings()) if proof else (),
        on_file=press_on_file(proof) if proof else (),
        warnings=findings().warnings,
        colours=COLOURS[1 : COLOURS.index(game.file.press) + 1] or [WHITE],
        by_hand=game.variant == MANUAL,
    )


@screen.post("/words")
def words(name: str) -> Response:
    with changing(name) as game:
        turn = proof_for(game, needed("turn")).turn.id
        edit = TurnEdit(game, turn)
        unchanged(*_words(edit.file))
        for key, text in (("headline", typed("headline")), ("notes", passage("notes"))):
            if text != getattr(edit.file, key).rstrip():
                edit.set((key,), text)
        edit.save()
    return done("Saved.", seen=stamp(*_words(game.turn_file(turn))))


@screen.post("")
def file(name: str) -> Response:
    with changing(name) as game, field("text"):
        colour = choose(typed("colour"), COLOURS[1:], "a colour of press")
        item = PressItem.model_construct(
            author=game.author(needed("author")),
            colour=colour,
            when=typed("if"),
        )
        message = only_one(messages_in(passage("text").encode(), None))
        Filing(PostRoom(game.folder, game), datetime.now(), findings()).add_press(
            game, item, message
        )
    return done(f"Filed {colour} press for {game.needs_open_turn().title}.")


@screen.post("/<int:index>/remove")
def remove(name: str, index: int) -> Response:
    with changing(name) as game:
        proof = proof_for(game, needed("turn"))
        filed = press_on_file(proof)[index : index + 1]
        unchanged(index, *(each.item for each in filed))
        for item, letter, passages in filed:
            agree("Withdraw this press?", "Withdraw", item.text.splitlines())
            Deciding(PostRoom(game.folder, game), letter, findings()).dismiss(passages)
    return done("Withdrawn. It stays on file, but will not be printed.")


@screen.post("/report")
def report(name: str) -> Response:
    with changing(name) as game, field("scores"):
        turn = game.needs_open_turn().id
        unchanged(turn, (file := game.turn_file(turn)).report, file.scores)
        file_report(game, passage("report") or None, typed("scores"))
    return done("Saved.")


@screen.post("/statement")
def statement(name: str) -> Response:
    with changing(name) as game, field("text"):
        file_statement(game, game.author(needed("author")), passage("text"))
    return done("Filed. It is printed with the end of the game, or in the next issue after.")
