"""The rating lists, and the account of one player's rating, game by game."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from zine.blocks.text import Block, Heading, Key, Paragraph, Table
from zine.records.kind import RecordKind, Request
from zine.records.page import Page
from zine.records.ratings import vega
from zine.records.ratings.standings import PlayerRating, RatedStint, Ratings, name_key, standings
from zine.source.english import plural
from zine.source.mistakes import suggest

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


def _page(request: Request) -> Page:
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
        return Page("VEGA Ratings", (Paragraph("No game has been rated yet."),))
    elif not combined or list(ratings.by_variant.values()) == [combined]:
        # It would be empty, or the same as the only other list.
        del lists[_COMBINED]
    blocks: list[Block] = []
    for name, results in lists.items():
        games = len({id(each.statement) for each in results if each.score.points is not None})
        title = "Combined list" if name == _COMBINED else name
        blocks.append(Heading(f"{title}: {plural(games, 'game')}"))
        blocks.append(_list(results, ratings.file.least_games))
    return Page("VEGA Ratings", (*blocks, _KEY))


def _shows(request: Request) -> dict[str, str]:
    return {_COMBINED: "The combined list"} | {name: name for name in Ratings(request).by_variant}


RATINGS = RecordKind("VEGA ratings, by variant and combined", _page, _shows)
