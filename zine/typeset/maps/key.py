"""The key under a map. It explains only what that map shows."""

from collections.abc import Iterator
from typing import NamedTuple

from zine.diplomacy.board import ARMY, FLEET
from zine.rulesets.standard.diagram import Action, Arrow, Diagram, Piece
from zine.typeset.maps.canvas import Words
from zine.typeset.maps.marks import Marks
from zine.typeset.maps.routes import Route
from zine.typeset.maps.sizes import PLAIN
from zine.typeset.measure import width_in_ems

KEY_SIZE = 18.5
_ROW = 33
_GAP = 19
_SPACE = 6


class _Entry(NamedTuple):
    """A caption, and the width and value of its sample: a centre's owner, a piece or an arrow."""

    caption: str
    width: float
    sample: str | Piece | Arrow


def _entries(diagram: Diagram) -> Iterator[_Entry]:
    power = diagram.powers[0]
    army = Piece("", ARMY, power)
    yield _Entry("army", 24, army)
    yield _Entry("fleet", 34, Piece("", FLEET, power))
    yield _Entry("SC and its owner", 20, power)
    if not all(owner for _, owner in diagram.centres):
        yield _Entry("neutral SC", 20, "")
    if any(piece.built for piece in diagram.units):
        yield _Entry("built", 32, Piece("", ARMY, power, built=True))
    if diagram.dislodged:
        yield _Entry("dislodged", 20, army)
    if diagram.lost:
        yield _Entry("disbanded", 30, army)
    shown = {_caption(arrow) for arrow in diagram.arrows}
    if any(arrow.failed and arrow.action is not Action.SUPPORT for arrow in diagram.arrows):
        shown.add("failed move")
    for arrow in (
        Arrow(Action.MOVE, "", "", ""),
        Arrow(Action.MOVE, "", "", "", failed=True),
        Arrow(Action.MOVE, "", "", "", via=("",)),
        Arrow(Action.SUPPORT, "", "", ""),
        Arrow(Action.SUPPORT, "", "", "", failed=True),
        Arrow(Action.RETREAT, "", "", ""),
    ):
        if _caption(arrow) in shown:
            yield _Entry(_caption(arrow), 42, arrow)


def _caption(arrow: Arrow) -> str:
    if arrow.via:
        return "convoy"
    if arrow.failed and arrow.action is not Action.RETREAT:
        return "cut support" if arrow.action is Action.SUPPORT else "failed move"
    return arrow.action.value


def _text_width(entry: _Entry) -> float:
    return width_in_ems(entry.caption, PLAIN.file) * KEY_SIZE


def _length(row: list[_Entry]) -> float:
    return sum(entry.width + _SPACE + _text_width(entry) + _GAP for entry in row) - _GAP


def add_key(marks: Marks, diagram: Diagram, width: int, top: int) -> tuple[list[Words], int]:
    """Adds the key's samples to the marks. Returns its captions, and where it ends."""
    entries = list(_entries(diagram))
    rows = [entries]
    if _length(entries) > width:
        rows = [[e for e in entries if isinstance(e.sample, Arrow) == last] for last in (0, 1)]
    captions = []
    for number, row in enumerate(rows):
        at = complex((width - _length(row)) / 2, top + (number + 0.5) * _ROW)
        for entry in row:
            _add_sample(marks, entry, at)
            at += entry.width + _SPACE
            captions.append((entry.caption, at + _text_width(entry) / 2 - 1j))
            at += _text_width(entry) + _GAP
    return captions, top + len(rows) * _ROW


def _add_sample(marks: Marks, entry: _Entry, left: complex) -> None:
    caption, width, sample = entry
    if isinstance(sample, Arrow):
        marks.routes.append(Route(sample, [left + x for x in range(0, int(width), 3)]))
    elif isinstance(sample, Piece):
        pieces = {"dislodged": marks.dislodged, "disbanded": marks.lost}.get(caption, marks.units)
        pieces.append((sample, left + width / 2 - 4 * (caption in ("built", "disbanded"))))
    else:
        marks.centres.append((sample, left + width / 2))
