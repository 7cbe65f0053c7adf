"""Openings, the directory, reviews and conventions, and the addresses that they print.

Each address is kept once. The mailing list is private, and is never used.
"""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby
from typing import Annotated

from pydantic import BeforeValidator, Field

from zine.blocks.text import Block, Heading, Paragraph, paragraphs, with_aside
from zine.play.waiting import STANDBYS, WaitingLists
from zine.records.files import Entries, Named, RecordFile, documents_of, printed_of
from zine.records.kind import Printout, RecordKind, Request
from zine.records.names import by_surname
from zine.source.cache import digest
from zine.source.dates import long_date
from zine.source.document import Section
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.money import show_amount
from zine.source.schema import CommaSeparated, Date, Line, Lines, Model, Several, one_of, slug
from zine.source.yaml_tree import fold_key

_NONE_KNOWN = (Paragraph("None are known."),)
_NOTICE = timedelta(weeks=6)
_A_YEAR = timedelta(365)


def _joined(*parts: str, between: str = ", ") -> str:
    return between.join(filter(None, parts))


def _stopped(*parts: str) -> str:
    """With commas between, and a full stop even after a bracket or a currency's sign."""
    text = _joined(*parts)
    return f"{text}." if text and text[-1] not in ".!?" else text


def _entry(lead: str, *sentences: str) -> Paragraph:
    return Paragraph(_joined(*sentences, between=" "), lead)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Addresses(RecordFile):
    people: dict[Line, Annotated[Lines, BeforeValidator(lambda lines: lines or "")]] = {}


class AddressBook:
    def __init__(self, request: Request) -> None:
        self._by_slug = {
            slug(name): _joined(*lines)
            for document in documents_of(request.folder, "addresses")
            for name, lines in document.parse(_Addresses).people.items()
        }

    def address(self, name: str) -> str:
        return self._by_slug.get(slug(name), "")


def _addresses_page(request: Request) -> Printout:
    people = request.document.parse(_Addresses).people
    entries = (
        _entry(f"{name}:", _stopped(*people[name])) for name in sorted(people, key=by_surname)
    )
    return Printout("Addresses", tuple(entries) or _NONE_KNOWN)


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
    for name, applicants in lists.items():
        state = ""
        if needed := needs.get(fold_key(name)):
            left = needed - len(applicants)
            state = f"{plural(left, 'place')} left" if left > 0 else "full"
        yield _entry(
            f"{_capitalised(name)}:", _stopped(f"{len(applicants) or 'No one'} waiting", state)
        )
    charges = (("Game fee", settings.game_fee), ("deposit", settings.game_deposit))
    usual = (f"{what} {show_amount(price, settings.currency)}" for what, price in charges if price)
    if terms := _stopped(here.terms) or _stopped(*usual):
        yield Paragraph(_capitalised(terms))


def own_openings(folder: Folder) -> list[Block]:
    """As they stand today, whether or not the zine keeps a record of openings. No one is named."""
    stated = (document.parse(_Openings).here for document in documents_of(folder, "openings"))
    return list(_here(folder, next(stated, _Here.model_construct())))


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
    return _entry(
        each.zine.upper(),
        _stopped(each.publisher, each.address or book.address(each.publisher)),
        _stopped(*sorted(each.games, key=str.casefold)),
        _capitalised(_stopped(each.terms, *(f"{what} {price}" for what, price in priced if price))),
    )


def _openings_page(request: Request) -> Printout:
    file, book = request.document.parse(_Openings), AddressBook(request)
    current = sorted(_current(request, file.days), key=lambda each: by_surname(each.publisher))
    if blocks := list(_here(request.folder, file.here)):
        blocks.insert(0, Heading(f"In {request.folder.settings.title}"))
    if blocks and current:
        blocks.append(Heading("Elsewhere"))
    blocks += (_elsewhere(each, book) for each in current)
    return Printout("Game Openings", tuple(blocks) or _NONE_KNOWN)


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


def _office(request: Request, book: AddressBook, section: Section, office: _Office) -> Paragraph:
    def person(name: str, see: str) -> str:
        if not (address := book.address(name)) and not see:
            message = f"{name} has no address. Add one under `people` in records/addresses.yaml."
            request.findings.warn(section.mistake((), message))
        if not see:
            return _joined(name, address)
        return f"{name}, {address}; see also {see}" if address else f"{name}; see {see}"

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
        f"{with_aside('Assistant', each.field)}: {person(each.name, each.see)}"
        for each in office.assistants
    )
    return _entry(f"{office.office}:", *map(_stopped, (holder, *assistants)))


def _directory_page(request: Request) -> Printout:
    book, blocks = AddressBook(request), list[Block]()
    for organisation in request.document.parse(_Directory).organisations:
        offices = request.entries(("organisations", organisation), _Office)
        if entries := [_office(request, book, *each) for each in offices]:
            blocks += (Heading(organisation), *entries)
    return Printout("Directory", tuple(blocks) or _NONE_KNOWN)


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


def _reviews(reviews: list[_Review], book: AddressBook) -> Iterator[Block]:
    for each in reviews:
        whose = _joined(each.editor, each.address or book.address(each.editor))
        about = _joined(whose, each.price, between="; ")
        text = paragraphs(each.text)
        yield _entry(each.zine, about and f"({about}).", *(first.text for first in text[:1]))
        yield from text[1:]


def _reviews_page(request: Request) -> Printout:
    request.document.parse(_Reviews)
    reviews, plugs = (
        [each for _, each in request.entries((key,), _Review) if request.day <= each.until]
        for key in ("reviews", "plugs")
    )
    book, printed = AddressBook(request), printed_of(request.folder, request.document)
    new = [each for each in reviews if each.mark not in printed]
    heading = [Heading("Plugs")] if new and plugs else []
    blocks = (*_reviews(new, book), *heading, *_reviews(plugs, book))
    told = tuple(each.mark for each in new)
    return Printout("Other Zines", blocks or (Paragraph("Nothing new has come in."),), told=told)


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


def _convention(each: _Convention, book: AddressBook, country: str) -> Paragraph:
    days = (
        long_date(day, country).removesuffix(f" {each.date.year}").rstrip(",")
        for day in sorted({each.date, each.until or each.date})
    )
    contact = _stopped(each.contact, each.address or book.address(each.contact))
    return _entry(
        f"{each.name}:",
        _stopped(" to ".join(days), each.place),
        _stopped(each.text),
        contact and f"Write to {contact}",
    )


def _conventions_page(request: Request) -> Printout:
    request.document.parse(_Conventions)
    book, country, blocks = AddressBook(request), request.folder.settings.country, list[Block]()
    coming = sorted(_coming(request), key=lambda each: (each.date, each.name))
    for year, own in groupby(coming, lambda each: each.date.year):
        blocks += (Heading(str(year)), *(_convention(each, book, country) for each in own))
    return Printout("Coming Conventions", tuple(blocks) or _NONE_KNOWN)


ADDRESSES = RecordKind("The addresses that those four print, each kept once", _addresses_page)
OPENINGS = RecordKind("Game openings, here and elsewhere", _openings_page)
DIRECTORY = RecordKind("The hobby's officers", _directory_page)
REVIEWS = RecordKind("Reviews and plugs of other zines", _reviews_page)
CONVENTIONS = RecordKind("Coming conventions", _conventions_page)
