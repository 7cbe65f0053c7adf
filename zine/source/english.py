"""Counts and lists, as sentences put them."""

from collections.abc import Sequence


def plural(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def listed(names: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if names[1:] else "".join(names)
