"""Who owns what, what that will feed, and where new units may be built."""

from collections import Counter
from collections.abc import Iterator

from zine.diplomacy.board import province_of
from zine.diplomacy.position import Position
from zine.diplomacy.variant import FORTIFIED, HOME, NOWHERE, Variant


def occupied_centres(variant: Variant, position: Position) -> dict[str, str]:
    """Who would own each centre if the Fall ended now."""
    centres = variant.board_at(position).centres
    taken = {at: unit.power for at, unit in position.units.items() if at in centres}
    return {**position.centres, **taken}


def centre_counts(variant: Variant, position: Position) -> Counter[str]:
    """Of those on the board, each at its value."""
    values, counts = variant.board_at(position).centres, Counter[str]()
    for centre, owner in position.centres.items():
        counts[owner] += values[centre]
    return counts


def off_board_centres(variant: Variant, year: int, power: str) -> int:
    by_year = variant.powers[power].off_board or (0,)
    return by_year[max(0, min(year - variant.opening.phase.year, len(by_year) - 1))]


def spare_supply(variant: Variant, position: Position) -> Counter[str]:
    """Each power's centres less its units: builds if positive, removals if negative."""
    spare, kinds = centre_counts(variant, position), variant.board.kinds
    for name, power in variant.powers.items():
        if power.off_board:
            spare[name] += off_board_centres(variant, position.phase.year, name)
    for unit in position.units.values():
        spare[unit.power] -= kinds[unit.kind].supply
    return spare


def is_supplied(variant: Variant, position: Position, power: str) -> bool:
    """Whether it can outlast a winter: by a centre, or with a unit that needs none."""
    kinds = variant.board.kinds
    return (
        power in position.centres.values()
        or off_board_centres(variant, position.phase.year, power) > 0
        or any(u.power == power and not kinds[u.kind].supply for u in position.units.values())
    )


def can_build(variant: Variant, position: Position, power: str, kind: str, place: str) -> bool:
    board, own, province = variant.board_at(position), variant.powers[power], province_of(place)
    if kind not in own.kinds or province in position.units or place not in board.borders[kind]:
        return False
    rule = board.kinds[kind].build_in or own.build_in
    owned = position.centres.get(province) == power
    if rule == NOWHERE:
        return False
    if province in own.sites:
        return owned or province not in board.centres
    if rule == FORTIFIED:
        return owned and province in board.strongholds
    return owned and (rule != HOME or province in own.home)


def possible_builds(variant: Variant, position: Position, power: str) -> Iterator[tuple[str, str]]:
    """Each kind and place, in the order of the provinces' names, whatever the supply."""
    board, own = variant.board_at(position), variant.powers[power]
    sites = {at for at, owner in position.centres.items() if owner == power} | own.sites
    for site in sorted(sites - position.units.keys(), key=lambda at: board.provinces[at].name):
        for kind in own.kinds:
            for place in board.places(kind, site):
                if can_build(variant, position, power, kind, place):
                    yield kind, place


def adjustment(variant: Variant, position: Position, power: str) -> int:
    """The supply that a power has room to build on, or (negative) that it must give up."""
    spare = spare_supply(variant, position)[power]
    if spare <= 0:
        return spare
    dearest: Counter[str] = Counter()
    for kind, place in possible_builds(variant, position, power):
        if (cost := variant.board.kinds[kind].supply) <= spare:
            dearest[province_of(place)] = max(dearest[province_of(place)], cost)
    return min(spare, dearest.total())
