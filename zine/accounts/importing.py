"""Adds a spreadsheet's readers and their opening credit: all of them, or none, and only once."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from pathlib import Path

from zine.accounts.addresses import inland_address, postal_address, street_key
from zine.accounts.arrivals import Arrival, last_issue_out, read_arrivals
from zine.accounts.books import Books
from zine.accounts.entries import Register, entry_for
from zine.accounts.spreadsheet import read_sheet
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.money import show_amount
from zine.source.people import Person
from zine.source.schema import slug
from zine.source.splice import with_items
from zine.source.writing import write_file


class Import:
    """Works out what a file would add. Nothing is written until `commit`."""

    def __init__(
        self, folder: Folder, path: Path, sheet_name: str | None, after: int | None, verbatim: bool
    ) -> None:
        self._folder, self._path, self._books = folder, path, Books(folder)
        self._sheet = read_sheet(path, sheet_name)
        self._after = last_issue_out(folder) if after is None else after
        self._findings = Findings()
        self._findings.warn(*self._sheet.warnings)
        self.added: list[Arrival] = []
        # Those on the list whose opening credit an interrupted import did not write.
        self.mended: list[Arrival] = []
        self.known = 0
        self._sort(read_arrivals(self._books, self._sheet, self._after, after is None, verbatim))
        self._findings.settle()
        self.warnings = self._findings.warnings

    def _sort(self, arrivals: list[Arrival]) -> None:
        folder, exported = self._folder, self._sheet.exported
        people = folder.people.values()
        before, register = Register(folder, people), Register(folder, people)
        by_mark = {person.imported.removesuffix("-0"): person for person in people}
        by_address = {inland_address(folder, person): person for person in people}
        opening = {entry.imported: entry.amount for entry in self._books.ledger.entries}
        rows: dict[str, Arrival] = {}
        for arrival in arrivals:
            person = arrival.person
            mark = person.imported.removesuffix("-0")
            # An export's ids tell apart namesakes whom nothing else does.
            known = by_mark.get(mark) or (
                self._by_id(person) or before.same(person) if exported else register.same(person)
            )
            if known is None:
                known = self._add(arrival, register, by_address)
                by_mark[mark], rows[known.id] = known, arrival
            elif known.id in rows and known.id not in folder.people:
                self._repeated(arrival, rows[known.id])
            else:
                self.known += 1
                if arrival.credit and known.imported == person.imported not in opening:
                    opening[known.imported] = arrival.credit
                    self.mended.append(Arrival(arrival.line, known, arrival.credit))
                self._compare(arrival, known, opening.get(known.imported, Decimal(0)))

    def _by_id(self, person: Person) -> Person | None:
        """Unless the export is another zine's, where the id was someone else's."""
        known = self._folder.people.get(person.id)
        if known is None or known.id == slug(person.name) or known.name == person.name:
            return known
        renamed = person.model_copy(update={"name": known.name})
        return Register(self._folder, [known]).same(renamed)

    def _warn(self, arrival: Arrival, message: str) -> None:
        self._findings.warn(Mistake(message, self._path, arrival.line))

    def _add(
        self, arrival: Arrival, register: Register, by_address: dict[tuple[str, ...], Person]
    ) -> Person:
        person = register.with_free_id(arrival.person)
        if register.has_name(person.name):
            self._warn(
                arrival,
                f"There is another {person.name}, so this one is {person.id}. If they are one "
                "person, use `zine ledger transfer` and `zine subs remove`.",
            )
        if person.has_address and (other := by_address.get(inland_address(self._folder, person))):
            self._warn(arrival, f"{person.name} is added at the same address as {other.name}.")
        register.add(person)
        self.added.append(Arrival(arrival.line, person, arrival.credit))
        return person

    def _repeated(self, arrival: Arrival, first: Arrival) -> None:
        words = f"{arrival.person.name} is also on line {first.line}"
        if (arrival.credit, arrival.person.status) == (first.credit, first.person.status):
            self._warn(arrival, f"{words}, so this row is left out.")
        else:
            message = f"{words}, with another credit or status. Make the two rows one."
            self._findings.add(Mistake(message, self._path, arrival.line))

    def _compare(self, arrival: Arrival, known: Person, opening: Decimal) -> None:
        old, new = (
            ([*map(street_key, inland_address(self._folder, each))], each.status)
            for each in (known, arrival.person)
        )
        if old != new or arrival.credit not in (0, opening, self._books.balances[known.id]):
            self._warn(
                arrival,
                f"{known.name} is already on the list, with another address, status or credit, "
                "and is unchanged. Use `zine subs change` or `zine pay`.",
            )

    def preview(self) -> list[tuple[str, ...]]:
        folder = self._folder
        return [
            (
                each.person.name,
                each.person.status,
                show_amount(each.credit, folder.settings.currency),
                ", ".join(postal_address(folder, each.person)) or each.person.email,
            )
            for each in (*self.added, *self.mended)
        ]

    def summary(self) -> Iterator[str]:
        if "until" in self._sheet.header.cells and self._after is not None:
            yield f"Last issues are counted from issue {self._after}. --after N changes that."
        if self.mended:
            yield f"An earlier import left {plural(len(self.mended), 'reader')} without credit."
        total = sum((each.credit for each in (*self.added, *self.mended)), Decimal(0))
        yield f"Total opening credit: {show_amount(total, self._folder.settings.currency)}."

    def commit(self, today: date) -> None:
        """The readers go first: the ledger cannot name one who is not on the list."""
        documents = []
        if people := [entry_for(self._folder, each.person) for each in self.added]:
            documents.append(with_items(self._folder.people_file, ("subscribers",), people))
        entries = [
            {
                "date": today,
                "reader": each.person.id,
                "amount": each.credit,
                "note": "Opening credit",
                "imported": each.person.imported,
            }
            for each in (*self.added, *self.mended)
            if each.credit
        ]
        if entries:
            documents.append(self._books.ledger.with_entries(entries))
        for document in documents:
            write_file(document.path, document.text)
