"""Booking money: each action adds one entry to the ledger, in one write."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from zine.accounts.books import Books, deposits_held
from zine.accounts.ledger import (
    BACK_ISSUE,
    CHARGE,
    EARNED,
    EXPENSE,
    GIFT,
    PAYMENT,
    REFUND,
    TRANSFER,
)
from zine.accounts.prices import CENT, IssueSize, Price, rate_for
from zine.actions.outcome import Confirm, Done, Question, argument
from zine.source.dates import long_date, parse_day
from zine.source.english import plural
from zine.source.folder import Folder, issue_numbers
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.money import ForeignAmount, parse_amount, show_amount
from zine.source.people import SUBSCRIBER, Person
from zine.source.remedies import Act, Remedy
from zine.source.writing import write_file

# A date with no year is past, unless it is as near as a post-dated cheque's.
_LOOKING_BACK = timedelta(days=334)


@dataclass(frozen=True)
class EntryDetails:
    """As typed. What is left empty means today, and the zine's own currency."""

    day: str | None = None
    note: str = ""
    currency: str | None = None
    rate: str | None = None


class NewEntry:
    def __init__(
        self, folder: Folder, details: EntryDetails, findings: Findings, confirm: Confirm
    ) -> None:
        with argument("date"):
            today = date.today()
            self._day = parse_day(details.day, today - _LOOKING_BACK) if details.day else today
        self.folder, self.details, self._findings = folder, details, findings
        self.confirm = confirm
        self.books, self.note = Books(folder), details.note
        self._currency = folder.settings.currency
        # If it was paid in another currency: how much, and at what rate.
        self.exchanged = ""

    def warn(self, message: str, *remedies: Remedy) -> None:
        self._findings.warn(Mistake(message, remedies=remedies))

    def money(self, amount: Decimal) -> str:
        return show_amount(amount, self._currency)

    def in_words(self, day: date) -> str:
        return long_date(day, self.folder.settings.country)

    def done(self, said: str) -> Done:
        """A date that was typed is shown as it was read."""
        return Done(f"{said} It is dated {self.in_words(self._day)}." if self.details.day else said)

    def amount(self, text: str, currency: str = "", if_foreign: Remedy | None = None) -> Decimal:
        try:
            amount = parse_amount(text, currency or self._currency)
        except ForeignAmount as fault:
            raise Refusal.of(str(fault), remedies=[if_foreign] if if_foreign else []) from None
        if amount <= 0:
            charge = Remedy(Act.CHARGE_READER, to="take credit away")
            raise Refusal.of("The amount must be above zero.", remedies=[charge])
        return amount

    def converted(self, text: str) -> Decimal:
        """An amount that may be in another currency, in the zine's."""
        own, rate = self._currency, self.details.rate
        currency = (self.details.currency or own).upper()
        example = "EUR" if own == "GBP" else "GBP"
        if not re.fullmatch("[A-Z]{3}", currency) or (currency == own) != (not rate):
            message = f"Another currency needs its code, and what one of it is worth in {own}."
            raise Refusal.of(message, remedies=[Remedy(Act.GIVE_CURRENCY, example, to="give them")])
        if not rate:
            return self.amount(text, own, Remedy(Act.GIVE_CURRENCY, example, to="convert it"))
        paid = self.amount(text, currency)
        if not re.fullmatch(r"\d{1,6}([.,]\d{1,8})?|[.,]\d{1,8}", rate):
            raise Refusal(Mistake(f"'{rate}' is not a rate. Write it like 1.6039.", key="rate"))
        factor, foreign = Decimal(rate.replace(",", ".")), show_amount(paid, currency)
        # Several currencies share the dollar sign.
        if foreign == self.money(paid):
            foreign = currency[:2] + foreign
        self.exchanged = f"{foreign} at {factor}"
        return self.amount(str((paid * factor).quantize(CENT, ROUND_HALF_UP)))

    def from_credit(self, person: Person, amount: Decimal | None) -> Decimal:
        """With no amount, all that they have."""
        balance = self.books.balances[person.id]
        taken = amount or balance
        if taken > balance or taken <= 0:
            raise Refusal.of(f"{person.name} has only {self.money(balance)}. Nothing is booked.")
        return taken

    def _query_twin(self, reader: str, amount: Decimal, kind: str, issue: str, to: str) -> None:
        """So a form that is sent twice, or from a second window, books once."""
        twins = sum(
            (each.date, each.reader, each.amount) == (self._day, reader, amount)
            and _bare_number(each.issue) == _bare_number(issue)
            and (each.kind or PAYMENT, each.to) == (kind, to)
            and not each.imported
            for each in self.books.ledger.standing()
        )
        if twins:
            what = f"{kind.capitalize()}, {self.money(abs(amount))}, {self.in_words(self._day)}."
            lines = [what, "One just like this is already booked. Is this another?"]
            self.confirm(Question("Book it again?", "Book another", lines, basis=twins))
            act, whose = (Act.REVERSE_ENTRY, [reader]) if reader else (Act.REVERSE_EXPENSE, [])
            reverse = Remedy(act, *whose, to="cancel it if it is a slip")
            self.warn(f"That day already had this {kind}.", reverse)

    def write(self, reader: str, amount: Decimal, kind: str, **more: Any) -> str:
        """Returns the reader's new balance."""
        if self._day > date.today() + timedelta(days=1):
            self.warn(f"{self.in_words(self._day)} is yet to come, but this counts from now.")
        if not more.get("reverses"):
            self._query_twin(
                reader, amount, kind or PAYMENT, more.get("issue", ""), more.get("to", "")
            )
        entry = {"date": self._day, "reader": reader, "amount": amount, "kind": kind}
        text = self.books.ledger.with_entries([{**entry, **more, "note": self.note}])
        # Nothing after this may fail: an entry that is booked and then reports a failure gets
        # booked twice.
        write_file(self.books.ledger.path, text)
        return self.money(self.books.balances[reader] + amount)

    def book(self, person: Person, amount: Decimal, kind: str, words: str, **more: Any) -> Done:
        """`words` follow their name, and have `{}` where the amount goes."""
        shown = self.money(abs(amount)) + (f" ({self.exchanged})" if self.exchanged else "")
        balance = self.write(person.id, amount, kind, exchanged=self.exchanged, **more)
        return self.done(f"{person.name} {words.replace('{}', shown)}, and now has {balance}.")


