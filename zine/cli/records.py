"""`zine records ...` and `zine numbers ...`: the hobby's records."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from zine.actions.records import (
    Sum,
    add_votes,
    assign_number,
    book_exchange_order,
    mark_exchange_order,
    settle_exchange,
    start_record,
)
from zine.blocks.columns import aligned
from zine.blocks.plain_text import text_lines
from zine.cli.arguments import group
from zine.cli.console import findings, say, show, zine
from zine.records.catalogue import KINDS, Record
from zine.records.files import record_paths
from zine.records.numbers.assigning import Application
from zine.records.numbers.register import parse_year
from zine.records.ratings.printing import explanation
from zine.source.mistakes import refusing

commands = typer.Typer()
records = group(commands, "records", "Keep ratings, polls, listings and the like.")
numbers = group(commands, "numbers", "Assign Boardman and Miller numbers.")

RecordName = Annotated[str, typer.Argument(metavar="NAME", help="Its file's name in records/.")]
Exchange = Annotated[str, typer.Argument(metavar="NAME", help="The exchange's record.")]
Money = Annotated[str, typer.Argument(metavar="AMOUNT", help="With its sign or code: £20, 16 USD.")]
Rate = Annotated[str, typer.Option(metavar="R", help="The default is the file's.")]
Day = Annotated[str, typer.Option("--date", metavar="DATE", help="The default is today.")]


@records.command("list")
def list_() -> None:
    """List your records, and the kinds that there are."""
    say([f"Yours: {', '.join(record_paths(zine())) or 'none yet'}", ""])
    say(aligned([(name, kind.about) for name, kind in KINDS.items()]))


@records.command()
def new(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="See `zine records list`.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="The default is the kind.")] = "",
) -> None:
    """Start a record's file, with an example in it."""
    show(start_record(zine(), kind, name))


@records.command("show")
def show_record(
    name: RecordName,
    page: Annotated[str, typer.Argument(metavar="PAGE", help="Such as ballot.")] = "",
) -> None:
    """Show a record as an issue dated today would print it."""
    with refusing():
        printed = Record.load(zine(), name, date.today(), findings()).page(page)
        say(filter(None, (printed.title, printed.subtitle)))
        say(text_lines(printed.blocks))


@records.command()
def votes(name: RecordName, file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Add the votes in a spreadsheet, or a web form's CSV, to a survey, awards or a poll."""
    show(add_votes(zine(), name, file, findings()))


@records.command()
def order(
    name: Exchange,
    reader: Annotated[str, typer.Argument(metavar="READER")],
    wanted: Annotated[str, typer.Argument(metavar="ZINE")],
    amount: Money,
    rate: Rate = "",
    day: Day = "",
) -> None:
    """Book what a reader paid an agent of the exchange, for a zine abroad."""
    show(book_exchange_order(zine(), name, reader, wanted, Sum(amount, rate, day), findings()))


@records.command()
def mark(
    name: Exchange,
    number: Annotated[str, typer.Argument(metavar="ORDER")],
    state: Annotated[str, typer.Argument(metavar="advised|paid|refunded")],
) -> None:
    """Say how far an order of the exchange has got."""
    show(mark_exchange_order(zine(), name, number, state, findings()))


@records.command()
def settle(name: Exchange, amount: Money, rate: Rate = "", day: Day = "") -> None:
    """Book money that one agent of the exchange sent to the other."""
    show(settle_exchange(zine(), name, Sum(amount, rate, day), findings()))


@records.command()
def explain(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="A name or a surname.")],
    record: Annotated[str, typer.Option(help="Which ratings, if you keep several.")] = "",
) -> None:
    """Explain a player's VEGA rating, game by game."""
    with refusing():
        say(explanation(zine(), record, player, date.today(), findings()))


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
    with refusing():
        application = Application(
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
    show(assign_number(zine(), application, findings()))
