"""The International Subscription Exchange. None of this is the zine's own money.

A reader pays the agent at home, and the other agent pays the publisher. The two currencies are
never added. The rate is how much of the first agent's currency buys one of the second's.
`order`, `settle` and `mark` add to its file, and run under the folder's lock.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Any, NamedTuple

from pydantic import model_validator

from zine.blocks.text import Block, Heading, Key, Paragraph, Table, with_aside
from zine.records.files import Entries, RecordDocument, RecordFile
from zine.records.kind import Printout, RecordKind, Request
from zine.source.dates import long_date
from zine.source.document import Document
from zine.source.mistakes import Refusal, refusing
from zine.source.money import parse_amount, show_amount
from zine.source.schema import Date, Line, Model, Several, choose, looked_up, one_of, parsed_by
from zine.source.splice import Inline, with_items, with_value
from zine.source.writing import write_file

_RECEIVED, _ADVISED, _DONE, _REFUNDED = STATES = ("received", "advised", "paid", "refunded")
_TAKEN, _PAID, _SETTLED, OWED = COLUMNS = ("Taken", "Paid", "Settled", "To pay")
_NOTHING = Decimal("0.00")


class Sum(NamedTuple):
    amount: Decimal
    currency: str

    def __neg__(self) -> "Sum":
        return Sum(-self.amount, self.currency)

    @property
    def typed(self) -> str:
        return f"{self.amount} {self.currency}"

    def __str__(self) -> str:
        return show_amount(*self).replace("-", "−")


def parse_rate(text: str) -> Decimal:
    if not re.fullmatch(r"\d{0,6}([.,]\d{1,8})?", text) or not text.strip("0.,"):
        raise ValueError(f"'{text}' is not a rate. Write it like 1.6039.")
    return Decimal(text.replace(",", "."))


def _currency(text: str) -> str:
    if not re.fullmatch("[A-Za-z]{3}", text):
        raise ValueError(f"'{text}' is not a currency's code. Write three letters, like USD.")
    return text.upper()


_Rate = Annotated[Decimal, parsed_by(parse_rate)]
_Sum = Annotated[Any, looked_up("sum")]


class _Agent(Model):
    name: Line
    currency: Annotated[str, parsed_by(_currency)]


class _File(RecordFile):
    agents: Several[_Agent]
    rate: _Rate
    # In the first agent's currency.
    limit: Line = "-50"
    orders: Entries = None
    settlements: Entries = None


class Settlement(Model):
    date: Date
    amount: _Sum
    rate: _Rate
    # What arrived, if not just the amount at that rate.
    abroad: _Sum = None

    @model_validator(mode="after")
    def _crosses(self) -> "Settlement":
        if self.abroad and self.abroad.currency == self.amount.currency:
            raise ValueError("`abroad` is in the same money as `amount`. Give it in the other.")
        return self


class ExchangeOrder(Settlement):
    id: Line = ""
    reader: Line
    zine: Line
    state: Annotated[str, one_of("a state", *STATES)] = _RECEIVED


@dataclass(frozen=True)
class _BookEntry:
    day: date
    column: str
    words: str
    sum: Sum


class Exchange:
    def __init__(self, request: Request) -> None:
        if not request.document.get("agents"):
            message = (
                "The exchange has no agents yet. List the two under `agents`, and give the `rate`."
            )
            raise Refusal(request.document.mistake(("agents",), message))
        self.request, self.file = request, request.document.parse(_File)
        self.agents = {agent.currency: agent.name for agent in self.file.agents}
        if not len(self.agents) == len(self.file.agents) == 2:
            message = "List exactly two agents, each with a currency of their own."
            raise Refusal(request.document.mistake(("agents",), message))
        self._home, self._away = self.agents
        self.orders = list(request.entries(("orders",), ExchangeOrder, sum=self.sum))
        self._settlements = list(request.entries(("settlements",), Settlement, sum=self.sum))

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

    def _abroad(self, entry: Settlement) -> Sum:
        return entry.abroad or self.changed(entry.amount, entry.rate)

    def _movements(self) -> Iterator[_BookEntry]:
        for _, order in self.orders:
            what = with_aside(f"{order.zine} for {order.reader}", order.id and f"no. {order.id}")
            yield _BookEntry(order.date, _TAKEN, f"Taken: {what}", order.amount)
            if order.state == _REFUNDED:
                yield _BookEntry(order.date, _TAKEN, f"Refunded: {what}", -order.amount)
            else:
                column = _PAID if order.state == _DONE else OWED
                words = f"{column}: {what}, {order.amount} at {order.rate}"
                yield _BookEntry(order.date, column, words, -self._abroad(order))
        for _, each in self._settlements:
            words = f"Settlement of {each.amount} at {each.rate}"
            yield _BookEntry(each.date, _SETTLED, "Settlement sent", -each.amount)
            yield _BookEntry(each.date, _SETTLED, words, self._abroad(each))

    def movements(self, currency: str) -> list[_BookEntry]:
        own = (each for each in self._movements() if each.sum.currency == currency)
        return sorted((each for each in own if each.day <= self.request.day), key=lambda e: e.day)

    def total(self, currency: str, *columns: str) -> Sum:
        amounts = (each.sum.amount for each in self.movements(currency) if each.column in columns)
        return Sum(sum(amounts, _NOTHING), currency)

    def position(self, currency: str) -> Sum:
        return self.total(currency, _TAKEN, _PAID, _SETTLED)

    def warnings(self) -> Iterator[str]:
        try:
            limit = Sum(-abs(parse_amount(self.file.limit, self._home)), self._home)
        except ValueError as fault:
            raise Refusal(self.request.document.mistake(("limit",), str(fault))) from None
        for floor in (limit, self.changed(limit, self.file.rate)):
            if (position := self.position(floor.currency)).amount < floor.amount:
                cure = self.changed(-position, self.file.rate)
                yield (
                    f"The money is flowing one way: {self.agents[floor.currency]} is at "
                    f"{position}. {cure} from {self.agents[cure.currency]} would clear it."
                )

    def remainder(self) -> Sum:
        """What would be left, if all were paid and the second agent sent the rest today."""
        home, away = (self.total(currency, *COLUMNS).amount for currency in self.agents)
        return Sum(home + self.changed(Sum(away, self._away), self.file.rate).amount, self._home)


class _Transfer:
    """A sum that was given to one agent, and what it comes to for the other."""

    def __init__(self, request: Request, amount: str, rate: str) -> None:
        self._exchange = exchange = Exchange(request)
        with refusing():
            self.given = exchange.sum(amount)
            self._rate = parse_rate(rate) if rate else exchange.file.rate
        self.abroad = exchange.changed(self.given, self._rate)
        self.agent = exchange.agents[self.given.currency]
        self.other_agent = exchange.agents[self.abroad.currency]

    def book(self, key: str, model: type[Settlement], **details: object) -> list[str]:
        request = self._exchange.request
        entry = Inline(details, amount=self.given.typed, abroad=self.abroad.typed, rate=self._rate)
        added = with_items(request.document, (key,), [entry])
        section = RecordDocument(added.path, added.text).sections(key)[-1]
        section.parse(model, sum=self._exchange.sum)
        return _saved(request, added)


def _saved(request: Request, document: Document) -> list[str]:
    saved = replace(request, document=RecordDocument(document.path, document.text), day=date.max)
    warnings = list(Exchange(saved).warnings())
    write_file(document.path, document.text)
    return warnings


def order(request: Request, reader: str, zine: str, amount: str, rate: str) -> list[str]:
    money, document = _Transfer(request, amount, rate), request.document
    # Even an order that cannot be read keeps its number.
    ids = (str(document.get(*each.keys, "id")).strip() for each in document.sections("orders"))
    number = 1 + max(map(int, filter(str.isdecimal, ids)), default=0)
    entry = {"id": number, "date": request.day, "reader": reader, "zine": zine}
    said = (
        f"Order {number}: {money.agent} has taken {money.given}, "
        f"and {money.other_agent} is to pay {money.abroad}."
    )
    return [said, *money.book("orders", ExchangeOrder, **entry)]


def settle(request: Request, amount: str, rate: str) -> list[str]:
    money = _Transfer(request, amount, rate)
    said = f"{money.agent} has sent {money.given}, and {money.other_agent} has {money.abroad}."
    return [said, *money.book("settlements", Settlement, date=request.day)]


def mark(request: Request, number: str, state: str) -> list[str]:
    orders = {each.id: section for section, each in Exchange(request).orders if each.id}
    with refusing():
        section = orders[choose(number, list(orders), "an order's number")]
        state = choose(state, STATES, "a state")
    document = with_value(request.document, (*section.keys, "state"), state)
    return [f"Order {number} is {state}.", *_saved(request, document)]


_TITLE = "The Subscription Exchange"


def _summary(exchange: Exchange) -> Printout:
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
    return Printout(_TITLE, blocks)


def _statement(exchange: Exchange, currency: str, country: str) -> Printout:
    rows, owed, position = [], [], Decimal(0)
    for each in exchange.movements(currency):
        row = (long_date(each.day, country), each.words, str(each.sum))
        if each.column == OWED:
            owed.append(row)
        else:
            position += each.sum.amount
            rows.append((*row, str(Sum(position, currency))))
    head = ("Date", "Entry", "Amount")
    blocks: list[Block] = [Table.listing((*head, "Position"), tuple(rows), words=2)]
    if owed:
        blocks += (Heading("Still to pay"), Table.listing(head, tuple(owed), words=2))
    blocks += map(Paragraph, exchange.warnings())
    return Printout(_TITLE, tuple(blocks), f"Statement for {exchange.agents[currency]}")


def _page(request: Request) -> Printout:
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
