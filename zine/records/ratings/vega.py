"""What each stint in a game is worth, and why. Points are whole or half, and so exact."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from zine.diplomacy.phase import ADJUSTMENTS, MOVES, Phase
from zine.records.endgames.shorthand import fate_words, moves_through, season_before
from zine.records.endgames.statement import DEPARTURES, WINS, Fate, PowerHistory, Statement, Stint
from zine.source.english import plural

SHORTEST_STINT = 4
# A larger game is rated within its variant only.
LARGEST_COMBINED = 11

WON, SHARED, DRAWN, RESIGNED, DROPPED, REMOVED = "W", "J", "D", "Rs", "Dr", "Rm"
NOT_COUNTED, SURVIVED, ELIMINATED, ACTIVE = "N", "S", "E", "A"


class Score(NamedTuple):
    player: str
    power: str
    # None if the stint is not rated.
    points: Decimal | None
    # Those of the list in which it is counted. A place is its number.
    columns: tuple[str, ...]
    why: str


def ordinal(place: int) -> str:
    ending = "th" if place % 100 // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def _rounded_up(total: int, parts: int) -> Decimal:
    return Decimal(-(-total // parts))


def drop_penalty(players: int) -> Decimal:
    if players > LARGEST_COMBINED:
        return _rounded_up(players, 3)
    return Decimal(max(players - 3, 1)) / 2


def _places(statement: Statement) -> dict[str, int]:
    """Equals share the better place."""
    last = max(statement.years, default=None)

    def rank(power: PowerHistory) -> tuple[int, ...]:
        if power.honour:
            return (0,)
        if power.place:
            return 1, power.place
        return (3, -power.out.year, -power.out.step) if power.out else (2, -power.centres(last))

    ranks = {power.name: rank(power) for power in statement.powers}
    order = sorted(ranks.values())
    return {p.name: p.place or order.index(ranks[p.name]) + 1 for p in statement.powers}


def _place_then(statement: Statement, power: PowerHistory, season: Phase) -> int:
    """By the latest column, which from the Fall on is that year's."""
    year = season.year if season.is_counted or season.kind == ADJUSTMENTS else season.year - 1
    column = max((each for each in statement.years if each <= year), default=None)
    return 1 + sum(each.centres(column) > power.centres(column) for each in statement.powers)


def _lengths(statement: Statement, power: PowerHistory, end: Phase) -> Iterator[int | None]:
    """Each stint's movement seasons, where they are known."""
    before = season_before(statement.start)
    for stint in power.stints:
        last = stint.last or (None if stint.code in DEPARTURES else power.out or end)
        covered = sum(each.kind == MOVES for cover in stint.stand_ins for each in cover.seasons)
        yield max(moves_through(last) - moves_through(before) - covered, 0) if last else None
        # Only an adopted game has undated departures, and all were before it came here.
        before = last or statement.adopted or before


def _at_the_end(statement: Statement, power: PowerHistory, player: str, place: int) -> Score:
    """For whoever held the power at its end."""
    players = len(statement.powers)
    sharing = sum(bool(each.honour) for each in statement.powers)
    if power.honour in WINS:
        fallen = sum(bool(each.out) for each in statement.powers)
        points, column = Decimal(players + fallen), SHARED if sharing > 1 else WON
        why = f"{players} for {'a shared' if sharing > 1 else 'the'} win"
        if fallen:
            why += f", and {fallen} for {plural(fallen, 'power')} eliminated"
    elif power.honour:
        points, column = _rounded_up(sum(range(players, players - sharing, -1)), sharing), DRAWN
        why = f"the mean of the first {sharing} places of {players}, rounded up"
    else:
        points, column = Decimal(players + 1 - place), str(place)
        why = f"{ordinal(place)} of {players}"
    return Score(player, power.name, points, (column, ELIMINATED if power.out else SURVIVED), why)


def _score(
    statement: Statement, power: PowerHistory, stint: Stint, place: int, moves: int | None
) -> Score:
    players, score = len(statement.powers), partial(Score, stint.player, power.name)
    if stint.code is Fate.DROPPED:
        return score(-drop_penalty(players), (DROPPED,), f"the penalty in a game of {players}")
    if stint.code is Fate.REMOVED:
        return score(-_rounded_up(players, 2), (REMOVED,), f"the penalty in a game of {players}")
    if moves is None:
        return score(None, (NOT_COUNTED,), "the season of leaving is not known")
    if moves < SHORTEST_STINT:
        why = f"only {plural(moves, 'movement season')}, of the {SHORTEST_STINT} needed"
        return score(None, (NOT_COUNTED,), why)
    if stint.code in DEPARTURES and stint.last:
        then, cap = _place_then(statement, power, stint.last), Decimal(players + 1) / 2
        points = Decimal(players + 1 - then)
        held = ", held to the half-way value" if points > cap else ""
        return score(min(points, cap), (RESIGNED,), f"{ordinal(then)} of {players} then{held}")
    return _at_the_end(statement, power, stint.player, place)


def scores(statement: Statement) -> Iterator[Score]:
    if statement.end is None:
        for power in statement.powers:
            if power.stints and not power.stints[-1].code and not power.out:
                yield Score(power.stints[-1].player, power.name, None, (ACTIVE,), "still playing")
        return
    places = _places(statement)
    for power in statement.powers:
        lengths = _lengths(statement, power, statement.end)
        for stint, moves in zip(power.stints, lengths, strict=True):
            score = _score(statement, power, stint, places[power.name], moves)
            fate = fate_words(stint) or ("out" if power.out else "survived")
            yield score._replace(why=f"{fate}: {score.why}")
            for cover in stint.stand_ins:
                yield Score(cover.player, power.name, None, (NOT_COUNTED,), "only stood in")
