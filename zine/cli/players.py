"""Commands about the players: waiting lists, standbys, proposals, votes and statements."""

from typing import Annotated

import typer

from zine.actions.outcome import go_ahead
from zine.cli.console import (
    File,
    Name,
    Power,
    Who,
    game_called,
    letter,
    perform,
    say,
    show,
    table,
    zine,
)
from zine.source.mistakes import refusing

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
    for seat, holder in game.now.roster.items():
        notes = ["civil disorder"] if holder.disorder else []
        if holder.nmrs:
            notes.append(f"missed the last {holder.nmrs}")
        if holder.standby:
            notes.append(f"standby: {game.reader_name(holder.standby)}")
        notes += (f"before: {game.reader_name(who)} {how}".strip() for who, how in holder.before)
        rows.append((seat, game.reader_name(holder.player) or "-", "; ".join(notes)))
    say(table(rows))


@player.command("add")
def add_player(name: Name, power: Power, who: Who) -> None:
    """Name the reader who starts as a power."""
    from zine.actions.players import name_players

    show(name_players(zine(), name, {power: who}))


@player.command()
def standby(
    name: Name,
    power: Power,
    who: Annotated[
        str | None, typer.Argument(metavar="WHO", help="The default is the first free standby.")
    ] = None,
) -> None:
    """Call a standby, who takes over by sending orders when the player sends none."""
    from zine.actions.players import call_standby

    perform(call_standby, name, power, who)


@player.command()
def replace(name: Name, power: Power, who: Who) -> None:
    """Give a power to a new player at once."""
    from zine.actions.players import replace_player

    show(replace_player(zine(), name, power, who, go_ahead))


@player.command()
def resign(name: Name, power: Power) -> None:
    """Record a resignation. Any orders on file stand, unless a standby sends some."""
    from zine.actions.players import record_resignation

    show(record_resignation(zine(), name, power, go_ahead))


@player.command()
def disorder(name: Name, power: Power) -> None:
    """Put a power into civil disorder."""
    from zine.actions.players import record_disorder

    perform(record_disorder, name, power, go_ahead)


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
    from zine.actions.players import record_proposal

    show(record_proposal(zine(), name, what, powers or (), by))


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
    from zine.actions.players import enter_vote

    show(enter_vote(zine(), name, power, answer, on))


@commands.command()
def statement(name: Name, power: Power, file: File = None) -> None:
    """File an end-game statement, in Markdown. POWER may be GM."""
    from zine.actions.players import file_statement

    # A wrong name is refused before the statement is pasted.
    with refusing():
        author = game_called(name).author(power)
    show(file_statement(zine(), name, author, letter(file).text))


@waiting.command()
def add(
    name: List,
    who: Who,
    prefers: Annotated[
        str, typer.Option(metavar="POWERS", help="Powers in order, by name or initial: EFG.")
    ] = "",
) -> None:
    """Put a reader on a list."""
    from zine.actions.players import join_waiting_list

    show(join_waiting_list(zine(), name, who, prefers))


@waiting.command()
def remove(name: List, who: Who) -> None:
    """Take a reader off a list."""
    from zine.actions.players import leave_waiting_list

    show(leave_waiting_list(zine(), name, who))


@waiting.command("list")
def list_waiting() -> None:
    """Show the lists."""
    from zine.play.waiting import WaitingLists

    folder = zine()
    for name, applicants in WaitingLists(folder).lists.items():
        typer.echo(f"{name} ({len(applicants)})")
        say(table([("", folder.directory.names[each.reader], each.prefers) for each in applicants]))
