"""What a row would change about a reader who is on the list already."""

from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from zine.accounts.addresses import inland_address, street_key
from zine.accounts.entries import entry_for
from zine.accounts.importing.names import is_respelt
from zine.accounts.importing.review import Review
from zine.accounts.importing.rows import Row
from zine.source.folder import Folder
from zine.source.people import Person, person_from

_PLAIN = ("phone", "print", "status", "delivery", "copies", "suspended", "price", "note")


@dataclass(frozen=True)
class Arrival:
    """A row, as a reader."""

    line: int
    person: Person
    row: Row
    # None if the row says nothing of it, or until it is known whose row it is.
    credit: Decimal | None = None

    @property
    def stated(self) -> Collection[str]:
        """The fields whose cells are not empty."""
        return self.row.cells.keys()


@dataclass(frozen=True)
class Update:
    known: Person
    # By key of their entry.
    details: dict[str, str]
    # To be added to their opening credit.
    credit: Decimal

    @property
    def mark(self) -> str:
        return self.details.get("imported", self.known.imported)

    def record(self, folder: Folder) -> dict[str, Any]:
        entry = entry_for(folder, self.known)
        before = {key: entry[key] for key in self.details}
        return {"reader": self.known.id, "before": before, "after": self.details}


def changed_details(
    folder: Folder, known: Person, arrival: Arrival, review: Review
) -> dict[str, str]:
    """An empty cell changes nothing."""
    person = arrival.person
    old, new = entry_for(folder, known), entry_for(folder, person)
    keys = [key for key in _PLAIN if key in arrival.stated]
    old_street, new_street = (
        [*map(street_key, inland_address(folder, each))] for each in (known, person)
    )
    if old_street == new_street and person.country:
        keys.append("country")
    # If the row is as it was when imported, any difference is a later change, made here.
    if known.imported.removesuffix("-0") != person.imported.removesuffix("-0"):
        if "id" in arrival.stated or is_respelt(known.name, person.name):
            keys.append("name")
        if person.email:
            keys.append("email")
        # A list that has only the street must not take the town away.
        if new_street != old_street[: len(new_street)]:
            keys += ["address", "country", "verbatim"]
    details = {key: new[key].strip() for key in keys if new[key].strip() != old[key].strip()}
    if details and review.choices.update:
        with review.collect():
            person_from(old | details, folder.settings.currency, review.path, arrival.line)
    return details
