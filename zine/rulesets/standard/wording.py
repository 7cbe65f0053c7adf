"""A condition in plain words, so that the player can see how it was taken."""

from dataclasses import replace

from zine.diplomacy.board import ARMY
from zine.diplomacy.postal.past import places_meant
from zine.diplomacy.reader.cursor import Mention
from zine.diplomacy.reader.facts import ME, Condition, Fact, Joined, Not, Test, Unreadable
from zine.diplomacy.variant import Variant
from zine.rulesets.standard.notation import Notation

_COUNTED = (Fact.BUILDS_DUE, Fact.REMOVALS_DUE, Fact.CENTRES)


def condition_words(variant: Variant, notation: Notation, condition: Condition, writer: str) -> str:
    def words(part: Condition, nested: bool) -> str:
        if isinstance(part, Not):
            return f"not ({words(part.part, nested=False)})"
        if isinstance(part, Joined):
            text = f" {part.word} ".join(words(each, nested=True) for each in part.parts)
            return f"({text})" if nested else text
        if isinstance(part, Unreadable):
            return part.text
        powers = tuple(writer if power == ME else power for power in part.powers)
        return _test_words(variant, notation, replace(part, powers=powers))

    return words(condition, nested=False)


def _test_words(variant: Variant, notation: Notation, test: Test) -> str:
    def unit(mention: Mention) -> str:
        place = "/".join(map(notation.place, mention.provinces))
        return f"{mention.kind} {place}" if mention.kind else f"the unit in {place}"

    power = " or ".join(test.powers)
    place = "/".join(map(notation.place, places_meant(variant, test)))
    kind = {ARMY: "army", "": "unit"}.get(test.kind, "fleet")
    number = f"{test.least}" if test.most is not None else f"at least {test.least}"
    fact = test.fact
    if fact in _COUNTED:
        return f"{power or 'anyone'} has {number} {fact}"
    if fact is Fact.BUILDS:
        return f"{power or 'anyone'} builds {number} {kind}{f' in {place}' if place else ''}"
    if fact in (Fact.OWNS, Fact.NMR, Fact.REPLACED):
        return f"{power or 'anyone'} {fact} {place}".strip()
    subject = unit(test.unit) if test.unit else f"any {kind}"
    subject = f"{subject} of {power}" if power else subject
    verb = f"is ordered to {fact.removesuffix('s')}" if test.attempt else fact.value
    aided = f" {unit(test.other)}" if test.other else ""
    return (
        f"{subject} {verb}{aided}{f'{place}' and (' ' if fact is Fact.PRESENT else ' to ') + place}"
    )
