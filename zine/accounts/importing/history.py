"""`imports.yaml`: what each import did, and the undoing of the last."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from zine.accounts.ledger import Entry
from zine.source.document import Document
from zine.source.folder import Folder
from zine.source.schema import Amount, Date, Line, Model, Several, StoredFile

HISTORY = "imports.yaml"


class Changed(Model):
    """The keys of a reader's entry that were changed. One that is missing was empty."""

    reader: Line
    before: dict[str, str] = {}
    after: dict[str, str] = {}


class Counted(Model):
    """How a row's issues became credit, which later issues and prices must not alter."""

    # A digest of what the row said.
    row: Line
    # The opening credit that it left the reader with.
    credit: Amount
    # The issue that a last issue was counted from.
    after: int | None = None
    # The folder of the last issue that had been published here.
    published: Line = ""


class Imported(Model):
    date: Date
    file: Line
    added: Several[Line] = ()
    changed: list[Changed] = []
    # By reader, where the import booked some: their opening credit before it.
    opening: dict[str, Amount] = {}
    # By reader, where the row gave issues.
    counted: dict[str, Counted] = {}


class _HistoryFile(StoredFile):
    imports: list[Imported] = []


class History:
    def __init__(self, folder: Folder) -> None:
        header = "# What each import did, so that it can be undone.\n"
        self.document = Document.load_or_new(folder.root / HISTORY, header)
        self.imports = self.document.parse(_HistoryFile).imports
        self.counted = {id_: how for each in self.imports for id_, how in each.counted.items()}


def opening_credits(entries: Iterable[Entry]) -> dict[str, Decimal]:
    """By reader, what imports have booked."""
    credits = defaultdict[str, Decimal](lambda: Decimal("0.00"))
    for entry in entries:
        if entry.imported:
            credits[entry.reader] += entry.amount
    return credits
