"""The hobby's addresses, each kept once. The mailing list is private, and is never used."""

from zine.records.kind import RECORDS, RecordFile, Request
from zine.source.document import Document
from zine.source.schema import Lines, slug


class _Addresses(RecordFile):
    people: dict[str, Lines] = {}


class AddressBook:
    def __init__(self, request: Request) -> None:
        document = Document.load_or_new(request.folder.root / RECORDS / "addresses.yaml")
        people = document.parse(_Addresses).people
        self.people = {name: ", ".join(lines) for name, lines in people.items()}
        self._by_slug = {slug(name): address for name, address in self.people.items()}

    def address(self, name: str) -> str:
        return self._by_slug.get(slug(name), "")
