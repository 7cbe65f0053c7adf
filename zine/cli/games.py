"""`zine game ...`: starting a game, and the GM's acts upon it."""

from pathlib import Path
from typing import Annotated

import typer

from zine.actions import categories, corrections, game_settings, games, turns
from zine.actions.outcome import go_ahead
from zine.blocks.columns import aligned
from zine.cli.arguments import Json, Name, Yes, group
from zine.cli.console import asking, findings, say, say_json, show, zine
from zine.cli.game_arguments import Audience, audience_in, change_game, say_notes
from zine.play.adjudication import proof_for
from zine.play.categories import category_warnings
from zine.play.game import Game
from zine.play.secrets import latest
from zine.play.starting import Plan
from zine.source.document import Document
from zine.source.english import unlisted

commands = typer.Typer()
game = group(commands, "game", "Start a game, show it, or change its course.")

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
    is_open: Annotated[
        bool, typer.Option("--open", help="For a hand-run game: any reader may enter.")
    ] = False,
    is_listed: Annotated[
        bool, typer.Option("--report", help="Report it in the issue in preparation.")
    ] = False,
) -> None:
    """Start a game, from the opening or from a given position."""
    start = Document.load(given) if given else None
    named = unlisted(seats), unlisted(turns)
    plan = Plan(name, variant, seasons, start, seed, waiting, anonymous, *named, is_open)
    show(done := games.start_game(zine(), plan, findings()))
    if is_listed:
        from zine.actions.sections import list_new_game

        show(list_new_game(zine(), done.name, findings()))
    else:
        typer.echo(f"Add `- game: {done.name}` to an issue's contents.")


@game.command("set")
def set_(
    name: Name,
    key: Annotated[str, typer.Argument(metavar="SETTING", help="Such as gm, or a house rule.")],
    lines: Annotated[list[str], typer.Argument(metavar="LINE...", help='"" takes it away.')],
) -> None:
    """Change a game's particulars, datelines, house rules or past."""
    change_game(name, game_settings.change_game_settings, {key: "\n".join(lines)})


@game.command()
def headline(
    name: Name,
    words: Annotated[str | None, typer.Argument(metavar="HEADLINE")] = None,
    notes: Annotated[str | None, typer.Option(metavar="TEXT", help="The GM's, for print.")] = None,
    turn: Annotated[str | None, typer.Option(help="Such as F1902M.")] = None,
) -> None:
    """Give a turn's report its headline, or your notes."""
    change_game(name, turns.write_headline, turn, words, notes)


@game.command()
def option(
    name: Name,
    option: Annotated[str, typer.Argument(metavar="OPTION")],
    choice: Annotated[str, typer.Argument(metavar="CHOICE")],
) -> None:
    """Set one of a game's options. With a power for OPTION, say who plays it."""
    change_game(name, games.choose_options, {option: choice}, findings())


@game.command()
def ask(
    name: Name,
    words: Annotated[list[str], typer.Argument(metavar="CATEGORY...", help="Each in quotes.")],
    following: Annotated[
        bool, typer.Option("--next", help="For the round after the open one.")
    ] = False,
    initial: Annotated[
        str, typer.Option(metavar="LETTER", help="Every answer must begin with it.")
    ] = "",
) -> None:
    """Set a round's categories, in a game that has them."""
    change_game(name, categories.ask, words, initial, following, go_ahead, findings())


@game.command()
def heaps(
    name: Name,
    category: Annotated[int | None, typer.Argument(metavar="CATEGORY", help="Its number.")] = None,
    act: Annotated[
        str, typer.Argument(metavar="ACT", help="merge, part, split, allow or disallow.")
    ] = "",
    answer: Annotated[str, typer.Argument(metavar="ANSWER")] = "",
    other: Annotated[str, typer.Argument(metavar="OTHER", help="For merge and part.")] = "",
    turn: Annotated[str | None, typer.Option(help="A sealed round, to correct it.")] = None,
    take_back: Annotated[
        int | None, typer.Option("--withdraw", metavar="N", help="Take back your decision N.")
    ] = None,
) -> None:
    """Show a round's answers in heaps, or rule on them."""
    if take_back is not None:
        change_game(name, categories.take_back, turn, take_back, findings())
    elif category is not None and act:
        change_game(name, categories.decide, turn, category, act, answer, other, findings())
    else:
        proof = proof_for(Game(zine(), name), turn)
        say(categories.heap_lines(proof))
        findings().warn(*category_warnings(proof))


