"""The hobby's officers, by organisation."""

from datetime import timedelta
from typing import Annotated

from zine.blocks.text import Block, Heading, Paragraph
from zine.records.kind import Kind, Request
from zine.records.listings.addresses import AddressBook
from zine.records.listings.wording import NONE_KNOWN, entry, joined, stopped
from zine.records.lookup import Entries, Named, RecordFile
from zine.records.page import Page
from zine.source.document import Section
from zine.source.schema import Date, Line, Model, Several, slug

_A_YEAR = timedelta(365)


class _Assistant(Model):
    name: Line
    field: Line = ""
    see: Line = ""


class _Office(Model):
    office: Line
    holder: Line = ""
    apply_to: Line = ""
    see: Line = ""
    assistants: Several[Annotated[_Assistant, Named]] = ()
    heard: Date | None = None


class _Directory(RecordFile):
    organisations: dict[str, Entries] = {}


def _entry(request: Request, book: AddressBook, section: Section, office: _Office) -> Paragraph:
    def person(name: str, see: str) -> str:
        if not (address := book.address(name)) and not see:
            message = f"{name} has no address. Add one under `people` in records/addresses.yaml."
            request.findings.warn(section.mistake((), message))
        return joined(name, address) + f"; see {'also ' * bool(address)}{see}" * bool(see)

    if office.heard and request.day - office.heard > _A_YEAR:
        message = f"There is no news of this office since {office.heard}. Check who holds it."
        request.findings.warn(section.mistake(("heard",), message))
    if slug(office.holder) not in ("", "vacant", "none"):
        holder = person(office.holder, office.see)
    elif office.apply_to:
        holder = f"Vacant. Apply to {person(office.apply_to, office.see)}"
    else:
        holder = "Vacant"
    assistants = (
        f"Assistant{f' ({each.field})' * bool(each.field)}: {person(each.name, each.see)}"
        for each in office.assistants
    )
    return entry(f"{office.office}:", *map(stopped, (holder, *assistants)))


def _page(request: Request) -> Page:
    book, blocks = AddressBook(request), list[Block]()
    for organisation in request.document.parse(_Directory).organisations:
        offices = request.entries(("organisations", organisation), _Office)
        if entries := [_entry(request, book, *each) for each in offices]:
            blocks += (Heading(organisation), *entries)
    return Page("Directory", tuple(blocks) or NONE_KNOWN)


DIRECTORY = Kind("The hobby's officers", _page)
