"""End-game statements as they are printed."""

from collections.abc import Iterator, Sequence

from zine.blocks.records import CentresByYear, Succession
from zine.blocks.text import Block, Heading, Key, Paragraph, with_aside
from zine.records.endgames.archive import EndgamesFile, doubtful_totals, statements_in
from zine.records.endgames.plot import plot
from zine.records.endgames.shorthand import season_words, succession_words
from zine.records.endgames.statement import DEPARTURES, Fate, PowerHistory, Statement, letters
from zine.records.files import printed_of
from zine.records.kind import Printout, RecordKind, Request
from zine.source.english import listed, sentence
from zine.source.mistakes import suggest
from zine.source.schema import slug

_ALL = "all"
# The start and twenty years fit across the smallest page.
_ACROSS = 21
_MEANINGS = {
    Fate.DROPPED: "dropped",
    Fate.RESIGNED: "resigned",
    Fate.REMOVED: "removed",
    Fate.OUT: "eliminated",
}


def _labels(statement: Statement) -> list[str]:
    if statement.has_powers:
        return letters([power.name for power in statement.powers])
    names = [power.stints[-1].player if power.stints else power.name for power in statement.powers]
    surnames = [name.partition(",")[0].split()[-1] for name in names]
    return surnames if len(set(surnames)) == len(names) else names


def _ending(statement: Statement) -> str:
    assert statement.end
    when = season_words(statement.end)
    honoured = [power for power in statement.powers if power.honour]
    if not honoured:
        return f"Abandoned {when}."
    # A power that is known only by a letter or a number is better told by its player.
    names = listed(
        [p.stints[-1].player if len(p.name) < 4 and p.stints else p.name for p in honoured]
    )
    verbs = {Fate.DREW: "Drawn by", Fate.CONCEDED: "Conceded to"}
    return f"{verbs.get(honoured[0].honour or Fate.WON, 'Won by')} {names}, {when}."


def _players(statement: Statement) -> Succession:
    def words(power: PowerHistory) -> str:
        text = succession_words(power.stints)
        return f"{text}, then civil disorder" if power.stints[-1].code in DEPARTURES else text

    particulars = (
        sentence(f"{what}{'s' if names[1:] else ''}: {listed(names)}")
        for what, names in (("Zine", statement.zines), ("GM", statement.gms))
        if names
    )
    return Succession(
        " ".join(particulars),
        tuple(
            (p.name if statement.has_powers else "", words(p)) for p in statement.powers if p.stints
        ),
        f"{_ending(statement)} {sentence(statement.note)}".strip(),
    )


def _charts(
    statement: Statement, rows: Sequence[tuple[str, PowerHistory]]
) -> Iterator[CentresByYear]:
    def cell(power: PowerHistory, year: int) -> tuple[str, str]:
        if year not in power.charted(years):
            return "", ""
        held = power.holdings[year]
        return str(held.centres or "–"), "*" * held.short

    years = list(statement.years)
    parts = -(-len(years) // _ACROSS)
    for at in range(parts):
        part = years[at * len(years) // parts : (at + 1) * len(years) // parts]
        yield CentresByYear(
            tuple(statement.years[year] for year in part),
            tuple((label, tuple(cell(power, year) for year in part)) for label, power in rows),
            tuple(map(statement.total, part)),
        )


def _blocks(statement: Statement) -> Iterator[Block]:
    names = (statement.number, statement.name)
    yield Heading(with_aside(" ".join(filter(None, names)), statement.variant), keeps_case=True)
    yield _players(statement)
    rows = list(zip(_labels(statement), statement.powers, strict=True))
    yield from _charts(statement, rows)
    if len(statement.years) > 1 and statement.plot:
        yield plot(statement, rows)


def _key(statements: Sequence[Statement]) -> Iterator[Key]:
    powers = [power for statement in statements for power in statement.powers]
    stints = [stint for power in powers for stint in power.stints]
    codes = {stint.code for stint in stints}
    used = [f"{code}: {meaning}" for code, meaning in _MEANINGS.items() if code in codes]
    if any(stint.stand_ins for stint in stints):
        used.append("temp: stood in")
    if any(held.short for power in powers for held in power.holdings.values()):
        used.append("* a unit short")
    if used:
        yield Key("; ".join(used) + ".")


def _finished(request: Request) -> list[Statement]:
    file = request.document.parse(EndgamesFile)
    statements = statements_in(request.folder, [request.document], request.findings, file.plot)
    return [each for each in statements if each.end and (file.ours or not each.game)]


def _chosen(request: Request) -> list[Statement]:
    finished, show = _finished(request), slug(request.show)
    printed = printed_of(request.folder, request.document)
    if not show:
        # One of ours is known by its folder, since it may be given a number later.
        return [each for each in finished if (each.game or each.title) not in printed]
    named = [each for each in finished if show in map(slug, (each.number, each.name, each.game))]
    if not named and show != _ALL:
        hint = suggest(request.show, [_ALL, *(each.title for each in finished)])
        raise ValueError(f"'{request.show}' is not a finished game. {hint}")
    return named or finished


def _page(request: Request) -> Printout:
    statements = _chosen(request)
    entered = (each for each in statements if not each.game)
    request.findings.warn(*doubtful_totals(request.folder, entered))
    blocks = [block for statement in statements for block in _blocks(statement)]
    return Printout(
        "End-Game Statement" if len(statements) == 1 else "End-Game Statements",
        (*blocks, *_key(statements)) or (Paragraph("No game has ended since the last issue."),),
        told=tuple(each.game or each.title for each in statements),
    )


def _shows(request: Request) -> dict[str, str]:
    return {_ALL: "Every finished game"} | {each.title: each.title for each in _finished(request)}


ENDGAMES = RecordKind("End-game statements, with centre charts", _page, _shows)
