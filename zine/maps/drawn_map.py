"""A bundled drawing as the base map: sea, land and borders."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from zine.blocks.geography import Geography
from zine.diplomacy.board import Province
from zine.maps.base_map import BaseMap, Sample, for_every_coast, region_notes
from zine.maps.border_lines import draw_lines, line_samples, numbered
from zine.maps.canvas import Canvas
from zine.maps.crossings import Crossings
from zine.maps.discrepancies import Corrections, barrier, link_lines, notes
from zine.maps.drawing import Drawing, Region, united
from zine.maps.features import Frontiers, OffBoard, draw_cartouche, draw_scenery
from zine.maps.geometry import (
    Box,
    Edge,
    Ring,
    around,
    chains,
    edges,
    line,
    polygon,
    rectangle,
    spans,
)
from zine.maps.hatching import Ground
from zine.maps.labels import Label, space_label
from zine.maps.style import BLACK, CENTRE_RADIUS, CHANGED, HAIRLINE, UNIT, WHITE

# Between a border and the hatching inside it.
_GUTTER = 5
# Between the coast and the ripples.
_SHORE = 7
_RIPPLE_SPACING = 13
_HATCH_SPACING = 4.2


def _rough(ring: Ring) -> Ring:
    """Near enough to keep the ripples off the land, and quicker to paint."""
    kept = [ring[0]]
    for at, following in edges([ring]):
        if abs(following - kept[-1]) > 2 * _SHORE:
            kept.append(at)
    return (*kept, ring[-1])


def _lines(drawing: Drawing) -> Mapping[str, str]:
    paths: dict[str, str] = defaultdict(str)
    for codes, shared in drawing.borders.items():
        one, other = (drawing.regions[code] for code in codes)
        if one.sea == other.sea:
            kind = "sea" if one.sea else "province" if one.country == other.country else "country"
            paths[kind] += "".join(map(line, chains(shared)))
    paths["land"] = "".join(map(polygon, drawing.land))
    paths["rough land"] = "".join(polygon(_rough(ring)) for ring in drawing.land)
    # An island's outline is part of the coast. Only what is inland needs its own.
    shore = set(edges(drawing.land))
    inland = (edge for edge in edges(drawing.impassable) if edge not in shore)
    paths["country"] += "".join(map(line, chains(inland)))
    hatching = spans(drawing.impassable, (1 - 1j) / 2**0.5, _HATCH_SPACING)
    paths["hatching"] = "".join(line(span) for span in hatching if abs(span[1] - span[0]) > 2)
    return paths


def _label(space: Province, region: Region, width: int) -> Label:
    """A name keeps the place that was found for it, unless it gains or loses a centre."""
    laid = space_label(space, 0)
    if (region.centre is None) == (laid.centre is None):
        bare = space._replace(value=min(space.value, 1), fortress=0, garrison=0)
        middle = region.label - space_label(bare, 0).text_box.middle
    else:
        middle = region.label - (0 if region.centre is None else CENTRE_RADIUS + 1)
    reach = laid.box.width / 2 + 3
    laid = space_label(space, complex(min(max(middle.real, reach), width - reach), middle.imag))
    if region.centre and laid.centre and abs(region.centre - laid.centre) < 2:
        ring = Box(region.centre, 2 * CENTRE_RADIUS, 0)
        return laid._replace(centre=region.centre, box=around([ring, laid.box]))
    return laid


def _draw_barriers(canvas: Canvas, teeth: Sequence[Edge]) -> None:
    canvas.paint(map(line, teeth), stroke=BLACK, width=2.6)


def _sample_barrier(canvas: Canvas, left: complex) -> None:
    canvas.paint([line([left, left + 32])], stroke=BLACK, width=HAIRLINE)
    _draw_barriers(canvas, barrier([(left, left + 32)]))


def drawn_map(drawing: Drawing, name: str, board: Geography, found: Corrections) -> BaseMap:
    labels = {
        each.code: _label(each, drawing.regions[each.code], drawing.width) for each in board.spaces
    }
    lines, width, height = _lines(drawing), drawing.width, drawing.height
    numbers = numbered(found.links)
    marks = [each.box for each in labels.values()]
    marks += [Box(at, *UNIT) for at in drawing.units.values()]
    crossings, frontiers = Crossings(drawing, found.crossings), Frontiers(drawing, board)
    off_board = OffBoard(drawing, board, found.entries)
    fixtures = [*crossings.signs, *off_board.signs.values()]
    fixtures += [drawing.cartouche.box] if drawing.cartouche else []
    links = list(link_lines(drawing, found.links, numbers, marks + fixtures))
    teeth = [tooth for pair in found.barred for tooth in barrier(drawing.borders[pair])]
    grounds = {
        code: Ground(each.rings, _GUTTER, labels[code].box.grown(6))
        for code, each in drawing.regions.items()
        if not each.sea
    }

    def paint_ground(canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.paint([rectangle(Box.at_origin(width, height))], palette.sea)
        rows = enumerate(range(_RIPPLE_SPACING, height, _RIPPLE_SPACING))
        ripples = (f"M{row % 2 * 15} {y}H{width}" for row, y in rows)
        canvas.paint(ripples, stroke=palette.ripple, width=HAIRLINE, dashes="5 25")
        canvas.paint([lines["sea"]], stroke=palette.sea, width=10)
        if palette.colour:
            canvas.paint([lines["land"]], palette.land)
            tints: dict[str, list[Ring]] = defaultdict(list)
            for code in palette.owners:
                tints[palette.tint(labels[code].space)] += drawing.regions[code].rings
            for tint, rings in tints.items():
                canvas.paint(map(polygon, united(rings)), tint)
        else:
            canvas.paint([lines["rough land"]], WHITE, WHITE, 2 * _SHORE)
        canvas.hatch_centres(grounds)

    def paint(canvas: Canvas, switched: str) -> None:
        canvas.paint([lines["sea"]], stroke=BLACK, width=1.5)
        canvas.paint([lines["land"]], stroke=BLACK, width=2.2 if canvas.palette.colour else 2.8)
        canvas.paint([lines["hatching"]], stroke=BLACK, width=HAIRLINE)
        canvas.paint([lines["province"]], stroke=BLACK, width=1.6)
        canvas.paint([lines["country"]], stroke=BLACK, width=2.3)
        draw_scenery(canvas, drawing)
        frontiers.draw(canvas)
        crossings.draw(canvas)
        off_board.draw(canvas)
        if drawing.cartouche:
            draw_cartouche(canvas, drawing.cartouche)
        if switched:
            canvas.paint(map(polygon, drawing.regions[switched].rings), stroke=BLACK, width=CHANGED)
        _draw_barriers(canvas, teeth)
        draw_lines(canvas, links, bold=True)

    return BaseMap(
        width,
        height,
        labels,
        for_every_coast(drawing.units, labels),
        for_every_coast(drawing.beside, labels),
        paint,
        paint_ground=paint_ground,
        gates={
            pair: [point for point, _ in shared[:: len(shared) // 8 + 1]]
            for pair, shared in drawing.borders.items()
        },
        stubs=off_board.stubs,
        obstacles=[*fixtures, *(sign for each in links for sign in each.signs)],
        outlines={code: each.rings for code, each in drawing.regions.items()} | off_board.outlines,
        samples=[
            *crossings.samples(),
            *frontiers.samples(),
            *off_board.samples(),
            *line_samples(found.links, numbers, bold=True),
            *([Sample("closed border", 32, _sample_barrier)] if teeth else []),
        ],
        notes=[
            *off_board.notes(),
            *region_notes(board, drawing.frontiers),
            *notes(found, board, name),
        ],
    )
