"""Turns a position, and the orders that led to it, into what a map shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zine.blocks.diagram import Action, Arrow, Diagram, Piece, Side, UnitKind
from zine.blocks.geography import geography
from zine.diplomacy.board import Board, Feature, province_of
from zine.diplomacy.judge import Outcome
from zine.diplomacy.orders import Mark, Result, Verb
from zine.diplomacy.phase import MOVES, RETREATS
from zine.diplomacy.position import Position, Unit
from zine.diplomacy.season_end import Happening
from zine.diplomacy.variant import Variant

# The marks of orders that took part in the turn. The rest were void, and get no arrow.
_CONTESTED = (Mark.NONE, Mark.BOUNCE, Mark.CUT, Mark.NO_CONVOY, Mark.PARADOX)
_VOID = (Mark.IMPOSSIBLE, Mark.NO_SUCH_UNIT, Mark.SURPLUS)
_FATAL = (Happening.DESTROYED, Happening.PERISHED)


def diagram(variant: Variant, position: Position, outcomes: Sequence[Outcome] = ()) -> Diagram:
    board = variant.board_at(position)
    outcomes = sorted(outcomes, key=lambda outcome: outcome.before.phase)
    built = {
        result.unit.identity
        for outcome in outcomes
        for result in outcome.results
        if result.unit and result.order.verb is Verb.BUILD
    }
    # A province has room for one unit on its way out, so the latest is the one shown.
    departures = [each for outcome in outcomes for each in _departures(outcome)]
    departures += [(each.unit, True) for each in position.dislodged.values()]
    leaving = {province_of(unit.place): (_piece(unit), survives) for unit, survives in departures}
    switches = [c.place for c in position.changes if c.feature in (Feature.TERRAIN, Feature.CENTRE)]
    leaving |= {
        province_of(event.place): (Piece(event.place, event.kind, event.who), False)
        for outcome in outcomes
        for event in outcome.events
        if event.what in _FATAL
    }

    def now(place: str) -> str:
        """A coast can vanish in the turn that it was used."""
        code, _, coast = place.partition("/")
        return place if coast in board.provinces[code].coasts else code

    gone = sorted((replace(piece, place=now(piece.place)), on) for piece, on in leaving.values())
    kinds = (UnitKind(key, kind.name, key in board.ships) for key, kind in board.kinds.items())
    return Diagram(
        geography(variant, position.changes),
        geography(variant),
        powers=tuple(Side(name, power.letter) for name, power in variant.powers.items()),
        kinds=tuple(kinds),
        centres=tuple((code, position.centres.get(code, "")) for code in sorted(board.centres)),
        units=tuple(sorted(_piece(u, u.identity in built) for u in position.units.values())),
        dislodged=tuple(piece for piece, survives in gone if survives),
        lost=tuple(piece for piece, survives in gone if not survives),
        arrows=tuple(
            replace(arrow, start=now(arrow.start), end=now(arrow.end))
            for outcome in outcomes
            for arrow in _arrows(variant, outcome)
        ),
        switched=switches[-1] if switches and variant.switching else "",
    )


def intentions(variant: Variant, outcomes: Sequence[Outcome], powers: Sequence[str]) -> Diagram:
    """One player's orders as they are meant, with no sign of how the moves will fare."""
    for outcome in outcomes:
        if outcome.before.phase.kind == MOVES:
            meant = tuple(
                result._replace(mark=Mark.NONE, dislodged_by="")
                for result in outcome.results
                if result.power in powers and result.mark not in _VOID
            )
            arrows = _arrows(variant, replace(outcome, results=meant))
            return replace(diagram(variant, outcome.before), arrows=tuple(arrows))
    own = [
        replace(each, results=tuple(result for result in each.results if result.power in powers))
        for each in outcomes
    ]
    return diagram(variant, outcomes[-1].after, own)


def _piece(unit: Unit, built: bool = False) -> Piece:
    return Piece(unit.place, unit.kind, unit.power, built)


def _departures(outcome: Outcome) -> Iterator[tuple[Unit, bool]]:
    """Each unit put out of its province, and whether it is still in the game."""
    for result in outcome.results:
        if result.unit is None:
            continue
        if result.dislodged_by:
            yield result.unit, province_of(result.unit.place) in outcome.after.dislodged
        elif outcome.before.phase.kind == RETREATS or result.order.verb is Verb.DISBAND:
            yield result.unit, result.order.verb is Verb.RETREAT and not result.failed


def _arrows(variant: Variant, outcome: Outcome) -> Iterator[Arrow]:
    board = variant.board_at(outcome.before)
    results = [result for result in outcome.results if result.unit and result.mark in _CONTESTED]
    units = outcome.before.units
    beaten = {each.unit.place for each in outcome.results if each.unit and each.dislodged_by}
    for result in results:
        order, power, failed = result.order, result.power, result.failed
        if order.verb is Verb.RETREAT:
            yield Arrow(Action.RETREAT, power, order.place, order.to, failed, dislodged=True)
        elif outcome.before.phase.kind == MOVES:
            start = units[province_of(order.place)].place
            if order.verb is Verb.MOVE:
                via = _convoy_route(board, result, results)
                yield Arrow(Action.MOVE, power, start, order.to, failed, via, start in beaten)
            elif order.verb is Verb.SUPPORT:
                end = units[province_of(order.other)].place
                yield Arrow(
                    Action.SUPPORT, power, start, end, failed, (), start in beaten, end in beaten
                )


def _convoy_route(board: Board, move: Result, results: Sequence[Result]) -> tuple[str, ...]:
    """The shortest chain of the fleets ordered to carry an army. One that arrived had no loss."""
    army, goal = move.order.place, move.order.to
    seas = {
        result.order.place
        for result in results
        if result.order.verb is Verb.CONVOY
        and result.order.other == army
        and (move.mark is Mark.NO_CONVOY or not result.dislodged_by)
    }
    routes: list[tuple[str, ...]] = [(army,)] if seas else []
    for route in routes:
        near = board.neighbours[route[-1]]
        if route[1:] and goal in near:
            return route[1:]
        routes += [(*route, sea) for sea in sorted(seas & near)]
        seas -= near
    return ()
