"""A game's letters: each power's orders, how they were read, and the GM's rulings."""

from datetime import datetime
from functools import partial
from typing import Any

from flask import Blueprint, jsonify, redirect, render_template, request, url_for
from werkzeug import Response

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
from zine.desk.screens.games import changing, seat_in
from zine.jobs.map import orders_map
from zine.jobs.status import seat_standings
from zine.play import rulings
from zine.play.adjudication import Proof
from zine.play.filing import Envelope, file_orders, with_letter
from zine.play.game import Game
from zine.play.mail import LETTER_LIMIT_MB, Mail, as_mail, read_mail
from zine.play.postbag import Hand, is_waiting, sets_from
from zine.play.receipts import acknowledge, as_accepted
from zine.source.dates import parse_moment
from zine.source.mistakes import Findings, Refusal
from zine.typeset.plain import receipt_lines

screen = Blueprint("letters", __name__, url_prefix="/games/<name>")


def _reading(proof: Proof, seat: str, standby: bool, found: Findings) -> dict[str, Any]:
    sets = sets_from(proof.game, proof.stage, proof.file, seat, standby)
    answer = acknowledge(proof, seat, standby, found) if sets else None
    own = as_accepted(proof, seat, standby) if sets else Hand() if standby else proof.hands[seat]
    return {
        "sets": list(sets.values()),
        "answer": answer,
        "plain": "\n".join(receipt_lines(answer)) if answer else "",
        "diagram": orders_map(proof, seat, own),
        "warnings": found.warnings,
    }


def _queries(proof: Proof, seat: str, standby: bool) -> list[tuple[str, str]]:
    return list(rulings.reading(proof, seat, standby).queried) if standby else proof.queries(seat)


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
    proof, standby = rulings.proof_for(game, typed("turn")), ticked("standby")
    seat = seat_in(game) if typed("seat") else game.rules.seats[0]
    reading = _reading(proof, seat, standby, Findings())
    return render_template(
        "letters.html",
        game=game,
        proof=proof,
        sealed=proof.stage is not game.now,
        standings=seat_standings(proof),
        seat=seat,
        standby=standby,
        also_runs=partial(_also_runs, proof),
        queries=_queries(proof, seat, standby),
        held=any(map(is_waiting, reading["sets"])),
        **reading,
    )


def _letter() -> tuple[Mail, Envelope]:
    with field("received"):
        received = parse_moment(typed("received")) if typed("received") else None
    amends = {"amends": True, "replaces": False}.get(typed("amends"))
    envelope = Envelope("", received, ticked("standby"), amends)
    if has_upload("file"):
        if typed("text"):
            raise at_fault("file", "There is a pasted letter too. File one at a time.")
        with upload("file") as path:
            return read_mail(path), envelope
    if len(data := passage("text").encode()) > LETTER_LIMIT_MB * 2**20:
        raise at_fault("text", f"This is over the limit of {LETTER_LIMIT_MB} MB. Shorten it.")
    return as_mail(data, None), envelope


def _same_turn(game: Game) -> None:
    if typed("turn") != game.needs_open_turn().id:
        raise Refusal.of("That turn has been sealed since. Nothing was filed.")


@screen.post("/reading")
def read(name: str) -> Response:
    """How a letter would be read. Nothing is written."""
    game, (mail, envelope) = Game(zine(), name), _letter()
    seat = seat_in(game)
    with field("text"):
        edit, standby = with_letter(game, seat, mail, envelope, datetime.now(), findings())
    proof = Proof(game, game.now, game.needs_open_turn().id, edit.document)
    reading = _reading(proof, seat, standby, findings())
    return jsonify(html=render_template("reading.html", seat=seat, filed=False, **reading))


@screen.post("/letters")
def file(name: str) -> Response:
    mail, envelope = _letter()
    with changing(name) as game, field("text"):
        _same_turn(game)
        answer = file_orders(game, seat_in(game), mail, envelope, datetime.now(), findings())
    return done(f"Filed. {answer.heading}.")


@screen.post("/rulings")
def rule(name: str) -> Response:
    with changing(name) as game:
        proof, seat = rulings.proof_for(game, typed("turn")), seat_in(game)
        standby, ruling = ticked("standby"), typed("ruling")
        if ruling in ("accept", "refuse", "amends", "replaces"):
            unchanged(len(proof.file.orders.get(seat, ())))
            if ruling in ("accept", "refuse"):
                rulings.rule_on_set(proof, seat, standby, ruling == "accept")
            else:
                rulings.rule_on_amending(proof, seat, standby, ruling == "amends")
            return done("Your ruling is recorded.")
        if "seen" in request.form:
            unchanged(_queries(proof, seat, standby))
        means = "" if ruling == "nothing" else needed("means")
        with field("means"):
            text = rulings.rule_on_line(proof, seat, standby, needed("line"), means)
    return done(f"“{text}” means {means or 'nothing'}.")
