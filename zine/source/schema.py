"""What the models of the editor's files have in common."""

import re
import unicodedata
from collections.abc import Callable, Collection
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    model_validator,
)

from zine.source.countries import country_code
from zine.source.dates import Moment, parse_date, parse_moment
from zine.source.english import unlisted
from zine.source.mistakes import suggest
from zine.source.money import Rate, parse_amount, parse_rate
from zine.source.yaml_tree import fold_key

T = TypeVar("T")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        keys, are_known = _folded(cls, *data)
        folded = dict(zip(keys, data.values()))  # noqa: B905
        if are_known and all(folded.values()):
            return folded
        known = _known_keys(cls)
        for key in folded.keys() - known:
            hints = (info.context or {}).get("known_keys", {})
            hints[key] = [name.replace("_", " ") for name in known if name != "format"]
        # A key left empty is a key left out.
        return {k: v for k, v in folded.items() if v not in (None, "") or k not in known}


@cache
def _known_keys(model: type[Model]) -> dict[str, None]:
    return dict.fromkeys(field.alias or name for name, field in model.model_fields.items())


@lru_cache(maxsize=256)
def _folded(model: type[Model], *keys: str) -> tuple[list[str], bool]:
    """With whether it knows them all. Most entries of a list have the same keys."""
    folded = list(map(fold_key, keys))
    return folded, _known_keys(model).keys() >= set(folded)


class StoredFile(Model):
    format: int = 1


def from_text(convert: Callable[[str, dict[str, Any]], Any]) -> BeforeValidator:
    """A field made from one piece of text and the context given to `parse`."""

    def validate(value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            raise ValueError("A single value belongs here. Write it on the same line as its key.")
        return convert(value.strip(), info.context or {})

    return BeforeValidator(validate)


def parsed_by(parse: Callable[[str], Any]) -> BeforeValidator:
    return from_text(lambda text, _: parse(text))


def choose(text: str, choices: Collection[str], what: str) -> str:
    # Few keyboards have every accent.
    for fold in (fold_key, slug):
        wanted = fold(text)
        if len(alike := [each for each in choices if fold(each) == wanted]) == 1:
            return alike[0]
    raise ValueError(f"'{text}' is not {what}. {suggest(text, choices)}")


def one_of(what: str, *choices: str) -> BeforeValidator:
    return parsed_by(lambda text: choose(text, choices, what))


def looked_up(name: str) -> BeforeValidator:
    """A reference that the context's function of this name resolves, if it has one."""
    return from_text(lambda text, context: context[name](text) if context.get(name) else text)


def _in_currency(parse: Callable[[str, str], Any]) -> BeforeValidator:
    return from_text(lambda text, context: parse(text, context.get("currency", "")))


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [] if value is None else [value]


def _split_commas(value: Any) -> Any:
    return list(unlisted(value)) if isinstance(value, str) else value or []


def _lines(value: Any) -> Any:
    if isinstance(value, str):
        return [" ".join(line.split()) for line in value.split("\n") if line.strip()]
    return value


def slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l").replace("ø", "o"))
    return "-".join(re.findall(r"\w+", re.sub("[\u0300-\u036f'’]", "", plain)))


def parse_score(text: str) -> Decimal:
    if not re.fullmatch(r"[-+]?(\d{1,9}([.,]\d\d?)?|\d{0,9}½)", text.replace("−", "-")):
        raise ValueError(f"'{text}' is not a score. Write a number like 12, -3 or 1.5.")
    return Decimal(text.replace("−", "-").replace(",", ".").replace("½", ".5"))


# One item may stand for a list of one.
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
CommaSeparated = BeforeValidator(_split_commas)
Line = Annotated[str, AfterValidator(lambda text: " ".join(text.split()))]
Lines = Annotated[tuple[str, ...], BeforeValidator(_lines)]
Date = Annotated[date, parsed_by(parse_date)]
When = Annotated[Moment, parsed_by(parse_moment)]
Score = Annotated[Decimal, parsed_by(parse_score)]
Country = Annotated[str, parsed_by(country_code)]
Priced = Annotated[Rate, _in_currency(parse_rate)]
Amount = Annotated[Decimal, _in_currency(parse_amount)]
