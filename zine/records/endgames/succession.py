"""A power's players in the hobby's shorthand: `Ann Ash (dro S06), Bob Birch (out W11)`."""

import re
from collections.abc import Sequence

from zine.diplomacy.phase import Phase
from zine.records.endgames.seasons import parse_season, season_before, season_words
from zine.records.endgames.statement import DEPARTURES, Code, StandIn, Stint

_CODES = {code.value: code for code in Code if code} | {
    "dropped": Code.DROPPED,
    "resigned": Code.RESIGNED,
    "removed": Code.REMOVED,
    "replaced": Code.REPLACED,
    "eliminated": Code.OUT,
    "draw": Code.DREW,
}
_CODE = re.compile(rf"({'|'.join(sorted(_CODES, key=len, reverse=True))})\b\.? ?(.*)", re.I)
_SUFFIX = re.compile(r"(Jr|Sr|II|III|IV)\b", re.I)


def _pieces(text: str) -> list[str]:
    """Splits at the commas and semicolons that are outside all brackets."""
    pieces, depth = [""], 0
    for token in re.split("([(),;])", text):
        depth += (token == "(") - (token == ")")
        if depth < 0:
            break
        if depth or token not in (",", ";"):
            pieces[-1] += token
        else:
            pieces.append("")
    if depth:
        raise ValueError(f"The brackets in '{text}' do not pair up. Close each one that opens.")
    return [piece.strip() for piece in pieces if piece.strip()]


def _bracketed(text: str) -> tuple[str, str]:
    """What comes before the last brackets, and what is in them, if they end the text."""
    text, depth = text.removesuffix(".") if text.endswith(").") else text, 0
    for at in range(len(text) - 1, -1, -1) if text.endswith(")") else ():
        depth += (text[at] == ")") - (text[at] == "(")
        if not depth:
            return text[:at].strip(), text[at + 1 : -1]
    return text, ""


def _stint(text: str, start: Phase) -> Stint:
    player, inside = _bracketed(text)
    if not player:
        raise ValueError(f"'{text}' names no player. Put the name before the brackets.")
    stint = Stint(player)
    for piece in _pieces(inside):
        name, cover = _bracketed(piece)
        if name and cover.lower().startswith("temp "):
            seasons = tuple(parse_season(each, start) for each in _pieces(cover[5:]))
            stint = stint._replace(stand_ins=(*stint.stand_ins, StandIn(name, seasons)))
        elif (found := _CODE.fullmatch(piece)) and not stint.code:
            last = parse_season(found[2], start) if found[2] else None
            stint = stint._replace(code=_CODES[found[1].lower()], last=last)
        else:
            raise ValueError(
                f"'{piece}' does not say how {player} finished. Write one of dro, res, rem, until, "
                "out, won or drew, and a season: (dro S06). A stand-in is (Name (temp S04, F04))."
            )
    return stint


def parse_succession(text: str, start: Phase) -> tuple[Stint, ...]:
    """Raises ValueError."""
    entries: list[str] = []
    for piece in _pieces(text):
        if entries and _SUFFIX.match(piece) and not entries[-1].endswith(")"):
            entries[-1] += f", {piece}"
        else:
            entries.append(piece.removeprefix("then "))
    return tuple(_stint(entry, start) for entry in entries)


def parse_stints(text: str, start: Phase) -> tuple[Stint, ...]:
    """A succession in which each player is seen to leave, in order. Raises ValueError."""
    stints, previous = parse_succession(text, start), season_before(start)
    for stint in stints:
        if stint is not stints[-1] and stint.code not in DEPARTURES:
            raise ValueError(
                f"Say how {stint.player} left before the next player came: (dro S06), (res S06), "
                "(rem S06) or (until S06)."
            )
        if stint.code in DEPARTURES and not stint.last:
            raise ValueError(f"Say when {stint.player} left, like ({stint.code} S06).")
        if stint.last and stint.last < previous:
            raise ValueError(
                f"{stint.player} cannot finish in {season_words(stint.last)}, before "
                f"{season_words(previous)}. Mend the season, or the order of the players."
            )
        previous = stint.last or previous
    return stints


def fate_words(stint: Stint) -> str:
    return f"{stint.code} {season_words(stint.last) if stint.last else ''}".strip()


def succession_words(stints: Sequence[Stint]) -> str:
    def words(stint: Stint) -> str:
        covers = (
            f"{each.player} (temp {', '.join(map(season_words, each.seasons))})"
            for each in stint.stand_ins
        )
        inside = ", ".join(filter(None, (*covers, fate_words(stint))))
        return f"{stint.player} ({inside})" if inside else stint.player

    return ", ".join(map(words, stints))
