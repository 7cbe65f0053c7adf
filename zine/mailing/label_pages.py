"""Sets fitted words on otherwise empty pages: labels, envelopes, and what goes on a panel."""

import gc
import io
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pikepdf

from zine.mailing.fitting import LEADING, Block
from zine.mailing.stock import Box, Pair
from zine.source.mistakes import Findings
from zine.typeset.engine import Pdf, typesetter
from zine.typeset.pasteup import print_at_full_size, saved
from zine.typeset.templates import fill

# About this many blocks are laid out at once, so that a long list takes no more memory.
_BATCH = 2000


@dataclass(frozen=True)
class Sheet:
    blocks: Sequence[Block]
    outlines: Sequence[Box] = ()


def lettered(root: Path, title: str, size: Pair, sheets: Sequence[Sheet], found: Findings) -> Pdf:
    found.settle()
    step = max(1, _BATCH // (1 + max(len(sheet.blocks) for sheet in sheets)))
    batches: list[Pdf] = []
    with typesetter(root, found, {}) as lay_out:
        for start in range(0, len(sheets), step):
            if batches:
                gc.collect()
            some = sheets[start : start + step]
            html = fill(root, "labels.html", title=title, size=size, sheets=some, leading=LEADING)
            batches.append(lay_out(html).pdf())
    return _joined(batches)


def _joined(batches: Sequence[Pdf]) -> Pdf:
    with ExitStack() as stack:
        first, *rest = (stack.enter_context(pikepdf.open(io.BytesIO(b.content))) for b in batches)
        for each in rest:
            first.pages.extend(each.pages)
        print_at_full_size(first)
        return saved(first)
