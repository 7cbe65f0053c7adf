"""A game's letters: each power's orders, how they were read, and the GM's rulings."""

from functools import partial

from flask import Blueprint, jsonify, redirect, render_template, request, url_for
from werkzeug import Response

from zine.actions import orders
from zine.actions.game_status import seat_standings
from zine.actions.outcome import Done, argument
from zine.actions.turns import seat_named
from zine.desk.context import findings, locked_game, zine
from zine.desk.forms import (
    answer,
    at_fault,
    has_upload,
    needed,
    passage,
    ticked,
    typed,
    unchanged,
    upload,
)
from zine.desk.letter_view import reading_of
from zine.desk.screens.games import at_open_turn, reader_choices
from zine.letters.message import MAILBOX_LIMIT_MB, Message, messages_in
from zine.play.adjudication import Proof, proof_for
from zine.play.counting_sets import is_waiting
from zine.play.game import Game
from zine.postroom import rulings
from zine.postroom.filing import only_one
from zine.source.mistakes import Findings
from zine.source.text import read_bytes

screen = Blueprint("orders", __name__, url_prefix="/games/<name>")


def _also_runs(proof: Proof, seat: str) -> list[str]:
    game = proof.game
    powers = game.diplomacy.powers if game.diplomacy else ()
    return [power for power in powers if game.rules.seat_for(proof.stage.state, power) == seat]


@screen.get("")
def show(name: str) -> Response | str:
    game = Game(zine(), name)
    if not game.open_turn and not typed("turn"):
        return redirect(url_for("results.show", name=name))
    proof, standby = proof_for(game, typed("turn")), ticked("standby")
    readers = reader_choices(game.folder) if game.has_open_entry else []
    seats = [*proof.counting] or [game.seat_names.author_for(reader) for reader, _ in readers[:1]]
    if not seats:
        return redirect(url_for("press.show", name=name))
    seat = seat_named(game, typed("seat")) if typed("seat") else seats[0]
    reading = reading_of(proof, seat, standby, Findings())
    return render_template(
        "orders.html",
        game=game,
        proof=proof,
        sealed=proof.stage is not game.now,
        standings=seat_standings(proof),
        seat=seat,
        readers=readers,
        standby=standby,
        also_runs=partial(_also_runs, proof),
        queries=rulings.queries_of(proof, seat, standby),
        held=any(map(is_waiting, reading["sets"])),
        **reading,
    )


def _whose(game: Game) -> orders.Whose:
    return orders.Whose(game, seat_named(game, needed("seat")), ticked("standby"), typed("turn"))


def _letter() -> orders.GivenLetter:
    if has_upload("file"):
        if typed("text"):
            raise at_fault("file", "There is a pasted letter too. File one at a time.")
        with upload("file") as path:
            message = only_one(messages_in(read_bytes(path, MAILBOX_LIMIT_MB), path), path)
    else:
        message = pasted_letter()
    return orders.GivenLetter(message, received=typed("received"), revision=typed("amends"))


def pasted_letter() -> Message:
    with argument("text"):
        return only_one(messages_in(passage("text").encode(), None))


@screen.post("/reading")
def read(name: str) -> Response:
    """How a letter would be read. Nothing is written."""
    whose = _whose(Game(zine(), name))
    proof, standby = orders.preview_orders(whose, _letter(), findings())
    reading = reading_of(proof, whose.seat, standby, findings())
    return jsonify(html=render_template("reading.html", seat=whose.seat, filed=False, **reading))


@screen.post("/letters")
def file(name: str) -> Response:
    letter = _letter()
    receipt = orders.file_orders(_whose(at_open_turn(name)), letter, findings())
    return answer(Done(f"Filed. {receipt.heading}."))


@screen.post("/rulings")
def rule(name: str) -> Response:
    whose, ruling = _whose(locked_game(name)), typed("ruling")
    proof = proof_for(whose.game, whose.turn)
    if ruling in list(orders.SetRuling):
        unchanged(len(proof.file.orders.get(whose.seat, ())))
        return answer(orders.rule_on_orders(whose, [ruling], "", "", findings()))
    if "seen" in request.form:
        unchanged(rulings.queries_of(proof, whose.seat, whose.standby))
    means, line = "nothing" if ruling == "nothing" else needed("means"), needed("line")
    return answer(orders.rule_on_orders(whose, [], line, means, findings()))
