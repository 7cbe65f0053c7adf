"""`ledger.yaml`: the money that moves by the editor's hand. Each issue records its own charges."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import model_validator

from zine.source.document import Document
from zine.source.folder import Folder
from zine.source.schema import Amount, Date, Line, Model, StoredFile, looked_up, one_of
from zine.source.splice import with_items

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


class Entry(Model):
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
    note: str = ""
    # The imported row whose opening credit this is.
    imported: Line = ""

    @model_validator(mode="after")
    def _complete(self) -> "Entry":
        if bool(self.reader) == (self.kind == EXPENSE):
            raise ValueError(
                "An expense has no `reader`. Delete it, or change the `kind`."
                if self.reader
                else "`reader` is missing or empty. Add a line `reader: ...`."
            )
        if bool(self.to) != (self.kind == TRANSFER):
            raise ValueError("`kind: transfer` and `to:` go together. Write both, or neither.")
        if self.kind in _DEBITS and self.amount > 0 and not self.reverses:
            raise ValueError(f"A {self.kind} takes money away. Write `amount: -{self.amount}`.")
        return self


class _LedgerFile(StoredFile):
    entries: list[Entry] = []


class Ledger:
    def __init__(self, folder: Folder) -> None:
        self._document = Document.load_or_new(folder.root / "ledger.yaml")
        self.entries = self._document.parse(
            _LedgerFile, reader=folder.reader_finder(), currency=folder.currency_if_known()
        ).entries

    def standing(self) -> list[Entry]:
        """The entries that are not reversals, and that no reversal has cancelled."""
        standing: list[Entry] = []
        for entry in self.entries:
            if entry.reverses is None:
                standing.append(entry)
                continue
            wanted = (entry.reverses, entry.reader, entry.to, entry.kind, -entry.amount)
            for index in reversed(range(len(standing))):
                each = standing[index]
                if (each.date, each.reader, each.to, each.kind, each.amount) == wanted:
                    del standing[index]
                    break
        return standing

    def with_entries(self, entries: Sequence[Mapping[str, Any]]) -> Document:
        return with_items(self._document, ("entries",), entries)
