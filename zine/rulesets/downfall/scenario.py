"""A Downfall scenario for `zine judge`."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from zine.diplomacy.phase import RETREATS, Phase
from zine.diplomacy.variant import Variant
from zine.gamekit.house_rules import house_rules
from zine.gamekit.protocol import GM, Dossier, Json, Submission
from zine.rulesets.catalogue import Terms, ruleset_for
from zine.source.document import Document, Section
from zine.source.mistakes import Refusal
from zine.source.schema import choose
from zine.source.splice import Inline, dump

_POSITION = ("units", "centres", "pieces", "ring", "worn", "standing", "lore")


def results(
    variant: Variant, scenario: Json, turns: Sequence[tuple[Phase, Mapping[str, Sequence[str]]]]
) -> Iterator[Json]:
    house = house_rules(Document(Path(), ""))
    rules = ruleset_for(variant, Terms("separate", house, str(scenario.get("seed", "")), (), ()))
    given = {key: scenario[key] or Inline() for key in _POSITION if scenario.get(key) is not None}
    first = turns[0][0] if turns else variant.opening.phase
    # A scenario starts with no unit dislodged, and its empty phases change nothing.
    if first.kind == RETREATS:
        first = first.following()
    try:
        world = rules.start(Section(Document(Path(), dump({"phase": str(first), **given})), ()))
    except Refusal as refusal:
        raise ValueError(" ".join(each.message for each in refusal.mistakes)) from None
    for phase, texts in turns:
        while world.phase < phase and not world.result:
            world = rules.after(rules.adjudicate(world, Dossier({})).played)
        if world.phase != phase or world.result:
            yield rules.show(world) | {"phase": str(phase), "read": {}, "unread": {}, "notes": {}}
            continue
        letters = {choose(p, (*rules.seats, GM), "a power"): "\n".join(texts[p]) for p in texts}
        sets = {seat: Submission((text,), {}) for seat, text in letters.items() if seat != GM}
        dossier = Dossier[object](sets, decisions=[letters.get(GM, "")])
        adjudication = rules.adjudicate(world, dossier)
        queries = {seat: rules.receipt(world, dossier, seat).queried for seat in letters}
        unread = {
            s: [{"text": t, "why": why} for t, why in own] for s, own in queries.items() if own
        }
        yield adjudication.phases[0] | {"unread": unread}
        world = rules.after(adjudication.played)
