"""Adds a spreadsheet's readers and their opening credit: all of them, or none, and only once."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from zine.accounts.addresses import inland_address, postal_address
from zine.accounts.books import Books
from zine.accounts.entries import Register, entry_for, with_entries_changed
from zine.accounts.importing.columns import Column, has_names, read_columns
from zine.accounts.importing.counting import Counting
from zine.accounts.importing.credit import CreditReader
from zine.accounts.importing.history import History, opening_credits
from zine.accounts.importing.names import Households, name_key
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
from zine.source.remedies import Act, Remedy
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


def _with_credit(arrival: Arrival, credit: Decimal | None) -> Arrival:
    """A row with no credit is marked so, lest a later balance pass for a lost opening one."""
    mark = arrival.person.imported + ("" if credit else "-0")
    person = arrival.person.model_copy(update={"imported": mark})
    return replace(arrival, person=person, credit=credit)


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
        # The issue that new readers' last issues are counted from, if the file gives any.
        self.counted_from: int | None = None
        # By reader, how their issues became credit.
        self._counted: dict[str, dict[str, Any]] = {}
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
        arrivals = []
        for typed in read_rows(table, columns, review):
            with review.collect():
                row = with_status(typed, review)
                person = read_person(self._folder, row, review, is_export(columns))
                arrivals.append(
                    Arrival(row.line, self._marked(person, row.cells.get("id", "")), row)
                )
        self._reckon(list(self._matched(arrivals, table.crossed)), credits)

    def _marked(self, person: Person, id_: str) -> Person:
        parts = (id_, person.name, *inland_address(self._folder, person), person.email)
        mark = hashlib.sha256(slug(" ".join(parts)).encode()).hexdigest()[:10]
        return person.model_copy(update={"imported": mark})

    def _matched(
        self, arrivals: list[Arrival], crossed: dict[int, str]
    ) -> Iterator[tuple[Arrival, Person]]:
        """Each row with its reader, who may be a new one."""
        folder, exported = self._folder, is_export(self.columns)
        people = folder.people.values()
        before, register = Register(folder, people), Register(folder, people)
        households = Households(folder)
        by_mark = {person.imported.removesuffix("-0"): person for person in people}
        by_address = {inland_address(folder, person): person for person in people}
        found = [by_mark.get(each.person.imported) or before.same(each.person) for each in arrivals]
        rowless = self._rowless([each for each in found if each])
        for arrival in arrivals:
            person, other, likeness = arrival.person, None, ""
            namesakes = rowless[name_key(person.name)]
            if person.imported in by_mark:
                known: Person | None = by_mark[person.imported]
            elif exported:
                # An export's ids tell apart namesakes whom nothing else does.
                known = self._by_id(person) or before.same(person)
            elif not (known := register.same(person)):
                if other := households.lookalike(person):
                    is_email = person.email and person.email.lower() == other.email.lower()
                    address = "e-mail address" if is_email else "address"
                    likeness = f"has the same {address} as '{other.name}'"
                elif namesakes:
                    other = namesakes[0]
                    where = ", ".join(inland_address(folder, other)) or other.email or other.id
                    likeness = f"may be '{other.name}' of {where}, who has no other row"
            answer = self._ask_who(arrival, crossed.get(arrival.line, ""), likeness)
            if other and answer == SAME:
                known = other
                rowless[name_key(other.name)] = [
                    each for each in rowless[name_key(other.name)] if each.id != other.id
                ]
            elif not answer:
                continue
            if known is None:
                known = by_mark[person.imported] = self._add(arrival, register, by_address)
                households.add(known)
            yield arrival, known

    def _rowless(self, found: list[Person]) -> dict[tuple[str, ...], list[Person]]:
        """By name, those who may have moved: the file is not new here, yet no row is theirs."""
        is_again = (
            self.review.choices.update
            or any(each.imported for each in found)
            or any(each.file == self.review.path.name for each in self._history.imports)
        )
        rowless, ids = defaultdict(list), {each.id for each in found}
        for person in self._folder.people.values():
            if is_again and person.id not in ids:
                rowless[name_key(person.name)].append(person)
        return rowless

    def _ask_who(self, arrival: Arrival, crossed: str, likeness: str) -> str:
        """A row has one answer, so all its doubts are one question. With none, it is kept."""
        line, name = arrival.line, arrival.person.name
        options = {SKIP: "Leave this row out"} if crossed else {}
        doubts = [f"is in a row that is {crossed}"] if crossed else []
        if likeness:
            options |= {SAME: "One person", KEEP: "Two people", SKIP: "Leave this row out"}
            text = f"'{name}' {', and '.join([*doubts, likeness])}. Who are they?"
        elif crossed:
            options[KEEP] = "Still a reader"
            text = f"'{name}' {doubts[0]}. Have they been crossed off?"
            # The answer that joined this row to its reader still holds at the next import.
            if self.review.answer(row_topic(line)) == SAME:
                options[SAME] = "Still a reader, who is on the list"
        else:
            return KEEP
        return self.review.ask(row_topic(line), line, text, options)

    def _reckon(self, matched: list[tuple[Arrival, Person]], credits: CreditReader) -> None:
        """Credit comes after matching: what a last issue is worth depends on whose it is."""
        people = self._folder.people
        listed = [(arrival, known) for arrival, known in matched if known.id in people]
        counting = Counting(self._books, self._history, credits, self.review, listed)
        self.counted_from = counting.after
        rows: dict[str, Arrival] = {}
        for arrival, reader in matched:
            first = rows.setdefault(reader.id, arrival)
            with self.review.collect():
                if first is not arrival:
                    self._repeated(
                        *(replace(e, credit=counting.today(e)) for e in (arrival, first))
                    )
                elif reader.id in people:
                    self._compare(arrival, reader, counting)
                else:
                    credit = counting.today(arrival)
                    self.added.append(_with_credit(replace(arrival, person=reader), credit))
                    record = counting.record(arrival, reader.id, credit or Decimal(0), is_new=True)
                    self._counted[reader.id] = record

    def _by_id(self, person: Person) -> Person | None:
        """Unless the export is another zine's, where the id was someone else's."""
        known = self._folder.people.get(person.id)
        if known is None or known.id == slug(person.name) or known.name == person.name:
            return known
        renamed = person.model_copy(update={"name": known.name})
        return Register(self._folder, [known]).same(renamed)

    def _add(
        self, arrival: Arrival, register: Register, by_address: dict[tuple[str, ...], Person]
    ) -> Person:
        person = register.with_free_id(arrival.person)
        if register.has_name(person.name):
            self.review.warning(
                arrival.line,
                f"There is another {person.name}, so this one is {person.id}.",
                Remedy(Act.TRANSFER_CREDIT, to="join their credit, if they are one person"),
                Remedy(Act.REMOVE_READER, to="drop the other entry"),
            )
        if person.has_address and (other := by_address.get(inland_address(self._folder, person))):
            message = f"{person.name} is added at the same address as {other.name}."
            self.review.warning(arrival.line, message)
        register.add(person)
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

    def _compare(self, arrival: Arrival, known: Person, counting: Counting) -> None:
        opening, balance = self._opening[known.id], self._books.balances[known.id]
        details = changed_details(self._folder, known, arrival, self.review)
        unchanged = counting.unchanged(arrival, known)
        if self.review.choices.update:
            if unchanged is None:
                correction = self._correction(arrival, known, counting)
            else:
                correction = unchanged - opening
            if details or correction:
                details["imported"] = _with_credit(arrival, opening + correction).person.imported
                self._update(arrival, Update(known, details, correction), counting)
                return
        else:
            # An import that was undone or cut short left the reader, but not their credit.
            is_uncredited = (
                known.imported == arrival.person.imported and not self._ever_booked[known.id]
            )
            read = counting.opening(arrival, known) if is_uncredited and unchanged is None else None
            if is_uncredited and (credit := unchanged or read):
                self._update(arrival, Update(known, {}, credit), counting)
                return
            if details or (
                unchanged is None
                and not is_uncredited
                and counting.today(arrival) not in (None, opening, balance)
            ):
                self.differing += 1
                self.review.warning(
                    arrival.line,
                    f"{known.name} is already on the list, with other details or credit, and is "
                    "unchanged.",
                    Remedy(Act.UPDATE_READERS, to="take this row's"),
                )
        self.known += 1

    def _update(self, arrival: Arrival, update: Update, counting: Counting) -> None:
        self.updated.append(update)
        reader = update.known.id
        credit = self._opening[reader] + update.credit
        self._counted[reader] = counting.record(arrival, reader, credit, is_new=False)

    def _correction(self, arrival: Arrival, known: Person, counting: Counting) -> Decimal:
        opening, balance = self._opening[known.id], self._books.balances[known.id]
        has_had_issues = counting.has_had_issues(arrival, known)
        if not has_had_issues:
            credit = counting.today(arrival)
            if credit is None or (credit == opening and not self.review.answer(BALANCES)):
                return Decimal(0)
        answer = "opening"
        if has_had_issues or opening != balance:
            text = (
                f"{arrival.person.name} has paid or been charged here already. "
                "Which credit does the file give?"
            )
            answer = self.review.ask(BALANCES, arrival.line, text, _BALANCES)
        if answer == "current":
            return (counting.today(arrival) or 0) - balance
        credit = counting.opening(arrival, known) if answer else None
        return Decimal(0) if credit is None else credit - opening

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
        if (after := self.counted_from) is not None:
            if self.known or self.updated:
                yield (
                    f"New readers' last issues are counted from issue {after}, and an "
                    "opening credit from the issue at which it began."
                )
            else:
                yield f"Last issues are counted from issue {after}."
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
        if counted := {reader: how for reader, how in self._counted.items() if how}:
            record["counted"] = counted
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
