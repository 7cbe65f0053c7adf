"""Does the job of `zine judge FILE` with the `diplomacy` package.

That package is AGPL, so this script runs only in the benchmark's own environment.
"""

import json
import sys
from pathlib import Path

from diplomacy import Game

STEPS = ["SM", "SR", "FM", "FR", "WA"]


def rank(phase):
    return int(phase[1:5]), STEPS.index(phase[0] + phase[5])


def start(scenario):
    game = Game()
    if "units" in scenario:
        game.clear_units()
        for power, units in scenario["units"].items():
            game.set_units(power.upper(), [unit.upper() for unit in units])
    if "centres" in scenario:
        game.clear_centers()
        for power, centres in scenario["centres"].items():
            game.set_centers(power.upper(), [centre.upper() for centre in centres])
    if scenario["turns"][0]["phase"] != game.get_current_phase():
        game.set_current_phase(scenario["turns"][0]["phase"])
    return game


def play(game, turn):
    phase = turn["phase"]
    while not game.is_game_done and rank(game.get_current_phase()) < rank(phase):
        game.process()
    orders, results = {}, {}
    if game.get_current_phase() == phase:
        for power, texts in turn["orders"].items():
            game.set_orders(power.upper(), [text.upper().removesuffix(" CONVOY") for text in texts])
        played = game.process()
        orders, results = played.orders, played.results
    powers = game.powers.items()
    return {
        "phase": phase,
        "read": orders,
        "notes": {unit: list(map(str, marks)) for unit, marks in results.items() if marks},
        "units": {name: list(power.units) for name, power in powers if power.units},
        "dislodged": {name: list(power.retreats) for name, power in powers if power.retreats},
        "centres": {name: list(power.centers) for name, power in powers if power.centers},
    }


def main():
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        if line.strip():
            scenario = json.loads(line)
            game = start(scenario)
            turns = [play(game, turn) for turn in scenario["turns"]]
            print(json.dumps({"id": scenario.get("id"), "turns": turns}))


if __name__ == "__main__":
    main()
