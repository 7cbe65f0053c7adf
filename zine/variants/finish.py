"""A draft as a variant that can be played, or every reason why it cannot."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from zine.diplomacy.board import ARMY, FLEET, Board, UnitType, province_of
from zine.diplomacy.phase import MOVES, STANDARD_CALENDAR, Calendar, Phase
from zine.diplomacy.position import Position, Unit
from zine.diplomacy.season_end import WINTER_RULES
from zine.diplomacy.setup import place_for, unit_parts
from zine.diplomacy.variant import (
    BUILD_RULES,
    CENTRES,
    CHOOSERS,
    HOME,
    RANDOM,
    STRENGTH,
    TERRAIN,
    Artwork,
    Blurb,
    Power,
    Switching,
    Variant,
    Victory,
)
from zine.source.bundled import BUNDLED
from zine.source.mistakes import suggest
from zine.variants.draft import Draft, Fields
from zine.variants.typed import Typed, folded

T = TypeVar("T")

DIAGRAM = "diagram"
_USUAL = {ARMY: UnitType("army", (ARMY,)), FLEET: UnitType("fleet", (FLEET,))}


def _calendar(typed: Typed) -> Calendar:
    seasons: list[tuple[str, bool]] = []
    for each in typed.each():
        adjusts = isinstance(each.data, dict)
        if adjusts and [folded(key) for key, _ in each.items()] != ["adjust"]:
            raise each.refusal("Write a season's name, or `{adjust: Winter}` for adjustments.")
        name = (each.items()[0][1] if adjusts else each).text(longest=20)
        if not name.isalpha() or name.lower() in (known.lower() for known, _ in seasons):
            raise each.refusal(f"'{name}' cannot name this season. Use one word, and use it once.")
        if adjusts and seasons and seasons[-1][1]:
            raise each.refusal("Adjustments follow a season of moves. Put one before this.")
        seasons.append((name, adjusts))
    if not seasons or seasons[0][1] == seasons[-1][1] or len(seasons) > 30:
        raise typed.refusal(
            "A year has up to 30 seasons, and either ends or begins with one like "
            "`{adjust: Winter}`."
        )
    return Calendar(seasons)


def _centres_to_win(typed: Typed) -> int:
    if not typed.text().isdecimal():
        raise typed.refusal(
            f"'{typed.text()}' is not a way to win. Write a number of centres, `majority`, `none`, "
            "`{majority of: strength}` or `{centres: 18, wiped out: yes}`."
        )
    return typed.whole()


class Finisher:
    def __init__(self, draft: Draft, file: Typed) -> None:
        self._draft, self._file = draft, file
        self._atlas, self._findings, self._settings = draft.atlas, draft.findings, draft.settings

    def _read(self, fields: Fields, key: str, read: Callable[[Typed], T], otherwise: T) -> T:
        if key in fields:
            with fields[key].checked(self._findings):
                return read(fields[key])
        return otherwise

    def _each(self, fields: Fields, key: str, read: Callable[[Typed], T]) -> Iterator[T]:
        for each in fields[key].each() if key in fields else ():
            with each.checked(self._findings):
                yield read(each)

    def variant(self, name: str, version: str) -> Variant:
        draft, settings, read = self._draft, self._settings, self._read
        for what, found in (("spaces", self._atlas.provinces), ("powers", draft.powers)):
            if not found:
                self._findings.add(self._file.mistake(f"A variant needs `{what}`, or `extends`."))
        calendar = read(settings, "calendar", _calendar, STANDARD_CALENDAR)
        kinds = {letters: self._unit_type(letters) for letters in draft.kinds}
        board = Board(self._atlas.provinces, self._atlas.links(calendar), kinds)
        powers = self._powers(board)
        opening = [kind for _, kind in calendar.steps].index(MOVES)
        first = Phase(read(settings, "first_year", Typed.year, 1901), opening, calendar)
        variant = Variant(
            name=name,
            title=read(settings, "title", Typed.text, name.replace("-", " ").title()),
            version=version,
            board=board,
            powers=powers,
            opening=self._opening(board, first, powers),
            victory=self._victory(board, first),
            played_by=self._played_by(),
            switching=read(
                settings, "switching", lambda typed: self._switching(typed, powers), None
            ),
            credits=read(settings, "credits", self._credits, {}),
            ruleset=draft.ruleset,
            settings=frozenset(name for name, on in draft.switches.items() if on),
            artwork=self._artwork(),
            blurb=Blurb(
                read(settings, "designer", lambda typed: typed.text(200), ""),
                read(settings, "reconstruction", lambda typed: typed.text(2000), ""),
                tuple(draft.rules),
                tuple(self._atlas.merged_names.items()),
            ),
        )
        for key in ("chooser", "safe") if "switching" not in settings else ():
            if key in settings:
                message = f"`{key}` is for a variant with `switching`. Delete it."
                self._findings.add(settings[key].mistake(message))
        if variant.credits and opening:
            message = "An auction opens each year, so the `calendar` must begin with moves."
            self._findings.add(settings["credits"].mistake(message))
        self._findings.settle()
        return variant

    def _kind(self, typed: Typed) -> str:
        name = typed.text()
        letters = {"army": ARMY, "fleet": FLEET}.get(name.lower(), name.upper())
        if letters not in self._draft.kinds:
            raise ValueError(f"'{name}' is not a kind of unit. {suggest(name, self._draft.kinds)}")
        return letters

    def _unit_type(self, letters: str) -> UnitType:
        fields, read = self._draft.kinds[letters], self._read
        usual = _USUAL.get(letters, UnitType(letters, ()))
        ways = self._each(fields, "moves_as", lambda way: way.choice("army", "fleet")[0].upper())
        kind = UnitType(
            read(fields, "name", Typed.text, usual.name),
            tuple(sorted(set(ways))) or usual.moves_as,
            read(fields, "strength", Typed.strength, 1.0),
            read(fields, "supply", Typed.whole, 1),
            read(fields, "may_attack", Typed.truth, True),
            read(fields, "build_in", lambda typed: typed.choice(*BUILD_RULES), ""),
            read(fields, "max_per_build", Typed.whole, 0),
            tuple(
                each for each in self._each(fields, "converts_to", self._kind) if each != letters
            ),
            self._atlas.codes(fields.get("barred_from")),
            read(fields, "winter_in", lambda typed: typed.choice(*WINTER_RULES), ""),
            self._atlas.codes(fields.get("never_winters_in")),
        )
        for is_wrong, message in (
            ("moves_as" not in fields and not kind.moves_as, "Add `moves as: army`, or fleet."),
            (letters in _USUAL and kind.moves_as != usual.moves_as, "Give this one new letters."),
            (not kind.strength, "A unit needs some strength. Give it 0.5 or more."),
        ):
            if is_wrong:
                self._findings.add(self._draft.entries[f"unit {letters}"].mistake(message))
        return kind

    def _powers(self, board: Board) -> dict[str, Power]:
        read, powers = self._read, dict[str, Power]()
        usual = read(self._settings, "build_in", lambda typed: typed.choice(*BUILD_RULES), HOME)
        given = {
            name: read(fields, "letter", lambda typed: typed.text(longest=2), "")
            for name, fields in self._draft.powers.items()
        }
        for name, fields in self._draft.powers.items():
            taken = {*(power.letter for power in powers.values()), *given.values()}
            letters = [name[0].upper() + c for c in ("", *re.findall(r"\w", name[1:].lower()))]
            letter = given[name] or next((c for c in letters if c not in taken), letters[0])
            if given[name] and any(power.letter == letter for power in powers.values()):
                self._findings.add(fields["letter"].mistake("Two powers have this. Change one."))
            powers[name] = Power(
                read(fields, "adjective", Typed.text, name),
                self._atlas.codes(fields.get("home")),
                letter,
                tuple(self._each(fields, "builds", self._kind)) or tuple(board.kinds),
                read(fields, "build_in", lambda typed: typed.choice(*BUILD_RULES), usual),
                self._atlas.codes(fields.get("also_builds_in")),
                tuple(self._each(fields, "off_board_centres", Typed.whole)),
                read(fields, "must_build", self._kind, ""),
            )
        return powers

    def _opening(self, board: Board, first: Phase, powers: dict[str, Power]) -> Position:
        units, centres = dict[str, Unit](), dict[str, str]()

        def add_unit(power: str, typed: Typed) -> None:
            kind, name, coast = unit_parts(board, typed.text())
            place = place_for(board, kind, self._atlas.code(typed, name), coast, typed.text())
            if other := units.get(province_of(place)):
                raise ValueError(f"'{typed.text()}': {other.power} starts there too. Move one.")
            units[province_of(place)] = Unit(power, kind, place, place, board.kinds[kind].strength)

        def add_centre(power: str, typed: Typed) -> None:
            if (code := self._atlas.code(typed)) not in board.centres:
                raise ValueError(f"'{typed.text()}' is not a centre. Make it one, or take it out.")
            if (owner := centres.setdefault(code, power)) != power:
                raise ValueError(f"'{typed.text()}' is also {owner}'s. Take it off one list.")

        for power, fields in self._draft.powers.items():
            owned = "centres" if "centres" in fields else "home"
            for key, add in (("units", add_unit), (owned, add_centre)):
                for each in fields[key].each() if key in fields else ():
                    with each.checked(self._findings):
                        add(power, each)
            has_means = "units" in fields or owned in fields or powers[power].off_board
            if not has_means and not self._draft.ruleset:
                message = f"{power} has nothing to start with. Give it `home` and `units`."
                self._findings.add(self._draft.entries[power].mistake(message))
        return Position(first, units, centres)

    def _victory(self, board: Board, first: Phase) -> Victory:
        settings, read = self._settings, self._read
        typed, fields = settings.get("victory"), dict[str, Typed]()
        if typed and isinstance(typed.data, dict):
            fields = typed.fields(("centres", "majority_of", "wiped_out"), self._findings)
        elif typed and str(typed.data).lower() not in ("none", "majority"):
            fields = {"centres": typed}
        majority = CENTRES if not typed or str(typed.data).lower() == "majority" else ""
        victory = Victory(
            read(fields, "centres", _centres_to_win, 0),
            read(fields, "majority_of", lambda each: each.choice(CENTRES, STRENGTH), majority),
            read(fields, "wiped_out", Typed.truth, False),
            read(settings, "victory_by", lambda each: each.choice("player", "power"), "")
            != "power",
            read(settings, "last_year", Typed.year, None),
        )
        if victory.last_year is not None and victory.last_year < first.year:
            self._findings.add(settings["last_year"].mistake("The game starts after this year."))
        whole = sum(board.centres.values())
        if victory.centres > whole and "switching" not in settings:
            message = f"There are only {whole} centres, so no one could win. Lower `victory`."
            self._findings.add(fields["centres"].mistake(message))
        elif 0 < 2 * victory.centres <= whole:
            message = f"{victory.centres} centres win, which is not a majority of {whole}."
            self._findings.warn(fields["centres"].mistake(message))
        return victory

    def _played_by(self) -> dict[str, str]:
        draft, found, entries = self._draft, dict[str, str](), dict[str, Typed]()
        for name, typed in draft.played_by:
            with typed.checked(self._findings):
                power = draft.power(typed, name)
                found[power] = "" if typed.text().lower() == "nobody" else draft.power(typed)
                entries[power] = typed
        found = {power: seat for power, seat in found.items() if seat != power}
        # A minor goes wherever its great power goes.
        for _ in found:
            found = {power: found.get(seat, seat) for power, seat in found.items()}
        if ring := [power for power, seat in found.items() if seat in found]:
            message = "These powers play each other in a ring. Leave one with its own player."
            self._findings.add(entries[ring[-1]].mistake(message))
        if found and len(found) == len(draft.powers):
            self._findings.add(entries[next(iter(found))].mistake("Some power needs a player."))
        return found

    def _switching(self, typed: Typed, powers: dict[str, Power]) -> Switching:
        # A power's later choice replaces its earlier one.
        safe: dict[str, str] = {}
        for each in self._draft.safe:
            with each.checked(self._findings):
                code = self._atlas.code(each)
                safe[next((name for name in powers if code in powers[name].home), code)] = code
        rule = Switching(
            typed.choice(CENTRES, TERRAIN),
            self._read(self._settings, "chooser", lambda each: each.choice(*CHOOSERS), RANDOM),
            frozenset(safe.values()),
        )
        spaces = self._atlas.provinces.values()
        if not any(p.code not in rule.safe and (p.land or rule.what == TERRAIN) for p in spaces):
            raise ValueError("No space could switch. Make fewer of them safe.")
        return rule

    def _credits(self, typed: Typed) -> dict[str, int]:
        credits = {self._draft.power(each, name): each.whole() for name, each in typed.items()}
        if len(credits) < max(3, len(self._draft.powers)):
            raise ValueError("An auction needs three powers or more, and credits for each.")
        return credits

    def _artwork(self) -> Artwork:
        draft, provinces = self._draft, self._atlas.provinces
        known = {*provinces, *(f"{p.code}/{c}" for p in provinces.values() for c in p.coasts)}
        artwork = Artwork(
            positions=tuple(
                (place, *at) for place, at in draft.positions.items() if place in known
            ),
            merged=tuple(self._atlas.merged.items()),
        )
        return self._read(self._settings, "map", lambda typed: self._map(typed, artwork), artwork)

    def _map(self, typed: Typed, artwork: Artwork) -> Artwork:
        name = typed.text(longest=200)
        if name.lower() == DIAGRAM:
            return artwork
        is_plain = name.replace("-", "").isalnum()
        if is_plain and (BUNDLED / "assets" / "maps" / f"{name.lower()}.json").exists():
            return artwork._replace(drawing=name.lower())
        from zine.source.cache import digest
        from zine.source.pictures import checked_picture, upright_size

        if "/" in name or "\\" in name:
            raise ValueError("Put the picture beside this file, and give only its name.")
        folder = typed.layer.path.parent
        path = checked_picture(folder / name, folder, name)
        placed = {province_of(place) for place, *_ in artwork.positions}
        provinces = self._atlas.provinces
        if missing := [p.short for code, p in provinces.items() if code not in placed]:
            raise ValueError(
                f"Under `positions`, say where units stand in {', '.join(missing[:12])}"
                f"{' and the rest' * bool(missing[12:])}, in pixels, like [120, 45]."
            )
        width, height = upright_size(data := path.read_bytes())
        for place, across, down in artwork.positions:
            if not (0 <= across <= width and 0 <= down <= height):
                raise ValueError(
                    f"This picture is {width:g} by {height:g} pixels, so [{across:g}, {down:g}] is "
                    f"outside it. Mend {provinces[province_of(place)].short} under `positions`."
                )
        return artwork._replace(
            picture=str(path), picture_digest=digest(data), picture_size=(width, height)
        )
