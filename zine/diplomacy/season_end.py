"""What follows a season's retreats: a switch, the count of centres, and units lost in winter."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from zine.diplomacy.board import ARMY, FLEET, Board, Change, Feature, province_of
from zine.diplomacy.position import Position, Switch, Unit
from zine.diplomacy.supply import occupied_centres
from zine.diplomacy.variant import TERRAIN, Variant
from zine.diplomacy.victory import at_the_count

ON_LAND, IN_A_CENTRE = WINTER_RULES = ("land", "centre")


class Happening(StrEnum):
    NEW_CENTRE = "new centre"
    LOST_CENTRE = "lost centre"
    FLOODED = "flooded"
    DRIED = "dried"
    # These befall a unit.
    CONVERTED = "converted"
    DESTROYED = "destroyed"
    PERISHED = "perished"


class Event(NamedTuple):
    """`who` is the unit's power, or else whoever chose the province."""

    what: Happening
    place: str
    who: str = ""
    kind: str = ""


def switchable(variant: Variant) -> list[str]:
    rule, provinces = variant.switching, variant.board.provinces
    assert rule
    return [
        code
        for code in sorted(provinces.keys() - rule.safe)
        if rule.what == TERRAIN or provinces[code].land
    ]


def end_season(variant: Variant, position: Position) -> tuple[Position, list[Event]]:
    """`position` is still in the season's last phase."""
    before, events = position, list[Event]()
    if position.switch:
        position, events = _switched(variant, position, position.switch)
    if position.phase.is_counted:
        position = replace(position, centres=occupied_centres(variant, position))
        board = variant.board_at(position)
        frail = {name for name, k in board.kinds.items() if k.winter_in or k.never_winters_in}
        if lost := [u for u in position.units.values() if u.kind in frail and _perishes(board, u)]:
            events += [Event(Happening.PERISHED, u.place, u.power, u.kind) for u in sorted(lost)]
            units = {at: unit for at, unit in position.units.items() if unit not in lost}
            position = replace(position, units=units)
        if won := at_the_count(variant, before, position):
            position = replace(position, victors=won)
    return position, events


def _perishes(board: Board, unit: Unit) -> bool:
    kind = board.kinds[unit.kind]
    province = board.provinces[province_of(unit.place)]
    suits = {ON_LAND: province.land, IN_A_CENTRE: province.value}.get(kind.winter_in, True)
    return not suits or province.code in kind.never_winters_in


def _switched(variant: Variant, position: Position, switch: Switch) -> tuple[Position, list[Event]]:
    assert variant.switching
    old, at = variant.board_at(position), switch.province
    if variant.switching.what == TERRAIN:
        change = Change(Feature.TERRAIN, at)
        what = Happening.FLOODED if old.provinces[at].land else Happening.DRIED
    else:
        was = at in old.centres
        change = Change(Feature.CENTRE, at, 0 if was else variant.board.provinces[at].value or 1)
        what = Happening.LOST_CENTRE if was else Happening.NEW_CENTRE
    centres = {centre: owner for centre, owner in position.centres.items() if centre != at}
    position = replace(position, changes=(*position.changes, change), centres=centres, switch=None)
    new, units, events = variant.board_at(position), {}, [Event(what, at, switch.by)]
    for code, unit in sorted(position.units.items()):
        place = unit.place if new.provinces[code].coasts else code
        is_aground = code == at and what is Happening.DRIED
        stranded = is_aground and ARMY not in new.kinds[unit.kind].moves_as
        if place in new.borders[unit.kind] and not stranded:
            units[code] = unit._replace(place=place)
        # On a shore, before or after, it has the means to change its nature.
        elif any(
            board.provinces[code].land and board.provinces[code].water for board in (old, new)
        ):
            kind = ARMY if new.provinces[code].land else FLEET
            units[code] = variant.unit(unit.power, kind, code, unit.identity)
            events.append(Event(Happening.CONVERTED, unit.place, unit.power, unit.kind))
        else:
            events.append(Event(Happening.DESTROYED, unit.place, unit.power, unit.kind))
    return replace(position, units=units), events
