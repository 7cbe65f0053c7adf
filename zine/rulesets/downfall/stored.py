"""A world, and a phase's log, as they stand in a game's files."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from zine.blocks.diagram import Action, Arrow, Piece
from zine.diplomacy import board_amendments
from zine.diplomacy.phase import RETREATS, Phase
from zine.diplomacy.setup import (
    centres_by_power,
    parse_unit,
    power_named,
    province_named,
    unit_parts,
)
from zine.gamekit import GM, Json
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.world import ABOARD, PhaseLog, ReportedOrder, Ring, Troop, World
from zine.rulesets.standard.stored import StoredPosition, board_lookups
from zine.source.document import Section
from zine.source.mistakes import Findings
from zine.source.schema import CommaSeparated, Line, Model, Several, choose, looked_up
from zine.source.splice import Inline

GONE, DESTROYED = "gone", "destroyed"

_Texts = Annotated[tuple[str, ...], CommaSeparated]
PowerName = Annotated[str, looked_up("power")]
PieceName = Annotated[str, looked_up("piece")]
Place = Annotated[str, looked_up("place")]
Powers = Annotated[list[PowerName], CommaSeparated]
Places = Annotated[list[Place], CommaSeparated]
Season = Annotated[str, looked_up("season")]
Pieces = Annotated[list[PieceName], CommaSeparated]


class _World(StoredPosition):
    units: dict[PowerName, _Texts] | None = None
    centres: dict[PowerName, Places] | None = None
    dislodged: dict[PowerName, dict[str, _Texts]] = {}
    pieces: dict[PieceName, Annotated[str, looked_up("whereabouts")]] = {}
    seen: dict[PieceName, Place] | None = None
    ring: str = ""
    worn: bool = False
    standing: dict[Annotated[str, looked_up("seat")], dict[str, str]] = {}
    board: Several[Annotated[Any, looked_up("change")]] = ()
    lore: Any = None
    result: Line = ""


class _Arrow(Model):
    action: Action
    power: PowerName
    start: str
    end: str
    failed: bool = False
    via: Several[Place] = ()
    dislodged: bool = False
    to_dislodged: bool = False


class _Phase(Model):
    phase: Annotated[Any, looked_up("phase")]
    orders: list[ReportedOrder] = []
    arrows: list[_Arrow] = []
    lost: dict[PowerName, Several[str]] = {}
    news: list[str] = []
    notes: dict[Annotated[str, looked_up("seat")], list[str]] = {}
    journey: list[str] = []
    draws: list[str] = []
    after: Any


class _Record(Model):
    phases: list[_Phase] = Field(min_length=1)


def _lookups(rules: Rules[Any]) -> dict[str, Any]:
    variant = rules.variant
    place = partial(province_named, variant)
    return board_lookups(variant) | {
        "season": lambda text: Phase.parse(text, variant.calendar).title(),
        "seat": lambda text: GM if text == GM else power_named(variant, text),
        "piece": partial(piece_named, rules),
        "place": place,
        "whereabouts": lambda text: GONE if text.lower() in (GONE, "dead") else place(text),
    }


def piece_named(rules: Rules[Any], text: str) -> str:
    plain = text.lower().replace("û", "u").removeprefix("the ")
    return rules.piece_spelt(plain) or choose(text, list(rules.cast), "a piece")


def troop_from(rules: Rules[Any], world: World, power: str, text: str) -> Troop:
    """From `A Ise`, with any traits after it, like `A Ise (original)`."""
    trait = r"(?<=\S{2}) \(([^()]{4,})\)"
    traits, plain = set(re.findall(trait, text)), re.sub(trait, "", text).rstrip("'")
    if ABOARD in traits:
        kind, name, _ = unit_parts(world.board, plain)
        return Troop(power, kind, province_named(rules.variant, name), "", traits)
    unit = parse_unit(rules.variant, world.board, power, plain.replace("A/F", "AF"))
    place, _, coast = unit.place.partition("/")
    return Troop(power, unit.kind, place, coast, traits)


def _written(troop: Troop) -> str:
    return " ".join((troop.kind, troop.berth, *(f"({each})" for each in sorted(troop.traits))))


def ring_from(rules: Rules[Any], world: World, text: str) -> Ring:
    """Raises ValueError."""
    if text.lower() == DESTROYED:
        return Ring()
    power, _, unit = (part.strip() for part in text.rpartition(":"))
    try:
        piece = piece_named(rules, text)
    except ValueError:
        with suppress(ValueError):
            return Ring(lies=province_named(rules.variant, text))
    else:
        if piece not in world.pieces:
            raise ValueError(f"{piece} is not on the board, so cannot have the Ring.")
        return Ring(piece)
    power = power and power_named(rules.variant, power)
    named = troop_from(rules, world, power or next(iter(rules.variant.powers)), unit)
    there = [t for t in world.troops if t.key == named.key and power in ("", t.power)]
    if not there:
        raise ValueError(f"There is no {text}. Name a place, a piece, or a unit on the board.")
    return Ring(max(there, key=lambda troop: troop.traits == named.traits))


def load_world(rules: Rules[Any], section: Section) -> World:
    """What it leaves out is as at the opening."""
    lookups, findings = _lookups(rules), Findings()
    given = section.parse(_World, **lookups)
    world: World = rules.opening()

    @contextmanager
    def reading(*keys: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as fault:
            findings.add(section.mistake(keys, str(fault)))

    world.phase, world.changes = given.phase or world.phase, tuple(given.board)
    world.standing, world.result = given.standing, given.result
    if given.lore:
        world.facts = section.within("lore").parse(rules.facts_model, **lookups)
    if given.units is not None:
        world.troops = []
        for power, texts in given.units.items():
            for index, text in enumerate(texts):
                with reading("units", power, index):
                    world.troops.append(troop_from(rules, world, power, text))
    for power, troops in given.dislodged.items():
        for text, places in troops.items():
            with reading("dislodged", power, text):
                world.troops.append(_dislodged(rules, world, power, text, places))
    if given.centres is not None:
        world.centres = {at: power for power, own in given.centres.items() for at in own}
        for at in world.centres.keys() - world.all_centres:
            message = f"{rules.words.area(at)} is not a centre. Take it off the list."
            findings.add(section.mistake(("centres", world.centres[at]), message))
    world.pieces = {name: at for name, at in (world.pieces | given.pieces).items() if at != GONE}
    world.seen = given.seen if given.seen is not None else {}
    if given.ring:
        with reading("ring"):
            world.ring = ring_from(rules, world, given.ring)
            world.ring.worn = given.worn and bool(world.ring.bearer)
    findings.add(*(section.mistake(("units",), fault) for fault in rules.crowding(world)))
    findings.settle()
    return world


def _dislodged(
    rules: Rules[Any], world: World, power: str, text: str, places: tuple[str, ...]
) -> Troop:
    if world.phase.kind != RETREATS:
        raise ValueError("Units are dislodged only before retreats. Give a phase that ends in R.")
    troop = troop_from(rules, world, power, text)
    berths = []
    for place in places:
        name, _, coast = place.partition("/")
        berths.append(world.berth_for(troop, province_named(rules.variant, name), coast))
    if not all(berths):
        raise ValueError(f"{text} cannot retreat to all of these. List only places next to it.")
    troop.retreats = tuple(berths)
    return troop


def in_order(troops: list[Troop]) -> list[Troop]:
    return sorted(troops, key=lambda troop: (troop.power, _written(troop)))


def store_world(rules: Rules[Any], world: World) -> Json:
    units: dict[str, list[str]] = {}
    dislodged: dict[str, dict[str, tuple[str, ...]]] = {}
    for troop in in_order(world.troops):
        key = _written(troop)
        if troop.retreats is None:
            units.setdefault(troop.power, []).append(key)
            continue
        # Two of a stack may be alike.
        while key in dislodged.setdefault(troop.power, {}):
            key += "'"
        dislodged[troop.power][key] = troop.retreats
    bearer = world.ring.bearer
    holder = f"{bearer.power}: {_written(bearer)}" if isinstance(bearer, Troop) else bearer
    return {
        "phase": str(world.phase),
        # An empty list would be left out, and then read back as the opening's.
        "units": units or Inline(),
        "centres": centres_by_power(world.centres) or Inline(),
        "dislodged": dislodged,
        "pieces": {name: world.pieces.get(name, GONE) for name in rules.cast},
        "seen": dict(sorted(world.seen.items())),
        "ring": holder or world.ring.lies or DESTROYED,
        "worn": world.ring.worn or None,
        "standing": {s: dict(sorted(own.items())) for s, own in world.standing.items() if own},
        "board": list(map(board_amendments.stored, world.changes)),
        "lore": world.facts.model_dump(exclude_defaults=True),
        "result": world.result,
    }


def _brief(fields: Json) -> Inline:
    return Inline({key: value for key, value in fields.items() if value})


def store_logs(rules: Rules[Any], logs: tuple[PhaseLog, ...]) -> Json:
    def phase(each: PhaseLog) -> Json:
        lost: dict[str, list[str]] = {}
        for piece in each.lost:
            lost.setdefault(piece.power, []).append(f"{piece.kind} {piece.place}")
        return {
            "phase": str(each.before.phase),
            "orders": [_brief(dict(entry)) for entry in each.orders],
            "arrows": [_brief(asdict(arrow)) for arrow in each.arrows],
            "lost": lost,
            "news": each.news,
            "notes": each.notes,
            "journey": each.journey,
            "draws": each.draws,
            "after": store_world(rules, each.after),
        }

    return {"phases": list(map(phase, logs))}


def load_logs(rules: Rules[Any], before: World, record: Section) -> tuple[PhaseLog, ...]:
    logs = []
    for index, each in enumerate(record.parse(_Record, **_lookups(rules)).phases):
        section = record.within("phases", index, "after")
        before, after = replace(before, phase=each.phase), load_world(rules, section)
        units = ((power, text.split()) for power, texts in each.lost.items() for text in texts)
        lost = [Piece(words[-1], words[0], power) for power, words in units]
        arrows = [Arrow(**dict(arrow)) for arrow in each.arrows]
        told = (each.news, each.notes, each.journey, each.draws)
        logs.append(PhaseLog(before, after, each.orders, arrows, lost, *told))
        before = after
    return tuple(logs)
