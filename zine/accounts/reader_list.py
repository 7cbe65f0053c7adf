"""A reader in the zine's files: their entry, whether the list has them, and what names them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from zine.accounts.addresses import inland_address, street_key
from zine.source.document import YAML_LIMIT_MB, Document
from zine.source.filenames import yaml_file, yaml_files
from zine.source.folder import Folder
from zine.source.people import ADDRESS_PARTS, Person
from zine.source.schema import slug
from zine.source.splice import with_item_values
from zine.source.text import read_text


def files_naming(folder: Folder, names: Collection[str]) -> list[str]:
    """Any key or value counts, so that a new kind of reference needs no change here."""
    wanted, found = set(map(slug, names)), []
    for path in filter(Path.is_file, [yaml_file(folder.root / "ledger.yaml"), *_paths(folder)]):
        text = read_text(path, YAML_LIMIT_MB)
        words = slug(text)
        # Parsing is slow, and most files need none.
        if any(name in words for name in wanted) and wanted.intersection(
            map(slug, Document(path, text).texts())
        ):
            found.append(path.relative_to(folder.root).as_posix())
    return found


def named_outside_ledger(folder: Folder) -> set[str]:
    """The slug of every key and value, for asking about many readers at once."""
    documents = map(Document.load, filter(Path.is_file, _paths(folder)))
    return set(map(slug, {text for document in documents for text in document.texts()}))


def _paths(folder: Folder) -> list[Path]:
    places = sorted([*folder.root.glob("games/**/"), *folder.root.glob("issues/*/")])
    return [path for place in places for path in yaml_files(place).values()]


def entry_for(folder: Folder, person: Person) -> dict[str, Any]:
    """With the address in its final order, and nothing that goes without saying."""
    price = person.price
    return {
        "id": person.id,
        "name": person.name,
        "address": "\n".join(inland_address(folder, person)),
        "verbatim": "yes" if person.verbatim else "",
        "country": person.country or folder.settings.country,
        "email": person.email,
        "phone": person.phone,
        "print": ", ".join(person.print),
        "status": person.status,
        "delivery": person.delivery,
        "copies": str(person.copies) if person.copies > 1 else "",
        "suspended": "yes" if person.suspended else "",
        "price": "" if price is None else price.in_words(folder.settings.currency),
        "note": person.note,
        "imported": person.imported,
    }


def with_entries_changed(folder: Folder, changes: Mapping[str, Mapping[str, str]]) -> Document:
    """By id. An address replaces its parts too, and a new name keeps the id."""
    items = {}
    for at, id_ in enumerate(folder.people):
        if details := changes.get(id_):
            items[at] = dict(details)
            if "address" in details:
                items[at] |= dict.fromkeys(ADDRESS_PARTS, "")
            if "name" in details:
                items[at]["id"] = id_
    return with_item_values(folder.people_file, "subscribers", items)


def contacts_of(folder: Folder, person: Person) -> list[str]:
    """Their e-mail address and their street, in a form to compare."""
    street = street_key("".join(inland_address(folder, person)[:1]))
    return [each for each in (person.email.lower(), street) if each]


class ReaderIndex:
    """Tells a reader who is on the list from a namesake, without searching the list."""

    def __init__(self, folder: Folder, people: Iterable[Person]) -> None:
        self._folder = folder
        self._ids: set[str] = set()
        self._suffixes = Counter[str]()
        self.by_contact = defaultdict[str, list[Person]](list)
        self._by_name_and_contact: dict[tuple[str, str], Person] = {}
        self._by_name: dict[str, dict[tuple[bool, bool], Person]] = {}
        for person in people:
            self.add(person)

    def add(self, person: Person) -> None:
        self._ids.add(person.id.casefold())
        for contact in contacts_of(self._folder, person):
            self.by_contact[contact].append(person)
            self._by_name_and_contact[slug(person.name), contact] = person
        kinds = self._by_name.setdefault(slug(person.name), {})
        kinds.setdefault((person.has_address, bool(person.email)), person)

    def has_name(self, name: str) -> bool:
        return slug(name) in self._by_name

    def same(self, person: Person) -> Person | None:
        """One with this name who shares a street or an e-mail address, or differs in neither."""
        for contact in contacts_of(self._folder, person):
            if known := self._by_name_and_contact.get((slug(person.name), contact)):
                return known
        for (address, email), other in self._by_name.get(slug(person.name), {}).items():
            if not (address and person.has_address) and not (email and person.email):
                return other
        return None

    def with_free_id(self, person: Person) -> Person:
        id_ = person.id
        while id_.casefold() in self._ids:
            self._suffixes[person.id] += 1
            id_ = f"{person.id}-{self._suffixes[person.id] + 1}"
        return person.model_copy(update={"id": id_})
