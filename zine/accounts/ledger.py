"""`ledger.yaml`, and balances: the sum of its entries and of each published issue's charges."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any

from zine.source.document import Document
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.published import RECORD
from zine.source.schema import Amount, Date, Line, Model, StoredFile, looked_up
from zine.source.splice import with_items


class Entry(Model):
    date: Date
    reader: Annotated[str, looked_up("reader")]
    amount: Amount
    note: str = ""
    # The imported row whose opening credit this is.
    imported: Line = ""


class _LedgerFile(StoredFile):
    entries: list[Entry] = []


class Ledger:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._document = Document.load_or_new(folder.root / "ledger.yaml")
        self.entries = self._document.parse(
            _LedgerFile, reader=folder.reader_finder(), currency=folder.currency_if_known()
        ).entries

    def with_entries(self, entries: Sequence[Mapping[str, Any]]) -> Document:
        return with_items(self._document, ("entries",), entries)

    def balances(self) -> dict[str, Decimal]:
        folder, findings = self._folder, Findings()
        balances: dict[str, Decimal] = defaultdict(lambda: Decimal("0.00"))
        for entry in self.entries:
            balances[entry.reader] += entry.amount
        for issue, record in folder.records.items():
            for index, copy in enumerate(record.copies):
                balances[copy.reader] -= copy.charge
                # Left alone, a changed id would hand a reader back all that they were charged.
                if copy.charge and copy.reader not in folder.directory.names:
                    findings.add(
                        Document.load(folder.issue_folder(issue) / RECORD).mistake(
                            ("copies", index),
                            f"'{copy.reader}' was charged here but is not in subscribers.yaml. "
                            f"Put them back with `id: {copy.reader}`, and `status: former` if "
                            "they have left.",
                        )
                    )
        findings.settle()
        return balances
