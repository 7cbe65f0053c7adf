"""What the commands share: their arguments, and how they print."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVarTuple

import typer

from zine.actions.outcome import Confirm, Done, Question
from zine.source.mistakes import Findings, Mistake, Refusal, refusing

if TYPE_CHECKING:
    from zine.letters.message import Message
    from zine.play.game import Game
    from zine.source.folder import Folder

Ts = TypeVarTuple("Ts")

Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Yes = Annotated[bool, typer.Option("--yes", help="Go ahead, accepting any warnings.")]
IssueName = Annotated[
    str | None,
    typer.Argument(metavar="N", help="The issue's folder. The default is the highest."),
]
Name = Annotated[str, typer.Argument(metavar="GAME", help="The game's folder under games/.")]
Who = Annotated[str, typer.Argument(metavar="WHO", help="A reader's id or name.")]
Power = Annotated[str, typer.Argument(metavar="POWER", help="Such as England.")]
File = Annotated[Path | None, typer.Argument(metavar="FILE", help="The default is standard input.")]
TurnName = Annotated[str | None, typer.Option("--turn", help="Such as F1902M.")]
Audience = Annotated[
    str | None, typer.Option("--as", metavar="POWER|gm", help="Add what this audience knows.")
]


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


@contextmanager
def findings() -> Iterator[PrintedFindings]:
    """Prints the warnings gathered, whether or not a mistake stops the command."""
    found = PrintedFindings()
    try:
        yield found
    finally:
        found.print_warnings()


def perform(action: Callable[["Folder", *Ts, Findings], Done], *arguments: *Ts) -> None:
    """Calls an action on this zine, and shows its result and its warnings."""
    with findings() as found:
        show(action(zine(), *arguments, found))


def asking(yes: bool, found: PrintedFindings | None = None) -> Confirm:
    def ask(question: Question) -> None:
        say(question.lines)
        if found:
            found.print_warnings()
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


def messages(file: Path | None) -> list["Message"]:
    from zine.letters.message import MAILBOX_LIMIT_MB, messages_in
    from zine.source.text import read_bytes

    if file is None and sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        typer.echo(f"Paste the text, then press Enter and {end}.", err=True)
    path = None if file == Path("-") else file
    return messages_in(read_bytes(path, MAILBOX_LIMIT_MB), path)


def letter(file: Path | None) -> "Message":
    from zine.postroom.filing import only_one

    return only_one(messages(file), file)


def game_called(name: str) -> "Game":
    from zine.play.game import Game

    return Game(zine(), name)


def audience_in(game: "Game", name: str | None) -> str:
    """Or "" for the public."""
    with refusing():
        return game.audience(name) if name else ""


def table(rows: Sequence[Sequence[str]], right: tuple[int, ...] = ()) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(widths[at]) if at in right else cell.ljust(widths[at])
            for at, cell in enumerate(row)
        )
        yield "  ".join(cells).rstrip()
