"""The shape of a variant's file, and of the `options` in a game's.

Importing pydantic would add a third to the time of `zine judge`, so the program's own files are
not put through this. They are written in the form that it gives, as a test checks.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

from pydantic import (
    AfterValidator,
    AliasChoices,
    AliasGenerator,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    WrapValidator,
    model_validator,
)

from zine.diplomacy.season_end import WINTER_RULES
from zine.diplomacy.variant import BUILD_RULES, CENTRES, CHOOSERS, STRENGTH, TERRAIN
from zine.source.document import Document, Keys, Section
from zine.source.mistakes import Findings, Refusal
from zine.source.schema import Line, Model, StoredFile, choose, parsed_by
from zine.source.yaml_tree import fold_key
from zine.variants.values import Layer, Value

T = TypeVar("T")

_TRUTHS = {"yes": "1", "true": "1", "no": "0", "false": "0"}
_BORDER = "A border has `between: [One, Other]`, or else `from` and `to`."
_POINT = "Give how far across and how far down, like [120, 45]."


def _needs(test: Callable[[Any], object], fault: str) -> AfterValidator:
    """`{}` in the fault stands for the value."""

    def check(value: T) -> T:
        if not test(value):
            raise ValueError(fault.format(value))
        return value

    return AfterValidator(check)


def _up_to(longest: int) -> AfterValidator:
    fault = f"This is empty, or over the limit of {longest} characters. Reword it."
    return _needs(lambda text: 0 < len(text) <= longest, fault)


def _one_of(*choices: str) -> BeforeValidator:
    """In the singular or the plural, and in either spelling."""
    known = {fold_key(each).removesuffix("s"): each for each in choices}
    return parsed_by(
        lambda text: (
            known.get(fold_key(text).replace("center", "centre").removesuffix("s"))
            or choose(text, choices, "a choice here")
        )
    )


def _or_short(form: Any) -> WrapValidator:
    """What may stand in place of a mapping. A union would report each mistake twice."""
    short = TypeAdapter(form).validate_python
    return WrapValidator(lambda value, full: (full if isinstance(value, dict) else short)(value))


def _items(value: Any) -> Any:
    if isinstance(value, str):
        return [part for part in value.split(",") if part.strip()]
    return [value] if isinstance(value, dict) else value or []


def _paragraphs(value: Any) -> Any:
    return value.strip().split("\n\n") if isinstance(value, str) else _items(value)


def _whole(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", digits := _TRUTHS.get(text.lower(), text)):
        raise ValueError(f"'{text}' should be a whole number, like 2.")
    return int(digits)


def _number(text: str) -> float:
    digits = text.replace("1/2", "½").replace(" ", "").replace("½", ".5").replace(",", ".")
    if not re.fullmatch(r"-?([0-9]{1,5}(\.[0-9]{1,6})?|\.[0-9]{1,6})", digits):
        raise ValueError(f"'{text}' should be a number, like 2 or 0.5.")
    return float(digits)


def _strength(text: str) -> float:
    """Halves add up exactly, as tenths would not."""
    number = _number(_TRUTHS.get(text.lower(), text))
    if number < 0 or number * 2 % 1:
        raise ValueError(f"'{text}' should be in wholes or halves, like 2 or 0.5.")
    return number


def _year(text: str) -> int:
    if not (found := re.fullmatch(r"(?:AD *)?([1-9][0-9]{0,3}) *(BC|AD)?", text.upper())):
        raise ValueError(f"'{text}' is not a year. Write it like 1901 or 264 BC.")
    return 1 - int(found[1]) if found[2] == "BC" else int(found[1])


def _way_to_win(text: str) -> int | str:
    if text.lower() in ("none", "majority"):
        return text.lower()
    if not text.isdecimal():
        raise ValueError(
            f"'{text}' is not a way to win. Write a number of centres, `majority`, `none`, "
            "`{majority of: strength}` or `{centres: 18, wiped out: yes}`."
        )
    return _whole(text)


def _calendar(seasons: list["Adjustments | str"]) -> list["Adjustments | str"]:
    adjusts = [isinstance(each, Adjustments) for each in seasons]
    names = [(each if isinstance(each, str) else each.adjust).title() for each in seasons]
    if not seasons or adjusts[0] == adjusts[-1] or len(seasons) > 30:
        raise ValueError(
            "A year has up to 30 seasons, and either ends or begins with one like "
            "`{adjust: Winter}`."
        )
    if any(map(all, pairwise(adjusts))):
        raise ValueError("Adjustments follow a season of moves. Put one between each two.")
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"Two seasons are called '{twice[0]}'. Change one.")
    return seasons


def _ruleset(_: object) -> NoReturn:
    raise ValueError("Only the program's files name a ruleset. Extend one of them instead.")


_COAST = re.compile("[a-z]c", re.I).fullmatch
_LETTERS = re.compile(r"(?!\d+$)[A-Z0-9]{1,3}", re.I).fullmatch
_POWER = re.compile(r"(?!GM$)[^\W\d_][\w .'’-]{0,29}", re.I).fullmatch

# One line with commas will do for a list.
List = Annotated[list[T], BeforeValidator(_items)]
# Of these, an item at fault is left as None, and the others are still checked.
Items = List[T | None]
Name = Annotated[Line, _up_to(60)]
Names = Items[Name]
Whole = Annotated[int, parsed_by(_whole)]
Number = Annotated[float, parsed_by(_number)]
Strength = Annotated[float, parsed_by(_strength)]
Year = Annotated[int, parsed_by(_year)]
BuildRule = Annotated[str, _one_of(*BUILD_RULES)]
Ends = Annotated[List[Name], _needs(lambda ends: len(ends) == 2, _BORDER)]
Point = Annotated[List[Number], _needs(lambda point: len(point) == 2, _POINT)]
Season = Annotated[Line, _up_to(20), _needs(str.isalpha, "'{}' is not one word. Shorten it.")]
Coast = Annotated[str, _needs(_COAST, "'{}' is not a coast. Write a letter and c, like nc.")]
Letters = Annotated[str, _needs(_LETTERS, "'{}' cannot stand for a unit. Use 1 to 3 letters.")]
PowerName = Annotated[str, _needs(_POWER, "'{}' cannot name a power. Use up to 30 letters.")]
Paragraph = Annotated[Line, _up_to(5000)]


class _Part(Model):
    """None is a key left out, which keeps whatever the file extends."""

    model_config = ConfigDict(
        alias_generator=AliasGenerator(serialization_alias=lambda name: name.replace("_", " "))
    )

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(by_alias=True, exclude_none=True, warnings=False)


class Space(_Part):
    name: Name | None = None
    short: Name | None = None
    also: Names | None = None
    shared: Names | None = None
    kind: Annotated[str, _one_of("land", "coast", "sea")] | None = None
    centre: Whole | None = Field(None, validation_alias=AliasChoices("centre", "center"))
    fortress: Strength | None = None
    garrison: Strength | None = None
    off_board: bool | None = None
    army: Names | None = None
    fleet: Names | None = None
    coasts: dict[Coast, Names] | None = None
    regions: Names | None = Field(None, alias="in")


class Border(_Part):
    between: Ends | None = None
    start: Name | None = Field(None, alias="from")
    to: Names | None = None
    ways: Names | None = Field(None, alias="for")
    closed_in: Names | None = None

    @model_validator(mode="after")
    def _has_ends(self) -> "Border":
        if not self.between and not (self.start and self.to is not None):
            raise ValueError(_BORDER)
        return self


class UnitType(_Part):
    name: Name | None = None
    moves_as: Items[Annotated[str, _one_of("army", "fleet")]] | None = None
    strength: Strength | None = None
    supply: Whole | None = None
    may_attack: bool | None = None
    build_in: BuildRule | None = None
    max_per_build: Whole | None = None
    converts_to: Names | None = None
    barred_from: Names | None = None
    winter_in: Annotated[str, _one_of(*WINTER_RULES)] | None = None
    never_winters_in: Names | None = None


class Power(_Part):
    adjective: Name | None = None
    letter: Annotated[Line, _up_to(2)] | None = None
    home: Names | None = None
    centres: Names | None = None
    units: Names | None = None
    builds: Names | None = None
    build_in: BuildRule | None = None
    also_builds_in: Names | None = None
    off_board_centres: Items[Whole] | None = Field(
        None, validation_alias=AliasChoices("off_board_centres", "off_board_centers")
    )
    must_build: Name | None = None


Borders = Items[Annotated[Border, _or_short(Ends)]]


class Removals(_Part):
    spaces: Names | None = None
    borders: Borders | None = None
    powers: Names | None = None
    unit_types: Names | None = None


class Adjustments(_Part):
    adjust: Season


class Victory(_Part):
    centres: Whole | None = None
    majority_of: Annotated[str, _one_of(CENTRES, STRENGTH)] | None = None
    wiped_out: bool | None = None


class Options(_Part):
    """What one game may choose for itself, under `options` in its game.yaml."""

    victory: Annotated[Victory, _or_short(Annotated[Any, parsed_by(_way_to_win)])] | None = None
    victory_by: Annotated[str, _one_of("player", "power")] | None = None
    last_year: Year | None = None
    chooser: Annotated[str, _one_of(*CHOOSERS)] | None = None
    safe: Names | None = None
    played_by: dict[str, Name] | None = None
    settings: dict[str, bool | None] | None = None


Calendar = Annotated[List[Annotated[Adjustments, _or_short(Season)]], AfterValidator(_calendar)]


class VariantFile(Options, StoredFile):
    extends: Name | None = None
    title: Name | None = None
    version: str | None = None
    designer: Annotated[Line, _up_to(200)] | None = None
    reconstruction: Annotated[Line, _up_to(2000)] | None = None
    rules: Annotated[list[Paragraph | None], BeforeValidator(_paragraphs)] | None = None
    first_year: Year | None = None
    calendar: Calendar | None = None
    build_in: BuildRule | None = None
    switching: Annotated[str, _one_of(CENTRES, TERRAIN)] | None = None
    credits: dict[str, Whole] | None = None
    remove: Removals | None = None
    merge: dict[str, Names] | None = None
    unit_types: dict[Letters, UnitType | None] | None = None
    spaces: dict[str, Space | None] | None = None
    borders: Borders | None = None
    powers: dict[PowerName, Power | None] | None = None
    map: Annotated[Line, _up_to(200)] | None = None
    positions: dict[str, Point] | None = None
    ruleset: Annotated[None, BeforeValidator(_ruleset)] = None


OPTIONS = tuple(Options.model_fields)


@lru_cache(maxsize=32)
def validated(path: Path, text: str, keys: Keys = ()) -> Value:
    """A variant's file, or with `keys` a game's options."""
    document, findings = Document(path, text), Findings()
    if not keys and (faults := [*document.faults, *document.cuts.values()]):
        raise Refusal(*faults)
    parsed = Section(document, keys).parse_sound_parts(Options if keys else VariantFile, findings)
    # Without what it extends, all that the file names would be unknown.
    if any(each.key == "extends" for each in findings.mistakes):
        findings.settle()
    return Value(parsed.as_data(), Layer(path, text, faults=tuple(findings.mistakes)), keys)
