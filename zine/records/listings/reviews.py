"""Reviews of other zines, each printed once, and plugs for them."""

from collections.abc import Iterator
from datetime import date

from zine.blocks.text import Block, Heading, Paragraph, paragraphs
from zine.records.kind import Kind, Request
from zine.records.listings.addresses import AddressBook
from zine.records.listings.wording import entry, joined
from zine.records.lookup import Entries, RecordFile
from zine.records.page import Page
from zine.source.cache import digest
from zine.source.schema import Date, Line, Model, slug


class _Review(Model):
    zine: Line
    text: str
    editor: Line = ""
    address: Line = ""
    price: Line = ""
    # A plug is printed in every issue, up to this day.
    until: Date = date.max

    @property
    def mark(self) -> str:
        """If a review's words change, it is a new one."""
        return f"{slug(self.zine)}-{digest(' '.join(self.text.split()))[:8]}"


class _Reviews(RecordFile):
    reviews: Entries = None
    plugs: Entries = None


def _blocks(reviews: list[_Review], book: AddressBook) -> Iterator[Block]:
    for each in reviews:
        whose = joined(each.editor, each.address or book.address(each.editor))
        about = joined(whose, each.price, between="; ")
        text = paragraphs(each.text)
        yield entry(each.zine, f"({about})." * bool(about), *(first.text for first in text[:1]))
        yield from text[1:]


def _page(request: Request) -> Page:
    request.document.parse(_Reviews)
    reviews, plugs = (
        [each for _, each in request.entries((key,), _Review) if request.day <= each.until]
        for key in ("reviews", "plugs")
    )
    book, printed = AddressBook(request), request.printed
    new = [each for each in reviews if each.mark not in printed]
    blocks = (*_blocks(new, book), *[Heading("Plugs")] * bool(new and plugs), *_blocks(plugs, book))
    told = tuple(each.mark for each in new)
    return Page("Other Zines", blocks or (Paragraph("Nothing new has come in."),), told=told)


REVIEWS = Kind("Reviews and plugs of other zines", _page)
