"""The print run: every posted copy of an issue, with its panel addressed."""

from collections.abc import Sequence
from dataclasses import dataclass

from zine.graphics.fonts import POINTS_PER_MM
from zine.mailing.booklet import impose, with_centre
from zine.mailing.label_pages import lettered
from zine.mailing.labelling import Labelling
from zine.mailing.panels import Blanks
from zine.mailing.pdf_overlay import Layers, Press
from zine.mailing.slips import slip_pages, slips_of
from zine.mailing.sorting import posted
from zine.mailing.stock import Pair
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.published import Copy, Panel, Published
from zine.source.remedies import Act, Remedy
from zine.typeset.engine import Pdf


@dataclass(frozen=True)
class Run(Pdf):
    # A copy's pages, with its blanks, and how many more a slip adds for each reader who has one.
    each: int
    for_slips: dict[str, int]


def _panel(folder: Folder, record: Published) -> Panel:
    if record.panel and "address" in record.panel.blanks:
        return record.panel
    if folder.is_published(record.issue):
        why = f"Issue {record.issue} was published with no marked place for an address"
    elif folder.settings.panel == "none":
        why = "zine.yaml says `panel: none`, so a copy has no place for an address"
    else:
        why = 'Your templates/panel.html has no element with id="blank-address"'
    remedies = [
        Remedy(Act.BUILD, record.issue, to="get issue.pdf for printing"),
        Remedy(Act.MAKE_LABELS, record.issue, to="address the copies"),
    ]
    raise Refusal.of(f"{why}.", remedies=remedies)


def _whole_sheets(pages: list[Layers], panel: Panel) -> list[Layers]:
    """A blank goes inside a back panel, which must stay outside."""
    place = len(pages) - (panel.page > 1)
    return [*pages[:place], *[()] * (len(pages) % 2), *pages[place:]]


def _flat(pages: list[Layers], slip: list[Layers], panel: Panel, one_side: bool) -> list[Layers]:
    """A slip has sheets of its own, with nothing on their backs, before the last of the issue's."""
    if one_side:
        place = max(1, len(pages) - 1)
        return [*pages[:place], *slip, *pages[place:]]
    pages = _whole_sheets(pages, panel)
    if slip and len(pages) == panel.page == 2:
        # The only sheet is both covers, so it is made into two.
        pages = [pages[0], (), (), pages[1]]
    place = max(2, len(pages) - 2)
    return [*pages[:place], *(side for page in slip for side in (page, ())), *pages[place:]]


def _slips(
    folder: Folder, record: Published, readers: set[str], press: Press, size: Pair, found: Findings
) -> dict[str, list[Layers]]:
    """The pages of each of these readers who has one."""
    slips = [slip for slip in slips_of(record) if slip.reader in readers]
    if not slips:
        return {}
    pdf, spans = slip_pages(folder, record, slips, size, found)
    pages: list[Layers] = [(page,) for page in press.take(pdf)]
    return {reader: pages[span] for reader, span in spans.items()}


def make_copies(
    folder: Folder,
    record: Published,
    issue: bytes,
    chosen: Sequence[Copy],
    how: Labelling,
    booklet: bool,
    findings: Findings,
) -> Run:
    settings, panel = folder.settings, _panel(folder, record)
    readers = posted(chosen, how.order, settings.country)
    blanks = Blanks(record, panel, how.credit, findings)
    with Press(issue) as press:
        if not 0 < panel.page <= len(press.issue):
            message = f"Issue {record.issue}'s PDF has no page {panel.page}, where its panel was."
            raise Refusal.of(f"{message} Restore it from a backup.")
        size = press.size[0] / POINTS_PER_MM, press.size[1] / POINTS_PER_MM
        filled = lettered(folder.root, "Panels", size, [*map(blanks.filled, readers)], findings)
        slips = _slips(folder, record, {copy.reader for copy in readers}, press, size, findings)
        one_side = settings.postage.printed == "one side"

        def made_up(pages: list[Layers], slip: list[Layers]) -> list[Layers]:
            return with_centre(pages, slip) if booklet else _flat(pages, slip, panel, one_side)

        plain, run = made_up(press.issue, []), list[list[Layers]]()
        for_slips = {}
        for copy, words in zip(readers, press.take(filled), strict=True):
            addressed = press.issue.copy()
            addressed[panel.page - 1] += (words,)
            first = made_up(addressed, slips.get(copy.reader, []))
            if copy.reader in slips:
                for_slips[copy.reader] = len(first) - len(plain)
            # Several go in one wrapper, with the addressed one outside.
            run += [first, *[plain] * (copy.copies - 1)]
        if booklet:
            impose(press, run, settings.booklet)
        else:
            for pages in run:
                for layers in pages:
                    press.print(press.size, (layers, 1, 0, 0))
        done = press.finished()
        return Run(done.content, done.pages, len(plain), for_slips)
