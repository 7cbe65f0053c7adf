"""Changes to a turn's file. Call these under the lock."""

from typing import Any

from zine.play.files import as_sets
from zine.play.game import Game
from zine.source.document import TURN_FORMAT, Document, Keys
from zine.source.mistakes import Refusal
from zine.source.splice import with_items, with_value, with_values, without_item
from zine.source.writing import write_file

_NEW_TURN = """\
# {game}, {turn}. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: {format}
headline:
notes:
"""


class TurnEdit:
    """For the open turn, unless another is named."""

    def __init__(self, game: Game, turn_id: str = "") -> None:
        self._game = game
        turn_id = turn_id or game.needs_open_turn().id
        self.document = game.turn_files.document(turn_id)
        self.file = game.turn_files.parse(self.document)
        if not self.document.text:
            text = _NEW_TURN.format(game=game.title, turn=turn_id, format=TURN_FORMAT)
            self.document = Document(self.document.path, text)

    def _ready_for(self, keys: Keys) -> Document:
        """Orders typed the short way become a list of sets, before one is changed or added."""
        typed = self.document.get(*keys[:2]) if keys[0] == "orders" else None
        is_listed = isinstance(typed, list) and all(e and isinstance(e, dict) for e in typed)
        if typed and not is_listed:
            return with_value(self.document, keys[:2], as_sets(typed))
        return self.document

    def set(self, keys: Keys, value: Any) -> "TurnEdit":
        self.document = with_value(self._ready_for(keys), keys, value)
        return self

    def clear(self, keys: Keys) -> "TurnEdit":
        self.document = with_values(self._ready_for(keys), {keys: ""})
        return self

    def add(self, keys: Keys, item: Any) -> "TurnEdit":
        self.document = with_items(self._ready_for(keys), keys, [item])
        return self

    def remove(self, keys: Keys, index: int) -> "TurnEdit":
        self.document = without_item(self._ready_for(keys), keys, index)
        return self

    def citing(self) -> "TurnEdit":
        """Call it before citing a letter."""
        self.document = with_values(self.document, {("format",): TURN_FORMAT})
        return self

    def cite_instead(self, keys: Keys, letter_id: str) -> "TurnEdit":
        """In place of the text that is typed there."""
        typed = self._ready_for(keys).get(*keys)
        kept = {key: value for key, value in typed.items() if key.lower() != "text"}
        return self.citing().set(keys, {"letter": letter_id, **kept})

    def save(self) -> None:
        self._game.turn_files.parse(self.document)
        write_file(self.document.path, self.document.text)


def needs_text(text: str, what: str) -> str:
    if not text.strip():
        raise Refusal.of(f"There is no text to file. Name a file of {what}, or paste it in.")
    return text + "\n"