@game.command()
def rename(name: Name, new_name: Annotated[str, typer.Argument(metavar="NEW")]) -> None:
    """Rename a game. What was printed and charged stays with it."""
    show(games.rename_game(zine(), name, new_name))


@game.command()
def delete(name: Name, yes: Yes = False) -> None:
    """Delete a game that no issue has printed."""
    show(games.delete_game(zine(), name, asking(yes)))


@game.command("list")
def list_games() -> None:
    """List the games, with the turn that each plays next."""
    folder = zine()
    every_game = (games.listed_game(folder, name) for name in folder.game_names())
    say(aligned([(each.name, each.next_or_result) for each in every_game]))


@game.command("show")
def show_game(name: Name, as_json: Json = False, whose: Audience = None) -> None:
    """Show the last sealed position."""
    shown_game = Game(zine(), name)
    audience = audience_in(shown_game, whose)
    now, turn = shown_game.now, shown_game.open_turn
    state = shown_game.rules.show(now.state)
    secrets = shown_game.secrets if audience else None
    if as_json:
        state = {**state, **(secrets.known_to(now.state, audience) if secrets else {})}
        say_json(
            {**state, "phase": turn and state.get("phase", turn.id), "result": now.result or None}
        )
        return
    typer.echo(f"{shown_game.title}: {f'{turn.title} is next.' if turn else now.result}")
    powers = shown_game.diplomacy.powers if shown_game.diplomacy else now.roster
    rows: list[tuple[str, ...]] = [
        (power, key, ", ".join(map(str, value)) if isinstance(value, list) else str(value))
        for power in powers
        for key, values in state.items()
        if isinstance(values, dict) and (value := values.get(power)) is not None
    ]
    say(aligned(rows))
    say(f"Board: {change}" for change in state.get("board", ()))
    if secrets:
        say_notes(latest(shown_game), audience)


@game.command()
def deadline(
    name: Name,
    when: Annotated[str, typer.Argument(metavar="WHEN", help='Such as "2027-01-30 18:00 London".')],
    following: Annotated[
        bool, typer.Option("--next", help="For the turn after the open one.")
    ] = False,
) -> None:
    """Give the open turn a deadline of its own."""
    change_game(name, turns.set_deadline, when, following)


@game.command()
def separate(
    name: Name,
    refuse: Annotated[
        bool, typer.Option("--refuse", help="Overrule the players' requests.")
    ] = False,
) -> None:
    """Part the open deadline's moves from its retreats and adjustments."""
    change_game(name, turns.separate_seasons, not refuse)


@game.command()
def switch(name: Name, space: Annotated[str, typer.Argument(metavar="SPACE")]) -> None:
    """Name the space that switches after these moves, where the GM chooses it."""
    change_game(name, turns.name_switch, space)


@game.command()
def hold(name: Name, why: Why = "") -> None:
    """Hold the open turn over: the next issue prints a notice, and no results."""
    change_game(name, turns.hold_turn, why, go_ahead)


@game.command()
def undo(name: Name) -> None:
    """Take back your latest act, such as a standby call or a proposal, if it is not yet printed."""
    change_game(name, games.undo_notice, go_ahead)


@game.command()
def reopen(name: Name) -> None:
    """Unseal the last turn, if no issue has printed it."""
    change_game(name, corrections.reopen_turn)


@game.command()
def correct(name: Name, why: Why) -> None:
    """Adjudicate the last turn again from the same orders, and make a flyer for its players."""
    # The other commands here do without the code for typesetting.
    from zine.actions.flyer import make_flyer

    change_game(name, corrections.correct_turn, why, findings())
    show(make_flyer(zine(), name, findings()))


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
    position = Document.load(given) if given else None
    change_game(name, corrections.edit_position, why, add or (), remove or (), position)


@game.command()
def end(
    name: Name, result: Annotated[str, typer.Argument(metavar="RESULT", help="For print.")]
) -> None:
    """End a game by the GM's word. Victories and votes end one without this."""
    change_game(name, games.end_game, result, go_ahead)
