"""The hobby's addresses, each kept once. The mailing list is private, and is never used."""

from typing import Annotated

from pydantic import BeforeValidator

from zine.records.kind import Kind, Request
from zine.records.listings.wording import NONE_KNOWN, entry, joined, stopped
from zine.records.lookup import RecordFile, documents_of
from zine.records.names import by_surname
from zine.records.page import Page
from zine.source.schema import Line, Lines, slug


class _Addresses(RecordFile):
    people: dict[Line, Annotated[Lines, BeforeValidator(lambda lines: lines or "")]] = {}


class AddressBook:
    def __init__(self, request: Request) -> None:
        self._by_slug = {
            slug(name): joined(*lines)
            for document in documents_of(request.folder, "addresses")
            for name, lines in document.parse(_Addresses).people.items()
        }

    def address(self, name: str) -> str:
        return self._by_slug.get(slug(name), "")


def _page(request: Request) -> Page:
    people = request.document.parse(_Addresses).people
    entries = (entry(f"{name}:", stopped(*people[name])) for name in sorted(people, key=by_surname))
    return Page("Addresses", tuple(entries) or NONE_KNOWN)


ADDRESSES = Kind("The addresses that those four print, each kept once", _page)
