"""Centres by year as lines, which letters and dashes tell apart in black and white."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from zine.records.endgames.statement import Power, Statement
from zine.records.page import Block

# The frame, in a drawing 1,000 units wide.
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 935, 14, 384
_LINE = 21
_MOST_YEARS = 21
_KEYS_ACROSS = 5
# Widths and dashes, from the largest power down.
_PENS = (
    (3.6, ""),
    (1.6, "9 5"),
    (3.2, "3 5"),
    (1.9, ""),
    (3.2, "16 6"),
    (1.6, "16 4 3 4"),
    (1.6, "2 4"),
    (3.2, "16 5 3 5"),
    (1.6, "28 7"),
    (3.2, "8 5"),
    (1.6, "12 4 2 4 2 4"),
)


class Label(NamedTuple):
    x: float
    y: float
    text: str


class Trace(NamedTuple):
    points: str
    width: float
    dashes: str
    # Its place in the key.
    key: Label


@dataclass(frozen=True)
class Plot(Block):
    kind, wide = "plot", True
    height: int
    left: int
    right: int
    levels: tuple[Label, ...]
    years: tuple[Label, ...]
    traces: tuple[Trace, ...]
    # Each survivor's letters beside the end of its line, and the others' beneath where they fell.
    survivors: tuple[Label, ...]
    fallen: tuple[Label, ...]

    def lines(self) -> list[str]:
        return []


def _spread(ends: Sequence[Label]) -> list[Label]:
    """Moves labels apart, downwards and then back up from the foot of the frame."""
    gap = min(_LINE, (_BOTTOM - _TOP) / max(len(ends), 1))
    spread: list[Label] = []
    for label in sorted(ends, key=lambda each: each.y):
        spread.append(label._replace(y=max(label.y, spread[-1].y + gap if spread else 0)))
    return [
        label._replace(y=round(min(label.y, _BOTTOM - gap * below), 1))
        for below, label in enumerate(reversed(spread))
    ]


def plot(statement: Statement, rows: Sequence[tuple[str, Power]]) -> Plot:
    """It needs two years or more. Each row is a power and its label."""
    years = list(statement.years)
    most = max(power.centres(year) for _, power in rows for year in years)
    step = next(each for each in (2, 5, 10, 20, 50, 100, 200) if most <= each * 8)
    top = max(-(-most // step), 1) * step

    def x(year: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (year - years[0]) / (years[-1] - years[0]), 1)

    def y(centres: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * centres / top, 1)

    paths, ends, fallen = [], [], list[Label]()
    for label, power in rows:
        shown = power.charted(years)
        paths.append(" ".join(f"{x(year)},{y(power.centres(year))}" for year in shown))
        # A player's whole name is in the key.
        label = label if statement.has_powers else label[:3]
        if held := power.centres(shown[-1]):
            ends.append(Label(_RIGHT + 9, y(held), label))
        else:
            depth = 1 + sum(each.x == x(shown[-1]) for each in fallen)
            fallen.append(Label(x(shown[-1]), _BOTTOM + _LINE * (depth + 1), label))
    keys = max((each.y for each in fallen), default=_BOTTOM + _LINE) + _LINE * 1.6
    traces = []
    by_size = sorted((power for _, power in rows), key=lambda p: -max(map(p.centres, years)))
    pens = {power.name: pen for power, pen in zip(by_size, cycle(_PENS), strict=False)}
    for at, (path, (label, power)) in enumerate(zip(paths, rows, strict=True)):
        down, across = divmod(at, _KEYS_ACROSS)
        name = power.name if statement.has_powers else label
        key = Label(_LEFT + across * 190, round(keys + down * _LINE * 1.15, 1), name)
        traces.append(Trace(path, *pens[power.name], key))
    every = -(-len(years) // _MOST_YEARS)
    return Plot(
        height=int(traces[-1].key.y) + 10,
        left=_LEFT,
        right=_RIGHT,
        levels=tuple(Label(_LEFT - 9, y(level), str(level)) for level in range(0, top + 1, step)),
        years=tuple(Label(x(at), _BOTTOM + _LINE, statement.years[at]) for at in years[::every]),
        traces=tuple(traces),
        survivors=tuple(_spread(ends)),
        fallen=tuple(fallen),
    )
