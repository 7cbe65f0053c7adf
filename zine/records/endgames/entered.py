"""A statement as the editor types it: another zine's game, or amendments to one of ours."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from zine.diplomacy.phase import Phase
from zine.records.endgames.shorthand import (
    cells,
    charted_out,
    parse_row,
    parse_season,
    parse_stints,
    parse_years,
    year_end,
)
from zine.records.endgames.statement import (
    HONOURS,
    NOT_TO_BE_RATED,
    Fate,
    Holding,
    PowerHistory,
    Statement,
    Stint,
    letters,
)
from zine.records.numbers.notation import KNOWN, Number
from zine.source.document import Section
from zine.source.mistakes import Refusal, suggest
from zine.source.schema import Line, Model, Several, slug


def _joined(value: Any) -> Any:
    is_flat = isinstance(value, list) and all(isinstance(each, str) for each in value)
    return ", ".join(value) if is_flat else value or ""


def _numbered(value: Any) -> Any:
    """Where a variant has no named powers, the players are a list."""
    if isinstance(value, list):
        return {str(at): each for at, each in enumerate(value, 1)}
    return value


_Run = Annotated[Line, BeforeValidator(_joined)]


class EnteredGame(Model):
    number: Line = ""
    game: Line = ""
    variant: Line = ""
    zine: Several[Line] = ()
    gm: Several[Line] = ()
    players: Annotated[dict[Line, _Run], BeforeValidator(_numbered)] = {}
    ending: Line = ""
    years: _Run = ""
    centres: dict[Line, _Run] = {}
    map_centres: int | None = None
    places: dict[Line, Annotated[int, Field(ge=1)]] = {}
    not_rated: Line = ""
    plot: bool = False
    note: Line = ""

    @property
    def bare_number(self) -> str:
        """As the register has it, without a star or a space."""
        typed = self.number.rstrip("* ")
        return str(Number.read(typed) or typed)


@contextmanager
def _blaming(section: Section, *keys: str | int) -> Iterator[None]:
    try:
        yield
    except ValueError as fault:
        raise Refusal(section.mistake(keys, str(fault))) from None


def _owner(label: str, stints: Mapping[str, Sequence[Stint]]) -> str:
    """A power, by its name, its letters, or a player's name or surname."""
    if label in stints:
        return label
    wanted, names = slug(label), list(stints)
    for matches in (
        [n for n, short in zip(names, letters(names), strict=True) if wanted == slug(short)],
        [name for name in names if slug(name).startswith(wanted)],
        [n for n in names if any(f"-{slug(s.player)}".endswith(f"-{wanted}") for s in stints[n])],
    ):
        if len(matches) == 1:
            return matches[0]
    raise ValueError(f"'{label}' is not one of those under `players`. {suggest(label, names)}")


def _power(
    name: str, stints: tuple[Stint, ...], held: dict[int, Holding], start: Phase
) -> PowerHistory:
    final = stints[-1] if stints else Stint("")
    out = (final.last if final.code is Fate.OUT else None) or charted_out(held, start)
    if final.code is Fate.OUT and not out:
        raise ValueError(f"Say when {final.player} went out, like (out F05).")
    return PowerHistory(name, stints, held, out, final.code if final.code in HONOURS else None)


def _end(
    ending: str, powers: Sequence[PowerHistory], start: Phase, last_year: int | None
) -> Phase | None:
    honoured = [power for power in powers if power.honour]
    found = re.fullmatch(r"(in progress)|abandoned(?: in)? ?(.*?)\.?", ending, re.I)
    if (ending and not found) or bool(honoured) == bool(ending):
        raise ValueError(
            "Say in one way how the game ended: (won F10) or (drew F10) after the players' names, "
            "or else `ending: abandoned F02` or `ending: in progress`."
        )
    if len({power.honour is Fate.DREW for power in honoured}) > 1:
        raise ValueError("This game is both won and drawn. Mark the winners or the draw, not both.")
    if found and found[1]:
        return None
    seasons = [power.stints[-1].last for power in honoured if power.stints]
    seasons += [parse_season(found[2], start)] if found and found[2] else []
    if end := max(filter(None, seasons), default=None):
        return end
    if last_year is None:
        raise ValueError("Say in which season the game ended, like F10.")
    return year_end(last_year, start)


def _variant(entry: EnteredGame) -> str:
    """As far as the number tells."""
    if not (number := Number.read(entry.bare_number)):
        return ""
    if not number.designator:
        return "Diplomacy"
    return next(iter(KNOWN.get(number.designator, ())), f"Variant {number.designator}")


