"""The key under a map. It explains only what that map shows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from zine.blocks.diagram import Action, Arrow, Diagram, Piece
from zine.diplomacy.board import ARMY, FLEET
from zine.maps.arrows import Route, draw_arrows
from zine.maps.base_map import BaseMap, Sample
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, rounded
from zine.maps.labels import FORTRESS, GARRISON, Badge, draw_badges
from zine.maps.marks import Marks, token
from zine.maps.style import BLACK, CHANGED, PLAIN, SMALL_PRINT, Palette, small_width
from zine.maps.symbols import Counter, counter_width, draw_counters, tag_width

_ROW = 33
_NOTE_ROW = 24
_GAP = 19
_SPACE = 6


class _MarkSample(NamedTuple):
    """An entry that is drawn as the map's own marks are: a centre's owner, a piece or an arrow."""

    caption: str
    width: float
    mark: str | Piece | Arrow
    # Which of the marks' lists a piece is drawn with.
    state: str = "units"


_Entry = Sample | _MarkSample


def _pieces(diagram: Diagram) -> Iterator[_Entry]:
    power, letters = min(diagram.powers, key=lambda each: len(each.letter))
    army, wide = Piece("", ARMY, power), 7 * len(letters[1:])
    shown = {piece.kind for piece in (*diagram.units, *diagram.dislodged, *diagram.lost)}
    for kind, name, _ in diagram.kinds:
        if kind in shown or (kind in (ARMY, FLEET) and shown <= {ARMY, FLEET}):
            piece = replace(army, kind=kind)
            sample = token(diagram, piece, 0)
            yield _MarkSample(name, 2 * sample.reach() + tag_width(sample.tag), piece)
    yield _MarkSample("SC and its owner", 20 + wide, power)
    if not all(owner for _, owner in diagram.centres):
        yield _MarkSample("neutral SC", 20, "")
    if any(piece.built for piece in diagram.units):
        yield _MarkSample("built", 32 + wide, replace(army, built=True))
    if diagram.dislodged:
        yield _MarkSample("dislodged", 20 + wide, army, "dislodged")
    if diagram.lost:
        yield _MarkSample("disbanded", 30 + wide, army, "lost")


def _features(diagram: Diagram) -> Iterator[Sample]:
    def badge(what: str, strength: float) -> Sample:
        def draw(canvas: Canvas, left: complex, _: Palette) -> None:
            draw_badges(canvas, [Badge(what, strength, left + width / 2)])

        width = Badge(what, strength).width
        return Sample(f"{what} and its strength", width, draw)

    def switched(canvas: Canvas, left: complex, _: Palette) -> None:
        canvas.paint([rounded(Box(left + 15, 24, 18), 4)], stroke=BLACK, width=CHANGED)

    spaces = diagram.board.spaces
    if worth := next((each.value for each in spaces if each.value > 1), 0):
        yield Sample(f"×{worth}: counts as {worth} SCs", -_SPACE, lambda *_: None)
    if strength := next((each.fortress for each in spaces if each.fortress), 0):
        yield badge(FORTRESS, strength)
    if strength := next((each.garrison for each in spaces if each.garrison), 0):
        yield badge(GARRISON, strength)
    if diagram.switched:
        yield Sample("latest change", 30, switched)


def _figures(diagram: Diagram) -> Iterator[_Entry]:
    def draw(sign: str, canvas: Canvas, left: complex, _: Palette) -> None:
        draw_counters(canvas, [Counter(sign, left + counter_width(sign) / 2)])

    for name, sign in sorted({(each.name, each.sign) for each in diagram.figures}):
        yield Sample(name, counter_width(sign), partial(draw, sign))


def _powers(diagram: Diagram) -> Iterator[_Entry]:
    """Those that an initial does not identify."""
    initials = [power.name[0] for power in diagram.powers]
    for name, letters in diagram.powers:
        if letters != name[0] or initials.count(letters) > 1:
            yield _MarkSample(name, 20 + 7 * len(letters[1:]), name)


def _arrows(diagram: Diagram) -> Iterator[_Entry]:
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
            yield _MarkSample(_caption(arrow), 42, arrow)


def _caption(arrow: Arrow) -> str:
    if arrow.via:
        return "convoy"
    if arrow.failed and arrow.action is not Action.RETREAT:
        return "cut support" if arrow.action is Action.SUPPORT else "failed move"
    return arrow.action.value


def _length(row: list[_Entry]) -> float:
    return sum(entry.width + _SPACE + small_width(entry.caption) + _GAP for entry in row) - _GAP


def _rows(groups: Iterable[list[_Entry]], width: float) -> list[list[_Entry]]:
    """A group starts a row, unless it fits on the last or is too long for one anyway."""
    rows: list[list[_Entry]] = [[]]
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
        self._diagram, self._width = diagram, width
        features = [*_features(diagram), *base_map.samples]
        groups = (_pieces(diagram), _powers(diagram), _figures(diagram), features, _arrows(diagram))
        self._rows = _rows(map(list, groups), width)
        self._notes = _wrapped(base_map.notes, width)
        self.height = len(self._rows) * _ROW + len(self._notes) * _NOTE_ROW

    def draw(self, canvas: Canvas, corner: complex, palette: Palette) -> None:
        marks, captions = Marks(), []
        for number, row in enumerate(self._rows):
            at = corner + complex((self._width - _length(row)) / 2, (number + 0.5) * _ROW)
            for entry in row:
                if isinstance(entry, Sample):
                    entry.draw(canvas, at, palette)
                else:
                    self._add_sample(marks, entry, at)
                at += entry.width + _SPACE
                captions.append((entry.caption, at + small_width(entry.caption) / 2 - 1j))
                at += small_width(entry.caption) + _GAP
        top = corner + complex(self._width / 2, len(self._rows) * _ROW - 1)
        captions += [(text, top + (n + 0.5) * _NOTE_ROW * 1j) for n, text in enumerate(self._notes)]
        draw_arrows(canvas, marks.routes, palette)
        marks.draw_pieces(canvas, palette)
        canvas.write(captions, PLAIN, SMALL_PRINT)

    def _add_sample(self, marks: Marks, entry: _MarkSample, left: complex) -> None:
        _, width, sample, state = entry
        if isinstance(sample, Arrow):
            marks.routes.append(Route(sample, [left + x for x in range(0, int(width), 3)]))
        elif isinstance(sample, Piece):
            at = left + width / 2 - 4 * (sample.built or state == "lost")
            getattr(marks, state).append(token(self._diagram, sample, at))
        elif isinstance(sample, str):
            marks.centres.append((sample, left + width / 2 + 2 * (width > 20)))
