"""Which of a game's turns an issue reports. None is skipped, and none printed twice."""

from collections.abc import Collection

from zine.play.adjudication import adjudicate_open
from zine.play.game import Game, PlayedTurn
from zine.play.seals import check_seal, printed_in
from zine.source.mistakes import Findings, Mistake


def unprinted(game: Game) -> list[PlayedTurn]:
    printed = printed_in(game)
    return [sealed for sealed in game.sealed if sealed.turn.id not in printed]


def turns_to_report(
    game: Game, pin: str, taken: Collection[str], findings: Findings
) -> list[PlayedTurn]:
    """`taken` holds the turns reported earlier in the issue. A bad pin raises ValueError."""
    waiting = [sealed for sealed in unprinted(game) if sealed.turn.id not in taken]
    ids = [sealed.turn.id for sealed in waiting]
    current = game.open_turn if game.open_turn and game.open_turn.id not in taken else None
    if pin:
        last = game.rules.turn_id(pin)
        choices = [*ids, *([current.id] if current else [])]
        if issue := printed_in(game).get(last):
            raise ValueError(f"{pin} was printed in issue {issue}. Delete this line.")
        if last not in choices:
            remedy = f"Choose from {', '.join(choices)}." if choices else "Delete this item."
            raise ValueError(f"{game.title} has no turn {pin} left to report. {remedy}")
        waiting, with_open = waiting[: choices.index(last) + 1], last not in ids
    elif taken:
        raise ValueError(
            f"{game.title} is in the contents twice. Delete one, or give each a `turn`."
        )
    else:
        with_open = not waiting and current is not None
        if waiting and current and game.turn_file(current.id).orders:
            findings.warn(
                Mistake(
                    f"{game.title}: orders are on file for {current.title}, which this issue does "
                    f"not report. To print it too, add `turn: {current.id}` beneath the game."
                )
            )
    for sealed in waiting:
        check_seal(game, sealed, findings)
    if with_open:
        proof = adjudicate_open(game)
        findings.warn(*proof.warnings)
        waiting.append(proof.turn)
    return waiting
