"""Links, page references, and the ids of the headings that they lead to."""

import re
from collections import Counter
from urllib.parse import unquote

from markdown_it.common.normalize_url import normalizeLink

from zine.edition.prose.nodes import HEADINGS, Node, plain, walk, words
from zine.edition.prose.reading import Reading
from zine.source.mistakes import suggest
from zine.source.schema import slug

_SOURCE = re.compile(r"(?!www\.)[^:]*\.(md|txt|docx)")


def name_headings(nodes: list[Node], reading: Reading) -> None:
    anchor = reading.setting.anchor
    taken = set(reading.setting.sections.values())
    taken |= {node.attrs.get("id") or "" for node in walk(nodes)}
    repeats: Counter[str] = Counter()
    for node in walk(nodes):
        if node.tag in HEADINGS:
            name = stem = f"{anchor}-{slug(plain(node.children)) or 'heading'}"
            while name in taken:
                repeats[stem] += 1
                name = f"{stem}-{repeats[stem] + 1}"
            taken.add(name)
            node.attrs["id"] = name


def resolve_links(nodes: list[Node], title: str, reading: Reading) -> None:
    for parent in walk(nodes):
        if any(child.tag in ("link", "autolink") for child in parent.children):
            parent.children = [
                each
                for child in parent.children
                for each in (_link(child, title, reading) if "link" in child.tag else [child])
            ]


def _link(link: Node, title: str, reading: Reading) -> list[Node]:
    href, setting = link.attrs["href"] or "", reading.setting
    address, shown = unquote(href), plain(link.children)
    name, _, fragment = address.casefold().removeprefix("./").partition("#")
    automatic, link.tag = link.tag == "autolink", "a"
    # A text that belongs to no issue has no sections, and so no page references.
    if setting.sections and (name in setting.sections or (fragment and not name)):
        target = setting.sections.get(name, setting.anchor)
        if fragment and (target, slug(fragment)) != (setting.anchor, slug(title)):
            target = f"{target}-{slug(fragment)}"
            message = f"No heading in {name or 'this file'} reads '{fragment}'. Copy its words."
            reading.references.append((target, reading.mistake(message, link.line)))
        link.attrs = {"class": "see", "href": f"#{target}"}
        if shown.casefold() in ("page", "p.", "p"):
            link.children = []
        return [link]
    if setting.sections and _SOURCE.fullmatch(name):
        message = f"'{name}' is not in this issue. {suggest(name, setting.sections)}"
        reading.refuse(message, link.line)
    tip = {"title": link.attrs["title"]} if link.attrs.get("title") else {}
    # Any other address would point into the editor's own disk.
    link.attrs = {"href": normalizeLink(href), **tip} if re.match("https?:|mailto:", href) else tip
    if automatic or not address or shown in (address, address.removeprefix("mailto:")):
        return [link]
    # Paper cannot be clicked.
    return [link, words(f" ({address})", link.line)]
