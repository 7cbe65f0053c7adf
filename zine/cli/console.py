"""What the commands share: their arguments, and how they print."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zine.actions.outcome import Confirm, Done, Question
from zine.source.mistakes import Findings, Mistake, Refusal

if TYPE_CHECKING:
    from zine.source.folder import Folder

Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Yes = Annotated[bool, typer.Option("--yes", help="Go ahead, accepting any warnings.")]
IssueName = Annotated[
    str | None,
    typer.Argument(metavar="N", help="The issue's folder. The default is the highest."),
]
Who = Annotated[str, typer.Argument(metavar="WHO", help="A reader's id or name.")]
Name = Annotated[str, typer.Argument(metavar="GAME", help="The game's folder under games/.")]
File = Annotated[Path | None, typer.Argument(metavar="FILE", help="The default is standard input.")]


def group(parent: typer.Typer, name: str, summary: str) -> typer.Typer:
    commands = typer.Typer(help=summary, no_args_is_help=True)
    parent.add_typer(commands, name=name)
    return commands


def zine() -> "Folder":
    from zine.source.folder import Folder

    return Folder.find()


def say(lines: Iterable[object]) -> None:
    for line in lines:
        typer.echo(line)


def say_json(data: Any) -> None:
    typer.echo(json.dumps(data, indent=2))


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        typer.echo(f"Warning: {warning}", err=True)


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
