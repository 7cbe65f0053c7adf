"""The International Subscription Exchange: H6 to H9. None of this is the zine's own money.

A reader pays the agent at home, and the other agent pays the publisher. The two currencies are
never added. The rate is how much of the first agent's currency buys one of the second's.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from zine.records.kind import Kind, RecordFile, Request
from zine.records.listings import sound
from zine.records.page import Block, Grid, Heading, Key, Page, Paragraph
from zine.source.dates import long_date
from zine.source.document import Document, Keys, Section
from zine.source.mistakes import Refusal
from zine.source.money import parse_amount, show_amount
from zine.source.schema import Date, Line, Model, Several, choose, from_text, looked_up, one_of
from zine.source.splice import Inline, with_items, with_value
from zine.source.writing import write_file

RECEIVED, ADVISED, PAID, REFUNDED = STATES = ("received", "advised", "paid", "refunded")
_TAKEN, _PAID, _SETTLED, _OWED = _COLUMNS = ("Taken", "Paid", "Settled", "To pay")
_NOTHING = Decimal("0.00")


class Sum(NamedTuple):
    amount: Decimal
    currency: str

    def __neg__(self) -> "Sum":
        return Sum(-self.amount, self.currency)

    def __str__(self) -> str:
        return show_amount(*self).replace("-", "−")


def _rate(text: str, _: object) -> Decimal:
    if not re.fullmatch(r"\d{0,6}([.,]\d{1,8})?", text) or not text.strip("0.,"):
        raise ValueError(f"'{text}' is not a rate. Write it like 1.6039.")
    return Decimal(text.replace(",", "."))


_Rate = Annotated[Decimal, from_text(_rate)]
_Sum = Annotated[Any, looked_up("sum")]


class _Agent(Model):
    name: Line
    currency: Annotated[str, from_text(lambda text, _: text.upper()), Field(pattern="^[A-Z]{3}$")]


class _File(RecordFile):
    agents: Annotated[list[_Agent], Field(min_length=2, max_length=2)]
    rate: _Rate
    # In the first agent's currency.
    limit: Line = "-50"
    orders: Several[Any] = ()
    settlements: Several[Any] = ()


class _Order(Model):
    id: Line = ""
    date: Date
    reader: Line
    zine: Line
    amount: _Sum
    rate: _Rate
    # What the publisher gets, if not just the amount at that rate.
    abroad: _Sum = None
    state: Annotated[str, one_of("a state", *STATES)] = RECEIVED


class _Settlement(Model):
    date: Date
    amount: _Sum
    rate: _Rate
    abroad: _Sum = None


@dataclass(frozen=True)
class _Movement:
    day: date
    column: str
    words: str
    sum: Sum


class Exchange:
    def __init__(self, request: Request) -> None:
        self._request, self.file = request, request.document.parse(_File)
        self.agents = {agent.currency: agent.name for agent in self.file.agents}
        if len(self.agents) < 2:
            message = "The two agents have one currency. Give each its own."
            raise Refusal(request.document.mistake(("agents",), message))
        self._home, self._away = self.agents
        self.orders = list(sound(request, ("orders",), _Order, sum=self.sum))
        self._settlements = [
            s for _, s in sound(request, ("settlements",), _Settlement, sum=self.sum)
        ]

    def sum(self, text: str) -> Sum:
        """Its sign or code says which agent has it."""
        found = []
        for currency in self.agents:
            with suppress(ValueError):
                found.append(Sum(parse_amount(text, currency), currency))
        if len(found) != 1 or found[0].amount <= 0:
            examples = " or ".join(f"20.00 {currency}" for currency in self.agents)
            raise ValueError(
                f"'{text}' is not plainly one agent's money. Write it like {examples}."
            )
        return found[0]

    def changed(self, given: Sum, rate: Decimal) -> Sum:
        is_home = given.currency == self._home
        amount = given.amount / rate if is_home else given.amount * rate
        return Sum(amount.quantize(_NOTHING, ROUND_HALF_UP), self._away if is_home else self._home)

    def _abroad(self, entry: _Order | _Settlement) -> Sum:
        is_stated = entry.abroad and entry.abroad.currency != entry.amount.currency
        return Sum(*entry.abroad) if is_stated else self.changed(entry.amount, entry.rate)

    def _movements(self) -> Iterator[_Movement]:
        for _, order in self.orders:
            what = f"{order.zine} for {order.reader}{f' (no. {order.id})' * bool(order.id)}"
            yield _Movement(order.date, _TAKEN, f"Taken: {what}", order.amount)
            if order.state == REFUNDED:
                yield _Movement(order.date, _TAKEN, f"Refunded: {what}", -order.amount)
            else:
                column = _PAID if order.state == PAID else _OWED
                words = f"{column}: {what}, {order.amount} at {order.rate}"
                yield _Movement(order.date, column, words, -self._abroad(order))
        for each in self._settlements:
            words = f"Settlement of {each.amount} at {each.rate}"
            yield _Movement(each.date, _SETTLED, "Settlement sent", -each.amount)
            yield _Movement(each.date, _SETTLED, words, self._abroad(each))

    def movements(self, currency: str) -> list[_Movement]:
        own = (each for each in self._movements() if each.sum.currency == currency)
        return sorted((each for each in own if each.day <= self._request.day), key=lambda e: e.day)

    def total(self, currency: str, *columns: str) -> Sum:
        amounts = (each.sum.amount for each in self.movements(currency) if each.column in columns)
        return Sum(sum(amounts, _NOTHING), currency)

    def position(self, currency: str) -> Sum:
        return self.total(currency, _TAKEN, _PAID, _SETTLED)

    def warnings(self) -> Iterator[str]:
        try:
            limit = Sum(-abs(parse_amount(self.file.limit, self._home)), self._home)
        except ValueError as fault:
            raise Refusal(self._request.document.mistake(("limit",), str(fault))) from None
        for floor in (limit, self.changed(limit, self.file.rate)):
            if (position := self.position(floor.currency)).amount < floor.amount:
                cure = self.changed(-position, self.file.rate)
                yield (
                    f"The money is flowing one way: {self.agents[floor.currency]} is at "
                    f"{position}. {cure} from {self.agents[cure.currency]} would clear it."
                )

    def remainder(self) -> Sum:
        """What would be left, if all were paid and the second agent sent the rest today."""
        home, away = (self.total(currency, *_COLUMNS).amount for currency in self.agents)
        return Sum(home + self.changed(Sum(away, self._away), self.file.rate).amount, self._home)


def _summary(exchange: Exchange) -> Page:
    rows = []
    for currency, agent in exchange.agents.items():
        taken, paid, settled, owed = (exchange.total(currency, column) for column in _COLUMNS)
        rows.append((agent, *map(str, (taken, paid, settled, exchange.position(currency), owed))))
    left, (home, away) = exchange.remainder(), exchange.agents
    outcome = f"an exchange gain of {left}" if left.amount > 0 else f"an exchange loss of {-left}"
    outcome = outcome if left.amount else "no exchange gain or loss"
    blocks = (
        Grid(("Agent", *_COLUMNS[:-1], "Position", _OWED), tuple(rows)),
        Key(f"At {exchange.file.rate} {home} to the {away}, there is {outcome}."),
        *map(Paragraph, exchange.warnings()),
    )
    return Page("The Subscription Exchange", blocks)


def _statement(exchange: Exchange, currency: str, country: str) -> Page:
    rows, owed, position = [], [], _NOTHING
    for each in exchange.movements(currency):
        row = (long_date(each.day, country), each.words, str(each.sum))
        if each.column == _OWED:
            owed.append(row)
        else:
            position += each.sum.amount
            rows.append((*row, str(Sum(position, currency))))
    blocks: list[Block] = [Grid(("Date", "Entry", "Amount", "Position"), tuple(rows), words=2)]
    blocks += [Heading("Still to pay"), Grid(("Date", "Entry", "Amount"), tuple(owed), 2)] * bool(
        owed
    )
    blocks += map(Paragraph, exchange.warnings())
    return Page(
        "The Subscription Exchange", tuple(blocks), f"Statement for {exchange.agents[currency]}"
    )


def page(request: Request) -> Page:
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


def book(request: Request, key: str, fields: Mapping[str, str]) -> list[str]:
    """Adds to `orders` or `settlements`, with both sums and the rate. Call it under the lock."""
    exchange = Exchange(request)
    try:
        amount, rate = (
            exchange.sum(fields["amount"]),
            _rate(fields.get("rate") or str(exchange.file.rate), None),
        )
    except ValueError as fault:
        raise Refusal.of(str(fault)) from None
    abroad = exchange.changed(amount, rate)
    ids = [str(each.get("id")) for each in exchange.file.orders if isinstance(each, dict)]
    number = str(1 + max(map(int, filter(str.isdecimal, ids)), default=0)) * (key == "orders")
    sums = {
        name: f"{money.amount} {money.currency}"
        for name, money in (("amount", amount), ("abroad", abroad))
    }
    entry = Inline({"id": number, "date": request.day, **fields, **sums, "rate": rate})
    document = with_items(request.document, (key,), [entry])
    last: Keys = (key, len(document.get(key)) - 1)
    Section(document, last).parse(_Order if number else _Settlement, sum=exchange.sum)
    giver, taker = (exchange.agents[each.currency] for each in (amount, abroad))
    said = f"{giver} has sent {amount}, and {taker} has {abroad}."
    if number:
        said = f"Order {number}: {giver} has taken {amount}, and {taker} is to pay {abroad}."
    return [said, *_saved(request, document)]


def mark(request: Request, number: str, state: str) -> list[str]:
    """Call it under the lock."""
    orders = {order.id: keys for keys, order in Exchange(request).orders if order.id}
    try:
        keys = orders[choose(number, list(orders), "an order's number")]
        state = choose(state, STATES, "a state")
    except ValueError as fault:
        raise Refusal.of(str(fault)) from None
    return [
        f"Order {number} is {state}.",
        *_saved(request, with_value(request.document, (*keys, "state"), state)),
    ]


def _saved(request: Request, document: Document) -> list[str]:
    warnings = list(
        Exchange(Request(request.folder, document, date.max, request.findings)).warnings()
    )
    write_file(document.path, document.text)
    return warnings


EXCHANGE = Kind("Subscriptions paid abroad, between two agents", page, _shows)
