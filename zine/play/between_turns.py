"""A game between two turns, and a turn with its results."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zine.play.files import Notice, SealFile
from zine.play.roster import Roster


@dataclass(frozen=True)
class Stage:
    """`after` is the id of the last turn, and `earlier` all the turns up to it."""

    after: str
    state: Any
    roster: Roster
    earlier: tuple["PlayedTurn", ...] = ()
    # Proposals not yet voted on.
    proposals: tuple[Notice, ...] = ()
    # How the game ended, if it has.
    result: str = ""

    @property
    def last(self) -> "PlayedTurn | None":
        return self.earlier[-1] if self.earlier else None


@dataclass(frozen=True, repr=False, eq=False)
class PlayedTurn:
    """From a seal at `path`, or fresh from the judge. A vote that passes leaves `played` None."""

    before: Stage
    seal: SealFile
    played: Any
    path: Path | None = None

    @property
    def id(self) -> str:
        return self.seal.turn

    @property
    def title(self) -> str:
        return self.seal.title
