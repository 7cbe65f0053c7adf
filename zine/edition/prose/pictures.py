"""Pictures with their captions and options, and the tables that are placed as pictures are."""

import base64
import difflib
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from zine.edition.prose.nodes import BREAKS, Node, is_blank, plain, split, substitute, walk, words
from zine.edition.prose.sheets import SHEET_SUFFIXES, sheet_table
from zine.edition.prose.source_text import SourceText
from zine.source.pictures import checked_data, checked_picture

_FINISHES = {
    "colour": "colour",
    "color": "colour",
    "grey": "grey",
    "gray": "grey",
    "dithered": "dithered",
}
OPTIONS = ("wide", "small", "left", "right", *_FINISHES, "clipping")

_DATA = re.compile(r"data:image/[\w.+-]+;base64,([A-Za-z0-9+/]*={0,2})")


def figure(address: str, caption: list[Node], options: Sequence[str]) -> Node:
    """A wide one comes inside a `wide` node."""
    size = "wide" if "wide" in options else "column"
    classes = ["picture"]
    if size != "wide" and {"small", "left", "right"} & set(options):
        size = "small"
        classes += ["small", "left" if "left" in options else "right"]
    if "clipping" in options:
        classes.append("clipping")
    finish = next((_FINISHES[option] for option in options if option in _FINISHES), "")
    attrs = {"src": address, "alt": plain(caption), "data-size": size, "data-finish": finish}
    children = [Node("img", attrs={"data-picture": None, **attrs})]
    children += [] if is_blank(caption) else [Node("figcaption", caption)]
    node = Node("figure", children, {"class": " ".join(classes)})
    return Node("wide", [node]) if size == "wide" else node


def place_pictures(root: Node, source: SourceText) -> None:
    substitute(root, ("p", "picture"), lambda node: _replaced(node, source))
    for wide in (node for node in walk([root]) if node.tag == "wide"):
        for image in walk(node for node in wide.children if node.tag == "figure"):
            if image.attrs.get("data-size") == "column":
                image.attrs["data-size"] = "wide"


def _replaced(node: Node, source: SourceText) -> list[Node]:
    if node.tag == "picture":
        return _in_line(node, source)
    runs, pictures = split(node.children, lambda each: each.tag == "picture")
    if not pictures:
        return [node]
    blocks = []
    for run, picture in zip(runs, [*pictures, None], strict=True):
        if not is_blank(run):
            kept = [index for index, each in enumerate(run) if each.tag not in BREAKS]
            blocks.append(replace(node, children=run[kept[0] : kept[-1] + 1]))
        if picture and (block := _block(picture, source)):
            block.line, block.lines, block.column = picture.line, node.lines, node.column
            blocks.append(block)
    return blocks


def _in_line(picture: Node, source: SourceText) -> list[Node]:
    """In a cell, a heading or a caption, where a figure cannot stand."""
    if _is_sheet(picture):
        source.refuse("A table cannot go here. Give it a paragraph of its own.", picture.line)
        return []
    block = _block(picture, source)
    parts = [node for node in walk([block] if block else []) if node.tag in ("img", "figcaption")]
    return [*parts[:1], *(Node("span", [words(" "), *part.children]) for part in parts[1:2])]


def _name(picture: Node) -> str:
    return unquote(picture.attrs["src"] or "")


def _is_sheet(picture: Node) -> bool:
    return _name(picture).lower().endswith(SHEET_SUFFIXES)


def _block(picture: Node, source: SourceText) -> Node | None:
    caption, options = _caption_and_options(picture, source)
    try:
        if not _is_sheet(picture):
            return figure(_address(_name(picture), source), caption, options)
        with source.mistakes.collect():
            table = sheet_table(_path(_name(picture), source), caption, source)
            return Node("wide", [table]) if "wide" in options else table
    except ValueError as fault:
        source.refuse(str(fault), picture.line)
    return None


def _caption_and_options(picture: Node, source: SourceText) -> tuple[list[Node], list[str]]:
    quoted = (picture.attrs.get("title") or "").strip()
    options = quoted.casefold().replace(",", " ").split()
    unknown = [option for option in options if option not in OPTIONS]
    if not unknown:
        return picture.children, options
    close = difflib.get_close_matches(unknown[0][:40], OPTIONS, n=1, cutoff=0.7)
    if close and len(unknown) == 1:
        message = f"'{quoted}' will print as the picture's credit. Did you mean '{close[0]}'?"
        source.warn(message, picture.line)
    credit = f" ({quoted})" if picture.children else quoted
    return [*picture.children, words(credit, picture.line)], []


def _path(name: str, source: SourceText) -> Path:
    return source.draft.path.parent / name.replace("\\", "/")


def _address(name: str, source: SourceText) -> str:
    address = source.draft.pictures.get(name, name)
    if (data := _DATA.fullmatch(address)) and len(data[1]) % 4 == 0:
        label = name if address != name else "in this line"
        checked_data(base64.b64decode(data[1]), label)
        return address
    path = checked_picture(_path(name, source), source.context.root, name[:250])
    source.files[path] = None
    return path.as_uri()
