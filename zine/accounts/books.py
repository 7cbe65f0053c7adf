"""Balances: always the sum of the ledger's entries and of each published issue's charges."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from zine.accounts.ledger import EXPENSE, PAYMENT, Entry, Ledger
from zine.accounts.prices import Price, Size, usual_size
from zine.source.dates import long_date
from zine.source.document import Document
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.people import SUBSCRIBER, Person
from zine.source.published import RECORD, Copy, Published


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
class Movement:
    """A line of a reader's statement."""

    date: date
    words: str
    amount: Decimal
    # None for what an issue charged.
    entry: Entry | None = None


class Books:
    def __init__(self, folder: Folder) -> None:
        findings = Findings()
        findings.attempt(lambda: folder.settings)
        findings.attempt(lambda: folder.people)
        findings.attempt(lambda: folder.records)
        with findings.collect():
            self.ledger = Ledger(folder)
        findings.settle()
        self.folder = folder
        self.balances: dict[str, Decimal] = defaultdict(lambda: Decimal("0.00"))
        # The last that each reader was sent.
        self.last_copies: dict[str, Copy] = {}
        for entry in self.ledger.entries:
            self.balances[entry.reader] += entry.amount
            if entry.to:
                self.balances[entry.to] -= entry.amount
        for record in folder.records.values():
            self._add(record, findings)
        findings.settle()

    def _add(self, record: Published, findings: Findings) -> None:
        folder = self.folder
        changes = [("copies", n, copy.reader, -copy.charge) for n, copy in enumerate(record.copies)]
        changes += [("fees", n, fee.reader, fee.amount) for n, fee in enumerate(record.fees)]
        self.last_copies |= {copy.reader: copy for copy in record.copies}
        faults = []
        for key, index, reader, amount in changes:
            self.balances[reader] += amount
            # Left alone, a changed id would hand a reader back all that they were charged.
            if amount and reader not in folder.people:
                message = (
                    f"'{reader}' was charged here but is not in subscribers.yaml. Put them back "
                    f"with `id: {reader}`, and `status: former` if they have left."
                )
                faults.append(((key, index), message))
        if record.currency != folder.settings.currency and any(each[3] for each in changes):
            message = (
                f"This issue was charged in {record.currency}, and currencies cannot be added. "
                f"Put `currency: {record.currency}` back in zine.yaml."
            )
            faults.append((("currency", 0), message))
        if faults:
            document = Document.load(folder.issue_folder(record.issue) / RECORD)
            findings.add(*(document.mistake(*fault) for fault in faults))

    @cached_property
    def usual(self) -> Size:
        return usual_size(self.folder)

    def credit(self, person: Person) -> Credit:
        price, balance = Price(self.folder, person, self.usual), self.balances[person.id]
        counted = price.counted(self.last_copies.get(person.id))
        return Credit(person, balance, price.issues_left(balance, counted))

    def statement(self, reader: str) -> list[Movement]:
        """By date; for no reader, the expenses. On one day, the ledger comes before an issue."""
        return sorted(self._movements(reader), key=lambda movement: movement.date)

    def _movements(self, reader: str) -> Iterator[Movement]:
        for entry in self.ledger.entries:
            if reader in (entry.reader, entry.to or entry.reader):
                gains = reader != entry.reader
                amount = -entry.amount if gains else entry.amount
                yield Movement(entry.date, self._words(entry, gains), amount, entry)
        for record in self.folder.records.values():
            for copy in (each for each in record.copies if each.reader == reader):
                details = [f"{copy.copies} copies"] * (copy.copies > 1)
                details += [f"at {copy.bundle}"] * bool(copy.bundle)
                details += [] if copy.charge else ["no charge"]
                words = ", ".join([f"Issue {record.number}", *details])
                yield Movement(record.published, words, 0 - copy.charge)
            for fee in (each for each in record.fees if each.reader == reader):
                words = f"{fee.kind.capitalize()}: {self.folder.game_title(fee.game)}"
                yield Movement(record.published, words, fee.amount)

    def _words(self, entry: Entry, gains: bool) -> str:
        names = self.folder.directory.names
        kind = entry.kind or (PAYMENT if (entry.amount >= 0) != bool(entry.reverses) else "debit")
        words = "opening credit" if entry.imported else kind
        if entry.issue:
            words += f" {'for issue ' * (kind == EXPENSE)}{entry.issue}"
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
