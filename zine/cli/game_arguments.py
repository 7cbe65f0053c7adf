"""What the commands about games share: opening a game, and naming a seat or a turn."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, TypeVarTuple

import typer

from zine.actions.outcome import Done
from zine.cli.console import say, show, zine
from zine.play.game import Game
from zine.play.secrets import Occasion
from zine.source.mistakes import refusing

Ts = TypeVarTuple("Ts")

Power = Annotated[str, typer.Argument(metavar="POWER", help="Such as England.")]
TurnName = Annotated[str | None, typer.Option("--turn", help="Such as F1902M.")]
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
