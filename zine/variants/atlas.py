"""A variant's spaces and borders, as each of its files in turn leaves them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from zine.diplomacy.board import ARMY, FLEET, Link, Province, province_of
from zine.diplomacy.phase import Calendar
from zine.diplomacy.reader.tokens import fold
from zine.source.mistakes import Findings, suggest
from zine.variants.typed import Typed, folded

MOST_SPACES = 1000

_SPACE = (
    *("name", "short", "also", "shared", "kind", "centre", "fortress", "garrison", "off_board"),
    *("army", "fleet", "coasts", "in"),
)
_BORDER = ("between", "from", "to", "for", "closed_in")
_WAYS = {"army": ARMY, "armies": ARMY, "fleet": FLEET, "fleets": FLEET}
_UNITS = {ARMY: "an army", FLEET: "a fleet"}
_PLACE = re.compile(r"(.*?)(?: ?[/(] ?([a-z]c)\)?)?", re.I)


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    return "".join(map(fold, name.split()))


class Atlas:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self.provinces: dict[str, Province] = {}
        # By start, end and way: the seasons in which each is closed.
        self._links: dict[tuple[str, str, str], Typed | None] = {}
        # Each spelling that can mean only one space.
        self._codes: dict[str, str] = {}
        self.entries: dict[str, Typed] = {}
        self.merged: dict[str, str] = {}
        self.merged_names: dict[str, str] = {}
        # What a ruleset's own file declares.
        self.crossings: list[str] = []
        self.regions: list[str] = []

    def code(self, typed: Typed, name: str = "") -> str:
        name = name or typed.text()
        if name in self.provinces:
            return name
        if code := self._codes.get(spelling(name)):
            return code
        known = (each for p in self.provinces.values() for each in (p.short, p.name))
        hint = suggest(name, known)
        hint = hint if hint.startswith("Did") else "Add it under `spaces`, or mend its name."
        raise typed.refusal(f"There is no space '{name}'. {hint}")

    def codes(self, typed: Typed | None) -> frozenset[str]:
        found = set()
        for each in typed.each() if typed else ():
            with each.checked(self._findings):
                found.add(self.code(each))
        return frozenset(found)

    def place(self, typed: Typed, name: str = "") -> str:
        parts = _PLACE.fullmatch(name or typed.text())
        assert parts
        province = self.provinces[self.code(typed, parts[1])]
        if parts[2] and parts[2].lower() not in province.coasts:
            has = f"Its coasts are {', '.join(province.coasts)}." if province.coasts else ""
            remedy = has or "Leave it out, or give the space `coasts`."
            raise typed.refusal(f"{province.name} has no coast '{parts[2]}'. {remedy}")
        return f"{province.code}/{parts[2].lower()}" if parts[2] else province.code

    def remove_space(self, code: str) -> None:
        del self.provinces[code]
        self._codes = {name: each for name, each in self._codes.items() if each != code}
        self._cut(code)

    def remove_way(self, way: str) -> None:
        self._links = {link: closed for link, closed in self._links.items() if link[2] != way}

    def _cut(self, code: str, way: str = "") -> None:
        self._links = {
            link: closed
            for link, closed in self._links.items()
            if code not in map(province_of, link[:2]) or way not in ("", link[2])
        }

    def merge(self, survivor: str, code: str) -> None:
        """The survivor takes the other's names, and each border that it can use as it is."""
        kept, gone = self.provinces[survivor], self.provinces[code]

        def moved(place: str) -> str:
            return survivor if province_of(place) == code else place

        for (start, end, way), closed in list(self._links.items()):
            usable = kept.land if way == ARMY else kept.water and not kept.coasts
            if usable and province_of(moved(start)) != province_of(moved(end)):
                self._links.setdefault((moved(start), moved(end), way), closed)
        self._codes |= {name: survivor for name, each in self._codes.items() if each == code}
        self.remove_space(code)
        names = (gone.short, gone.name, *gone.aliases)
        self.provinces[survivor] = kept._replace(aliases=(*kept.aliases, *names))
        self.merged = {old: moved(new) for old, new in self.merged.items()} | {code: survivor}
        self.merged_names[code] = gone.name

    def add_spaces(self, spaces: Typed) -> None:
        entries = spaces.items()
        if len(entries) + len(self.provinces) > MOST_SPACES:
            raise spaces.refusal(f"This is over the limit of {MOST_SPACES} spaces.")
        inherited, given = set(self.provinces), dict[str, dict[str, Typed]]()
        for key, entry in entries:
            with entry.checked(self._findings):
                fields = entry.fields(_SPACE, self._findings)
                code = spelling(key)
                code = code if code in self.provinces else self._codes.get(code, code)
                if code in given:
                    raise ValueError(f"'{key}' is already a name of {self.provinces[code].name}.")
                self._define(key, code, entry, fields)
                given[code] = fields
        listed: dict[tuple[str, str, str], Typed] = {}
        for code, fields in given.items():
            for start, way, neighbour in self._lists(code, fields):
                with neighbour.checked(self._findings):
                    listed[self._link(start, self.place(neighbour), way, neighbour)] = neighbour
        for (start, end, way), neighbour in listed.items():
            other = given.get(province_of(end), {})
            lists = "army" in other if way == ARMY else "fleet" in other or "coasts" in other
            # An inherited space need not be given again for the sake of a new neighbour.
            if (end, start, way) not in listed and (lists or province_of(end) not in inherited):
                self._findings.add(neighbour.mistake(self._one_way(start, end, way)))
            self._links[start, end, way] = self._links[end, start, way] = None

    def _one_way(self, start: str, end: str, way: str) -> str:
        return (
            f"This takes {_UNITS[way]} from {self._named(start)} to {self._named(end)}, but not "
            "back. List it under both. If it is meant to be one-way, put it under `borders`, with "
            "`from` and `to`."
        )

    def _named(self, place: str) -> str:
        code, _, coast = place.partition("/")
        return self.provinces[code].name + f" ({coast})" * bool(coast)

    def _define(self, key: str, code: str, entry: Typed, fields: dict[str, Typed]) -> None:
        if not re.fullmatch(r"[^\W_]{1,40}", code) or "/" in key:
            raise ValueError(f"'{key}' cannot name a space. Use letters, digits and spaces.")
        short = key.title() if key.islower() else key
        old = self.provinces.get(code) or Province(code, short, short, land=False)
        facts: dict[str, object] = {}
        for name, field, read in (
            ("name", "name", Typed.text),
            ("short", "short", Typed.text),
            ("centre", "value", Typed.whole),
            ("fortress", "fortress", Typed.strength),
            ("garrison", "garrison", Typed.strength),
            ("off_board", "off_board", Typed.truth),
        ):
            if name in fields:
                with fields[name].checked(self._findings):
                    facts[field] = read(fields[name])
        if "in" in fields:
            with fields["in"].checked(self._findings):
                named = (each.choice(*self.regions, "none") for each in fields["in"].each())
                facts["regions"] = tuple(name for name in named if name != "none")
        space = self._shaped(old._replace(**facts), fields)  # type: ignore[arg-type]
        if not space.land and not space.water:
            message = f"Nothing can stand in {space.name}. Give it `kind: land`, coast or sea."
            self._findings.add(entry.mistake(message))
        if space.value and space.water and not (space.land or old.water or "kind" in fields):
            message = (
                f"{space.name} is a centre at sea, since it lists no `army` borders. If it is an "
                "island, give it `kind: coast`; if not, `kind: sea`."
            )
            self._findings.warn(entry.mistake(message))
        also = fields["also"].each() if "also" in fields else []
        shared = fields["shared"].each() if "shared" in fields else []
        aliases = (*space.aliases, *(each.text() for each in (*also, *shared)))
        self.provinces[code], self.entries[code] = space._replace(aliases=aliases), entry
        names = [
            (key, entry),
            *((fields[k].text(), fields[k]) for k in ("name", "short") if k in fields),
        ]
        for name, where in (*names, *((each.text(), each) for each in also)):
            if (owner := self._codes.setdefault(spelling(name), code)) != code:
                message = (
                    f"'{name}' is also a name of {self.provinces[owner].name}. Change one. If "
                    "players do use it for both, list it here under `shared`."
                )
                self._findings.add(where.mistake(message))

    def _shaped(self, space: Province, fields: Mapping[str, Typed]) -> Province:
        """Its kind, which its lists of neighbours may imply. A list replaces the old one."""
        sails = "fleet" in fields or "coasts" in fields
        land, water = space.land or "army" in fields, space.water or sails
        if "kind" in fields:
            kind = fields["kind"].choice("land", "coast", "sea")
            land, water = kind != "sea", kind != "land"
        if "coasts" in fields and ("fleet" in fields or not land):
            raise fields["coasts"].refusal("`coasts` are for land, and take the place of `fleet`.")
        coasts = () if sails or not (land and water) else space.coasts
        for name, each in fields["coasts"].items() if "coasts" in fields else ():
            if not re.fullmatch("[a-z]c", name.lower()):
                raise each.refusal(f"'{name}' is not a coast. Write a letter and c, like nc.")
            coasts += (name.lower(),)
        if space.code in self.provinces:
            if "army" in fields or not land:
                self._cut(space.code, ARMY)
            if sails or not water or coasts != space.coasts:
                self._cut(space.code, FLEET)
        return space._replace(land=land, water=water, coasts=coasts)

    def _lists(self, code: str, fields: Mapping[str, Typed]) -> Iterator[tuple[str, str, Typed]]:
        lists = [(code, _WAYS[key], fields[key]) for key in ("army", "fleet") if key in fields]
        if "coasts" in fields:
            lists += [(f"{code}/{c.lower()}", FLEET, near) for c, near in fields["coasts"].items()]
        return ((start, way, each) for start, way, near in lists for each in near.each())

    def _link(self, start: str, end: str, way: str, typed: Typed) -> tuple[str, str, str]:
        if province_of(start) == province_of(end):
            raise typed.refusal(f"{self._named(start)} cannot border itself. Take this out.")
        for place in (start, end) if way in _UNITS else ():
            space = self.provinces[province_of(place)]
            if not (space.land if way == ARMY else space.water):
                raise typed.refusal(
                    f"{_UNITS[way].capitalize()} cannot stand in {space.name}. Take this border "
                    "out, or give that space `kind: coast`."
                )
            if way == FLEET and space.coasts and place == space.code:
                choices = " or ".join(f"{space.short}/{coast}" for coast in space.coasts)
                raise typed.refusal(f"{space.name} needs its coast. Write {choices}.")
        return (province_of(start), province_of(end), way) if way == ARMY else (start, end, way)

    def _crossings(
        self, border: Typed, kinds: Mapping[str, object]
    ) -> tuple[list[tuple[str, str]], list[str], Typed | None]:
        """An entry's directions, the ways that it names, and its closed seasons."""
        is_pair = not isinstance(border.data, dict)
        fields = {"between": border} if is_pair else border.fields(_BORDER, self._findings)
        if "between" in fields and len(ends := fields["between"].each()) == 2:
            one, other = map(self.place, ends)
            pairs = [(one, other), (other, one)]
        elif "between" not in fields and "from" in fields and "to" in fields:
            pairs = [(self.place(fields["from"]), self.place(to)) for to in fields["to"].each()]
        else:
            raise border.refusal("A border has `between: [One, Other]`, or else `from` and `to`.")
        ways = []
        for each in fields["for"].each() if "for" in fields else ():
            way = _WAYS.get(folded(each.text()), each.text().upper())
            way = next((name for name in self.crossings if name.upper() == way), way)
            if way not in kinds and way not in self.crossings:
                hint = suggest(each.text(), ["army", "fleet", *list(kinds)[2:], *self.crossings])
                raise each.refusal(f"'{each.text()}' is not a kind of unit. {hint}")
            ways.append(way)
        return pairs, ways, fields.get("closed_in")

    def add_border(self, border: Typed, kinds: Mapping[str, object]) -> None:
        pairs, ways, closed = self._crossings(border, kinds)
        for start, end in pairs:
            ends = [self.provinces[province_of(place)] for place in (start, end)]
            if not ways and all(each.land and each.water for each in ends):
                raise border.refusal(
                    "Two coasts may touch by land, along the shore, or both. Say which, as "
                    f"`{{between: [{ends[0].short}, {ends[1].short}], for: [army, fleet]}}`."
                )
            for way in ways or [ARMY if all(each.land for each in ends) else FLEET]:
                self._links[self._link(start, end, way, border)] = closed

    def remove_border(self, border: Typed, kinds: Mapping[str, object]) -> None:
        pairs, ways, _ = self._crossings(border, kinds)
        going = [
            link
            for link in self._links
            for pair in pairs
            if all(end in (at, province_of(at)) for end, at in zip(pair, link, strict=False))
            and (not ways or link[2] in ways)
        ]
        if not going:
            raise border.refusal("There is no such border to remove. Check its spaces.")
        for link in set(going):
            del self._links[link]

    def links(self, calendar: Calendar) -> list[Link]:
        def seasons(closed: Typed) -> Iterator[str]:
            names = [name for code, name in calendar.names.items() if (code, "M") in calendar.steps]
            for each in closed.each():
                with each.checked(self._findings):
                    if (
                        calendar.names.get(code := calendar.codes.get(each.text().lower(), ""))
                        not in names
                    ):
                        hint = suggest(each.text(), names)
                        raise ValueError(f"'{each.text()}' is not a season with moves. {hint}")
                    yield code

        return [
            Link(*link, frozenset(seasons(closed))) if closed else Link(*link)
            for link, closed in self._links.items()
        ]
