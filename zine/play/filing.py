"""Puts orders and press on file, in the player's own words."""

from datetime import date

from zine.play.adjudication import adjudicate_open
from zine.play.files import COLOURS, GREY, WHITE
from zine.play.game import Game
from zine.rulesets.protocol import Receipt
from zine.source.document import Document
from zine.source.mistakes import Refusal
from zine.source.schema import FORMAT
from zine.source.splice import with_items, with_value
from zine.source.writing import write_file

_NEW_TURN = """\
# {game}, {turn}. This file is secret: only each power's last set is read, and only its
# results are printed. Write the GM's headline and notes (in Markdown) here.
format: {format}
headline:
notes:
"""


def _open_document(game: Game) -> Document:
    turn = game.needs_open_turn()
    document = game.turn_document(turn.id)
    game.parse_turn(document)
    if document.text:
        return document
    return Document(
        document.path, _NEW_TURN.format(game=game.title, turn=turn.title, format=FORMAT)
    )


def _needs_text(text: str, what: str) -> str:
    if not text.strip():
        raise Refusal.of(f"There is no text to file. Name a file of {what}, or paste them in.")
    return text + "\n"


def file_orders(game: Game, seat: str, text: str, received: date) -> Receipt:
    document = _open_document(game)
    entry = {"received": received, "text": _needs_text(text, "orders")}
    earlier = document.get("orders", seat)
    if isinstance(earlier, list) and earlier and all(isinstance(line, str) for line in earlier):
        # Bare lines typed by hand are one set, and must stay one beside the new set.
        document = with_value(document, ("orders", seat), [{"text": "\n".join(earlier)}])
    document = with_items(document, ("orders", seat), [entry])
    write_file(document.path, document.text)
    return adjudicate_open(game).adjudication.receipts[seat]


def file_press(game: Game, author: str, text: str, grey: bool) -> None:
    colour = GREY if grey else WHITE
    if COLOURS.index(colour) > COLOURS.index(game.file.press):
        message = f"{game.title} allows no {colour} press. Leave this out, or change `press` here."
        raise Refusal(game.document.mistake(("press",), message))
    entry = {"from": author, "colour": colour, "text": _needs_text(text, "press")}
    document = with_items(_open_document(game), ("press",), [entry])
    write_file(document.path, document.text)
