"""Adds a spreadsheet's readers and their opening credit: all of them, or none, and only once."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path

from zine.accounts.addresses import inland_address, postal_address
from zine.accounts.books import Books
from zine.accounts.entries import Register, entry_for, with_entries_changed
from zine.accounts.importing.columns import Column, has_names, read_columns
from zine.accounts.importing.credit import CreditReader
from zine.accounts.importing.history import History, opening_credits
from zine.accounts.importing.names import Households
from zine.accounts.importing.people import read_person, with_status
from zine.accounts.importing.review import BALANCES, KEEP, SAME, SKIP, Choices, Review, row_topic
from zine.accounts.importing.rows import is_export, read_rows
from zine.accounts.importing.table import Table, read_table
from zine.accounts.importing.updates import Arrival, Update, changed_details
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.money import show_amount
from zine.source.people import Person, parse_people
from zine.source.schema import slug
from zine.source.splice import with_items
from zine.source.writing import write_file

_BALANCES = {
    "opening": "What each had when they came here; later payments and issues count on top",
    "current": "What each has today",
}


@dataclass(frozen=True)
class _Booking:
    reader: str
    mark: str
    amount: Decimal


class Import:
    """Works out what a file would do, and what is in doubt. Nothing is written until `commit`."""

    def __init__(self, folder: Folder, path: Path, choices: Choices) -> None:
        self._folder, self._books = folder, Books(folder)
        self._history = History(folder)
        self._opening = opening_credits(self._books.ledger.standing())
        self._ever_booked = opening_credits(self._books.ledger.entries)
        self.review = Review(path, choices)
        self.table: Table | None = None
        self.columns: list[Column] = []
        self.added: list[Arrival] = []
        self.updated: list[Update] = []
        # Of those on the list who are left as they were: all, and those whose rows differ.
        self.known = self.differing = 0
        self._after: int | None = None
        with self.review.collect():
            self._sort(list(self._arrivals()))

    @property
    def is_ready(self) -> bool:
        return not self.review.mistakes and not self.review.open_questions

    def _arrivals(self) -> Iterator[Arrival]:
        review = self.review
        self.table = table = read_table(review)
        if table is None:
            return
        self.columns = columns = read_columns(table, review)
        if columns and not has_names(columns):
            if not review.open_questions:
                review.mistake(table.header[0], "No column holds the names. Say which does.")
            return
        credits = CreditReader(self._books, columns, review, table.header[0])
        self._after = credits.after
        for typed in read_rows(table, columns, review):
            with review.collect():
                row = with_status(typed, review)
                person = read_person(self._folder, row, review, is_export(columns))
                credit = credits.read(row, person)
                person = self._marked(person, row.cells.get("id", ""), credit)
                yield Arrival(row.line, person, credit, frozenset(row.cells))

    def _marked(self, person: Person, id_: str, credit: Decimal | None) -> Person:
        """A row with no credit is marked so, lest a later balance pass for a lost opening one."""
        parts = (id_, person.name, *inland_address(self._folder, person), person.email)
        mark = hashlib.sha256(slug(" ".join(parts)).encode()).hexdigest()[:10]
        return person.model_copy(update={"imported": mark if credit else f"{mark}-0"})

    def _sort(self, arrivals: list[Arrival]) -> None:
        folder, exported = self._folder, is_export(self.columns)
        people = folder.people.values()
        before, register = Register(folder, people), Register(folder, people)
        households = Households(folder)
        by_mark = {person.imported.removesuffix("-0"): person for person in people}
        by_address = {inland_address(folder, person): person for person in people}
        rows: dict[str, Arrival] = {}
        for arrival in arrivals:
            person = arrival.person
            mark = person.imported.removesuffix("-0")
            if mark in by_mark:
                known: Person | None = by_mark[mark]
            elif exported:
                # An export's ids tell apart namesakes whom nothing else does.
                known = self._by_id(person) or before.same(person)
            else:
                known = register.same(person) or self._lookalike(arrival, households)
            if known is None:
                known = by_mark[mark] = self._add(arrival, register, by_address)
                households.add(known)
            elif known.id in rows:
                self._repeated(arrival, rows[known.id])
            else:
                self._compare(arrival, known)
            rows.setdefault(known.id, arrival)

    def _by_id(self, person: Person) -> Person | None:
        """Unless the export is another zine's, where the id was someone else's."""
        known = self._folder.people.get(person.id)
        if known is None or known.id == slug(person.name) or known.name == person.name:
            return known
        renamed = person.model_copy(update={"name": known.name})
        return Register(self._folder, [known]).same(renamed)

    def _lookalike(self, arrival: Arrival, households: Households) -> Person | None:
        other = households.lookalike(arrival.person)
        if other is None:
            return None
        text = f"'{arrival.person.name}' has the same address as '{other.name}'. Who are they?"
        options = {SAME: "One person", KEEP: "Two people", SKIP: "Leave this row out"}
        answer = self.review.ask(row_topic(arrival.line), arrival.line, text, options)
        return other if answer == SAME else None

    def _add(
        self, arrival: Arrival, register: Register, by_address: dict[tuple[str, ...], Person]
    ) -> Person:
        person = register.with_free_id(arrival.person)
        if register.has_name(person.name):
            self.review.warning(
                arrival.line,
                f"There is another {person.name}, so this one is {person.id}. If they are one "
                "person, use `zine ledger transfer` and `zine subs remove`.",
            )
        if person.has_address and (other := by_address.get(inland_address(self._folder, person))):
            message = f"{person.name} is added at the same address as {other.name}."
            self.review.warning(arrival.line, message)
        register.add(person)
        self.added.append(replace(arrival, person=person))
        return person

    def _repeated(self, arrival: Arrival, first: Arrival) -> None:
        words = f"{arrival.person.name} is also on line {first.line}"
        if arrival.credit in (None, first.credit or 0) and (
            arrival.person.status == first.person.status
        ):
            self.review.warning(arrival.line, f"{words}, so this row is left out.")
        else:
            message = f"{words}, with another credit or status. Make the two rows one."
            self.review.mistake(arrival.line, message)

    def _compare(self, arrival: Arrival, known: Person) -> None:
        credit, opening = arrival.credit, self._opening[known.id]
        balance = self._books.balances[known.id]
        details = changed_details(self._folder, known, arrival, self.review)
        is_uncredited = (
            known.imported == arrival.person.imported and not self._ever_booked[known.id]
        )
        if self.review.choices.update:
            correction = self._correction(arrival, opening, balance)
            if details or correction:
                details["imported"] = arrival.person.imported
                self.updated.append(Update(known, details, correction))
                return
        elif credit and is_uncredited:
            # An import that was cut short wrote the reader, but not their credit.
            self.updated.append(Update(known, {}, credit))
            return
        elif details or credit not in (None, opening, balance):
            self.differing += 1
            self.review.warning(
                arrival.line,
                f"{known.name} is already on the list, with other details or credit, and is "
                "unchanged. To take this row's, add --update.",
            )
        self.known += 1

    def _correction(self, arrival: Arrival, opening: Decimal, balance: Decimal) -> Decimal:
        credit = arrival.credit
        if credit is None:
            return Decimal(0)
        if opening == balance:
            return credit - opening
        if credit == opening and not self.review.answer(BALANCES):
            return Decimal(0)
        text = (
            f"{arrival.person.name} has paid or been charged here already. "
            "Which credit does the file give?"
        )
        answer = self.review.ask(BALANCES, arrival.line, text, _BALANCES)
        if not answer:
            return Decimal(0)
        return credit - (balance if answer == "current" else opening)

    def _money(self, amount: Decimal) -> str:
        return show_amount(amount, self._folder.settings.currency)

    def _bookings(self) -> list[_Booking]:
        new = [_Booking(e.person.id, e.person.imported, e.credit) for e in self.added if e.credit]
        return new + [_Booking(e.known.id, e.mark, e.credit) for e in self.updated if e.credit]

    def preview(self) -> list[tuple[str, ...]]:
        """The line, name, status, credit and address of each new reader."""
        return [
            (
                str(each.line),
                each.person.name,
                each.person.status,
                self._money(each.credit or Decimal(0)),
                ", ".join(postal_address(self._folder, each.person)) or each.person.email,
            )
            for each in self.added
        ]

    def changes(self) -> list[tuple[str, ...]]:
        """For those on the list: the name, what changes, from what, and to what."""
        rows: list[tuple[str, ...]] = []
        for update in self.updated:
            name, before = update.known.name, entry_for(self._folder, update.known)
            for key, text in update.details.items():
                if key != "imported":
                    old, new = (", ".join(each.splitlines()) for each in (before[key], text))
                    rows.append((name, key, old, new))
            if update.credit:
                balance = self._books.balances[update.known.id]
                amounts = map(self._money, (balance, balance + update.credit))
                rows.append((name, "credit", *amounts))
        return rows

    def summary(self) -> Iterator[str]:
        if self._after is not None:
            yield f"Last issues are counted from issue {self._after}. --after N changes that."
        total = sum((each.amount for each in self._bookings()), Decimal(0))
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
        folder, bookings = self._folder, self._bookings()
        details = {each.known.id: each.details for each in self.updated if each.details}
        people = with_entries_changed(folder, details)
        if self.added:
            new = [entry_for(folder, each.person) for each in self.added]
            people = with_items(people, ("subscribers",), new)
        if details:
            parse_people(people)
        record = {
            "date": today,
            "file": self.review.path.name,
            "added": [each.person.id for each in self.added],
            "changed": [each.record(folder) for each in self.updated if each.details],
            "opening": {each.reader: self._opening[each.reader] for each in bookings},
        }
        documents = [with_items(self._history.document, ("imports",), [record]), people]
        entries = [
            {
                "date": today,
                "reader": each.reader,
                "amount": each.amount,
                "note": "Corrected" if self._opening[each.reader] else "Opening credit",
                "imported": each.mark,
            }
            for each in bookings
        ]
        if entries:
            documents.append(self._books.ledger.with_entries(entries))
        for document in documents:
            write_file(document.path, document.text)
