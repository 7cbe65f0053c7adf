"""YAML text as a tree that knows its lines. Every scalar stays text: `01226`, `12.50`, `NO`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from yaml import CBaseLoader, MarkedYAMLError, events

from zine.source.filenames import composed
from zine.source.mistakes import Mistake, Refusal

Keys = tuple[str | int, ...]

DEEPEST = 20
# A ledger of 100,000 entries. Each takes about 300 bytes of memory.
MOST_VALUES = 1_000_000

_TOP = SimpleNamespace(line=0, column=0)
_SHORT = 20_000
_SPELLINGS = {"centers": "centres", "color": "colour", "gray": "grey", "e_mail": "email"}
_QUOTE_IT = 'If it is meant as text, put the whole value in "double quotes".'
_TIGHT_COLON = f"Between braces or brackets, a colon needs a space after it. {_QUOTE_IT}"
_TOO_DEEP = f"This is nested over {DEEPEST} deep. Flatten it."
_STARTS = {events.MappingStartEvent, events.SequenceStartEvent}
_VALUES = {events.ScalarEvent, events.AliasEvent, *_STARTS}
_ENDS = {events.MappingEndEvent, events.SequenceEndEvent}
_BLOCKS = ("|", ">")
_COMMENT = re.compile(" +(#.*)")
_LOST_NUMBER = re.compile(r" #(\d|[A-Z]\d*\b(?! \w))")
_COLOUR = re.compile(r"#([0-9a-f]{6}|(?=[a-f]*\d)[0-9a-f]{3})( +#.*)?\s*", re.I)
_BEFORE_A_NUMBER = re.compile(r"\b(apt|apartment|unit|suite|ste|box|room|lot)\.?$", re.I)


class Node:
    """A scalar, unless it is a `_Collection`. There may be a million, so it is kept small.

    Lines and columns count from 0. `stop` is the line after the node's last.
    """

    __slots__ = ("column", "end_column", "line", "stop", "text")
    is_list = is_map = flow = False
    # Braces that hold a key with no colon, and what to say about it.
    cut_short: Mistake | None = None
    # A map's keys and values alternate.
    children: Sequence["Node"] = ()

    def __init__(self, start: Any, end: Any, text: str | None = None) -> None:
        self.line: int = start.line
        self.column: int = start.column
        self.end_column: int = end.column
        self.stop: int = end.line + 1 if self.end_column else end.line
        self.text = text

    def raw_pairs(self) -> Iterator[tuple["Node", "Node"]]:
        nodes = iter(self.children if self.is_map else ())
        return zip(nodes, nodes, strict=True)

    def pairs(self) -> list[tuple["Node", "Node"]]:
        """For reading an entry without a model. Raises ValueError if a comma has cut it short."""
        if self.cut_short:
            raise ValueError(self.cut_short.message)
        return list(self.raw_pairs())

    def plain(self) -> Any:
        return self.text


class _Collection(Node):
    def __init__(self, start: Any, end: Any, is_map: bool, flow: bool) -> None:
        super().__init__(start, end)
        self.is_map, self.is_list, self.flow = is_map, not is_map, flow
        self.children: list[Node] = []

    def plain(self) -> Any:
        if self.is_map:
            return {key.text or "": value.plain() for key, value in self.raw_pairs()}
        return [child.plain() for child in self.children]


@lru_cache(maxsize=4096)
def fold_key(key: str) -> str:
    """Keys match whatever their case, and with spaces, hyphens or underscores alike."""
    folded = "_".join(composed(key).casefold().split()).replace("-", "_")
    return _SPELLINGS.get(folded, folded)


class Tree(NamedTuple):
    root: Node | None
    # The mistakes that still leave it readable.
    faults: list[Mistake]
    # Those that spoil only one pair of braces, by the folded keys that lead to it.
    cuts: dict[Keys, Mistake]


def parse_tree(text: str, path: Path, keep: bool = True) -> Tree:
    """A command reads most files many times over. No tree is changed once it is made."""
    if not keep:
        return _parse(text, path)
    return (_short_trees if len(text) < _SHORT else _long_trees)(text, path)


def _parse(text: str, path: Path) -> Tree:
    lines = text.split("\n")
    top = _Collection(_TOP, _TOP, is_map=False, flow=False)
    stack, mistakes, cuts, room = [top], [], {}, MOST_VALUES
    may_lose_a_number = " #" in text

    def fault(message: str, line: int) -> Mistake:
        return Mistake(message, path, line + 1)

    try:
        parsed: Iterator[Any] = iter(CBaseLoader(text).get_event, None)
        for event in parsed:
            kind, start, end = type(event), event.start_mark, event.end_mark
            if kind in _ENDS:
                node = stack.pop()
                node.stop = end.line + 1 if node.flow else node.children[-1].stop
                node.end_column = end.column if node.flow else node.children[-1].end_column
                if node.flow and (stray := _stray_key(node, lines)):
                    node.cut_short = cuts[_keys_to_last(stack[1:])] = fault(*stray)
                else:
                    mistakes += [fault(*each) for each in _key_faults(node)]
            if kind not in _VALUES:
                continue
            if event.anchor or event.tag:
                raise Refusal(
                    fault(f"A value cannot begin with *, & or !. {_QUOTE_IT}", start.line)
                )
            if (room := room - 1) < 0:
                message = f"This is over the limit of {MOST_VALUES:,} keys and values. Shorten it."
                raise Refusal.of(message, path)
            holder = stack[-1]
            if kind is events.ScalarEvent:
                value, style = event.value, event.style
                # YAML would take `{wrapper:7g}` for one word.
                if holder.flow and not style and ":" in value:
                    raise Refusal(fault(_TIGHT_COLON, start.line))
                if (
                    may_lose_a_number
                    and not style
                    and (lost := _lost_number(value, lines[end.line], end.column))
                ):
                    mistakes.append(fault(f"'{lost}' counts as a comment. {_QUOTE_IT}", end.line))
                # Only prose, in a block of lines, has a use for a hard space.
                if "\xa0" in value and style not in _BLOCKS:
                    value = value.replace("\xa0", " ")
                holder.children.append(Node(start, end, value if value or style else None))
                continue
            node = _Collection(start, end, kind is events.MappingStartEvent, bool(event.flow_style))
            holder.children.append(node)
            stack.append(node)
            if len(stack) > DEEPEST:
                raise Refusal(fault(_TOO_DEEP, start.line))
    except MarkedYAMLError as error:
        raise Refusal(fault(*_explain(error, lines))) from None
    documents = [
        node for node in top.children if node.text is not None or node.is_map or node.is_list
    ]
    if documents[1:]:
        raise Refusal(fault("A line of --- splits this file. Delete it.", documents[1].line - 1))
    return Tree(documents[0] if documents else None, mistakes, cuts)


_short_trees, _long_trees = lru_cache(256)(_parse), lru_cache(4)(_parse)


def _lost_number(value: str, line: str, end: int) -> str:
    """`Apt #6`, `accent: #c00`: YAML would drop the number as a comment."""
    if not (comment := _COMMENT.match(line, end)):
        return ""
    if not value and _COLOUR.fullmatch(comment[1]):
        return comment[1].strip()
    is_lost = _LOST_NUMBER.match(line, end) or _BEFORE_A_NUMBER.search(value[-20:])
    return comment[1].strip() if is_lost else ""


def _keys_to_last(holders: Sequence[Node]) -> Keys:
    return tuple(
        len(each.children) - 1 if each.is_list else fold_key(each.children[-2:][0].text or "")
        for each in holders
    )


def _stray_key(braces: Node, lines: list[str]) -> tuple[str, int] | None:
    """`{amount: 1,000}` is, to YAML, an amount of 1 and an empty key `000`."""
    before = None
    for key, value in braces.raw_pairs():
        is_empty = value.text is None and not (value.is_map or value.is_list)
        if not (is_empty and key.text) or lines[key.stop - 1][key.end_column :].lstrip()[:1] == ":":
            before = value.text
        elif before:
            return (
                f"Between braces a comma ends a value, so '{before}' is cut off from '{key.text}'. "
                'If they are one value, put it in "double quotes".',
                key.line,
            )
        else:
            return f"'{key.text}' is between braces, but has no colon. {_QUOTE_IT}", key.line
    return None


def _key_faults(node: Node) -> Iterator[tuple[str, int]]:
    seen: dict[str, Node] = {}
    for key, _ in node.raw_pairs():
        if key.text is None:
            yield f"Brackets here are read as YAML. {_QUOTE_IT}", key.line
        elif (first := seen.setdefault(fold_key(key.text), key)) is not key:
            yield f"'{key.text}' is also on line {first.line + 1}. Keep one of them.", key.line


def _explain(error: Any, lines: list[str]) -> tuple[str, int]:
    problem, context = str(error.problem), str(error.context)
    unclosed = "quoted scalar" in context or "flow" in context or "simple key" in context
    line = min((error.context_mark if unclosed else error.problem_mark).line, len(lines) - 1)
    if "nesting depth" in problem:
        return _TOO_DEEP, line
    if "\t" in lines[line] and ("tab" in problem or "cannot start" in problem):
        return "This line has a tab, which YAML forbids. Indent with spaces.", line
    if "escape" in problem or "hexdecimal" in problem:
        message = "Between double quotes, \\ starts a code. In a path write /, and elsewhere \\\\."
        return message, line
    if "mapping values" in problem:
        if re.search(r": +[“‘]", lines[line]):
            return f"Curly quotes do not count, so a colon here starts a new key. {_QUOTE_IT}", line
        if line and re.fullmatch(r"[\w -]+:[^\s/][^:]*", lines[line - 1]):
            return "This line needs a space after its colon.", line - 1
        return f"A colon here starts a new key. Check the indentation. {_QUOTE_IT}", line
    if "unexpected ':'" in problem:
        return _TIGHT_COLON, line
    if "flow" in context and lines[line].startswith("?", error.problem_mark.column):
        return f"Between braces or brackets, a ? cannot begin a value. {_QUOTE_IT}", line
    if "simple key" in context:
        return "This line has no colon and space. Write `key: value`, or indent it further.", line
    if "'-' indicator" in problem and not unclosed:
        message = "Start this line with `- `, or indent it to stand under the word after the dash."
        return message, line
    if unclosed:
        return f"A quote or bracket opens here and is not closed properly. {_QUOTE_IT}", line
    return f"YAML cannot read this ({problem}). Line it up with the lines above. {_QUOTE_IT}", line
