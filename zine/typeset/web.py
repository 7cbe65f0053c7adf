"""The issue as one self-contained web page, and as plain text."""

import io
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from html import unescape
from pathlib import Path

from inscriptis import get_text
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.model.config import ParserConfig
from markupsafe import Markup

from zine.edition.body import Body, Chunk
from zine.edition.file_sections import anchors_in
from zine.edition.public import for_the_public
from zine.edition.views import Article, Edition, GameReport, Part, Section
from zine.graphics.pictures import data_address, for_the_web, has_metadata, local_path
from zine.source.supplied_pdf import as_printed
from zine.typeset.templates import fill
from zine.typeset.text_fitting import PICTURE, REFERENCE, with_game_prose

_LOGO_PIXELS = 480
TEXT_WIDTH = 72
SUPPLIED_PIXELS = 1100

_NUMBERED = re.compile(r" *(\* |\(?\w{1,4}\) |\d{1,3}\. )")
_FONTS = (".ttf", ".otf", ".woff", ".woff2")
_NAMED_FILE = re.compile(r"""((?:src=|url\()["']?)(file://[^"'\s)>]+)""")
_STYLE_OR_TAG = re.compile(r"(<style\b.*?</style>)|<\w(?=[^<>]*file://)[^<>]*>", re.S | re.I)
_ATTRIBUTE = re.compile(r"""([\w:-]+)=("[^"]*"|'[^']*'|[^\s>]+)""")
_HELD_PICTURE = re.compile(r"data:image/(?!svg)[\w.+-]+;base64,[A-Za-z0-9+/]+=*")
_BAR = f"<p>{'#' * TEXT_WIDTH}</p>"
# Stands for a space that must be neither dropped nor broken at. It is no character of any text.
_TIE = "\ufdd0"
_ORDER = re.compile(r'<span class="order">(?:[^<]|<(?!/?span)|<span[^>]*>[^<]*</span>)*+</span>')


def _supplied_pages(part: Part, pictured: bool) -> Iterator[Markup]:
    """Each page as a picture, with its words. The file itself may hold more than it shows."""
    import pypdfium2

    with as_printed(local_path(part.supplied)) as printed:
        printed.save(content := io.BytesIO())
    with pypdfium2.PdfDocument(content.getvalue()) as pdf:
        for number, page in enumerate(pdf, 1):
            name = f"{part.title}, page {number}"
            words = page.get_textpage().get_text_bounded().replace("\x02", "").strip()
            if not pictured:
                lines = words.splitlines() or [f"[{name} is a picture.]"]
                yield Markup("<p>{}</p>").format(Markup("<br>").join(lines))
                continue
            picture = page.render(scale=SUPPLIED_PIXELS / max(page.get_size()) * 1.3).to_pil()
            picture.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=70)
            text = Markup("<details><summary>The text of page {}</summary><p>{}</p></details>")
            yield Markup('<div class="supplied"><img src="{}" alt="{}">{}</div>').format(
                data_address("image/jpeg", jpeg.getvalue()),
                name,
                text.format(number, words) if words else "",
            )


def _unpaged(edition: Edition, pictured: bool) -> Edition:
    """With no pages, an article is not split, and a reference names its section."""
    titles = {anchor: each.title for each in edition.sections for anchor in anchors_in(each)}
    halves = {each.anchor: each for each in edition.sections if isinstance(each, Article)}

    def picture(found: re.Match[str]) -> str:
        if not pictured:
            return f"{found['figure'] or ''}[Picture]"
        address = for_the_web(unescape(found["src"]))
        return f'{found["figure"] or ""}<img src="{address}" alt="{found["alt"]}">'

    def reference(found: re.Match[str]) -> str:
        words = found["words"] or Markup("“{}”").format(titles.get(found["anchor"]) or "nearby")
        return f'<a href="#{found["anchor"]}">{words}</a>'

    def changed(html: str) -> str:
        html = re.sub(r'<div class="divider" data-words="([^"]*)"[^>]*>', r"\g<0>\1", html)
        return REFERENCE.sub(reference, PICTURE.sub(picture, html))

    def whole(article: Article) -> Article:
        rest = halves[article.continued_on].body if article.continued_on else Body()
        html = changed(article.body.__html__() + rest.__html__())
        if isinstance(article, Part) and article.supplied:
            html = "".join(_supplied_pages(article, pictured))
        return replace(article, body=Body((Chunk(Markup(f'<div class="prose">{html}</div>')),)))

    sections: list[Section] = []
    for each in filter(None, (*edition.sections, edition.beside_panel, *edition.fillers)):
        if not isinstance(each, Article):
            sections.append(
                with_game_prose(each, changed) if isinstance(each, GameReport) else each
            )
        elif not each.continued_from:
            sections.append(whole(each))
    return replace(edition, sections=tuple(sections), cover=edition.cover and whole(edition.cover))


