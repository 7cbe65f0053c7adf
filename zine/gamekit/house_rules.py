"""House rules: named settings, from the defaults, then `zine.yaml`, then a game's own file."""

from collections.abc import Mapping
from contextlib import suppress

from zine.source.bundled import asset
from zine.source.countries import country_code
from zine.source.document import Document
from zine.source.mistakes import Findings
from zine.source.schema import choose

HouseRules = Mapping[str, str]

_KEY = "house rules"


def house_rules(settings: Document, *games: Document) -> HouseRules:
    known: dict[str, dict[str, str]] = asset("house-rules.yaml")
    rules = {name: next(iter(choices)) for name, choices in known.items()}
    with suppress(ValueError):
        if country_code(str(settings.get("country")).strip()) in ("GB", "IE"):
            rules["style"] = "british"
    findings = Findings()
    for document in (settings, *games):
        given = document.get(_KEY) or {}
        if not isinstance(given, dict):
            findings.add(
                document.mistake((_KEY,), "Write each rule beneath this, as `name: choice`.")
            )
            continue
        for key, value in given.items():
            try:
                name = choose(key, list(known), "a house rule")
                rules[name] = choose(
                    str(value or rules[name]), list(known[name]), f"a choice for `{name}`"
                )
            except ValueError as fault:
                findings.add(document.mistake((_KEY, key), str(fault)))
    findings.settle()
    return rules


def sentences(rules: HouseRules) -> list[str]:
    known = asset("house-rules.yaml")
    return [sentence for name, choice in rules.items() if (sentence := known[name][choice])]


def departures(rules: HouseRules) -> dict[str, str]:
    """Those that concern the players, and are not the default."""
    known = asset("house-rules.yaml")
    return {
        name: choice
        for name, choice in rules.items()
        if known[name][choice] and choice != next(iter(known[name]))
    }


def changed_sentences(earlier_departures: HouseRules, rules: HouseRules) -> list[str]:
    now = departures(rules)
    changed = (name for name in rules if earlier_departures.get(name) != now.get(name))
    return sentences({name: rules[name] for name in changed})
