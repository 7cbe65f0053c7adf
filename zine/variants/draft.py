"""A variant's files merged in order. What a later file says replaces what it extends."""

from zine.source.mistakes import Findings, suggest
from zine.source.yaml_tree import fold_key
from zine.variants.board import BoardDraft
from zine.variants.values import Fields, Value, read_each

MOST_POWERS = 40


class Draft:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.board = BoardDraft(findings)
        # The last that any file gave for each of its top keys.
        self.stated = Fields()
        self.powers: dict[str, Fields] = {}
        # Where each power and each kind of unit was last spoken of.
        self.entries: dict[str, Value] = {}
        self.rules: list[str] = []
        self.positions: dict[str, tuple[float, float]] = {}
        self.played_by: list[tuple[str, Value]] = []
        self.safe: list[Value] = []
        self.ruleset = ""
        self.settings: dict[str, bool] = {}

    def power(self, value: Value, name: str = "") -> str:
        name = name or value.data
        for power in self.powers:
            if power.casefold() == name.casefold():
                return power
        raise value.refusal(f"There is no power '{name}'. {suggest(name, self.powers)}")

    def add(self, file: Value) -> None:
        self.findings.add(*file.layer.faults)
        fields = file.fields()
        if not file.keys:
            self.stated.pop("title", None)
        if "map" in fields:
            self.positions = {}
        self.stated.update(fields)
        if ruleset := fields.data("ruleset"):
            # Another game on the same board inherits none of its rules.
            self.ruleset, self.rules = ruleset["name"], []
            self.board.crossings, self.board.regions = ruleset["crossings"], ruleset["regions"]
            self.settings = dict(ruleset["settings"])
        for key, apply in (
            ("settings", self._settings),
            ("unit types", self._unit_types),
            ("remove", self._remove),
            ("merge", self._merge),
            ("spaces", self.board.add_spaces),
            ("powers", self._powers),
        ):
            if key in fields:
                with fields[key].checked(self.findings):
                    apply(fields[key].fields())
        read_each(fields.each("borders"), self.board.add_border, self.findings)
        for name, point in fields.under("positions").items():
            with point.checked(self.findings):
                across, down = map(float, point.data)
                self.positions[self.board.place(point, name)] = across, down
        self.rules += [each.data for each in fields.each("rules")]
        self.played_by += fields.under("played by").items()
        self.safe += fields.each("safe")

    def _settings(self, given: Fields) -> None:
        known = {fold_key(name): name for name in self.settings}
        if not known:
            raise ValueError("This variant has no settings. Delete these.")
        for key, value in given.items():
            if fold_key(key) not in known:
                hint = suggest(key, self.settings)
                self.findings.add(value.mistake(f"'{key}' is not a setting here. {hint}"))
            elif value.data is not None:
                self.settings[known[fold_key(key)]] = value.data

    def _unit_types(self, given: Fields) -> None:
        for key, entry in given.items():
            self.board.kinds.setdefault(key.upper(), Fields()).update(entry.fields())
            self.entries[f"unit {key.upper()}"] = entry

    def _remove(self, given: Fields) -> None:
        board = self.board
        for key, remove in (
            ("borders", board.remove_border),
            # Its home centres stay, as neutrals.
            ("powers", lambda name: self._make_centres(self.powers.pop(self.power(name)))),
            ("spaces", lambda name: board.remove_space(board.code(name))),
            ("unit types", board.remove_kind),
        ):
            read_each(given.each(key), remove, self.findings)

    def _make_centres(self, power: Fields) -> None:
        for code in self.board.codes(power.each("home")):
            space = self.board.provinces[code]
            self.board.provinces[code] = space._replace(value=space.value or 1)

    def _merge(self, given: Fields) -> None:
        for key, parts in given.items():
            for part in parts.each():
                with part.checked(self.findings):
                    survivor, code = self.board.code(parts, key), self.board.code(part)
                    if survivor == code:
                        raise ValueError(f"'{part.data}' is already part of '{key}'.")
                    self.board.merge(survivor, code)

    def _powers(self, given: Fields) -> None:
        for key, entry in given.items():
            name = next((each for each in self.powers if each.lower() == key.lower()), key)
            self.powers.setdefault(name, Fields()).update(entry.fields())
            self.entries[name] = entry
            self._make_centres(entry.fields())
        if len(self.powers) > MOST_POWERS:
            raise ValueError(f"This is over the limit of {MOST_POWERS} powers.")
