"""A game's players, its standbys, its votes and its particulars."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from zine.desk.context import findings, zine
from zine.desk.forms import agree, done, field, needed, typed, unchanged
from zine.desk.screens.games import changing, reader_choices, seat_in
from zine.play import notices
from zine.play.adjudication import Proof
from zine.play.files import COLOURS, Kind
from zine.play.game import Game
from zine.play.starting import change_particulars, name_players
from zine.play.votes import proposal_words
from zine.postroom.rulings import enter_vote

screen = Blueprint("players", __name__, url_prefix="/games/<name>/players")

_PARTICULARS = ("number", "gm", "press")


def _acts(game: Game) -> list[str]:
    return [notices.notice_summary(game, each) for each in notices.undoable(game)]


@screen.get("")
def show(name: str) -> str:
    game = Game(folder := zine(), name)
    ballots = Proof.of_open_turn(game).ballots if game.open_turn else []
    return render_template(
        "players.html",
        game=game,
        begun=bool(game.sealed or game.printed_notices),
        survivors=game.rules.survivors(game.now.state),
        readers=reader_choices(folder),
        ballots=[(ballot, proposal_words(ballot.proposal)) for ballot in ballots],
        colours=COLOURS,
        acts=_acts(game),
    )


@screen.post("")
def start(name: str) -> Response:
    with changing(name) as game:
        unchanged(game.file.players)
        fields = {seat: f"seat-{number}" for number, seat in enumerate(game.rules.seats)}
        name_players(
            game, {seat: typed(key) for seat, key in fields.items() if key in request.form}
        )
    return done("The players are named.")


@screen.post("/particulars")
def particulars(name: str) -> Response:
    with changing(name) as game:
        unchanged(*(getattr(game.file, key) for key in _PARTICULARS))
        change_particulars(game, {key: typed(key) for key in _PARTICULARS})
    return done("Saved.")


@screen.post("/change")
def change(name: str) -> Response:
    with changing(name) as game, field("who"):
        seat, act = seat_in(game), typed("act")
        if act == "standby":
            reader = notices.call_standby(game, seat, typed("who"), findings())
            return done(f"{game.reader_name(reader)} is called for {seat}.")
        who = game.with_player(game.now, seat)
        if act == "replace":
            new = game.reader_name(needed("who"))
            agree("Replace the player?", "Replace", [f"{new} takes over {who} at once."])
            notices.seat_player(game, Kind.REPLACEMENT, seat, typed("who"))
            return done(f"{new} now plays {seat}.")
        if act == "resign":
            agree("Record the resignation?", "Record it", [f"{who} resigns."])
            notices.resign(game, seat)
            return done(f"{seat} is vacant. Any orders on file stand, unless a standby sends some.")
        agree("Civil disorder?", "Record it", [f"{who} goes into civil disorder."])
        notices.disorder(game, seat, findings())
    return done(f"{seat} is in civil disorder.")


@screen.post("/undo")
def undo(name: str) -> Response:
    with changing(name) as game:
        unchanged(_acts(game))
        if notices.undoable(game)[-1:] and (text := notices.undoable(game)[-1].text):
            agree("Undo this?", "Undo", text.splitlines())
        return done(notices.undo(game))


@screen.post("/proposals")
def propose(name: str) -> Response:
    kind = Kind.CONCESSION if typed("kind") == Kind.CONCESSION else Kind.DRAW
    with changing(name) as game, field("powers"):
        seats = list(map(game.seat, request.form.getlist("powers")))
        notices.propose(game, kind, seats, typed("by") and game.seat(typed("by")))
    return done("The next issue prints it, and the votes come with the moves after that.")


@screen.post("/votes")
def vote(name: str) -> Response:
    with changing(name) as game:
        seat, answer = seat_in(game), needed("answer")
        proposal = enter_vote(game, seat, answer == "yes", typed("proposal"))
    return done(f"{seat} votes {answer} to {proposal_words(proposal)}.")
