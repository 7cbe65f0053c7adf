"""An import at the terminal: the preview, and its questions as prompts or as flags."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import typer

from zine.accounts.importing.plan import Import
from zine.accounts.importing.review import (
    ENCODING,
    SKIP,
    Choices,
    Question,
    Topic,
    row_topic,
    status_topic,
)
from zine.accounts.importing.table import ENCODINGS
from zine.accounts.importing.vocabulary import FIELDS
from zine.actions.readers import import_readers
from zine.blocks.columns import aligned
from zine.cli.console import say, show, warn
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Mistake, Refusal


def answers_from(
    single: Mapping[str, object], paired: Mapping[str, list[str] | None]
) -> dict[Topic, str]:
    """From flags, by their names. A paired one is like `--column F=credit`."""
    answers = {Topic(kind): str(value) for kind, value in single.items() if value is not None}
    for kind, pairs in paired.items():
        for pair in pairs or ():
            subject, _, answer = map(str.strip, pair.rpartition("="))
            if not subject or not answer:
                raise Refusal.of(f"--{kind} {pair} needs an = and its two sides. See --help.")
            if kind == "status":
                subject = status_topic(subject).subject
            elif kind == "rate":
                subject = subject.upper()
            answers[Topic(kind, subject)] = answer.lower()
    return answers


def run_import(folder: Folder, file: Path, choices: Choices, dry_run: bool, may_ask: bool) -> None:
    if dry_run:
        with folder.locked():
            _show_unasked(plan := Import(folder, file, choices))
        typer.echo(plan.outcome(is_done=False))
    else:
        show(import_readers(folder, file, choices, _consult if may_ask else _show_unasked))


def _show_unasked(plan: Import) -> None:
    """Where no one is there to answer, each question is a mistake that names its option."""
    _show(plan)
    if not plan.is_ready:
        questions = (_as_mistake(each, plan.review.path) for each in plan.review.open_questions)
        raise Refusal(*sorted([*plan.review.mistakes, *questions], key=lambda each: each.line))


def _show_columns(plan: Import) -> None:
    if plan.table and plan.table.sheet:
        typer.echo(f"Sheet: {plan.table.sheet}")
    elif plan.table:
        typer.echo(f"Encoding: {plan.table.encoding}")
    rows: list[tuple[str, ...]] = [
        (each.letter, each.heading, FIELDS.get(each.field, "?"), each.sample)
        for each in plan.columns
    ]
    if rows:
        say([*aligned([("", "Heading", "Read as", "Holds"), *rows]), ""])


def _show(plan: Import) -> None:
    _show_columns(plan)
    if readers := plan.preview():
        say(
            aligned(
                [("Line", "Name", "Status", "Credit", "Address", "Sent by"), *readers], right=(0, 3)
            )
        )
    if changes := plan.changes():
        say(aligned([("Name", "Changes", "From", "To"), *changes]))
    if plan.is_ready:
        say(plan.summary())
    warn(plan.review.warnings)


def _as_mistake(question: Question, file: Path) -> Mistake:
    kind, subject = question.topic
    before = f"{subject}=" if subject else ""
    first, *others = question.options or ["N"]
    # Double quotes are the ones that every shell takes.
    value = f'"{before}{first}"' if " " in before + first else before + first
    remedy = f"Add --{kind} {value}"
    if others:
        remedy += f", or in place of {first}: {listed(others, 'or')}"
    return Mistake(f"{question.text} {remedy}.", file, question.line)


def _consult(plan: Import) -> Choices | None:
    """The choices after one more answer, or None to go ahead."""
    review, choices = plan.review, plan.review.choices
    if review.open_questions:
        question = review.open_questions[0]
        if question.topic.kind == "column":
            _show_columns(plan)
        typer.echo(Mistake(question.text, review.path, question.line))
        known = FIELDS if question.topic.kind == "column" else question.options
        return choices.with_answer(question.topic, _choose(question.options, known))
    _show(plan)
    if plan.table is None or not (review.mistakes or plan.added or plan.updated or plan.differing):
        return None
    say(review.mistakes)
    steps = {"yes": "Import"} if plan.is_ready else {}
    steps |= {"no": "Import nothing", "column": "Change how a column is read"}
    steps["row"] = "Leave a row out"
    if plan.table.encoding:
        steps["encoding"] = "Change the encoding"
    if plan.differing:
        steps["update"] = "Also update the readers who are on the list"
    typer.echo("What now?")
    step = _choose(steps, steps)
    if step == "no":
        raise Refusal.of("Nothing was imported.")
    if step == "column":
        letters = {each.letter: each.title for each in plan.columns}
        topic = Topic("column", _choose(letters, letters))
        return choices.with_answer(topic, _choose(FIELDS, FIELDS))
    if step == "row":
        lines = {str(line): "" for line, _ in plan.table.records}
        typer.echo("Which line?")
        return choices.with_answer(row_topic(int(_choose({}, lines))), SKIP)
    if step == "encoding":
        return choices.with_answer(ENCODING, _choose(ENCODINGS, ENCODINGS))
    return replace(choices, update=True) if step == "update" else None


def _choose(shown: Mapping[str, str], known: Mapping[str, str]) -> str:
    """One of those known, of which the start will do. If none is, a number."""
    say(f"  {line}" for line in aligned(list(shown.items())))
    while True:
        typed = str(typer.prompt("Answer")).strip()
        meant = [each for each in known if each.casefold() == typed.casefold()]
        meant = meant or [each for each in shown if each.casefold().startswith(typed.casefold())]
        if len(meant) == 1:
            return meant[0]
        if not known and re.fullmatch(r"\d+([.,]\d+)?", typed):
            return typed
        typer.echo("That is not one of the answers." if known else "Type a number.")
