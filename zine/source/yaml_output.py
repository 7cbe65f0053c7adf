"""Text, lists and mappings as YAML, quoted only where they must be."""

import io
import re
from typing import Any

from ruamel.yaml import YAML, MappingNode, ScalarNode, SequenceNode
from ruamel.yaml.resolver import BaseResolver
from ruamel.yaml.tag import Tag

_MAP, _LIST, _TEXT = (Tag(suffix=f"tag:yaml.org,2002:{kind}") for kind in ("map", "seq", "str"))


class _Yaml(YAML):
    def official_plug_ins(self) -> list[str]:
        """Else each new one searches ruamel's folder for them."""
        return []


class _TextOnly(BaseResolver):
    """Resolves nothing, so that `12.50` and `NO` need no quotes."""

    def __init__(self, version: Any = None, loader: Any = None) -> None:
        super().__init__(loader)

    @property
    def processing_version(self) -> tuple[int, int]:
        return (1, 1)


def _node(value: Any, inline: type, in_braces: bool = False) -> Any:
    if isinstance(value, dict):
        in_braces = in_braces or isinstance(value, inline)
        pairs = [
            (_node(key, inline, in_braces), _node(item, inline, in_braces))
            for key, item in value.items()
        ]
        return MappingNode(_MAP, pairs, flow_style=isinstance(value, inline))
    if isinstance(value, list):
        terse = all(isinstance(item, str) and re.fullmatch(r"[\w /.]{1,9}", item) for item in value)
        items = [_node(item, inline, in_braces) for item in value]
        return SequenceNode(_LIST, items, flow_style=terse)
    # The emitter would leave `?` or `:` bare between braces, which `yaml_tree` may refuse.
    quoted = value == "" or (in_braces and re.search("[?:]", value or ""))
    style = "|" if value and "\n" in value else '"' if quoted else None
    return ScalarNode(_TEXT, value or "", style=style)


def as_yaml(value: Any, inline: type) -> str:
    """A mapping of the class `inline` goes on one line."""
    yaml = _Yaml(typ="rt")
    yaml.Resolver = _TextOnly
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    yaml.serialize(_node(value, inline), text)
    return text.getvalue()
