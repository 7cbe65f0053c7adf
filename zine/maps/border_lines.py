"""Borders drawn as lines: solid for armies, dashed for fleets, and side by side for both."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from zine.blocks.geography import Border
from zine.diplomacy.board import ARMY, FLEET, province_of
from zine.maps.base_map import Sample
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, circle, line, polygon
from zine.maps.style import BLACK, HAIRLINE, HEAVY, WHITE

_APART = 1.9
_SAMPLE = 42
CAPTIONS = {(ARMY,): "armies", (FLEET,): "fleets", (ARMY, FLEET): "both"}


class Bundle(NamedTuple):
    """The borders that one line stands for. `terms` says who else may use it, or when not."""

    start: str
    end: str
    ways: tuple[str, ...]
    one_way: bool = False
    terms: str = ""


class Line(NamedTuple):
    """`number` is that of the note with its terms, or 0."""

    bundle: Bundle
    points: Sequence[complex]
    number: int = 0

    def mark(self, share: float) -> tuple[complex, complex]:
        """A point along it, and its heading there."""
        index = min(int(len(self.points) * share), len(self.points) - 2)
        step = self.points[index + 1] - self.points[index]
        return self.points[index], step / abs(step)

    @property
    def signs(self) -> list[Box]:
        """The room taken by its number and its one-way sign."""
        shares = [0.5] if not (self.number and self.bundle.one_way) else [0.3, 0.7]
        marked = self.number or self.bundle.one_way
        return [Box(self.mark(share)[0], 20, 20) for share in shares if marked]


def bundles(borders: Iterable[Border]) -> list[Bundle]:
    ways = defaultdict(set)
    for border in borders:
        own = [way for way in border.ways if way not in (ARMY, FLEET)]
        closed = [f"closed in {', '.join(border.closed_in)}"] if border.closed_in else []
        if border.crossings and not border.ways:
            terms = ", ".join([f"{', '.join(border.crossings)} only", *closed])
            ways[border.start, border.end, border.one_way, terms].add(ARMY)
        for way in border.ways:
            only = [f"{', '.join(own)} only"] if way in own else []
            terms = ", ".join([*only, *border.crossings, *closed])
            ways[border.start, border.end, border.one_way, terms].add(ARMY if way in own else way)
    return [
        Bundle(start, end, tuple(sorted(each)), one_way, terms)
        for (start, end, one_way, terms), each in ways.items()
    ]


def numbered(found: Iterable[Bundle]) -> dict[str, int]:
    terms = sorted({"", *(each.terms for each in found)})
    return {each: number for number, each in enumerate(terms)}


def place_words(place: str, names: Mapping[str, str]) -> str:
    return names[province_of(place)] + place.removeprefix(province_of(place))


def in_words(bundle: Bundle, names: Mapping[str, str]) -> str:
    ends = (place_words(place, names) for place in bundle[:2])
    who = "" if " only" in bundle.terms else " and ".join(CAPTIONS[way,] for way in bundle.ways)
    terms = ", ".join(filter(None, (who, "one way" if bundle.one_way else "", bundle.terms)))
    return f"{(' to ' if bundle.one_way else '–').join(ends)} ({terms})"


def _strands(lines: Iterable[Line], way: str) -> Iterator[str]:
    for bundle, points, _ in lines:
        if way in bundle.ways:
            chord = (points[-1] - points[0]) / abs(points[-1] - points[0])
            straight = abs(((points[len(points) // 2] - points[0]) / chord).imag) < 0.1
            kept = [points[0], points[-1]] if straight else [*points[:-1:2], points[-1]]
            shift = (_APART if way == ARMY else -_APART) * 1j if bundle.ways[1:] else 0
            steps = [
                kept[min(n + 1, len(kept) - 1)] - kept[max(n - 1, 0)] for n in range(len(kept))
            ]
            yield line(
                [at + shift * step / abs(step) for at, step in zip(kept, steps, strict=True)]
            )


def draw_lines(canvas: Canvas, lines: Sequence[Line], bold: bool = False) -> None:
    """Bold ones have a knob at each end, and a white edge to lift them off a drawing."""
    width = 2 if bold else HAIRLINE + 0.1
    road, lane = (BLACK, BLACK) if bold else (canvas.palette.road, canvas.palette.lane)
    if bold:
        canvas.paint([*_strands(lines, ARMY), *_strands(lines, FLEET)], stroke=WHITE, width=8)
    canvas.paint(_strands(lines, ARMY), stroke=road, width=width)
    canvas.paint(_strands(lines, FLEET), stroke=lane, width=width, dashes="4 4.5")
    if bold:
        ends = [each.points[index] for each in lines for index in (0, -1)]
        knobs = (polygon([at + 7 * 1j**turn for turn in range(4)]) for at in ends)
        canvas.paint(knobs, BLACK, WHITE, 1.2)
    signs = [each.mark(0.7 if each.number else 0.5) for each in lines if each.bundle.one_way]
    corners = (8, -6 + 7j, -6 - 7j)
    heads = [polygon([at + heading * each for each in corners]) for at, heading in signs]
    if bold:
        canvas.paint(heads, WHITE, WHITE, 7)
    canvas.paint(heads, WHITE, BLACK, 2)
    draw_numbers(canvas, [(each.number, each.signs[0].middle) for each in lines if each.number])


def draw_numbers(canvas: Canvas, numbers: Sequence[tuple[int, complex]]) -> None:
    canvas.paint((circle(at, 9.5) for _, at in numbers), BLACK)
    canvas.write(((str(number), at) for number, at in numbers), HEAVY, 16, WHITE)


def line_samples(found: Sequence[Bundle], numbers: Mapping[str, int], bold: bool) -> list[Sample]:
    def draw(bundle: Bundle, canvas: Canvas, left: complex) -> None:
        knob = 5 if bold else 0
        points = [left + x for x in range(knob, _SAMPLE - knob + 1, 2)]
        draw_lines(canvas, [Line(bundle, points)], bold)

    def number(value: int, canvas: Canvas, left: complex) -> None:
        draw_numbers(canvas, [(value, left + 10)])

    shown = {each.ways for each in found}
    noun = "link" if bold else "border"
    kinds = [
        (f"{noun} for {caption}", Bundle("", "", ways))
        for ways, caption in CAPTIONS.items()
        if ways in shown
    ]
    if any(each.one_way for each in found):
        kinds.append(("one way", Bundle("", "", (ARMY,), one_way=True)))
    return [
        *(Sample(caption, _SAMPLE, partial(draw, bundle)) for caption, bundle in kinds),
        *(Sample(terms, 20, partial(number, value)) for terms, value in numbers.items() if value),
    ]
