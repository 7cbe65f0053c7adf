"""A variant's files laid one upon another. What a later file says replaces what it extends."""

import re

from zine.diplomacy.board import ARMY, FLEET
from zine.source.mistakes import Findings, suggest
from zine.variants.atlas import Atlas
from zine.variants.typed import Typed, folded

MOST_POWERS = 40
# What one game may choose for itself, under `options` in its game.yaml.
OPTIONS = ("victory", "victory_by", "last_year", "chooser", "safe", "played_by", "settings")

_KEYS = (
    *("format", "extends", "title", "version", "designer", "reconstruction", "rules"),
    *("first_year", "calendar", "build_in", "switching", "credits", *OPTIONS),
    *("remove", "merge", "unit_types", "spaces", "borders", "powers", "map", "positions"),
    "ruleset",
)
_UNIT_TYPE = (
    *("name", "moves_as", "strength", "supply", "may_attack", "build_in", "max_per_build"),
    *("converts_to", "barred_from", "winter_in", "never_winters_in"),
)
_POWER = (
    *("adjective", "letter", "home", "centres", "units", "builds", "build_in", "also_builds_in"),
    *("off_board_centres", "must_build"),
)

Fields = dict[str, Typed]


class Draft:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.atlas = Atlas(findings)
        self.settings: Fields = {}
        self.kinds: dict[str, Fields] = {ARMY: {}, FLEET: {}}
        self.powers: dict[str, Fields] = {}
        # Where each power and each kind of unit was last spoken of.
        self.entries: Fields = {}
        self.rules: list[str] = []
        self.positions: dict[str, tuple[float, float]] = {}
        self.played_by: list[tuple[str, Typed]] = []
        self.safe: list[Typed] = []
        self.ruleset = ""
        self.switches: dict[str, bool] = {}

    def power(self, typed: Typed, name: str = "") -> str:
        name = name or typed.text()
        for power in self.powers:
            if power.casefold() == name.casefold():
                return power
        raise typed.refusal(f"There is no power '{name}'. {suggest(name, self.powers)}")

    def lay(self, file: Typed, known: tuple[str, ...] = _KEYS) -> None:
        fields = file.fields(known, self.findings)
        if "extends" in known:
            self.settings.pop("title", None)
        if "map" in fields:
            self.positions = {}
        self.settings |= fields
        for key, apply in (
            ("format", Typed.whole),
            ("ruleset", self._ruleset),
            ("settings", self._settings),
            ("unit_types", self._unit_types),
            ("remove", self._remove),
            ("merge", self._merge),
            ("spaces", self.atlas.add_spaces),
            ("borders", self._borders),
            ("powers", self._powers),
            ("positions", self._positions),
            ("rules", self._rules),
            ("played_by", lambda typed: self.played_by.extend(typed.items())),
            ("safe", lambda typed: self.safe.extend(typed.each())),
        ):
            if key in fields:
                with fields[key].checked(self.findings):
                    apply(fields[key])

    def _ruleset(self, typed: Typed) -> None:
        if typed.layer.text:
            raise ValueError("Only the program's files name a ruleset. Extend one of them instead.")
        # Another game on the same board inherits none of its rules.
        self.ruleset, self.rules = typed.data["name"], []
        self.atlas.crossings, self.atlas.regions = typed.data["crossings"], typed.data["regions"]
        self.switches = {name: on == "yes" for name, on in typed.data["settings"].items()}

    def _settings(self, typed: Typed) -> None:
        known = {folded(name): name for name in self.switches}
        if not known:
            raise ValueError("This variant has no settings. Delete these.")
        for key, value in typed.fields(known, self.findings).items():
            with value.checked(self.findings):
                self.switches[known[key]] = value.truth()

    def _rules(self, typed: Typed) -> None:
        if isinstance(typed.data, str):
            paragraphs = [typed._replace(data=each) for each in typed.data.strip().split("\n\n")]
        else:
            paragraphs = typed.each()
        self.rules += [each.text(longest=5000) for each in paragraphs]

    def _unit_types(self, typed: Typed) -> None:
        for key, entry in typed.items():
            with entry.checked(self.findings):
                if not re.fullmatch("[A-Z0-9]{1,3}", letters := key.upper()) or key.isdigit():
                    raise ValueError(
                        f"'{key}' cannot stand for a unit. Use 1 to 3 letters, like DA."
                    )
                fields = entry.fields(_UNIT_TYPE, self.findings)
                self.kinds[letters] = self.kinds.get(letters, {}) | fields
                self.entries[f"unit {letters}"] = entry

    def _remove(self, typed: Typed) -> None:
        fields = typed.fields(("spaces", "borders", "powers", "unit_types"), self.findings)
        for key in sorted(fields):
            for each in fields[key].each():
                with each.checked(self.findings):
                    if key == "borders":
                        self.atlas.remove_border(each, self.kinds)
                    elif key == "spaces":
                        self.atlas.remove_space(self.atlas.code(each))
                    elif key == "unit_types":
                        self._remove_kind(each.text().upper())
                    else:
                        # Its home centres stay, as neutrals.
                        self._make_centres(self.powers.pop(self.power(each)).get("home"))

    def _remove_kind(self, letters: str) -> None:
        if letters in (ARMY, FLEET):
            raise ValueError("Armies and fleets cannot be removed. Leave them out of `builds`.")
        if letters not in self.kinds:
            raise ValueError(f"'{letters}' is not a kind of unit. {suggest(letters, self.kinds)}")
        del self.kinds[letters]
        self.atlas.remove_way(letters)

    def _make_centres(self, typed: Typed | None) -> None:
        for code in self.atlas.codes(typed):
            space = self.atlas.provinces[code]
            self.atlas.provinces[code] = space._replace(value=space.value or 1)

    def _merge(self, typed: Typed) -> None:
        for key, parts in typed.items():
            for part in parts.each():
                with part.checked(self.findings):
                    survivor, code = self.atlas.code(parts, key), self.atlas.code(part)
                    if survivor == code:
                        raise ValueError(f"'{part.text()}' is already part of '{key}'.")
                    self.atlas.merge(survivor, code)

    def _borders(self, typed: Typed) -> None:
        for border in typed.each():
            with border.checked(self.findings):
                self.atlas.add_border(border, self.kinds)

    def _powers(self, typed: Typed) -> None:
        for key, entry in typed.items():
            with entry.checked(self.findings):
                name = next((each for each in self.powers if each.lower() == key.lower()), key)
                if not re.fullmatch(r"[^\W\d_][\w .'’-]{0,29}", name) or name.upper() == "GM":
                    raise ValueError(f"'{key}' cannot name a power. Use up to 30 letters.")
                fields = entry.fields(_POWER, self.findings)
                self.powers[name] = self.powers.get(name, {}) | fields
                self.entries[name] = entry
                self._make_centres(fields.get("home"))
        if len(self.powers) > MOST_POWERS:
            raise ValueError(f"This is over the limit of {MOST_POWERS} powers.")

    def _positions(self, typed: Typed) -> None:
        for key, point in typed.items():
            with point.checked(self.findings):
                numbers = [each.number() for each in point.each()]
                if len(numbers) != 2:
                    raise ValueError("Give how far across and how far down, like [120, 45].")
                self.positions[self.atlas.place(point, key)] = (numbers[0], numbers[1])
