"""An order, and the words that say it back."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from zine.rulesets.parlement.tables import DISTRICTS, ITEMS, number_of, region_of
from zine.source.english import listed

HIGH, LOW, YES, NO, ABSTAIN = "H", "L", "Y", "N", "A"
LEVELS = {HIGH: "high", LOW: "low", YES: "yes", NO: "no", ABSTAIN: "abstain"}
# In a vote on a Budget, an item that the order does not mention.
UNSAID = "-"
INCUMBENT = "sitting member"


class Verb(StrEnum):
    PASS = "pass"
    PAY = "pay"
    EXPEL = "expel"
    RESIGN = "resign"
    LIST = "list"
    APPROVE = "approve"
    BUDGET = "budget"
    BILLS = "bills"
    VETO = "veto"
    CALL = "call"
    APPOINT = "appoint"
    CONSENT = "consent"
    VOTE = "vote"
    FILE = "file"
    BORROW = "borrow"
    BUY = "buy"
    DIRECT = "direct"
    WITHDRAW = "withdraw"


class Order(NamedTuple):
    """`who` is a party, or for a candidate also a bloc, INDEPENDENT or INCUMBENT.

    `posts` and `districts` go in pairs where an order has both. `names` are factions, regions or
    items, as the verb needs.
    """

    verb: Verb
    who: str = ""
    districts: tuple[str, ...] = ()
    posts: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    levels: str = ""
    text: str = ""

    @property
    def subject(self) -> tuple[object, ...]:
        """An amendment replaces the orders that have the same."""
        if self.verb in (Verb.LIST, Verb.APPROVE):
            return (Verb.LIST,)
        if self.verb in (Verb.BUDGET, Verb.BILLS, Verb.FILE):
            return (self.verb,)
        if self.verb in (Verb.APPOINT, Verb.CONSENT):
            return self.verb, self.posts
        if self.verb is Verb.VOTE:
            # One on another measure, which must fail, displaces none.
            return self.verb, self.names[:1], self.numbers, len(self.levels)
        if self.verb is Verb.BORROW:
            return self.verb, self.names[:1]
        vetoed = self.numbers if self.verb is Verb.VETO else ()
        who = self.who if self.verb is not Verb.DIRECT else ""
        return self.verb, who, self.districts, self.posts, self.names, vetoed


Orders = Mapping[str, Sequence[Order]]


def given(orders: Orders, party: str, verb: Verb) -> list[Order]:
    return [order for order in orders.get(party, ()) if order.verb is verb]


def all_given(orders: Orders, verb: Verb) -> list[tuple[str, Order]]:
    return [(party, order) for party in orders for order in given(orders, party, verb)]


def in_ranges(districts: Iterable[str]) -> str:
    """`Capital 1–6, 8; Eastern 2`"""
    parts = []
    for region, own in groupby(sorted({*districts}, key=DISTRICTS.index), region_of):
        runs = groupby(enumerate(map(number_of, own)), lambda each: each[1] - each[0])
        spans = [[number for _, number in run] for _, run in runs]
        numbers = ", ".join(f"{s[0]}–{s[-1]}" if s[1:] else str(s[0]) for s in spans)
        parts.append(f"{region} {numbers}")
    return "; ".join(parts)


def budget_words(levels: str) -> str:
    pairs = zip(ITEMS, levels, strict=True)
    return ", ".join(f"{item} {LEVELS[level]}" for item, level in pairs if level != UNSAID)


def bills_words(bills: Sequence[int]) -> str:
    noun = "bills" if bills[1:] else "bill"
    return f"{noun} {listed(map(str, bills))}" if bills else "no bills"


def posts_words(slate: Order) -> str:
    return ", ".join(map(" ".join, zip(slate.posts, slate.districts, strict=True)))


def words(order: Order) -> str:
    verb, who, names = order.verb, order.who, order.names
    where, posts = in_ranges(order.districts), listed(order.posts)
    amount = f"{sum(order.numbers):,}"
    candidate = f"the {who} candidate" if who != INCUMBENT else f"the {who}"
    if verb is Verb.LIST:
        endorsers = listed(names) or "no other faction"
        return f"A Government of {posts_words(order)}; endorsed by {endorsers}"
    if verb is Verb.VOTE:
        levels = budget_words(order.levels) if order.levels[1:] else LEVELS[order.levels]
        if order.levels in (YES * len(ITEMS), NO * len(ITEMS)):
            levels = f"{LEVELS[order.levels[0]]} on the Budget"
        if order.numbers:
            levels += f" on {bills_words(order.numbers)}"
        return f"{names[0] if names else 'Every faction with no other order'}: {levels}"
    if verb is Verb.BUDGET:
        return f"A Budget of {budget_words(order.levels)}"
    return {
        Verb.PASS: "No orders",
        Verb.PAY: f"Pay {amount} to the {f'independent in {where}' if where else f'{who} party'}",
        Verb.EXPEL: f"Expel {listed(names)}",
        Verb.RESIGN: f"Resign {posts or 'every post'}",
        Verb.APPROVE: f"Approve the list that the {who} party sends",
        Verb.BILLS: f"Propose {bills_words(order.numbers)}",
        Verb.VETO: f"Veto {f'low {listed(names)}' if names else bills_words(order.numbers)}",
        Verb.CALL: "Call an election",
        Verb.APPOINT: f"Appoint {where} to {posts}",
        Verb.CONSENT: f"Consent to {where} for {posts}",
        Verb.FILE: f"File in {where or 'no district'}",
        Verb.BORROW: f"In {' run on the record of '.join(names)}",
        Verb.BUY: f"Buy {amount} votes for {candidate} in {where}",
        Verb.DIRECT: f"Direct the {listed(names)} bloc to {candidate} in {where}",
        Verb.WITHDRAW: f"Withdraw in {where}",
    }[verb]
