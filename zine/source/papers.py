"""The sizes of a page, in millimetres."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Paper:
    """The size of a page, in millimetres."""

    width: float
    height: float
    small: bool


PAPERS = {
    "letter": Paper(215.9, 279.4, small=False),
    "a4": Paper(210, 297, small=False),
    "half-letter": Paper(139.7, 215.9, small=True),
    "a5": Paper(148, 210, small=True),
}
