"""The issue as one self-contained web page, and as plain text."""

import base64
import io
import re
import textwrap
from dataclasses import replace
from pathlib import Path
from urllib.request import url2pathname

from inscriptis import get_text
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.model.config import ParserConfig
from PIL import Image, ImageOps

from zine.edition.views import Edition, GameReport
from zine.typeset.templates import fill

TEXT_WIDTH = 72
LARGEST_PICTURE = (1400, 1400)

_AS_THEY_ARE = {".ttf": "font/ttf", ".svg": "image/svg+xml"}
_RULES = {"1": "=====", "2": "---"}


def web_page(edition: Edition, root: Path, contacts: bool) -> str:
    """A web page travels further than the paper, so players' details are left out unless asked."""
    sections = tuple(
        replace(each, contacts=()) if isinstance(each, GameReport) and not contacts else each
        for each in edition.sections
    )
    html = fill(root, "web.html", edition=replace(edition, sections=sections), medium="web")
    return re.sub(
        r'(src="|url\(")file://([^"]+)', lambda found: found[1] + _embedded(found[2]), html
    )


def _embedded(address: str) -> str:
    path = Path(url2pathname(address))
    if kind := _AS_THEY_ARE.get(path.suffix.lower()):
        content = path.read_bytes()
    else:
        # Saved afresh, which also drops whatever a camera recorded of where it was.
        with Image.open(path) as picture:
            is_photo = picture.format == "JPEG"
            upright = ImageOps.exif_transpose(picture).convert("RGB" if is_photo else "RGBA")
        upright.thumbnail(LARGEST_PICTURE)
        upright.save(buffer := io.BytesIO(), "JPEG" if is_photo else "PNG")
        kind, content = f"image/{'jpeg' if is_photo else 'png'}", buffer.getvalue()
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def plain_text(edition: Edition, root: Path) -> str:
    html = fill(root, "web.html", edition=edition, medium="text")
    # What the page shows by type and rules, plain text must show by signs.
    html = re.sub(
        r"<h([1-6])\b[^>]*>(.*?)</h\1>",
        lambda h: "<p>{0} {1} {0}</p>".format(_RULES.get(h[1], "-"), h[2]),
        html,
    )
    for pattern, plain in (
        (r"<u>(.*?)</u>", r"[\1]"),
        (r'<img [^>]*alt="([^"]*)"[^>]*>', r"[Picture: \1]"),
        (r'<li data-number="([^"]*)">', r"<div>\1 "),
        (r"</?ol\b[^>]*>", "<p></p>"),
    ):
        html = re.sub(pattern, plain, html)
    lines = []
    for line in (
        get_text(html, ParserConfig(css=CSS_PROFILES["strict"])).replace("\xa0", " ").split("\n")
    ):
        indent = " " * (len(line) - len(line.lstrip()))
        wrapped = textwrap.wrap(
            line.strip(),
            TEXT_WIDTH,
            initial_indent=indent[:8],
            subsequent_indent=indent[:8],
            break_long_words=False,
            break_on_hyphens=False,
        )
        lines += wrapped or [""]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip() + "\n"
