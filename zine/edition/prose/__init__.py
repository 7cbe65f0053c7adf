"""The editor's writing as HTML, with every word kept and no markup let through."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from zine.edition.body import Block
from zine.edition.prose.parser import Prose, render, typographic
from zine.edition.prose.setting import Manuscript, Setting

__all__ = ["Manuscript", "Setting", "passage", "picture_block", "typographic"]


def passage(text: str, path: Path, first_line: int, setting: Setting) -> Markup:
    """Markdown that is part of another file, where it begins on `first_line`."""
    return render(Prose(text, path, setting.root, first_line).tokens())


def picture_block(path: Path, caption: str, options: Sequence[str]) -> Block:
    wide = "wide" in options
    html = Markup(
        '<figure class="picture"><img data-picture src="{}" alt="{}" data-size="{}" '
        'data-finish=""></figure>'
    )
    return Block(html.format(path.as_uri(), caption, "wide" if wide else "column"), wide)
