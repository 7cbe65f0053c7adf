"""A variant's spaces, borders and kinds of unit, as each of its files in turn leaves them."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from zine.diplomacy.board import ARMY, FLEET, Link, Province, province_of
from zine.diplomacy.phase import Calendar
from zine.diplomacy.reader.tokens import spelling
from zine.source.mistakes import Findings, suggest
from zine.variants.values import Fields, Value, read_each

MOST_SPACES = 1000

_WAYS = {"army": ARMY, "armies": ARMY, "fleet": FLEET, "fleets": FLEET}
_UNITS = {ARMY: "an army", FLEET: "a fleet"}
_PLACE = re.compile(r"(.*?)(?: ?[/(] ?([a-z]c)\)?)?", re.I)
# By a space's key, the field of its Province, and that field's type.
_FACTS = {
    "name": ("name", str),
    "short": ("short", str),
    "centre": ("value", int),
    "fortress": ("fortress", float),
    "garrison": ("garrison", float),
    "off board": ("off_board", bool),
}


class BoardDraft:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self.provinces: dict[str, Province] = {}
        self.kinds = {ARMY: Fields(), FLEET: Fields()}
        # With the seasons in which each is closed, which need the calendar to be read.
        self._links: dict[Link, list[Value]] = {}
        # Each spelling that can mean only one space.
        self._codes: dict[str, str] = {}
        self.merged: dict[str, str] = {}
        self.merged_names: dict[str, str] = {}
        # What a ruleset's own file declares.
        self.crossings: list[str] = []
        self.regions: list[str] = []

    def code(self, value: Value, name: str = "") -> str:
        name = name or value.data
        if name in self.provinces:
            return name
        if code := self._codes.get(spelling(name)):
            return code
        known = (each for p in self.provinces.values() for each in (p.short, p.name))
        hint = suggest(name, known)
        hint = hint if hint.startswith("Did") else "Add it under `spaces`, or mend its name."
        raise value.refusal(f"There is no space '{name}'. {hint}")

    def codes(self, names: Iterable[Value]) -> frozenset[str]:
        return frozenset(read_each(names, self.code, self._findings))

    def kind(self, value: Value) -> str:
        name = value.data
        letters = _WAYS.get(name.lower(), name.upper())
        if letters not in self.kinds:
            raise ValueError(f"'{name}' is not a kind of unit. {suggest(name, self.kinds)}")
        return letters

    def place(self, value: Value, name: str = "") -> str:
        parts = _PLACE.fullmatch(name or value.data)
        assert parts
        province = self.provinces[self.code(value, parts[1])]
        if parts[2] and parts[2].lower() not in province.coasts:
            has = f"Its coasts are {', '.join(province.coasts)}." if province.coasts else ""
            remedy = has or "Leave it out, or give the space `coasts`."
            raise value.refusal(f"{province.name} has no coast '{parts[2]}'. {remedy}")
        return f"{province.code}/{parts[2].lower()}" if parts[2] else province.code

    def remove_space(self, code: str) -> None:
        del self.provinces[code]
        self._codes = {name: each for name, each in self._codes.items() if each != code}
        self._cut(code)

    def remove_kind(self, value: Value) -> None:
        letters = self.kind(value)
        if letters in (ARMY, FLEET):
            raise ValueError("Armies and fleets cannot be removed. Leave them out of `builds`.")
        del self.kinds[letters]
        self._links = {link: closed for link, closed in self._links.items() if link.way != letters}

    def _cut(self, code: str, way: str = "") -> None:
        self._links = {
            link: closed
            for link, closed in self._links.items()
            if code not in map(province_of, (link.start, link.end)) or way not in ("", link.way)
        }

    def merge(self, survivor: str, code: str) -> None:
        """The survivor takes the other's names, and each border that it can use as it is."""
        kept, gone = self.provinces[survivor], self.provinces[code]

        def moved(place: str) -> str:
            return survivor if province_of(place) == code else place

        for (start, end, way, _), closed in list(self._links.items()):
            usable = kept.land if way == ARMY else kept.water and not kept.coasts
            if usable and province_of(moved(start)) != province_of(moved(end)):
                self._links.setdefault(Link(moved(start), moved(end), way), closed)
        self._codes |= {name: survivor for name, each in self._codes.items() if each == code}
        self.remove_space(code)
        names = (gone.short, gone.name, *gone.aliases)
        self.provinces[survivor] = kept._replace(aliases=(*kept.aliases, *names))
        self.merged = {old: moved(new) for old, new in self.merged.items()} | {code: survivor}
        self.merged_names[code] = gone.name

    def add_spaces(self, entries: Fields) -> None:
        if len(entries) + len(self.provinces) > MOST_SPACES:
            raise ValueError(f"This is over the limit of {MOST_SPACES} spaces.")
        inherited, given = set(self.provinces), dict[str, Fields]()
        for key, entry in entries.items():
            with entry.checked(self._findings):
                code = spelling(key)
                code = code if code in self.provinces else self._codes.get(code, code)
                if code in given:
                    raise ValueError(f"'{key}' is already a name of {self.provinces[code].name}.")
                self._define(key, code, entry, fields := entry.fields())
                given[code] = fields
        listed = dict(pair for code in given for pair in self._listed(code, given[code]))
        for link, neighbour in listed.items():
            start, end, way, _ = link
            back, other = Link(end, start, way), given.get(province_of(end), Fields())
            lists = "army" in other if way == ARMY else "fleet" in other or "coasts" in other
            # An inherited space need not be given again for the sake of a new neighbour.
            if back not in listed and (lists or province_of(end) not in inherited):
                self._findings.add(neighbour.mistake(self._one_way(start, end, way)))
            self._links[link] = self._links[back] = []

    def _one_way(self, start: str, end: str, way: str) -> str:
        return (
            f"This takes {_UNITS[way]} from {self._named(start)} to {self._named(end)}, but not "
            "back. List it under both. If it is meant to be one-way, put it under `borders`, with "
            "`from` and `to`."
        )

    def _named(self, place: str) -> str:
        code, _, coast = place.partition("/")
        return self.provinces[code].name + (f" ({coast})" if coast else "")

    def _define(self, key: str, code: str, entry: Value, fields: Fields) -> None:
        if not re.fullmatch(r"[^\W_]{1,40}", code) or "/" in key:
            raise ValueError(f"'{key}' cannot name a space. Use letters, digits and spaces.")
        short = key.title() if key.islower() else key
        old = self.provinces.get(code) or Province(code, short, short, land=False)
        facts: dict[str, Any] = {
            field: kind(fields[name].data)
            for name, (field, kind) in _FACTS.items()
            if name in fields
        }
        if "in" in fields:
            with fields["in"].checked(self._findings):
                facts["regions"] = tuple(filter(None, map(self._region, fields.each("in"))))
        space = self._shaped(old._replace(**facts), fields)
        if not space.land and not space.water:
            message = f"Nothing can stand in {space.name}. Give it `kind: land`, coast or sea."
            self._findings.add(entry.mistake(message))
        if space.value and space.water and not (space.land or old.water or "kind" in fields):
            message = (
                f"{space.name} is a centre at sea, since it lists no `army` borders. If it is an "
                "island, give it `kind: coast`; if not, `kind: sea`."
            )
            self._findings.warn(entry.mistake(message))
        others = (each.data for each in (*fields.each("also"), *fields.each("shared")))
        self.provinces[code] = space._replace(aliases=(*space.aliases, *others))
        own = [(each.data, each) for k in ("name", "short", "also") for each in fields.each(k)]
        for name, where in [(key, entry), *own]:
            if (owner := self._codes.setdefault(spelling(name), code)) != code:
                message = (
                    f"'{name}' is also a name of {self.provinces[owner].name}. Change one. If "
                    "players do use it for both, list it here under `shared`."
                )
                self._findings.add(where.mistake(message))

    def _region(self, value: Value) -> str:
        known = {name.lower(): name for name in self.regions} | {"none": ""}
        if value.data.lower() not in known:
            hint = suggest(value.data, [*self.regions, "none"])
            raise value.refusal(f"'{value.data}' is not a part of this board. {hint}")
        return known[value.data.lower()]

    def _shaped(self, space: Province, fields: Fields) -> Province:
        """Its kind, which its lists of neighbours may imply. A list replaces the old one."""
        sails = "fleet" in fields or "coasts" in fields
        land, water = space.land or "army" in fields, space.water or sails
        if kind := fields.data("kind"):
            land, water = kind != "sea", kind != "land"
        if "coasts" in fields and ("fleet" in fields or not land):
            raise fields["coasts"].refusal("`coasts` are for land, and take the place of `fleet`.")
        coasts = () if sails or not (land and water) else space.coasts
        coasts += tuple(map(str.lower, fields.under("coasts")))
        if space.code in self.provinces:
            if "army" in fields or not land:
                self._cut(space.code, ARMY)
            if sails or not water or coasts != space.coasts:
                self._cut(space.code, FLEET)
        return space._replace(land=land, water=water, coasts=coasts)

    def _listed(self, code: str, fields: Fields) -> Iterator[tuple[Link, Value]]:
        """The borders in a space's own lists of neighbours."""
        lists = {(code, ARMY): fields.each("army"), (code, FLEET): fields.each("fleet")}
        for coast, neighbours in fields.under("coasts").items():
            lists[f"{code}/{coast.lower()}", FLEET] = neighbours.each()
        for (start, way), near in lists.items():
            for neighbour in near:
                with neighbour.checked(self._findings):
                    yield self._link(start, self.place(neighbour), way, neighbour), neighbour

    def _link(self, start: str, end: str, way: str, value: Value) -> Link:
        if province_of(start) == province_of(end):
            raise value.refusal(f"{self._named(start)} cannot border itself. Take this out.")
        for place in (start, end) if way in _UNITS else ():
            space = self.provinces[province_of(place)]
            if not (space.land if way == ARMY else space.water):
                raise value.refusal(
                    f"{_UNITS[way].capitalize()} cannot stand in {space.name}. Take this border "
                    "out, or give that space `kind: coast`."
                )
            if way == FLEET and space.coasts and place == space.code:
                choices = " or ".join(f"{space.short}/{coast}" for coast in space.coasts)
                raise value.refusal(f"{space.name} needs its coast. Write {choices}.")
        if way == ARMY:
            return Link(province_of(start), province_of(end), way)
        return Link(start, end, way)

    def _directions(self, fields: Fields) -> list[tuple[str, str]]:
        if "between" in fields:
            one, other = map(self.place, fields.each("between"))
            return [(one, other), (other, one)]
        return [(self.place(fields["from"]), self.place(to)) for to in fields.each("to")]

    def _way(self, value: Value) -> str:
        way = _WAYS.get(value.data.lower(), value.data.upper())
        way = next((name for name in self.crossings if name.upper() == way), way)
        if way not in self.kinds and way not in self.crossings:
            hint = suggest(value.data, ["army", "fleet", *list(self.kinds)[2:], *self.crossings])
            raise value.refusal(f"'{value.data}' is not a kind of unit. {hint}")
        return way

    def add_border(self, border: Value) -> None:
        fields = _border_fields(border)
        pairs, ways = self._directions(fields), list(map(self._way, fields.each("for")))
        for start, end in pairs:
            ends = [self.provinces[province_of(place)] for place in (start, end)]
            if not ways and all(each.land and each.water for each in ends):
                raise border.refusal(
                    "Two coasts may touch by land, along the shore, or both. Say which, as "
                    f"`{{between: [{ends[0].short}, {ends[1].short}], for: [army, fleet]}}`."
                )
            for way in ways or [ARMY if all(each.land for each in ends) else FLEET]:
                self._links[self._link(start, end, way, border)] = fields.each("closed in")

    def remove_border(self, border: Value) -> None:
        fields = _border_fields(border)
        pairs, ways = self._directions(fields), list(map(self._way, fields.each("for")))
        going = {
            link
            for link in self._links
            for start, end in pairs
            if start in (link.start, province_of(link.start))
            and end in (link.end, province_of(link.end))
            and (not ways or link.way in ways)
        }
        if not going:
            raise border.refusal("There is no such border to remove. Check its spaces.")
        for link in going:
            del self._links[link]

    def links(self, calendar: Calendar) -> list[Link]:
        moves = {
            code: name for code, name in calendar.names.items() if (code, "M") in calendar.steps
        }

        def season(value: Value) -> str:
            if (code := calendar.codes.get(value.data.lower(), "")) not in moves:
                hint = suggest(value.data, moves.values())
                raise ValueError(f"'{value.data}' is not a season with moves. {hint}")
            return code

        return [
            link._replace(closed_in=frozenset(read_each(closed, season, self._findings)))
            if closed
            else link
            for link, closed in self._links.items()
        ]


def _border_fields(border: Value) -> Fields:
    """A pair of spaces is short for `between`."""
    return border.fields() if isinstance(border.data, dict) else Fields(between=border)
