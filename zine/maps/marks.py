"""Where each piece, centre and arrow of a diagram goes on its base map."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from zine.blocks.diagram import Action, Diagram, Piece
from zine.diplomacy.board import province_of
from zine.maps.arrows import Route, Router
from zine.maps.base_map import BaseMap
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, BoxIndex, around, encloses
from zine.maps.style import LEAVING, UNIT
from zine.maps.symbols import (
    COUNTER_HEIGHT,
    Counter,
    Token,
    counter_width,
    draw_centres,
    draw_counters,
    draw_leaving,
    draw_units,
    kind_tag,
)

_GAP = 2.5
# Costs, as distances from the spot: of each corner outside the province, and of each thing hidden.
_OUTSIDE = 22
_HIDING = 400


class Stacks:
    """Room for several pieces in one place, where the base map has a spot for only one.

    Each further piece touches its province's name or a piece there, so it is plain where it is.
    """

    def __init__(self, base_map: BaseMap) -> None:
        self._base_map = base_map
        self._groups: dict[complex, list[Box]] = defaultdict(list)
        # Those that have no spot of their own.
        self.added: list[Box] = []

    @cached_property
    def _fixed(self) -> BoxIndex:
        labels = (each.box for each in self._base_map.labels.values())
        return BoxIndex([*labels, *self._base_map.obstacles])

    def claim(self, spot: complex, box: Box) -> bool:
        """Whether it is the first there."""
        group = self._groups[spot]
        if is_first := not group:
            group.append(box)
        return is_first

    def add(self, place: str, spot: complex, box: Box) -> Box:
        """The box, moved to the best room beside those at the spot."""
        base_map, code, group = self._base_map, province_of(place), self._groups[spot]
        outline = base_map.outlines.get(code)
        others = [each for near in self._groups.values() for each in near]
        # An arrow may end at any other province's spot, and a piece there would seem to be its.
        others += [Box(at, *UNIT) for key, at in base_map.units.items() if province_of(key) != code]
        others = [each for each in others if abs(each.middle - spot) < 300]

        def cost(moved: Box) -> float:
            hidden = len(self._fixed.meeting(moved, 0.5)) + sum(moved.meets(o, 1) for o in others)
            hidden += not all(base_map.whole.holds(at, -2) for at in moved.corners())
            outside = sum(not encloses(outline, at) for at in moved.corners()) if outline else 0
            offset = moved.middle - spot
            # Rows are easier to read than columns, and below the name than above it.
            far = abs(offset) + abs(offset.imag) / 3 + 12 * (offset.imag < -1)
            return far + _OUTSIDE * outside + _HIDING * hidden

        touching = [*group, base_map.labels[code].box]
        best = min((moved for each in touching for moved in _against(box, each)), key=cost)
        group.append(best)
        self.added.append(best)
        return best


def _against(box: Box, other: Box) -> Iterator[Box]:
    across = (box.width + other.width) / 2 + _GAP
    down = (box.height + other.height) / 2 + _GAP
    steps: list[complex] = [across, -across]
    steps += [complex(across * n / 4, y) for y in (down, -down) for n in (0, -1, 1, -2, 2, -3, 3)]
    return (box._replace(middle=other.middle + step) for step in steps)


@dataclass(frozen=True)
class Marks:
    centres: list[tuple[str, complex]] = field(default_factory=list)
    units: list[Token] = field(default_factory=list)
    dislodged: list[Token] = field(default_factory=list)
    lost: list[Token] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    counters: list[Counter] = field(default_factory=list)

    def draw_pieces(self, canvas: Canvas, unit_scale: float = 1) -> None:
        draw_centres(canvas, self.centres)
        draw_leaving(canvas, self.dislodged, self.lost)
        draw_units(canvas, self.units, unit_scale)
        draw_counters(canvas, self.counters)


def token(diagram: Diagram, piece: Piece, at: complex, coast: str = "") -> Token:
    tag = f"{kind_tag(piece.kind)} {coast}".strip()
    ship = next(kind.ship for kind in diagram.kinds if kind.letters == piece.kind)
    return Token(piece, at, ship, tag)


def place_marks(base_map: BaseMap, diagram: Diagram) -> Marks:
    def placed(piece: Piece, aside: bool) -> Token:
        code, _, coast = piece.place.partition("/")
        at = (base_map.beside if aside else base_map.units)[piece.place]
        # A fleet that has no place of its own on its coast must say which that is.
        others = (f"{code}/{each}" for each in base_map.labels[code].space.coasts if each != coast)
        shares = any(base_map.units[each] == base_map.units[piece.place] for each in others)
        return token(diagram, piece, at, coast if shares else "")

    centres = [
        (owner, at) for code, owner in diagram.centres if (at := base_map.labels[code].centre)
    ]
    units = [placed(piece, False) for piece in diagram.units]
    dislodged = [placed(piece, True) for piece in diagram.dislodged]
    # A unit removed in winter keeps its place, unless another has used that place since.
    used = {province_of(piece.place) for piece in diagram.units} | {
        province_of(arrow.start)
        for arrow in diagram.arrows
        if arrow.dislodged or (arrow.action is Action.MOVE and not arrow.failed)
    }
    lost = [placed(piece, province_of(piece.place) in used) for piece in diagram.lost]

    stacks = Stacks(base_map)
    _spread(stacks, units, dislodged, lost)
    in_place = [each for each in lost if province_of(each.piece.place) not in used]
    standing = _boxes(units, UNIT) | _boxes(in_place, LEAVING)
    counters = []
    for figure in diagram.figures:
        box = Box(base_map.units[figure.place], counter_width(figure.sign), COUNTER_HEIGHT)
        if not stacks.claim(box.middle, box):
            box = stacks.add(figure.place, box.middle, box)
        standing.setdefault(figure.place, box)
        counters.append(Counter(figure.sign, box.middle))
    router = Router(base_map, standing, _boxes(dislodged + lost, LEAVING), stacks.added)
    return Marks(centres, units, dislodged, lost, router.routes(diagram.arrows), counters)


def _spread(stacks: Stacks, *groups: list[Token]) -> None:
    """Units, then those leaving. One keeps each spot, a ship by choice, and the rest stand by."""
    waiting = []
    for tokens, size in zip(groups, (UNIT, LEAVING, LEAVING), strict=True):
        for each in sorted(tokens, key=lambda each: not each.ship):
            if not stacks.claim(each.spot, box := _box(each, size)):
                waiting.append((each, box))
    for each, box in waiting:
        each.spot += stacks.add(each.piece.place, each.spot, box).middle - box.middle


def _box(token: Token, size: tuple[int, int]) -> Box:
    width, height = size
    body = Box(token.at, width if token.ship else height + 2, height)
    return around([body, token.tag_box()]) if token.tag else body


def _boxes(tokens: list[Token], size: tuple[int, int]) -> dict[str, Box]:
    """Of a stack, arrows meet the unit that has kept its spot."""
    ranked = sorted(tokens, key=lambda each: not each.ship)
    return {each.piece.place: _box(each, size) for each in reversed(ranked)}
