"""The program's own data files."""

from functools import cache
from typing import Any

from zine.source.bundled import BUNDLED


@cache
def asset(name: str) -> Any:
    """A YAML file under `assets/`, with every scalar as text. Tests vouch for its shape."""
    from ruamel.yaml import YAML

    return YAML(typ="base").load(BUNDLED / "assets" / name)
