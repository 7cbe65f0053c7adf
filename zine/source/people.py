"""`subscribers.yaml`: everyone the zine knows, each stored once."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field, model_validator

from zine.source.document import Document
from zine.source.mistakes import Findings, suggest
from zine.source.schema import (
    CommaSeparated,
    Country,
    Line,
    Lines,
    Model,
    Priced,
    StoredFile,
    one_of,
    slug,
)

SUBSCRIBER = "subscriber"
SAMPLE = "sample"
FORMER = "former"
CONTACTS = ("address", "email", "phone")
DELIVERIES = ("paper", "email", "both")
STATUSES = (SUBSCRIBER, "trade", "free", SAMPLE, FORMER)


class Person(Model):
    id: Line = ""
    name: Line
    address: Lines = ()
    # Empty for the zine's own country.
    country: Country = ""
    email: Line = ""
    phone: Line = ""
    # The contact details that a game report may print.
    print: Annotated[
        tuple[Annotated[str, one_of("something to print", *CONTACTS)], ...], CommaSeparated
    ] = ()
    status: Annotated[str, one_of("a status", *STATUSES)] = SUBSCRIBER
    # Empty for paper, or e-mail where there is no address.
    delivery: Annotated[str, one_of("a way to deliver", *DELIVERIES)] = ""
    copies: int = Field(1, gt=0, le=500)
    # No copies and no charges, for the time being.
    suspended: bool = False
    # In place of the zine's.
    price: Priced | None = None
    note: str = ""
    # Marks the row that was imported, so that it is known again after a change of address.
    imported: Line = ""

    @property
    def by_post(self) -> bool:
        return bool(self.address) and self.delivery != "email"

    @property
    def by_email(self) -> bool:
        return bool(self.email) and (self.delivery in ("email", "both") or not self.address)

    @model_validator(mode="after")
    def _default_id(self) -> "Person":
        return self if self.id else self.model_copy(update={"id": slug(self.name)})


class _PeopleFile(StoredFile):
    subscribers: list[Person] = []


def parse_people(document: Document) -> dict[str, Person]:
    findings = Findings()
    seen = set()
    for index, (id_, _) in enumerate(_rough_entries(document)):
        if id_ and id_.casefold() in seen:
            message = f"Two readers have the id '{id_}'. Give this one an `id:` of its own."
            findings.add(document.mistake(("subscribers", index), message))
        seen.add(id_.casefold())
    with findings.collect():
        people = document.parse(_PeopleFile).subscribers
    findings.settle()
    return {person.id: person for person in people}


def _rough_entries(document: Document) -> list[tuple[str, str]]:
    """Each entry's id and name, whatever else is wrong with it."""

    def fields(entry: Any) -> tuple[str, str]:
        said = (
            {k.lower(): str(v or "") for k, v in entry.items()} if isinstance(entry, dict) else {}
        )
        name = " ".join(said.get("name", "").split())
        return said.get("id", "").strip() or slug(name), name

    entries = document.get("subscribers")
    return list(map(fields, entries)) if isinstance(entries, list) else []


class Directory:
    """Finds a reader by id or name. It works even while the list has mistakes in it."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self.names = dict(entries)
        self._by_id = {id_.casefold(): id_ for id_ in self.names}
        self._by_name: dict[str, list[str]] = {}
        for id_, name in self.names.items():
            self._by_name.setdefault(slug(name), []).append(id_)

    @classmethod
    def of(cls, document: Document) -> "Directory":
        return cls(_rough_entries(document))

    def find(self, who: str) -> str:
        """The reader's id."""
        if who in self.names:
            return who
        matches = self._by_name.get(slug(who), [])
        if len(matches) > 1:
            raise ValueError(f"Several readers are '{who}'. Use an id: {', '.join(matches)}.")
        if found := self._by_id.get(who.casefold()) or (matches and matches[0]):
            return found
        partly = [name for name in self.names.values() if slug(who) in slug(name).split("-")]
        hint = suggest(who, partly or [*self.names.values(), *self.names])
        if partly or hint.startswith("Did"):
            raise ValueError(f"'{who}' is not in subscribers.yaml. {hint}")
        raise ValueError(f"'{who}' is not in subscribers.yaml. Add them there, or mend the name.")
