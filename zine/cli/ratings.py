"""`zine records explain`: how a player's rating comes about."""

from datetime import date
from typing import Annotated

import typer

from zine.cli.console import findings, say, zine
from zine.source.mistakes import refusing

commands = typer.Typer()


@commands.command()
def explain(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="A name or a surname.")],
    record: Annotated[str, typer.Option(help="Which ratings, if you keep several.")] = "",
) -> None:
    """Explain a player's VEGA rating, game by game."""
    from zine.records.ratings.explaining import explanation

    with findings() as found, refusing():
        say(explanation(zine(), record, player, date.today(), found))
