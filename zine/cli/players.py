"""Commands about the players: waiting lists, standbys, proposals, votes and statements."""

from typing import Annotated

import typer

from zine.cli.console import (
    File,
    Name,
    Power,
    Who,
    changing,
    findings,
    game_called,
    letter,
    say,
    seat_in,
    table,
    zine,
)
from zine.source.mistakes import Refusal, refusing

commands = typer.Typer()
player = typer.Typer(
    help="Name or list a game's players, call a standby, or change one.", no_args_is_help=True
)
waiting = typer.Typer(
    help="Keep the waiting lists, and the list of standbys.", no_args_is_help=True
)
commands.add_typer(player, name="player")
commands.add_typer(waiting, name="waiting")

List = Annotated[str, typer.Argument(metavar="LIST", help="Any name, or `standbys`.")]


@player.command("list")
def list_players(name: Name) -> None:
    """Show who plays each power, and who played it before."""
    game = game_called(name)
    rows: list[tuple[str, ...]] = []
    for seat, chair in game.now.roster.items():
        notes = [
            "civil disorder" * chair.disorder,
            f"missed the last {chair.nmrs}" * bool(chair.nmrs),
            f"standby: {game.reader_name(chair.standby)}" * bool(chair.standby),
            *(f"before: {game.reader_name(who)} {how}".strip() for who, how in chair.before),
        ]
        rows.append((seat, game.reader_name(chair.player) or "-", "; ".join(filter(None, notes))))
    say(table(rows))


@player.command("add")
def add_player(name: Name, power: Power, who: Who) -> None:
    """Name the reader who starts as a power."""
    from zine.play.starting import name_players

    with changing(name) as game:
        seat, reader = seat_in(game, power), game.folder.reader_named(who)
        named = {each: game.reader_id(player or "") for each, player in game.file.players.items()}
        name_players(game, named | {seat: reader.id})
    typer.echo(f"{reader.name} plays {seat}.")


@player.command()
def standby(
    name: Name,
    power: Power,
    who: Annotated[
        str | None, typer.Argument(metavar="WHO", help="The default is the first free standby.")
    ] = None,
) -> None:
    """Call a standby, who takes over by sending orders when the player sends none."""
    from zine.play.notices import call_standby

    with changing(name) as game, findings() as found:
        reader = call_standby(game, seat := seat_in(game, power), who, found)
    typer.echo(
        f"{game.reader_name(reader)} is called for {seat}. File their orders with --standby."
    )


@player.command()
def replace(name: Name, power: Power, who: Who) -> None:
    """Give a power to a new player at once."""
    from zine.play.files import Kind
    from zine.play.notices import seat_player

    with changing(name) as game:
        reader = seat_player(game, Kind.REPLACEMENT, seat := seat_in(game, power), who)
    typer.echo(f"{game.reader_name(reader)} now plays {seat}.")


@player.command()
def resign(name: Name, power: Power) -> None:
    """Record a resignation. Any orders on file stand, unless a standby sends some."""
    from zine.play import notices

    with changing(name) as game:
        notices.resign(game, seat := seat_in(game, power))
    typer.echo(f"{seat} is vacant. Call a standby with `zine player standby {name} {power}`.")


@player.command()
def disorder(name: Name, power: Power) -> None:
    """Put a power into civil disorder."""
    from zine.play import notices

    with changing(name) as game, findings() as found:
        notices.disorder(game, seat := seat_in(game, power), found)
    typer.echo(f"{seat} is in civil disorder.")


@commands.command()
def propose(
    name: Name,
    what: Annotated[str, typer.Argument(metavar="draw|concession")],
    powers: Annotated[
        list[str] | None, typer.Argument(metavar="POWER", help="For a draw, none means all.")
    ] = None,
    by: Annotated[str, typer.Option(metavar="POWER", help="The proposer. Never printed.")] = "",
) -> None:
    """Record a proposal, for the next issue to print."""
    from zine.play import notices
    from zine.play.files import Kind
    from zine.source.schema import choose

    with refusing():
        kind = Kind(choose(what, (Kind.DRAW, Kind.CONCESSION), "something to propose"))
    with changing(name) as game:
        seats = [seat_in(game, power.strip(",")) for power in powers or ()]
        number = notices.propose(game, kind, seats, by and seat_in(game, by))
    typer.echo(
        f"This is proposal {number}. The next issue prints it, and the votes come with "
        "the moves after that."
    )


@commands.command()
def vote(
    name: Name,
    power: Power,
    answer: Annotated[str, typer.Argument(metavar="yes|no")],
    on: Annotated[
        str | None, typer.Option(metavar="N", help="The proposal, if there are several.")
    ] = None,
) -> None:
    """Record a secret vote. It overrides any in the player's letters so far."""
    from zine.play.votes import proposal_words
    from zine.postroom.rulings import enter_vote

    if answer.lower() not in ("yes", "no"):
        raise Refusal.of(f"'{answer}' is not a vote. Write yes or no.")
    with changing(name) as game:
        proposal = enter_vote(game, seat := seat_in(game, power), answer.lower() == "yes", on)
    typer.echo(f"{seat} votes {answer.lower()} to {proposal_words(proposal)}.")


@commands.command()
def statement(name: Name, power: Power, file: File = None) -> None:
    """File an end-game statement, in Markdown. POWER may be GM."""
    from zine.play.notices import file_statement

    with refusing():
        author = game_called(name).author(power)
    text = letter(file).text
    with changing(name) as game:
        file_statement(game, author, text)
    typer.echo("Filed. It is printed with the end of the game, or in the next issue after.")


@waiting.command()
def add(
    name: List,
    who: Who,
    prefers: Annotated[
        str, typer.Option(metavar="POWERS", help="Powers in order, by name or initial: EFG.")
    ] = "",
) -> None:
    """Put a reader on a list."""
    from zine.play.waiting import WaitingLists

    with (folder := zine()).locked():
        typer.echo(f"That makes {WaitingLists(folder).add(name, who, prefers)} on the list.")


@waiting.command()
def remove(name: List, who: Who) -> None:
    """Take a reader off a list."""
    from zine.play.waiting import WaitingLists

    with (folder := zine()).locked():
        WaitingLists(folder).remove(name, who)
    typer.echo(f"{who} is off the list.")


@waiting.command("list")
def list_waiting() -> None:
    """Show the lists."""
    from zine.play.waiting import WaitingLists

    folder = zine()
    for name, hopefuls in WaitingLists(folder).lists.items():
        typer.echo(f"{name} ({len(hopefuls)})")
        say(table([("", folder.directory.names[each.reader], each.prefers) for each in hopefuls]))
