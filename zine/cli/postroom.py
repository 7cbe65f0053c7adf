"""Commands for the post: filing letters, and deciding what is unclear in them."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVarTuple

import typer

from zine.cli.console import Json, findings, messages, say, say_json, zine
from zine.source.mistakes import Findings, Refusal

if TYPE_CHECKING:
    from zine.actions.post import Decided, Place
    from zine.source.folder import Folder

Ts = TypeVarTuple("Ts")

commands = typer.Typer()
post = typer.Typer(help="File the mail, and see to what waits in it.", no_args_is_help=True)
commands.add_typer(post, name="post")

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


def _decide(
    action: Callable[["Folder", "Place", *Ts, Findings], "Decided"],
    place: str,
    *arguments: *Ts,
    words: str = "",
) -> None:
    """Shows the letter afterwards, since its passages may now be numbered otherwise."""
    from zine.actions.post import Place
    from zine.cli.post_listing import letter_lines

    letter, number = place.rsplit(".", 1) if "." in place else (place, None)
    with findings() as found:
        done = action(zine(), Place(letter, number, words), *arguments, found)
        say([*done.said, "", *letter_lines(done.result.room, done.result.shown, only_waiting=True)])


@post.command()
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
    from zine.actions.post import file_letters
    from zine.cli.post_listing import arrival_line
    from zine.postroom.inbox import waiting_warning

    # One file that cannot be read does not keep the others out.
    unread, read = Findings(), []
    for file in files or [Path("-")]:
        with unread.collect():
            read += messages(file)
    with findings() as found:
        room, arrivals = file_letters(zine(), read, sender, received, found).result
        say(arrival_line(room, each) for each in arrivals)
        say(waiting_warning(room, Findings()))
    unread.settle()


@post.command("list")
def list_letters(
    everything: Annotated[bool, typer.Option("--all", help="Every letter, a line each.")] = False,
    as_json: Json = False,
) -> None:
    """Show what waits for you, with the likely thing to do. The JSON has every letter."""
    from zine.cli.post_listing import letter_json, letter_lines, summary_line
    from zine.postroom.inbox import inbox
    from zine.postroom.post_room import PostRoom

    room, found = PostRoom(zine()), Findings()
    letters = inbox(room, found)
    if as_json:
        found.settle()
        say_json(list(map(letter_json, letters)))
    elif everything:
        say([summary_line(room, each) for each in letters] or ["There are no letters."])
    else:
        lines = [[*letter_lines(room, e, only_waiting=True), ""] for e in letters if e.waiting]
        say([line for each in lines for line in each][:-1] or ["Nothing waits."])
    found.settle()


@post.command()
def show(letter: LetterId) -> None:
    """Show a letter whole, with its passages numbered."""
    from zine.cli.post_listing import letter_lines
    from zine.postroom.inbox import shown
    from zine.postroom.post_room import PostRoom

    room = PostRoom(zine())
    say(letter_lines(room, shown(room, room.letter(letter)), only_waiting=False))


@post.command("from")
def name_sender(
    letter: LetterId, who: Annotated[str, typer.Argument(metavar="WHO", help="A reader.")]
) -> None:
    """Say who wrote a letter. Its address is remembered."""
    from zine.actions.post import Place, name_writer
    from zine.cli.post_listing import letter_lines

    with findings() as found:
        named = name_writer(zine(), Place(letter), who, found).result
        say(letter_lines(named.room, named.shown, only_waiting=False))


@post.command()
def do(
    place: PassageId,
    choice: Annotated[str, typer.Argument(metavar="OFFER", help="Its letter.")] = "",
    value: Annotated[str, typer.Option("--with", help="Another amount, address or list.")] = "",
) -> None:
    """Do what is offered for a passage: rule on it, print it, book its payment."""
    from zine.actions.post import take_offer

    _decide(take_offer, place, choice, value or None)


@post.command()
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
    from zine.actions.post import mark_passage
    from zine.postroom.decisions import Destination

    _decide(mark_passage, place, kind, Destination(game, seat, turn), colour, when, words=words)


@post.command()
def rule(
    place: PassageId,
    means: Annotated[str, typer.Argument(metavar="MEANING", help="An order or a vote.")],
    words: Only = "",
    game: GameName = "",
) -> None:
    """Say what order or vote a passage stands for."""
    from zine.actions.post import rule_on_passage
    from zine.postroom.decisions import Destination

    _decide(rule_on_passage, place, means, Destination(game), words=words)


@post.command()
def dismiss(place: LetterOrPassage, words: Only = "") -> None:
    """Set a passage aside, neither played nor printed. For a letter, all its talk."""
    from zine.actions.post import dismiss_passage, dismiss_talk

    _decide(dismiss_passage if "." in place or words else dismiss_talk, place, words=words)


@post.command()
def split(place: PassageId, words: Words) -> None:
    """Split a passage in two, before some words."""
    from zine.actions.post import split_passage

    _decide(split_passage, place, words=words)


@post.command()
def join(place: PassageId) -> None:
    """Join a passage with the next, which becomes what it is."""
    from zine.actions.post import join_passages

    _decide(join_passages, place)


@post.command()
def trim(
    place: PassageId,
    first: Annotated[str, typer.Option("--from", metavar="WORDS", help="The first to print.")] = "",
    last: Annotated[str, typer.Option("--to", metavar="WORDS", help="The last to print.")] = "",
) -> None:
    """Print only part of some press."""
    from zine.actions.post import trim_press

    if not (first or last):
        raise Refusal.of("Give the first words to print with --from, or the last with --to.")
    _decide(trim_press, place, first, last)


@post.command()
def move(
    place: LetterOrPassage, game: GameName = "", seat: SeatName = "", turn: TurnName = ""
) -> None:
    """Move a passage, or a letter's orders, press and votes, to another game, seat or turn."""
    from zine.actions.post import move_passages
    from zine.postroom.decisions import Destination

    _decide(move_passages, place, Destination(game, seat, turn))


@post.command()
def undo(letter: LetterId) -> None:
    """Take back your last decision on a letter."""
    from zine.actions.post import undo_decision

    _decide(undo_decision, letter)


@post.command("press")
def press_sheet() -> None:
    """Show all the press that is to be printed, item by item, and what is left out."""
    from zine.cli.post_listing import sheet_lines
    from zine.postroom.post_room import PostRoom
    from zine.postroom.press_sheet import press_sheets

    room, found = PostRoom(zine()), Findings()
    sheets = press_sheets(room, found)
    say([line for sheet in sheets for line in sheet_lines(room, sheet)] or ["There is no press."])
    found.settle()
