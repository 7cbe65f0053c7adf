"""Adds to the exchange's file. All of this runs under the folder's lock."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from zine.records.exchange.books import STATES, Exchange, Order, Settlement, Sum, parse_rate
from zine.records.kind import Request
from zine.records.lookup import RecordDocument
from zine.source.document import Document
from zine.source.mistakes import refusing
from zine.source.schema import choose
from zine.source.splice import Inline, with_items, with_value
from zine.source.writing import write_file


def _sums(exchange: Exchange, amount: str, rate: str) -> tuple[Sum, Sum, dict[str, Any]]:
    """What was given, what it comes to abroad, and how an entry keeps them."""
    with refusing():
        given, used = exchange.sum(amount), parse_rate(rate) if rate else exchange.file.rate
    abroad = exchange.changed(given, used)
    return given, abroad, {"amount": given.typed, "abroad": abroad.typed, "rate": used}


def _added(
    exchange: Exchange, key: str, model: type[Settlement], entry: Mapping[str, Any]
) -> list[str]:
    document = with_items(exchange.request.document, (key,), [Inline(entry)])
    saved = RecordDocument(document.path, document.text)
    saved.sections(key)[-1].parse(model, sum=exchange.sum)
    return _saved(exchange.request, saved)


def _saved(request: Request, document: Document) -> list[str]:
    saved = replace(request, document=RecordDocument(document.path, document.text), day=date.max)
    warnings = list(Exchange(saved).warnings())
    write_file(document.path, document.text)
    return warnings


def order(request: Request, reader: str, zine: str, amount: str, rate: str) -> list[str]:
    exchange, document = Exchange(request), request.document
    given, abroad, sums = _sums(exchange, amount, rate)
    # Even an order that cannot be read keeps its number.
    ids = (str(document.get(*each.keys, "id")).strip() for each in document.sections("orders"))
    number = 1 + max(map(int, filter(str.isdecimal, ids)), default=0)
    entry = {"id": number, "date": request.day, "reader": reader, "zine": zine, **sums}
    taker, payer = (exchange.agents[each.currency] for each in (given, abroad))
    said = f"Order {number}: {taker} has taken {given}, and {payer} is to pay {abroad}."
    return [said, *_added(exchange, "orders", Order, entry)]


def settle(request: Request, amount: str, rate: str) -> list[str]:
    exchange = Exchange(request)
    given, abroad, sums = _sums(exchange, amount, rate)
    sender, receiver = (exchange.agents[each.currency] for each in (given, abroad))
    said = f"{sender} has sent {given}, and {receiver} has {abroad}."
    return [said, *_added(exchange, "settlements", Settlement, {"date": request.day, **sums})]


def mark(request: Request, number: str, state: str) -> list[str]:
    orders = {each.id: section for section, each in Exchange(request).orders if each.id}
    with refusing():
        section = orders[choose(number, list(orders), "an order's number")]
        state = choose(state, STATES, "a state")
    document = with_value(request.document, (*section.keys, "state"), state)
    return [f"Order {number} is {state}.", *_saved(request, document)]
