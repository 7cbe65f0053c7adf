"""A bundled drawing, altered to suit a board that has been derived from its own."""

from dataclasses import replace

from zine.diplomacy.board import Province, province_of
from zine.diplomacy.variant import Artwork
from zine.maps.drawing import Drawing, Region, load_drawing, points, stored, united
from zine.maps.geometry import Ring, edges

# From a unit to its province's name, and to a unit that is leaving.
_ABOVE = -26j
_BESIDE = 33


def redrawn(artwork: Artwork, spaces: tuple[Province, ...]) -> Drawing:
    """It has a region for each space that it can hold, which may not be all."""
    drawing = load_drawing(artwork.drawing)
    merged = dict(artwork.merged)
    for space in spaces:
        if space.code not in drawing.regions:
            drawing = _with_spare(drawing, artwork.drawing, space)
    regions, impassable = {}, list(drawing.impassable)
    known = {space.code: space for space in spaces}
    for code, region in drawing.regions.items():
        if code in known:
            regions[code] = replace(region, sea=not known[code].land)
    for code, region in drawing.regions.items():
        if code not in known and merged.get(code) in regions:
            whole = regions[merged[code]]
            regions[merged[code]] = replace(whole, rings=(*united([*whole.rings, *region.rings]),))
        elif code not in known:
            impassable += region.rings
    places = {*regions, *(f"{code}/{coast}" for code in regions for coast in known[code].coasts)}
    units = {place: at for place, at in drawing.units.items() if place in places}
    beside = {place: drawing.beside[place] for place in units}
    for place, across, down in artwork.positions:
        at = complex(across, down)
        if place in places and 0 < across < drawing.width and 0 < down < drawing.height:
            units[place], beside[place] = at, at + _BESIDE
            if place == province_of(place):
                regions[place] = replace(regions[place], label=at + _ABOVE, centre=None)
    return replace(
        drawing, regions=regions, units=units, beside=beside, impassable=tuple(united(impassable))
    )


def _with_spare(drawing: Drawing, name: str, space: Province) -> Drawing:
    """Some ground that the drawing's own board leaves out is ready for a space of the same name."""
    spares = stored(f"{name}.spare")
    called = space.name.casefold()
    spare = next(
        (
            spares[each]
            for each in spares
            if called in (each.casefold(), each.casefold().split()[0])
        ),
        None,
    )
    if spare is None:
        return drawing
    regions = dict(drawing.regions)
    if "ring" in spare:
        ring = load_drawing(name).impassable[spare["ring"]]
    else:
        ring = points(spare["outline"])
    if any(ring in region.rings for region in regions.values()):
        return drawing
    for code, shore in spare.get("east", {}).items():
        rings = (_widened(each, drawing.width, points(shore)) for each in regions[code].rings)
        regions[code] = replace(regions[code], rings=tuple(rings))
    regions[space.code] = Region((ring,), False, "", complex(*spare["label"]), None)
    return Drawing(
        spare.get("width", drawing.width),
        drawing.height,
        regions,
        {**drawing.units, space.code: complex(*spare["unit"])},
        {**drawing.beside, space.code: complex(*spare["beside"])},
        tuple(each for each in drawing.impassable if each != ring),
    )


def _widened(ring: Ring, frame: int, detour: Ring) -> Ring:
    """Its edge along the east of the frame goes by these points instead."""
    return tuple(
        point
        for start, end in edges([ring])
        for point in ((start, *detour) if start.real == end.real == frame else (start,))
    )
