"""Plays the positions under `cases/`, and checks the fate of every order.

A case lists its phases. Under each, a power maps its orders to their fates: `ok`, `unread`, or a
mark such as `cut by gas`, and then `, dislodged by pie` if so. A bare unit stands for no order.

Before the phases a case may give `units` (otherwise those named in its first phase), `centres`
(otherwise the opening's) and `double` (the provinces of units of strength 2). A phase may give the
`units`, `retreats`, `centres` and `winner` expected after it.
"""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from zine.diplomacy.judge import play, skip_empty_phases
from zine.diplomacy.orders import Mark, Verb
from zine.diplomacy.phase import Phase
from zine.diplomacy.postal.conditions import History
from zine.diplomacy.postal.one_phase import read
from zine.diplomacy.setup import centres_by_power, set_up, units_by_power
from zine.diplomacy.victory import victors
from zine.variants import load_variant

STANDARD = load_variant("standard")
CASES = [
    pytest.param(case, id=f"{path.stem}: {name}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for name, case in yaml.load(path.read_bytes(), yaml.CBaseLoader).items()
]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    turns = {
        Phase.parse(key): turn
        for key, turn in case.items()
        if key not in ("units", "centres", "double")
    }
    position = start(case, min(turns), turns[min(turns)])
    for phase, turn in turns.items():
        if position.phase != phase:
            position = skip_empty_phases(STANDARD, position)
        assert position.phase == phase
        position = check_turn(position, turn)


def start(case, phase, turn):
    named = {
        power: sorted({" ".join(text.split()[:2]) for text in turn[power]})
        for power in turn.keys() & STANDARD.powers
    }
    position = set_up(STANDARD, phase, case.get("units", named), case.get("centres"))
    doubled = {at: position.units[at]._replace(strength=2) for at in case.get("double", ())}
    return replace(position, units=position.units | doubled)


def check_turn(position, turn):
    orders, expected = {}, []
    for power in (power for power in turn if power in STANDARD.powers):
        for text, fate in turn[power].items():
            if fate.startswith("uo"):
                expected.append((power, text, fate))
                continue
            reading = read(History(STANDARD, (), position), power, [text])
            assert (len(reading.orders), len(reading.queries)) == (
                (0, 1) if fate == "unread" else (1, 0)
            ), text
            orders.setdefault(power, []).extend(reading.orders)
            expected += [(power, str(order), fate) for order in reading.orders]

    outcome = play(STANDARD, position, orders)
    assert sorted(map(described, outcome.results)) == sorted(expected)
    after = outcome.after
    assert sorted(unit[:3] for unit in after.units.values()) == implied_units(outcome)
    found = {
        "units": units_by_power(after.units.values()),
        "retreats": {at: list(each.retreats) for at, each in after.dislodged.items()},
        "centres": centres_by_power(after.centres),
        "winner": "".join(victors(STANDARD, after)) or "nobody",
    }
    for key in turn.keys() - STANDARD.powers:
        assert found[key] == turn[key], key
    return after


def described(result):
    fate = result.mark.value or "ok"
    if result.by:
        fate += f" by {' '.join(result.by)}"
    if result.dislodged_by:
        fate += f", dislodged by {result.dislodged_by}"
    subject = result.unit if result.mark is Mark.UNORDERED else result.order
    return result.power, str(subject), fate


def implied_units(outcome):
    """Where the fates say that the units are, so that no case need list them."""
    leaving, arriving = set(), []
    for result in outcome.results:
        verb = None if result.failed else result.order.verb
        if result.dislodged_by or verb in (Verb.MOVE, Verb.DISBAND):
            leaving.add(result.unit)
        if verb in (Verb.MOVE, Verb.RETREAT, Verb.BUILD):
            arriving.append((result.power, result.unit.kind, result.order.to or result.order.place))
    staying = [unit[:3] for unit in outcome.before.units.values() if unit not in leaving]
    return sorted(staying + arriving)
