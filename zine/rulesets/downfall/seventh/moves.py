"""A turn of moves, in the order of D9 and D10."""

from collections.abc import Sequence

from zine.gamekit import GM
from zine.rulesets.downfall.commands import FORGET, Command, Commands
from zine.rulesets.downfall.seventh import closing, perils, ring
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh.legality import Legality
from zine.rulesets.downfall.seventh.lore import FELLOWSHIP, GANDALF, Age
from zine.rulesets.downfall.seventh.march import March
from zine.rulesets.downfall.seventh.pieces import Pieces, sightings, strangers
from zine.rulesets.downfall.seventh.table import Table


def keep_standing_orders(world: Age, seat: str, commands: Sequence[Command]) -> None:
    own = world.standing.setdefault(seat, {})
    if any(command.verb == FORGET for command in commands):
        own.pop(p.FLEE, None)
    for command in commands:
        verb = command.verb
        if verb in (p.SPARE, p.KILL):
            own |= dict.fromkeys(command.names, verb)
        elif verb in (p.TAKE, p.LEAVE):
            own[p.TAKE] = verb
        elif verb in (p.CLAIM, p.FOLLOWS):
            own[verb] = "yes"
        elif verb in (p.UNCLAIM, p.STANDS_FAST):
            own.pop(p.CLAIM if verb == p.UNCLAIM else p.FOLLOWS, None)
        elif verb in (p.FLEE, p.RETURNS):
            own[verb] = " ".join(command.path)
        elif verb == p.STARTS:
            world.pieces[GANDALF] = command.to


def play_moves(table: Table, commands: Commands) -> None:
    world, legality = table.world, Legality(table.saga, table.world)
    valid = {
        seat: [each for each in own if not legality.fault(seat, each)]
        for seat, own in commands.items()
    }
    for seat in table.variant.powers:
        keep_standing_orders(world, seat, valid.get(seat, ()))
    world.seen, holder = {}, world.ring.bearer

    def said(verb: str) -> Command | None:
        """By whoever has the Ring now."""
        own = valid.get(table.master(world.ring.bearer), ()) if world.ring.bearer else ()
        return next((each for each in own if each.verb == verb), None)

    table.lore.donning = bool(said(p.WEAR))
    pieces = Pieces(table, commands)
    march = March(table, commands, pieces)
    pieces.join(march.goals())
    pieces.walk()
    march.first_step()
    pieces.move_fellowship()
    perils.end_of_step(table, march.entered, pieces.entered)
    came_from = {world.pieces[n]: pieces.starts[n] for n in pieces.entered if n in world.pieces}
    march.second_step()
    pieces.second_step()
    perils.end_of_step(table, march.entered, pieces.entered)
    table.lore.neutralising = pieces.neutralises
    march.finish()
    _fellowship_flees(table, march, came_from, valid.get(GM, ()))
    if said(p.DESTROY):
        ring.destroy(table)
    if (passing := said(p.PASS)) and world.ring.bearer == holder and not world.ring.worn:
        ring.hand_over(table, passing)
    for troop in world.dislodged:
        if not troop.retreats or world.result:
            table.announce(f"{table.words.who(troop)} has no retreat, and is annihilated.")
            table.destroy(troop)
    if world.dislodged:
        sightings(table)
    elif not world.result:
        # D51 tests for a claim after the retreats, even if there are none.
        ring.claim(table)
        closing.close(table)


def _fellowship_flees(
    table: Table, march: March, came_from: dict[str, str], decisions: Sequence[Command]
) -> None:
    """D49"""
    world, words, here = table.world, table.words, table.world.pieces.get(FELLOWSHIP, "")
    if not here or not (table.world.troop_in(here) or strangers(table, here)):
        return
    table.announce(f"The Fellowship is met in {words.area(here)}.")
    world.seen.pop(FELLOWSHIP, None)
    attacker = march.attacked_from.get(
        here, "" if table.world.troop_in(here) else came_from.get(here)
    )
    open_ = [
        to
        for to in sorted(Legality(table.saga, world).reach(FELLOWSHIP, here))
        if to not in (*march.standoffs, attacker)
        and not (table.world.troop_in(to) or strangers(table, to))
    ]
    if not open_:
        if not perils.is_guarded(table, FELLOWSHIP):
            table.kill(FELLOWSHIP, "with no retreat")
        return
    answers = [to for each in decisions if each.verb == p.FLEE for to in each.path]
    choices = [to for to in (*world.says(GANDALF, p.FLEE).split(), *answers) if to in open_]
    if not choices and open_[1:]:
        table.chronicle.questions.append(
            f"The Fellowship must leave {words.area(here)}, and its list has no open place. Ask "
            f"its player for one of {words.choices(open_)}, and give "
            f"it as “Fellowship retreats to {words.place(open_[0])}”."
        )
    world.pieces[FELLOWSHIP] = to = (choices or open_)[0]
    table.tell(FELLOWSHIP, f"The Fellowship retreats to {words.area(to)}.")
