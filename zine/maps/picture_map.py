"""The editor's own picture as the base map. It is trusted to show the names and the borders."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from statistics import median

from zine.blocks.geography import Border, Geography
from zine.diplomacy.board import province_of
from zine.diplomacy.variant import Artwork
from zine.graphics.pictures import Frame, embedded
from zine.maps.base_map import BaseMap, for_every_coast
from zine.maps.border_lines import bundles, in_words
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, BoxIndex, around, rounded
from zine.maps.labels import space_label
from zine.maps.style import BLACK, CHANGED, LEAVING, MM, UNIT, WHITE

# The sheet's longer side, and the most that it grows to give each unit this much room.
_LONGEST = (1000, 3000)
_ROOM = 55
# It is never printed at more than this many times its least size.
_ENLARGED = 1.5


@lru_cache(maxsize=8)
def _address(artwork: Artwork, frame: Frame, colour: bool) -> str:
    return embedded(Path(artwork.picture), frame, "colour" if colour else "map")


def _singly(board: Geography) -> Iterator[Border]:
    for each in board.borders:
        yield from (replace(each, ways=(way,), crossings=()) for way in each.ways)
        yield from (replace(each, ways=(), crossings=(name,)) for name in each.crossings)


def _amendments(board: Geography, first: Geography) -> Iterator[str]:
    """Where a picture of the opening board has become untrue."""
    names = {space.code: space.short for space in board.spaces}
    pairs = list(zip(board.spaces, first.spaces, strict=True))
    flipped = [now for now, was in pairs if now.land != was.land]
    lists = {
        "Now sea": [each.short for each in flipped if not each.land],
        "Now land": [each.short for each in flipped if each.land],
        "Now one coast": [now.short for now, was in pairs if was.coasts and not now.coasts],
        "No longer SC": [now.short for now, was in pairs if was.value and not now.value],
    }
    # New shores change many borders, all of which follow from the terrain.
    if not flipped:
        has, had = set(_singly(board)), set(_singly(first))
        for words, borders in (("Closed", had - has), ("Now open", has - had)):
            lists[words] = [in_words(each, names) for each in bundles(sorted(borders))]
    return (f"{words}: {', '.join(found)}." for words, found in lists.items() if found)


def picture_map(board: Geography, first: Geography) -> BaseMap:
    artwork = board.artwork
    given = {place: complex(across, down) for place, across, down in artwork.positions}
    spots = {province_of(place): at for place, at in reversed(given.items())} | given
    points = {spots[space.code] for space in board.spaces}
    longest = max(artwork.picture_size)
    gap = median(min((abs(at - far) for far in points - {at}), default=longest) for at in points)
    scale = min(max(_LONGEST[0] / longest, _ROOM / gap), _LONGEST[1] / longest)
    across, down = (side * scale for side in artwork.picture_size)
    # A narrow picture still needs room for the key.
    width, height = round(max(across, 700)), round(max(down, 80))
    sheet = Box(complex(width, height) / 2, across, down)

    def inside(at: complex, box: tuple[float, float]) -> complex:
        x, y = box[0] / 2 + 3, box[1] / 2 + 3
        return complex(min(max(at.real, x), width - x), min(max(at.imag, y), height - y))

    places = {
        each.code + end for each in board.spaces for end in ("", *(f"/{c}" for c in each.coasts))
    }
    units = {at: inside(sheet.top_left + spots[at] * scale, UNIT) for at in spots if at in places}
    labels = {}
    for space in board.spaces:
        at, row = units[space.code], space_label(space, 0, named=False).box
        above = at - 25j if at.imag > 38 else at + 25j
        middle = inside(above, (row.width, row.height)) if row.width else at
        labels[space.code] = space_label(space, middle, named=False)
        if not row.width:
            labels[space.code] = labels[space.code]._replace(box=Box(at, 0, 0))
    taken = BoxIndex(
        [*(Box(at, *UNIT) for at in units.values()), *(p.box for p in labels.values())]
    )
    beside = {
        place: min(
            (inside(at + step, LEAVING) for step in (33, -33, 25j)),
            key=lambda spot: len(taken.meeting(Box(spot, *LEAVING))),
        )
        for place, at in units.items()
    }

    def paint(canvas: Canvas, switched: str) -> None:
        frame = Frame(across * MM * _ENLARGED, down * MM * _ENLARGED)
        canvas.show(_address(artwork, frame, canvas.palette.colour), sheet)
        rows = (rounded(each.box, 8) for each in labels.values() if each.centre)
        canvas.paint(rows, WHITE, WHITE, 4)
        if switched:
            marks = around([labels[switched].box, Box(units[switched], *UNIT)])
            canvas.paint([rounded(marks.grown(20), 12)], stroke=BLACK, width=CHANGED)

    return BaseMap(
        width,
        height,
        labels,
        for_every_coast(units, labels),
        for_every_coast(beside, labels),
        paint,
        tinted=False,
        notes=list(_amendments(board, first)),
    )
