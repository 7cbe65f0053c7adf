"""What the templates receive. Nothing here leads back to a game's files or the mailing list."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from zine.play.press import Press
from zine.rulesets.protocol import Table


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
    # The GM's own report of a hand-run game.
    account: Markup
    news: tuple[str, ...]
    notes: Markup
    press: tuple[Press, ...]


@dataclass(frozen=True)
class Contact:
    seat: str
    name: str
    details: tuple[str, ...]
    moved: bool


@dataclass(frozen=True)
class Ending:
    result: str
    history: Table | None
    succession: tuple[tuple[str, str], ...]
    statements: tuple[tuple[str, Markup], ...]


@dataclass(frozen=True)
class GameReport:
    anchor: str
    title: str
    byline: str
    number: str
    variant: str
    gm: str
    foreword: tuple[str, ...]
    turns: tuple[TurnReport, ...]
    notices: tuple[str, ...]
    contacts: tuple[Contact, ...]
    ending: Ending | None
    next_turn: str
    awaited: tuple[str, ...]
    deadline: str
    kind: str = "game"


@dataclass(frozen=True)
class ListPage:
    anchor: str
    title: str
    byline: str
    lists: tuple[tuple[str, tuple[str, ...]], ...]
    numbered: bool
    kind: str = "lists"


Section = Article | LetterColumn | GameReport | ListPage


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
