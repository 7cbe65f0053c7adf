"""What an issue has yet to print of a game."""

from zine.play.amending import rules_notice
from zine.play.between_turns import PlayedTurn
from zine.play.files import Notice
from zine.play.game import Game


def unprinted(game: Game) -> list[PlayedTurn]:
    return [sealed for sealed in game.sealed if sealed.id not in game.printed]


def unprinted_notices(game: Game) -> list[Notice]:
    posted = [
        each for each in game.notices if each.id not in game.printed_notices and not each.announced
    ]
    amendment = rules_notice(game)
    return [*posted, amendment] if amendment else posted


def is_live(game: Game) -> bool:
    """Whether an issue still has anything to print of it."""
    return bool(game.open_turn or unprinted(game) or unprinted_notices(game))
