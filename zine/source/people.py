"""`subscribers.yaml`: everyone the zine knows, each stored once, and their e-mail addresses."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import idna
from pydantic import AfterValidator, Field, ValidationError, model_validator

from zine.source.countries import country_name, split_country
from zine.source.document import Document
from zine.source.mistakes import BadValue, Findings, Mistake, Refusal, suggest
from zine.source.remedies import Act, Remedy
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
from zine.source.yaml_tree import fold_key

# RFC 5321's, with all that is not ASCII added by RFC 6531.
_ATOM = r'[^\s"(),.:;<>@[\\\]]+'
_ADDRESS = re.compile(rf"(?P<local>{_ATOM}(?:\.{_ATOM})*)@(?P<domain>[^@\s]+)")
# RFC 5321, 4.5.3.1.
_LONGEST_LOCAL_PART = 64


def ascii_domain(text: str) -> str:
    """Empty if it is no domain. Python's own codec would send `straße.de` to `strasse.de`."""
    try:
        return idna.encode(text, uts46=True).decode().removesuffix(".")
    except UnicodeError:
        return ""


def server_address(text: str) -> str:
    """Raises ValueError."""
    found = _ADDRESS.fullmatch(text)
    domain = ascii_domain(found["domain"]) if found else ""
    local = found["local"] if found else ""
    if not domain or not local.isprintable() or len(local.encode()) > _LONGEST_LOCAL_PART:
        raise ValueError(f"'{text}' is not one e-mail address. Write it like ann@example.org.")
    return f"{local}@{domain}"


SUBSCRIBER = "subscriber"
SAMPLE = "sample"
FORMER = "former"
CONTACTS = ("address", "email", "phone")
ADDRESS_PARTS = ("city", "state", "postcode")
DELIVERIES = ("paper", "email", "both")
STATUSES = (SUBSCRIBER, "trade", "free", SAMPLE, FORMER)


def _email(text: str) -> str:
    """Kept as typed."""
    server_address(text)
    return text


class Person(Model):
    id: Line = ""
    name: Line
    # The whole address, or what comes before the three parts below.
    address: Lines = ()
    city: Line = ""
    state: Line = ""
    postcode: Line = ""
    # The address is printed as typed: nothing is put in order, added or dropped.
    verbatim: bool = False
    # Empty for the zine's own country.
    country: Country = ""
    email: Annotated[Line, AfterValidator(_email)] = ""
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
    def has_parts(self) -> bool:
        return bool(self.city or self.state or self.postcode)

    @property
    def has_address(self) -> bool:
        return bool(self.address) or self.has_parts

    @property
    def by_post(self) -> bool:
        return self.has_address and self.delivery != "email"

    @property
    def by_email(self) -> bool:
        return bool(self.email) and (self.delivery in ("email", "both") or not self.has_address)

    @model_validator(mode="after")
    def _reachable(self) -> "Person":
        if self.delivery in ("paper", "both") and not self.has_address:
            lacking = "a postal address"
        elif self.delivery in ("email", "both") and not self.email:
            lacking = "an e-mail address"
        else:
            return self
        raise ValueError(
            f"{self.name}'s delivery is '{self.delivery}', which needs {lacking}. "
            "Give one, or change the delivery."
        )

    @model_validator(mode="after")
    def _implied(self) -> "Person":
        """The id from the name, and the country from the end of the address."""
        if not self.id and not slug(self.name):
            raise ValueError(f"'{self.name}' is not a name. Write one with a letter in it.")
        named = "" if self.has_parts else split_country(self.address, self.country)[1]
        if named and self.country not in ("", named) and not self.verbatim:
            raise ValueError(
                f"{self.name}'s address ends in {country_name(named)}, but the country is "
                f"{country_name(self.country)}. Correct one, or make the address verbatim."
            )
        if self.id and (self.country or not named):
            return self
        implied = {"id": self.id or slug(self.name), "country": self.country or named}
        return self.model_copy(update=implied)


def person_from(
    fields: Mapping[str, Any], currency: str, path: Path | None = None, line: int = 0
) -> Person:
    """From a command's options or a spreadsheet's row, by the rules of the file."""
    try:
        return Person.model_validate(fields, context={"currency": currency})
    except ValidationError as error:
        remedies = {"name": "A name is missing. Give one.", "copies": "Give 1 to 500 copies."}
        mistakes = []
        for each in error.errors():
            key = str(each["loc"][0]) if each["loc"] else ""
            message = remedies.get(key, f"For {key}, write yes or no.")
            if each["type"] == "value_error":
                message = str(each["ctx"]["error"])
            mistakes.append(Mistake(message, path, line, key))
        raise Refusal(*mistakes) from None


class _PeopleFile(StoredFile):
    subscribers: list[Person] = []


def parse_people(document: Document) -> dict[str, Person]:
    findings = Findings()
    seen = set()
    for index, (id_, _) in enumerate(rough_entries(document)):
        if id_ and id_.casefold() in seen:
            message = f"Two readers have the id '{id_}'. Give this one an `id:` of its own."
            findings.add(document.mistake(("subscribers", index), message))
        seen.add(id_.casefold())
    with findings.collect():
        people = document.parse(_PeopleFile).subscribers
    findings.settle()
    return {person.id: person for person in people}


def rough_entries(document: Document) -> list[tuple[str, str]]:
    """Each entry's id and name, whatever else is wrong with it."""
    entries, found = document.get("subscribers"), []
    for entry in entries if isinstance(entries, list) else ():
        fields = entry.items() if isinstance(entry, dict) else ()
        said = {fold_key(key): str(value or "") for key, value in fields}
        name = " ".join(said.get("name", "").split())
        found.append((said.get("id", "").strip() or slug(name), name))
    return found


class Directory:
    """Finds a reader by id or name. It works even while the list has mistakes in it."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self.names = dict(entries)
        self._by_id = {id_.casefold(): id_ for id_ in self.names}
        self._by_name: dict[str, list[str]] = {}
        for id_, name in self.names.items():
            self._by_name.setdefault(slug(name), []).append(id_)

    def knows(self, who: str) -> bool:
        with suppress(ValueError):
            return bool(self.find(who))
        return False

    def find(self, who: str) -> str:
        """The reader's id."""
        if who in self.names:
            return who
        matches = self._by_name.get(slug(who), [])
        if len(matches) > 1:
            raise ValueError(f"Several readers are '{who}'. Use an id: {', '.join(matches)}.")
        if found := self._by_id.get(who.casefold()) or (matches and matches[0]):
            return found
        # A name that has since been changed lives on in the id.
        if slug(who) in self._by_id:
            return self._by_id[slug(who)]
        words = set(slug(who).split("-"))
        partly = [name for name in self.names.values() if words <= set(slug(name).split("-"))]
        hint = suggest(who, partly or [*self.names.values(), *self.names])
        if partly or hint.startswith("Did"):
            raise ValueError(f"'{who}' is not on the list of readers. {hint}")
        raise BadValue(
            f"'{who}' is not on the list of readers. Check the name.",
            Remedy(Act.ADD_READER, to="add a reader"),
        )
