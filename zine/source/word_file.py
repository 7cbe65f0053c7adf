"""Opens a .docx with mammoth, having first done what mammoth does not."""

import base64
import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from mammoth import documents, docx

from zine.source.mistakes import Findings, Mistake, Refusal

LIMIT_MB = 100
# Several hundred pages. mammoth takes 50 times as much memory.
XML_LIMIT_MB = 10

_TEXT_PART = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
# These cost the reader nothing: an unknown style is plain text, and pictures are checked later.
_HARMLESS = re.compile(
    "was referenced but not defined|unlikely to display|w:tblPrEx|v:(path|stroke|fill)"
)
_DAMAGED = "This is damaged, or is not a Word file. Open it and save it again as .docx."

# Changes a part's XML before mammoth reads it, given the file's numbering and styles too.
Rewrite = Callable[[ElementTree.Element, ElementTree.Element, ElementTree.Element], None]


@dataclass(frozen=True)
class WordFile:
    # In mammoth's model.
    document: Any
    path: Path | None
    findings: Findings

    def warn(self, what: str) -> None:
        message = f"Part of this will not print ({what}). Look over the proof."
        self.findings.warn(Mistake(message, self.path))

    def address(self, image: Any) -> str | None:
        try:
            with image.open() as file:
                data = base64.b64encode(file.read()).decode()
        except Exception:  # Missing, or linked from elsewhere on the writer's computer.
            self.warn("a picture is linked, and not stored in the file")
            return None
        kind = re.fullmatch(r"image/[\w.+-]+", image.content_type or "")
        return f"data:{kind[0] if kind else 'image/png'};base64,{data}"


def open_word(data: bytes, path: Path | None, findings: Findings, rewrite: Rewrite) -> WordFile:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        locked = "EncryptedPackage".encode("utf-16-le") in data
        cause = "has a password. Remove it and save" if locked else "is an old Word file. Save it"
        raise Refusal.of(f"This {cause} again as .docx.", path)
    try:
        result = docx.read(_prepared(data, path, rewrite))
    except Refusal:
        raise
    except Exception:  # Zip and XML readers raise all sorts of things on damaged files.
        raise Refusal.of(_DAMAGED, path) from None
    file = WordFile(result.value, path, findings)
    for message in result.messages:
        if not _HARMLESS.search(message.message):
            file.warn(re.sub(r"\{.*\}", "", message.message))
    return file


def _prepared(data: bytes, path: Path | None, rewrite: Rewrite) -> io.BytesIO:
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        if sum(entry.file_size for entry in source.infolist()) > LIMIT_MB * 2**20:
            message = f"This unpacks to over {LIMIT_MB} MB. Compress its pictures, or split it."
            raise Refusal.of(message, path)
        markup = (each for each in source.infolist() if each.filename.endswith((".xml", ".rels")))
        if sum(entry.file_size for entry in markup) > XML_LIMIT_MB * 2**20:
            message = f"Its text unpacks to over {XML_LIMIT_MB} MB. Split it."
            raise Refusal.of(message, path)
        parts = {}
        for entry in source.infolist():
            with source.open(entry) as file:
                parts[entry.filename] = file.read(entry.file_size)
        numbering, styles = (
            ElementTree.fromstring(parts.get(f"word/{name}.xml", b"<none/>"))
            for name in ("numbering", "styles")
        )
        for name, content in parts.items():
            if _TEXT_PART.fullmatch(name):
                tree = ElementTree.fromstring(content)
                _drop_unseen(tree, styles)
                _expose_charts(tree)
                rewrite(tree, numbering, styles)
                content = ElementTree.tostring(tree)
            target.writestr(name, content)
    return copy


def _hides(element: ElementTree.Element) -> bool:
    vanish = element.find("{*}rPr/{*}vanish")
    return vanish is not None and not {"0", "false", "off"} & set(vanish.attrib.values())


def _drop_unseen(tree: ElementTree.Element, styles: ElementTree.Element) -> None:
    """mammoth would print hidden text, and the numbering must not count a text box twice."""
    hidden = {
        value
        for style in styles.iterfind("{*}style")
        for name, value in style.items()
        if name.endswith("styleId") and _hides(style)
    }
    for parent in tree.iter():
        for choice in parent.findall("{*}Choice"):
            if parent.find("{*}Fallback") is not None:
                parent.remove(choice)
            else:
                choice.tag = choice.tag.replace("Choice", "Fallback")
        style = parent.find("{*}rPr/{*}rStyle")
        style = parent.find("{*}pPr/{*}pStyle") if style is None else style
        styled = style is not None and hidden & set(style.attrib.values())
        if styled or (parent.tag.endswith("}r") and _hides(parent)):
            del parent[:]


def _expose_charts(tree: ElementTree.Element) -> None:
    """mammoth drops a drawing that is no picture in silence, but reports an unknown element."""
    for drawing in tree.findall(".//{*}drawing"):
        if drawing.find(".//{*}blip") is None:
            boxes = drawing.findall(".//{*}graphicData/*/*/{*}txbxContent")
            drawing[:] = boxes or [ElementTree.Element("chart-or-shape")]
            drawing.tag = drawing.tag.replace("}drawing", "}pict")


def sign_text(element: Any) -> str:
    """For a tab, a line break or a checkbox. Any other element gives ""."""
    match element:
        case documents.Tab():
            return "\t"
        case documents.Break():
            return "\n"
        case documents.Checkbox():
            return "[x]" if element.checked else "[ ]"
    return ""
