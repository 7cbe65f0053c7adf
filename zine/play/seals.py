"""Writing, checking and breaking seals."""

from pathlib import Path

from zine.play.adjudication import adjudicate
from zine.play.game import PENDING, Game, PlayedTurn, is_committed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.schema import FORMAT
from zine.source.splice import dump
from zine.source.writing import write_file

_HEADER = (
    "# Written by zine. The game goes on from here, whatever the orders or the judge say later.\n"
)


def write_seal(game: Game, turn: PlayedTurn, issue: str = "") -> Path:
    """With `issue`, the seal stays pending until that issue is published."""
    seal = {
        "format": FORMAT,
        "turn": turn.turn.id,
        "board": game.rules.version,
        "inputs": turn.inputs,
        "issue": issue,
        "players": turn.players,
        "missed": turn.missed,
        "played": game.rules.record(turn.played),
    }
    path = game.path / "seals" / f"{turn.turn.id}{PENDING if issue else '.yaml'}"
    write_file(path, _HEADER + dump(seal))
    return path


def settle_pending_seals(folder: Folder) -> None:
    """Keeps the seals of a publication that went through, and drops those of one that did not."""
    for pending in folder.root.glob(f"games/*/seals/[!.]*{PENDING}"):
        final = pending.with_name(pending.name.replace(PENDING, ".yaml"))
        if is_committed(folder, pending) and not final.exists():
            pending.replace(final)
        else:
            pending.unlink()


def printed_in(game: Game) -> dict[str, str]:
    """The issue that printed each turn."""
    records = game.folder.records.items()
    return {turn: issue for issue, record in records for turn in record.turns.get(game.name, ())}


def reopen(game: Game) -> PlayedTurn:
    if not game.sealed:
        raise Refusal.of(f"{game.title} has no sealed turn to reopen.")
    last = game.sealed[-1]
    if issue := printed_in(game).get(last.turn.id):
        raise Refusal.of(f"{last.turn.title} was printed in issue {issue}, so it stands.")
    if last.seal:
        last.seal.unlink()
    return last


def check_seal(game: Game, sealed: PlayedTurn, findings: Findings) -> None:
    today = adjudicate(game, sealed.turn, sealed.before).turn
    if today.inputs != sealed.inputs:
        message = (
            f"These orders were changed after {sealed.turn.title} was sealed, so the change does "
            f"not count. Undo it, or run `zine game reopen {game.name}` if the turn is unprinted."
        )
        findings.warn(game.turn_document(sealed.turn.id).mistake(("orders",), message))
    elif game.rules.record(today.played) != game.rules.record(sealed.played):
        message = "Today's judge would decide this turn differently. The seal stands."
        findings.warn(Mistake(message, sealed.seal, 1))