def _chart(
    section: Section, entry: EnteredGame, stints: Mapping[str, Sequence[Stint]], years: list[int]
) -> dict[str, dict[int, Holding]]:
    holdings: dict[str, dict[int, Holding]] = {}
    for label, text in entry.centres.items():
        with _blaming(section, "centres", label):
            if (name := _owner(label, stints)) in holdings:
                raise ValueError(f"This is a second row for {name}. Keep one of them.")
            holdings[name] = parse_row(text, years)
    if holdings and (missing := [name for name in stints if name not in holdings]):
        raise Refusal(section.mistake(("centres",), f"Add a row for {', '.join(missing)}."))
    return holdings


def entered(section: Section, entry: EnteredGame) -> Statement:
    if not (entry.number or entry.game):
        raise Refusal(section.mistake((), "Say which game this is, with `number:` or `game:`."))
    if len(entry.players) < 2:
        message = "List the powers under `players`, each like `Austria: Ann Example (out F05)`."
        raise Refusal(section.mistake(("players",), message))
    with _blaming(section, "years"):
        longest = max((len(cells(row)) for row in entry.centres.values()), default=0)
        start, years = parse_years(entry.years, longest)
        years = years if entry.centres else {}
    has_powers = not all(map(str.isdecimal, entry.players))
    stints, powers = {}, []
    for at, (name, text) in enumerate(entry.players.items()):
        with _blaming(section, "players", name if has_powers else at):
            stints[name] = parse_stints(text, start)
    holdings = _chart(section, entry, stints, list(years))
    # Powers that are typed as their letters are already in the order of their full names.
    is_lettered = all(len(name) < 4 for name in stints)
    for name in stints if is_lettered else sorted(stints, key=str.casefold):
        with _blaming(section, "players", name):
            powers.append(_power(name, stints[name], holdings.get(name, {}), start))
    with _blaming(section, "ending") if entry.ending else _blaming(section):
        end = _end(entry.ending, powers, start, max(years, default=None))
    for name, own in stints.items():
        # A game that is won in the Fall may still put a power out in the Winter.
        if end and own and own[-1].last and own[-1].last.year > end.year:
            message = f"{own[-1].player} finishes after the game, in {own[-1].last.year}. Mend it."
            raise Refusal(section.mistake(("players", name), message))
    return Statement(
        source=section,
        number=entry.bare_number,
        name=entry.game,
        variant=_variant(entry),
        powers=tuple(powers),
        start=start,
        end=end,
        years=years,
        has_powers=has_powers,
        board_centres=entry.map_centres,
    )


def amended(ours: Statement, section: Section, entry: EnteredGame) -> Statement:
    """For what the game's own files cannot know, such as that a player was removed for cause."""
    powers = {power.name: power for power in ours.powers}
    for label, text in entry.players.items():
        with _blaming(section, "players", label):
            old = powers[_owner(label, {name: each.stints for name, each in powers.items()})]
            new = _power(old.name, parse_stints(text, ours.start), old.holdings, ours.start)
            powers[old.name] = replace(new, out=old.out, honour=new.honour or old.honour)
    for key in ("years", "centres", "ending"):
        if getattr(entry, key):
            message = f"{ours.name} is our own game, whose files give its {key}. Delete this."
            raise Refusal(section.mistake((key,), message))
    return replace(ours, powers=tuple(powers.values()))


def annotated(statement: Statement, section: Section, entry: EnteredGame, plot: bool) -> Statement:
    """With what an entry may say of any game, ours or another zine's."""
    stints, places = {power.name: power.stints for power in statement.powers}, {}
    for label, place in entry.places.items():
        with _blaming(section, "places", label):
            if place > len(stints):
                raise ValueError(f"There is no place {place} among {len(stints)}. Mend it.")
            places[_owner(label, stints)] = place
    reason = "" if entry.not_rated.lower() in ("no", "false") else entry.not_rated
    if reason.lower() in ("yes", "true") or (not reason and entry.number.endswith("*")):
        reason = NOT_TO_BE_RATED
    return replace(
        statement,
        variant=entry.variant or statement.variant,
        zines=entry.zine or statement.zines,
        gms=entry.gm or statement.gms,
        powers=tuple(replace(p, place=places.get(p.name, p.place)) for p in statement.powers),
        unrated=reason or statement.unrated,
        plot=entry.plot if "plot" in entry.model_fields_set else plot,
        note=entry.note,
    )
