"""Sea, land, borders and names: what lies under the pieces."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from zine.rulesets.standard.diagram import Diagram
from zine.typeset.maps.canvas import BLACK, Canvas
from zine.typeset.maps.drawing import Drawing, chains
from zine.typeset.maps.geometry import Box, line, polygon, rectangle
from zine.typeset.maps.palette import Palette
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


def draw_terrain(canvas: Canvas, drawing: Drawing, diagram: Diagram, palette: Palette) -> None:
    lines, width, height = _lines(drawing), drawing.width, drawing.height
    canvas.paint([rectangle(Box(complex(width, height) / 2, width, height))], palette.sea)
    ripples = (f"M0 {y}h{width}" for y in range(_RIPPLE_SPACING, height, _RIPPLE_SPACING))
    canvas.paint(ripples, stroke=palette.ripple, width=HAIRLINE, dashes="0.01 6")
    canvas.paint([lines["sea"]], stroke=palette.sea, width=8)
    canvas.paint([lines["sea"]], stroke=BLACK, width=HAIRLINE)
    if palette.colour:
        canvas.paint([lines["land"]], palette.land)
        owners = dict(diagram.centres)
        for code, region in drawing.regions.items():
            if power := owners.get(code, region.country):
                canvas.paint(map(polygon, region.rings), palette.tint(power))
    canvas.paint([lines["land"]], "none" if palette.colour else palette.land, BLACK, 2)
    canvas.paint([drawing.hatching, lines["province"]], stroke=BLACK, width=HAIRLINE)
    canvas.paint([lines["country"]], stroke=BLACK, width=2.2)


def label_boxes(drawing: Drawing, diagram: Diagram) -> dict[str, Box]:
    return {
        code: Box(region.label, *label_size(text, region.sea, region.centre is not None))
        for code, text in diagram.labels
        for region in [drawing.regions[code]]
    }


def draw_labels(canvas: Canvas, drawing: Drawing, diagram: Diagram, palette: Palette) -> None:
    boxes = label_boxes(drawing, diagram)
    at_sea = (box for code, box in boxes.items() if drawing.regions[code].sea)
    canvas.paint(map(rectangle, at_sea), palette.sea)
    fonts = defaultdict(list)
    for code, text in diagram.labels:
        region = drawing.regions[code]
        fonts[label_font(region.sea, region.centre is not None)].append((text, region.label))
    for (face, size), words in fonts.items():
        canvas.write(words, face, size)
