"""The parts that `::: name` opens and `:::` closes, and the marks of one line."""

import re
from collections.abc import Sequence

from zine.edition.prose.marks import ONE_LINE_MARKS
from zine.edition.prose.nodes import (
    BREAKS,
    HEADINGS,
    Node,
    classed,
    is_blank,
    plain,
    split,
    walk,
    words,
)
from zine.edition.prose.source_text import DEEPEST, SourceText
from zine.source.mistakes import suggest

_CODE = re.compile(r"(\S{1,12}(?: \S{1,4})?)(?: ?\t| {2})\s*")

_ASIDES = ("box", "plug", "clipping")
_CLASSES = {"verse": "verse", "centre": "centred", "center": "centred", "signed": "signature"}
_NAMES = (*_ASIDES, *_CLASSES, "columns", "wide", *ONE_LINE_MARKS)
_SHORT_ASIDE = 500
_SHORT_ASIDE_LINES = 25
_DEEPEST_INDENT = 4


def _entry(line: list[Node]) -> Node:
    first = line[0]
    if first.tag == "text" and (code := _CODE.match(first.text)):
        rest = words(f" {first.text[code.end() :]}", first.line)
        line = [classed("b", "code", [words(code[1], first.line)]), rest, *line[1:]]
    return classed("p", "entry", line)


def _mark_groups(nodes: list[Node]) -> None:
    """Blank lines make groups of the entries of `::: columns`."""
    groups: list[list[Node]] = []
    for node in nodes:
        above = groups[-1][-1] if groups else None
        if not above or above.lines.stop < node.line or above.tag in HEADINGS:
            groups.append([])
        groups[-1].append(node)
    for group in groups:
        led = _is_entry(group[0]) and _is_bold(group[0])
        _keep_stars(group[1:] if led else group)
        if led:
            group[0].attrs["class"] = "entry lead"
        if group is not groups[-1] and _is_entry(group[-1]):
            group[-1].attrs["class"] = f"{group[-1].attrs['class']} last"


def _is_entry(node: Node) -> bool:
    return node.tag == "p" and "class" in node.attrs


def _is_bold(node: Node) -> bool:
    return all(child.tag == "strong" or is_blank([child]) for child in node.children)


def _keep_stars(group: list[Node]) -> None:
    """Among plain entries, `* Name` marks a winner and is no bullet."""
    if any(map(_is_entry, group)) or sum(node.tag == "item" for node in group) == 1:
        for node in group:
            if node.tag == "item" and node.text == "*" and node.children:
                node.tag, node.attrs = "p", {"class": "entry"}
                node.children = [words("* ", node.line), *node.children[0].children]


def nested(nodes: list[Node], source: SourceText) -> list[Node]:
    """Moves what lies between each pair of marks into one node."""
    stack: list[tuple[Node, list[Node]]] = [(Node(""), [])]
    for node in nodes:
        if node.tag != "mark":
            stack[-1][1].append(node)
        elif node.text in ONE_LINE_MARKS:
            stack[-1][1].append(_placed(_one_line(node, source), node))
        elif node.text:
            if node.text not in _NAMES:
                message = f"There is no part called '{node.text}'. {suggest(node.text, _NAMES)}"
                source.refuse(message, node.line)
            if len(stack) > DEEPEST // 3:
                raise source.too_deep(node.line)
            stack.append((node, []))
        elif node.children:
            message = "A name must follow this :::, as in '::: box', or else nothing at all."
            source.refuse(message, node.line)
        elif stack[1:]:
            mark, content = stack.pop()
            stack[-1][1].append(_placed(_part(mark, content, source), mark))
        else:
            message = "This ::: closes nothing. Delete it, or open a part above, as in '::: box'."
            source.refuse(message, node.line)
    for mark, _ in stack[1:]:
        if mark.text in _NAMES:
            message = f"This '::: {mark.text}' is never closed. End it with ::: on a line alone."
            source.refuse(message, mark.line)
    return [node for _, content in stack for node in content]


def _placed(node: Node, mark: Node) -> Node:
    node.line, node.lines, node.column = mark.line, mark.lines, mark.column
    return node


def _no_words(mark: Node, source: SourceText) -> None:
    if mark.children:
        message = f"Words after '::: {mark.text}' would not print. Move them to the next line."
        source.refuse(message, mark.line)


def _one_line(mark: Node, source: SourceText) -> Node:
    if mark.text != "divider":
        _no_words(mark, source)
        return Node(mark.text)
    if any(node.tag in ("picture", "call", "inline-note", "link") for node in walk(mark.children)):
        source.refuse("A divider takes plain words only. Move the rest below it.", mark.line)
    if not (text := plain(mark.children)):
        return classed("hr", "ornament")
    return Node("div", attrs={"class": "divider", "data-words": text, "role": "separator"})


def _part(mark: Node, content: list[Node], source: SourceText) -> Node:
    if mark.text in _ASIDES:
        title = [classed("p", "box-title", mark.children)] if mark.children else []
        return classed("aside", mark.text, [*title, *content])
    if mark.text == "columns":
        count = plain(mark.children) or "3"
        if not re.fullmatch("[2-6]", count) or mark.children[1:]:
            message = "Give from 2 to 6 columns, as in '::: columns 4'. A title goes above."
            source.refuse(message, mark.line)
        _mark_groups(content)
        return Node("div", content, {"class": "dense", "data-columns": count})
    if mark.text in _NAMES:
        _no_words(mark, source)
    if mark.text == "verse":
        _grade_indents(content)
    if mark.text in _CLASSES:
        return classed("div", _CLASSES[mark.text], content)
    return Node("wide", content)


def mark_short(root: Node) -> None:
    """A short box is kept in one piece. A long one must be free to break, or it might never fit."""
    for node in walk([root]):
        if node.tag == "aside" and len(plain([node])) < _SHORT_ASIDE:
            tags = [each.tag for each in walk([node])]
            lines = sum(tag in ("p", "br", "li", "tr", "span") for tag in tags)
            if "img" not in tags and lines < _SHORT_ASIDE_LINES:
                node.attrs["class"] = f"{node.attrs['class']} short"


def line_by_line(part: str, children: list[Node], indents: Sequence[int]) -> list[Node]:
    """A paragraph of a part whose lines are not run together."""
    if part not in ("verse", "columns"):
        for node in walk(children):
            node.tag = "br" if node.tag == "newline" else node.tag
        return [Node("p", children)]
    lines, _ = split(children, lambda node: node.tag in BREAKS)
    if part == "columns":
        return [_entry(line) for line in lines if not is_blank(line)]
    stanza = Node("p")
    for line, indent in zip(lines, [*indents, *[0] * len(lines)], strict=False):
        stanza.children += [Node("span", line, {"class": "line"}, column=indent), Node("newline")]
    return [stanza]


def _grade_indents(stanzas: list[Node]) -> None:
    """Each deeper margin is one step, whether it was typed with two spaces or a tab."""
    lines = [line for stanza in stanzas for line in stanza.children if line.tag == "span"]
    steps = {column: step for step, column in enumerate(sorted({line.column for line in lines}))}
    for line in lines:
        line.attrs["data-indent"] = str(min(steps[line.column], _DEEPEST_INDENT))
