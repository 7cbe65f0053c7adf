"""Game openings: the zine's own, from its waiting lists, and those elsewhere."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from zine.blocks.text import Block, Heading, Paragraph
from zine.play.waiting import STANDBYS, WaitingLists
from zine.records.kind import Kind, Request
from zine.records.listings.addresses import AddressBook
from zine.records.listings.wording import NONE_KNOWN, capitalised, entry, stopped
from zine.records.lookup import Entries, RecordFile
from zine.records.names import by_surname
from zine.records.page import Page
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.money import show_amount
from zine.source.schema import CommaSeparated, Date, Line, Model, one_of
from zine.source.tree import fold_key

_NOTICE = timedelta(weeks=6)


class _Here(Model):
    # How many each waiting list needs.
    needs: dict[Line, Annotated[int, Field(ge=1)]] = {}
    terms: Line = ""


class _Opening(Model):
    publisher: Line
    zine: Line
    games: Annotated[tuple[Line, ...], CommaSeparated, Field(min_length=1)]
    heard: Date
    address: Line = ""
    terms: Line = ""
    fee: Line = ""
    deposit: Line = ""
    subscription: Line = ""
    status: Annotated[str, one_of("a status", "open", "doubtful", "full")] = "open"


class _Openings(RecordFile):
    here: _Here = _Here.model_construct()
    # For how many days after its last news an opening elsewhere is printed.
    days: Annotated[int, Field(ge=1, le=9999)] = 180
    elsewhere: Entries = None


def _here(folder: Folder, here: _Here) -> Iterator[Block]:
    needs = {fold_key(name): count for name, count in here.needs.items()}
    lists = {name: own for name, own in WaitingLists(folder).lists.items() if name != STANDBYS}
    lists |= {name: () for name in here.needs if fold_key(name) not in map(fold_key, lists)}
    if not lists:
        return
    settings = folder.settings
    yield Heading(f"In {settings.title}")
    for name, hopefuls in lists.items():
        state = ""
        if needed := needs.get(fold_key(name)):
            left = needed - len(hopefuls)
            state = f"{plural(left, 'place')} left" if left > 0 else "full"
        yield entry(f"{capitalised(name)}:", stopped(f"{len(hopefuls) or 'No one'} waiting", state))
    charges = (("Game fee", settings.game_fee), ("deposit", settings.game_deposit))
    usual = (f"{what} {show_amount(price, settings.currency)}" for what, price in charges if price)
    if terms := stopped(here.terms) or stopped(*usual):
        yield Paragraph(capitalised(terms))


def _current(request: Request, days: int) -> Iterator[_Opening]:
    for section, each in request.entries(("elsewhere",), _Opening):
        left = timedelta(days) - (request.day - each.heard)
        if each.status != "open" or left.days < 0:
            continue
        if left < _NOTICE:
            last = request.day + left
            message = f"{each.zine}'s openings lapse after {last}. With any news, change `heard`."
            request.findings.warn(section.mistake(("heard",), message))
        yield each


def _elsewhere(each: _Opening, book: AddressBook) -> Paragraph:
    priced = (("fee", each.fee), ("deposit", each.deposit), ("subscription", each.subscription))
    return entry(
        each.zine.upper(),
        stopped(each.publisher, each.address or book.address(each.publisher)),
        stopped(*sorted(each.games, key=str.casefold)),
        capitalised(stopped(each.terms, *(f"{what} {price}" for what, price in priced if price))),
    )


def _page(request: Request) -> Page:
    file, book = request.document.parse(_Openings), AddressBook(request)
    current = sorted(_current(request, file.days), key=lambda each: by_surname(each.publisher))
    blocks = list(_here(request.folder, file.here))
    if blocks and current:
        blocks.append(Heading("Elsewhere"))
    blocks += (_elsewhere(each, book) for each in current)
    return Page("Game Openings", tuple(blocks) or NONE_KNOWN)


OPENINGS = Kind("Game openings, here and elsewhere", _page)
