"""Countries by code, name or nickname, and the regions that prices name."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

from zine.source.bundled import asset
from zine.source.mistakes import suggest
from zine.source.yaml_tree import fold_key


def _squeezed(name: str) -> str:
    return re.sub(r"^the |\W", "", name.strip().casefold())


@cache
def regions() -> dict[str, frozenset[str]]:
    return {
        name: frozenset(text.split()) for name, text in asset("countries.yaml")["regions"].items()
    }


def _iso() -> Any:
    # Imported here because stored files hold plain codes.
    import pycountry

    return pycountry.countries


@cache
def _codes() -> dict[str, str]:
    codes = {
        _squeezed(getattr(country, field, "")): country.alpha_2
        for country in _iso()
        for field in ("alpha_2", "alpha_3", "name", "common_name", "official_name")
        if hasattr(country, field)
    }
    for code, names in asset("countries.yaml")["aliases"].items():
        codes |= dict.fromkeys(map(_squeezed, names), code)
    return codes


def country_code(text: str) -> str:
    if any(text in codes for codes in regions().values()):
        return text
    if code := _codes().get(_squeezed(text)):
        return code
    raise ValueError(f"'{text}' is not a country. Write its English name, or a code like US or GB.")


def region_or_country(text: str, names: Collection[str]) -> str:
    """One of these names of regions, or else a country's code."""
    for name in names:
        if fold_key(name) == fold_key(text):
            return name
    try:
        return country_code(text)
    except ValueError:
        raise ValueError(f"'{text}' is not a country or region. {suggest(text, names)}") from None


def split_country(lines: tuple[str, ...], expected: str = "") -> tuple[tuple[str, ...], str]:
    """An address without the country that ends it, and that country's code, if there is one."""
    if not lines or re.search(r"\d\S*$", lines[-1]):
        return lines, ""
    listed = asset("countries.yaml")
    # On its own line, after a comma, or after a town and postcode. `1234 Luxembourg` is a town.
    for pattern in (r"()(\D+)", r"(.*),(\D+)", r"(.+ \S*\d\S*) (\D+)"):
        found = re.fullmatch(pattern, lines[-1])
        if not found or not (code := _codes().get(name := _squeezed(found[2]))):
            continue
        doubtful = name in map(_squeezed, listed["also places"]) or (
            len(name) < 4 and name.upper() not in listed["plain codes"]
        )
        rest = (*lines[:-1], *filter(None, [found[1].rstrip(", ")]))
        if rest and (code == expected or not doubtful):
            return rest, code
    return lines, ""


def country_name(code: str) -> str:
    country = _iso().get(alpha_2=code)
    return str(getattr(country, "common_name", country.name))
