"""Reports on the money: a reader's statement, who must renew, each issue's result, what is owed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from zine.accounts.addresses import postal_address, sender_lines
from zine.accounts.books import Books, Credit, deposits_held
from zine.accounts.ledger import BACK_ISSUE, EXPENSE
from zine.accounts.prices import rate_for
from zine.actions.outcome import Done, Output
from zine.source.dates import long_date
from zine.source.english import plural
from zine.source.filenames import portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.money import show_amount
from zine.source.published import DEPOSIT, FEE, FORFEITED
from zine.source.schema import slug
from zine.source.writing import write_file

Cell = str | int | Decimal


@dataclass(frozen=True)
class MoneyReport:
    head: tuple[str, ...]
    rows: Sequence[tuple[Cell, ...]]
    closing: str
    # If its rows are readers: their ids.
    readers: Sequence[str] = ()

    @property
    def figures(self) -> tuple[int, ...]:
        """The columns to range right."""
        first = self.rows[0] if self.rows else ()
        return tuple(at for at, cell in enumerate(first) if not isinstance(cell, str))

    def in_words(self, currency: str) -> list[tuple[str, ...]]:
        return [
            tuple(show_amount(c, currency) if isinstance(c, Decimal) else str(c) for c in row)
            for row in self.rows
        ]


class StatementRow(NamedTuple):
    number: str
    day: str
    words: str
    amount: str
    balance: str


@dataclass(frozen=True)
class Statement:
    name: str
    rows: tuple[StatementRow, ...]
    summary: tuple[str, ...]


def _total(amounts: Sequence[Decimal]) -> Decimal:
    return sum(amounts, Decimal("0.00"))


def short_of_credit(books: Books, findings: Findings) -> tuple[list[Credit], list[Credit]]:
    """Those who cannot pay for the next issue but get it, and those who no longer get one."""
    # A payment is booked without the code for games.
    from zine.edition.mailing_terms import live_players

    players = live_players(books.folder, findings)
    people = (person for person in books.folder.people.values() if not person.suspended)
    short = [credit for credit in map(books.credit, people) if credit.is_short]
    renewing, lapsed = list[Credit](), list[Credit]()
    for each in short:
        is_sent = each.balance > 0 or each.person.id in players or each.issues_left is None
        (renewing if is_sent else lapsed).append(each)
    return renewing, lapsed


def _readers_report(folder: Folder, short: list[Credit], closing: str) -> MoneyReport:
    last = {who: folder.records[issue].number for who, issue in folder.history.last_issues.items()}
    rows = [(e.person.name, e.balance, last.get(e.person.id, ""), e.person.email) for e in short]
    head, ids = ("Name", "Credit", "Last sent", "E-mail"), [each.person.id for each in short]
    return MoneyReport(head, rows, closing, ids)


def renewals(folder: Folder, findings: Findings) -> MoneyReport:
    renewing, _ = short_of_credit(folder.while_unchanged(Books), findings)
    findings.settle()
    closing = f"Sent the next issue, but cannot pay for it: {len(renewing)}."
    return _readers_report(folder, renewing, closing)


def lapses(folder: Folder, findings: Findings) -> MoneyReport:
    _, lapsed = short_of_credit(folder.while_unchanged(Books), findings)
    findings.settle()
    return _readers_report(folder, lapsed, f"Lapsed, so sent nothing: {len(lapsed)}.")


def debts(folder: Folder) -> MoneyReport:
    owing = [each for each in credits(folder) if each.balance < 0]
    total = show_amount(_total([-each.balance for each in owing]), folder.settings.currency)
    who = plural(len(owing), "reader owes", "readers owe")
    return _readers_report(folder, owing, f"{who} {total}." if owing else "No one owes anything.")


def issue_results(folder: Folder) -> MoneyReport:
    """What was really spent on an issue, where that is booked, stands in place of the estimate."""
    booked: dict[tuple[str, str], Decimal] = defaultdict(lambda: Decimal("0.00"))
    for entry in folder.while_unchanged(Books).ledger.entries:
        published = entry.issue if entry.issue in folder.records else ""
        booked[entry.kind, published] -= entry.amount
    deposits: dict[tuple[str, str], Decimal] = {}
    rows: list[tuple[Cell, ...]] = []
    results = []
    for name, record in folder.records.items():
        deposits |= {(f.game, f.reader): -f.amount for f in record.fees if f.kind == DEPOSIT}
        fees = [-fee.amount for fee in record.fees if fee.kind == FEE]
        fees += [
            deposits.get((f.game, f.reader), f.amount) for f in record.fees if f.kind == FORFEITED
        ]
        income = [folder.history.charged_for_copies(name), _total(fees), booked[BACK_ISSUE, name]]
        spent, estimate = booked[EXPENSE, name], record.printing + record.postage
        cost = spent or _total([estimate])
        results.append(_total(income) - cost)
        copies = folder.history.circulation(name)
        source = "booked" if spent else "estimate" if estimate else "not known"
        rows.append((record.number, record.pages, copies, *income, cost, results[-1], source))
    if (sold := booked[BACK_ISSUE, ""]) or booked[EXPENSE, ""]:
        results.append(sold - booked[EXPENSE, ""])
        none = _total([])
        rows.append(("Other", "", "", none, none, sold, booked[EXPENSE, ""], results[-1], "booked"))
    income_heads = ("Charged", "Fees", "Back issues")
    head = ("Issue", "Pages", "Copies", *income_heads, "Cost", "Result", "Cost is")
    total = show_amount(_total(results), folder.settings.currency)
    return MoneyReport(head, rows, f"In all: {total}.")


def expenses(folder: Folder) -> MoneyReport:
    lines = folder.while_unchanged(Books).statement("")
    rows = [
        (number, long_date(line.date, folder.settings.country), line.words, -line.amount)
        for number, line in enumerate(lines, 1)
    ]
    total = show_amount(-_total([line.amount for line in lines]) + 0, folder.settings.currency)
    return MoneyReport(("Line", "Date", "Item", "Spent"), rows, f"In all: {total}.")


def on_folding(folder: Folder) -> MoneyReport:
    """A reader's debt is set against their own deposit, but not against another's credit."""
    books, currency = folder.while_unchanged(Books), folder.settings.currency
    held: dict[str, Decimal] = defaultdict(lambda: Decimal("0.00"))
    for deposit in deposits_held(folder):
        held[deposit.reader] -= deposit.amount
    ids = [id_ for id_ in folder.people if books.balances[id_] or held[id_]]
    rows = [
        (folder.people[id_].name, books.balances[id_], held[id_], books.balances[id_] + held[id_])
        for id_ in ids
    ]
    owed = show_amount(_total([row[3] for row in rows if row[3] > 0]), currency)
    due = show_amount(_total([-row[3] for row in rows if row[3] < 0]), currency)
    closing = f"If the zine folded today it would owe {owed}, and be owed {due}."
    return MoneyReport(("Name", "Credit", "Deposits", "To refund"), rows, closing, ids)


def credits(folder: Folder, who: str | None = None) -> list[Credit]:
    books = folder.while_unchanged(Books)
    return list(map(books.credit, [folder.reader_named(who)] if who else folder.people.values()))


def statement(folder: Folder, who: str) -> Statement:
    books, currency = folder.while_unchanged(Books), folder.settings.currency
    person, balance, rows = folder.reader_named(who), Decimal(0), []
    for number, line in enumerate(books.statement(person.id), 1):
        balance += line.amount
        amounts = (show_amount(each, currency) for each in (line.amount, balance))
        day = long_date(line.date, folder.settings.country)
        rows.append(StatementRow(str(number), day, line.words, *amounts))
    credit = books.credit(person)
    summary = f"{'Owing' if balance < 0 else 'Credit'}: {show_amount(abs(balance), currency)}"
    if credit.issues_left is None:
        summary += f". Not charged for issues ({person.status})."
    elif balance <= 0:
        summary += f". An issue costs {rate_for(folder, person).in_words(currency)}."
    else:
        rate = rate_for(folder, person)
        issues = f"{'about ' if rate.varies else ''}{plural(credit.issues_left, 'issue')}"
        copies = f", {person.copies} copies each" if person.by_post and person.copies > 1 else ""
        summary += f", which buys {issues} at {rate.in_words(currency)}{copies}."
    held = [
        f"Deposit held for {folder.game_title(fee.game)}: {show_amount(-fee.amount, currency)}."
        for fee in deposits_held(folder)
        if fee.reader == person.id
    ]
    return Statement(person.name, tuple(rows), (summary, *held))


def make_statement(folder: Folder, who: str, findings: Findings) -> Done:
    """As a PDF to send them."""
    from zine.typeset.templates import fill
    from zine.typeset.typesetter import make_pdf

    account, settings = statement(folder, who), folder.settings
    person = folder.reader_named(who)
    html = fill(
        folder.root,
        "statement.html",
        statement=account,
        address=postal_address(folder, person),
        title=settings.title,
        sender=sender_lines(settings, abroad=person.country not in ("", settings.country)),
        date=long_date(date.today(), settings.country),
        sheet=settings.sheet,
    )
    path = folder.build_folder("statements") / f"{portable(slug(person.id)) or 'reader'}.pdf"
    write_file(path, make_pdf(html, folder.root, findings).content)
    return Done(files=[Output(path, "")])
