"""Balances, and one reader's statement."""

from dataclasses import dataclass
from decimal import Decimal

from zine.accounts.books import Books, Credit
from zine.accounts.fees import deposits_held
from zine.accounts.prices import rate_for
from zine.source.dates import long_date
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.money import show_amount


@dataclass(frozen=True)
class Statement:
    name: str
    # Number, date, what it was, the amount and the balance after it.
    rows: tuple[tuple[str, ...], ...]
    summary: tuple[str, ...]


def credits(folder: Folder, who: str | None = None) -> list[Credit]:
    books = Books(folder)
    return list(map(books.credit, [folder.reader_named(who)] if who else folder.people.values()))


def statement(folder: Folder, who: str) -> Statement:
    books, currency = Books(folder), folder.settings.currency
    person, balance, rows = folder.reader_named(who), Decimal(0), []
    for number, line in enumerate(books.statement(person.id), 1):
        balance += line.amount
        amounts = (show_amount(each, currency) for each in (line.amount, balance))
        day = long_date(line.date, folder.settings.country)
        rows.append((str(number), day, line.words, *amounts))
    credit = books.credit(person)
    summary = f"{'Owing' if balance < 0 else 'Credit'}: {show_amount(abs(balance), currency)}"
    if credit.issues_left is None:
        summary += f". Not charged for issues ({person.status})."
    elif balance <= 0:
        summary += f". An issue costs {rate_for(folder, person).in_words(currency)}."
    else:
        rate = rate_for(folder, person)
        copies = f", {person.copies} copies each" * (person.by_post and person.copies > 1)
        summary += (
            f", which buys {'about ' * rate.varies}{plural(credit.issues_left, 'issue')} "
            f"at {rate.in_words(currency)}{copies}."
        )
    held = [
        f"Deposit held for {folder.game_title(fee.game)}: {show_amount(-fee.amount, currency)}."
        for fee in deposits_held(folder)
        if fee.reader == person.id
    ]
    return Statement(person.name, tuple(rows), (summary, *held))
