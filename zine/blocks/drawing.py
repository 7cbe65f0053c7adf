"""A picture made of lines, shapes and words, in black and white. `y` is measured downwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from zine.blocks.text import WideBlock

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]


@dataclass(frozen=True)
class Line:
    kind: ClassVar[str] = "line"
    points: Sequence[Point]
    width: float = 1
    # The lengths of its dashes and gaps, by turns.
    dashes: Sequence[int] = ()


@dataclass(frozen=True)
class Shape:
    """`radius` is from its centre to a side."""

    kind: Literal["circle", "square"]
    centre: Point
    radius: float
    black: bool = False
    dashed: bool = False


@dataclass(frozen=True)
class Words:
    """`at` is on the baseline, and `anchor` says which part of the text is there."""

    kind: ClassVar[str] = "words"
    at: Point
    text: str
    size: float
    anchor: Anchor = "start"
    bold: bool = False
    white: bool = False


@dataclass(frozen=True)
class Drawing(WideBlock):
    """It is scaled to the width that it is given. Plain text leaves it out."""

    width: float
    height: float
    parts: Sequence[Line | Shape | Words]
    # For readers who cannot see it.
    description: str
