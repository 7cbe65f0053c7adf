"""What happened in one phase, already sorted by who may know it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from zine.blocks.diagram import Arrow, Piece
from zine.diplomacy.lots import lot
from zine.gamekit import GM
from zine.rulesets.downfall.world import World

FIRST_DRAW = "Where the Ring starts"


class Entry(NamedTuple):
    """A public order. `order` and `unit` are in the judge's notation, and `text` is for print."""

    power: str
    text: str
    order: str = ""
    unit: str = ""
    mark: str = ""
    dislodged: bool = False
    why: str = ""


@dataclass
class Chronicle:
    before: World[Any]
    after: World[Any]
    seed: str = ""
    # For everyone.
    entries: list[Entry] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    lost: list[Piece] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    # For one seat, or the GM.
    notes: dict[str, list[str]] = field(default_factory=dict)
    # For the GM now, and for everyone at the end.
    journey: list[str] = field(default_factory=list)
    draws: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)

    def announce(self, text: str) -> None:
        _once(self.news, text)

    def tell(self, seat: str, text: str) -> None:
        _once(self.notes.setdefault(seat, []), text)

    def confide(self, text: str) -> None:
        self.tell(GM, text)

    def trace(self, text: str) -> None:
        """A stage of the Ring's journey."""
        _once(self.journey, text)

    def draw(self, about: str, among: dict[str, str]) -> str:
        """Each choice comes with its name for print."""
        drawn = lot(self.seed, f"{self.before.phase} {about}", among)
        self.draws.append(f"{about}: {among[drawn]}.")
        return drawn

    def roll(self, about: str) -> int:
        return int(self.draw(about, {face: face for face in "123456"}))


def _once(lines: list[str], text: str) -> None:
    if (sentence := text[0].upper() + text[1:]) not in lines:
        lines.append(sentence)
