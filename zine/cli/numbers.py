"""`zine numbers ...`: Boardman and Miller numbers."""

from typing import Annotated

import typer

from zine.cli.console import findings, zine
from zine.source.mistakes import refusing

numbers = typer.Typer(help="Assign Boardman and Miller numbers.", no_args_is_help=True)
commands = typer.Typer()
commands.add_typer(numbers, name="numbers")


@numbers.command()
def assign(
    game: Annotated[str, typer.Argument(metavar="GAME", help="One of yours, or any other name.")],
    year: Annotated[str, typer.Option(metavar="Y", help="The year in which it started.")],
    variant: Annotated[str, typer.Option(help="A name or a designator, for a Miller number.")] = "",
    gm: Annotated[list[str] | None, typer.Option(help="Its gamesmaster.")] = None,
    zines: Annotated[list[str] | None, typer.Option("--zine", help="Where it is played.")] = None,
    player: Annotated[
        list[str] | None, typer.Option(help="Such as 'Italy: Ann Example'. Give one for each.")
    ] = None,
    designer: Annotated[str, typer.Option(help="Of a variant that is new.")] = "",
    published: Annotated[str, typer.Option(help="Where a new variant was printed.")] = "",
    block: Annotated[str, typer.Option(help="Take it from this reserved block.")] = "",
    unrated: Annotated[bool, typer.Option("--unrated", help="Star it as not to be rated.")] = False,
) -> None:
    """Print a game's number. Asked again, it gives the same one and corrects the details."""
    from zine.records.numbers import assigning
    from zine.records.numbers.register import parse_year

    with refusing():
        application = assigning.Application(
            game,
            parse_year(year.strip()),
            variant.strip(),
            gms=tuple(gm or ()),
            zines=tuple(zines or ()),
            players=tuple(player or ()),
            designer=designer,
            published=published,
            block=block,
            unrated=unrated,
        )
    with (folder := zine()).locked(), findings() as found:
        typer.echo(assigning.assign(folder, application, found))
