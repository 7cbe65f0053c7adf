"""Either Downfall as a `GameKind`: its ruleset, its page of rules, and its scenarios."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zine.diplomacy.phase import RETREATS
from zine.diplomacy.variant import Variant
from zine.gamekit import GM, Dossier, GameKind, Json, Rulebook, Submission, Terms
from zine.gamekit.house_rules import house_rules
from zine.gamekit.kinds import ScenarioTurns
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.ruleset import Downfall
from zine.rulesets.downfall.second.rules import SecondRules
from zine.rulesets.downfall.seventh.rules import SeventhRules
from zine.rulesets.downfall.views import Views
from zine.rulesets.downfall.world import Played
from zine.rulesets.standard.rulebook import gazetteer
from zine.source.document import Document, Section
from zine.source.mistakes import Refusal
from zine.source.schema import choose
from zine.source.splice import Inline, dump

_GAMES: dict[str, type[Rules[Any]]] = {"downfall": SeventhRules, "downfall-2": SecondRules}
_POSITION = ("units", "centres", "pieces", "ring", "worn", "standing", "lore")


def _rules_of(terms: Terms) -> Rules[Any]:
    return _GAMES[terms.board_variant.ruleset](terms)


def _ruleset(terms: Terms) -> Downfall:
    return Downfall(_rules_of(terms))


def _rulebook(terms: Terms) -> Rulebook:
    """The variant's own words, then its settings and phrases."""
    rules, blurb = _rules_of(terms), terms.board_variant.blurb
    rulings = (on if rules.is_on(name) else off for name, (on, off) in rules.rulings.items())
    examples = [each.example for each in rules.phrases if each.seat != GM]
    examples += [each.example for each in rules.qualifiers]
    paragraphs = [
        "The rules are those of Diplomacy, except as follows.",
        *blurb.rules,
        " ".join(("Where the printed rules are silent, these hold.", *rulings)),
        "Orders may have no conditions, but retreats and builds may be listed in order. Write "
        f"special orders like these: {'; '.join(dict.fromkeys(examples))}.",
    ]
    return Rulebook(
        paragraphs,
        rules.words.spelt(blurb.reconstruction),
        list(_starts(rules)),
        gazetteer=gazetteer(rules.variant),
        diagram=Views(rules).diagram(rules.opening(), None),
    )


def _starts(rules: Rules[Any]) -> Iterator[tuple[str, str]]:
    world, words = rules.opening(), rules.words
    for power in rules.variant.powers:
        troops = [words.unit(troop.kind, troop.berth) for troop in world.troops_of(power)]
        pieces = map(words.who, world.pieces_of(power))
        yield power, f"{', '.join((*troops, *pieces))}."


def _scenario(variant: Variant, scenario: Json, turns: ScenarioTurns) -> Iterator[Json]:
    house = house_rules(Document(Path(), ""))
    game = _ruleset(Terms(house, str(scenario.get("seed", "")), variant=variant))
    given = {key: scenario[key] or Inline() for key in _POSITION if scenario.get(key) is not None}
    first = turns[0][0] if turns else variant.opening.phase
    # A scenario starts with no unit dislodged, and its empty phases change nothing.
    if first.kind == RETREATS:
        first = first.following()
    try:
        world = game.start(Section(Document(Path(), dump({"phase": str(first), **given})), ()))
    except Refusal as refusal:
        raise ValueError(" ".join(each.message for each in refusal.mistakes)) from None
    for phase, texts in turns:
        while world.phase < phase and not world.result:
            world = game.after(game.adjudicate(world, Dossier({})).played)
        if world.phase != phase or world.result:
            yield game.show(world) | {"phase": str(phase), "read": {}, "unread": {}, "notes": {}}
            continue
        letters = {choose(p, (*game.seats, GM), "a power"): "\n".join(texts[p]) for p in texts}
        sets = {seat: Submission((text,), {}) for seat, text in letters.items() if seat != GM}
        dossier = Dossier[Played](sets, decisions=[letters.get(GM, "")])
        adjudication = game.adjudicate(world, dossier)
        unread: dict[str, list[Json]] = {}
        for seat in letters:
            for text, why in game.read(world, dossier, seat).queried:
                unread.setdefault(seat, []).append({"text": text, "why": why})
        yield adjudication.phases[0] | {"unread": unread}
        world = game.after(adjudication.played)


KIND = GameKind(_ruleset, rulebook=_rulebook, scenario=_scenario)
