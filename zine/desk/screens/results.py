"""A turn's results, its seal and its correction; and the GM's other acts upon a game."""

from typing import Any

from flask import Blueprint, render_template, url_for
from werkzeug import Response

from zine.actions.map import results_map
from zine.actions.results import results
from zine.desk import worker_tasks
from zine.desk.context import at_the_press, findings, zine
from zine.desk.forms import (
    agree,
    done,
    field,
    handed_over,
    needed,
    passage,
    ticked,
    typed,
    unchanged,
    whole_number,
)
from zine.desk.screens.games import changing
from zine.diplomacy.season_end import switchable
from zine.diplomacy.variant import RANDOM
from zine.gamekit.protocol import Turn
from zine.play import corrections, decisions, notices, secrets
from zine.play.adjudication import Proof, played_turn, proof_for
from zine.play.between_turns import PlayedTurn
from zine.play.deadlines import open_deadline
from zine.play.doubts import turn_warnings
from zine.play.files import Kind
from zine.play.game import Game
from zine.play.seal_checks import needs_sealable
from zine.play.seals import seal_text, write_seal
from zine.play.turn_file import TurnEdit
from zine.source.dates import parse_moment
from zine.source.english import sentence
from zine.source.mistakes import Mistake, Refusal, refusing

screen = Blueprint("results", __name__, url_prefix="/games/<name>/results")


def _switchable(proof: Proof | None) -> dict[str, str]:
    """Codes and names, if the GM may name a space for this turn."""
    variant = proof.game.diplomacy if proof and proof.turn.main else None
    if not variant or not variant.switching or variant.switching.chooser == RANDOM:
        return {}
    return {code: variant.board.provinces[code].name for code in switchable(variant)}


def _deciding(game: Game, turn: PlayedTurn, proof: Proof | None) -> dict[str, Any]:
    """For the open turn, or the last, which can still be corrected."""
    if not game.secrets or not (proof or turn.id == game.now.after):
        return {}
    proof = proof or proof_for(game, turn.id)
    return {
        "proof": proof,
        "questions": decisions.questions(proof),
        "decided": decisions.decided(proof),
    }


def _warnings(proof: Proof) -> list[Mistake]:
    """Those about decisions are shown with their form."""
    apart = set(decisions.decision_doubts(proof))
    return [each for each in turn_warnings(proof) if each not in apart]


@screen.get("")
def show(name: str) -> str:
    game = Game(zine(), name)
    turns: list[PlayedTurn | Turn] = [*game.sealed, *filter(None, [game.open_turn])]
    if not turns:
        return render_template("results.html", game=game, turn=None)
    with refusing():
        turn = played_turn(game, game.known_turn(typed("turn") or turns[-1].id))
    view, news = results(game, turn)
    diagram = results_map(game, turn)
    proof = None if turn.path else Proof.of_open_turn(game)
    before = secrets.of_position(game, game.now) if proof else []
    return render_template(
        "results.html",
        game=game,
        turns=turns,
        turn=turn,
        proof=proof,
        report=view,
        news=news,
        diagram=diagram,
        reasons=game.rules.explain(turn.played, "") if diagram else [],
        warnings=_warnings(proof) if proof else [],
        spaces=_switchable(proof),
        deadline=open_deadline(game)[0],
        deciding=_deciding(game, turn, proof),
        occasions=[*secrets.of_turn(game, turn), *before],
        seats_told=secrets.seats_told,
    )


def _needs_last(game: Game) -> None:
    if typed("turn") != game.now.after:
        raise Refusal.of("That is no longer the last sealed turn. Nothing was changed.")


@screen.post("/seal")
def seal(name: str) -> Response:
    with changing(name) as game:
        proof = Proof.of_open_turn(game)
        if typed("turn") != proof.turn.id:
            raise Refusal.of("That turn is already sealed.")
        needs_sealable(proof)
        findings().warn(*turn_warnings(proof))
        lines = ["Its results are fixed, and the next turn opens. The next issue prints it."]
        agree(f"Seal {proof.turn.title}?", "Seal", lines, seal_text(game, proof.played))
        write_seal(game, proof.played)
    return done(f"Sealed {proof.turn.title}.", go=url_for(".show", name=name, turn=proof.turn.id))


@screen.post("/correct")
def correct(name: str) -> Response:
    with changing(name) as game:
        _needs_last(game)
        turn, changes = corrections.correct(game, sentence(needed("why")), findings())
    return done(f"{turn.title} is corrected, and the next issue will say so.", *changes)


@screen.post("/reopen")
def reopen(name: str) -> Response:
    with changing(name) as game:
        _needs_last(game)
        turn = corrections.reopen(game)
    return done(f"{turn.title} is open again, with its orders and press as they were.")


@screen.post("/flyer")
def flyer(name: str) -> Response:
    return handed_over(at_the_press(worker_tasks.flyer, name))


@screen.post("/position")
def edit(name: str) -> Response:
    add, remove = ([*filter(None, map(str.strip, typed(k).split("\n")))] for k in ("add", "remove"))
    with changing(name) as game:
        return done(*corrections.edit_position(game, sentence(needed("why")), add, remove, None))


@screen.post("/switch")
def switch(name: str) -> Response:
    with changing(name) as game, field("space"):
        if typed("turn") != game.needs_open_turn().id:
            raise Refusal.of("That turn has been sealed since. Nothing was changed.")
        return done(notices.choose_switch(game, needed("space")))


@screen.post("/decisions")
def decide(name: str) -> Response:
    with changing(name) as game, field("text"):
        decisions.file_decision(proof_for(game, needed("turn")), passage("text"))
    return done("Your decision is recorded.")


@screen.post("/decisions/remove")
def take_back(name: str) -> Response:
    with changing(name) as game:
        proof = proof_for(game, needed("turn"))
        unchanged(proof.file.decisions)
        return done(f"Taken back: {decisions.take_back(proof, whole_number('number') or 0)}")


@screen.post("/deadline")
def deadline(name: str) -> Response:
    with field("when"):
        moment = parse_moment(needed("when"))
    with changing(name) as game:
        TurnEdit(game).set(("next deadline" if ticked("next") else "deadline",), moment).save()
    turn = "The turn after " * ticked("next") + game.needs_open_turn().title
    return done(f"{turn} is due by {moment.in_words()}.")


@screen.post("/separate")
def separate(name: str) -> Response:
    with changing(name) as game:
        TurnEdit(game).set(("separate",), ticked("separate")).save()
    return done(f"This deadline now plays {Proof.of_open_turn(game).turn.title}.")


@screen.post("/hold")
def hold(name: str) -> Response:
    with changing(name) as game:
        turn = game.needs_open_turn()
        agree(f"Hold {turn.title} over?", "Hold it", ["The next issue prints no results for it."])
        notices.post(game, Kind.HOLD, text=sentence(typed("why")))
    return done(f"{turn.title} is held over for one issue. Its orders stay on file.")


@screen.post("/end")
def end(name: str) -> Response:
    with changing(name) as game:
        lines = [sentence(needed("result")), f"{game.needs_open_turn().title} will not be played."]
        agree(f"End {game.title}?", "End the game", lines)
        notices.post(game, Kind.END, text=lines[0])
    return done(f"{game.title} is over.")
