"""Finds every mistake in a game's files, and why a seal differs from today's result."""

from collections.abc import Iterator
from typing import Any

from zine.play.adjudication import Proof
from zine.play.amending import rules_notice
from zine.play.between_turns import PlayedTurn, Stage
from zine.play.files import START, NoticeKind
from zine.play.game import Game
from zine.play.game_variant import later_edits
from zine.play.gm_decisions import needs_answers
from zine.play.press import objection
from zine.play.rolls import rolls_of
from zine.play.seal_digest import DIGEST, EditedSeal, essence
from zine.play.seals import has_other_inputs, seal_text
from zine.source.document import Document, Keys
from zine.source.filenames import yaml_files
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy


def edited_lines(game: Game, edited: EditedSeal) -> list[Mistake]:
    """What was changed, if playing the turn again gives the very seal that was written."""
    document = edited.document
    try:
        played = Proof(game, edited.before).played
    except Refusal:
        return []
    written = Document(document.path, seal_text(game, played, str(document.get("issue") or "")))
    if written.get(DIGEST) != document.get(DIGEST):
        return []
    found = []
    for keys in _changes(written.data, document.data, ()):
        trail = written.trail(keys)
        if len(trail) < len(keys):
            message = "This was added by hand. Delete it."
        else:
            key, value = trail[-1]
            lines = written.text.split("\n")[key.line : value.stop]
            message = f"This was sealed as `{' '.join(map(str.strip, lines))}`. Put that back."
        found.append(document.mistake(keys, message))
    return found


def _changes(was: Any, now: Any, keys: Keys) -> Iterator[Keys]:
    """The keys of the smallest parts that differ. A list of plain values is one part."""
    if essence(was) == essence(now):
        return
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            yield from _changes(was.get(key), now.get(key), (*keys, key))
    elif (
        isinstance(was, list)
        and isinstance(now, list)
        and len(was) == len(now)
        and any(isinstance(item, dict) for item in was)
    ):
        for index, items in enumerate(zip(was, now, strict=True)):
            yield from _changes(*items, (*keys, index))
    else:
        yield keys


def check_seal(game: Game, sealed: PlayedTurn, findings: Findings) -> None:
    proof = Proof(game, sealed.before)
    is_rescored = game.kind.is_hand_run and not proof.agrees_with(sealed)
    act = Act.CORRECT_TURN if sealed.id in game.printed else Act.REOPEN_TURN
    if has_other_inputs(sealed, proof) or (is_rescored and sealed.seal.digest):
        what = "orders or decisions" if game.secrets else "orders"
        key, what = ("scores", "scores") if is_rescored else ("orders", what)
        message = (
            f"These {what} were changed after {sealed.title} was sealed, so the change does "
            "not count. Undo it."
        )
        remedy = Remedy(act, game.name, to="make it count")
        findings.warn(proof.document.mistake((key,), message, remedy))
    elif proof.agrees_with(sealed) or _follows_unedited(game, sealed):
        return
    elif not sealed.seal.digest:
        _check_without_digest(game, sealed, proof, findings)
    elif sealed.seal.rules != game.chosen_rules:
        return
    elif any(sent.rulings or sent.ruled_in for sent in proof.dossier.orders.values()):
        # A seal does not record which rulings it was made with.
        message = (
            f"{sealed.title} would now come out differently. If you have ruled on it since it was "
            "sealed, that ruling does not count yet. If not, the program or the position before "
            "it has changed. The seal stands."
        )
        remedy = Remedy(act, game.name, to="make it count")
        findings.warn(Mistake(message, sealed.path, 1, remedies=[remedy]))
    else:
        message = (
            "This seal is as it was written, but today the turn would come out differently: the "
            "judge, the variant or the position before it has changed since. The seal stands."
        )
        findings.warn(Mistake(message, sealed.path, 1))


def check_last_seal(game: Game, findings: Findings) -> None:
    """Before a turn is played on top of it. One with a digest was checked as it was read."""
    last = game.now.last
    if last and not last.seal.digest:
        check_seal(game, last, found := Findings())
        findings.add(*found.mistakes)


def needs_sealable(proof: Proof) -> None:
    """Refuses to seal a turn on a doubtful seal, options that do not fit, or open questions."""
    check_last_seal(proof.game, findings := Findings())
    findings.settle()
    rules_notice(proof.game)
    needs_answers(proof)


def _follows_from(game: Game, before: Stage, sealed: PlayedTurn) -> bool:
    turn = game.turn_from(before)
    return turn is not None and turn.id == sealed.id and Proof(game, before).agrees_with(sealed)


