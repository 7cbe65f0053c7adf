"""Centres by year as lines, which letters and dashes tell apart in black and white."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from zine.blocks.drawing import Drawing, Line, Shape, Words
from zine.records.endgames.statement import PowerHistory, Statement

# The frame, in a drawing 1,000 units wide.
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 935, 14, 384
_LINE = 21
_SIZE, _LABEL_SIZE = 18, 20
_MOST_YEARS = 21
_KEYS_ACROSS = 5
# Widths and dashes, from the largest power down.
_PENS = (
    (3.6, ()),
    (1.6, (9, 5)),
    (3.2, (3, 5)),
    (1.9, ()),
    (3.2, (16, 6)),
    (1.6, (16, 4, 3, 4)),
    (1.6, (2, 4)),
    (3.2, (16, 5, 3, 5)),
    (1.6, (28, 7)),
    (3.2, (8, 5)),
    (1.6, (12, 4, 2, 4, 2, 4)),
)


def _end_labels(ends: Sequence[tuple[float, str]]) -> Iterator[Words]:
    """Each at its height, but moved apart: downwards, and then back up from the frame's foot."""
    gap = min(_LINE, (_BOTTOM - _TOP) / max(len(ends), 1))
    spread: list[tuple[float, str]] = []
    for y, label in sorted(ends, key=lambda each: each[0]):
        spread.append((max(y, spread[-1][0] + gap if spread else 0), label))
    for below, (y, label) in enumerate(reversed(spread)):
        at = (_RIGHT + 9, round(min(y, _BOTTOM - gap * below), 1) + 7)
        yield Words(at, label, _LABEL_SIZE, bold=True)


def plot(statement: Statement, rows: Sequence[tuple[str, PowerHistory]]) -> Drawing:
    """It needs two years or more. Each row is a power and its label."""
    years = list(statement.years)
    most = max(power.centres(year) for _, power in rows for year in years)
    step = next(each for each in (2, 5, 10, 20, 50, 100, 200) if most <= each * 8)
    top = max(-(-most // step), 1) * step

    def x(year: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (year - years[0]) / (years[-1] - years[0]), 1)

    def y(centres: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * centres / top, 1)

    parts: list[Line | Shape | Words] = []
    for level in range(0, top + 1, step):
        parts.append(Line([(_LEFT, y(level)), (_RIGHT, y(level))], 0.4 if level else 1.4))
        parts.append(Words((_LEFT - 9, y(level) + 6), str(level), _SIZE, "end"))
    for year in years[:: -(-len(years) // _MOST_YEARS)]:
        parts.append(Line([(x(year), _BOTTOM), (x(year), _BOTTOM + 4)]))
        parts.append(Words((x(year), _BOTTOM + _LINE + 1), statement.years[year], _SIZE, "middle"))

    # Each survivor's letters go beside the end of its line, and the others' beneath their fall.
    ends, fallen, foot = [], list[Words](), _BOTTOM + _LINE
    for label, power in rows:
        last = power.charted(years)[-1]
        # A player's whole name is in the key.
        label = label if statement.has_powers else label[:3]
        if held := power.centres(last):
            ends.append((y(held), label))
        else:
            depth = _BOTTOM + _LINE * (2 + sum(each.at[0] == x(last) for each in fallen))
            fallen.append(Words((x(last), depth + 2), label, _LABEL_SIZE, "middle", bold=True))
            foot = max(foot, depth)

    by_size = sorted((power for _, power in rows), key=lambda p: -max(map(p.centres, years)))
    pens = {power.name: pen for power, pen in zip(by_size, cycle(_PENS), strict=False)}
    for at, (label, power) in enumerate(rows):
        points = [(x(year), y(power.centres(year))) for year in power.charted(years)]
        line = Line(points, *pens[power.name])
        down, across = divmod(at, _KEYS_ACROSS)
        left, base = _LEFT + across * 190, round(foot + _LINE * (1.6 + down * 1.15), 1)
        parts += (line, replace(line, points=[(left, base - 6), (left + 62, base - 6)]))
        parts.append(Words((left + 70, base), power.name if statement.has_powers else label, _SIZE))
    description = "The centres of the chart above, as a line for each power."
    return Drawing(1000, int(base) + 10, [*parts, *_end_labels(ends), *fallen], description)
