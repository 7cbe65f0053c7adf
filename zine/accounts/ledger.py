"""`ledger.yaml`: the money that moves by the editor's hand. Each issue records its own charges."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any

from pydantic import model_validator

from zine.source.document import LEDGER_FORMAT, Document
from zine.source.folder import Folder
from zine.source.published import Booked
from zine.source.schema import Amount, Date, Line, Model, StoredFile, looked_up, one_of
from zine.source.splice import with_items, with_value_above

PAYMENT = "payment"
EARNED = "free issues"
GIFT = "credit given"
CHARGE = "charge"
BACK_ISSUE = "back issue"
REFUND = "refund"
TRANSFER = "transfer"
EXPENSE = "expense"

_DEBITS = (CHARGE, BACK_ISSUE, REFUND, TRANSFER, EXPENSE)

_Reader = Annotated[str, looked_up("reader")]


class LedgerEntry(Model):
    date: Date
    reader: _Reader = ""
    # The change in the reader's credit; for an expense, in the zine's cash.
    amount: Amount
    kind: Annotated[str, one_of("a kind of entry", PAYMENT, EARNED, GIFT, *_DEBITS)] = ""
    # Who gains by a transfer.
    to: _Reader = ""
    # That a back issue or an expense belongs to.
    issue: Line = ""
    # What was paid in another currency, and at what rate.
    exchanged: Line = ""
    # The date of the entry that this one cancels.
    reverses: Date | None = None
    # If that day had several just like it: which of them, from 1. By default the last that stands.
    which: int | None = None
    note: str = ""
    # The imported row whose opening credit this is.
    imported: Line = ""

    @model_validator(mode="after")
    def _complete(self) -> "LedgerEntry":
        if bool(self.reader) == (self.kind == EXPENSE):
            raise ValueError(
                "An expense has no `reader`. Delete it, or change the `kind`."
                if self.reader
                else "`reader` is missing or empty. Fill it in."
            )
        if bool(self.to) != (self.kind == TRANSFER):
            raise ValueError("`kind: transfer` and `to:` go together. Write both, or neither.")
        if self.kind in _DEBITS and self.amount > 0 and not self.reverses:
            raise ValueError(f"A {self.kind} takes money away. Write `amount: -{self.amount}`.")
        return self

    def amount_for(self, reader: str) -> Decimal:
        return self.amount if reader == self.reader else -self.amount

    @property
    def likeness(self) -> tuple[object, ...]:
        """What it has in common with the entries that a reversal cannot tell from it."""
        amount = -self.amount if self.reverses else self.amount
        return self.reverses or self.date, self.reader, self.to, self.kind or PAYMENT, amount


def changes_in(entries: Iterable[LedgerEntry | Booked]) -> Iterator[tuple[str, Decimal]]:
    """In each reader's credit."""
    for entry in entries:
        yield entry.reader, entry.amount
        if entry.to:
            yield entry.to, -entry.amount


def totals(amounts: Iterable[tuple[str, Decimal]]) -> dict[str, Decimal]:
    """By reader. Anyone who is not among them has 0.00."""
    sums = defaultdict[str, Decimal](lambda: Decimal("0.00"))
    for reader, amount in amounts:
        sums[reader] += amount
    return sums


class _LedgerFile(StoredFile):
    entries: list[LedgerEntry] = []


class Ledger:
    def __init__(self, folder: Folder) -> None:
        self.document = Document.load_or_new(folder.root / "ledger.yaml")
        self.entries = self.document.parse(
            _LedgerFile, reader=folder.reader_finder(), currency=folder.currency_if_known()
        ).entries

    def standing(self) -> list[LedgerEntry]:
        """The entries that are not reversals, and that no reversal has cancelled."""
        alike = defaultdict[tuple[object, ...], list[int]](list)
        cancelled: set[int] = set()
        for at, entry in enumerate(self.entries):
            earlier = alike[entry.likeness]
            if entry.reverses is None:
                earlier.append(at)
                continue
            meant = earlier[entry.which - 1 : entry.which] if entry.which else earlier
            cancelled.update([at], [each for each in meant if each not in cancelled][-1:])
        return [entry for at, entry in enumerate(self.entries) if at not in cancelled]

    @cached_property
    def opening_credits(self) -> dict[str, Decimal]:
        """By reader, what imports have booked and no reversal has cancelled."""
        return totals((each.reader, each.amount) for each in self.standing() if each.imported)

    def which(self, entry: LedgerEntry) -> int | None:
        """What its reversal must say, if the day had others just like it."""
        alike = [e for e in self.entries if e.likeness == entry.likeness and not e.reverses]
        return 1 + [each is entry for each in alike].index(True) if alike[1:] else None

    def with_entries(self, entries: Sequence[Mapping[str, Any]]) -> Document:
        document = self.document
        if any(each.get("which") for each in entries):
            document = with_value_above(document, "entries", "format", str(LEDGER_FORMAT))
        return with_items(document, ("entries",), entries)
