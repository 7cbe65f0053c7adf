"""Filing the GM's report of a hand-run turn, and its scores."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from zine.actions.outcome import Done, argument
from zine.edition.prose import TextContext, word_passage
from zine.letters.file_text import is_word, refuse_unreadable
from zine.letters.message import messages_in
from zine.play.adjudication import proof_for
from zine.play.game import Game
from zine.play.scores import read_scores
from zine.play.turn_edit import TurnEdit, needs_text
from zine.play.turn_warnings import not_yet_counted
from zine.postroom.filing import only_one
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.writing import write_file


class WordReport(NamedTuple):
    content: bytes
    path: Path | None


def report_in(data: bytes, path: Path | None) -> str | WordReport:
    refuse_unreadable(data, path)
    if is_word(data):
        return WordReport(data, path)
    message = only_one(messages_in(data, path), path)
    if any(each.name.lower().endswith(".docx") for each in message.attachments):
        raise Refusal.of("This e-mail has a Word file attached. Save that, and file it.", path)
    return message.text


def _try_out(report: WordReport, game: Game, findings: Findings) -> None:
    """So that one which could never print is refused while the last is still on file."""
    found = Findings()
    with TemporaryDirectory() as scratch, found.collect():
        (path := Path(scratch, "report.docx")).write_bytes(report.content)
        if not word_passage(path, TextContext(game.folder.root, "report", found, {})).blocks:
            found.add(Mistake("This Word file has nothing in it to print."))
    if found.mistakes:
        raise Refusal(*(replace(each, file=report.path) for each in found.mistakes))
    findings.warn(*(replace(each, file=None) for each in found.warnings))


def file_report(
    game: Game,
    turn: str | None,
    report: str | WordReport | None,
    scores: str,
    findings: Findings,
    is_whole: bool = False,
) -> Done:
    """With no report, only the scores. If those are the whole, any others on file are dropped."""
    if not game.kind.is_hand_run:
        raise Refusal.of(
            f"The judge reports {game.title}. Your own words go under `notes` in the turn's file."
        )
    meant = proof_for(game, turn).turn
    edit = TurnEdit(game, meant.id)
    with argument("scores"):
        given = read_scores(scores, game.seat_names.seat)
        if not (given or is_whole) and report is None:
            raise ValueError("There are no scores here to file.")
    for seat, score in ((dict.fromkeys(edit.file.scores) if is_whole else {}) | given).items():
        if score is None:
            edit.clear(("scores", seat))
        elif score != edit.file.scores.get(seat):
            edit.set(("scores", seat), score)
    if isinstance(report, WordReport):
        _try_out(report, game, findings)
        name = f"{meant.id}.docx"
        write_file(edit.document.path.with_name(name), report.content)
        edit.set(("word report",), name).clear(("report",))
    elif report is not None:
        edit.set(("report",), needs_text(report, "the report")).clear(("word report",))
    edit.save()
    filed, sealed = game.turn_files.read(meant.id), game.sealed_turn(meant.id)
    if sealed and filed.scores != edit.file.scores:
        findings.warn(not_yet_counted(game, meant.id))
    words = [(each.report.split(), each.word_report) for each in (filed, edit.file)]
    is_rewritten = isinstance(report, WordReport) or words[0] != words[1]
    if is_rewritten and (issue := game.printed.get(meant.id)):
        findings.warn(Mistake(f"Issue {issue} printed this report. No issue prints it again."))
    return Done(f"Filed for {meant.title}.")
