"""A turn's results as the GM looks them over, before or after its seal."""

from typing import Any

from zine.edition.announcements import seat_labels, turn_news
from zine.play.between_turns import PlayedTurn
from zine.play.game import Game


def results(game: Game, turn: PlayedTurn) -> tuple[Any, list[str]]:
    """The ruleset's public view, and the news that goes with it."""
    view = game.rules.report(turn.before.state, turn.played, seat_labels(game, turn.before, turn))
    ending = game.stage_after(turn).result if turn.played else ""
    return view, [*turn_news(game, turn), *filter(None, [ending])]
