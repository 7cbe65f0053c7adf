"""The pages of a register of game numbers."""

from collections.abc import Iterator, Sequence

from zine.blocks.text import Block, Heading, Paragraph, Table, with_aside
from zine.records.files import printed_of
from zine.records.kind import Printout, RecordKind, Request
from zine.records.numbers.notation import BOARDMAN, MILLER, capitals_of
from zine.records.numbers.register import Designator, NumberedGame, Register
from zine.source.english import listed, sentence
from zine.source.mistakes import Findings
from zine.source.money import show_amount
from zine.source.schema import choose

_SHOWS = {"all": "Every number", "designators": "The designators", "blocks": "Reserved blocks"}


def _numbered(text: str, number: str) -> Paragraph:
    return Paragraph(text, number, keeps_case=True)


def _entry(game: NumberedGame, register: Register) -> Paragraph:
    variant = game.variant or next(iter(register.known.get(game.number.designator, ())), "")
    # The hobby knows a game by its zine, and only failing that by its name.
    where = listed(game.zine) or game.game
    whose = ", ".join(filter(None, (listed(game.gm), where)))
    opening = f"({variant}) {whose}".strip() if variant else whose
    sentences = (opening, "; ".join(game.players), game.note)
    text = " ".join(map(sentence, filter(None, sentences)))
    return _numbered(text, str(game.number) if game.rated else f"{game.number}*")


def _origin(designator: Designator) -> str:
    return ", ".join(filter(None, (designator.designer, designator.published)))


def _numbers(games: Sequence[NumberedGame], register: Register) -> Iterator[Block]:
    both = len({game.number.series for game in games}) > 1
    for series in (BOARDMAN, MILLER):
        if both:
            yield Heading(f"{series.capitalize()} numbers")
        yield from (_entry(game, register) for game in games if game.number.series == series)
    if not all(game.rated for game in games):
        yield Paragraph("* Not to be rated.")


def _news(register: Register, request: Request) -> Printout:
    printed = printed_of(request.folder, request.document)
    games = [game for game in register.games.values() if str(game.number) not in printed]
    designators = [each for each in register.designators if each.code not in printed]
    blocks = list(_numbers(games, register)) or [Paragraph("None since the last issue.")]
    if designators:
        blocks.append(Heading("New designators"))
    blocks += (_numbered(with_aside(d.variant, _origin(d)), d.code) for d in designators)
    series = {game.number.series.capitalize() for game in games}
    told = (*(str(game.number) for game in games), *(each.code for each in designators))
    title = f"{series.pop() if len(series) == 1 else 'Game'} Numbers Assigned"
    return Printout(title, tuple(blocks), told=told)


def _designators(register: Register) -> Printout:
    origins = {each.variant: _origin(each) for each in register.designators}
    entries = (
        _numbered(", ".join(with_aside(n, origins.get(n, "")) for n in names), code)
        for code, names in sorted(register.known.items())
        if names
    )
    return Printout("Variant Designators", tuple(entries))


def _blocks(register: Register, currency: str) -> Printout:
    rows = []
    for block in register.blocks:
        used = sum(block.holds(*game.number.slot) for game in register.games.values())
        letters = "–".join(map(capitals_of, block.letters))
        subsidy = show_amount(block.subsidy * used, currency) if block.subsidy else "–"
        year = str(block.year or "Every")
        rows.append((block.name, block.series.capitalize(), year, letters, str(used), subsidy))
    head = ("Held by", "Series", "Year", "Letters", "Issued", "Subsidy")
    table = Table.listing(head, tuple(rows), words=4) if rows else Paragraph("None is reserved.")
    return Printout("Reserved Blocks", (table,))


def _page(request: Request) -> Printout:
    currency = request.folder.currency_if_known()
    register = Register(request.document, currency, faults := Findings())
    request.findings.warn(*faults.mistakes)
    match request.show and choose(request.show, list(_SHOWS), "a page of game numbers"):
        case "all":
            games = sorted(register.games.values(), key=lambda game: game.number)
            blocks = tuple(_numbers(games, register)) or (Paragraph("None yet."),)
            return Printout("Game Numbers", blocks)
        case "designators":
            return _designators(register)
        case "blocks":
            return _blocks(register, currency)
    return _news(register, request)


NUMBERS = RecordKind("Boardman and Miller numbers", _page, lambda _: _SHOWS)
