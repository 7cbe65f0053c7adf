"""Counts and lists, as sentences put them."""

from collections.abc import Iterable


def plural(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def possessive(name: str, apostrophe: str = "'") -> str:
    """For powers, whose names end in s only if they are plural."""
    return f"{name}{apostrophe}" if name.endswith("s") else f"{name}{apostrophe}s"


def sentence(text: str) -> str:
    text = text.strip()
    return f"{text}." if text[-1:].isalnum() else text


def unlisted(text: str) -> tuple[str, ...]:
    """Names that were typed with commas between."""
    return tuple(filter(None, map(str.strip, text.split(","))))


def listed(names: Iterable[str], joiner: str = "and") -> str:
    names = list(names)
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if names[1:] else "".join(names)
