"""How the commands find the zine, print and ask. It does not need Typer."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zine.actions.outcome import Confirm, Done, Question
from zine.source.mistakes import Findings, Mistake, Refusal

if TYPE_CHECKING:
    from zine.source.folder import Folder


def zine() -> "Folder":
    from zine.source.folder import Folder

    return Folder.find()


def say(lines: Iterable[object]) -> None:
    for line in lines:
        print(line, flush=True)


def say_json(data: Any) -> None:
    say([json.dumps(data, indent=2)])


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def show(done: Done) -> None:
    say(done.said)
    say(f"{shown(e.path)}: {e.summary}" if e.summary else shown(e.path) for e in done.files)
    say(done.next_steps)


class PrintedFindings(Findings):
    """Prints each warning once: before a question, or else when the command ends."""

    def __init__(self) -> None:
        super().__init__()
        self._printed: set[Mistake] = set()

    def print_warnings(self) -> None:
        warn(each for each in self.warnings if each not in self._printed)
        self._printed.update(self.warnings)


_FINDINGS = ContextVar[PrintedFindings]("findings")


def findings() -> PrintedFindings:
    return _FINDINGS.get()


@contextmanager
def printing_warnings() -> Iterator[None]:
    """Gives a command its findings, and prints the warnings whether or not a mistake stops it."""
    token = _FINDINGS.set(PrintedFindings())
    try:
        yield
    finally:
        findings().print_warnings()
        _FINDINGS.reset(token)


def asking(yes: bool) -> Confirm:
    import typer

    def ask(question: Question) -> None:
        say(question.lines)
        findings().print_warnings()
        if not yes and not (sys.stdin.isatty() and typer.confirm(question.title)):
            raise Refusal.of("Nothing was done. To go ahead, run it again with --yes.")

    return ask


@contextmanager
def progress() -> Iterator[None]:
    """Shows on a terminal how far the typesetting or the sending has got."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console

    from zine.typeset.progress import following

    with Console(stderr=True).status("Reading the issue") as status, following(status.update):
        yield


def shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
