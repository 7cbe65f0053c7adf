"""Changes to the board in words: as the GM types them, as they are stored, and for print."""

import re
from collections.abc import Iterator

from zine.diplomacy.board import ARMY, FLEET, Board, Change, Feature, province_of
from zine.diplomacy.notation import Notation
from zine.diplomacy.setup import place_for, province_named, unit_parts
from zine.diplomacy.variant import Variant

_WAYS = {"army border": ARMY, "fleet border": FLEET}
_MEASURED = {"centre": Feature.CENTRE, "center": Feature.CENTRE}
_MEASURED |= {each.value: each for each in (Feature.FORTRESS, Feature.GARRISON)}
_FIGURE = r"[0-9]{1,2}(?:\.5)?"


def is_about_the_board(subject: str) -> bool:
    return subject.lower() in (*_WAYS, *_MEASURED)


def typed_changes(
    variant: Variant, board: Board, subject: str, text: str, adding: bool
) -> list[Change]:
    """From `centre: Vie 2`, or `army border: Lon-Bel`. With `>` a border is one-way."""
    if way := _WAYS.get(subject.lower()):
        found = re.fullmatch(r"(.+?) ?(>| - ) ?(.+)", text) or re.fullmatch("(.+)(-)(.+)", text)
        if not found:
            raise ValueError(f"'{text}' is not a border. Write it like \"{subject}: Lon-Bel\".")
        ends = []
        for name in (found[1], found[3]):
            _, province, coast = unit_parts(board, f"{way} {name.strip()}")
            ends.append(place_for(board, way, province_named(variant, province), coast, name))
        if province_of(ends[0]) == province_of(ends[1]):
            raise ValueError(f"'{text}' names one space twice. Name two.")
        pairs = [ends] if found[2] == ">" else [ends, ends[::-1]]
        return [Change(Feature.BORDER, start, adding, end, way) for start, end in pairs]
    feature, found = _MEASURED[subject.lower()], re.fullmatch(rf"(.+?) ({_FIGURE})", text)
    name, value = (found[1], float(found[2])) if found and adding else (text, float(adding))
    if feature is Feature.CENTRE and value % 1:
        raise ValueError(f"'{text}': a centre's value is a whole number.")
    return [Change(feature, province_named(variant, name), value)]


def stored(change: Change) -> str:
    value = "" if change.feature is Feature.TERRAIN else f"{change.value:g}"
    return " ".join(filter(None, (change.feature, change.way, change.place, change.other, value)))


def restored(variant: Variant, text: str) -> Change:
    found = re.fullmatch(
        rf"(terrain) ()(\S+)()()|(centre|fortress|garrison) ()(\S+) ()({_FIGURE})"
        r"|(border) ([AF]) (\S+) (\S+) ([01])",
        text,
    )
    if found:
        feature, way, place, other, value = (part for part in found.groups() if part is not None)
        if all(province_of(at) in variant.board.provinces for at in (place, other or place)):
            return Change(Feature(feature), place, float(value or 0), other, way)
    raise ValueError(f"'{text}' is not a change to the board. Write it like 'centre bur 1'.")


def board_differences(notation: Notation, old: Board, new: Board) -> Iterator[str]:
    """Of a board in play, where new shores change many borders that need no telling."""
    yield from space_differences(notation, old, new)
    if all(old.provinces[code].land == now.land for code, now in new.provinces.items()):
        yield from border_differences(notation, old, new)


def space_differences(notation: Notation, old: Board, new: Board) -> Iterator[str]:
    yield from (
        f"{was.name} is gone." for code, was in old.provinces.items() if code not in new.provinces
    )
    for code, now in new.provinces.items():
        if code not in old.provinces:
            yield f"{now.name} is a new {'land' if now.land else 'sea'} space."
        was = old.provinces.get(code, now._replace(value=0, fortress=0, garrison=0))
        if was.name != now.name:
            yield f"{was.name} is now called {now.name}."
        if was.land != now.land:
            yield f"{now.name} is now {'land' if now.land else 'sea'}."
        if was.value != now.value:
            worth = f" worth {now.value}" if now.value > 1 else ""
            yield f"{now.name} is {'now' if now.value else 'no longer'} a {notation.centre}{worth}."
        for what, before, after in (
            ("fortress", was.fortress, now.fortress),
            ("garrison", was.garrison, now.garrison),
        ):
            if before != after:
                yield f"{now.name} now has {f'a {what} of {after:g}' if after else f'no {what}'}."


def border_differences(notation: Notation, old: Board, new: Board) -> Iterator[str]:
    units = {way: f"{way} units" for way in (*old.kinds, *new.kinds)}
    units |= {ARMY: "Armies", FLEET: "Fleets"}
    had, has = ({link[:3] for link in board.links} for board in (old, new))
    for verb, links in (("may now", has - had), ("may no longer", had - has)):
        for start, end, way in sorted(links):
            if not {province_of(start), province_of(end)} <= new.provinces.keys():
                continue
            both, ends = (end, start, way) in links, (notation.place(start), notation.place(end))
            if not both or start < end:
                route = ("between {} and {}" if both else "from {} to {}").format(*ends)
                yield f"{units.get(way, 'Units')} {verb} pass {route}."
