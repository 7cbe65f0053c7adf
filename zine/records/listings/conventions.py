"""Coming conventions, in order."""

from collections.abc import Iterator
from itertools import groupby

from zine.blocks.text import Block, Heading, Paragraph
from zine.records.kind import Kind, Request
from zine.records.listings.addresses import AddressBook
from zine.records.listings.wording import NONE_KNOWN, entry, stopped
from zine.records.lookup import Entries, RecordFile
from zine.records.page import Page
from zine.source.dates import long_date
from zine.source.schema import Date, Line, Model


class _Convention(Model):
    name: Line
    date: Date
    until: Date | None = None
    place: Line = ""
    contact: Line = ""
    address: Line = ""
    text: Line = ""


class _Conventions(RecordFile):
    conventions: Entries = None


def _coming(request: Request) -> Iterator[_Convention]:
    for section, each in request.entries(("conventions",), _Convention):
        if (last := each.until or each.date) < each.date:
            message = "It ends before it begins. Check both dates."
            request.findings.warn(section.mistake(("until",), message))
        elif last >= request.day:
            yield each


def _entry(each: _Convention, book: AddressBook, country: str) -> Paragraph:
    days = (
        long_date(day, country).removesuffix(f" {each.date.year}").rstrip(",")
        for day in sorted({each.date, each.until or each.date})
    )
    contact = stopped(each.contact, each.address or book.address(each.contact))
    return entry(
        f"{each.name}:",
        stopped(" to ".join(days), each.place),
        stopped(each.text),
        contact and f"Write to {contact}",
    )


def _page(request: Request) -> Page:
    request.document.parse(_Conventions)
    book, country, blocks = AddressBook(request), request.folder.settings.country, list[Block]()
    coming = sorted(_coming(request), key=lambda each: (each.date, each.name))
    for year, own in groupby(coming, lambda each: each.date.year):
        blocks += (Heading(str(year)), *(_entry(each, book, country) for each in own))
    return Page("Coming Conventions", tuple(blocks) or NONE_KNOWN)


CONVENTIONS = Kind("Coming conventions", _page)
