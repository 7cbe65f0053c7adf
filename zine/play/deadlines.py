"""When a turn's orders are due: the game's own deadline, or else that of the issue."""

from zine.play.between_turns import Stage
from zine.play.game import Game
from zine.source.dates import Moment
from zine.source.published import RecordHead


def own_deadline(game: Game, stage: Stage) -> Moment | None:
    turn = game.turn_from(stage)
    own = game.turn_files.read(turn.id).deadline if turn else None
    return own or (game.turn_files.read(stage.last.id).next_deadline if stage.last else None)


def last_report(game: Game) -> RecordHead | None:
    records = reversed(game.folder.records.values())
    return next((each for each in records if game.name in (*each.turns, *each.notices)), None)


def open_deadline(game: Game) -> tuple[Moment | None, bool]:
    """The deadline, and whether it is the game's own."""
    own, report = own_deadline(game, game.now), last_report(game)
    # One that had passed when the game was held over gives way to that issue's.
    if own and not (report and own.day < report.date):
        return own, True
    # An issue's deadline serves one turn, which may have been sealed since.
    if not (report and report.deadline) or any(
        turn.id not in game.printed and not own_deadline(game, turn.before) for turn in game.sealed
    ):
        return None, False
    return Moment(report.deadline), False
