"""The rating lists, and the account of one player's rating, game by game."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from zine.blocks.text import Block, Heading, Key, Paragraph, Table
from zine.records.files import RECORDS, RecordDocument, documents_of
from zine.records.kind import Printout, RecordKind, Request
from zine.records.ratings import vega
from zine.records.ratings.standings import (
    KIND,
    PlayerRating,
    RatedStint,
    Ratings,
    name_key,
    standings,
)
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, suggest
from zine.source.schema import choose

_COMBINED = "combined"
# The places of a very large game would not all fit across the page.
_PLACES = 11
_FIRST = {vega.WON: "wins", vega.SHARED: "shared wins", vega.DRAWN: "draws"}
_LAST = {
    vega.RESIGNED: "resigned",
    vega.DROPPED: "dropped",
    vega.REMOVED: "removed",
    vega.NOT_COUNTED: "not counted",
    vega.SURVIVED: "survived",
    vega.ELIMINATED: "eliminated",
    vega.ACTIVE: "still playing",
}
_KEY = Key(
    "A rating is the mean of a player’s points. T: games rated; "
    + "; ".join(f"{c}: {meaning}" for c, meaning in {**_FIRST, "2, 3…": "places", **_LAST}.items())
    + ". The columns need not add up."
)


def rating_words(standing: PlayerRating) -> str:
    if not standing.games:
        return "–"
    rating = standing.rating.quantize(Decimal("0.01"), ROUND_HALF_UP)
    return f"−{-rating}" if rating < 0 else str(abs(rating))


def _list(results: Sequence[RatedStint], least: int) -> Block:
    listed = [each for each in standings(results) if each.games >= least]
    if not listed:
        return Paragraph(f"No one has {plural(max(least, 1), 'rated game')} yet.")
    taken = {int(column) for each in listed for column in each.columns if column.isdecimal()}
    apart = range(min(taken | {2}), min(max(taken, default=0), _PLACES) + 1)
    lower = {str(place): f"{_PLACES + 1}+" for place in taken if place > _PLACES}
    columns = (*_FIRST, *map(str, apart), *{*lower.values()}, *_LAST)

    def row(standing: PlayerRating) -> tuple[str, ...]:
        counted = [lower.get(column, column) for column in standing.columns]
        counts = [str(counted.count(column) or "·") for column in columns]
        return standing.player, rating_words(standing), str(standing.games), *counts

    return Table.listing(("Player", "Rating", "T", *columns), tuple(map(row, listed)))


def _page(request: Request) -> Printout:
    ratings = Ratings(request)
    combined = [result for result in ratings.results if result.is_combined]
    lists = {_COMBINED: combined} | ratings.by_variant
    if request.show:
        wanted = name_key(ratings.spelt(request.show))
        if not (chosen := {name: lists[name] for name in lists if name_key(name) == wanted}):
            raise ValueError(f"There is no list '{request.show}'. {suggest(request.show, lists)}")
        lists = chosen
    elif not ratings.by_variant:
        message = "No game can be rated yet. Regular games count only with `regular games: yes`."
        request.findings.warn(request.document.mistake(("regular games",), message))
        return Printout("VEGA Ratings", (Paragraph("No game has been rated yet."),))
    elif not combined or list(ratings.by_variant.values()) == [combined]:
        # It would be empty, or the same as the only other list.
        del lists[_COMBINED]
    blocks: list[Block] = []
    for name, results in lists.items():
        games = len({id(each.statement) for each in results if each.score.points is not None})
        title = "Combined list" if name == _COMBINED else name
        blocks.append(Heading(f"{title}: {plural(games, 'game')}"))
        blocks.append(_list(results, ratings.file.least_games))
    return Printout("VEGA Ratings", (*blocks, _KEY))


def _shows(request: Request) -> dict[str, str]:
    return {_COMBINED: "The combined list"} | {name: name for name in Ratings(request).by_variant}


RATINGS = RecordKind("VEGA ratings, by variant and combined", _page, _shows)


def _points_words(points: Decimal) -> str:
    return str(points).removesuffix(".0").replace("-", "−")


def _average(title: str, player: str, results: Sequence[RatedStint]) -> str:
    standing = PlayerRating.of(player, results)
    if not standing.games:
        return f"{title}: no rated game"
    total, games = _points_words(standing.points), plural(standing.games, "game")
    return f"{title}: {total} points in {games} = {rating_words(standing)}"


def _document(folder: Folder, record: str) -> RecordDocument:
    """A zine that keeps no ratings has the usual rules."""
    kept = {document.path.stem: document for document in documents_of(folder, KIND)}
    if record:
        return kept[choose(record, list(kept), "a record of ratings")]
    return next(iter(kept.values()), RecordDocument(folder.root / RECORDS / f"{KIND}.yaml", ""))


def explanation(
    folder: Folder, record: str, who: str, day: date, findings: Findings
) -> Iterator[str]:
    """Raises ValueError."""
    ratings = Ratings(Request(folder, _document(folder, record), day, findings))
    everyone = {result.score.player for result in ratings.results}
    partly = [name for name in everyone if name_key(who) in name_key(name).split("-")]
    if (player := ratings.spelt(who)) not in everyone:
        if len(partly) != 1:
            raise ValueError(f"'{who}' is in no game. {suggest(who, sorted(partly or everyone))}")
        player = partly[0]
    own = [result for result in ratings.results if result.score.player == player]
    yield player
    for result in own:
        statement, score = result
        worth = "not rated" if score.points is None else _points_words(score.points)
        power = f", {score.power}" if statement.has_powers else ""
        apart = "" if result.is_combined else " Too large a game for the combined list."
        yield f"  {statement.title} ({statement.variant}){power}: {worth} ({score.why}).{apart}"
    for variant in ratings.by_variant:
        if results := [each for each in own if each.statement.variant == variant]:
            yield _average(variant, player, results)
    yield _average("Combined", player, [each for each in own if each.is_combined])
