"""`zine game ...`: starting a game, and the GM's acts upon it."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from zine.cli.console import (
    Audience,
    Json,
    Name,
    Yes,
    audience_in,
    changing,
    confirm,
    findings,
    game_called,
    say,
    say_json,
    say_outputs,
    shown,
    table,
    zine,
)
from zine.source.english import sentence, unlisted
from zine.source.mistakes import refusing

game = typer.Typer(help="Start a game, show it, or change its course.", no_args_is_help=True)
commands = typer.Typer()
commands.add_typer(game, name="game")

Why = Annotated[str, typer.Option("--why", metavar="WORDS", help="The reason, for print.")]


@game.command()
def new(
    name: Name,
    variant: Annotated[
        str, typer.Option(metavar="V", help="See `zine variant list`.")
    ] = "standard",
    seasons: Annotated[
        str | None, typer.Option(metavar="S", help="uk, us, three or separate.")
    ] = None,
    given: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="YAML: phase, units, centres.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="K", help="Fixes any drawing of lots.")
    ] = None,
    waiting: Annotated[
        str | None, typer.Option(metavar="LIST", help="Take the players from it.")
    ] = None,
    anonymous: Annotated[
        bool, typer.Option("--anonymous", help="Gunboat: print no names.")
    ] = False,
    seats: Annotated[
        str, typer.Option(help="For a hand-run or Intimate game, with commas between.")
    ] = "",
    turns: Annotated[str, typer.Option(help="For a hand-run game, with commas between.")] = "",
) -> None:
    """Start a game, from the opening or from a given position."""
    from zine.play.starting import Plan, new_game
    from zine.source.document import Document

    start = Document.load(given) if given else None
    plan = Plan(
        name, variant, seasons, start, seed, waiting, anonymous, unlisted(seats), unlisted(turns)
    )
    folder = zine()
    with folder.locked(), findings() as found:
        path, allotment = new_game(folder, plan, found)
    started = game_called(path.parent.name)
    if (rules := started.diplomacy) and rules.credits:
        allotment = [f"The home countries are {' and '.join(started.rules.seats)}.", *allotment]
    if rules and rules.blurb.reconstruction:
        say([f"{rules.title} is a reconstruction. {rules.blurb.reconstruction}"])
    unnamed = "" if waiting else " Name the players there, or with `zine player add`."
    next_step = f"Add `- game: {path.parent.name}` to an issue's contents."
    say([*allotment, f"The game is in {shown(path)}.{unnamed}", next_step])


@game.command()
def rename(name: Name, new_name: Annotated[str, typer.Argument(metavar="NEW")]) -> None:
    """Rename a game. What was printed and charged stays with it."""
    from zine.actions.game_folders import rename_game

    with (folder := zine()).locked():
        typer.echo(rename_game(folder, name, new_name))


@game.command()
def delete(name: Name, yes: Yes = False) -> None:
    """Delete a game that no issue has printed."""
    from zine.actions.game_folders import deletable, delete_game

    with (folder := zine()).locked():
        name = deletable(folder, name)
        typer.echo(f"This deletes games/{name}, with its orders. Its players' letters are kept.")
        confirm(yes, "Delete it?", "deleted")
        backup = delete_game(folder, name)
    say([f"Deleted {name}.", f"{shown(backup)}: the folder as it was"])


@game.command("list")
def list_games() -> None:
    """List the games, with the turn that each plays next."""
    games = map(game_called, zine().game_names())
    say(table([(g.name, g.open_turn.title if g.open_turn else g.now.result) for g in games]))


@game.command()
def show(
    name: Name,
    as_json: Json = False,
    whose: Audience = None,
) -> None:
    """Show the last sealed position."""
    shown_game = game_called(name)
    audience = audience_in(shown_game, whose)
    now, turn = shown_game.now, shown_game.open_turn
    state = shown_game.rules.show(now.state)
    secrets = shown_game.secrets if audience else None
    if as_json:
        state = {**state, **(secrets.known_to(now.state, audience) if secrets else {})}
        say_json({**state, "phase": turn and state["phase"], "result": now.result or None})
        return
    typer.echo(f"{shown_game.title}: {f'{turn.title} is next.' if turn else now.result}")
    say(
        table(
            [
                (seat, key, ", ".join(value) if isinstance(value, list) else str(value))
                for seat in (
                    shown_game.diplomacy.powers if shown_game.diplomacy else shown_game.rules.seats
                )
                for key in (
                    "units",
                    "dislodged",
                    "centres",
                    "scores",
                    "credits",
                    "control",
                    "seats",
                    "crowns",
                )
                if (value := state.get(key, {}).get(seat)) is not None
            ]
        )
    )
    say(f"Board: {change}" for change in state.get("board", ()))
    if secrets:
        from zine.play.secrets import latest
        from zine.typeset.plain import note_lines

        say(note_lines(latest(shown_game), audience))


@game.command()
def deadline(
    name: Name,
    when: Annotated[str, typer.Argument(metavar="WHEN", help='Such as "2027-01-30 18:00 London".')],
    following: Annotated[
        bool, typer.Option("--next", help="For the turn after the open one.")
    ] = False,
) -> None:
    """Give the open turn a deadline of its own."""
    from zine.play.turn_file import TurnEdit
    from zine.source.dates import parse_moment

    with refusing():
        moment = parse_moment(when)
    with changing(name) as changed:
        TurnEdit(changed).set(("next deadline" if following else "deadline",), moment).save()
    typer.echo(
        f"{'The turn after ' * following}{changed.needs_open_turn().title} is due by "
        f"{moment.in_words()}."
    )


@game.command()
def separate(
    name: Name,
    refuse: Annotated[
        bool, typer.Option("--refuse", help="Overrule the players' requests.")
    ] = False,
) -> None:
    """Part the open deadline's moves from its retreats and adjustments."""
    from zine.play.adjudication import Proof
    from zine.play.turn_file import TurnEdit

    with changing(name) as changed:
        TurnEdit(changed).set(("separate",), not refuse).save()
    typer.echo(f"This deadline now plays {', '.join(Proof.of_open_turn(changed).turn.covers)}.")


