"""The text of a `.desktop` file, by the Desktop Entry Specification. The installer uses it too."""

import re
from collections.abc import Mapping


def exec_argument(text: str) -> str:
    """As one argument in the value of `Exec`."""
    return '"{}"'.format(re.sub(r'(["`$\\])', r"\\\1", text).replace("%", "%%"))


def group_text(name: str, keys: Mapping[str, str]) -> str:
    values = (each.replace("\\", "\\\\").replace("\n", "\\n") for each in keys.values())
    lines = (f"{key}={value}\n" for key, value in zip(keys, values, strict=True))
    return f"[{name}]\n{''.join(lines)}"
