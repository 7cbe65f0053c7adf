"""The web page that publishing kept, less readers' details, whole and cut into its games' turns.

Any release may have written it, with the editor's own templates, so no part is sure to be there.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import lxml.html
from lxml.html import HtmlElement
from markupsafe import Markup

# What `web contacts` lets into the page.
_PRIVATE = (
    "//section[@class='credit']",
    "//nav//li[substring(a/@href, 2) = //section[@class='credit']//@id]",
    "//table[@class='chart contacts']",
    "//p[@class='notice'][starts-with(., 'Time to renew:')]",
)
_OPENING = "(//section[@class='article']/div[@class='prose']/p[not(.//sup)])[1]"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_SCROLLING = "//table[not(ancestor::header)] | //div[@class='preferences'] | //figure[svg/@width]"


@dataclass(frozen=True)
class PrintedTurn:
    """What stands under one heading of a report: a turn, a position, or the end of the game."""

    title: str
    headline: str
    words: Markup
    map: Markup


@dataclass(frozen=True)
class PrintedReport:
    title: str
    particulars: str
    turns: tuple[PrintedTurn, ...]


@dataclass(frozen=True)
class KeptPage:
    body: Markup
    text: str
    # The first paragraph of the first article.
    opening: str
    # Each section's link and title.
    contents: tuple[tuple[str, str], ...]
    reports: tuple[PrintedReport, ...]


def read_kept_page(content: bytes) -> KeptPage:
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    body = lxml.html.document_fromstring(content + b"<body>", parser).body
    for private in body.xpath(" | ".join(_PRIVATE)):
        private.drop_tree()
    _make_accessible(body)
    links = body.xpath("//nav[@id='contents']//a[@href]")
    return KeptPage(
        body=Markup.escape(body.text or "") + _html(body),
        text=" ".join(" ".join(body.itertext()).split()),
        opening=_text(body.xpath(_OPENING)),
        contents=tuple((link.get("href"), _text([link])) for link in links),
        reports=tuple(map(_report, body.xpath("//section[@class='game']"))),
    )


def _make_accessible(body: HtmlElement) -> None:
    """For a place inside the site's own `main`, with no landmark to compete with the site's."""
    for main in body.xpath("//main"):
        main.tag = "div"
    for section in body.iter("section"):
        section.attrib.pop("aria-label", None)
    for aside in body.iter("aside"):
        aside.set("role", "note")
    for cell in body.xpath("//th[not(normalize-space())]"):
        cell.tag = "td"
    for box in body.xpath(_SCROLLING):
        box.set("tabindex", "0")
    level = 1
    for heading in list(body.iter(*_HEADINGS)):
        if not _text([heading]) and not len(heading):
            heading.tag = "div"
        elif (level := min(int(heading.tag[1]), level + 1)) < int(heading.tag[1]):
            heading.set("aria-level", str(level))


def _report(section: HtmlElement) -> PrintedReport:
    return PrintedReport(
        title=_text(section.xpath("header//h1")),
        particulars=_text(section.find_class("particulars")),
        turns=tuple(_turns(section)),
    )


def _turns(section: HtmlElement) -> Iterator[PrintedTurn]:
    """What comes before the first heading, such as a correction, goes with the first turn."""
    headers = section.xpath("header[@class='turn']")
    groups: list[list[HtmlElement]] = [[]]
    for child in section:
        if child in headers[1:]:
            groups.append([])
        elif child.tag != "header" and "back" not in child.classes:
            groups[-1].append(child)
    for header, group in zip(headers, groups, strict=False):
        maps = [each for each in group if each.get("class") == "map"][-1:]
        yield PrintedTurn(
            title=_text(header.iter("h2")),
            headline=_text(header.find_class("headline")),
            words=Markup.escape(header.tail or "") + _html(e for e in group if e not in maps),
            map=_html(drawing for figure in maps for drawing in figure),
        )


def _text(elements: Iterable[HtmlElement]) -> str:
    return " ".join(word for each in elements for word in each.text_content().split())


def _html(elements: Iterable[HtmlElement]) -> Markup:
    return Markup("".join(lxml.html.tostring(each, encoding="unicode") for each in elements))
