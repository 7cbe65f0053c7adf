"""Adds a spreadsheet's readers and their opening credit: all of them, or none, and only once."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

from zine.accounts.addresses import address_lines
from zine.accounts.ledger import Ledger
from zine.accounts.spreadsheet import Row, read_sheet
from zine.source.countries import country_code
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.money import parse_amount
from zine.source.people import STATUSES, SUBSCRIBER, Person
from zine.source.schema import choose, slug
from zine.source.splice import with_items
from zine.source.writing import write_file

T = TypeVar("T")

_STATUS_WORDS = {"sub": SUBSCRIBER, "paid": SUBSCRIBER, "trader": "trade", "comp": "free"}
_NOTHING = ("-", "–", "—", "n/a", "na", "none")


@dataclass
class Imported:
    added: list[tuple[Person, Decimal]] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    warnings: list[Mistake] = field(default_factory=list)


def import_readers(folder: Folder, path: Path, today: date) -> Imported:
    findings = Findings()
    sheet = read_sheet(path)
    rows = [(row, *_reader(folder, path, row, findings)) for row in sheet.rows]
    findings.settle()
    ledger = Ledger(folder)

    outcome, entries = Imported(), []
    if sheet.ignored:
        outcome.warnings.append(Mistake(f"Ignored columns: {', '.join(sheet.ignored)}.", path))
    ids = {id_.casefold() for id_ in folder.people}
    by_row = {person.imported: person for person in folder.people.values()}
    by_name: dict[str, list[Person]] = {}
    for person in folder.people.values():
        by_name.setdefault(slug(person.name), []).append(person)
    by_address = {person.address: person for person in folder.people.values()}
    opening = {entry.reader: entry.amount for entry in ledger.entries if entry.imported}
    credited = {entry.imported for entry in ledger.entries}
    for row, person, credit in rows:
        namesakes = by_name.setdefault(slug(person.name), [])
        known = by_row.get(person.imported) or next(
            (p for p in namesakes if _same(p, person)), None
        )
        if known:
            outcome.known.append(known.name)
            if (known.address, known.status) != (person.address, person.status) or (
                credit and credit != opening.get(known.id, credit)
            ):
                message = (
                    f"{known.name} is already on the list, with another address, status or "
                    "credit, and is unchanged. Edit subscribers.yaml or use `zine pay`."
                )
                outcome.warnings.append(Mistake(message, path, row.line))
        else:
            base = slug(person.name)
            id_ = next(
                i
                for n in range(1, len(ids) + 2)
                if (i := f"{base}-{n}" if n > 1 else base) not in ids
            )
            if namesakes:
                message = f"Another {person.name} lives elsewhere, so this one is added as {id_}."
                outcome.warnings.append(Mistake(message, path, row.line))
            if person.address and (housemate := by_address.get(person.address)):
                message = f"{person.name} is added at the same address as {housemate.name}."
                outcome.warnings.append(Mistake(message, path, row.line))
            known = person.model_copy(update={"id": id_})
            ids.add(id_)
            namesakes.append(known)
            outcome.added.append((known, credit))
        # Judged by the ledger, so that running it again mends an import that was cut short.
        if credit and known.imported == person.imported and person.imported not in credited:
            credited.add(person.imported)
            entry = {"date": today, "reader": known.id, "amount": credit, "note": "Opening credit"}
            entries.append({**entry, "imported": person.imported})

    documents = []
    if outcome.added:
        people = [p.model_dump() | {"address": "\n".join(p.address)} for p, _ in outcome.added]
        documents.append(with_items(folder.people_file, ("subscribers",), people))
    if entries:
        documents.append(ledger.with_entries(entries))
    for document in documents:
        write_file(document.path, document.text)
    return outcome


def _same(known: Person, new: Person) -> bool:
    """Whether two readers with one name are one person."""
    if known.email and known.email.casefold() == new.email.casefold():
        return True
    if known.address and new.address:
        return slug(known.address[0]) == slug(new.address[0])
    return not (known.email and new.email)


def _reader(folder: Folder, path: Path, row: Row, findings: Findings) -> tuple[Person, Decimal]:
    settings = folder.settings

    def cell(column: str) -> str:
        text = " ".join(row.cells.get(column, "").split())
        return "" if text.lower() in _NOTHING and column != "country" else text

    def checked(column: str, convert: Callable[[str], T], default: T) -> T:
        try:
            return convert(cell(column)) if cell(column) else default
        except ValueError as fault:
            findings.add(Mistake(str(fault), path, row.line))
            return default

    name = cell("name") or f"{cell('first')} {cell('last')}".strip()
    if not slug(name):
        findings.add(Mistake("This row has no name. Add one, or delete the row.", path, row.line))
    elif slug(name) in ("total", "totals", "sum") and not cell("street"):
        findings.add(Mistake("This looks like a row of totals. Delete it.", path, row.line))
    country = checked("country", country_code, settings.country)
    street = [
        " ".join(line.split()) for line in row.cells.get("street", "").split("\n") if line.strip()
    ]
    address = address_lines(street, cell("city"), cell("state"), cell("postcode"), country)
    identity = slug(" ".join((name, *address, cell("email"))))
    person = Person.model_construct(
        name=name,
        address=tuple(address),
        country=country,
        email=cell("email"),
        status=checked(
            "status",
            lambda text: choose(_STATUS_WORDS.get(text.lower(), text), STATUSES, "a status"),
            SUBSCRIBER,
        ),
        note=row.cells.get("note", ""),
        imported=hashlib.sha256(identity.encode()).hexdigest()[:10],
    )
    return person, checked(
        "credit", lambda text: parse_amount(text, settings.currency), Decimal("0.00")
    )
