"""What an issue reports of a game. No turn or notice is skipped, and none is printed twice."""

from collections.abc import Sequence
from dataclasses import dataclass

from zine.play.adjudication import Proof
from zine.play.between_turns import PlayedTurn, Stage
from zine.play.categories import printed_id, unasked
from zine.play.checking import check_last_seal, check_seal
from zine.play.files import START, Notice, NoticeKind
from zine.play.game import Game
from zine.play.turn_warnings import turn_warnings
from zine.play.unprinted import unprinted, unprinted_notices
from zine.source.mistakes import BadValue, Findings, Mistake
from zine.source.remedies import Act, Remedy

# As a `turn`: the game's start while it has no orders, and then as if no turn were given.
NEW = "new"


@dataclass(frozen=True)
class Instalment:
    """`stage` is where it leaves the game. With no turns, it shows only that position."""

    game: Game
    turns: Sequence[PlayedTurn]
    notices: Sequence[Notice]
    stage: Stage
    is_start: bool = False
    # Why the open turn is not played, if the house rules hold it over.
    held: str = ""

    @property
    def shows_position(self) -> bool:
        """Whether it ends with a position that no turn of its own accounts for."""
        after = self.stage.after
        edited = any(each.kind is NoticeKind.EDIT and each.after == after for each in self.notices)
        return edited or not (self.turns or self.stage.result)

    @property
    def notice_ids(self) -> list[str]:
        start = [START] if self.is_start else []
        hold = [NoticeKind.HOLD.value] if self.held else []
        asked = filter(None, [printed_id(self.game, self.stage)])
        return [*start, *hold, *asked, *(notice.id for notice in self.notices)]


def _pinning(game: Game, pin: str, purpose: str) -> Remedy:
    return Remedy(Act.SET_LAST_TURN, f"game {game.name}", "turn", pin, to=purpose)


def instalment(
    game: Game, pin: str, earlier: Sequence[Instalment], findings: Findings
) -> Instalment | None:
    """`earlier` holds what the same issue has already reported. A bad pin raises ValueError."""
    taken = {turn.id for each in earlier for turn in each.turns}
    told = {id_ for each in earlier for id_ in each.notice_ids}
    notices = [notice for notice in unprinted_notices(game) if notice.id not in told]
    if earlier and not pin:
        raise ValueError(
            f"{game.title} is in the contents twice. Delete one, or give each a `turn`."
        )
    is_new = not game.sealed and START not in game.printed_notices and START not in told
    current = game.open_turn if game.open_turn and game.open_turn.id not in taken else None
    has_orders = bool(current and game.turn_files.read(current.id).orders)
    # An early set from one player must not cost the rest their first turn.
    # A hand-run game with nothing on file can only be announcing itself.
    unreported = current and game.kind.is_hand_run and not game.turn_files.read(current.id).has_play
    if pin.lower() == NEW:
        is_idle = unreported if game.kind.is_hand_run else current and not has_orders
        pin = START if is_new and is_idle else ""
    if game.has_open_entry:
        is_unstarted = unreported if game.kind.is_hand_run else current and not has_orders
    else:
        may_be = is_new and current and not pin and (game.file.allotment or unreported)
        is_unstarted = may_be and bool(Proof.of_open_turn(game).dossier.missed)
    if pin.lower() == START or (not pin and is_new and is_unstarted):
        if game.printed or START in game.printed_notices | told:
            raise ValueError(f"The start of {game.title} is already past. Name no turn here.")
        findings.warn(*unasked(game, game.opening))
        return Instalment(game, [], _due(notices, game.opening), game.opening, is_start=True)

    waiting = [sealed for sealed in unprinted(game) if sealed.id not in taken]
    on_hold = any(each.kind is NoticeKind.HOLD and each.after == game.now.after for each in notices)
    with_open = not waiting and current is not None
    if pin:
        last = _pinned(
            game, pin, [*(turn.id for turn in waiting), *([current.id] if current else [])]
        )
        with_open = last == len(waiting)
        waiting = waiting[: last + 1]
    elif waiting and current and has_orders and not on_hold:
        message = (
            f"{game.title}: orders are on file for {current.title}, which this issue does "
            "not report."
        )
        remedy = _pinning(game, current.id, f"print {current.id} too")
        findings.warn(Mistake(message, remedies=[remedy]))
    for sealed in waiting:
        check_seal(game, sealed, findings)
    held = ""
    if with_open and not on_hold:
        check_last_seal(game, findings)
        proof = Proof.of_open_turn(game)
        findings.warn(*turn_warnings(proof))
        if is_new and not has_orders and proof.played.seal.missed:
            remedy = _pinning(game, "start", "print its `start` and play no turn")
            findings.warn(Mistake(f"{game.title} has had no orders yet.", remedies=[remedy]))
        if proof.waits_for_openings:
            held = f"There were no orders from {', '.join(proof.played.seal.missed)}."
        elif game.rules.asks and not has_orders and not pin:
            held = f"No one has entered {proof.turn.title} yet."
            findings.warn(Mistake(f"{game.title} is held over. {held}"))
        else:
            waiting.append(proof.played)
    stage = game.stage_after(waiting[-1]) if waiting else game.now
    notices = _due(notices, stage)
    findings.warn(*unasked(game, stage))
    return (
        Instalment(game, waiting, notices, stage, held=held) if waiting or notices or held else None
    )


def _due(notices: Sequence[Notice], stage: Stage) -> list[Notice]:
    reached = {START, *(turn.id for turn in stage.earlier)}
    # A statement sent with a vote waits for the end of the game.
    return [
        notice
        for notice in notices
        if notice.after in reached and (stage.result or notice.kind is not NoticeKind.STATEMENT)
    ]


def _pinned(game: Game, pin: str, choices: list[str]) -> int:
    last = game.rules.turn_id(pin)
    if issue := game.printed.get(last):
        raise ValueError(f"{pin} was printed in issue {issue}. Name a later turn, or none.")
    if last in choices:
        return choices.index(last)
    if game.open_turn and last in game.open_turn.covers and game.open_turn.id in choices:
        return len(choices) - 1
    remedy = f"Choose from {', '.join(choices)}." if choices else "Delete this item."
    if game.open_turn and all(last != each.id for each in game.sealed):
        raise BadValue(
            f"{game.title} is at {game.open_turn.title}, not {pin}, and no later turn can be "
            f"reported until that one is sealed. {remedy}",
            Remedy(Act.SEAL_TURN, game.name, to="go on to the next turn instead"),
        )
    raise ValueError(f"{game.title} has no turn {pin} left to report. {remedy}")
