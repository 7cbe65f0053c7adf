"""A variant is a value: everything that the judge and the reader know about a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from zine.diplomacy.board import Board, Change, changed_board
from zine.diplomacy.phase import Calendar
from zine.diplomacy.position import Position, Unit

# Where units may be built: in owned home centres, any owned centre, or any with a stronghold.
HOME, OWNED, FORTIFIED, NOWHERE = BUILD_RULES = ("home", "owned", "fortified", "nowhere")
CENTRES, STRENGTH, TERRAIN = "centres", "strength", "terrain"
RANDOM, GM_CHOOSES, IN_TURN = CHOOSERS = ("random", "gm", "players in turn")


class Power(NamedTuple):
    adjective: str
    home: frozenset[str]
    # What stands for it on a map.
    letter: str
    # The kinds of unit that it may build.
    kinds: tuple[str, ...]
    build_in: str = HOME
    # Where else it may build, centre or not.
    sites: frozenset[str] = frozenset()
    # Its supply from off the board, year by year. The last goes on for ever.
    off_board: tuple[int, ...] = ()
    # The kind that is built for it, if it may leave no build untaken.
    must_build: str = ""


class Victory(NamedTuple):
    """Any that is set wins."""

    centres: int = 0
    # CENTRES or STRENGTH.
    majority_of: str = ""
    wiped_out: bool = False
    # Whether a player's powers count together.
    by_player: bool = True
    last_year: int | None = None


class Switching(NamedTuple):
    """One province changes after each season's moves. `what` is CENTRES or TERRAIN."""

    what: str
    chooser: str
    safe: frozenset[str]


class PlacePoint(NamedTuple):
    place: str
    across: float
    down: float


class Artwork(NamedTuple):
    """With neither a bundled drawing nor a picture, the map is a diagram."""

    drawing: str = ""
    # The file's path, a digest of its content, and its width and height in pixels.
    picture: str = ""
    picture_digest: str = ""
    picture_size: tuple[float, float] = (0, 0)
    positions: tuple[PlacePoint, ...] = ()
    # Each province that was merged away, and the one that it is now part of.
    merged: tuple[tuple[str, str], ...] = ()


class Blurb(NamedTuple):
    designer: str = ""
    # What had to be guessed, if anything.
    reconstruction: str = ""
    rules: tuple[str, ...] = ()
    # The code and the full name of each province in `Artwork.merged`.
    merged_names: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, eq=False)
class Variant:
    name: str
    title: str
    version: str
    board: Board
    powers: Mapping[str, Power]
    opening: Position
    victory: Victory
    # The powers that have no player of their own, and whose player runs each: "" for no one.
    played_by: Mapping[str, str] = field(default_factory=dict)
    switching: Switching | None = None
    # What each power starts with, if those without a player are auctioned every year.
    credits: Mapping[str, int] = field(default_factory=dict)
    # The rules that play it, if not the standard ones, and those of their settings that are on.
    ruleset: str = ""
    settings: frozenset[str] = frozenset()
    artwork: Artwork = field(default_factory=Artwork)
    blurb: Blurb = field(default_factory=Blurb)

    @property
    def calendar(self) -> Calendar:
        return self.opening.phase.calendar

    @property
    def billing(self) -> str:
        return f"{self.title} (reconstruction)" if self.blurb.reconstruction else self.title

    @cached_property
    def seats(self) -> Mapping[str, tuple[str, ...]]:
        """Each player's powers, under the name of the first."""
        return {
            seat: (seat, *(power for power in self.powers if self.played_by.get(power) == seat))
            for seat in self.powers
            if seat not in self.played_by
        }

    def board_at(self, position: Position) -> Board:
        if position.changes or self.board.is_seasonal:
            season = position.phase.season if self.board.is_seasonal else ""
            return _board(self.board, position.changes, season)
        return self.board

    def unit(self, power: str, kind: str, place: str, identity: str) -> Unit:
        return Unit(power, kind, place, identity, self.board.kinds[kind].strength)


@lru_cache(maxsize=128)
def _board(first: Board, changes: tuple[Change, ...], season: str) -> Board:
    board = changed_board(first, changes)
    links = [link for link in board.links if season not in link.closed_in]
    return Board(board.provinces, links, board.kinds)
