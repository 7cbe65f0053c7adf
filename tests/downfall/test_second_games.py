"""Downfall II: letters as players write them, and random games."""

import os
import re
from pathlib import Path
from random import Random

import pytest
from downfall.second import Game
from long_run import cases

from zine.rulesets.downfall.second import state
from zine.rulesets.downfall.second.phrases import PHRASES, QUALIFIERS

GAMES = int(os.environ.get("ZINE_RANDOM_GAMES", cases(1, 2)))
BOARD = (
    "Elves: A Lor, A Riv; Ranger: A Frn, TA Lam (inactive); Gondor: F Pel, F BAY, A Anf; "
    "Sauron: TA Bar; Saruman: DA Ise"
)


def test_every_rule_has_a_test():
    text = "".join(path.read_text() for path in Path(__file__).parent.glob("test_second*.py"))
    named = re.findall(r"_s(\d+)(?=[_(])", " ".join(re.findall(r"def test\w+\(", text)))
    assert {*map(int, named)} == {*range(1, 68)}


@pytest.mark.parametrize("phrase", [*PHRASES, *QUALIFIERS], ids=lambda each: each.example)
def test_each_phrase_is_read_and_documented(phrase):
    game, rules = Game(BOARD), Game().rules
    owners = {"A Lor": "Elves", "Cancel": "Elves", "TA Bar": "Sauron", "Ranger Army": "Ranger"}
    owner = next(
        (seat for unit, seat in owners.items() if phrase.example.startswith(unit)), "Gondor"
    )
    seat = getattr(phrase, "seat", "") or {"Elves": "Elven Lords"}.get(owner, owner)
    reading = rules._reading(game.world, game.dossier({seat: phrase.example}), seat, game.world)
    assert (reading.queries, sum(not item.is_implied for item in reading.items)) == ([], 1)
    assert getattr(phrase, "verb", "move") == reading.items[0].command.verb
    assert game.receipt(seat, phrase.example).understood
    page = Path(__file__).parents[2] / "docs/reference/downfall-2.md"
    assert phrase.example in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("seat", "letter", "understood"),
    [
        ("Ranger", "RANGERS\nAragorn Frn-Bre-Shi", "Aragorn moves to Bree and then The Shire"),
        ("Ranger", "Ranger: Frodo and Sam to Bree", "Frodo & Sam move to Bree"),
        ("Ranger", "Frodo, Sam, Merry and Pippin to Bree", "Merry & Pippin move to Bree"),
        ("Ranger", "The Rangers move to Bree", "A Frn-Bre"),
        ("Elves", "I agree to activate the Ranger Army.", "is activated"),
        ("Elves", "A Riv-Hol with Elrond", "Elrond goes with A Riv"),
        ("Elves", "Elrond floods all the rivers", "Elrond floods every river"),
        ("Elves", "Gandalf calls the Eagles and flies to Edoras", "flies by Eagle to Edoras"),
        ("Elves", "Gandalf to Edoras by Eagle", "flies by Eagle to Edoras"),
        ("Elves", "Eagles support A Lor-Cel", "The Eagles support A Lor to Celebrant"),
        ("Elves", "A Lor S Eagles to Cel", "A Lor S the Eagles-Cel"),
        ("Elves", "Galadriel opposes Sauron, Saruman and Harad-Rhun", "Saruman and Harad-Rhûn"),
        ("Sauron", "SAURON\nTA Barad-dur - Gorgoroth (kill)", "TA Bar-Gor (to kill)"),
        ("Sauron", "Triple army Bar holds. I block pass #2.", "pass 2"),
        ("Sauron", "Block the pass between Hollin and Azanulbizar", "Hollin-Azanulbizar"),
        ("Saruman", "Double army Isengard picks the Ring up", "DA Ise picks up the Ring"),
        ("Gondor", "Fleet Bay of Belfalas lands its army in Lamedon", "unloads in Lamedon"),
        ("Gondor", "F Pel H and vetoes Sauron", "vetoes the fleets of Sauron"),
        ("Elves", "Galadriel opposes Gondor and helps Sauron", "Gondor / Standing order: Gal"),
        ("Rohan", "Rohan gives Gandalf a horse", "Gandalf is offered a horse"),
    ],
)
def test_letters(seat, letter, understood):
    receipt = Game(BOARD).receipt(seat, letter)
    assert (understood in " / ".join(receipt.understood), receipt.queried) == (True, ())


@pytest.mark.parametrize(
    ("seat", "letter"),
    [
        ("Sauron", "Block the pass"),
        ("Sauron", "Block pass 7"),
        ("Sauron", "If Rohan moves, block pass 1"),
        ("Rohan", "Block pass 1"),
        ("Rohan", "The Ents wake"),
        ("Rohan", "Maybe a horse for Gandalf"),
        ("Gondor", "Veto the Corsairs"),
        ("Gondor", "F BAY loads"),
        ("Elves", "Neutralise Lorien"),
        ("Rohan", "Saddle Shadowfax"),
        ("Elves", "Flood the ford"),
        ("Elves", "Call the Eagles"),
        ("Elves", "Galadriel opposes evil"),
        ("Ranger", "Aragorn supports"),
        ("Ranger", "The hobbits go to Bree"),
        ("Ranger", "Pick up the Ring"),
    ],
)
def test_what_is_unclear_is_queried(seat, letter):
    receipt = Game(BOARD).receipt(seat, letter)
    assert (receipt.understood, bool(receipt.queried)) == ((), True)


