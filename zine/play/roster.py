"""Who plays each seat, who stands by, and who played it before."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from zine.play.files import GameFile, Kind, Notice, SealFile


@dataclass(frozen=True)
class Chair:
    player: str = ""
    standby: str = ""
    nmrs: int = 0
    disorder: bool = False
    # Its player has left and no one has taken over. An unnamed player is not that.
    vacant: bool = False
    # Each earlier player, and how and when they left.
    before: tuple[tuple[str, str], ...] = ()

    def left(self, how: str) -> "Chair":
        before = (*self.before, (self.player, how)) if self.player else self.before
        return Chair(standby=self.standby, vacant=True, before=before)

    def taken_by(self, player: str, how: str) -> "Chair":
        return Chair(player, before=self.left(how).before)


Roster = Mapping[str, Chair]


def _season(title: str) -> str:
    """`Spring 1906`, for a turn that is `Fall 1905 retreats, Winter 1905 and Spring 1906`."""
    return re.sub(r".* and (?=\w+ \d+$)", "", title)


def first_roster(file: GameFile, seats: tuple[str, ...]) -> Roster:
    adopted = file.adopted
    return {
        seat: Chair(
            player=file.players.get(seat) or "",
            standby=adopted.standbys.get(seat, ""),
            nmrs=adopted.nmrs.get(seat, 0),
            before=tuple((name, "") for name in adopted.earlier_players.get(seat, ())),
        )
        for seat in seats
    }


def after_notice(roster: Roster, notice: Notice, when: str) -> Roster:
    changed = dict(roster)
    for seat in notice.powers:
        chair = roster[seat]
        if notice.kind is Kind.STANDBY:
            changed[seat] = replace(chair, standby=notice.player)
        elif notice.kind is Kind.RESIGNATION:
            changed[seat] = chair.left(f"resigned {_season(when)}")
        elif notice.kind is Kind.REPLACEMENT:
            changed[seat] = chair.taken_by(notice.player, f"replaced {_season(when)}")
        elif notice.kind is Kind.DISORDER:
            changed[seat] = replace(chair, disorder=True, standby="")
    return changed


def after_turn(roster: Roster, seal: SealFile) -> Roster:
    changed = dict(roster)
    for seat, chair in roster.items():
        if seat in seal.taken_over:
            changed[seat] = chair.taken_by(
                seal.players.get(seat, ""), f"dropped {_season(seal.title)}"
            )
        elif seat in seal.heard and not chair.vacant:
            # Orders from the player end a standby's call, and civil disorder too.
            changed[seat] = Chair(chair.player, before=chair.before)
        elif seat in seal.disorder:
            changed[seat] = replace(chair, disorder=True, standby="")
        elif seat in seal.missed:
            changed[seat] = replace(chair, nmrs=chair.nmrs + seal.main)
    return changed
