"""End-game statements as they are printed."""

from collections.abc import Iterator, Sequence

from zine.blocks.records import CentresByYear, Succession
from zine.blocks.text import Block, Heading, Key, Paragraph, with_aside
from zine.records.endgames.archive import EndgamesFile, statements_in
from zine.records.endgames.plot import plot
from zine.records.endgames.seasons import season_words
from zine.records.endgames.statement import DEPARTURES, Code, Power, Statement, letters
from zine.records.endgames.succession import succession_words
from zine.records.endgames.totals import Auditor
from zine.records.kind import Kind, Request
from zine.records.page import Page
from zine.source.english import listed, sentence
from zine.source.mistakes import suggest
from zine.source.schema import slug
from zine.variants import VariantFiles

_ALL = "all"
# The start and twenty years fit across the smallest page.
_ACROSS = 21
_MEANINGS = {
    Code.DROPPED: "dropped",
    Code.RESIGNED: "resigned",
    Code.REMOVED: "removed",
    Code.OUT: "eliminated",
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
    verbs = {Code.DREW: "Drawn by", Code.CONCEDED: "Conceded to"}
    return f"{verbs.get(honoured[0].honour or Code.WON, 'Won by')} {names}, {when}."


def _players(statement: Statement) -> Succession:
    def words(power: Power) -> str:
        is_left = power.stints and power.stints[-1].code in DEPARTURES
        return succession_words(power.stints) + ", then civil disorder" * bool(is_left)

    zines, gms = statement.zines, statement.gms
    particulars = (
        f"{'Zines' if zines[1:] else 'Zine'}: {listed(zines)}" * bool(zines),
        f"{'GMs' if gms[1:] else 'GM'}: {listed(gms)}" * bool(gms),
    )
    return Succession(
        " ".join(map(sentence, filter(None, particulars))),
        tuple((p.name * statement.has_powers, words(p)) for p in statement.powers if p.stints),
        f"{_ending(statement)} {sentence(statement.note)}".strip(),
    )


def _charts(statement: Statement, rows: Sequence[tuple[str, Power]]) -> Iterator[CentresByYear]:
    def cell(power: Power, year: int) -> tuple[str, str]:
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


def _blocks(statement: Statement, plotted: bool) -> Iterator[Block]:
    names = (statement.number, statement.name)
    yield Heading(with_aside(" ".join(filter(None, names)), statement.variant), keeps_case=True)
    yield _players(statement)
    rows = list(zip(_labels(statement), statement.powers, strict=True))
    yield from _charts(statement, rows)
    if len(statement.years) > 1 and (plotted if statement.plot is None else statement.plot):
        yield plot(statement, rows)


def _key(statements: Sequence[Statement]) -> Iterator[Key]:
    powers = [power for statement in statements for power in statement.powers]
    stints = [stint for power in powers for stint in power.stints]
    codes = {stint.code for stint in stints}
    used = [f"{code}: {meaning}" for code, meaning in _MEANINGS.items() if code in codes]
    used += ["temp: stood in"] * any(stint.stand_ins for stint in stints)
    used += ["* a unit short"] * any(h.short for p in powers for h in p.holdings.values())
    if used:
        yield Key("; ".join(used) + ".")


def _finished(request: Request) -> list[Statement]:
    ours = request.document.parse(EndgamesFile).ours
    statements = statements_in(request.folder, [request.document], request.findings)
    return [each for each in statements if each.end and (ours or not each.game)]


def _chosen(request: Request) -> list[Statement]:
    finished, show, printed = _finished(request), slug(request.show), request.printed
    if not show:
        # One of ours is known by its folder, since it may be given a number later.
        return [each for each in finished if (each.game or each.title) not in printed]
    named = [each for each in finished if show in map(slug, (each.number, each.name, each.game))]
    if not named and show != _ALL:
        hint = suggest(request.show, [_ALL, *(each.title for each in finished)])
        raise ValueError(f"'{request.show}' is not a finished game. {hint}")
    return named or finished


def _page(request: Request) -> Page:
    statements, plotted = _chosen(request), request.document.parse(EndgamesFile).plot
    auditor = Auditor(VariantFiles.of(request.folder.root))
    for statement in statements:
        if not statement.game:
            request.findings.warn(*auditor.doubts(statement))
    blocks = [block for statement in statements for block in _blocks(statement, plotted)]
    return Page(
        "End-Game Statement" + "s" * (len(statements) != 1),
        (*blocks, *_key(statements)) or (Paragraph("No game has ended since the last issue."),),
        told=tuple(each.game or each.title for each in statements),
    )


def _shows(request: Request) -> dict[str, str]:
    return {_ALL: "Every finished game"} | {each.title: each.title for each in _finished(request)}


ENDGAMES = Kind("End-game statements, with centre charts", _page, _shows)
