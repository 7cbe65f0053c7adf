"""The entries of `::: columns`, and the groups that blank lines make of them."""

import re

from zine.edition.prose.nodes import HEADINGS, Node, classed, is_blank, words

_CODE = re.compile(r"(\S{1,12}(?: \S{1,4})?)(?: ?\t| {2})\s*")


def entry(line: list[Node]) -> Node:
    first = line[0]
    if first.tag == "text" and (code := _CODE.match(first.text)):
        rest = words(f" {first.text[code.end() :]}", first.line)
        line = [classed("b", "code", [words(code[1], first.line)]), rest, *line[1:]]
    return classed("p", "entry", line)


def mark_groups(nodes: list[Node]) -> None:
    groups: list[list[Node]] = []
    for node in nodes:
        above = groups[-1][-1] if groups else None
        if not above or above.lines.stop < node.line or above.tag in HEADINGS:
            groups.append([])
        groups[-1].append(node)
    for group in groups:
        led = _is_entry(group[0]) and _is_bold(group[0])
        _keep_stars(group[led:])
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
