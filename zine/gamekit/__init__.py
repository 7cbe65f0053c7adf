"""All that the author of a game imports (docs/own-game.md). These names are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from zine.blocks.games import OrderLine, OrderList, PrintedOrder, SeatLabel, SeatList
from zine.blocks.text import Block, Heading, Key, Paragraph, Style, Table
from zine.diplomacy.lots import lot
from zine.gamekit.categories import Categories, Heap, HeapAct, HeapDecision
from zine.gamekit.kinds import GameKind, Rulebook, Terms
from zine.gamekit.optional import Asking, Dated, Editable, Explaining, Scored, Seated, Secretive
from zine.gamekit.options import Option
from zine.gamekit.protocol import (
    GM,
    Adjudication,
    Dossier,
    Glance,
    Json,
    Prompt,
    Receipt,
    Ruleset,
    Submission,
    Turn,
)
from zine.source.countries import country_code
from zine.source.document import Section
from zine.source.english import listed
from zine.source.mistakes import Mistake
from zine.source.schema import Model

if TYPE_CHECKING:
    from zine.blocks.answers import AnswerGrid, GridAnswer, GridRow
    from zine.blocks.drawing import Drawing, Line, Shape, Words
    from zine.gamekit.answers.entry import Answers
    from zine.gamekit.answers.heaps import heaps_of
    from zine.gamekit.answers.likeness import GRAMMAR_WORDS, are_near, words_in
else:
    _LOADED_ON_USE = {
        **dict.fromkeys(("AnswerGrid", "GridAnswer", "GridRow"), "blocks.answers"),
        **dict.fromkeys(("Drawing", "Line", "Shape", "Words"), "blocks.drawing"),
        "Answers": "gamekit.answers.entry",
        "heaps_of": "gamekit.answers.heaps",
        **dict.fromkeys(("GRAMMAR_WORDS", "are_near", "words_in"), "gamekit.answers.likeness"),
    }

    def __getattr__(name: str) -> object:
        """Every command imports the kit, and few games have answers to read, or draw."""
        if name not in _LOADED_ON_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"zine.{_LOADED_ON_USE[name]}"), name)


__all__ = [
    "GM",
    "GRAMMAR_WORDS",
    "Adjudication",
    "AnswerGrid",
    "Answers",
    "Asking",
    "Block",
    "Categories",
    "Dated",
    "Dossier",
    "Drawing",
    "Editable",
    "Explaining",
    "GameKind",
    "Glance",
    "GridAnswer",
    "GridRow",
    "Heading",
    "Heap",
    "HeapAct",
    "HeapDecision",
    "Json",
    "Key",
    "Line",
    "Mistake",
    "Model",
    "Option",
    "OrderLine",
    "OrderList",
    "Paragraph",
    "PrintedOrder",
    "Prompt",
    "Receipt",
    "Rulebook",
    "Ruleset",
    "Scored",
    "SeatLabel",
    "SeatList",
    "Seated",
    "Secretive",
    "Section",
    "Shape",
    "Style",
    "Submission",
    "Table",
    "Terms",
    "Turn",
    "Words",
    "are_near",
    "country_code",
    "heaps_of",
    "listed",
    "lot",
    "words_in",
]
