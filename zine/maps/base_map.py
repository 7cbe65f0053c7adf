"""A map before any piece is on it: a drawing, a transit diagram or a picture."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zine.blocks.geography import Geography
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, Ring
from zine.maps.labels import Label


class Sample(NamedTuple):
    """An entry for the key. `draw` is given the middle of its left side."""

    caption: str
    width: float
    draw: Callable[[Canvas, complex], None]


@dataclass(frozen=True, eq=False)
class BaseMap:
    width: int
    height: int
    # By province.
    labels: Mapping[str, Label]
    # By place: where its unit stands, and where one that is leaving.
    units: Mapping[str, complex]
    beside: Mapping[str, complex]
    # It is given the province that switched last, if any.
    paint: Callable[[Canvas, str], None]
    # Whether an owner's provinces are hatched and, in colour, tinted.
    tinted: bool = True
    # A drawing's ripples and hatching, which lie under all that `paint` draws.
    paint_ground: Callable[[Canvas], None] | None = None
    # Points along the border of each pair of provinces.
    gates: Mapping[tuple[str, str], Sequence[complex]] = field(default_factory=dict)
    # The label by which a border leaves the first province for the second.
    stubs: Mapping[tuple[str, str], Box] = field(default_factory=dict)
    # What arrows should miss, besides names and units.
    obstacles: Sequence[Box] = ()
    # Points along borders that are drawn as lines. Arrows keep off them, and never rub them out.
    tracks: Sequence[complex] = ()
    # By province: the outline that a stack of pieces should keep within.
    outlines: Mapping[str, Sequence[Ring]] = field(default_factory=dict)
    samples: Sequence[Sample] = ()
    notes: Sequence[str] = ()

    @property
    def whole(self) -> Box:
        return Box.at_origin(self.width, self.height)


def for_every_coast(
    anchors: Mapping[str, complex], labels: Mapping[str, Label]
) -> dict[str, complex]:
    """A coast with no place of its own has its province's."""
    shared = {
        f"{code}/{coast}": anchors[code]
        for code, label in labels.items()
        for coast in label.space.coasts
    }
    return shared | dict(anchors)


def region_notes(board: Geography, drawn: Container[str] = ()) -> Iterator[str]:
    """The spaces of each of a ruleset's regions whose edge is not drawn."""
    for region in sorted({name for each in board.spaces for name in each.regions}):
        if region not in drawn:
            names = sorted(
                (each.short for each in board.spaces if region in each.regions), key=str.lower
            )
            yield f"{region[0].upper()}{region[1:]}: {', '.join(names)}."
