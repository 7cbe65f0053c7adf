"""Tables: their captions, and figures that line up on the decimal point."""

import re
from collections.abc import Sequence

from zine.edition.prose.nodes import Node, is_blank, plain, walk
from zine.edition.prose.source_text import SourceText

_CURRENCY = r"(?:[A-Z]{0,2}[$£€¥₹])"
_FIGURE = re.compile(
    rf"[-+−–±(=~<>#]?{_CURRENCY}? ?[-+−–]?(?=[.,]?[\d½¼¾])(?P<digits>[\d.,'’ ]*?\d)?"
    rf"(?P<suffix>[½¼¾]?(?: ?(?:[%¢pc]|{_CURRENCY})|st|nd|rd|th)?[.)=]?[*†‡]*)"
)
_STAND_IN = re.compile(r"[-–—−?*†.…x∞]*|inf\.?|n/?a|nil|none|out|nmr|\[…\]", re.I)
_LONGEST_FIGURE = 30
_SHORT_ROWS, _SHORT_LENGTH = 11, 600


def finish_tables(root: Node, source: SourceText) -> None:
    for parent in walk([root]):
        if parent.tag == "table":
            _finish(parent, source)
        elif any(child.tag == "table" for child in parent.children):
            parent.children = _captioned(parent.children)


def _captioned(nodes: list[Node]) -> list[Node]:
    """A caption between two tables goes to the nearer, or else to the one below."""
    kept = []
    for index, node in enumerate(nodes):
        first = node.children[0] if node.tag == "p" and node.children else node
        label = re.match(r"Table:\s*", first.text) if first.tag == "text" else None
        tables = [
            each
            for each in (nodes[index + 1 : index + 2] + nodes[max(index - 1, 0) : index])
            if label and each.tag == "table" and each.children[0].tag != "caption"
        ]
        if label and tables:
            table = tables[-1] if tables[-1].lines.stop == node.line else tables[0]
            first.text = first.text[label.end() :]
            table.children.insert(0, Node("caption", node.children))
        else:
            kept.append(node)
    return kept


def _rows(table: Node) -> list[Node]:
    return [row for part in table.children if part.tag != "caption" for row in part.children]


def _finish(table: Node, source: SourceText) -> None:
    head, *body = _rows(table)
    for row in body:
        if int(row.text or 0) > len(head.children):
            message = "This row has more cells than the table's heading. Add a column there."
            source.refuse(message, row.line)
    if _heads_groups(head, body):
        _join_headings(head, body.pop(0))
        table.children[-1].children = body
    for heading, *cells in zip(*(row.children for row in (head, *body)), strict=True):
        if not heading.attrs:
            _align(heading, cells)
    if is_blank([head]):
        table.children = [part for part in table.children if part.tag != "thead"]
    rows = _rows(table)
    length = sum(len(plain([cell])) + 3 for row in rows for cell in row.children)
    # A long table must be free to break, or it could never be placed.
    pictured = any(node.tag == "img" for node in walk(rows))
    if len(rows) < _SHORT_ROWS and length < _SHORT_LENGTH and not pictured:
        table.attrs["class"] = "short"


def _heads_groups(head: Node, body: list[Node]) -> bool:
    """Whether a heading spans empty cells, over a second row of headings for columns of figures."""
    named = [not is_blank([cell]) for cell in head.children]
    spanned = [index for index, name in enumerate(named) if not name and any(named[:index])]
    if not spanned or not body[1:]:
        return False
    second = [plain([cell]) for cell in body[0].children]
    if any(map(_figure, second)) or any(_STAND_IN.fullmatch(second[i]) for i in spanned):
        return False
    return any(_figure(plain([row.children[i]])) for row in body[1:] for i in spanned)


def _figure(text: str) -> re.Match[str] | None:
    return _FIGURE.fullmatch(text) if len(text) < _LONGEST_FIGURE else None


def _join_headings(head: Node, second: Node) -> None:
    """Widths are fitted column by column, so a group's name goes over its first heading."""
    for upper, lower in zip(head.children, second.children, strict=True):
        joint = [] if is_blank([upper]) or is_blank([lower]) else [Node("br")]
        upper.children += [*joint, *lower.children]


def _align(heading: Node, cells: Sequence[Node]) -> None:
    texts = [
        plain(n for n in cell.children if n.attrs.get("class") != "note-call") for cell in cells
    ]
    figures = list(map(_figure, texts))
    found = [figure for figure in figures if figure]
    if 2 * len(found) <= sum(not _STAND_IN.fullmatch(text) for text in texts):
        return
    # The comma is the point only where a figure shows that it cannot be marking thousands.
    commas = any(re.search(r",(\d\d?|\d{4,})$", figure["digits"] or "") for figure in found)
    point = "," if commas else "."
    tails = [_tail(figure, point) if figure else ("", "") for figure in figures]
    longest = [max(parts, key=len) for parts in zip(*tails, strict=True)]
    heading.attrs["class"] = "figure"
    for cell, text, figure, tail in zip(cells, texts, figures, tails, strict=True):
        cell.attrs["class"] = "figure"
        lacking = "".join(whole[len(own) :] for whole, own in zip(longest, tail, strict=True))
        # A lone dash stands under the units. A word needs all the room there is.
        if lacking and (figure or len(text) == 1):
            attrs = {"class": "pad", "aria-hidden": "true", "data-pad": lacking}
            cell.children.append(Node("span", attrs={**attrs}))


def _tail(figure: re.Match[str], point: str) -> tuple[str, str]:
    """Its decimals as zeros, and whatever follows them."""
    _, found, decimals = (figure["digits"] or "").rpartition(point)
    return (point + "0" * len(decimals) if found else ""), figure["suffix"]