@contextmanager
def new_entry(
    folder: Folder, details: EntryDetails, findings: Findings, confirm: Confirm
) -> Iterator[NewEntry]:
    with folder.locked(), argument("amount"):
        yield NewEntry(folder, details, findings, confirm)


def book_payment(entry: NewEntry, who: str, amount: str) -> Done:
    person, paid = entry.folder.reader_named(who), entry.converted(amount)
    if person.status != SUBSCRIBER:
        entry.warn(f"{person.name} is not charged, having status {person.status}.")
    # In the ledger, an entry of no kind is a payment.
    return entry.book(person, paid, "", "paid {}")


def book_charge(entry: NewEntry, who: str, amount: str) -> Done:
    due = entry.converted(amount)
    return entry.book(entry.folder.reader_named(who), -due, CHARGE, "is charged {}")


def book_gift(entry: NewEntry, who: str, amount: str) -> Done:
    gift = entry.converted(amount)
    return entry.book(entry.folder.reader_named(who), gift, GIFT, "is given {}")


def book_refund(entry: NewEntry, who: str, amount: str | None) -> Done:
    person = entry.folder.reader_named(who)
    if not amount and (entry.details.currency or entry.details.rate):
        raise Refusal.of("Give the amount that was paid back, in that currency.")
    taken = entry.from_credit(person, entry.converted(amount) if amount else None)
    for deposit in (each for each in deposits_held(entry.folder) if each.reader == person.id):
        game = entry.folder.game_title(deposit.game)
        entry.warn(f"Their deposit for {game} is still held, and is not part of this.")
    return entry.book(person, -taken, REFUND, "is refunded {}")


def book_transfer(entry: NewEntry, who: str, to: str, amount: str | None) -> Done:
    giver, taker = entry.folder.reader_named(who), entry.folder.reader_named(to)
    if giver == taker:
        raise Refusal(Mistake("That is one reader. Name another to gain.", key="to"))
    taken = entry.from_credit(giver, entry.amount(amount) if amount else None)
    return entry.book(giver, -taken, TRANSFER, f"gives {taker.name} {{}}", to=taker.id)


def book_free_issues(entry: NewEntry, who: str, count: int) -> Done:
    if not 0 < count < 1000:
        raise Refusal(Mistake("Give from 1 to 999 issues.", key="count"))
    person, books = entry.folder.reader_named(who), entry.books
    price = Price(entry.folder, person, books.usual)
    worth = price.charge(price.counted(books.last_copies.get(person.id)), count)
    if not worth:
        raise Refusal.of(f"{person.name} is not charged for issues, so these would be nothing.")
    return entry.book(person, worth, EARNED, f"earns {plural(count, 'issue')}, worth {{}}")


