"""Balances and payments."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from zine.accounts.ledger import Ledger
from zine.accounts.prices import price_for
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.money import parse_amount
from zine.source.people import SUBSCRIBER, Person
from zine.source.writing import write_file


@dataclass(frozen=True)
class Credit:
    person: Person
    balance: Decimal
    # None for a reader who is not charged.
    issues_left: int | None


def reader_named(folder: Folder, who: str) -> Person:
    people = folder.people
    with refusing():
        return people[folder.directory.find(who)]


def _ledger(folder: Folder) -> Ledger:
    findings = Findings()
    findings.attempt(lambda: folder.settings)
    findings.attempt(lambda: folder.people)
    with findings.collect():
        ledger = Ledger(folder)
    findings.settle()
    return ledger


def _credit(folder: Folder, person: Person, balance: Decimal) -> Credit:
    price = price_for(folder, person)
    return Credit(person, balance, max(0, int(balance // price)) if price else None)


def credits(folder: Folder, who: str | None = None) -> list[Credit]:
    balances = _ledger(folder).balances()
    people = [reader_named(folder, who)] if who else folder.people.values()
    return [_credit(folder, person, balances[person.id]) for person in people]


def pay(
    folder: Folder, who: str, amount: str, day: date, note: str, findings: Findings
) -> tuple[Decimal, Credit]:
    """Call it under the folder's lock."""
    ledger = _ledger(folder)
    person = reader_named(folder, who)
    with refusing():
        paid = parse_amount(amount, folder.settings.currency)
    if paid <= 0:
        raise Refusal.of("A payment must be above zero. To take credit away, edit ledger.yaml.")
    if any(
        (each.date, each.reader, each.amount) == (day, person.id, paid) for each in ledger.entries
    ):
        findings.warn(
            Mistake("That day already had this payment. If it is a slip, edit ledger.yaml.")
        )
    if person.status != SUBSCRIBER:
        findings.warn(Mistake(f"{person.name} is not charged, having status {person.status}."))
    # Worked out first: a payment that is booked and then reports a failure gets booked twice.
    credit = _credit(folder, person, ledger.balances()[person.id] + paid)
    document = ledger.with_entries(
        [{"date": day, "reader": person.id, "amount": paid, "note": note}]
    )
    write_file(document.path, document.text)
    return paid, credit