def unit_orders(random, rules, world, power, toward, moves):
    board, name = world.board, rules.words.place
    for troop in filter(state.is_fighter, world.troops_of(power)):
        unit, near = f"{troop.kind} {name(troop.place)}", board.reach[troop.kind][troop.berth]
        armies = [t for t in world.troops if t.place in (troop.place, *near) and t.kind != "F"]
        fleets = [
            t for t in world.troops if t.place in board.neighbours[troop.place] and t.kind == "F"
        ]
        if world.ring_place == troop.place and random.random() < 0.6:
            yield f"{unit} {'puts on' if world.ring.bearer is troop else 'picks up'} the Ring"
        elif world.passenger(troop) and random.random() < 0.5:
            yield f"{unit} unloads into {name(toward(near))}"
        elif troop.kind == "F" and armies and random.random() < 0.4:
            army = random.choice(armies)
            yield f"{unit} loads {army.kind} {name(army.place)} and sails to {name(toward(near))}"
        elif troop.kind != "F" and fleets and random.random() < 0.3:
            yield f"{unit} boards F {name(fleets[0].place)}"
        elif (aided := sorted(moves.keys() & near)) and random.random() < 0.5:
            yield f"{unit} S {moves[random.choice(aided)]}"
        elif random.random() < 0.85:
            to = toward(near)
            moves[to] = f"{unit}-{name(to)}"
            if world.has_two_impulses(troop):
                yield f"{moves[to]}-{name(toward(board.reach['A'][to]))}"
            else:
                yield moves[to] + random.choice(
                    ["", "", " to kill", " and neutralises", " and restores it"]
                )


def piece_orders(random, rules, world, power, toward, moves):
    name = rules.words.place
    for piece, at in world.pieces.items():
        if world.master(piece) == power:
            to = toward(rules.touching(world, at))
            held = next((f"{t.kind} {name(to)}" for t in world.troops_in(to)), name(to))
            then = name(toward(rules.touching(world, to)))
            deeds = [f"to {name(to)}"] * 3 + [
                f"to {name(to)}-{then}",
                f"S {moves.get(to, held)}",
            ]
            deeds += [f"with {t.kind} {name(t.place)}" for t in world.troops if t.place in (at, to)]
            deeds += ["picks up the Ring"] * 6 * (at == world.ring_place)
            deeds += [f"to {then} by Eagle"] * (piece == "Gandalf") + ["floods"] * (
                piece == "Elrond"
            )
            yield f"{piece} {random.choice(deeds)}"


def letter(random, rules, world, seat, moves):
    board, name, power = world.board, rules.words.place, rules.power_of(seat)
    if world.phase.kind == "R":
        for troop in (each for each in world.dislodged if each.power == power):
            to = name(random.choice(troop.retreats))
            yield f"{troop.kind} {name(troop.place)} retreats to {to}"
        return
    if world.phase.kind == "A":
        yield from (f"Build {b.kind} {name(b.place)}" for b in rules.possible_builds(world, power))
        return
    goal = "mti" if seat == "Ranger" and world.facts.dead_woke else world.ring_place

    def toward(places):
        return min(
            sorted(places), key=lambda at: board.distance(at, {goal}) + 2.5 * random.random()
        )

    yield from unit_orders(random, rules, world, power, toward, moves)
    yield from piece_orders(random, rules, world, power, toward, moves)
    army = world.ranger_army and seat in ("Ranger", "Elven Lords")
    yield "Activate the Ranger Army" * bool(army and "dispersed" in world.ranger_army.traits)
    extras = {
        "GM": ["The Ents wake"],
        "Sauron": [f"Block pass {random.randint(1, 5)}", "Release Gandalf"],
        "Rohan": ["Offer Gandalf a horse"],
        "Gondor": ["Veto all fleets", "Fleets may carry Aragorn and Gandalf"],
        "Elven Lords": [f"The Eagles attack {name(goal)}"],
    }
    yield random.choice([*extras.get(seat, ()), "", "Give the Ring to Saruman" * (seat != "GM")])


def check(rules, world):
    board, bearer = world.board, world.ring.bearer
    assert not list(rules.crowding(world))
    for troop in world.troops:
        assert "aboard" in troop.traits or troop.berth in board.borders[troop.kind]
        assert troop.power == "Ents" or troop.place not in ("fan", "nin")
    assert bearer is None or bearer in world.troops or bearer in world.pieces
    assert world.result or board.provinces[world.ring_place].land
    assert not world.ring.worn or bearer.power not in ("Ents", "Elven Lords", "Ranger")
    fleets = {troop.place for troop in world.troops if troop.kind == "F"}
    assert world.dislodged or all(
        board.provinces[at].land or at in fleets for at in world.pieces.values()
    )
    assert all(world.pieces[name] in ("ise", "dgu", "bar") for name in world.facts.prisoners)
    assert "Ents" not in world.centres.values() and "Elven Lords" not in world.centres.values()


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game(seed):
    random, game = Random(seed), Game(seed=str(seed), settings="build fleets: yes" * (seed % 2))
    rules, game.world = game.rules._rules, game.rules.start(None)
    # The Ring is put where armies will soon reach it.
    game.world.ring.lies = random.choice(["wol", "ano", "dag", "hol", "cel", "los", "eem"])
    if seed % 3 == 1:
        army = game.world.ranger_army
        army.place = game.world.pieces["Aragorn"] = "edo"
        army.traits.clear()
        game.play(Ranger="Aragorn and the Ranger Army to Lam")
    for _ in range(16 if seed > 1 else 8):
        seats, moves = (*game.rules.due(game.world), "GM"), {}
        written = {
            seat: "\n".join(letter(random, rules, game.world, seat, moves)) for seat in seats
        }
        game.play(**written).report()
        for seat in seats:
            game.note(seat)
        check(rules, game.world)
        if game.world.result:
            break
