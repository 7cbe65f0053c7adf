"""Which games count, who is who, and each player's standing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from zine.records.endgames import archive
from zine.records.endgames.statement import Statement
from zine.records.files import RecordFile, documents_of
from zine.records.kind import Request
from zine.records.numbers import register
from zine.records.numbers.notation import is_regular
from zine.records.ratings.vega import LARGEST_COMBINED, NOT_COUNTED, Score, scores
from zine.source.mistakes import Findings
from zine.source.schema import CommaSeparated, Line, Several, slug

KIND = "ratings"
_UNNAMED = "Other variants"

# The same few names come up in thousands of games.
name_key = lru_cache(maxsize=65536)(slug)


class RatingsFile(RecordFile):
    regular_games: bool = False
    # Team variants, and those too like the regular game.
    not_rated: Annotated[tuple[Line, ...], CommaSeparated] = ()
    # The name to print, and the other spellings of that player or variant.
    aliases: dict[Line, Several[Line]] = {}
    least_games: Annotated[int, Field(ge=0)] = 0


class RatedStint(NamedTuple):
    statement: Statement
    score: Score

    @property
    def is_combined(self) -> bool:
        return len(self.statement.powers) <= LARGEST_COMBINED


class PlayerRating(NamedTuple):
    player: str
    # Only those that are rated.
    games: int
    points: Decimal
    columns: list[str]

    @classmethod
    def of(cls, player: str, results: Sequence[RatedStint]) -> "PlayerRating":
        points = [each.score.points for each in results if each.score.points is not None]
        columns = [column for each in results for column in each.score.columns]
        return cls(player, len(points), sum(points, Decimal(0)), columns)

    @property
    def rating(self) -> Decimal:
        """To 28 figures, which is enough to tell any two means apart and to round them rightly."""
        return self.points / self.games if self.games else Decimal(0)


def standings(results: Iterable[RatedStint]) -> list[PlayerRating]:
    """Best first. Those with no rated game come last."""
    by_player: dict[str, list[RatedStint]] = {}
    for result in results:
        by_player.setdefault(result.score.player, []).append(result)
    return sorted(
        (PlayerRating.of(player, own) for player, own in by_player.items()),
        key=lambda s: (not s.games, -s.rating, -s.games, name_key(s.player)),
    )


class Ratings:
    def __init__(self, request: Request) -> None:
        self._request = request
        self.file = file = request.document.parse(RatingsFile)
        self._spellings = {
            name_key(other): name
            for name, others in file.aliases.items()
            for other in (name, *others)
        }

    def spelt(self, name: str) -> str:
        """As the aliases have it, or else as it was first met."""
        return self._spellings.setdefault(name_key(name) or name, name)

    def _starred(self, faults: Findings) -> Iterator[str]:
        folder = self._request.folder
        with faults.collect():
            for document in documents_of(folder, register.KIND):
                games = register.Register(document, folder.currency_if_known(), faults).games
                yield from (str(game.number) for game in games.values() if not game.rated)

    def _exclusion(self, statement: Statement, starred: set[str]) -> str:
        if statement.is_abandoned:
            return "the game was abandoned"
        if statement.number in starred:
            return "its number is starred"
        if is_regular(statement.variant) and not self.file.regular_games:
            return "a regular game"
        if statement.variant in map(self.spelt, self.file.not_rated):
            return "this variant is not rated"
        return statement.unrated

    @cached_property
    def results(self) -> list[RatedStint]:
        folder, findings = self._request.folder, self._request.findings
        starred = set(self._starred(faults := Findings()))
        findings.warn(*faults.mistakes)
        results = []
        for given in archive.statements_in(folder, documents_of(folder, archive.KIND), findings):
            statement = replace(given, variant=self.spelt(given.variant or _UNNAMED))
            excluded, gms = self._exclusion(statement, starred), {*map(name_key, statement.gms)}
            gms |= {name_key(self._spellings.get(key, "")) for key in gms}
            if excluded and not statement.end:
                continue
            if not (excluded or statement.years or statement.end is None):
                self._warn_if_unranked(statement)
            for score in scores(statement):
                player = self.spelt(score.player)
                why = excluded or ("played in their own game" if name_key(player) in gms else "")
                if why and statement.end:
                    score = Score(player, score.power, None, (NOT_COUNTED,), why)
                results.append(RatedStint(statement, score._replace(player=player)))
        return results

    def _warn_if_unranked(self, statement: Statement) -> None:
        if sum(not (each.honour or each.out or each.place) for each in statement.powers) > 1:
            message = (
                f"{statement.title} has no chart, so its survivors are rated as level. "
                "Give its `centres` or `places`."
            )
            self._request.findings.warn(statement.source.mistake((), message))

    @cached_property
    def by_variant(self) -> dict[str, list[RatedStint]]:
        """Only the variants in which someone is rated."""
        grouped: dict[str, list[RatedStint]] = {}
        for result in self.results:
            grouped.setdefault(result.statement.variant, []).append(result)
        return {
            variant: grouped[variant]
            for variant in sorted(grouped, key=name_key)
            if any(each.score.points is not None for each in grouped[variant])
        }
