"""Writes whole games as scenarios, played by a simple seeded strategy: `games.py > FILE`."""

import json
from functools import cache
from random import Random

from zine.diplomacy.board import ARMY, FLEET, province_of
from zine.diplomacy.judge import play, powers_due, skip_empty_phases
from zine.diplomacy.orders import Order, Verb
from zine.diplomacy.phase import MOVES, RETREATS
from zine.diplomacy.supply import adjustment, possible_builds
from zine.diplomacy.victory import victors
from zine.variants import load_variant

GAMES = 30
TURNS_A_GAME = 44
STANDARD = load_variant("standard")
BOARD = STANDARD.board

distance = cache(BOARD.distance)


def moves(random, position, power):
    """Each unit makes for a centre that its power lacks, or helps a unit already ordered."""
    wanted = frozenset(at for at in BOARD.centres if position.centres.get(at) != power)
    idle = [unit for _, unit in sorted(position.units.items()) if unit.power == power]
    random.shuffle(idle)
    orders = {}

    def cost(goal):
        backed = any(goal in BOARD.reach[other.kind][other.place] for other in idle)
        return distance(goal, wanted) - backed + 2 * random.random()

    while idle:
        unit = idle.pop()
        here = province_of(unit.place)
        near = BOARD.reach[unit.kind][unit.place]
        helpable = [orders[goal] for goal in sorted(near & orders.keys())]
        fleets = [other for other in idle if other.place in BOARD.neighbours[here] & BOARD.seas]
        shores = sorted(BOARD.neighbours[fleets[0].place] - BOARD.seas - near) if fleets else []
        shores = [shore for shore in shores if shore != here and shore not in orders]
        steps = sorted(BOARD.borders[unit.kind][unit.place])
        steps = [place for place in steps if province_of(place) not in orders]
        if helpable and random.random() < 0.9:
            other = random.choice(helpable)
            yield Order(Verb.SUPPORT, unit.kind, unit.place, other.to, other.kind, other.place)
            continue
        if unit.kind == ARMY and shores and random.random() < 0.4:
            order = Order(Verb.MOVE, ARMY, here, random.choice(shores), via_convoy=True)
            idle.remove(fleets[0])
            yield Order(Verb.CONVOY, FLEET, fleets[0].place, order.to, ARMY, here)
        elif not steps or random.random() < (0.5 if here in wanted else 0.05):
            order = Order(Verb.HOLD, unit.kind, unit.place)
        else:
            to = min(steps, key=lambda at: cost(province_of(at)))
            order = Order(Verb.MOVE, unit.kind, unit.place, to)
        orders[province_of(order.to) or here] = order
        yield order


def retreats(random, position, power):
    for _, (unit, places) in sorted(position.dislodged.items()):
        if unit.power == power:
            yield Order(Verb.RETREAT, unit.kind, unit.place, random.choice(places))


def adjustments(random, position, power):
    due = adjustment(STANDARD, position, power)
    if due < 0:
        units = sorted(unit for unit in position.units.values() if unit.power == power)
        for unit in random.sample(units, -due):
            yield Order(Verb.DISBAND, unit.kind, unit.place)
    else:
        sites = sorted({place[:3] for _, place in possible_builds(STANDARD, position, power)})
        for site in random.sample(sites, due):
            options = [(kind, at) for kind in (ARMY, FLEET) for at in BOARD.places(kind, site)]
            yield Order(Verb.BUILD, *random.choice(options))


def game(seed):
    random = Random(seed)
    position = STANDARD.opening
    turns = []
    while len(turns) < TURNS_A_GAME and not victors(STANDARD, position):
        write = {MOVES: moves, RETREATS: retreats}.get(position.phase.kind, adjustments)
        orders = {
            power: list(write(random, position, power)) for power in powers_due(STANDARD, position)
        }
        texts = {power: list(map(str, its_orders)) for power, its_orders in orders.items()}
        turns.append({"phase": str(position.phase), "orders": texts})
        position = skip_empty_phases(STANDARD, play(STANDARD, position, orders).after)
    return {"id": f"game-{seed}", "variant": "standard", "turns": turns}


if __name__ == "__main__":
    for seed in range(GAMES):
        print(json.dumps(game(seed)))
