"""Balances: always the sum of the ledger's entries and of each published issue's charges."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import accumulate

from zine.accounts.balance_checks import BalanceCheck
from zine.accounts.ledger import EXPENSE, PAYMENT, Ledger, LedgerEntry, changes_in, totals
from zine.accounts.prices import ASSUMED_PAGES, IssueSize, Price
from zine.source.backups import recovery_of
from zine.source.dates import long_date
from zine.source.document import Document
from zine.source.folder import Folder, issue_numbers
from zine.source.losses import refuse, refuse_lost_issues
from zine.source.mistakes import Findings, Refusal
from zine.source.people import SUBSCRIBER, Person
from zine.source.published import (
    DEPOSIT,
    FORFEITED,
    RECORD,
    RETURNED,
    Copy,
    Fee,
    Published,
    RecordHead,
)


@dataclass(frozen=True)
class Credit:
    person: Person
    balance: Decimal
    # None for a reader who is not charged.
    issues_left: int | None

    @property
    def is_short(self) -> bool:
        """One whose issues are free may still owe a game fee."""
        return self.issues_left == 0 or (self.person.status == SUBSCRIBER and self.balance < 0)


@dataclass(frozen=True)
class StatementLine:
    date: date
    words: str
    amount: Decimal
    # None for what an issue charged.
    entry: LedgerEntry | None = None


def past_fees(folder: Folder) -> list[Fee]:
    return [fee for record in folder.records.values() for fee in record.fees]


def deposits_held(folder: Folder) -> list[Fee]:
    past = past_fees(folder)
    settled = {(fee.game, fee.reader) for fee in past if fee.kind in (RETURNED, FORFEITED)}
    return [fee for fee in past if fee.kind == DEPOSIT and (fee.game, fee.reader) not in settled]


class Books:
    def __init__(self, folder: Folder) -> None:
        findings = Findings()
        findings.attempt(lambda: folder.settings)
        people = findings.attempt(lambda: folder.people)
        records = findings.attempt(lambda: folder.records)
        if people == {} and records and folder.history.last_issues:
            advice, remedies = recovery_of(folder.root, "subscribers.yaml")
            message = f"This is empty or gone, but issues were sent to the readers in it. {advice}"
            raise Refusal.of(message, folder.people_file.path, remedies=remedies)
        with findings.collect():
            self.ledger = Ledger(folder)
        findings.settle()
        self.folder = folder
        history = folder.history
        self.balances = totals((*changes_in(self.ledger.bookings), *history.changes.items()))
        # The last that each reader was sent.
        self.last_copies = history.last_copies
        is_anyone_gone = bool(history.charged_readers - folder.people.keys())
        for name, head in folder.records.items():
            is_foreign = head.currency != folder.settings.currency
            if (is_anyone_gone or is_foreign) and history.moved_money(name):
                self._add_faults(folder.record(name), findings)
        findings.settle()
        self.check = BalanceCheck(folder, self.ledger)
        refuse_lost_issues(folder)
        refuse(self.check.differences())

    def _add_faults(self, record: Published, findings: Findings) -> None:
        folder = self.folder
        places = [("copies", at) for at in range(len(record.copies))]
        places += [("fees", at) for at in range(len(record.fees))]
        changes = list(record.changes())
        faults = []
        for place, (reader, amount) in zip(places, changes, strict=True):
            # Left alone, a changed id would hand a reader back all that they were charged.
            if amount and reader not in folder.people:
                message = (
                    f"'{reader}' was charged here but is not in subscribers.yaml. Put them back "
                    f"with `id: {reader}`, and `status: former` if they have left."
                )
                faults.append((place, message))
        if record.currency != folder.settings.currency and any(amount for _, amount in changes):
            message = (
                f"This issue was charged in {record.currency}, and currencies cannot be added. "
                f"Put `currency: {record.currency}` back in zine.yaml."
            )
            faults.append((("currency", 0), message))
        if faults:
            document = Document.load(folder.issue_folder(record.issue) / RECORD)
            findings.add(*(document.mistake(*fault) for fault in faults))

    @cached_property
    def usual(self) -> IssueSize:
        """The size of the last issue, by which credit is turned into issues."""
        last = next(reversed(self.folder.records), None)
        size = IssueSize.of(self.folder, last) if last else IssueSize(ASSUMED_PAGES)
        # Today's cost of printing, where the zine states one, and not the last issue's.
        cost = None if self.folder.settings.printing else size.cost
        return IssueSize(size.pages, cost=cost, assumed=True)

    def credit(self, person: Person) -> Credit:
        price, balance = Price(self.folder, person, self.usual), self.balances[person.id]
        counted = price.counted(self.last_copies.get(person.id))
        return Credit(person, balance, price.issues_left(balance, counted))

    def issue_number(self, name: str) -> str:
        """As readers know it, which its folder's name need not be."""
        record = self.folder.records.get(name)
        return record.number if record else " & ".join(issue_numbers(name)) or name

    def statement(self, reader: str) -> list[StatementLine]:
        """By date, and within a day as things happened. For no reader, the expenses."""
        return sorted(self._movements(reader), key=lambda movement: movement.date)

    def _movements(self, reader: str) -> Iterator[StatementLine]:
        """An issue goes after those entries that the credit on its label was made of."""
        entries = [
            StatementLine(e.date, self._words(e, reader != e.reader), booking.amount_for(reader), e)
            for e, booking in zip(self.ledger.entries, self.ledger.bookings, strict=True)
            if reader in (e.reader, e.to or e.reader)
        ]
        sums = list(accumulate((each.amount for each in entries), initial=Decimal(0)))
        told, charged = 0, Decimal(0)
        for record in self.folder.records.values():
            copies = self.folder.history.copies(record.issue, reader) if reader else []
            charges = list(self._charges(record, copies, reader))
            charged += sum(each.amount for each in charges)
            credits = [copy.credit for copy in copies]
            if credits and credits[0] - charged in sums[told:]:
                counted = sums.index(credits[0] - charged, told)
            else:
                dated = (at for at, e in enumerate(entries, 1) if e.date <= record.published)
                counted = max(told, *dated, 0) if charges else told
            yield from entries[told:counted]
            yield from charges
            told = counted
        yield from entries[told:]

    def _charges(
        self, record: RecordHead, copies: list[Copy], reader: str
    ) -> Iterator[StatementLine]:
        for copy in copies:
            details = {
                f"Issue {record.number}": True,
                f"{copy.copies} copies": copy.copies > 1,
                f"at {copy.bundle}": copy.bundle,
                "no charge": not copy.charge,
            }
            words = ", ".join(detail for detail, applies in details.items() if applies)
            yield StatementLine(record.published, words, 0 - copy.charge)
        for fee in (each for each in record.fees if each.reader == reader):
            words = f"{fee.kind.capitalize()}: {self.folder.game_title(fee.game)}"
            yield StatementLine(record.published, words, fee.amount)

    def _words(self, entry: LedgerEntry, gains: bool) -> str:
        names = self.folder.directory.names
        kind = entry.kind or (PAYMENT if (entry.amount >= 0) != bool(entry.reverses) else "debit")
        words = "opening credit" if entry.imported else kind
        if entry.issue:
            words += f"{' for issue' if kind == EXPENSE else ''} {self.issue_number(entry.issue)}"
        if entry.to:
            words += f" from {names[entry.reader]}" if gains else f" to {names[entry.to]}"
        if entry.exchanged:
            words += f" of {entry.exchanged}"
        if entry.reverses:
            day = long_date(entry.reverses, self.folder.settings.country)
            words = f"reversal of the {words} of {day}"
        note = " ".join(entry.note.split())
        said = note and note.casefold() != words.casefold()
        return words[0].upper() + words[1:] + (f" ({note})" if said else "")
