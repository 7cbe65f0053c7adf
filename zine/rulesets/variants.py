"""Diplomacy variants, from their files under `assets/variants/`."""

from dataclasses import replace
from functools import cache

from zine.diplomacy.board import ARMY, FLEET, Board, Province
from zine.diplomacy.phase import Phase
from zine.diplomacy.position import Position
from zine.diplomacy.setup import set_up
from zine.diplomacy.variant import Power, Variant
from zine.source.assets import asset
from zine.source.bundled import BUNDLED
from zine.source.mistakes import suggest


def variant_names() -> list[str]:
    return sorted(path.stem for path in (BUNDLED / "assets" / "variants").glob("*.yaml"))


@cache
def load_variant(name: str) -> Variant:
    if name not in variant_names():
        raise ValueError(f"There is no variant '{name}'. {suggest(name, variant_names())}")
    data = asset(f"variants/{name}.yaml")
    provinces = {}
    borders: dict[str, dict[str, frozenset[str]]] = {ARMY: {}, FLEET: {}}
    for code, entry in data["provinces"].items():
        coasts = entry.get("coasts", {})
        short = entry.get("short", code.title())
        provinces[code] = Province(
            code, entry["name"], short, (*entry.get("also", ()),), (*coasts,)
        )
        for kind, key in ((ARMY, "army"), (FLEET, "fleet")):
            if key in entry:
                borders[kind][code] = frozenset(entry[key])
        borders[FLEET] |= {f"{code}/{coast}": frozenset(near) for coast, near in coasts.items()}

    powers = data["powers"]
    homes = {name: power["home"] for name, power in powers.items()}
    first = Phase(int(data["first year"]), 0)
    variant = Variant(
        name=data["name"],
        title=data["title"],
        version=data["version"],
        board=Board(provinces, borders, frozenset(data["neutral centres"]).union(*homes.values())),
        powers={name: Power(powers[name]["adjective"], frozenset(homes[name])) for name in powers},
        opening=Position(first, {}, {}),
        victory=int(data["victory"]),
    )
    units = {name: power["units"] for name, power in powers.items()}
    return replace(variant, opening=set_up(variant, first, units, homes))
