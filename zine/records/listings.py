"""Game openings, the directory of officers, reviews and conventions: G1 to G4."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from zine.play.waiting import STANDBYS, WaitingLists
from zine.records.addresses import AddressBook
from zine.records.kind import Kind, RecordFile, Request
from zine.records.page import Block, Heading, Page, Paragraph
from zine.source.cache import digest
from zine.source.dates import long_date
from zine.source.document import Keys, Section
from zine.source.english import plural
from zine.source.mistakes import Refusal
from zine.source.money import show_amount
from zine.source.schema import CommaSeparated, Date, Line, Model, Several, one_of, slug
from zine.source.tree import fold_key

M = TypeVar("M", bound=Model)

_A_YEAR, _NOTICE = timedelta(365), timedelta(42)
_Names = Annotated[tuple[Line, ...], CommaSeparated]
_Items = Several[Any]


def sound(request: Request, keys: Keys, model: type[M], **context: Any) -> Iterator[tuple[Keys, M]]:
    """The items of a list that are right. Each of the others is a warning."""
    items = request.document.get(*keys)
    for at in (
        [(*keys, n) for n in range(len(items))] if isinstance(items, list) else [keys] * bool(items)
    ):
        try:
            yield at, Section(request.document, at).parse(model, **context)
        except Refusal as refusal:
            request.findings.warn(*refusal.mistakes)


def only_page(request: Request) -> None:
    if request.show:
        raise ValueError("This record has only one page. Delete `show`.")


def _sentence(*parts: str, between: str = ", ") -> str:
    text = between.join(filter(None, parts))
    return text + "." * bool(text and text[-1] not in ".!?")


def _by_surname(name: str) -> list[str]:
    return [slug(word) for word in name.split()[::-1]]


class _Here(Model):
    # How many each waiting list needs.
    needs: dict[str, Annotated[int, Field(ge=1)]] = {}
    terms: Line = ""


class _Opening(Model):
    publisher: Line
    zine: Line
    games: Annotated[_Names, Field(min_length=1)]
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
    elsewhere: _Items = ()


def _openings_here(request: Request, here: _Here) -> Iterator[Block]:
    folder, needs = request.folder, {fold_key(name): count for name, count in here.needs.items()}
    lists = {name: own for name, own in WaitingLists(folder).lists.items() if name != STANDBYS}
    lists |= {name: () for name in here.needs if fold_key(name) not in map(fold_key, lists)}
    settings = folder.settings
    charges = (("Game fee", settings.game_fee), ("deposit", settings.game_deposit))
    usual = (f"{what} {show_amount(price, settings.currency)}" for what, price in charges if price)
    if lists:
        yield Heading(f"In {settings.title}")
    for name, hopefuls in lists.items():
        wanted = needs.get(fold_key(name), 0) - len(hopefuls)
        state = (
            f"{plural(wanted, 'place')} left" if wanted > 0 else "full" * (fold_key(name) in needs)
        )
        yield Paragraph(
            _sentence(f"{len(hopefuls) or 'No one'} waiting", state),
            f"{name[:1].upper()}{name[1:]}:",
        )
    if lists and (terms := here.terms or ", ".join(usual)):
        yield Paragraph(_sentence(terms[:1].upper() + terms[1:]))


def openings(request: Request) -> Page:
    only_page(request)
    file, book, current = request.document.parse(_Openings), AddressBook(request), []
    for keys, each in sound(request, ("elsewhere",), _Opening):
        last = each.heard + timedelta(file.days)
        if each.status == "open" and request.day <= last:
            current.append(each)
            if last - request.day < _NOTICE:
                message = (
                    f"{each.zine}'s openings lapse after {last}. With any news, change `heard`."
                )
                request.findings.warn(request.document.mistake((*keys, "heard"), message))
    blocks = [*_openings_here(request, file.here)]
    if blocks and current:
        blocks.append(Heading("Elsewhere"))
    for each in sorted(current, key=lambda each: _by_surname(each.publisher)):
        priced = (("fee", each.fee), ("deposit", each.deposit), ("subscription", each.subscription))
        terms = ", ".join(filter(None, (each.terms, *(f"{k} {v}" for k, v in priced if v))))
        said = (
            _sentence(each.publisher, each.address or book.address(each.publisher)),
            _sentence(*sorted(each.games, key=str.casefold)),
            _sentence(terms[:1].upper() + terms[1:]),
        )
        blocks.append(Paragraph(" ".join(filter(None, said)), each.zine.upper()))
    return Page("Game Openings", tuple(blocks) or (Paragraph("None are known."),))


class _Assistant(Model):
    name: Line
    field: Line = ""
    see: Line = ""


class _Office(Model):
    office: Line
    holder: Line = ""
    apply_to: Line = ""
    see: Line = ""
    assistants: Several[
        Annotated[_Assistant, BeforeValidator(lambda v: {"name": v} if isinstance(v, str) else v)]
    ] = ()
    heard: Date | None = None


class _Directory(RecordFile):
    organisations: dict[str, Any] = {}


def directory(request: Request) -> Page:
    only_page(request)
    book, blocks = AddressBook(request), list[Block]()

    def person(name: str, keys: Keys, see: str = "") -> str:
        if not (address := book.address(name)) and not see:
            message = f"{name} has no address. Add one under `people` in records/addresses.yaml."
            request.findings.warn(request.document.mistake(keys, message))
        also = f"; see {'also ' * bool(address)}{see}" * bool(see)
        return ", ".join(filter(None, (name, address))) + also

    for organisation in request.document.parse(_Directory).organisations:
        blocks.append(Heading(organisation))
        for keys, each in sound(request, ("organisations", organisation), _Office):
            if each.heard and request.day - each.heard > _A_YEAR:
                message = f"There is no news of this office since {each.heard}. Check who holds it."
                request.findings.warn(request.document.mistake((*keys, "heard"), message))
            vacant = (
                f"Vacant. Apply to {person(each.apply_to, keys, each.see)}"
                if each.apply_to
                else "Vacant"
            )
            is_held = slug(each.holder) not in ("", "vacant", "none")
            said = [_sentence(person(each.holder, keys, each.see) if is_held else vacant)]
            said += [
                _sentence(
                    f"Assistant{f' ({a.field})' * bool(a.field)}: {person(a.name, keys, a.see)}"
                )
                for a in each.assistants
            ]
            blocks.append(Paragraph(" ".join(said), f"{each.office}:"))
    return Page("Directory", tuple(blocks))


class _Review(Model):
    zine: Line
    text: str
    editor: Line = ""
    address: Line = ""
    price: Line = ""
    # A plug is printed in every issue, up to this day.
    until: Date | None = None


class _Reviews(RecordFile):
    reviews: _Items = ()
    plugs: _Items = ()


def reviews(request: Request) -> Page:
    """A review is printed once. If its words change, it is a new one."""
    only_page(request)
    request.document.parse(_Reviews)
    book, blocks, told, printed = AddressBook(request), list[Block](), [], request.printed
    for key in ("reviews", "plugs"):
        for _, each in sound(request, (key,), _Review):
            mark = f"{slug(each.zine)}-{digest(' '.join(each.text.split()))[:8]}"
            if (each.until or date.max) < request.day or (key == "reviews" and mark in printed):
                continue
            told += [mark] * (key == "reviews")
            blocks += [Heading("Plugs")] * (
                key == "plugs" and bool(told) and Heading("Plugs") not in blocks
            )
            whose = ", ".join(
                filter(None, (each.editor, each.address or book.address(each.editor)))
            )
            about = "; ".join(filter(None, (whose, each.price)))
            first, *rest = (" ".join(part.split()) for part in each.text.strip().split("\n\n"))
            blocks += [
                Paragraph(f"({about}). " * bool(about) + first, each.zine),
                *map(Paragraph, rest),
            ]
    return Page(
        "Other Zines", tuple(blocks) or (Paragraph("Nothing new has come in."),), told=tuple(told)
    )


class _Convention(Model):
    name: Line
    date: Date
    until: Date | None = None
    place: Line = ""
    contact: Line = ""
    address: Line = ""
    text: Line = ""


class _Conventions(RecordFile):
    conventions: _Items = ()


def conventions(request: Request) -> Page:
    only_page(request)
    request.document.parse(_Conventions)
    book, country, coming = AddressBook(request), request.folder.settings.country, []
    for keys, each in sound(request, ("conventions",), _Convention):
        if (each.until or each.date) < each.date:
            message = "It ends before it begins. Check both dates."
            request.findings.warn(request.document.mistake((*keys, "until"), message))
        elif (each.until or each.date) >= request.day:
            coming.append(each)
    blocks = list[Block]()
    for year, own in groupby(sorted(coming, key=lambda e: (e.date, e.name)), lambda e: e.date.year):
        blocks.append(Heading(str(year)))
        for each in own:
            days = (
                long_date(day, country).removesuffix(f" {year}").rstrip(",")
                for day in (each.date, each.until)
                if day
            )
            contact = each.contact and _sentence(
                f"Write to {each.contact}", each.address or book.address(each.contact)
            )
            said = (
                _sentence(" to ".join(dict.fromkeys(days)), each.place),
                _sentence(each.text),
                contact,
            )
            blocks.append(Paragraph(" ".join(filter(None, said)), f"{each.name}:"))
    return Page("Coming Conventions", tuple(blocks) or (Paragraph("None are known."),))


def addresses(request: Request) -> Page:
    only_page(request)
    people = sorted(AddressBook(request).people.items(), key=lambda each: _by_surname(each[0]))
    return Page("Addresses", tuple(Paragraph(_sentence(at), f"{name}:") for name, at in people))


OPENINGS = Kind("Game openings, here and elsewhere", openings)
DIRECTORY = Kind("The hobby's officers", directory)
REVIEWS = Kind("Reviews and plugs of other zines", reviews)
CONVENTIONS = Kind("Coming conventions", conventions)
ADDRESSES = Kind("The addresses that those four print, each kept once", addresses)
