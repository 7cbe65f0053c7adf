"""Tests of logic skip the layout, which would take most of their time.

Their issue is filled in from the real templates, and its PDF is a blank page that carries the text.
`@pytest.mark.laid_out` gives one of them real pages.
"""

import io
from contextlib import nullcontext
from unittest.mock import patch

import lxml.html
import pikepdf
import pytest
from editor import UNSET_TEXT

from zine.typeset.engine import Pdf
from zine.typeset.issue import Pages, Typesetting

LOGIC = (
    "accounts",
    "actions",
    "downfall",
    "gamekit",
    "parlement",
    "play",
    "postroom",
    "reading",
    "records",
    "source",
    "variants",
)
_INLINE = ("a", "b", "i", "em", "strong", "span", "u", "s", "del", "small", "abbr", "sup", "sub")


def unset_pages(edition, root, *_):
    html = Typesetting(edition, root).html()
    body = lxml.html.fromstring(html).body
    for element in body.iter():
        if element.tag not in _INLINE:
            element.text, element.tail = f"\n{element.text or ''}", f"\n{element.tail or ''}"
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.docinfo[UNSET_TEXT] = body.text_content().replace("\u00ad", "")
        pdf.save(content := io.BytesIO(), deterministic_id=True)
    numbers = {section.anchor: "1" for section in edition.sections}
    return Pages(Pdf(content.getvalue(), 1), 1, {}, numbers, None, (), (), html)


def without_layout():
    return patch("zine.actions.build.issue_pages", unset_pages)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    if item.path.parent.name not in LOGIC or item.get_closest_marker("laid_out"):
        return (yield)
    reads_labels = item.path.parent.name in ("accounts", "actions")
    no_labels = patch("zine.actions.build._labels", lambda *_: Pdf(b"", 0))
    with without_layout(), nullcontext() if reads_labels else no_labels:
        return (yield)
