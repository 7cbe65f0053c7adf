"""Links, page references and the headings that they lead to, and notes gathered at the end."""

import re
from collections import Counter
from urllib.parse import unquote

from markdown_it.common.normalize_url import normalizeLink

from zine.edition.prose.grammar import CALL
from zine.edition.prose.nodes import HEADINGS, Node, classed, plain, substitute, walk, words
from zine.edition.prose.source_text import SourceText
from zine.source.mistakes import suggest
from zine.source.schema import slug

_SOURCE = re.compile(r"(?!www\.)[^:]*\.(md|txt|docx)")


def name_headings(root: Node, source: SourceText) -> None:
    anchor = source.context.anchor
    taken = set(source.context.sections.values())
    taken |= {node.attrs.get("id") or "" for node in walk([root])}
    repeats: Counter[str] = Counter()
    for node in walk([root]):
        if node.tag in HEADINGS:
            name = stem = f"{anchor}-{slug(plain(node.children)) or 'heading'}"
            while name in taken:
                repeats[stem] += 1
                name = f"{stem}-{repeats[stem] + 1}"
            taken.add(name)
            node.attrs["id"] = name


def resolve_links(root: Node, title: str, source: SourceText) -> None:
    substitute(root, ("link", "autolink"), lambda link: _link(link, title, source))


def _link(link: Node, title: str, source: SourceText) -> list[Node]:
    href, context = link.attrs["href"] or "", source.context
    address, shown = unquote(href), plain(link.children)
    name, _, fragment = address.casefold().removeprefix("./").partition("#")
    automatic, link.tag = link.tag == "autolink", "a"
    # A text that belongs to no issue has no sections, and so no page references.
    if context.sections and (name in context.sections or (fragment and not name)):
        target = context.sections.get(name, context.anchor)
        if fragment and (target, slug(fragment)) != (context.anchor, slug(title)):
            target = f"{target}-{slug(fragment)}"
            message = f"No heading in {name or 'this file'} reads '{fragment}'. Copy its words."
            source.references.append((target, source.mistake(message, link.line)))
        link.attrs = {"class": "see", "href": f"#{target}"}
        if shown.casefold() in ("page", "p.", "p"):
            link.children = []
        return [link]
    if context.sections and _SOURCE.fullmatch(name):
        message = f"'{name}' is not in this issue. {suggest(name, context.sections)}"
        source.refuse(message, link.line)
    tip = {"title": link.attrs["title"]} if link.attrs.get("title") else {}
    # Any other address would point into the editor's own disk.
    link.attrs = {"href": normalizeLink(href), **tip} if re.match("https?:|mailto:", href) else tip
    if automatic or not address or shown in (address, address.removeprefix("mailto:")):
        return [link]
    # Paper cannot be clicked.
    return [link, words(f" ({address})", link.line)]


def take_notes(root: Node, source: SourceText) -> dict[str, Node]:
    """Removes the definitions from the text, and returns them by label."""
    notes: dict[str, Node] = {}
    for parent in list(walk([root])):
        for note in parent.children:
            if note.tag == "note" and notes.setdefault(note.text.casefold(), note) is not note:
                message = f"There is already a note [^{note.text}]. Give this one another label."
                source.refuse(message, note.line)
        parent.children = [child for child in parent.children if child.tag != "note"]
    return notes


def labels_in(markdown: str) -> set[str]:
    return {label.casefold() for label in CALL.findall(markdown)}


def called(labels: set[str], notes: dict[str, Node]) -> set[str]:
    """These, and those that their notes call in turn."""
    found, waiting = set(labels), list(labels)
    while waiting:
        if note := notes.get(waiting.pop()):
            calls = {node.text.casefold() for node in walk([note]) if node.tag == "call"}
            waiting += calls - found
            found |= calls
    return found


def endnotes(
    nodes: list[Node], notes: dict[str, Node], unprinted: list[Node], source: SourceText
) -> list[Node]:
    """Numbers the calls, and returns the list of notes if there are any."""
    items: list[Node] = []
    numbers: dict[Node, int] = {}
    texts = [nodes]
    # A note may call another, so `texts` grows as it is read.
    for text in texts:
        for node in walk(text):
            if node.tag == "inline-note":
                note = Node("note", [Node("p", node.children, line=node.line)])
            elif node.tag != "call":
                continue
            elif (label := node.text.casefold()) in notes:
                note = notes[label]
            else:
                message = f"This note has no text. Add a line that begins [^{node.text}]:"
                source.refuse(message, node.line)
                continue
            number = numbers.setdefault(note, len(numbers) + 1)
            name = f"{source.context.anchor}-note-{number}"
            if number > len(items):
                items.append(Node("li", note.children, {"id": name, "data-number": f"{number}."}))
                texts.append(note.children)
            node.tag, node.attrs = "sup", {"class": "note-call"}
            node.children = [Node("a", [words(str(number))], {"href": f"#{name}"})]
    withheld = {node.text.casefold() for node in walk(unprinted) if node.tag == "call"}
    excused = called(withheld | labels_in(source.kept.removed), notes)
    for label, note in notes.items():
        if note not in numbers and label not in excused:
            message = f"Nothing calls this note. Put [^{note.text}] in the text, or delete it."
            source.refuse(message, note.line)
    return [classed("ol", "notes", items)] if items else []
