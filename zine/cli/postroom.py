"""Commands for the post: filing letters, and deciding what is unclear in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zine.cli.console import Json, findings, messages, say, say_json, zine
from zine.source.mistakes import Findings, Refusal, refusing

if TYPE_CHECKING:
    from zine.letters.passages import Passage
    from zine.postroom.decisions import Deciding
    from zine.postroom.post_room import PostRoom

commands = typer.Typer()
post = typer.Typer(help="File the mail, and see to what waits in it.", no_args_is_help=True)
commands.add_typer(post, name="post")

LetterId = Annotated[str, typer.Argument(metavar="LETTER", help="Its number.")]
Place = Annotated[str, typer.Argument(metavar="LETTER.N", help="A passage, such as 12.3.")]
LetterOrPlace = Annotated[
    str, typer.Argument(metavar="LETTER[.N]", help="A letter, or one passage such as 12.3.")
]
Words = Annotated[str, typer.Argument(metavar="WORDS", help="As they are written.")]
Only = Annotated[str, typer.Option("--words", metavar="WORDS", help="Only these words of it.")]
GameName = Annotated[str, typer.Option("--game", metavar="GAME", help="The game that it is for.")]
SeatName = Annotated[str, typer.Option("--seat", metavar="POWER", help="Whose it is.")]
TurnName = Annotated[str, typer.Option("--turn", metavar="TURN", help="Such as F1902M.")]


def _room() -> "PostRoom":
    from zine.postroom.post_room import PostRoom

    return PostRoom(zine())


@contextmanager
def _changing() -> Iterator[tuple["PostRoom", Findings]]:
    room = _room()
    with room.folder.locked(), findings() as found:
        yield room, found


@contextmanager
def _deciding(place: str, words: str = "") -> Iterator[tuple["Deciding", "Passage | None"]]:
    """Shows the letter afterwards, since its passages may now be numbered otherwise."""
    from zine.cli.post_listing import letter_lines
    from zine.postroom.decisions import Deciding

    with _changing() as (room, found):
        id_, dot, number = place.rpartition(".") if "." in place else (place, "", "")
        deciding = Deciding(room, room.letter(id_), found)
        passage = deciding.shown.numbered(number) if dot else None
        yield deciding, deciding.words_in(_needed(passage), words) if words else passage
        say(["", *letter_lines(room, deciding.shown, only_waiting=True)])


def _needed(passage: "Passage | None") -> "Passage":
    if passage is None:
        raise Refusal.of("Name a passage too, like 12.3. `zine post show 12` numbers them.")
    return passage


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
    from zine.cli.post_listing import arrival_line
    from zine.postroom.filing import Filing, Given
    from zine.postroom.inbox import waiting_warning
    from zine.source.dates import parse_moment

    with refusing():
        given = Given(sender, parse_moment(received) if received else None)
    # One file that cannot be read does not keep the others out.
    unread, read = Findings(), []
    for file in files or [Path("-")]:
        with unread.collect():
            read += messages(file)
    with _changing() as (room, found):
        arrivals = Filing(room, datetime.now(), found).add(read, given)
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

    room, found = _room(), Findings()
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

    room = _room()
    say(letter_lines(room, shown(room, room.letter(letter)), only_waiting=False))


@post.command("from")
def name_sender(
    letter: LetterId, who: Annotated[str, typer.Argument(metavar="WHO", help="A reader.")]
) -> None:
    """Say who wrote a letter. Its address is remembered."""
    from zine.cli.post_listing import letter_lines
    from zine.postroom.filing import Filing
    from zine.postroom.inbox import shown

    with _changing() as (room, found):
        named = Filing(room, datetime.now(), found).name_sender(room.letter(letter), who)
        say(letter_lines(room, shown(room, named), only_waiting=False))


@post.command()
def do(
    place: Place,
    choice: Annotated[str, typer.Argument(metavar="OFFER", help="Its letter.")] = "",
    value: Annotated[str, typer.Option("--with", help="Another amount, address or list.")] = "",
) -> None:
    """Do what is offered for a passage: rule on it, print it, book its payment."""
    from zine.actions.offers import take_offer
    from zine.cli.post_listing import offer_called

    with _deciding(place) as (deciding, passage):
        offer = offer_called(deciding.room, deciding.shown, _needed(passage), choice)
        if value and not offer.asks:
            raise Refusal.of(f"“{offer.label}” takes no --with.")
        typer.echo(
            take_offer(deciding, _needed(passage), offer._replace(value=value or offer.value))
        )


@post.command()
def mark(
    place: Place,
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
    from zine.letters.passages import Kind
    from zine.play.files import COLOURS
    from zine.postroom.decisions import Destination
    from zine.source.schema import choose

    with refusing():
        chosen = Kind(choose(kind, list(Kind), "a kind of passage"))
        colour = colour and choose(colour.replace("gray", "grey"), COLOURS[1:], "a colour of press")
    with _deciding(place, words) as (deciding, passage):
        to = Destination(game, seat, turn)
        typer.echo(deciding.mark(_needed(passage), chosen, to, colour, when))


@post.command()
def rule(
    place: Place,
    means: Annotated[str, typer.Argument(metavar="MEANING", help="An order or a vote.")],
    words: Only = "",
    game: GameName = "",
) -> None:
    """Say what order or vote a passage stands for."""
    from zine.postroom.decisions import Destination

    with _deciding(place, words) as (deciding, passage):
        typer.echo(deciding.rule(_needed(passage), means, Destination(game)))


@post.command()
def dismiss(place: LetterOrPlace, words: Only = "") -> None:
    """Set a passage aside, neither played nor printed. For a letter, all its talk."""
    with _deciding(place, words) as (deciding, passage):
        typer.echo(deciding.dismiss([passage]) if passage else deciding.see_talk())


@post.command()
def split(place: Place, words: Words) -> None:
    """Split a passage in two, before some words."""
    with _deciding(place) as (deciding, passage):
        whole = _needed(passage)
        typer.echo(deciding.split(whole, deciding.words_in(whole, words).start))


@post.command()
def join(place: Place) -> None:
    """Join a passage with the next, which becomes what it is."""
    with _deciding(place) as (deciding, passage):
        typer.echo(deciding.join(_needed(passage)))


@post.command()
def trim(
    place: Place,
    first: Annotated[str, typer.Option("--from", metavar="WORDS", help="The first to print.")] = "",
    last: Annotated[str, typer.Option("--to", metavar="WORDS", help="The last to print.")] = "",
) -> None:
    """Print only part of some press."""
    if not (first or last):
        raise Refusal.of("Give the first words to print with --from, or the last with --to.")
    with _deciding(place) as (deciding, passage):
        whole = _needed(passage)
        rest = deciding.part((deciding.words_in(whole, first).start, whole.end)) if first else whole
        end = deciding.words_in(rest, last).end if last else whole.end
        typer.echo(deciding.trim(whole, deciding.part((rest.start, end))))


@post.command()
def move(
    place: LetterOrPlace, game: GameName = "", seat: SeatName = "", turn: TurnName = ""
) -> None:
    """Move a passage, or a letter's orders, press and votes, to another game, seat or turn."""
    from zine.postroom.decisions import Destination

    with _deciding(place) as (deciding, passage):
        passages = [passage] if passage else deciding.for_turns()
        typer.echo(deciding.move(passages, Destination(game, seat, turn)))


@post.command()
def undo(letter: LetterId) -> None:
    """Take back your last decision on a letter."""
    with _deciding(letter) as (deciding, _):
        typer.echo(deciding.undo())


@post.command("press")
def press_sheet() -> None:
    """Show all the press that is to be printed, item by item, and what is left out."""
    from zine.cli.post_listing import sheet_lines
    from zine.postroom.press_sheet import press_sheets

    room, found = _room(), Findings()
    sheets = press_sheets(room, found)
    say([line for sheet in sheets for line in sheet_lines(room, sheet)] or ["There is no press."])
    found.settle()
