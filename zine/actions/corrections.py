"""Putting a position right: a turn adjudicated again, or an edit by the GM."""

from collections.abc import Sequence
from typing import Any

from zine.actions.outcome import Done
from zine.gamekit.optional import NOT_EDITABLE
from zine.play.adjudication import Proof
from zine.play.between_turns import PlayedTurn
from zine.play.files import NoticeKind, OrderSet
from zine.play.game import Game
from zine.play.gm_decisions import needs_answers
from zine.play.notices import add_notice
from zine.play.scores import by_entrant
from zine.play.seals import has_other_inputs, last_seal, seal_text
from zine.play.turn_edit import TurnEdit
from zine.source.document import Document, Section
from zine.source.english import sentence
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.remedies import Act, Remedy
from zine.source.splice import dump, with_value
from zine.source.writing import remove, write_file


def edit_position(
    game: Game, why: str, add: Sequence[str], remove: Sequence[str], given: Document | None
) -> Done:
    game.needs_open_turn()
    if not game.rules.is_editable:
        raise Refusal.of(NOT_EDITABLE)
    rules, old = game.rules, game.now.state
    new = _given_position(game, given) if given else old
    if add or remove:
        with refusing():
            new = rules.edited(new, add, remove)
    changes = rules.differences(old, new)
    # The differences are only those that can be printed.
    if not changes and not (game.secrets and rules.position(old) != rules.position(new)):
        raise Refusal.of("That changes nothing. Say what to add or remove, or give a position.")
    turn = rules.turn(new)
    if turn and any(sealed.id in turn.covers for sealed in game.sealed):
        message = f"{turn.title} has been played. Give the position the phase now due."
        raise Refusal(given.mistake(("phase",), message) if given else Mistake(message))
    text = " ".join((sentence(why), *changes))
    add_notice(game, NoticeKind.EDIT, text=text, position=rules.position(new))
    _follow_new_position(game)
    said = changes or ["Only hidden facts change. The notice gives your reason, and no more."]
    return Done(*said)


def _given_position(game: Game, document: Document) -> Any:
    """What the file leaves out stays as it is, rather than going back to the opening."""
    for key, value in game.rules.position(game.now.state).items():
        if value and isinstance(document.data, dict) and not document.trail((key,)):
            document = with_value(document, (key,), value)
    state = game.rules.start(Section(document, ()))
    if not (game.has_open_entry and game.kind.is_hand_run):
        return state
    with refusing():
        position = by_entrant(game.rules.position(state), game.seat_names.seat)
    return game.rules.start(Section(Document(document.path, dump(position)), ()))


def correct_turn(game: Game, why: str, findings: Findings) -> Done:
    """Adjudicates the last turn again from the orders on file. The old seal is kept."""
    last, path = last_seal(game, "correct")
    proof = Proof(game, last.before)
    needs_answers(proof)
    new = proof.played
    if _outcome(game, last) == _outcome(game, new):
        raise Refusal.of(
            f"{last.title} comes out just as it was sealed. First mend what was wrong, by a ruling "
            f"or in games/{game.name}/turns/{last.id}.yaml.",
            remedies=[Remedy(Act.RULE, game.name, "POWER", "...", "--turn", last.id, to="rule")],
        )
    if has_other_inputs(last, proof):
        findings.warn(
            Mistake("The orders that count are not those that were sealed. Say why in the notice.")
        )
    stage = game.stage_after(new)
    changes = game.rules.differences(game.now.state, stage.state)
    if game.now.result and not stage.result:
        changes.append("The game is not over.")
    kept = game.path / "seals" / "corrected"
    write_file(
        kept / f"{last.id}-{len(list(kept.glob(f'{last.id}-*'))) + 1}.yaml", path.read_bytes()
    )
    # The notice goes first, so that an interruption can never leave a silent correction.
    same = "The public position is unchanged." if game.secrets else "The position is unchanged."
    text = f"{last.title} is corrected. {sentence(why)} {' '.join(changes) or same}"
    add_notice(game, NoticeKind.CORRECTION, text=text)
    write_file(path, seal_text(game, new, last.seal.issue))
    _follow_new_position(game)
    return Done(f"{new.title} is corrected, and the next issue will say so.", *changes)


def _outcome(game: Game, turn: PlayedTurn) -> object:
    seal = turn.seal
    record = turn.played and game.rules.store(turn.played)
    hidden = game.secrets and turn.played and game.rules.position(game.rules.after(turn.played))
    return record, hidden, seal.proposals, seal.missed, seal.taken_over


def reopen_turn(game: Game) -> Done:
    last, path = last_seal(game, "reopen")
    if issue := game.printed.get(last.id):
        raise Refusal.of(
            f"{last.title} was printed in issue {issue}.",
            remedies=[Remedy(Act.CORRECT_TURN, game.name)],
        )
    # They were written for a position that may now change.
    if game.open_turn:
        _flag_sets(game, game.open_turn.id)
    remove(path)
    return Done(f"{last.title} is open again, with its orders and press as they were.")


def _flag_sets(game: Game, turn_id: str, sent_for: str = "") -> None:
    """For rechecking. With `sent_for`, its letters were sent when the turn had that other id."""
    edit = TurnEdit(game, turn_id)
    for keys, entry in edit.file.entries.items():
        if isinstance(entry, OrderSet):
            edit.set((*keys, "recheck"), True)
        if sent_for and entry.letter and not entry.sent_for:
            edit.set((*keys, "sent for"), sent_for)
    if edit.file.entries:
        edit.save()


def _follow_new_position(old: Game) -> None:
    """Keeps the letters on file with the turn now open, and flags them for rechecking."""
    game = Game(old.folder, old.name)
    was, now = old.open_turn, game.open_turn
    if not was or not now:
        return
    source, target = (game.turn_files.document(turn.id).path for turn in (was, now))
    if was.id == now.id or not source.exists():
        _flag_sets(game, now.id)
    elif set(was.covers) & set(now.covers) and not target.exists():
        source.replace(target)
        _flag_sets(game, now.id, was.id)
    else:
        # New retreats have a deadline of their own in front, and the letters wait for theirs.
        _flag_sets(game, was.id)
