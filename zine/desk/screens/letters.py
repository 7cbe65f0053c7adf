"""A game's letters: each power's orders, how they were read, and the GM's rulings."""

from datetime import datetime
from functools import partial

from flask import Blueprint, jsonify, redirect, render_template, request, url_for
from werkzeug import Response

from zine.actions.status import seat_standings
from zine.desk.context import findings, zine
from zine.desk.forms import (
    at_fault,
    done,
    field,
    has_upload,
    needed,
    passage,
    ticked,
    typed,
    unchanged,
    upload,
)
from zine.desk.reading import reading_of
from zine.desk.screens.games import changing, seat_in
from zine.letters.message import MAILBOX_LIMIT_MB, Message, messages_in
from zine.play.adjudication import Proof, proof_for
from zine.play.game import Game
from zine.play.postbag import is_waiting
from zine.postroom import rulings
from zine.postroom.filing import Filing, Given, only_one
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import acknowledge
from zine.source.dates import parse_moment
from zine.source.mistakes import Findings, Refusal
from zine.source.text import read_bytes

screen = Blueprint("letters", __name__, url_prefix="/games/<name>")


def _also_runs(proof: Proof, seat: str) -> list[str]:
    game = proof.game
    powers = game.diplomacy.powers if game.diplomacy else ()
    return [power for power in powers if game.rules.seat_for(proof.stage.state, power) == seat]


@screen.get("")
def show(name: str) -> Response | str:
    game = Game(zine(), name)
    if not game.open_turn and not typed("turn"):
        return redirect(url_for("results.show", name=name))
    if not game.rules.seats:
        return redirect(url_for("press.show", name=name))
    proof, standby = proof_for(game, typed("turn")), ticked("standby")
    seat = seat_in(game) if typed("seat") else game.rules.seats[0]
    reading = reading_of(proof, seat, standby, Findings())
    return render_template(
        "letters.html",
        game=game,
        proof=proof,
        sealed=proof.stage is not game.now,
        standings=seat_standings(proof),
        seat=seat,
        standby=standby,
        also_runs=partial(_also_runs, proof),
        queries=rulings.queries_of(proof, seat, standby),
        held=any(map(is_waiting, reading["sets"])),
        **reading,
    )


def _letter() -> tuple[Message, Given]:
    with field("received"):
        received = parse_moment(typed("received")) if typed("received") else None
    amends = {"amends": True, "replaces": False}.get(typed("amends"))
    given = Given("", received, ticked("standby"), amends)
    if has_upload("file"):
        if typed("text"):
            raise at_fault("file", "There is a pasted letter too. File one at a time.")
        with upload("file") as path:
            return only_one(messages_in(read_bytes(path, MAILBOX_LIMIT_MB), path), path), given
    with field("text"):
        return only_one(messages_in(passage("text").encode(), None)), given


def _filing(game: Game) -> Filing:
    return Filing(PostRoom(game.folder, game), datetime.now(), findings())


def _same_turn(game: Game) -> None:
    if typed("turn") != game.needs_open_turn().id:
        raise Refusal.of("That turn has been sealed since. Nothing was filed.")


@screen.post("/reading")
def read(name: str) -> Response:
    """How a letter would be read. Nothing is written."""
    game, (message, given) = Game(zine(), name), _letter()
    seat = seat_in(game)
    with field("text"):
        proof, standby = _filing(game).preview(game, seat, message, given)
    reading = reading_of(proof, seat, standby, findings())
    return jsonify(html=render_template("reading.html", seat=seat, filed=False, **reading))


@screen.post("/letters")
def file(name: str) -> Response:
    message, given = _letter()
    with changing(name) as game, field("text"):
        _same_turn(game)
        standby = _filing(game).add_under(game, seat := seat_in(game), message, given)
        answer = acknowledge(Proof.of_open_turn(game), seat, standby, findings())
    return done(f"Filed. {answer.heading}.")


@screen.post("/rulings")
def rule(name: str) -> Response:
    with changing(name) as game:
        proof, seat = proof_for(game, typed("turn")), seat_in(game)
        standby, ruling = ticked("standby"), typed("ruling")
        if ruling in ("accept", "refuse", "amends", "replaces"):
            unchanged(len(proof.file.orders.get(seat, ())))
            if ruling in ("accept", "refuse"):
                rulings.rule_on_set(proof, seat, standby, ruling == "accept")
            else:
                rulings.rule_on_amending(proof, seat, standby, ruling == "amends")
            return done("Your ruling is recorded.")
        if "seen" in request.form:
            unchanged(rulings.queries_of(proof, seat, standby))
        means = "" if ruling == "nothing" else needed("means")
        with field("means"):
            text = rulings.rule_on_line(proof, seat, standby, needed("line"), means)
    return done(f"“{text}” means {means or 'nothing'}.")
