"""A Word file as a letter's text: a line for each paragraph, and for each row of a table."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from mammoth import documents

from zine.letters.quoting import strike, with_tildes
from zine.source.mistakes import Findings
from zine.source.word_file import open_word, sign_text
from zine.source.word_numbers import attribute, value_at

# In twentieths of a point. Less than this does not look like a gap.
_LEAST_GAP = 80
_DEEPEST_STYLE = 10


def word_text(data: bytes, path: Path | None) -> str:
    document = open_word(data, path, Findings(), _rewrite).document
    notes = [note.body for note in document.notes._notes.values()]
    parts = ("\n".join(_lines(each)) for each in (document.children, *notes))
    return with_tildes("\n\n".join(parts))


def _lines(elements: list[Any]) -> Iterator[str]:
    for element in elements:
        if isinstance(element, documents.Table):
            yield from _lines(element.children)
        elif isinstance(element, documents.TableRow):
            cells = [list(_lines(getattr(cell, "children", []))) for cell in element.children]
            texts = ["\n".join(cell).strip() for cell in cells]
            # Cells of several lines are a frame round ordinary text.
            separator = "\n" if any("\n" in text for text in texts) else " "
            yield separator.join(filter(None, texts))
        elif not isinstance(element, documents.Bookmark):
            yield _text(element).rstrip()


def _text(element: Any) -> str:
    if isinstance(element, documents.Text):
        return str(element.value)
    if isinstance(element, documents.Image):
        return "\n[Attachment, not read: a picture in the Word file]\n"
    if sign := sign_text(element):
        return sign
    text = "".join(map(_text, getattr(element, "children", ())))
    return strike(text) if getattr(element, "is_strikethrough", False) else text


class _Styles:
    def __init__(self, styles: Element) -> None:
        self._by_id = {attribute(each, "styleId"): each for each in styles.iterfind("{*}style")}
        self._defaults = styles.findall("{*}docDefaults/*")
        defaults = {name: s for name, s in self._by_id.items() if _is_on(s, "default", "0")}
        normal = (name for name, each in defaults.items() if attribute(each, "type") == "paragraph")
        self._normal = next(normal, "")

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        """Whatever may hold its properties, nearest first."""
        name = value_at(paragraph, "pPr/pStyle") or self._normal
        return [paragraph, *self.named(name), *self._defaults]

    def named(self, name: str) -> list[Element]:
        chain: list[Element] = []
        while name in self._by_id and len(chain) < _DEEPEST_STYLE:
            chain.append(self._by_id[name])
            name = value_at(chain[-1], "basedOn")
        return chain


def _is_on(element: Element, name: str = "val", default: str = "1") -> bool:
    return (attribute(element, name) or default) not in ("0", "false", "off")


def _has(holders: list[Element], path: str) -> bool:
    found = (holder.find(path) for holder in holders)
    return next((_is_on(each) for each in found if each is not None), False)


def _has_gap(holders: list[Element], side: str, beside_its_like: bool) -> bool:
    if beside_its_like and _has(holders, "{*}pPr/{*}contextualSpacing"):
        return False
    sizes = (attribute(holder.find("{*}pPr/{*}spacing"), side) for holder in holders)
    size = next(filter(None, sizes), "")
    return size.isdecimal() and int(size) >= _LEAST_GAP


def _rewrite(tree: Element, numbering: Element, style_sheet: Element) -> None:
    """mammoth reads neither spacing nor styles, nor a double line through a word."""
    styles = _Styles(style_sheet)
    for paragraph in tree.findall(".//{*}p"):
        namespace = paragraph.tag.removesuffix("p")
        shared = styles.of_paragraph(paragraph)[1:]
        for run in paragraph.findall(".//{*}r"):
            holders = [run, *styles.named(value_at(run, "rPr/rStyle")), *shared]
            if _has(holders, "{*}rPr/{*}strike") or _has(holders, "{*}rPr/{*}dstrike"):
                properties = Element(f"{namespace}rPr")
                SubElement(properties, f"{namespace}strike")
                run.insert(0, properties)
    for parent in (*tree.findall(".//{*}body"), *tree.findall(".//{*}tc")):
        spaced = list(parent[:1])
        for above, below in pairwise(parent):
            if _are_apart(above, below, styles):
                spaced.append(Element(f"{parent.tag.rpartition('}')[0]}}}p"))
            spaced.append(below)
        parent[:] = spaced


def _are_apart(above: Element, below: Element, styles: _Styles) -> bool:
    if not all(each.find(".//{*}t") is not None for each in (above, below)):
        return False
    alike = value_at(above, "pPr/pStyle") == value_at(below, "pPr/pStyle")
    return any(
        each.tag.endswith("}p") and _has_gap(styles.of_paragraph(each), side, alike)
        for each, side in ((above, "after"), (below, "before"))
    )