def _follows_unedited(game: Game, sealed: PlayedTurn) -> bool:
    """Whether it is sound, and differs only because the seal before it was edited since."""
    last = sealed.before.last
    if last is None or last.seal.digest:
        return False
    judged = game.stage_after(Proof(game, last.before).played)
    return _follows_from(game, judged, sealed)


def _without_positions(record: Any) -> Any:
    if isinstance(record, dict):
        return {key: _without_positions(item) for key, item in record.items() if key != "after"}
    if isinstance(record, list):
        return [_without_positions(item) for item in record]
    return record


def _check_without_digest(game: Game, sealed: PlayedTurn, proof: Proof, findings: Findings) -> None:
    """An edit shows only where the seal is at odds with itself, or with the next."""
    rules, judged = game.rules, proof.adjudication.played
    later = next((each for each in game.sealed if each.before.last is sealed), None)
    changes = " ".join(rules.differences(rules.after(judged), rules.after(sealed.played)))
    today, then = (_without_positions(rules.store(each)) for each in (judged, sealed.played))
    by_edit = f"By the edit: {changes}"
    culprit = "This seal"
    if sealed.before.last is None and game.document.get("start"):
        culprit = "This seal, or `start` in game.yaml,"
    advice, remedies = game.way_back_to_seal(sealed.id)
    is_contradicted = later is not None and not _follows_from(game, later.before, later)
    if changes and later and is_contradicted and _follows_unedited(game, later):
        message = f"This seal was edited by hand after {later.title} was played from it. {by_edit}"
        findings.add(Mistake(f"{message} {advice}", sealed.path, 1, remedies=remedies))
        return
    if changes and today == then and sealed.seal.board == rules.version:
        message = (
            f"{culprit} was edited by hand: the position does not follow from the seal's own "
            f"results. {by_edit}"
        )
        if later:
            message = f"{message} The game has gone on from it, so it stands."
            findings.warn(Mistake(message, sealed.path, 1))
        else:
            edit = Remedy(Act.EDIT_POSITION, game.name, to="change the position")
            findings.add(Mistake(f"{message} {advice}", sealed.path, 1, remedies=[*remedies, edit]))
        return
    message = (
        "This seal is not what the orders on file now give, and is too old to show why: it or "
        "they may have been edited by hand, or the program or rules have changed. The seal "
        "stands. To be sure of it, compare it with the issue that printed it, or with a backup."
    )
    findings.warn(Mistake(message, sealed.path, 1))


def check_game(game: Game, findings: Findings) -> None:
    findings.attempt(lambda: game.parse_file(game.folder.reader_finder()))
    with findings.collect():
        try:
            _ = game.now
        except EditedSeal as edited:
            raise Refusal(*edited.mistakes, *edited_lines(game, edited)) from None
        findings.warn(*later_edits(game))
        rolls_of(game)
    if game.secrets and game.seed == game.name:
        message = "With no secret `seed`, anyone can work out the draws. Write a long one."
        findings.warn(game.document.mistake(("seed",), message))
    with findings.collect():
        _check_notices(game, findings)
        rules_notice(game)
    for name, path in yaml_files(game.path / "turns").items():
        with findings.collect():
            document = Document.load(path)
            file = game.turn_files.parse(document)
            withdrawn = [each.text.split() for each in file.withdrawn_press]
            for index, item in enumerate(file.press):
                is_due = name.upper() not in game.printed and item.text.split() not in withdrawn
                if item.text and is_due and (why := objection(game, item)):
                    findings.add(document.mistake(("press", index), why))
        try:
            proper = f"{game.rules.turn_id(name)}.yaml"
        except ValueError as fault:
            findings.add(Mistake(f"This file is not named after a turn. {fault}", path))
        else:
            if path.name.lower() != proper.lower():
                findings.add(Mistake(f"This file is never read. Rename it to {proper}.", path))


def _check_notices(game: Game, findings: Findings) -> None:
    seen = set()
    for index, notice in enumerate(game.notices):
        fault = ""
        if notice.id in seen:
            fault = f"Two notices have the id {notice.id}. Give this one the next number."
        elif notice.after not in (START, *game.stages):
            fault = (
                f"No turn {notice.after} has been played. Write the last sealed turn, or `start`."
            )
        elif (
            game.sealed
            and "after" not in notice.model_fields_set
            and notice.kind not in (NoticeKind.NOTE, NoticeKind.STATEMENT)
            and not (notice.announced or notice.id in game.printed_notices)
        ):
            fault = f"Say when this takes effect. Add a line like `after: {game.now.after}`."
        seen.add(notice.id)
        if fault:
            findings.add(game.notices_document.mistake(("notices", index), fault))
