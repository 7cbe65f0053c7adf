"""Plays variants through the commands."""

import json


def judge(ed, variant, units, *turns, **scenario):
    """Each turn is its phase and its orders by power, and perhaps the space to switch."""
    played = [
        {"phase": phase, "orders": {p: [t] for p, t in orders.items()}, "switch": "".join(switch)}
        for phase, orders, *switch in turns
    ]
    line = json.dumps({"variant": variant, "units": units, "turns": played, **scenario})
    results = json.loads(ed.ok("judge", stdin=line).out)["turns"]
    assert [turn["unread"] for turn in results] == [{}] * len(turns)
    return results


def own(ed, text, name="mine"):
    ed.write(f"assets/variants/{name}.yaml", text)


def start(ed, variant, position=None, *options):
    ed.game(position, "--variant", variant, "--seed", "1", *options)


def turn(ed, **orders):
    """Files the orders and seals the deadline. Returns what the GM is shown, on one line."""
    for power, text in orders.items():
        assert "Not understood" not in ed.ok("orders", "alba", power, stdin=text).out
    return " ".join(ed.ok("adjudicate", "alba", "--seal").out.split())


def state(ed):
    return ed.json("game", "show", "alba")
