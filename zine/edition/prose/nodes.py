"""The tree that a text becomes, and its HTML. Nothing else in the package writes a tag."""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field, replace

from markupsafe import Markup, escape

# Stands where words were cut. No file's text holds a control code, so it cannot be typed.
CUT = "\x01"
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BREAKS = ("br", "newline")

_CUT_SHOWN = "[…]"
_WORDLESS = ("picture", "img", "call", "inline-note")
_VOID = ("br", "hr", "img")
# A new line after each keeps neighbouring words apart when the tags are stripped.
_BLOCKS = {*HEADINGS, "p", "li", "ol", "ul", "div", "aside", "blockquote", "pre", "figure", "hr"}
_BLOCKS |= {"table", "tr", "br"}


@dataclass(eq=False)
class Node:
    """An HTML element, `text`, or one of our own marks that a later step replaces."""

    tag: str
    children: list["Node"] = field(default_factory=list)
    attrs: dict[str, str | None] = field(default_factory=dict)
    text: str = ""
    # Of the Markdown, from 0. `lines` are all those that a block takes up.
    line: int = 0
    lines: range = range(0)
    column: int = 0


def words(text: str, line: int = 0) -> Node:
    return Node("text", text=text, line=line)


def classed(tag: str, name: str, children: Iterable[Node] = ()) -> Node:
    return Node(tag, list(children), {"class": name})


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """In reading order. A node's children may be replaced while it is being visited."""
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += node.children[::-1]


def substitute(root: Node, tags: Container[str], change: Callable[[Node], list[Node]]) -> None:
    """Each node with one of these tags gives way to whatever `change` makes of it."""
    for parent in walk([root]):
        parent.children = [
            each
            for child in parent.children
            for each in (change(child) if child.tag in tags else [child])
        ]


def typed(nodes: Iterable[Node]) -> str:
    """The text alone, without that of notes."""
    return "".join(
        "\n" if node.tag in BREAKS else node.text if node.tag == "text" else typed(node.children)
        for node in nodes
        if node.tag not in ("call", "inline-note")
    )


def plain(nodes: Iterable[Node]) -> str:
    """The text on one line, as it reads."""
    return " ".join(typed(nodes).replace(CUT, _CUT_SHOWN).split())


def is_blank(nodes: Iterable[Node]) -> bool:
    return not any(
        node.text.strip() if node.tag == "text" else node.tag in _WORDLESS or "href" in node.attrs
        for node in walk(nodes)
    )


def split(nodes: list[Node], at: Callable[[Node], bool]) -> tuple[list[list[Node]], list[Node]]:
    """The runs between some nodes, and those nodes. Emphasis around one is closed and reopened."""
    runs: list[list[Node]] = [[]]
    found: list[Node] = []
    for node in nodes:
        if at(node):
            found.append(node)
            runs.append([])
            continue
        whole = node.tag in ("picture", "inline-note") or not node.children
        inner, within = ([], []) if whole else split(node.children, at)
        if not within:
            runs[-1].append(node)
            continue
        first, *others = (
            [] if is_blank(run) else [replace(node, children=run, attrs=dict(node.attrs))]
            for run in inner
        )
        runs[-1] += first
        runs += others
        found += within
    return runs, found


def html(nodes: Iterable[Node]) -> Markup:
    return Markup("".join(map(_html, nodes)))


def _html(node: Node) -> str:
    if node.tag == "text":
        return str(escape(node.text)).replace(CUT, f'<span class="cut">{_CUT_SHOWN}</span>')
    if node.tag == "newline":
        return "\n"
    attrs = "".join(
        f" {name}" if value is None else f' {name}="{escape(value.replace(CUT, _CUT_SHOWN))}"'
        for name, value in node.attrs.items()
    )
    inner = "".join(map(_html, node.children)).removesuffix("\n")
    rest = "" if node.tag in _VOID else f"{inner}</{node.tag}>"
    return f"<{node.tag}{attrs}>{rest}" + ("\n" if node.tag in _BLOCKS else "")