@game.command()
def switch(name: Name, space: Annotated[str, typer.Argument(metavar="SPACE")]) -> None:
    """Name the space that switches after these moves, where the GM chooses it."""
    from zine.play.notices import choose_switch

    with changing(name) as changed:
        typer.echo(choose_switch(changed, space))


@game.command()
def hold(name: Name, why: Why = "") -> None:
    """Hold the open turn over: the next issue prints a notice, and no results."""
    from zine.play.files import Kind
    from zine.play.notices import post

    with changing(name) as changed:
        turn = changed.needs_open_turn()
        post(changed, Kind.HOLD, text=sentence(why))
    typer.echo(f"{turn.title} is held over for one issue. Its orders stay on file.")


@game.command()
def undo(name: Name) -> None:
    """Take back your latest act, such as a standby call or a proposal, if it is not yet printed."""
    from zine.play import notices

    with changing(name) as changed:
        typer.echo(notices.undo(changed))


@game.command()
def reopen(name: Name) -> None:
    """Unseal the last turn, if no issue has printed it."""
    from zine.play import corrections

    with changing(name) as changed:
        turn = corrections.reopen(changed)
    typer.echo(f"{turn.title} is open again, with its orders and press as they were.")


@game.command()
def correct(name: Name, why: Why) -> None:
    """Adjudicate the last turn again from the same orders, and make a flyer for its players."""
    from zine.actions.flyer import flyer
    from zine.play import corrections

    with findings() as found:
        with changing(name) as changed:
            turn, changes = corrections.correct(changed, sentence(why), found)
        say([f"{turn.title} is corrected, and the next issue will say so.", *changes])
        say_outputs(flyer(game_called(name), date.today(), found))


@game.command()
def edit(
    name: Name,
    why: Why,
    add: Annotated[
        list[str] | None,
        typer.Option(metavar="WHAT", help='"France: A Par", "France: Bel" or "centre: Bur".'),
    ] = None,
    remove: Annotated[
        list[str] | None, typer.Option(metavar="WHAT", help="A unit or a centre, likewise.")
    ] = None,
    given: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A whole position.")
    ] = None,
) -> None:
    """Change the position. The edit is recorded, and the next issue prints it."""
    from zine.play.corrections import edit_position

    with changing(name) as changed:
        say(edit_position(changed, sentence(why), add or (), remove or (), given))


@game.command()
def end(
    name: Name, result: Annotated[str, typer.Argument(metavar="RESULT", help="For print.")]
) -> None:
    """End a game by the GM's word. Victories and votes end one without this."""
    from zine.play.files import Kind
    from zine.play.notices import post

    with changing(name) as changed:
        turn = changed.needs_open_turn()
        post(changed, Kind.END, text=sentence(result))
    typer.echo(f"{changed.title} is over. {turn.title} will not be played.")
