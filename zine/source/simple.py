"""Reads YAML of the usual simple layout a line at a time, several times faster than a parser.

It gives just what `parse_tree` would. At anything else, any mistake included, it gives up.
"""

import re
from pathlib import Path
from typing import Any

from zine.source.mistakes import Refusal
from zine.source.tree import DEEPEST, fold_key, parse_tree

# Tabs, unusual line breaks, and characters that YAML forbids.
_UNUSUAL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE = re.compile(
    r"(?P<indent> *+)(?P<dash>- ++)?+(?:(?P<key>\w[\w -]{0,80}+)(?<! ):(?: ++|$))?+"
    r"(?:(?P<text>(?:[\w$£€(+]|-\d)(?:[^:# ]++|:(?=[^ ])| ++(?=[^ #]))*+) *+$|(?P<other>.*))"
)
_Holder = dict[str, Any] | list[Any]


class _NotSimple(Exception):
    pass


def read_simple(text: str) -> dict[str, Any] | None:
    """`text` ends with a line break."""
    if _UNUSUAL.search(text):
        return None
    try:
        return _read(text.split("\n")[:-1])
    except (_NotSimple, Refusal):
        return None


def _read(lines: list[str]) -> dict[str, Any]:
    top: dict[str, Any] = {}
    # The maps and lists still open, each with its column.
    stack: list[tuple[int, Any]] = [(0, top)]
    maps, left_over = [top], list[tuple[_Holder, Any, str]]()
    # The last key, if its value may be on the lines beneath it.
    waiting = ""
    shapes: dict[str, tuple[int, int, str, str | None, str]] = {}
    number = 0
    while number < len(lines):
        line = lines[number]
        number += 1
        column, dash, key, text, other = shapes.get(line) or shapes.setdefault(line, _shape(line))
        if not (dash or key or text or other):
            continue
        at, holder = stack[-1]
        if waiting and (column > at or (dash and column == at)):
            holder[waiting] = [] if dash else {}
            holder = holder[waiting]
            stack.append((at := column, holder))
            if not dash:
                maps.append(holder)
        while at > column or (not dash and at == column and type(holder) is list):
            stack.pop()
            at, holder = stack[-1]
        if at != column or bool(dash) != (type(holder) is list) or len(stack) > DEEPEST // 2:
            raise _NotSimple
        if dash and key:
            holder.append({})
            holder = holder[-1]
            stack.append((at := column + dash, holder))
            maps.append(holder)
        if other == "|":
            text, number = _block(lines, number, at)
        if key and key not in holder:
            holder[key] = text
        elif dash and (text or other):
            holder.append(text)
        else:
            raise _NotSimple
        if other and not text:
            left_over.append((holder, key or len(holder) - 1, other))
        waiting = "" if text or other else key
    if any(len(set(map(fold_key, keys))) < len(keys) for keys in set(map(tuple, maps))):
        raise _NotSimple
    _parse_left_over(left_over)
    return top


def _shape(line: str) -> tuple[int, int, str, str | None, str]:
    """The indent, the width of any dash, the key, and a value that is plain text or is not."""
    found = _LINE.match(line)
    assert found
    indent, dash, key, text, other = found.groups("")
    if other.startswith("#") and not (dash or key):
        other = ""
    return len(indent), len(dash), key, text or None, other


def _block(lines: list[str], start: int, column: int) -> tuple[str, int]:
    """The text beneath a `|`, and the number of the line after it."""
    first = lines[start] if start < len(lines) else ""
    indent = len(first) - len(first.lstrip(" "))
    if not column < indent < len(first):
        raise _NotSimple
    stop, margin = start, " " * indent
    while stop < len(lines) and (lines[stop].startswith(margin) or not lines[stop].strip(" ")):
        stop += 1
    return "\n".join([line[indent:] for line in lines[start:stop]]).rstrip("\n") + "\n", stop


def _parse_left_over(values: list[tuple[_Holder, Any, str]]) -> None:
    """Values with quotes, brackets or comments go to the parser, all together."""
    if not values:
        return
    for _, _, text in values:
        if text[0] in "|>" or text.count("[") + text.count("{") > DEEPEST // 4:
            raise _NotSimple
    listing = "".join(f"{index}: {text}\n" for index, (_, _, text) in enumerate(values))
    root, faults = parse_tree(listing, Path())
    if faults or root is None or len(root.pairs()) != len(values):
        raise _NotSimple
    for (holder, key, _), (_, node) in zip(values, root.pairs(), strict=True):
        holder[key] = node.plain()
