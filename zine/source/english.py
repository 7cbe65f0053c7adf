"""Counts and lists, as sentences put them."""

import re
from collections.abc import Iterable

_SUFFIX = re.compile(r"(?:[JS]n?r|II|III|IV|Esq|Ph\.?D)\.?(?:$| and | & )", re.I)


def plural(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def possessive(name: str, apostrophe: str = "'") -> str:
    """For powers, whose names end in s only if they are plural."""
    return f"{name}{apostrophe}" if name.endswith("s") else f"{name}{apostrophe}s"


def plural_verb(verb: str) -> str:
    """From the third person singular, with any words that follow it."""
    first, space, rest = verb.partition(" ")
    regular = re.sub(r"(?<=[^aeiou])ies$", "y", first) if first[4:] else first
    regular = re.sub(r"(?:(?<=o|x)|(?<=ss|sh|ch))es$|s$", "", regular)
    return {"is": "are", "has": "have"}.get(first, regular) + space + rest


def agreeing(power: str, verb: str) -> str:
    """A singular verb, as a power's name takes it: `Belarus goes`, but `Elves go`."""
    return plural_verb(verb) if re.search(r"[^isu]s$", power) else verb


def does(power: str, verb: str) -> str:
    return f"{power} {agreeing(power, verb)}"


def sentence(text: str) -> str:
    text = text.strip()
    return f"{text}." if text[-1:].isalnum() else text


def unlisted(text: str) -> tuple[str, ...]:
    """Names that were typed with commas between. The comma in `Tom Lee, Jr.` is the name's own."""
    names: list[str] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if names and " " in names[-1] and _SUFFIX.match(part):
            names[-1] += f", {part}"
        else:
            names.append(part)
    return tuple(names)


def people_in(text: str) -> list[str]:
    """`and` divides only whole names, so `Ann and Bob Example` stays as it is."""
    people: list[str] = []
    for each in unlisted(re.sub(r"[;\n]|, *(?:and|&) ", ",", text)):
        parts = re.split(" +(?:and|&) +", each)
        people += parts if all(" " in part for part in parts) else [each]
    return people


def _separator(names: list[str]) -> str:
    # Quotation marks already show where an item ends.
    return "; " if any(", " in name and not name.endswith("”") for name in names) else ", "


def parted(names: Iterable[str]) -> str:
    """With commas between, or semicolons if one is like `Lee, Tom`."""
    names = list(names)
    return _separator(names).join(names)


def listed(names: Iterable[str], joiner: str = "and") -> str:
    names = list(names)
    if not names[1:]:
        return "".join(names)
    separator = _separator(names)
    before_last = separator if separator == "; " else " "
    return f"{separator.join(names[:-1])}{before_last}{joiner} {names[-1]}"
