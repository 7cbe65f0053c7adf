"""The hobby's shorthand for a game's history.

A season is `F06`, a row of a centre chart is `4 6* 3 -`, and a power's players are
`Ann Ash (dro S06), Bob Birch (out W11)`.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from zine.blocks.text import with_aside
from zine.diplomacy.phase import MOVES, RETREATS, Phase, year_words
from zine.records.endgames.statement import DEPARTURES, Fate, Holding, StandIn, Stint


def full_year(figures: str, first: int) -> int:
    """Two figures mean the first such year from the one before `first`."""
    if len(figures) > 2:
        return int(figures)
    return first - 1 + (int(figures) - first + 1) % 100


def short_year(year: int) -> str:
    return f"{year % 100:02}" if year > 0 else year_words(year)


def season_of(phase: Phase) -> Phase:
    """A season is known by its phase of moves or of adjustments."""
    return phase._replace(step=phase.step - 1) if phase.kind == RETREATS else phase


def season_before(phase: Phase) -> Phase:
    years, step = divmod(phase.step - 1, len(phase.calendar.steps))
    return season_of(Phase(phase.year + years, step, phase.calendar))


def year_end(year: int, start: Phase) -> Phase:
    return season_before(Phase(year + 1, 0, start.calendar))


@lru_cache(maxsize=4096)
def parse_season(text: str, start: Phase) -> Phase:
    """Raises ValueError."""
    calendar = start.calendar
    if found := re.fullmatch(r"([^\W\d]+)\.? ?['’]?([0-9]{2}|[0-9]{4})", text.strip()):
        # A is for Autumn.
        word = "fall" if found[1].upper() == "A" and "A" not in calendar.names else found[1]
        code = calendar.codes.get(word.lower(), word.upper())
        for step, (season, _) in enumerate(calendar.steps):
            if season == code:
                return Phase(full_year(found[2], start.year), step, calendar)
    raise ValueError(f"'{text}' is not a season. Write one like S06, F06 or W06.")


def season_words(season: Phase) -> str:
    # Some variants go by months: May18.
    name = season.season.capitalize() if season.season[2:] else season.season
    return name + short_year(season.year)


@lru_cache(maxsize=4096)
def moves_through(season: Phase) -> int:
    """A running count of movement seasons, so that a difference is the length of a stint."""
    moving = [kind == MOVES for _, kind in season.calendar.steps]
    return season.year * sum(moving) + sum(moving[: season.step + 1])


_FIRST_YEAR = 1901
_LONGEST_GAME = 99
_INITIAL = "in"


@lru_cache(maxsize=1024)
def parse_holding(cell: str) -> Holding:
    found = re.fullmatch(r"([0-9]{1,3}|[-–—])(\**)", cell)
    if not found:
        raise ValueError(f"'{cell}' is not a count of centres. Write one like 5, 5* or a dash.")
    return Holding(int(found[1]) if found[1].isdecimal() else 0, len(found[2]))


def cells(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def parse_years(text: str, columns: int) -> tuple[Phase, dict[int, str]]:
    """The first season, and the chart's headings."""
    found = re.fullmatch(
        rf"({_INITIAL}\b[ ,]*)?([0-9]{{4}}|[0-9]{{2}})(?: ?(?:[-–—]|to) ?([0-9]{{4}}|[0-9]{{2}}))?",
        text.lower() or str(_FIRST_YEAR),
    )
    if not found:
        raise ValueError(
            f"'{text}' is not the chart's years. Write 1901-1910, or `in 1901-1910` if its first "
            "column is the start."
        )
    first = full_year(found[2], _FIRST_YEAR)
    initial = {first - 1: _INITIAL} if found[1] else {}
    last = full_year(found[3], first + 1) if found[3] else first + columns - len(initial) - 1
    if found[3] and not 0 <= last - first < _LONGEST_GAME:
        raise ValueError(f"A game cannot run from {first} to {last}. Mend the years.")
    # A column 00 is the start, unless the chart has another for that.
    start = _FIRST_YEAR if first == _FIRST_YEAR - 1 and not initial else first
    return Phase(start, 0), initial | {year: short_year(year) for year in range(first, last + 1)}


def parse_row(text: str, years: Sequence[int]) -> dict[int, Holding]:
    row = list(map(parse_holding, cells(text)))
    if len(row) > len(years):
        raise ValueError(f"This has {len(row)} figures for {len(years)} years. Mend it or `years`.")
    if len(row) < len(years) and (not row or row[-1].centres):
        raise ValueError(
            f"This has {len(row)} figures for {len(years)} years. Add those that are missing, or "
            "a dash for the year when the power went out."
        )
    return dict(zip(years, row, strict=False))


def charted_out(holdings: Mapping[int, Holding], start: Phase) -> Phase | None:
    """Where no season is given, a power goes out in the Winter of its dash."""
    owning = max((year for year, held in holdings.items() if held.centres), default=None)
    after = (year for year in holdings if owning is not None and year > owning)
    return year_end(year, start) if (year := min(after, default=None)) is not None else None


_CODES = {code.value: code for code in Fate if code} | {
    "dropped": Fate.DROPPED,
    "resigned": Fate.RESIGNED,
    "removed": Fate.REMOVED,
    "replaced": Fate.REPLACED,
    "eliminated": Fate.OUT,
    "draw": Fate.DREW,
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
        return with_aside(stint.player, ", ".join(filter(None, (*covers, fate_words(stint)))))

    return ", ".join(map(words, stints))
