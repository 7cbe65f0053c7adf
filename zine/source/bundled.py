"""The program's own files: where they are, and the data in them."""

from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries templates, assets and the sample inside the package; a checkout, beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


@cache
def asset(name: str) -> Any:
    """A YAML file under `assets/`, with every scalar as text. Tests vouch for its shape."""
    import yaml

    return yaml.load((BUNDLED / "assets" / name).read_bytes(), yaml.CBaseLoader)
