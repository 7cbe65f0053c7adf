"""The key under a map. It explains only what that map shows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from zine.blocks.diagram import Action, Arrow, Diagram, Piece
from zine.diplomacy.board import ARMY, FLEET
from zine.maps.arrows import Route, draw_arrows
from zine.maps.base_map import BaseMap, Sample
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, rounded
from zine.maps.labels import FORTRESS, GARRISON, Badge, draw_badges
from zine.maps.marks import Marks, token
from zine.maps.style import BLACK, CHANGED, PLAIN, SMALL_PRINT, small_width
from zine.maps.symbols import Counter, Token, counter_width, draw_counters, tag_width

_ROW = 33
_NOTE_ROW = 24
_GAP = 19
_SPACE = 6


def _centre(marks: Marks, caption: str, width: float, owner: str) -> Sample:
    middle = width / 2 + (2 if width > 20 else 0)
    return Sample(caption, width, lambda _, left: marks.centres.append((owner, left + middle)))


def _pieces(diagram: Diagram, marks: Marks) -> Iterator[Sample]:
    def sample(caption: str, width: float, piece: Piece, among: list[Token]) -> Sample:
        # A cross sticks out on the right.
        x = width / 2 - (4 if piece.built or among is marks.lost else 0)
        return Sample(caption, width, lambda _, left: among.append(token(diagram, piece, left + x)))

    power, letters = min(diagram.powers, key=lambda each: len(each.letter))
    army, wide = Piece("", ARMY, power), 7 * len(letters[1:])
    shown = {piece.kind for piece in (*diagram.units, *diagram.dislodged, *diagram.lost)}
    for kind, name, _ in diagram.kinds:
        if kind in shown or (kind in (ARMY, FLEET) and shown <= {ARMY, FLEET}):
            unit = token(diagram, replace(army, kind=kind), 0)
            yield sample(name, 2 * unit.reach() + tag_width(unit.tag), unit.piece, marks.units)
    yield _centre(marks, "SC and its owner", 20 + wide, power)
    if not all(owner for _, owner in diagram.centres):
        yield _centre(marks, "neutral SC", 20, "")
    if any(piece.built for piece in diagram.units):
        yield sample("built", 32 + wide, replace(army, built=True), marks.units)
    if diagram.dislodged:
        yield sample("dislodged", 20 + wide, army, marks.dislodged)
    if diagram.lost:
        yield sample("disbanded", 30 + wide, army, marks.lost)


def _features(diagram: Diagram, base_map: BaseMap) -> Iterator[Sample]:
    def draw(badge: Badge, canvas: Canvas, left: complex) -> None:
        draw_badges(canvas, [badge._replace(at=left + badge.width / 2)])

    def switched(canvas: Canvas, left: complex) -> None:
        canvas.paint([rounded(Box(left + 15, 24, 18), 4)], stroke=BLACK, width=CHANGED)

    if worth := next((each.value for each in diagram.board.spaces if each.value > 1), 0):
        yield Sample(f"×{worth}: counts as {worth} SCs", -_SPACE, lambda *_: None)
    badges = [badge for label in base_map.labels.values() for badge in label.badges]
    for what in (FORTRESS, GARRISON):
        if badge := next((each for each in badges if each.what == what), None):
            yield Sample(f"{what} and its strength", badge.width, partial(draw, badge))
    if diagram.switched:
        yield Sample("latest change", 30, switched)
    yield from base_map.samples


def _figures(diagram: Diagram) -> Iterator[Sample]:
    def draw(sign: str, canvas: Canvas, left: complex) -> None:
        draw_counters(canvas, [Counter(sign, left + counter_width(sign) / 2)])

    for name, sign in sorted({(each.name, each.sign) for each in diagram.figures}):
        yield Sample(name, counter_width(sign), partial(draw, sign))


def _powers(diagram: Diagram, marks: Marks) -> Iterator[Sample]:
    """Those that an initial does not identify."""
    initials = [power.name[0] for power in diagram.powers]
    for name, letters in diagram.powers:
        if letters != name[0] or initials.count(letters) > 1:
            yield _centre(marks, name, 20 + 7 * len(letters[1:]), name)


def _arrows(diagram: Diagram, marks: Marks) -> Iterator[Sample]:
    def add(arrow: Arrow, _: Canvas, left: complex) -> None:
        marks.routes.append(Route(arrow, [left + x for x in range(0, 42, 3)]))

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
            yield Sample(_caption(arrow), 42, partial(add, arrow))


def _caption(arrow: Arrow) -> str:
    if arrow.via:
        return "convoy"
    if arrow.failed and arrow.action is not Action.RETREAT:
        return "cut support" if arrow.action is Action.SUPPORT else "failed move"
    return arrow.action.value


def _length(row: list[Sample]) -> float:
    return sum(entry.width + _SPACE + small_width(entry.caption) + _GAP for entry in row) - _GAP


def _rows(groups: Iterable[list[Sample]], width: float) -> list[list[Sample]]:
    """A group starts a row, unless it fits on the last or is too long for one anyway."""
    rows: list[list[Sample]] = [[]]
    for group in groups:
        if _length(group) <= width < _length(rows[-1] + group):
            rows.append([])
        for entry in group:
            if rows[-1] and _length([*rows[-1], entry]) > width:
                rows.append([])
            rows[-1].append(entry)
    return rows


def _wrapped(notes: Iterable[str], width: float) -> list[str]:
    """A sentence is kept on one line, if it fits on one."""
    lines: list[str] = []
    for note in notes:
        for words in [note] if small_width(note) <= width else note.split(" "):
            if lines and small_width(f"{lines[-1]} {words}") <= width:
                lines[-1] += f" {words}"
            else:
                lines.append(words)
    return lines


class Key:
    def __init__(self, diagram: Diagram, base_map: BaseMap, width: int) -> None:
        self._width = width
        # Samples of centres, pieces and arrows gather here, to be drawn as the map's own are.
        self._marks = marks = Marks()
        pieces = _pieces(diagram, marks), _powers(diagram, marks), _figures(diagram)
        groups = (*pieces, _features(diagram, base_map), _arrows(diagram, marks))
        self._rows = _rows(map(list, groups), width)
        self._notes = _wrapped(base_map.notes, width)
        self.height = len(self._rows) * _ROW + len(self._notes) * _NOTE_ROW

    def draw(self, canvas: Canvas, corner: complex) -> None:
        captions = []
        for number, row in enumerate(self._rows):
            at = corner + complex((self._width - _length(row)) / 2, (number + 0.5) * _ROW)
            for entry in row:
                entry.draw(canvas, at)
                at += entry.width + _SPACE
                captions.append((entry.caption, at + small_width(entry.caption) / 2 - 1j))
                at += small_width(entry.caption) + _GAP
        top = corner + complex(self._width / 2, len(self._rows) * _ROW - 1)
        captions += [(text, top + (n + 0.5) * _NOTE_ROW * 1j) for n, text in enumerate(self._notes)]
        draw_arrows(canvas, self._marks.routes)
        self._marks.draw_pieces(canvas)
        canvas.write(captions, PLAIN, SMALL_PRINT)
