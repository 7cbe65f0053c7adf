"""A condition in plain words, so that the player can see how it was taken."""

from collections.abc import Sequence
from dataclasses import replace

from zine.diplomacy.postal.past import places_meant
from zine.diplomacy.reader.cursor import Mention
from zine.diplomacy.reader.facts import ME, Condition, Fact, Joined, Not, Test, Unreadable
from zine.diplomacy.setup import one
from zine.diplomacy.variant import Variant
from zine.rulesets.standard.notation import Notation
from zine.source.english import listed, plural

_COUNTED = {Fact.BUILDS_DUE: "build", Fact.REMOVALS_DUE: "removal", Fact.CENTRES: "centre"}


def condition_words(
    variant: Variant, notation: Notation, condition: Condition, writer: Sequence[str]
) -> str:
    """Starting with `If` or `Unless`. `writer` is all the powers of the player who wrote it."""

    def words(part: Condition, nested: bool) -> str:
        if isinstance(part, Not):
            return f"not ({words(part.part, nested=False)})"
        if isinstance(part, Joined):
            text = f" {part.word} ".join(words(each, nested=True) for each in part.parts)
            return f"({text})" if nested else text
        if isinstance(part, Unreadable):
            return part.text
        powers = tuple(p for power in part.powers for p in (writer if power == ME else [power]))
        return _test_words(variant, notation, replace(part, powers=powers))

    if isinstance(condition, Not):
        return f"Unless {words(condition.part, nested=False)}"
    return f"If {words(condition, nested=False)}"


def _test_words(variant: Variant, notation: Notation, test: Test) -> str:
    def unit(mention: Mention) -> str:
        place = "/".join(map(notation.place, mention.provinces))
        return notation.unit(mention.kind, mention.provinces[0]) if mention.kind else place

    def counted(thing: str) -> str:
        least = plural(test.least, thing)
        return f"at least {least}" if test.most is None else least

    fact, power = test.fact, " or ".join(test.powers) or "anyone"
    place = "/".join(map(notation.place, places_meant(variant, test)))
    kind = variant.board.kinds[test.kind].name if test.kind else "unit"
    # The counts of several powers are added together.
    together = f"{listed(test.powers)} together"
    if fact in _COUNTED and test.powers[1:]:
        return f"{together} have {counted(_COUNTED[fact])}"
    if fact in _COUNTED:
        return f"{power} has {counted(_COUNTED[fact])}"
    if fact in (Fact.GAINS, Fact.LOSSES):
        return f"{power} {fact} {counted('centre')}"
    if fact is Fact.BUILDS:
        what = f"{one(kind) if test.kind else 'a unit'} in {place}" if place else counted(kind)
        return f"{power} builds {what.replace('armys', 'armies')}"
    if fact in (Fact.OWNS, Fact.NMR, Fact.REPLACED):
        return f"{power} {fact} {place}".strip()
    nation = " or ".join(variant.powers[each].adjective for each in test.powers)
    subject = f"{nation} {unit(test.unit)}" if test.unit else f"any {nation} {kind}"
    verb = f"is ordered to {fact.removesuffix('s')}" if test.attempt else fact.value
    goal = place and (place if fact is Fact.PRESENT else f"to {place}")
    return " ".join(f"{subject} {verb} {unit(test.other) if test.other else ''} {goal}".split())
