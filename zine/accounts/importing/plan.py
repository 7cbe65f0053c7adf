"""Adds a spreadsheet's readers and their opening credit: all of them, or none, and only once."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from pathlib import Path

from zine.accounts.addresses import postal_address
from zine.accounts.books import Books
from zine.accounts.importing.changes import Change, Changes
from zine.accounts.importing.columns import Column, has_names, is_export, read_columns
from zine.accounts.importing.credit import CreditReader, IssueCounter
from zine.accounts.importing.history import History, opening_entry
from zine.accounts.importing.matching import Matcher
from zine.accounts.importing.people import read_reader
from zine.accounts.importing.review import Choices, Review
from zine.accounts.importing.rows import read_rows
from zine.accounts.importing.table import ListTable, read_table
from zine.accounts.reader_list import entry_for, with_entries_changed
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.money import show_amount
from zine.source.people import Person, parse_people
from zine.source.remedies import Act, Remedy
from zine.source.splice import with_items
from zine.source.writing import write_file


def _delivery(reader: Person) -> str:
    ways = {"post": reader.by_post, "e-mail": reader.by_email}
    return " and ".join(way for way, is_used in ways.items() if is_used)


class Import:
    """Works out what a file would do, and what is in doubt. Nothing is written until `commit`."""

    def __init__(self, folder: Folder, path: Path, choices: Choices) -> None:
        self._folder, self._books = folder, Books(folder)
        self._history = History(folder)
        self.review = Review(path, choices)
        self.table: ListTable | None = None
        self.columns: list[Column] = []
        self.added: list[Change] = []
        self.updated: list[Change] = []
        # Of those on the list who are left as they were: all, and those whose rows differ.
        self.known = self.differing = 0
        # The issue that new readers' last issues are counted from, if the file gives any.
        self._counted_from: int | None = None
        with self.review.collect():
            self._read()

    @property
    def is_ready(self) -> bool:
        return not self.review.mistakes and not self.review.open_questions

    def _read(self) -> None:
        review = self.review
        self.table = table = read_table(review)
        if table is None:
            return
        self.columns = columns = read_columns(table, review)
        if columns and not has_names(columns):
            if not review.open_questions:
                review.mistake(table.header.line, "No column holds the names. Say which does.")
            return
        credits = CreditReader(self._books, columns, review, table.header.line)
        readers, exported = [], is_export(columns)
        listed = (each.name for each in self._folder.people.values())
        for row in read_rows(table, columns, review, listed):
            with review.collect():
                readers.append(read_reader(self._folder, row, review, exported))
        matcher = Matcher(self._folder, self._history, review, exported)
        matched = list(matcher.matched(readers, table.crossed))
        counter = IssueCounter(credits, self._history, matched)
        changes = Changes(self._books, counter, review, matched)
        self.added, self.updated = changes.added, changes.updated
        self.known, self.differing = changes.known, changes.differing
        self._counted_from = counter.after

    def _money(self, amount: Decimal) -> str:
        return show_amount(amount, self._folder.settings.currency)

    def preview(self) -> list[tuple[str, ...]]:
        """The line, name, status, credit, address and delivery of each new reader."""
        return [
            (
                str(each.line),
                each.reader.name,
                each.reader.status,
                self._money(each.credit),
                ", ".join(postal_address(self._folder, each.reader)) or each.reader.email,
                _delivery(each.reader),
            )
            for each in self.added
        ]

    def changes(self) -> list[tuple[str, ...]]:
        """For those on the list: the name, what changes, from what, and to what."""
        rows: list[tuple[str, ...]] = []
        for update in self.updated:
            name, before = update.reader.name, entry_for(self._folder, update.reader)
            for key, text in update.details.items():
                if key != "imported":
                    old, new = (", ".join(each.splitlines()) for each in (before[key], text))
                    rows.append((name, key, old, new))
            if update.credit:
                balance = self._books.balances[update.reader.id]
                amounts = map(self._money, (balance, balance + update.credit))
                rows.append((name, "credit", *amounts))
        return rows

    def summary(self) -> Iterator[str | Remedy]:
        if (after := self._counted_from) is not None:
            if self.known or self.updated:
                yield (
                    f"New readers' last issues are counted from issue {after}, and an "
                    "opening credit from the issue at which it began."
                )
            else:
                yield f"Last issues are counted from issue {after}."
                yield Remedy(Act.GIVE_LAST_ISSUE, to="count from another")
        total = sum((each.credit for each in (*self.added, *self.updated)), Decimal(0))
        yield f"Total opening credit: {self._money(total)}."

    def outcome(self, is_done: bool) -> str:
        added, updated = ("Added", "Updated") if is_done else ("Would add", "Would update")
        said = [f"{added} {plural(len(self.added), 'reader')}."]
        if self.updated:
            said.append(f"{updated} {len(self.updated)}.")
        if self.known:
            said.append(f"Already on the list, and left as they were: {self.known}.")
        return " ".join(said)

    def commit(self, today: date) -> None:
        """The history goes first, and the ledger last: it cannot name one who is not listed."""
        if not self.is_ready:
            raise Refusal.of("This import has mistakes or open questions. Settle them first.")
        if not self.added and not self.updated:
            return
        folder, opening = self._folder, self._books.ledger.opening_credits
        changes = [*self.added, *self.updated]
        bookings = [each for each in changes if each.credit]
        details = {each.reader.id: each.details for each in self.updated if each.details}
        people = with_entries_changed(folder, details)
        if self.added:
            new = [entry_for(folder, each.reader) for each in self.added]
            people = with_items(people, ("subscribers",), new)
        if details:
            parse_people(people)
        by_line = sorted(changes, key=lambda each: each.line)
        record = {
            "date": today,
            "file": self.review.path.name,
            "added": [each.reader.id for each in self.added],
            "changed": [each.record(folder) for each in self.updated if each.details],
            "opening": {each.reader.id: opening[each.reader.id] for each in bookings},
            "counted": {each.reader.id: each.counted for each in by_line if each.counted},
        }
        documents = [with_items(self._history.document, ("imports",), [record]), people]
        entries = []
        for each in bookings:
            note = "Corrected" if opening[each.reader.id] else "Opening credit"
            entries.append(opening_entry(today, each.reader.id, each.credit, note, each.mark))
        texts = {each.path: each.text for each in documents}
        if entries:
            texts[self._books.ledger.path] = self._books.ledger.with_entries(entries)
        for path, text in texts.items():
            write_file(path, text)
