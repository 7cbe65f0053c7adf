"""`zine records order`, `mark` and `settle`: the Subscription Exchange."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

from zine.cli.console import findings, say, zine
from zine.source.mistakes import refusing

if TYPE_CHECKING:
    from zine.records.kind import Request

commands = typer.Typer()

RecordName = Annotated[str, typer.Argument(metavar="NAME", help="The exchange's record.")]
Money = Annotated[str, typer.Argument(metavar="AMOUNT", help="With its sign or code: £20, 16 USD.")]
Rate = Annotated[str, typer.Option(metavar="R", help="The default is the file's.")]
Day = Annotated[str, typer.Option("--date", metavar="DATE", help="The default is today.")]


@contextmanager
def _exchange(name: str, day: str = "") -> Iterator["Request"]:
    from zine.records.catalogue import Record
    from zine.records.exchange.printing import EXCHANGE
    from zine.source.dates import parse_date

    with (folder := zine()).locked(), findings() as found, refusing():
        record = Record.load(folder, name, parse_date(day) if day else date.today(), found)
        if record.kind is not EXCHANGE:
            raise ValueError(f"'{name}' is another kind of record. Name the exchange.")
        yield record.request


@commands.command()
def order(
    name: RecordName,
    reader: Annotated[str, typer.Argument(metavar="READER")],
    wanted: Annotated[str, typer.Argument(metavar="ZINE")],
    amount: Money,
    rate: Rate = "",
    day: Day = "",
) -> None:
    """Book what a reader paid an agent of the exchange, for a zine abroad."""
    from zine.records.exchange import booking

    with _exchange(name, day) as request:
        say(booking.order(request, reader, wanted, amount, rate))


@commands.command()
def mark(
    name: RecordName,
    number: Annotated[str, typer.Argument(metavar="ORDER")],
    state: Annotated[str, typer.Argument(metavar="advised|paid|refunded")],
) -> None:
    """Say how far an order of the exchange has got."""
    from zine.records.exchange import booking

    with _exchange(name) as request:
        say(booking.mark(request, number, state))


@commands.command()
def settle(name: RecordName, amount: Money, rate: Rate = "", day: Day = "") -> None:
    """Book money that one agent of the exchange sent to the other."""
    from zine.records.exchange import booking

    with _exchange(name, day) as request:
        say(booking.settle(request, amount, rate))
