"""A game between two turns: its state, who holds each seat, and the turns played so far."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from zine.gamekit.categories import Categories
from zine.play.files import GameFile, Notice, NoticeKind, SealFile


@dataclass(frozen=True)
class SeatHolder:
    player: str = ""
    standby: str = ""
    nmrs: int = 0
    disorder: bool = False
    # Its player has left and no one has taken over. An unnamed player is not that.
    vacant: bool = False
    # Each earlier player, and how and when they left.
    before: tuple[tuple[str, str], ...] = ()

    def left(self, how: str) -> "SeatHolder":
        before = (*self.before, (self.player, how)) if self.player else self.before
        return SeatHolder(standby=self.standby, vacant=True, before=before)

    def taken_by(self, player: str, how: str) -> "SeatHolder":
        return SeatHolder(player, before=self.left(how).before)


class Roster(dict[str, SeatHolder]):
    """A newcomer to an open game holds the seat that has their name, before any seal lists it."""

    def __missing__(self, seat: str) -> SeatHolder:
        return SeatHolder(seat)


def _season(title: str) -> str:
    """`Spring 1906`, for a turn that is `Fall 1905 retreats, Winter 1905 and Spring 1906`."""
    return re.sub(r".* and (?=\w+ \d+$)", "", title)


def first_roster(file: GameFile, seats: tuple[str, ...], is_open: bool) -> Roster:
    adopted = file.adopted
    holders = {
        seat: SeatHolder(
            player=file.players.get(seat) or (seat if is_open else ""),
            standby=adopted.standbys.get(seat, ""),
            nmrs=adopted.nmrs.get(seat, 0),
            before=tuple((name, "") for name in adopted.earlier_players.get(seat, ())),
        )
        for seat in seats
    }
    return Roster(holders)


def after_notice(roster: Roster, notice: Notice, when: str) -> Roster:
    changed = Roster(roster)
    for seat in notice.powers:
        holder = roster[seat]
        if notice.kind is NoticeKind.STANDBY:
            changed[seat] = replace(holder, standby=notice.player)
        elif notice.kind is NoticeKind.RESIGNATION:
            changed[seat] = holder.left(f"resigned {_season(when)}")
        elif notice.kind is NoticeKind.REPLACEMENT:
            changed[seat] = holder.taken_by(notice.player, f"replaced {_season(when)}")
        elif notice.kind is NoticeKind.DISORDER:
            changed[seat] = replace(holder, disorder=True, standby="")
    return changed


def after_turn(roster: Roster, seal: SealFile) -> Roster:
    newcomers = {seat: SeatHolder(who) for seat, who in seal.players.items() if seat not in roster}
    changed = Roster(roster | newcomers)
    for seat, holder in roster.items():
        if seat in seal.taken_over:
            changed[seat] = holder.taken_by(
                seal.players.get(seat, ""), f"dropped {_season(seal.title)}"
            )
        elif seat in seal.heard and not holder.vacant:
            # Orders from the player end a standby's call, and civil disorder too.
            changed[seat] = SeatHolder(holder.player, before=holder.before)
        elif seat in seal.disorder:
            changed[seat] = replace(holder, disorder=True, standby="")
        elif seat in seal.missed:
            changed[seat] = replace(holder, nmrs=holder.nmrs + seal.main)
    return changed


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
    # Those of the coming turn, which `state` has been given too.
    categories: Categories = field(default_factory=Categories)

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


class PlayedBefore(Sequence[Any]):
    """What was played in each turn up to a stage. Only the seals of those asked for are parsed."""

    def __init__(self, stage: Stage) -> None:
        self._turns = stage.earlier

    def __len__(self) -> int:
        return len(self._turns)

    def __getitem__(self, at: int | slice) -> Any:
        if isinstance(at, slice):
            return [turn.played for turn in self._turns[at]]
        return self._turns[at].played
