"""Reports on the money: who must renew, who has lapsed, each issue's result, and what is owed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from zine.accounts.books import Books, Credit
from zine.accounts.fees import deposits_held
from zine.accounts.ledger import BACK_ISSUE, EXPENSE
from zine.edition.terms import live_players
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.money import show_amount
from zine.source.published import DEPOSIT, FEE, FORFEITED

Cell = str | int | Decimal


@dataclass(frozen=True)
class Report:
    head: tuple[str, ...]
    rows: Sequence[tuple[Cell, ...]]
    closing: str


def _total(amounts: Sequence[Decimal]) -> Decimal:
    return sum(amounts, Decimal("0.00"))


def short_of_credit(books: Books, findings: Findings) -> tuple[list[Credit], list[Credit]]:
    """Those who cannot pay for the next issue but get it, and those who no longer get one."""
    players = live_players(books.folder, findings)
    people = (person for person in books.folder.people.values() if not person.suspended)
    short = [credit for credit in map(books.credit, people) if credit.is_short]
    sent = {
        each.person.id
        for each in short
        if each.balance > 0 or each.person.id in players or each.issues_left is None
    }
    return (
        [each for each in short if each.person.id in sent],
        [each for each in short if each.person.id not in sent],
    )


def renewals(folder: Folder, lapsed: bool, findings: Findings) -> Report:
    books = Books(folder)
    last = {c.reader: record.number for record in folder.records.values() for c in record.copies}
    rows = [
        (each.person.name, each.balance, last.get(each.person.id, ""), each.person.email)
        for each in short_of_credit(books, findings)[lapsed]
    ]
    findings.settle()
    closing = "Lapsed, so sent nothing" if lapsed else "Sent the next issue, but cannot pay for it"
    return Report(("Name", "Credit", "Last sent", "E-mail"), rows, f"{closing}: {len(rows)}.")


def issue_results(folder: Folder) -> Report:
    """What was really spent on an issue, where that is booked, stands in place of the estimate."""
    booked: dict[tuple[str, str], Decimal] = defaultdict(lambda: Decimal("0.00"))
    for entry in Books(folder).ledger.entries:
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
        income = [_total([c.charge for c in record.copies]), _total(fees), booked[BACK_ISSUE, name]]
        spent, estimate = booked[EXPENSE, name], record.printing + record.postage
        cost = spent or _total([estimate])
        results.append(_total(income) - cost)
        copies = sum(copy.copies for copy in record.copies)
        source = "booked" if spent else "estimate" if estimate else "not known"
        rows.append((record.number, record.pages, copies, *income, cost, results[-1], source))
    if (sold := booked[BACK_ISSUE, ""]) or booked[EXPENSE, ""]:
        results.append(sold - booked[EXPENSE, ""])
        none = _total([])
        rows.append(("Other", "", "", none, none, sold, booked[EXPENSE, ""], results[-1], "booked"))
    head = (
        "Issue",
        "Pages",
        "Copies",
        "Charged",
        "Fees",
        "Back issues",
        "Cost",
        "Result",
        "Cost is",
    )
    return Report(head, rows, f"In all: {show_amount(_total(results), folder.settings.currency)}.")


def expenses(folder: Folder) -> Report:
    lines = Books(folder).statement("")
    rows = [(n, str(line.date), line.words, -line.amount) for n, line in enumerate(lines, 1)]
    total = show_amount(-_total([line.amount for line in lines]) + 0, folder.settings.currency)
    return Report(("Line", "Date", "Item", "Spent"), rows, f"In all: {total}.")


def on_folding(folder: Folder) -> Report:
    """A reader's debt is set against their own deposit, but not against another's credit."""
    books, currency = Books(folder), folder.settings.currency
    held: dict[str, Decimal] = defaultdict(lambda: Decimal("0.00"))
    for deposit in deposits_held(folder):
        held[deposit.reader] -= deposit.amount
    rows = [
        (person.name, books.balances[id_], held[id_], books.balances[id_] + held[id_])
        for id_, person in folder.people.items()
        if books.balances[id_] or held[id_]
    ]
    owed = show_amount(_total([row[3] for row in rows if row[3] > 0]), currency)
    debts = show_amount(_total([-row[3] for row in rows if row[3] < 0]), currency)
    closing = f"If the zine folded today it would owe {owed}, and be owed {debts}."
    return Report(("Name", "Credit", "Deposits", "To refund"), rows, closing)
