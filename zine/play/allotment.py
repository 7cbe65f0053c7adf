"""Gives out the powers by preference list, drawing lots where it must and recording each draw."""

import re
from collections.abc import Mapping, Sequence

from zine.diplomacy.lots import lot
from zine.gamekit.kinds import Allotment


def preferences(text: str, seats: Sequence[str]) -> list[str]:
    """From `England, France`, `Eng Fra` or `EFGRTAI`."""
    wanted = []
    for word in re.findall(r"\w+", text):
        whole = any(seat.casefold().startswith(word.casefold()) for seat in seats)
        for part in [word] if whole else word:
            fitting = [seat for seat in seats if seat.casefold().startswith(part.casefold())]
            if len(fitting) != 1:
                raise ValueError(
                    f"'{word}' does not name one of {', '.join(seats)}. Mend the preference list."
                )
            wanted += fitting
    return list(dict.fromkeys(wanted))


def allot(wishes: Mapping[str, Sequence[str]], seats: Sequence[str], seed: str) -> Allotment:
    players: dict[str, str] = {}
    record = []
    while True:
        claims: dict[str, list[str]] = {}
        for reader, wanted in wishes.items():
            first = next((seat for seat in wanted if seat not in players), None)
            if first and reader not in players.values():
                claims.setdefault(first, []).append(reader)
        if not claims:
            break
        for seat, rivals in claims.items():
            players[seat] = lot(seed, seat, rivals)
            how = f"by lot among {', '.join(rivals)}" if rivals[1:] else "uncontested"
            record.append(f"{seat} to {players[seat]}, {how}")
    for seat in seats:
        if seat not in players:
            left = [reader for reader in wishes if reader not in players.values()]
            players[seat] = lot(seed, seat, left)
            how = f"by lot among {', '.join(left)}" if left[1:] else "the last left"
            record.append(f"{seat} to {players[seat]}, {how}")
    return Allotment({seat: players[seat] for seat in seats}, record)