def web_page(edition: Edition, root: Path, contacts: bool) -> str:
    """A web page travels further than the paper, so readers' details are left out unless asked."""
    logo = edition.look.logo and for_the_web(edition.look.logo, _LOGO_PIXELS)
    edition = replace(_unpaged(edition, pictured=True), look=replace(edition.look, logo=logo))
    shown = edition if contacts else for_the_public(edition)
    return with_files_embedded(fill(root, "web.html", edition=shown, medium="web"))


def with_files_embedded(html: str) -> str:
    """The fonts and pictures that templates name, or hold. A picture's metadata is left behind."""

    def held(found: re.Match[str]) -> str:
        # Text that only looks like a picture is left as it is.
        with suppress(OSError, ValueError):
            if has_metadata(found[0]):
                return for_the_web(found[0])
        return found[0]

    def attribute(found: re.Match[str]) -> str:
        return with_named_files(found[0]) if found[1].lower() in ("src", "style") else found[0]

    def markup(found: re.Match[str]) -> str:
        return with_named_files(found[0]) if found[1] else _ATTRIBUTE.sub(attribute, found[0])

    # Anywhere else, a file's address is in someone's own words.
    return _STYLE_OR_TAG.sub(markup, _HELD_PICTURE.sub(held, html))


def with_named_files(source: str) -> str:
    """A style sheet or an attribute, with each file in place of its address."""

    def named(found: re.Match[str]) -> str:
        path = local_path(found[2])
        if path.suffix.lower() in _FONTS:
            return found[1] + data_address(f"font/{path.suffix[1:].lower()}", path.read_bytes())
        return found[1] + for_the_web(found[2])

    return _NAMED_FILE.sub(named, source)


def plain_text(edition: Edition, root: Path) -> str:
    html = fill(root, "web.html", edition=_unpaged(edition, pictured=False), medium="text")
    # What the page shows by type and rules, plain text must show by signs.
    for pattern, plain in (
        (r'(?s)(<header class="part-head">)(.*?</header>)', rf"\1{_BAR}\2{_BAR}"),
        (r"<h1\b[^>]*>(.*?)</h1>", r"<p>===== \1 =====</p>"),
        (r"<h2\b[^>]*>(.*?)</h2>", r"<p>--- \1 ---</p>"),
        (r"<h([3-6])\b[^>]*>(.*?)</h\1>", r"<p>- \2 -</p>"),
        (r'<t[dh](?= class="[^"]*\b(figure|right)\b)', r'\g<0> align="right"'),
        (r'(<span class="order">)<u>(.*?)</u>', r"\1[\2]"),
        (r'<sup class="note-call">(.*?)</sup>', r"[\1]"),
        (r'<li [^>]*data-number="([^"]*)"[^>]*>(\s*<p>)?', r"<div>\1 "),
        (r"</?ol\b[^>]*>", "<p></p>"),
        (r'<span class="line"[^>]*>', "<br>"),
        (r'<p class="entry[^"]*">(.*?)</p>', r"<div>\1</div>"),
        (r"(<table[^>]*>)\s*<caption>(.*?)</caption>", r"<p>\2</p>\1"),
        (r'<hr\b[^>]*>|(?=<section class="(box|picture)")', "<p>* * *</p>"),
        (r'<li class="depth-[1-9]">', "<li>... "),
    ):
        html = re.sub(pattern, plain, html)
    html = re.sub(
        r'<span class="pad"[^>]*data-pad="([^"]*)">', lambda pad: _TIE * len(pad[1]), html
    )
    text = get_text(_ORDER.sub(_tied, html), ParserConfig(css=CSS_PROFILES["strict"]))
    lines = (each for line in text.split("\n") for each in _wrapped(line.rstrip()))
    text = "\n".join(line.replace(_TIE, " ").rstrip() for line in lines)
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def _tied(order: re.Match[str]) -> str:
    """An order stays on one line, unless it would take most of it."""
    if len(Markup(order[0]).striptags()) > TEXT_WIDTH * 0.7:
        return order[0]
    return re.sub(r"\s+(?![^<]*>)", _TIE, order[0])


def _wrapped(line: str) -> list[str]:
    # A table's rows stay whole, within reason, or its figures would fall under other heads.
    if len(line) <= TEXT_WIDTH * (2 if "  " in line.lstrip() else 1):
        return [line]
    indent = " " * min(len(line) - len(line.lstrip()), 8)
    number = _NUMBERED.match(line)
    return textwrap.wrap(
        line.lstrip(),
        TEXT_WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + " " * (len(number[1]) if number else 0),
        break_long_words=False,
        break_on_hyphens=False,
    )
