"""The account of one player's rating, game by game."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from zine.records.kind import Request
from zine.records.lookup import RECORDS, RecordDocument, documents_of
from zine.records.ratings.printing import rating_words
from zine.records.ratings.standings import KIND, PlayerRating, Ratings, name_key
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, suggest
from zine.source.schema import choose


def _points_words(points: Decimal) -> str:
    return str(points).removesuffix(".0").replace("-", "−")


def _average(title: str, standing: PlayerRating) -> str:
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
        if results := tuple(each for each in own if each.statement.variant == variant):
            yield _average(variant, PlayerRating.of(player, results))
    yield _average(
        "Combined", PlayerRating.of(player, tuple(each for each in own if each.is_combined))
    )