def _bare_number(typed: str) -> str:
    """`#40`, `No. 40` and `issue 040` are all 40."""
    return re.sub(r"(?i)^(?:issue|number|no)?\W*0*(?=\d)", "", typed)


def _issue_numbered(folder: Folder, typed: str) -> str:
    """Its folder's name. An issue from before the zine came here has none."""
    named = (
        name
        for name, record in folder.records.items()
        if _bare_number(typed) in map(_bare_number, (record.number, *issue_numbers(record.number)))
    )
    return next(named, typed)


def _back_issue_price(folder: Folder, person: Person, issue: str) -> Decimal:
    """For one copy by post, at today's rate, whatever the reader's standing."""
    record = folder.records.get(_issue_numbered(folder, issue))
    buyer = person.model_copy(update={"status": SUBSCRIBER, "copies": 1, "delivery": ""})
    rate = folder.settings.back_issues or rate_for(folder, buyer)
    if not rate or (rate.varies and not (record and record.pages)):
        give = Remedy(Act.GIVE_PRICE, to="give it")
        raise Refusal.of(f"The price of issue {issue} is not known.", remedies=[give])
    size = IssueSize.of(folder, record.issue) if record else IssueSize(0)
    return Price(folder, buyer, size, rate).charge()


def book_back_issue(entry: NewEntry, who: str, issue: str, price: str | None) -> Done:
    issue = _bare_number(issue)
    person, name = entry.folder.reader_named(who), _issue_numbered(entry.folder, issue)
    if name not in entry.folder.records:
        entry.warn(f"No issue {issue} was published from this folder.")
    due = entry.amount(price) if price else _back_issue_price(entry.folder, person, issue)
    words = f"is charged {{}} for issue {issue}"
    return entry.book(person, -due, BACK_ISSUE, words, issue=name)


def book_expense(entry: NewEntry, amount: str, issue: str | None) -> Done:
    spent = entry.amount(amount)
    name = entry.folder.issue_named(_issue_numbered(entry.folder, issue)) if issue else ""
    entry.write("", -spent, EXPENSE, issue=name)
    on = f" on issue {entry.books.issue_number(name)}" if name else ""
    return entry.done(f"Booked {entry.money(spent)} as spent{on}.")


def reverse_entry(entry: NewEntry, who: str | None, line: int | None) -> Done:
    """A line of a statement, or with no reader of the expenses. By default the last booked."""
    books, reader = entry.books, entry.folder.reader_named(who).id if who else ""
    lines = books.statement(reader)
    if line is None:
        own = [e for e in books.ledger.entries if reader in (e.reader, e.to or e.reader)]
        found = [each for each in lines if own and each.entry is own[-1]]
    else:
        found = lines[line - 1 : line] if line > 0 else []
    if not found:
        act, whose = (Act.SEE_CREDIT, [reader]) if reader else (Act.SEE_EXPENSES, [])
        see = Remedy(act, *whose, to="see the lines")
        raise Refusal.of("There is no such entry to reverse.", remedies=[see])
    old, give = found[0].entry, Remedy(Act.GIVE_CREDIT, to="put credit back")
    if old is None:
        withdraw = Remedy(Act.WITHDRAW_ISSUE, to="take back the whole issue")
        raise Refusal.of("That was charged by publishing.", remedies=[give, withdraw])
    if all(each is not old for each in books.ledger.standing()):
        other = Remedy(Act.CHOOSE_ENTRY, to="choose another entry")
        raise Refusal.of("That is a reversal, or has been reversed.", remedies=[other, give])
    what = f"{found[0].words}, {entry.money(found[0].amount)}, of {entry.in_words(old.date)}."
    effect = "Its opposite is booked, and both stay shown."
    entry.confirm(Question("Reverse this?", "Reverse", [what, effect]))
    kept = old.model_dump(include={"to", "issue", "exchanged"})
    entry.note = entry.note or old.note
    which = books.ledger.which(old)
    now = entry.write(old.reader, -old.amount, old.kind, **kept, reverses=old.date, which=which)
    said = f"Reversed: {what}"
    if person := entry.folder.people.get(old.reader):
        said += f" {person.name} now has {now}."
    if old.to:
        left = entry.money(books.balances[old.to] + old.amount)
        said += f" {entry.folder.people[old.to].name} has {left}."
    return entry.done(said)
