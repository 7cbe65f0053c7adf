"""Commands about the players: waiting lists, standbys, proposals, votes and statements."""

from typing import Annotated

import typer

from zine.actions import players
from zine.actions.outcome import go_ahead
from zine.blocks.columns import aligned
from zine.cli.arguments import File, Name, Who, group
from zine.cli.console import findings, say, show, zine
from zine.cli.game_arguments import Power, change_game
from zine.cli.letter_files import letter
from zine.play.game import Game
from zine.play.waiting import WaitingLists
from zine.source.mistakes import refusing

commands = typer.Typer()
player = group(commands, "player", "Name or list a game's players, call a standby, or change one.")
waiting = group(commands, "waiting", "Keep the waiting lists, and the list of standbys.")

List = Annotated[str, typer.Argument(metavar="LIST", help="Any name, or `standbys`.")]


@player.command("list")
def list_players(name: Name) -> None:
    """Show who plays each power, and who played it before."""
    game = Game(zine(), name)
    rows: list[tuple[str, ...]] = []
    for seat in game.seats_at(game.now):
        holder = game.now.roster[seat]
        notes = ["civil disorder"] if holder.disorder else []
        if holder.nmrs:
            turns = "turn" if holder.nmrs == 1 else f"{holder.nmrs} turns"
            notes.append(f"missed the last {turns}")
        if holder.standby:
            notes.append(f"standby: {game.readers.name_of(holder.standby)}")
        notes += (
            f"before: {game.readers.name_of(who)} {how}".strip() for who, how in holder.before
        )
        player = game.readers.name_of(holder.player) or "-"
        is_own_name = game.has_open_entry and player == seat
        rows.append((seat, "" if is_own_name else player, "; ".join(notes)))
    say(aligned(rows))


@player.command()
def guest(name: Name, who: Annotated[str, typer.Argument(metavar="GUEST")]) -> None:
    """Let one who is not a reader enter an open game."""
    change_game(name, players.add_guest, who)


@player.command("add")
def add_player(name: Name, power: Power, who: Who) -> None:
    """Name the reader who starts as a power."""
    change_game(name, players.name_players, {power: who})


@player.command()
def standby(
    name: Name,
    power: Power,
    who: Annotated[
        str | None, typer.Argument(metavar="WHO", help="The default is the first free standby.")
    ] = None,
) -> None:
    """Call a standby, who takes over by sending orders when the player sends none."""
    change_game(name, players.call_standby, power, who, findings())


@player.command()
def replace(name: Name, power: Power, who: Who) -> None:
    """Give a power to a new player at once."""
    change_game(name, players.replace_player, power, who, go_ahead)


@player.command()
def resign(name: Name, power: Power) -> None:
    """Record a resignation. Any orders on file stand, unless a standby sends some."""
    change_game(name, players.record_resignation, power, go_ahead)


@player.command()
def disorder(name: Name, power: Power) -> None:
    """Put a power into civil disorder."""
    change_game(name, players.record_disorder, power, go_ahead, findings())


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
    change_game(name, players.record_proposal, what, powers or (), by)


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
    change_game(name, players.enter_vote, power, answer, on)


@commands.command()
def statement(name: Name, power: Power, file: File = None) -> None:
    """File an end-game statement, in Markdown. POWER may be GM."""
    # A wrong name is refused before the statement is pasted.
    with refusing():
        author = Game(zine(), name).seat_names.author(power)
    change_game(name, players.file_statement, author, letter(file).text)


@waiting.command()
def add(
    name: List,
    who: Who,
    prefers: Annotated[
        str, typer.Option(metavar="POWERS", help="Powers in order, by name or initial: EFG.")
    ] = "",
) -> None:
    """Put a reader on a list."""
    show(players.join_waiting_list(zine(), name, who, prefers))


@waiting.command()
def remove(name: List, who: Who) -> None:
    """Take a reader off a list."""
    show(players.leave_waiting_list(zine(), name, who))


@waiting.command("list")
def list_waiting() -> None:
    """Show the lists."""
    folder = zine()
    for name, applicants in WaitingLists(folder).lists.items():
        typer.echo(f"{name} ({len(applicants)})")
        say(
            aligned(
                [("", folder.directory.names[each.reader], each.prefers) for each in applicants]
            )
        )
