"""Reads the files in a game's `turns/`. A turn that has none reads as empty."""

from collections.abc import Callable
from pathlib import Path

from zine.play.files import TurnFile
from zine.play.seat_names import SeatNames
from zine.source.document import Document


class TurnFiles:
    def __init__(self, path: Path, names: SeatNames, switch: Callable[[str], str]) -> None:
        self._path, self._names, self._switch = path, names, switch

    def document(self, turn_id: str) -> Document:
        return Document.load_or_new(self._path / f"{turn_id}.yaml")

    def parse(self, document: Document) -> TurnFile:
        seat, author = self._names.seat_in_a_turn, self._names.author_in_a_turn
        return document.parse(TurnFile, seat=seat, author=author, switch=self._switch)

    def read(self, turn_id: str) -> TurnFile:
        return self.parse(self.document(turn_id))
