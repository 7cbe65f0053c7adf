"""Commands for the post: filing letters, and deciding what is unclear in them."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from zine.actions import post
from zine.actions.post import Place, open_letter
from zine.cli import mailbox
from zine.cli.arguments import Json, group
from zine.cli.console import findings, say, say_json, zine
from zine.cli.letter_files import add_letters
from zine.cli.post_listing import letter_json, letter_lines, sheet_lines
from zine.postroom.decisions import Destination
from zine.postroom.inbox import inbox, shown, summary_line
from zine.postroom.post_room import PostRoom
from zine.postroom.press_sheet import press_sheets
from zine.source.mistakes import Findings, Refusal

commands = typer.Typer()
post_commands = group(commands, "post", "Fetch or file the mail, see to it, and write to players.")
post_commands.add_typer(mailbox.commands)

LetterId = Annotated[str, typer.Argument(metavar="LETTER", help="Its number.")]
PassageId = Annotated[str, typer.Argument(metavar="LETTER.N", help="A passage, such as 12.3.")]
LetterOrPassage = Annotated[
    str, typer.Argument(metavar="LETTER[.N]", help="A letter, or one passage such as 12.3.")
]
Words = Annotated[str, typer.Argument(metavar="WORDS", help="As they are written.")]
Only = Annotated[str, typer.Option("--words", metavar="WORDS", help="Only these words of it.")]
GameName = Annotated[str, typer.Option("--game", metavar="GAME", help="The game that it is for.")]
SeatName = Annotated[str, typer.Option("--seat", metavar="POWER", help="Whose it is.")]
TurnName = Annotated[str, typer.Option("--turn", metavar="TURN", help="Such as F1902M.")]


def _decide(place: str, decision: Callable[[Place], str], words: str = "") -> None:
    """Shows the letter afterwards, since its passages may now be numbered otherwise."""
    letter, number = place.rsplit(".", 1) if "." in place else (place, None)
    with (folder := zine()).locked():
        deciding = open_letter(folder, letter, findings())
        said = decision(Place(deciding, number, words))
    say([said, "", *letter_lines(deciding.room, deciding.shown, only_waiting=True)])


@post_commands.command()
def add(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE...", help="E-mails, mailboxes, text or Word files, or a paste."
        ),
    ] = None,
    sender: Annotated[str, typer.Option("--from", metavar="WHO", help="Who wrote them.")] = "",
    received: Annotated[str | None, typer.Option(metavar="WHEN", help="When they arrived.")] = None,
) -> None:
    """File letters, for whatever games they concern."""
    add_letters(files or [Path("-")], sender, received)


@post_commands.command("list")
def list_letters(
    everything: Annotated[bool, typer.Option("--all", help="Every letter, a line each.")] = False,
    as_json: Json = False,
) -> None:
    """Show what waits for you, with the likely thing to do. The JSON has every letter."""
    room, found = PostRoom(zine()), Findings()
    letters = inbox(room, found, None if everything or as_json else 0)
    if as_json:
        found.settle()
        say_json(list(map(letter_json, letters)))
    elif everything:
        say([summary_line(room, each) for each in letters] or ["There are no letters."])
    else:
        lines = [[*letter_lines(room, e, only_waiting=True), ""] for e in letters if e.waiting]
        say([line for each in lines for line in each][:-1] or ["Nothing waits."])
    found.settle()


@post_commands.command()
def show(letter: LetterId) -> None:
    """Show a letter whole, with its passages numbered."""
    room = PostRoom(zine())
    say(letter_lines(room, shown(room, room.letter(letter)), only_waiting=False))


@post_commands.command("from")
def name_sender(
    letter: LetterId, who: Annotated[str, typer.Argument(metavar="WHO", help="A reader.")]
) -> None:
    """Say who wrote a letter. Its address is remembered."""
    with (folder := zine()).locked():
        deciding = open_letter(folder, letter, findings())
        post.name_writer(deciding, who)
    say(letter_lines(deciding.room, deciding.shown, only_waiting=False))


@post_commands.command()
def do(
    place: PassageId,
    choice: Annotated[str, typer.Argument(metavar="OFFER", help="Its letter.")] = "",
    value: Annotated[str, typer.Option("--with", help="Another amount, address or list.")] = "",
) -> None:
    """Do what is offered for a passage: rule on it, print it, book its payment."""
    _decide(place, lambda at: post.take_offer(at, choice, value or None))


@post_commands.command()
def mark(
    place: PassageId,
    kind: Annotated[
        str, typer.Argument(metavar="KIND", help="orders, press, vote, talk, courtesy or quoted.")
    ],
    words: Only = "",
    colour: Annotated[
        str | None, typer.Option("--colour", "--color", help="Of press: white, grey or black.")
    ] = None,
    when: Annotated[
        str | None, typer.Option("--if", metavar="CONDITION", help="Of press. Empty for none.")
    ] = None,
    game: GameName = "",
    seat: SeatName = "",
    turn: TurnName = "",
) -> None:
    """Say what a passage is."""
    to = Destination(game, seat, turn)
    _decide(place, lambda at: post.mark_passage(at, kind, to, colour, when), words)


@post_commands.command()
def rule(
    place: PassageId,
    means: Annotated[str, typer.Argument(metavar="MEANING", help="An order or a vote.")],
    words: Only = "",
    game: GameName = "",
) -> None:
    """Say what order or vote a passage stands for."""
    _decide(place, lambda at: post.rule_on_passage(at, means, Destination(game)), words)


@post_commands.command()
def dismiss(place: LetterOrPassage, words: Only = "") -> None:
    """Set a passage aside, neither played nor printed. For a letter, all its talk."""
    if "." in place or words:
        _decide(place, lambda at: post.dismiss_passages(at.deciding, [at.part()]), words)
    else:
        _decide(place, post.dismiss_talk)


@post_commands.command()
def split(place: PassageId, words: Words) -> None:
    """Split a passage in two, before some words."""
    _decide(place, post.split_passage, words)


@post_commands.command()
def join(place: PassageId) -> None:
    """Join a passage with the next, which becomes what it is."""
    _decide(place, post.join_passage)


@post_commands.command()
def trim(
    place: PassageId,
    first: Annotated[str, typer.Option("--from", metavar="WORDS", help="The first to print.")] = "",
    last: Annotated[str, typer.Option("--to", metavar="WORDS", help="The last to print.")] = "",
) -> None:
    """Print only part of some press."""
    if not (first or last):
        raise Refusal.of("Give the first words to print with --from, or the last with --to.")
    _decide(place, lambda at: post.trim_press(at, first, last))


@post_commands.command()
def move(
    place: LetterOrPassage, game: GameName = "", seat: SeatName = "", turn: TurnName = ""
) -> None:
    """Move a passage, or a letter's orders, press and votes, to another game, seat or turn."""
    _decide(place, lambda at: post.move_passages(at, Destination(game, seat, turn)))


@post_commands.command()
def undo(letter: LetterId) -> None:
    """Take back your last decision on a letter."""
    _decide(letter, lambda at: post.undo_decision(at.deciding))


@post_commands.command("press")
def press_sheet() -> None:
    """Show all the press that is to be printed, item by item, and what is left out."""
    room, found = PostRoom(zine()), Findings()
    sheets = press_sheets(room, found)
    say([line for sheet in sheets for line in sheet_lines(room, sheet)] or ["There is no press."])
    found.settle()
