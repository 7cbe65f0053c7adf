"""An issue's pages and its screen edition, kept so that they are set only when they change."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path

from pydantic import TypeAdapter

from zine.edition.views import Edition
from zine.graphics.fonts import fonts_state
from zine.graphics.pictures import files_named
from zine.source.cache import Cache, digest
from zine.source.file_cache import folder_state
from zine.source.mistakes import Findings
from zine.source.published import Panel
from zine.typeset.issue import Pages, Typesetting
from zine.typeset.rendering import Renderer
from zine.typeset.screen import Recorded, Recorder, ScreenRenderer
from zine.typeset.typesetter import Pdf

# These reach the pages only through the HTML. Any other file may be one that a style sheet uses.
_READ_AS_TEXT = (".yaml", ".yml", ".md", ".txt", ".docx", ".csv", ".tsv", ".xlsx", ".eml")


def _packed(pages: Pages, layouts: list[Recorded], edition: Edition) -> bytes:
    fields = vars(pages) | {
        "pdf": pages.pdf.pages,
        "panel": pages.panel and dict(pages.panel),
        "fillers": list(map(edition.fillers.index, pages.fillers)),
        "layouts": list(map(asdict, layouts)),
    }
    del fields["screen"]
    return json.dumps(fields).encode() + b"\n" + pages.pdf.content


def _unpacked(kept: bytes, edition: Edition) -> tuple[Pages, list[Recorded]]:
    line, _, content = kept.partition(b"\n")
    fields = json.loads(line)
    layouts = TypeAdapter(list[Recorded]).validate_python(fields.pop("layouts"))
    fields["pdf"] = Pdf(content, fields["pdf"])
    fields["panel"] = fields["panel"] and Panel.model_validate(fields["panel"])
    fields["fillers"] = tuple(edition.fillers[index] for index in fields["fillers"])
    return Pages(**fields | {"sparse": tuple(fields["sparse"])}), layouts


def issue_pages(
    edition: Edition,
    root: Path,
    texts: Mapping[Path, str],
    findings: Findings,
    renderer: Renderer,
    screen: bool = False,
) -> Pages:
    """They are not laid out again when only what they do not show has changed."""
    typesetting, cache = Typesetting(edition, root), Cache(root)
    state, inputs = _styles_and_pictures(root), typesetting.inputs(renderer)
    key = "pages-" + digest(state, fonts_state(), *inputs)
    own, packed = Findings(), cache.get(key)
    kept = _unpacked(packed, edition) if packed else None
    # To be laid out again they need their pictures, which the cache may have dropped.
    if kept and screen and not all(map(Path.exists, files_named(kept[0].source))):
        kept = None

    def keep(key: str, content: bytes) -> None:
        # A warning names a line, which may move while the pages stay the same.
        if not own.warnings and _styles_and_pictures(root) == state:
            cache.put(key, content)

    if screen or not kept:
        renderer = renderer.suited_to(sum(map(len, inputs)))
    recorder = Recorder(renderer)
    try:
        if kept:
            pages, layouts = kept
        else:
            pages, layouts = typesetting.pages(own, texts, "issue.html", recorder), recorder.layouts
            keep(key, _packed(pages, layouts, edition))
        if screen:
            in_colour = typesetting.in_colour()
            key = "screen-" + digest(key, *in_colour.inputs())
            if not (pdf := cache.get(key)):
                again = ScreenRenderer(renderer, layouts, recorder.drawn, edition.look.accent)
                keep(key, pdf := in_colour.pages(own, texts, "issue.html", again).pdf.content)
            pages = replace(pages, screen=pdf)
    finally:
        findings.warn(*own.warnings)
    recorder.drawn.clear()
    if screen or not kept:
        renderer.free_documents()
    return pages


def _styles_and_pictures(root: Path) -> str:
    def may_be_used(name: str) -> bool:
        return not name.lower().endswith(_READ_AS_TEXT) or name.startswith("templates/")

    # Only a style of the editor's own could name an attachment, and the letters are many.
    without = () if (root / "templates").exists() else ("post",)
    return folder_state(root, "styles", may_be_used, without)
