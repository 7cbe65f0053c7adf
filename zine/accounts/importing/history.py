"""`imports.yaml`: what each import did, and the undoing of the last."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from zine.accounts.books import Books
from zine.accounts.reader_list import entry_for, named_outside_ledger, with_entries_changed
from zine.source.document import Document
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.money import show_amount
from zine.source.people import parse_people
from zine.source.schema import Amount, Date, Line, Model, Several, StoredFile, slug
from zine.source.splice import with_items, without_items
from zine.source.writing import write_file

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


def opening_entry(day: date, reader: str, amount: Decimal, note: str, mark: str) -> dict[str, Any]:
    """For the ledger. `mark` is that of the imported row."""
    return {"date": day, "reader": reader, "amount": amount, "note": note, "imported": mark}


class Undo:
    """Takes back the last import, as far as nothing has been built on it.

    Nothing is written until `commit`, and one that was cut short can be made again.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder, self._history = folder, History(folder)
        if not self._history.imports:
            raise Refusal.of("There is no import to undo.")
        self.last = last = self._history.imports[-1]
        books = Books(folder)
        self._ledger = books.ledger
        opening = self._ledger.opening_credits
        self._taken = {
            reader: opening[reader] - before
            for reader, before in last.opening.items()
            if reader in folder.people and opening[reader] != before
        }
        # An entry that an issue's record has counted must stay, and is corrected by another.
        self._deleted: dict[str, int] = {}
        uncounted, stands = set(books.check.new), set(map(id, self._ledger.standing()))
        for at, entry in enumerate(self._ledger.entries):
            is_ours = entry.imported and entry.date == last.date and id(entry) in stands
            is_whole = entry.amount == self._taken.get(entry.reader)
            if is_ours and is_whole and self._ledger.bookings[at] in uncounted:
                self._deleted[entry.reader] = at
        added = [reader for reader in last.added if reader in folder.people]
        in_use = self._in_use(added)
        self._removed = [reader for reader in added if reader not in in_use]
        self._kept = [folder.people[reader].name for reader in added if reader in in_use]
        changed = [each for each in last.changed if each.reader in folder.people]
        self._restored = {each.reader: self._to_restore(each) for each in changed}

    def _in_use(self, readers: list[str]) -> set[str]:
        deleted, names = set(self._deleted.values()), self._folder.directory.names
        staying = [entry for at, entry in enumerate(self._ledger.entries) if at not in deleted]
        booked = {reader for entry in staying for reader in (entry.reader, entry.to)}
        named = named_outside_ledger(self._folder) if readers else set()
        return {r for r in readers if r in booked or named & {slug(r), slug(names[r])}}

    def _to_restore(self, changed: Changed) -> dict[str, str]:
        """What the editor has changed again since is left."""
        now = entry_for(self._folder, self._folder.people[changed.reader])
        keys = {
            key
            for key in changed.before | changed.after
            if key in now and now[key].strip() == changed.after.get(key, "").strip()
        }
        if "address" in changed.after and "address" not in keys:
            keys -= {"country", "verbatim"}
        return {key: changed.before.get(key, "").strip() for key in sorted(keys)}

    def summary(self) -> Iterator[str]:
        yield f"Readers removed: {len(self._removed)}."
        if restored := sum(bool(each.keys() - {"imported"}) for each in self._restored.values()):
            yield f"Readers whose details are put back: {restored}."
        total = sum(self._taken.values(), Decimal(0))
        yield f"Opening credit taken back: {show_amount(total, self._folder.settings.currency)}."
        if kept := self._kept:
            names = [*kept[:5], plural(len(kept) - 5, "other")] if kept[6:] else kept
            yield (
                f"Kept, because a payment, a game or an issue refers to them: {listed(names)}. "
                "Removing one makes them a former reader."
            )

    def commit(self, today: date) -> None:
        """The ledger goes first: it cannot name one who is not on the list."""
        folder, documents = self._folder, []
        if self._taken:
            documents.append(self._corrected_ledger(today))
        removed = set(self._removed)
        places = [at for at, reader in enumerate(folder.people) if reader in removed]
        people = without_items(
            with_entries_changed(folder, self._restored), ("subscribers",), places
        )
        parse_people(people)
        last = [len(self._history.imports) - 1]
        documents += [people, without_items(self._history.document, ("imports",), last)]
        for document in documents:
            write_file(document.path, document.text)

    def _corrected_ledger(self, today: date) -> Document:
        document = without_items(self._ledger.document, ("entries",), self._deleted.values())
        marks = {entry.reader: entry.imported for entry in self._ledger.entries if entry.imported}
        corrections = [
            opening_entry(today, reader, -amount, "Import undone", marks[reader])
            for reader, amount in self._taken.items()
            if reader not in self._deleted and reader in marks
        ]
        return with_items(document, ("entries",), corrections) if corrections else document
