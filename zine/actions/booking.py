"""Entries in the ledger. Each is one write, made under the folder's lock."""

import re
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from zine.accounts.books import Books
from zine.accounts.fees import deposits_held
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
from zine.accounts.postage import CENT
from zine.accounts.prices import Price, Size, rate_for
from zine.source.english import plural
from zine.source.folder import Folder, issue_numbers
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.money import ForeignAmount, parse_amount, show_amount
from zine.source.people import SUBSCRIBER, Person
from zine.source.writing import write_file


class Clerk:
    """Each method books one entry, and returns what to tell the editor."""

    def __init__(self, folder: Folder, day: date, note: str, findings: Findings) -> None:
        self._folder, self._books = folder, Books(folder)
        self._day, self._note, self._findings = day, note, findings

    def _money(self, amount: Decimal) -> str:
        return show_amount(amount, self._folder.settings.currency)

    def _amount(self, text: str, currency: str = "", if_foreign: str = "") -> Decimal:
        with refusing():
            try:
                amount = parse_amount(text, currency or self._folder.settings.currency)
            except ForeignAmount as fault:
                raise Refusal.of(f"{fault}{if_foreign}") from None
        if amount <= 0:
            raise Refusal.of(
                "The amount must be above zero. To take credit away, see `zine ledger --help`."
            )
        return amount

    def _book(self, person: Person | None, amount: Decimal, kind: str, **more: Any) -> str:
        reader, ledger = person.id if person else "", self._books.ledger
        twins = [
            each
            for each in ledger.standing()
            if (each.date, each.reader, each.amount) == (self._day, reader, amount)
            and (each.kind or PAYMENT, each.imported) == (kind or PAYMENT, "")
            and each.issue == more.get("issue", "")
        ]
        if twins and not more.get("reverses"):
            undo = f"zine ledger reverse {reader}" if reader else "zine ledger reverse --expense"
            message = f"That day already had this {kind or PAYMENT}. If it is a slip, run `{undo}`."
            self._findings.warn(Mistake(message))
        if self._day > date.today() + timedelta(days=1):
            self._findings.warn(Mistake(f"{self._day} is yet to come, but this counts from now."))
        entry = {"date": self._day, "reader": reader, "amount": amount, "kind": kind}
        document = ledger.with_entries([{**entry, **more, "note": self._note}])
        # Nothing after this may fail: an entry that is booked and then reports a failure gets
        # booked twice.
        write_file(document.path, document.text)
        return f", and now has {self._money(self._books.balances[reader] + amount)}."

    def _exchanged(
        self, amount: str, currency: str | None, rate: str | None
    ) -> tuple[Decimal, str]:
        """In the zine's currency, and if it was in another, what it was and at what rate."""
        own = self._folder.settings.currency
        currency = (currency or own).upper()
        if not re.fullmatch("[A-Z]{3}", currency) or (currency == own) != (rate is None):
            raise Refusal.of(
                "For another currency give its code and what one of it is worth in "
                f"{own}, like `--currency {'EUR' if own == 'GBP' else 'GBP'} --rate 1.25`."
            )
        if rate is None:
            return self._amount(
                amount, own, " For another currency, add --currency and --rate."
            ), ""
        paid = self._amount(amount, currency)
        if not re.fullmatch(r"\d{1,6}([.,]\d{1,8})?|[.,]\d{1,8}", rate):
            raise Refusal.of(f"'{rate}' is not a rate. Write it like 1.6039.")
        factor, foreign = Decimal(rate.replace(",", ".")), show_amount(paid, currency)
        # Several currencies share the dollar sign.
        exchanged = f"{currency[:2] * (foreign == self._money(paid))}{foreign} at {factor}"
        return self._amount(str((paid * factor).quantize(CENT, ROUND_HALF_UP))), exchanged

    def _booked(self, person: Person, verb: str, amount: Decimal, kind: str, exchanged: str) -> str:
        now = self._book(person, amount, kind, exchanged=exchanged)
        return (
            f"{person.name} {verb} {self._money(abs(amount))}{exchanged and f' ({exchanged})'}{now}"
        )

    def pay(self, who: str, amount: str, currency: str | None, rate: str | None) -> str:
        person = self._folder.reader_named(who)
        paid, exchanged = self._exchanged(amount, currency, rate)
        if person.status != SUBSCRIBER:
            message = f"{person.name} is not charged, having status {person.status}."
            self._findings.warn(Mistake(message))
        return self._booked(person, "paid", paid, "", exchanged)

    def charge(self, who: str, amount: str, currency: str | None, rate: str | None) -> str:
        due, exchanged = self._exchanged(amount, currency, rate)
        return self._booked(self._folder.reader_named(who), "is charged", -due, CHARGE, exchanged)

    def give(self, who: str, amount: str, currency: str | None, rate: str | None) -> str:
        gift, exchanged = self._exchanged(amount, currency, rate)
        return self._booked(self._folder.reader_named(who), "is given", gift, GIFT, exchanged)

    def back_issue(self, who: str, issue: str, price: str | None) -> str:
        person = self._folder.reader_named(who)
        if self._issue(issue) not in self._folder.records:
            self._findings.warn(Mistake(f"No issue {issue} was published from this folder."))
        due = self._amount(price) if price else self._back_issue_price(person, issue)
        now = self._book(person, -due, BACK_ISSUE, issue=self._issue(issue))
        return f"{person.name} is charged {self._money(due)} for issue {issue}{now}"

    def _issue(self, typed: str) -> str:
        """Its folder's name. An issue from before the zine came here has none."""
        named = (
            name
            for name, record in self._folder.records.items()
            if typed in (record.number, *issue_numbers(record.number))
        )
        return next(named, typed)

    def _back_issue_price(self, person: Person, issue: str) -> Decimal:
        """For one copy by post, at today's rate, whatever the reader's standing."""
        folder, record = self._folder, self._folder.records.get(self._issue(issue))
        buyer = person.model_copy(update={"status": SUBSCRIBER, "copies": 1, "delivery": ""})
        rate = folder.settings.back_issues or rate_for(folder, buyer)
        if not rate or (rate.varies and not (record and record.pages)):
            raise Refusal.of(f"The price of issue {issue} is not known. Give it with --price.")
        return Price(folder, buyer, Size.of(record) if record else Size(0), rate).charge()

    def free_issues(self, who: str, count: int) -> str:
        person, books = self._folder.reader_named(who), self._books
        price = Price(self._folder, person, books.usual)
        worth = price.charge(price.counted(books.last_copies.get(person.id)), count)
        if not worth:
            raise Refusal.of(f"{person.name} is not charged for issues, so these would be nothing.")
        now = self._book(person, worth, EARNED)
        return f"{person.name} earns {plural(count, 'issue')}, worth {self._money(worth)}{now}"

    def _from_credit(self, person: Person, amount: Decimal | None) -> Decimal:
        balance = self._books.balances[person.id]
        taken = amount or balance
        if taken > balance or taken <= 0:
            raise Refusal.of(f"{person.name} has only {self._money(balance)}. Nothing is booked.")
        return taken

    def refund(self, who: str, amount: str | None, currency: str | None, rate: str | None) -> str:
        person = self._folder.reader_named(who)
        if not amount and (currency or rate):
            raise Refusal.of("Give the amount that was paid back, in that currency.")
        asked, exchanged = self._exchanged(amount, currency, rate) if amount else (None, "")
        taken = self._from_credit(person, asked)
        for deposit in (each for each in deposits_held(self._folder) if each.reader == person.id):
            message = f"Their deposit for {deposit.game} is still held, and is not part of this."
            self._findings.warn(Mistake(message))
        return self._booked(person, "is refunded", -taken, REFUND, exchanged)

    def transfer(self, who: str, to: str, amount: str | None) -> str:
        giver, taker = self._folder.reader_named(who), self._folder.reader_named(to)
        if giver == taker:
            raise Refusal.of("That is one reader. Name who gives, and then who gains.")
        taken = self._from_credit(giver, self._amount(amount) if amount else None)
        now = self._book(giver, -taken, TRANSFER, to=taker.id)
        return f"{giver.name} gives {taker.name} {self._money(taken)}{now}"

    def spend(self, amount: str, issue: str | None) -> str:
        spent = self._amount(amount)
        name = self._folder.issue_named(self._issue(issue)) if issue else ""
        self._book(None, -spent, EXPENSE, issue=name)
        return f"Booked {self._money(spent)} as spent{f' on issue {name}' * bool(name)}."

    def reverse(self, who: str | None, line: int | None) -> str:
        """A line of a statement, or with no reader of the expenses. By default the last booked."""
        books = self._books
        reader = self._folder.reader_named(who).id if who else ""
        lines = books.statement(reader)
        standing = books.ledger.standing()
        if line is None:
            own = [e for e in books.ledger.entries if reader in (e.reader, e.to or e.reader)]
            found = [each for each in lines if own and each.entry is own[-1]]
        else:
            found = lines[line - 1 : line] if line > 0 else []
        if not found:
            where = f"`zine credit {reader}`" if reader else "`zine accounts expenses`"
            raise Refusal.of(f"There is no such entry to reverse. {where} numbers the lines.")
        entry = found[0].entry
        if entry is None:
            raise Refusal.of(
                "That was charged by publishing. Give it back with `zine ledger give`, "
                "or see `zine withdraw`."
            )
        if all(each is not entry for each in standing):
            raise Refusal.of(
                "That is a reversal, or has been reversed. Choose another entry with --line, or "
                "put credit back with `zine ledger give`."
            )
        kept = entry.model_dump(include={"to", "issue", "exchanged"})
        person = self._folder.people.get(entry.reader)
        self._note = self._note or entry.note
        now = self._book(
            person,
            -entry.amount,
            entry.kind,
            **kept,
            reverses=entry.date,
            which=books.ledger.which(entry),
        )
        if entry.to:
            left = self._money(books.balances[entry.to] + entry.amount)
            now += f" {self._folder.people[entry.to].name} has {left}."
        done = f"Reversed: {found[0].words}, {self._money(found[0].amount)}, of {entry.date}."
        return done + (f" {person.name}{now.removeprefix(', and')}" if person else "")
