"""Conditions once understood: tests of what happened, joined by not, and, or."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from zine.diplomacy.reader.cursor import Mention

# Stands for the power that wrote the condition.
ME = "I"


class Fact(StrEnum):
    """The values word the fact in a receipt."""

    RETREATS = "retreats"
    DISBANDS = "disbands"
    BUILDS = "builds"
    OWNS = "has"
    BUILDS_DUE = "builds due"
    REMOVALS_DUE = "removals due"
    CENTRES = "centres"
    GAINS = "gains"
    LOSSES = "loses"
    DISLODGED = "is dislodged"
    MOVES = "moves"
    SUPPORTS = "supports"
    CONVOYS = "convoys"
    PRESENT = "is in"
    NMR = "sends no orders"
    REPLACED = "gets a new player"


@dataclass(frozen=True)
class Test:
    """An empty field matches anything. `attempt` counts an order whether or not it worked."""

    fact: Fact
    powers: tuple[str, ...] = ()
    kind: str = ""
    unit: Mention | None = None
    other: Mention | None = None
    place: Mention | None = None
    least: int = 1
    most: int | None = None
    attempt: bool = False


@dataclass(frozen=True)
class Not:
    part: "Condition"


@dataclass(frozen=True)
class Joined:
    word: str
    parts: tuple["Condition", ...]


@dataclass(frozen=True)
class Unreadable:
    text: str


Condition = Test | Not | Joined | Unreadable


def joined(word: str, *parts: Condition | None) -> Condition:
    present = tuple(dict.fromkeys(part for part in parts if part is not None))
    return present[0] if len(present) == 1 else Joined(word, present)


def opposite(condition: Condition) -> Condition:
    return condition.part if isinstance(condition, Not) else Not(condition)


def leaves(condition: Condition) -> Iterator[Test | Unreadable]:
    if isinstance(condition, Not):
        yield from leaves(condition.part)
    elif isinstance(condition, Joined):
        for part in condition.parts:
            yield from leaves(part)
    else:
        yield condition
