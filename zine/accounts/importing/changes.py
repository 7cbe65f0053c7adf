"""What the rows would change: new readers, and the details and credit of those on the list."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from zine.accounts.addresses import inland_address, street_key
from zine.accounts.books import Books
from zine.accounts.importing.credit import IssueCounter
from zine.accounts.importing.matching import is_respelt
from zine.accounts.importing.people import IncomingReader, Match
from zine.accounts.importing.review import BALANCES, Review
from zine.accounts.ledger import totals
from zine.accounts.reader_list import entry_for
from zine.source.folder import Folder
from zine.source.people import Person, person_from
from zine.source.remedies import Act, Remedy

_PLAIN = ("phone", "print", "status", "delivery", "copies", "suspended", "price", "note")
_BALANCES = {
    "opening": "What each had when they came here; later payments and issues count on top",
    "current": "What each has today",
}


@dataclass(frozen=True)
class Change:
    """A new reader, or an update to one who is on the list."""

    line: int
    reader: Person
    # By key of their entry, what an update changes.
    details: dict[str, str]
    # To be added to their opening credit.
    credit: Decimal
    # How the row's issues became credit.
    counted: dict[str, Any]

    @property
    def mark(self) -> str:
        return self.details.get("imported", self.reader.imported)

    def record(self, folder: Folder) -> dict[str, Any]:
        entry = entry_for(folder, self.reader)
        before = {key: entry[key] for key in self.details}
        return {"reader": self.reader.id, "before": before, "after": self.details}


class Changes:
    """Credit comes after matching: what a last issue is worth depends on whose it is."""

    def __init__(
        self, books: Books, counter: IssueCounter, review: Review, rows: list[Match]
    ) -> None:
        self._books, self._counter, self._review = books, counter, review
        self._opening = books.ledger.opening_credits
        self._ever_booked = totals((e.reader, e.amount) for e in books.ledger.entries if e.imported)
        self.added: list[Change] = []
        self.updated: list[Change] = []
        self.known = self.differing = 0
        firsts: dict[str, IncomingReader] = {}
        for incoming, reader in rows:
            first = firsts.setdefault(reader.id, incoming)
            with review.collect():
                if first is not incoming:
                    self._repeated(incoming, first)
                elif reader.id in books.folder.people:
                    self._compare(incoming, reader)
                else:
                    credit = counter.today(incoming) or Decimal(0)
                    marked = reader.model_copy(update={"imported": _mark(incoming, credit)})
                    counted = counter.record(incoming, reader.id, credit)
                    self.added.append(Change(incoming.line, marked, {}, credit, counted))

    def _repeated(self, incoming: IncomingReader, first: IncomingReader) -> None:
        words = f"{incoming.person.name} is also on line {first.line}"
        credit, earlier = self._counter.today(incoming), self._counter.today(first)
        if credit in (None, earlier or 0) and incoming.person.status == first.person.status:
            self._review.warning(incoming.line, f"{words}, so this row is left out.")
        else:
            message = f"{words}, with another credit or status. Make the two rows one."
            self._review.mistake(incoming.line, message)

    def _compare(self, incoming: IncomingReader, known: Person) -> None:
        details = _changed_details(self._books.folder, known, incoming, self._review)
        opening, unchanged = self._opening[known.id], self._counter.unchanged(incoming, known)
        if not self._review.choices.update:
            self._leave(incoming, known, bool(details), unchanged)
            return
        correction = self._correction(incoming, known) if unchanged is None else unchanged - opening
        if details or correction:
            details["imported"] = _mark(incoming, opening + correction)
            self._update(incoming, known, details, correction)
        else:
            self.known += 1

    def _leave(
        self, incoming: IncomingReader, known: Person, differs: bool, unchanged: Decimal | None
    ) -> None:
        # An import that was undone or cut short left the reader, but not their credit.
        if known.imported == incoming.person.imported and not self._ever_booked[known.id]:
            if credit := self._counter.opening(incoming, known) if unchanged is None else unchanged:
                self._update(incoming, known, {}, credit)
                return
        elif unchanged is None and not differs:
            agreeing = (None, self._opening[known.id], self._books.balances[known.id])
            differs = self._counter.today(incoming) not in agreeing
        self.known += 1
        if differs:
            self.differing += 1
            self._review.warning(
                incoming.line,
                f"{known.name} is already on the list, with other details or credit, and is "
                "unchanged.",
                Remedy(Act.UPDATE_READERS, to="take this row's"),
            )

    def _update(
        self, incoming: IncomingReader, known: Person, details: dict[str, str], credit: Decimal
    ) -> None:
        counted = self._counter.record(incoming, known.id, self._opening[known.id] + credit)
        self.updated.append(Change(incoming.line, known, details, credit, counted))

    def _correction(self, incoming: IncomingReader, known: Person) -> Decimal:
        opening, balance = self._opening[known.id], self._books.balances[known.id]
        has_had_issues = self._counter.has_had_issues(incoming, known)
        if not has_had_issues:
            credit = self._counter.today(incoming)
            if credit is None or (credit == opening and not self._review.answer(BALANCES)):
                return Decimal(0)
        answer = "opening"
        if has_had_issues or opening != balance:
            text = (
                f"{incoming.person.name} has paid or been charged here already. "
                "Which credit does the file give?"
            )
            answer = self._review.ask(BALANCES, incoming.line, text, _BALANCES)
        if answer == "current":
            return (self._counter.today(incoming) or 0) - balance
        credit = self._counter.opening(incoming, known) if answer else None
        return Decimal(0) if credit is None else credit - opening


def _mark(incoming: IncomingReader, credit: Decimal) -> str:
    """A row with no credit is marked so, lest a later balance pass for a lost opening one."""
    return incoming.person.imported + ("" if credit else "-0")


def _changed_details(
    folder: Folder, known: Person, incoming: IncomingReader, review: Review
) -> dict[str, str]:
    """An empty cell changes nothing."""
    person = incoming.person
    old, new = entry_for(folder, known), entry_for(folder, person)
    keys = [key for key in _PLAIN if key in incoming.cells]
    old_street, new_street = (
        [*map(street_key, inland_address(folder, each))] for each in (known, person)
    )
    if old_street == new_street and person.country:
        keys.append("country")
    # If the row is as it was when imported, any difference is a later change, made here.
    if known.imported.removesuffix("-0") != person.imported.removesuffix("-0"):
        if "id" in incoming.cells or is_respelt(known.name, person.name):
            keys.append("name")
        if person.email:
            keys.append("email")
        # A list that has only the street must not take the town away.
        if new_street != old_street[: len(new_street)]:
            keys += ["address", "country", "verbatim"]
    details = {key: new[key].strip() for key in keys if new[key].strip() != old[key].strip()}
    if details and review.choices.update:
        with review.collect():
            person_from(old | details, folder.settings.currency, review.path, incoming.line)
    return details
