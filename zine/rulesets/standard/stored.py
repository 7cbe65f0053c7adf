"""Positions and results as they stand in a game's files."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from zine.diplomacy import board_amendments
from zine.diplomacy.board import province_of
from zine.diplomacy.judge import Outcome
from zine.diplomacy.orders import Mark, Order, Result, Verb
from zine.diplomacy.phase import RETREATS, Phase
from zine.diplomacy.position import Dislodged, Position, Switch
from zine.diplomacy.season_end import Event, Happening
from zine.diplomacy.setup import (
    BadPosition,
    centres_by_power,
    parse_unit,
    power_named,
    province_named,
    retreat_place,
    set_up,
    units_by_power,
)
from zine.diplomacy.variant import Variant
from zine.diplomacy.victory import WAYS_TO_WIN
from zine.gamekit.protocol import Json
from zine.source.document import Section
from zine.source.mistakes import Findings, Refusal
from zine.source.schema import CommaSeparated, Model, Several, looked_up, one_of, parsed_by
from zine.source.splice import Inline

_DAMAGED = "This is not what the judge wrote. Restore the file from a backup."
_Names = Annotated[tuple[str, ...], CommaSeparated]


class StoredPosition(Model):
    """Of any game on a board. A scenario for `zine judge` will do, so its keys are allowed."""

    id: Any = None
    variant: Any = None
    turns: Any = None

    phase: Annotated[Any, looked_up("phase")] = None


class _Position(StoredPosition):
    units: dict[str, _Names] | None = None
    centres: dict[str, _Names] | None = None
    # For each power, its dislodged units and where each may retreat.
    dislodged: dict[str, dict[str, _Names]] = {}
    board: Several[Annotated[Any, looked_up("change")]] = ()
    switch: Annotated[str, looked_up("province")] = ""
    switched_by: str = ""
    victors: dict[
        Annotated[str, looked_up("power")], Annotated[str, one_of("a way to win", *WAYS_TO_WIN)]
    ] = {}


class _Event(Model):
    what: Happening
    place: Annotated[str, looked_up("place")]
    who: str = ""
    kind: str = ""


class _Result(Model):
    order: Annotated[Any, parsed_by(Order.parse)]
    mark: Mark = Mark.NONE
    by: Several[str] = ()
    dislodged_by: str = ""
    ignored: bool = False


def _result_fields(value: Any) -> Any:
    return {"order": value} if isinstance(value, str) else value


class _Phase(Model):
    phase: Annotated[Any, looked_up("phase")]
    events: list[_Event] = []
    results: dict[
        Annotated[str, looked_up("power")],
        list[Annotated[_Result, BeforeValidator(_result_fields)]],
    ] = {}
    after: Any


class _Record(Model):
    phases: list[_Phase] = Field(min_length=1)


def store_position(position: Position) -> Json:
    dislodged: dict[str, dict[str, tuple[str, ...]]] = {}
    for unit, retreats in sorted(position.dislodged.values()):
        dislodged.setdefault(unit.power, {})[str(unit)] = retreats
    return {
        "phase": str(position.phase),
        # An empty list would be left out, and then read back as the opening position.
        "units": units_by_power(position.units.values()) or Inline(),
        "centres": centres_by_power(position.centres) or Inline(),
        "dislodged": dislodged,
        "board": list(map(board_amendments.stored, position.changes)),
        "switch": position.switch and position.switch.province,
        "switched by": position.switch and position.switch.by,
        "victors": dict(position.victors),
    }


def board_lookups(variant: Variant) -> dict[str, Any]:
    def place(text: str) -> str:
        province_named(variant, province_of(text))
        return text

    return {
        "phase": partial(Phase.parse, calendar=variant.calendar),
        "change": partial(board_amendments.restored, variant),
        "province": partial(province_named, variant),
        "power": partial(power_named, variant),
        "place": place,
    }


@cache
def _position_with(keys: tuple[str, ...]) -> type[_Position]:
    others: dict[str, Any] = dict.fromkeys(keys, (Any, None))
    return create_model("_Position", __base__=_Position, **others) if keys else _Position


def load_position(variant: Variant, section: Section, beside: Iterable[str] = ()) -> Position:
    """`beside` names the keys that another ruleset keeps with it."""
    stored = section.parse(_position_with(tuple(beside)), **board_lookups(variant))
    phase = stored.phase or variant.opening.phase
    try:
        position = set_up(variant, phase, stored.units, stored.centres, stored.board)
    except BadPosition as bad:
        raise Refusal(*(section.mistake(keys, fault) for keys, fault in bad.faults)) from None
    board = variant.board_at(position)
    findings, dislodged = Findings(), {}
    for power, units in stored.dislodged.items():
        for text, retreats in units.items():
            try:
                if position.phase.kind != RETREATS:
                    raise ValueError("Only a phase of retreats, like S1904R, has dislodged units.")
                unit = parse_unit(variant, board, power_named(variant, power), text)
                places = tuple(retreat_place(variant, position, unit, each) for each in retreats)
                dislodged[province_of(unit.place)] = Dislodged(unit, places)
            except ValueError as fault:
                findings.add(section.mistake(("dislodged", power, text), str(fault)))
    findings.settle()
    if stored.switch and variant.switching:
        position = replace(position, switch=Switch(stored.switch, stored.switched_by))
    return replace(position, dislodged=dislodged, victors=stored.victors)


def store_outcomes(outcomes: tuple[Outcome, ...]) -> Json:
    return {"phases": list(map(_store_outcome, outcomes))}


def _store_outcome(outcome: Outcome) -> Json:
    results: dict[str, list[Any]] = {}
    for result in sorted(outcome.results, key=lambda result: result.power):
        ignored = result.unit is None and result.order.verb is not Verb.WAIVE
        extras: Json = {"mark": result.mark, "by": result.by, "dislodged by": result.dislodged_by}
        extras = {key: value for key, value in {**extras, "ignored": ignored}.items() if value}
        entry = Inline(order=str(result.order), **extras) if extras else str(result.order)
        results.setdefault(result.power, []).append(entry)
    return {
        "phase": str(outcome.before.phase),
        "results": results,
        "events": [Inline(event._asdict()) for event in outcome.events],
        "after": store_position(outcome.after),
    }


def load_outcomes(variant: Variant, before: Position, section: Section) -> tuple[Outcome, ...]:
    outcomes = []
    for index, phase in enumerate(section.parse(_Record, **board_lookups(variant)).phases):
        before = replace(before, phase=phase.phase)
        own = section.within("phases", index)
        after = load_position(variant, own.within("after"))
        if after.phase <= before.phase:
            raise Refusal(own.mistake(("after",), _DAMAGED))
        results = []
        for power, entries in phase.results.items():
            if not all(_is_on_the_board(variant, entry) for entry in entries):
                raise Refusal(own.mistake(("results", power), _DAMAGED))
            results += [_result(variant, before, power, entry) for entry in entries]
        after = _with_identities(after, before, results)
        events = tuple(Event(**dict(each)) for each in phase.events)
        outcomes.append(Outcome(before, tuple(results), after, events))
        before = after
    return tuple(outcomes)


def _is_on_the_board(variant: Variant, entry: _Result) -> bool:
    order, board = entry.order, variant.board
    places = filter(None, (order.place, order.to, order.other, entry.dislodged_by, *entry.by))
    kinds = {order.kind, order.other_kind} - {""}
    return kinds <= board.kinds.keys() and all(province_of(at) in board.provinces for at in places)


def _result(variant: Variant, before: Position, power: str, entry: _Result) -> Result:
    order, unit = entry.order, None
    if order.place and not entry.ignored:
        at = province_of(order.place)
        known = before.dislodged[at].unit if at in before.dislodged else before.units.get(at)
        identity = known.identity if known else f"{before.phase} {at}"
        unit = variant.unit(power, order.kind, order.place, identity)
    return Result(power, order, unit, entry.mark, entry.by, entry.dislodged_by)


def _with_identities(after: Position, before: Position, results: list[Result]) -> Position:
    """A seal does not store identities, but its results say which unit went where."""
    known = {at: unit.identity for at, unit in before.units.items()}
    for result in results:
        arrives = result.order.verb in (Verb.MOVE, Verb.RETREAT, Verb.BUILD) and not result.failed
        if result.unit and arrives:
            known[province_of(result.order.to or result.order.place)] = result.unit.identity
    units = {at: u._replace(identity=known.get(at, u.identity)) for at, u in after.units.items()}
    dislodged = {
        at: Dislodged(unit._replace(identity=before.units.get(at, unit).identity), retreats)
        for at, (unit, retreats) in after.dislodged.items()
    }
    return replace(after, units=units, dislodged=dislodged)
