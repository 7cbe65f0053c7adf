"""What the templates receive. Nothing here leads back to a game's files or the mailing list."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from zine.play.press import Press


@dataclass(frozen=True)
class Article:
    anchor: str
    title: str
    byline: str
    body: Markup
    kind: str = "article"


@dataclass(frozen=True)
class Letter:
    writer: str
    body: Markup


@dataclass(frozen=True)
class LetterColumn:
    anchor: str
    title: str
    byline: str
    introduction: Markup
    letters: tuple[Letter, ...]
    kind: str = "letters"


@dataclass(frozen=True)
class TurnReport:
    title: str
    headline: str
    # The ruleset's own view.
    report: Any
    notes: Markup
    press: tuple[Press, ...]


@dataclass(frozen=True)
class GameReport:
    anchor: str
    title: str
    byline: str
    number: str
    variant: str
    gm: str
    turns: tuple[TurnReport, ...]
    next_turn: str
    awaited: tuple[str, ...]
    deadline: str
    kind: str = "game"


Section = Article | LetterColumn | GameReport


@dataclass(frozen=True)
class Edition:
    title: str
    tagline: str
    number: str
    date: str
    iso_date: str
    deadline: str
    editors: tuple[str, ...]
    address: tuple[str, ...]
    email: str
    frequency: str
    prices: tuple[tuple[str, str], ...]
    circulation: int
    reprint: str
    paper: str
    language: str
    sections: tuple[Section, ...]
