"""Sea, land, borders and names: what lies under the pieces."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from zine.rulesets.standard.diagram import Diagram
from zine.typeset.maps.canvas import BLACK, Canvas
from zine.typeset.maps.drawing import Drawing, chains
from zine.typeset.maps.geometry import Box, line, polygon, rectangle
from zine.typeset.maps.palette import Palette
from zine.typeset.maps.routes import Route
from zine.typeset.maps.sizes import HAIRLINE, label_font, label_size

_RIPPLE_SPACING = 8


@cache
def _lines(drawing: Drawing) -> Mapping[str, str]:
    paths: dict[str, str] = defaultdict(str)
    for codes, shared in drawing.borders.items():
        one, other = (drawing.regions[code] for code in codes)
        if one.sea == other.sea:
            kind = "sea" if one.sea else "province" if one.country == other.country else "country"
            paths[kind] += "".join(map(line, chains(shared)))
    paths["land"] = "".join(polygon(ring[:-1]) for ring in drawing.land)
    # An island's outline is part of the coast. Only an inland one needs its own.
    shore = {point for ring in drawing.land for point in ring}
    paths["country"] += "".join(polygon(r) for r in drawing.impassable if shore.isdisjoint(r))
    return paths


def _grounds(drawing: Drawing, diagram: Diagram, palette: Palette) -> dict[str, str]:
    """Each province's colour: a centre has its owner's tint, and other land its country's."""
    owners = dict(diagram.centres)
    return {
        code: palette.sea if region.sea else palette.tint(owners.get(code, region.country))
        for code, region in drawing.regions.items()
    }


def draw_terrain(canvas: Canvas, drawing: Drawing, diagram: Diagram, palette: Palette) -> None:
    lines, width, height = _lines(drawing), drawing.width, drawing.height
    canvas.paint([rectangle(Box(complex(width, height) / 2, width, height))], palette.sea)
    rows = enumerate(range(_RIPPLE_SPACING, height, _RIPPLE_SPACING))
    ripples = (f"M{row % 2 * 8} {y}H{width}" for row, y in rows)
    canvas.paint(ripples, stroke=palette.ripple, width=HAIRLINE, dashes="2.5 13.5")
    canvas.paint([lines["sea"]], stroke=palette.sea, width=10)
    canvas.paint([lines["sea"]], stroke=BLACK, width=1.4)
    if palette.colour:
        canvas.paint([lines["land"]], palette.land)
        for code, ground in _grounds(drawing, diagram, palette).items():
            if ground not in (palette.land, palette.sea):
                canvas.paint(map(polygon, drawing.regions[code].rings), ground)
    canvas.paint([lines["land"]], "none" if palette.colour else palette.land, BLACK, 2)
    canvas.paint([drawing.hatching, lines["province"]], stroke=BLACK, width=HAIRLINE)
    canvas.paint([lines["country"]], stroke=BLACK, width=2.2)


def label_boxes(drawing: Drawing, diagram: Diagram) -> dict[str, Box]:
    return {
        code: Box(region.label, *label_size(text, region.sea, region.centre is not None))
        for code, text in diagram.labels
        for region in [drawing.regions[code]]
    }


def draw_labels(
    canvas: Canvas, drawing: Drawing, diagram: Diagram, palette: Palette, routes: Sequence[Route]
) -> None:
    """A name is cleared of the ripples and arrows that would run through it."""
    grounds = _grounds(drawing, diagram, palette)
    clearings = defaultdict(list)
    points = [point for route in routes for point in route.points[::3]]
    for code, box in label_boxes(drawing, diagram).items():
        if drawing.regions[code].sea:
            clearings[grounds[code]].append(rectangle(box._replace(width=box.width + 5)))
        elif any(map(box.holds, points)):
            clearings[grounds[code]].append(rectangle(box))
    for ground, paths in clearings.items():
        canvas.paint(paths, ground)
    fonts = defaultdict(list)
    for code, text in diagram.labels:
        region = drawing.regions[code]
        fonts[label_font(region.sea, region.centre is not None)].append((text, region.label))
    for (face, size), words in fonts.items():
        canvas.write(words, face, size)
