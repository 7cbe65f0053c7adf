"""Tests of logic skip the layout, which would take most of their time.

Everything else runs, the templates too. Only WeasyPrint's part is replaced: each document becomes
one blank page that carries its text. `@pytest.mark.laid_out` gives a test real pages.
"""

import io
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from unittest.mock import patch

import lxml.etree
import lxml.html
import pikepdf
import pytest
from editor import UNSET_TEXT

from zine.edition.views import MAIN
from zine.source.mistakes import Refusal
from zine.typeset.boxes import Leaf
from zine.typeset.issue import Typesetting
from zine.typeset.rendering import Drawn, Rendered, Renderer
from zine.typeset.weasyprint_loader import weasyprint

# Once this is loaded, a build starts no second process to load it. Under Wine there may be
# no Pango.
with suppress(Refusal):
    weasyprint()

LOGIC = (
    "accounts",
    "actions",
    "desk",
    "downfall",
    "gamekit",
    "mailbox",
    "parlement",
    "play",
    "popular_demand",
    "postroom",
    "reading",
    "records",
    "source",
    "variants",
)
_INLINE = ("a", "b", "i", "em", "strong", "span", "u", "s", "del", "small", "abbr", "sup", "sub")


def _text_only(_renderer, html, _root):
    document = lxml.html.document_fromstring(html)
    lxml.etree.strip_elements(document, "title", "style", with_tail=False)
    for element in document.iter():
        if element.tag not in _INLINE:
            element.text, element.tail = f"\n{element.text or ''}", f"\n{element.tail or ''}"
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.docinfo[UNSET_TEXT] = document.text_content().replace("\u00ad", "")
        pdf.save(content := io.BytesIO(), deterministic_id=True)
    anchors = dict.fromkeys(map(str, document.xpath("//@id")), (0, 0))
    page = Leaf(MAIN, anchors, blanks={}, gap_top=0, gap_bottom=0)
    return Rendered([page], [], lambda _: Drawn(content.getvalue(), [], []))


@contextmanager
def without_layout():
    with (
        patch.multiple(Renderer, render=_text_only, free_documents=lambda _: None),
        patch.object(Typesetting, "in_colour", copy),
    ):
        yield


_skipping = ExitStack()


def set_layout(is_wanted):
    """For a worker, until it is told otherwise."""
    _skipping.close()
    if not is_wanted:
        _skipping.enter_context(without_layout())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    if item.path.parent.name not in LOGIC or item.get_closest_marker("laid_out"):
        return (yield)
    with without_layout():
        return (yield)
