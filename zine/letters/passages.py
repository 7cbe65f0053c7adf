"""A letter's passages: spans that tile its text, each with a kind."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

Span = tuple[int, int]

# A mail program has broken this line in the middle of a sentence.
_WRAP = re.compile(r"^(.{54,}[^\W\d_],?)\n(?=[a-z]{2,}[ .,;])", re.M)


class Kind(StrEnum):
    ORDERS = "orders"
    PRESS = "press"
    VOTE = "vote"
    COURTESY = "courtesy"
    QUOTED = "quoted"
    TALK = "talk"
    UNCLEAR = "unclear"


# What a turn takes from a letter.
MATTERS = (Kind.ORDERS, Kind.PRESS, Kind.VOTE)


class SeatTurn(NamedTuple):
    """Where a passage is routed."""

    game: str
    seat: str
    turn: str


@dataclass(frozen=True)
class Passage:
    start: int
    end: int
    kind: Kind
    game: str = ""
    seat: str = ""
    turn: str = ""
    # Of press. With no colour, the house rules choose it.
    colour: str = ""
    when: str = ""
    # It is a further paragraph of the press before it, and no item of its own.
    continues: bool = False
    # Of an unclear passage: what it may be, and why that is in doubt.
    maybe: Kind | None = None
    why: str = ""
    # The editor's: the order or vote that it stands for, and what was done about it.
    means: str = ""
    done: str = ""
    decided: bool = False

    @property
    def waits(self) -> bool:
        return self.kind is Kind.UNCLEAR or (self.kind is Kind.TALK and not self.decided)

    @property
    def matter(self) -> Kind:
        """What it is, or may be."""
        return self.maybe or self.kind

    @property
    def route(self) -> SeatTurn:
        return SeatTurn(self.game, self.seat, self.turn)

    def words(self, text: str) -> str:
        return text[self.start : self.end].strip()

    def doubted(self, why: str) -> "Passage":
        return replace(self, kind=Kind.UNCLEAR, maybe=self.matter, why=why, decided=False)

    def decided_as(self, kind: Kind, means: str = "") -> "Passage":
        return replace(self, kind=kind, maybe=None, why="", means=means, decided=True)


def routes_in(passages: Iterable[Passage]) -> list[SeatTurn]:
    """Each once."""
    return list(dict.fromkeys(p.route for p in passages if p.matter in MATTERS and p.game))


class Extract(NamedTuple):
    start: int
    end: int
    # Other words to stand for it.
    instead: str = ""


def overlaid(passages: Sequence[Passage], over: Passage) -> list[Passage]:
    """`over` takes the place of whatever it covers."""
    before = [replace(p, end=min(p.end, over.start)) for p in passages if p.start < over.start]
    after = [replace(p, start=max(p.start, over.end)) for p in passages if p.end > over.end]
    if any(p.matter is Kind.PRESS and p.start < over.start and over.end < p.end for p in passages):
        after[0] = replace(after[0], continues=True)
    return [*before, over, *after]


def find(text: str, words: str, start: int, end: int) -> Span | None:
    """Where some words are, however they are spaced, and not within a longer word."""
    parts = words.split()
    if not parts:
        return None
    body = r"\s*".join(map(re.escape, parts))
    before = r"(?<![^\W_])" if parts[0][0].isalnum() else ""
    after = r"(?![^\W_])" if parts[-1][-1].isalnum() else ""
    found = re.compile(before + body + after).search(text, start, end)
    return found.span() if found else None


def for_the_rules(text: str, spans: Iterable[Extract]) -> str:
    """An excerpt as the rules are to read it."""
    return _WRAP.sub(r"\1 ", excerpt(text, spans))


def excerpt(text: str, spans: Iterable[Extract]) -> str:
    """What lies between the spans is left out, but for its last stop and line break."""
    parts: list[str] = []
    last = 0
    for start, end, instead in spans:
        if start > last:
            gap = text[max(last, start - 200) : start]
            words = gap.rstrip()
            has_stopped = parts and parts[-1].rstrip().endswith((*".!?",))
            stops = ";," if has_stopped else ".;!?,"
            ending = (words[-1] if words[-1:] in (*stops,) else "") + gap[len(words) :]
            if not parts:
                ending = ending.rpartition("\n")[2] if "\n" in ending else ""
            elif "\n" in text[last:start] and "\n" not in ending:
                ending = "\n"
            elif "\n" in ending:
                parts[-1] = parts[-1].rstrip(" ,")
            elif has_stopped and not ending.strip():
                parts[-1] = parts[-1].rstrip(" ") if ending else parts[-1]
            parts.append(ending.lstrip(",") if "\n" in ending else ending)
        own = text[start:end]
        if instead:
            own = instead + (own[len(own.rstrip(" \n\t,;.")) :] or "; ")
        parts.append(own)
        last = end
    return "".join(parts)
