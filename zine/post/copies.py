"""The print run: every posted copy of an issue, with its panel addressed."""

from collections.abc import Sequence

from zine.post.booklet import impose
from zine.post.labelling import Labelling
from zine.post.lettering import lettered
from zine.post.panels import Blanks
from zine.post.press import Layers, Press
from zine.post.sorting import posted
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.published import Copy, Panel, Published
from zine.typeset.engine import Pdf
from zine.typeset.measure import POINTS_PER_MM


def _panel(folder: Folder, record: Published) -> Panel:
    if record.panel and "address" in record.panel.blanks:
        return record.panel
    if folder.is_published(record.issue):
        why = f"Issue {record.issue} was published with no marked place for an address"
    elif folder.settings.panel == "none":
        why = "zine.yaml says `panel: none`, so a copy has no place for an address"
    else:
        why = 'Your templates/panel.html has no element with id="blank-address"'
    raise Refusal.of(
        f"{why}. Print issue.pdf from `zine build {record.issue}`, "
        f"and address the copies with `zine labels {record.issue}`."
    )


def _whole_sheets(pages: list[Layers], panel: Panel) -> list[Layers]:
    """A blank goes inside a back panel, which must stay outside."""
    place = len(pages) - (panel.page > 1)
    return [*pages[:place], *[()] * (len(pages) % 2), *pages[place:]]


def make_copies(
    folder: Folder,
    record: Published,
    issue: bytes,
    chosen: Sequence[Copy],
    how: Labelling,
    booklet: bool,
    findings: Findings,
) -> Pdf:
    settings, panel = folder.settings, _panel(folder, record)
    readers = posted(chosen, how.order, settings.country)
    blanks = Blanks(record, panel, how.credit, findings)
    with Press(issue) as press:
        if not 0 < panel.page <= len(press.issue):
            message = f"Issue {record.issue}'s PDF has no page {panel.page}, where its panel was."
            raise Refusal.of(f"{message} Restore it from a backup.")
        size = press.size[0] / POINTS_PER_MM, press.size[1] / POINTS_PER_MM
        filled = lettered(folder.root, "Panels", size, [*map(blanks.filled, readers)], findings)
        run: list[list[Layers]] = []
        for copy, words in zip(readers, press.take(filled), strict=True):
            addressed = press.issue.copy()
            addressed[panel.page - 1] += (words,)
            # Several go in one wrapper, with the addressed one outside.
            run += [addressed, *[press.issue] * (copy.copies - 1)]
        if booklet:
            impose(press, run, settings.booklet)
        else:
            one_side = settings.postage.printed == "one side"
            for pages in run:
                for layers in pages if one_side else _whole_sheets(pages, panel):
                    press.print(press.size, (layers, 1, 0, 0))
        return press.finished()
