"""Finds every mistake in a game's files."""

from zine.play.files import START, Kind
from zine.play.game import Game
from zine.play.press import objection
from zine.play.rule_changes import rules_notice
from zine.play.seal_checks import edited_lines
from zine.play.seal_digest import EditedSeal
from zine.play.variant_copy import later_edits
from zine.source.document import Document
from zine.source.filenames import yaml_files
from zine.source.mistakes import Findings, Mistake, Refusal


def check_game(game: Game, findings: Findings) -> None:
    findings.attempt(lambda: game.parse_file(game.folder.reader_finder()))
    with findings.collect():
        try:
            _ = game.now
        except EditedSeal as edited:
            raise Refusal(*edited.mistakes, *edited_lines(game, edited)) from None
        findings.warn(*later_edits(game))
    if game.secrets and game.seed == game.name:
        message = "With no secret `seed`, anyone can work out the draws. Write a long one."
        findings.warn(game.document.mistake(("seed",), message))
    with findings.collect():
        _check_notices(game, findings)
        rules_notice(game)
    for name, path in yaml_files(game.path / "turns").items():
        with findings.collect():
            document = Document.load(path)
            file = game.parse_turn(document)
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
    turns = {
        START,
        *(turn.id for turn in game.sealed),
        *([game.open_turn.id] if game.open_turn else []),
    }
    seen = set()
    for index, notice in enumerate(game.notices):
        fault = ""
        if notice.id in seen:
            fault = f"Two notices have the id {notice.id}. Give this one the next number."
        elif notice.after not in turns:
            fault = (
                f"No turn {notice.after} has been played. Write the last sealed turn, or `start`."
            )
        elif (
            game.sealed
            and "after" not in notice.model_fields_set
            and notice.kind not in (Kind.NOTE, Kind.STATEMENT)
            and not (notice.announced or notice.id in game.printed_notices)
        ):
            fault = f"Say when this takes effect. Add a line like `after: {game.now.after}`."
        seen.add(notice.id)
        if fault:
            findings.add(game.notices_document.mistake(("notices", index), fault))
