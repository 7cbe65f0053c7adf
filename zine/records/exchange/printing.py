"""The exchange's pages: both positions, and each agent's statement."""

from decimal import Decimal

from zine.blocks.text import Block, Heading, Key, Paragraph, Table
from zine.records.exchange.booking import COLUMNS, OWED, Exchange, Sum
from zine.records.kind import RecordKind, Request
from zine.records.page import Page
from zine.source.dates import long_date
from zine.source.schema import choose

_TITLE = "The Subscription Exchange"


def _summary(exchange: Exchange) -> Page:
    rows = []
    for currency, agent in exchange.agents.items():
        taken, paid, settled, owed = (exchange.total(currency, column) for column in COLUMNS)
        rows.append((agent, *map(str, (taken, paid, settled, exchange.position(currency), owed))))
    left, (home, away) = exchange.remainder(), exchange.agents
    outcome = f"an exchange gain of {left}" if left.amount > 0 else f"an exchange loss of {-left}"
    outcome = outcome if left.amount else "no exchange gain or loss"
    blocks = (
        Table.listing(("Agent", *COLUMNS[:-1], "Position", OWED), tuple(rows)),
        Key(f"At {exchange.file.rate} {home} to the {away}, there is {outcome}."),
        *map(Paragraph, exchange.warnings()),
    )
    return Page(_TITLE, blocks)


def _statement(exchange: Exchange, currency: str, country: str) -> Page:
    rows, owed, position = [], [], Decimal(0)
    for each in exchange.movements(currency):
        row = (long_date(each.day, country), each.words, str(each.sum))
        if each.column == OWED:
            owed.append(row)
        else:
            position += each.sum.amount
            rows.append((*row, str(Sum(position, currency))))
    blocks: list[Block] = [
        Table.listing(("Date", "Entry", "Amount", "Position"), tuple(rows), words=2)
    ]
    if owed:
        blocks += (
            Heading("Still to pay"),
            Table.listing(("Date", "Entry", "Amount"), tuple(owed), words=2),
        )
    blocks += map(Paragraph, exchange.warnings())
    return Page(_TITLE, tuple(blocks), f"Statement for {exchange.agents[currency]}")


def _page(request: Request) -> Page:
    exchange = Exchange(request)
    request.findings.warn(*(request.document.mistake(("orders",), w) for w in exchange.warnings()))
    if not request.show:
        return _summary(exchange)
    names = {name: currency for currency, name in exchange.agents.items()}
    names |= {currency: currency for currency in exchange.agents}
    currency = names[choose(request.show, list(names), "an agent, or an agent's currency")]
    return _statement(exchange, currency, request.folder.settings.country)


def _shows(request: Request) -> dict[str, str]:
    return {name: f"statement for {name}" for name in Exchange(request).agents.values()}


EXCHANGE = RecordKind("Subscriptions paid abroad, between two agents", _page, _shows)
