"""An HTML mail as text. We decide what each element means, and inscriptis lays out the lines."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import cssselect2
import tinycss2
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.html_engine import Inscriptis
from inscriptis.model.config import ParserConfig
from lxml import etree

from zine.letters.quoting import strike, with_marks, with_tildes

Style = dict[str, str]

# Unicode keeps these for a program's own use. They pass through inscriptis untouched.
_QUOTE, _UNQUOTE, _HARD_SPACE = "\ufdd2", "\ufdd3", "\ufdd4"
_UNSEEN = {"head", "style", "script", "title", "template", "xml", "select"}
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6"}
_LINES = {
    *("div", "blockquote", "pre", "hr", "center", "address", "fieldset", "form", "figure"),
    *("ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "tr", "td", "th"),
    *("section", "article", "header", "footer", "main", "aside"),
}
_QUOTE_CLASS = re.compile(r"yahoo_quoted|protonmail_quote|gmail_quote")
# Word's styles for mail have no margins, even when a reply has lost their style sheet.
_WORD_CLASS = re.compile(r"mso(?:normal|plaintext|nospacing|listparagraph)", re.I)
_ZERO = re.compile(r"0*\.?0+(?:[a-z]*|%)|\.0001pt")
_NO_BORDER = re.compile(r"(?:^| )(?:none|hidden|transparent|0(?:px|pt|in|cm)?)(?: |$)")
_PROPERTIES = re.compile(
    r"display|visibility|opacity|overflow|max-height|font-size|white-space|mso-hide|mso-list"
    r"|text-decoration(?:-line)?|margin(?:-top|-bottom)?|border(?:-left(?:-style|-width)?)?"
)
_MOST_RULES = 500


@dataclass(frozen=True)
class _Look:
    """What an element passes on to those within it."""

    removed: bool = False
    invisible: bool = False
    struck: bool = False
    keeps_lines: bool = False
    in_list: bool = False
    in_row: bool = False


def html_text(html: str) -> str:
    # A list server's footer, or a second document, may follow the end of the first.
    html = re.sub(r"(?i)</(?:body|html)\s*>", "", html)
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(f"<html>{html}".encode(), parser)
    _simplify(root)
    text = Inscriptis(root, ParserConfig(css=CSS_PROFILES["strict"])).get_text()
    return _with_quote_marks(with_tildes(text.replace(_HARD_SPACE, " ")))


def _declared(source: Any) -> Style:
    return {
        each.lower_name: tinycss2.serialize(each.value).strip().lower()
        for each in tinycss2.parse_blocks_contents(source, skip_comments=True)
        if each.type == "declaration" and _PROPERTIES.fullmatch(each.lower_name)
    }


def _styles(root: Any) -> dict[Any, Style]:
    matcher = cssselect2.Matcher()
    sheet = "\n".join(each.text or "" for each in root.iter("style"))
    for rule in tinycss2.parse_stylesheet(sheet, True, True)[:_MOST_RULES]:
        if rule.type == "qualified-rule" and (style := _declared(rule.content)):
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, style)
    # Mail repeats the same few styles on every line.
    typed = {element.get("style", "") for element in root.iter()}
    inline = {each: _declared(each) for each in typed}
    styles = {}
    for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
        merged: Style = {}
        for _, _, pseudo_element, style in matcher.match(wrapper):
            if not pseudo_element:
                merged |= style
        styles[wrapper.etree_element] = merged | inline[wrapper.etree_element.get("style", "")]
    return styles


def _simplify(root: Any) -> None:
    """Leaves only `p`, `div`, `span` and `br`, so that no bullets or columns are drawn."""
    looks: dict[Any, _Look] = {}
    for element, style in _styles(root).items():
        outer = looks.get(element.getparent(), _Look())
        look = looks[element] = _look(element, style, outer)
        element.text = _shown("_" * 32 if element.tag == "hr" else element.text, look)
        element.tail = _shown(element.tail, outer)
        if outer.in_row and element.tag in ("td", "th"):
            element.text = f" {element.text}"
        is_quotation = not look.removed and _is_quotation(element, style)
        element.tag = "span" if look.removed or outer.in_row else _plain_tag(element, style, look)
        element.attrib.clear()
        if look.keeps_lines:
            element.set("style", "white-space: pre")
        if is_quotation:
            opening = etree.Element("div")
            opening.text, opening.tail, element.text = _QUOTE, element.text, ""
            element.insert(0, opening)
            etree.SubElement(element, "div").text = _UNQUOTE


def _look(element: Any, style: Style, outer: _Look) -> _Look:
    removed = (
        element.tag in _UNSEEN
        or element.get("hidden") is not None
        or style.get("display") == "none"
        or style.get("mso-hide") == "all"
        # The bullet or number that Word types before an item.
        or style.get("mso-list") == "ignore"
        or _is_zero(style.get("opacity", ""))
        or (_is_zero(style.get("max-height", "")) and style.get("overflow") == "hidden")
    )
    decoration = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    struck = element.tag in ("s", "strike", "del") or "line-through" in decoration
    look = replace(
        outer,
        removed=outer.removed or removed or style.get("visibility") == "hidden",
        struck=outer.struck or struck,
        in_list=outer.in_list or element.tag == "li",
        in_row=outer.in_row or (element.tag == "tr" and _is_one_line(element)),
    )
    # Layouts set a size of 0 on a frame, and a real one within it.
    if "font-size" in style:
        look = replace(look, invisible=_is_zero(style["font-size"]))
    if spacing := style.get("white-space", "pre" if element.tag == "pre" else ""):
        look = replace(look, keeps_lines=spacing.startswith(("pre", "break-spaces")))
    return look


def _is_zero(length: str) -> bool:
    return bool(_ZERO.fullmatch(length[:20]))


def _is_one_line(row: Any) -> bool:
    """Otherwise the table is a frame round ordinary text."""
    return len(row) > 1 and not any(map(_has_several_lines, row))


def _has_several_lines(cell: Any) -> bool:
    has_words = has_ended = False
    for event, element in etree.iterwalk(cell, events=("start", "end")):
        if element.tag == "br" or element.tag in _LINES or element.tag in _PARAGRAPHS:
            has_ended = has_words
        words = element.text if event == "start" else element.tail
        if words and words.strip():
            if has_ended:
                return True
            has_words = True
    return False


def _shown(text: str | None, look: _Look) -> str:
    if not text or look.removed or look.invisible:
        return ""
    # lxml refuses control codes, and inscriptis unescapes the text a second time.
    text = re.sub(r"[\x00-\x08\x0b-\x1f\ufdd0-\ufdd4\ufffe\uffff]", "", text).replace("&", "&amp;")
    return (strike(text) if look.struck else text).replace("\xa0", _HARD_SPACE)


def _plain_tag(element: Any, style: Style, look: _Look) -> str:
    if element.tag == "br":
        return "br"
    if element.tag not in _PARAGRAPHS:
        return "div" if element.tag in _LINES or style.get("display") == "block" else "span"
    sides = style.get("margin", "").split()
    below = style.get("margin-bottom") or (sides[2] if sides[2:] else "".join(sides[:1]))
    is_tight = _is_zero(below) if below else _WORD_CLASS.search(element.get("class", ""))
    return "div" if is_tight or look.in_list else "p"


def _is_quotation(element: Any, style: Style) -> bool:
    if element.tag not in ("blockquote", "div"):
        return False
    if element.get("type", "").lower() == "cite" or element.get("name") == "quote":
        return True
    sides = ["border-left", "border-left-style", "border-left-width"]
    border = " ".join(style[side] for side in sides if side in style)
    if element.tag == "blockquote":
        border = border or style.get("border", "")
    if border:
        return not _NO_BORDER.search(re.sub(r"\([^()]*\)", "", border))
    classes = element.get("class", "")
    if element.tag == "blockquote":
        classes += "" if style else element.getparent().get("class", "")
        return bool(_QUOTE_CLASS.search(classes)) and "border" not in style
    # The answers between Gmail's blockquotes are within the same `div` as they are.
    holds_answers = "yahoo" not in classes and element.find(".//blockquote") is not None
    return bool(_QUOTE_CLASS.search(classes)) and not holds_answers


def _with_quote_marks(text: str) -> str:
    lines, depth = [], 0
    for line in text.split("\n"):
        if _QUOTE in line or _UNQUOTE in line:
            depth += line.count(_QUOTE) - line.count(_UNQUOTE)
            if not (line := line.replace(_QUOTE, "").replace(_UNQUOTE, "")).strip():
                continue
        marked = with_marks(line, depth)
        lines.append(marked if line == "-- " else marked.rstrip())
    return "\n".join(lines)
