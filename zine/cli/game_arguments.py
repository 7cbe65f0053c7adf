"""What the commands about games and the post share: opening a game, and reading a letter."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVarTuple

import typer

from zine.actions.outcome import Done
from zine.cli.console import say, show, zine
from zine.letters.message import MAILBOX_LIMIT_MB, Message, messages_in
from zine.play.game import Game
from zine.play.secrets import Occasion
from zine.postroom.filing import only_one
from zine.source.mistakes import refusing
from zine.source.text import read_bytes

Ts = TypeVarTuple("Ts")

Power = Annotated[str, typer.Argument(metavar="POWER", help="Such as England.")]
Audience = Annotated[
    str | None, typer.Option("--as", metavar="POWER|gm", help="Add what this audience knows.")
]


@contextmanager
def changing(name: str) -> Iterator[Game]:
    """A game, read and changed under the folder's lock."""
    with (folder := zine()).locked():
        yield Game(folder, name)


def change_game(name: str, action: Callable[[Game, *Ts], Done], *arguments: *Ts) -> None:
    with changing(name) as game:
        done = action(game, *arguments)
    show(done)


def audience_in(game: Game, name: str | None) -> str:
    """Or "" for the public."""
    with refusing():
        return game.seat_names.audience(name) if name else ""


def say_notes(occasions: Sequence[Occasion], audience: str) -> None:
    for each in occasions:
        say(["", f"Private to {audience}, {each.title}:"])
        say(f"  {line}" for line in each.note(audience))


def pasted_or_read(file: Path | None) -> tuple[bytes, Path | None]:
    path = None if file == Path("-") else file
    if path is None and sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        typer.echo(f"Paste the text, then press Enter and {end}.", err=True)
    return read_bytes(path, MAILBOX_LIMIT_MB), path


def messages(file: Path | None) -> list[Message]:
    return messages_in(*pasted_or_read(file))


def letter(file: Path | None) -> Message:
    return only_one(messages(file), file)
