"""Positions to and from plain lists, as scenarios and game files write them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from zine.diplomacy.board import Board, Change, province_of
from zine.diplomacy.phase import Phase
from zine.diplomacy.position import Position, Unit
from zine.diplomacy.reader.names import Names
from zine.diplomacy.variant import Variant

ByPower = Mapping[str, Sequence[str]]
_UNIT = re.compile(r"(\w{1,3})[ (]+(.{1,60}?)\)?(?:[ /(]+([a-z]c)\)*)?", re.I)


class BadPosition(ValueError):
    """Every fault found, each as (the keys that lead to it, what is wrong)."""

    def __init__(self, faults: list[tuple[tuple[str | int, ...], str]]) -> None:
        super().__init__(" ".join(fault for _, fault in faults))
        self.faults = faults


def power_named(variant: Variant, name: str) -> str:
    if name in variant.powers:
        return name
    for power in variant.powers:
        if power.casefold() == name.strip().casefold():
            return power
    raise ValueError(f"There is no power '{name}'. Use one of {', '.join(variant.powers)}.")


def one(thing: str) -> str:
    return f"{'an' if thing[:1].lower() in 'aeiou' else 'a'} {thing}"


def province_named(variant: Variant, text: str) -> str:
    if text.lower() in variant.board.provinces:
        return text.lower()
    if code := Names.of(variant).only_province(text):
        return code
    raise ValueError(f"'{text}' does not name one province. Write its name in full, or its code.")


def place_for(board: Board, kind: str, province: str, coast: str, text: str) -> str:
    places = board.places(kind, province)
    if not places:
        raise ValueError(
            f"'{text}': {one(board.kinds[kind].name)} cannot stand in "
            f"{board.provinces[province].name}. Correct the letter or the province."
        )
    if len(places) == 1:
        return places[0]
    if f"{province}/{coast}" not in places:
        raise ValueError(f"'{text}' needs its coast. Write {' or '.join(places)}.")
    return f"{province}/{coast}"


class WrittenUnit(NamedTuple):
    kind: str
    province_name: str
    coast: str


def unit_parts(board: Board, text: str) -> WrittenUnit:
    found = _UNIT.fullmatch(text.strip())
    if not found or found[1].upper() not in board.kinds:
        kinds = f" Its letter is one of {', '.join(board.kinds)}." if len(board.kinds) > 2 else ""
        raise ValueError(f"'{text}' is not a unit. Write it like 'A par' or 'F stp/sc'.{kinds}")
    return WrittenUnit(found[1].upper(), found[2], (found[3] or "").lower())


def parse_unit(variant: Variant, board: Board, power: str, text: str) -> Unit:
    kind, name, coast = unit_parts(board, text)
    place = place_for(board, kind, province_named(variant, name), coast, text)
    return variant.unit(power, kind, place, identity=place)


def retreat_place(variant: Variant, position: Position, unit: Unit, text: str) -> str:
    board = variant.board_at(position)
    place = parse_unit(variant, board, unit.power, f"{unit.kind} {text}").place
    near = board.borders[unit.kind][unit.place]
    if place not in near or province_of(place) in position.units:
        raise ValueError(f"{unit} cannot retreat to '{text}'. List only empty places next to it.")
    return place


def set_up(
    variant: Variant,
    phase: Phase,
    units: ByPower | None,
    centres: ByPower | None,
    changes: tuple[Change, ...] = (),
) -> Position:
    """A position from lists by power. A missing list means the opening's."""
    faults: list[tuple[tuple[str | int, ...], str]] = []
    standing: dict[str, Unit] = {}
    owners: dict[str, str] = {}
    empty = Position(phase, {}, {}, changes=changes)
    board = variant.board_at(empty)

    def add_unit(power: str, text: str) -> None:
        unit = parse_unit(variant, board, power, text)
        if standing.setdefault(province_of(unit.place), unit) is not unit:
            raise ValueError(f"'{text}' shares its province with another unit. Remove one.")

    def add_centre(power: str, text: str) -> None:
        centre = province_named(variant, text.strip())
        if centre not in board.centres:
            raise ValueError(f"'{text}' is not a supply centre. Take it off the list.")
        if owners.setdefault(centre, power) != power:
            raise ValueError(f"'{text}' has two owners. Take it off one list.")

    opening = variant.opening
    units = units_by_power(opening.units.values()) if units is None else units
    centres = centres_by_power(opening.centres) if centres is None else centres
    for key, lists, add in (("units", units, add_unit), ("centres", centres, add_centre)):
        for name, texts in lists.items():
            try:
                power = power_named(variant, name)
            except ValueError as fault:
                faults.append(((key, name), str(fault)))
                continue
            for index, text in enumerate(texts):
                try:
                    add(power, text)
                except ValueError as fault:
                    faults.append(((key, name, index), str(fault)))
    if faults:
        raise BadPosition(faults)
    return replace(empty, units=standing, centres=owners)


def units_by_power(units: Iterable[Unit]) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for unit in sorted(units):
        lists.setdefault(unit.power, []).append(f"{unit.kind} {unit.place}")
    return lists


def centres_by_power(centres: Mapping[str, str]) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for centre in sorted(centres):
        lists.setdefault(centres[centre], []).append(centre)
    return dict(sorted(lists.items()))
