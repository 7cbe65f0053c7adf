"""What pieces stand on: a drawing, a diagram or a picture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from zine.blocks.diagram import Diagram
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, Ring
from zine.maps.palette import Palette
from zine.maps.plates import Plate

Painter = Callable[[Canvas, Diagram, Palette], None]
# A caption for the key, the width of its sample, and what draws that from the middle of its left.
Sample = tuple[str, float, Callable[[Canvas, complex, Palette], None]]


@dataclass(frozen=True, eq=False)
class Ground:
    width: int
    height: int
    # By province.
    plates: Mapping[str, Plate]
    # By place: where its unit stands, and where one that is leaving.
    units: Mapping[str, complex]
    beside: Mapping[str, complex]
    paint: Painter
    # The colour under each name.
    tints: Callable[[Diagram, Palette], Mapping[str, str]]
    rippled: bool = False
    # Points along the border of each pair of provinces.
    gates: Mapping[tuple[str, str], Sequence[complex]] = field(default_factory=dict)
    # The label by which a border leaves the first province for the second.
    stubs: Mapping[tuple[str, str], Box] = field(default_factory=dict)
    # What arrows should miss, besides names and units.
    obstacles: Sequence[Box] = ()
    # Points along borders that are drawn as lines. Arrows keep off them, and never rub them out.
    tracks: Sequence[complex] = ()
    # By province: the outline that a crowd of pieces should keep within.
    rooms: Mapping[str, Sequence[Ring]] = field(default_factory=dict)
    samples: Sequence[Sample] = ()
    notes: Sequence[str] = ()


def for_every_coast(
    anchors: Mapping[str, complex], plates: Mapping[str, Plate]
) -> dict[str, complex]:
    """A coast with no place of its own has its province's."""
    shared = {
        f"{code}/{coast}": anchors[code]
        for code, plate in plates.items()
        for coast in plate.space.coasts
    }
    return shared | dict(anchors)
