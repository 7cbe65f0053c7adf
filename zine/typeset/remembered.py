"""An issue's pages are not laid out again when only what they do not show has changed."""

import json
from collections.abc import Mapping
from pathlib import Path

from zine.edition.views import Edition
from zine.graphics.fonts import fonts_state
from zine.source.cache import Cache, digest, folder_state
from zine.source.mistakes import Findings
from zine.source.published import Panel
from zine.typeset.engine import Pdf
from zine.typeset.issue import Pages, Typesetting
from zine.typeset.rendering import Renderer

# These reach the pages only through the HTML. Any other file may be one that a style sheet uses.
_READ_AS_TEXT = (".yaml", ".yml", ".md", ".txt", ".docx", ".csv", ".tsv", ".xlsx", ".eml")


def _packed(pages: Pages, edition: Edition) -> bytes:
    fields = vars(pages) | {
        "pdf": pages.pdf.pages,
        "panel": pages.panel and dict(pages.panel),
        "fillers": list(map(edition.fillers.index, pages.fillers)),
    }
    return json.dumps(fields).encode() + b"\n" + pages.pdf.content


def _unpacked(kept: bytes, edition: Edition) -> Pages:
    line, _, content = kept.partition(b"\n")
    fields = json.loads(line)
    fields["pdf"] = Pdf(content, fields["pdf"])
    fields["panel"] = fields["panel"] and Panel.model_validate(fields["panel"])
    fields["fillers"] = tuple(edition.fillers[index] for index in fields["fillers"])
    return Pages(**fields | {"sparse": tuple(fields["sparse"])})


def issue_pages(
    edition: Edition, root: Path, texts: Mapping[Path, str], findings: Findings, renderer: Renderer
) -> Pages:
    typesetting, cache = Typesetting(edition, root), Cache(root)

    def others() -> str:
        return folder_state(root, lambda path: _is_style_or_picture(path, root))

    state, inputs = others(), typesetting.inputs()
    key = "pages-" + digest(state, fonts_state(), *inputs)
    if kept := cache.get(key):
        return _unpacked(kept, edition)
    own, renderer = Findings(), renderer.suited_to(sum(map(len, inputs)))
    try:
        pages = typesetting.pages(own, texts, "issue.html", renderer)
    finally:
        findings.warn(*own.warnings)
    renderer.free_documents()
    # A warning names a line, which may move while the pages stay the same.
    if not own.warnings and others() == state:
        cache.put(key, _packed(pages, edition))
    return pages


def _is_style_or_picture(path: Path, root: Path) -> bool:
    return path.suffix.lower() not in _READ_AS_TEXT or path.is_relative_to(root / "templates")
