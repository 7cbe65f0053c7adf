"""Puts a hand-run game's reports on file."""

import re

from zine.play.game import Game
from zine.play.turn_file import TurnEdit
from zine.source.mistakes import Refusal, refusing
from zine.source.schema import parse_score


def needs_text(text: str, what: str) -> str:
    if not text.strip():
        raise Refusal.of(f"There is no text to file. Name a file of {what}, or paste it in.")
    return text + "\n"


def file_report(game: Game, text: str | None, scores: str) -> None:
    if not game.kind.is_hand_run:
        raise Refusal.of(
            f"The judge reports {game.title}. Your own words go under `notes` in the turn's file."
        )
    edit = TurnEdit(game)
    if text is not None:
        edit.set(("report",), needs_text(text, "the report"))
    for entry in filter(str.strip, re.split(r",(?!\d)|;", scores)):
        found = re.fullmatch(r"\s*(.+?)[\s:=]+(\S+)\s*", entry)
        if not found:
            raise Refusal.of(
                f"'{entry.strip()}' is not a seat and a score. Write it like \"Red 12\"."
            )
        with refusing():
            edit.set(("scores", game.seat(found[1])), parse_score(found[2]))
    edit.save()
