"""Each power's centres from year to year, as lines in the colours of its map."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from zine.blocks.games import CentreChart, SeatLabel, as_printed, board_in
from zine.maps.palette import Palette
from zine.play.between_turns import PlayedTurn
from zine.play.game import Game

# The edges of the plot, in the drawing's units. The powers' names are to its right.
_LEFT, _RIGHT, _TOP, _LEAST_HEIGHT = 28, 330, 14, 250
_NAME_HEIGHT, _LETTER_WIDTH = 17, 7
_MOST_TICKS = 7


@dataclass(frozen=True)
class PowerLine:
    power: str
    colour: str
    counts: tuple[int, ...]
    points: tuple[tuple[float, float], ...]
    name_at: float


@dataclass(frozen=True)
class CentreGraph:
    title: str
    years: tuple[str, ...]
    lines: tuple[PowerLine, ...]
    # The labels of each axis, with their places along it.
    across: tuple[tuple[str, float], ...]
    up: tuple[tuple[int, float], ...]
    bottom: int
    width: int
    left: int = _LEFT
    right: int = _RIGHT


def centre_graph(game: Game, turns: Sequence[PlayedTurn]) -> CentreGraph | None:
    """From the reports' own charts, which hold no secret."""
    played = [each for each in turns if each.played]
    if not played or not (start := _chart(game, played[0].before.state, None)):
        return None
    years = {str(year): counts for year, counts in sorted(game.file.adopted.centres.items())}
    years = years or {"Start": _counts(start)}
    chart = start
    for turn in played:
        chart = _chart(game, turn.before.state, turn.played) or chart
        if chart.is_count:
            year = re.search(r"\d+", turn.title)
            years[year[0] if year else turn.title] = _counts(chart)
    if len(years) == 1 or _counts(chart) != [*years.values()][-1]:
        years["Now"] = _counts(chart)
    diagram = game.rules.diagram(played[0].before.state, None)
    return _plotted(start.title, years, Palette(diagram.powers if diagram else (), True, {}))


def _chart(game: Game, state: Any, played: Any) -> CentreChart | None:
    labels = dict.fromkeys(game.rules.seats, SeatLabel())
    board = board_in(as_printed(game.rules.report(state, played, labels)))
    return board.chart if board else None


def _counts(chart: CentreChart) -> dict[str, int]:
    return {row.power: row.centres for row in chart.rows if row.centres}


def _plotted(title: str, years: Mapping[str, Mapping[str, int]], palette: Palette) -> CentreGraph:
    powers = dict.fromkeys(power for counts in years.values() for power in counts)
    counts = {power: tuple(each.get(power, 0) for each in years.values()) for power in powers}
    ranked = sorted(counts, key=lambda power: counts[power][::-1], reverse=True)
    most = max(map(max, counts.values()), default=0) + 1
    height = max(_LEAST_HEIGHT, _NAME_HEIGHT * len(ranked))
    xs = [round(_LEFT + (_RIGHT - _LEFT) * at / (len(years) - 1), 1) for at in range(len(years))]

    def y_of(count: int, shift: float = 0) -> float:
        return round(_TOP + height * (1 - count / most) + shift, 1)

    def point(power: str, at: int) -> tuple[float, float]:
        # Powers that are level run side by side, so that none hides another.
        level = [each for each in ranked if counts[each][at] == counts[power][at]]
        gap = min(3, height / most / len(level))
        return xs[at], y_of(counts[power][at], gap * (level.index(power) - (len(level) - 1) / 2))

    names = _spread([y_of(counts[power][-1]) for power in ranked], _TOP + height)
    lines = tuple(
        PowerLine(
            power,
            palette.ink(power),
            counts[power],
            tuple(point(power, at) for at in range(len(years))),
            name_at,
        )
        for power, name_at in zip(ranked, names, strict=True)
    )
    return CentreGraph(
        title,
        tuple(years),
        lines,
        across=tuple(zip(years, xs, strict=True))[:: -ceil(len(years) / _MOST_TICKS)],
        up=tuple((count, y_of(count)) for count in range(0, most + 1, ceil(most / _MOST_TICKS))),
        bottom=_TOP + height,
        width=_RIGHT + 58 + _LETTER_WIDTH * max(map(len, ranked), default=0),
    )


def _spread(wanted: Sequence[float], bottom: float) -> list[float]:
    """Places for the names, from the top down, moved just enough that none overlap."""
    places: list[float] = []
    for at, y in enumerate(wanted):
        lowest = bottom - _NAME_HEIGHT * (len(wanted) - 1 - at)
        places.append(round(min(lowest, max(y, places[-1] + _NAME_HEIGHT if places else y)), 1))
    return places
