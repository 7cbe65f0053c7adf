"""Balances and payments."""

from datetime import date
from decimal import Decimal

from zine.accounts.books import Books, Credit
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.money import parse_amount
from zine.source.people import SUBSCRIBER, Person
from zine.source.writing import write_file


def reader_named(folder: Folder, who: str) -> Person:
    people = folder.people
    with refusing():
        return people[folder.directory.find(who)]


def credits(folder: Folder, who: str | None = None) -> list[Credit]:
    books = Books(folder)
    return list(map(books.credit, [reader_named(folder, who)] if who else folder.people.values()))


def pay(
    folder: Folder, who: str, amount: str, day: date, note: str, findings: Findings
) -> tuple[Decimal, Credit]:
    """Call it under the folder's lock."""
    books = Books(folder)
    ledger = books.ledger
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
    credit = books.credit(person, paid)
    document = ledger.with_entries(
        [{"date": day, "reader": person.id, "amount": paid, "note": note}]
    )
    write_file(document.path, document.text)
    return paid, credit
