"""S42: Elrond and Galadriel keep to a refuge, or make for one."""

from collections.abc import Iterator

from zine.rulesets.downfall.second import sides
from zine.rulesets.downfall.second.legality import PIECE_ACTIONS
from zine.rulesets.downfall.second.lore import BALROG, ELROND, ELVES, ENTS, FANGORN, GALADRIEL
from zine.rulesets.downfall.second.month import Month
from zine.source.english import listed


def question_strays(month: Month) -> None:
    table, world = month.table, month.table.world
    ruled = {each.piece for each in month.valid[ENTS] if each.verb in PIECE_ACTIONS}
    for name in (ELROND, GALADRIEL):
        here = world.pieces.get(name)
        if not here or name in (*ruled, *world.lore.prisoners, *month.escorts):
            continue
        to, refuges = (*month.steps(name), here)[0], {*_refuges(month, name)}
        routes = [(here,)] if here in refuges else _shortest_routes(month, name, refuges)
        if to in refuges or not routes or to in (route[0] for route in routes):
            continue
        ways = listed(["-".join(map(table.words.place, route)) for route in routes], "or")
        first = routes[0][0]
        order = f"{name} holds" if first == here else f"{name} to {table.words.place(first)}"
        table.chronicle.questions.append(
            f"{name} would end the month in {table.words.area(to)}, which is no refuge and not on "
            f"the quickest way to one. The shortest routes: {ways}. Give the order yourself, "
            f"like “{order}”."
        )


def _refuges(month: Month, name: str) -> Iterator[str]:
    """Another power's unit counts where it stands or where it is going: no one can know which."""
    world = month.table.world
    is_foe = sides.galadriel_opposes if name == GALADRIEL else sides.is_dark
    yield FANGORN
    for at, space in month.table.board.strongholds.items():
        holders = [t.power for t in sides.fighters(world, at)] or [world.centres.get(at, "")]
        is_hostile = any(power and is_foe(world, power) for power in holders)
        if space.fortress and not is_hostile and world.pieces.get(BALROG) != at:
            yield at
    for troop in filter(sides.is_fighter, world.troops):
        if not is_foe(world, troop.power):
            yield from month.steps(troop)
            if troop.power != ELVES or not month.is_moving(troop):
                yield troop.place


def _shortest_routes(month: Month, name: str, refuges: set[str]) -> list[tuple[str, ...]]:
    """One for each first step."""
    world, ways = month.table.world, month.table.ways
    here = world.pieces[name]
    seen = {here, world.pieces.get(BALROG)}
    routes: list[tuple[str, ...]] = [(here,)]
    while routes:
        longer = {
            (route[1] if route[1:] else to, to): (*route, to)
            for route in routes
            for to in sorted(ways.near(name, route[-1]))
            if to not in seen
            and not ways.refusal(name, to)
            and not ways.closure(name, route[-1], to)
        }
        routes = list(longer.values())
        if found := {route[1]: route[1:] for route in routes if route[-1] in refuges}:
            return list(found.values())
        seen |= {route[-1] for route in routes}
    return []
