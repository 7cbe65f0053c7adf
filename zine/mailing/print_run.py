"""The print run: every posted copy of an issue, with its panel addressed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from zine.graphics.fonts import POINTS_PER_MM
from zine.mailing.embedded_font import shape
from zine.mailing.imposition import Imposer, Layers, Placed, impose, with_centre
from zine.mailing.label_settings import LabelSettings
from zine.mailing.labels import TAG_POINTS, tag
from zine.mailing.slips import set_slips, slips_of
from zine.mailing.sorting import posted
from zine.mailing.stock import Box
from zine.mailing.text_boxes import (
    LEADING,
    TYPESET,
    TYPEWRITTEN,
    TextBox,
    TextPage,
    Typefaces,
    Words,
    fit,
    line_ems,
    reported,
)
from zine.mailing.text_pages import set_text_pages
from zine.source.bundled import asset
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.published import Copy, Panel, Published
from zine.source.remedies import Act, Remedy
from zine.typeset.typesetter import Pdf

_ADDRESS_POINTS, _CROSS_POINTS = 11, 8


def _typefaces(theme: str) -> Typefaces:
    fonts = asset("themes.yaml").get(theme, {}).get("table_fonts", ())
    return TYPEWRITTEN if TYPEWRITTEN.text in fonts else TYPESET


def measure_addresses(theme: str, copies: Sequence[Copy]) -> None:
    """Their widths and glyphs are remembered, and are most of the work of filling in the panels."""
    face = _typefaces(theme)
    for copy in copies:
        for words in face.address(copy.name, copy.address, _ADDRESS_POINTS):
            for line in words.lines:
                line_ems(line, words.font)
                shape(line, words.font)


class PanelFiller:
    """Fills in the blanks of each reader's mailing panel."""

    def __init__(self, record: Published, panel: Panel, credit: str, findings: Findings) -> None:
        self._record, self._credit, self._findings = record, credit, findings
        self._boxes = {name: Box(*edges) for name, edges in panel.blanks.items()}
        self._type = _typefaces(panel.theme)

    def _words(
        self, blank: str, words: list[Words], what: str, remedy: str, align: str = "left"
    ) -> list[TextBox]:
        if blank in self._boxes:
            block = fit(words, self._boxes[blank], align, prose=blank == "note")
            return reported(block, what, remedy, self._findings)
        if any(any(each.lines) for each in words):
            message = f'{what} is left out: the panel has no element with id="blank-{blank}".'
            self._findings.warn(Mistake(f"{message} Write it by hand."))
        return []

    def _cross(self, blank: str, wanted: bool) -> list[TextBox]:
        if not wanted or blank not in self._boxes:
            return []
        box = self._boxes[blank]
        top = box.top + (box.height - _CROSS_POINTS * LEADING / POINTS_PER_MM) / 2
        cross = Words(["X"], self._type.bold, _CROSS_POINTS)
        return [TextBox(replace(box, top=top).inset(-2, 0), [cross], "center")]

    def _see_pages(self, copy: Copy) -> str:
        pages = {self._record.game_pages.get(game, "") for game in copy.games} - {""}
        # A subzine's pages have letters, and 9 comes before 10.
        return ", ".join(sorted(pages, key=lambda page: (re.sub(r"\d", "", page), len(page), page)))

    def filled(self, copy: Copy) -> TextPage:
        face, whose, pages = self._type, f"{copy.name}'s", self._see_pages(copy)
        said = tag(copy, self._record, self._credit, says_renew="renew" not in self._boxes)
        address = face.address(copy.name, copy.address, _ADDRESS_POINTS)
        credit = [Words([said], face.tag, 9)]
        if "credit" not in self._boxes:
            address, credit = [Words([said], face.tag, TAG_POINTS), *address], []
        postal_class = [Words([copy.postal_class], face.tag, 8)]
        see = [Words([pages] if "page" in self._boxes else [], face.tag, 9)]
        lines = [" ".join(line.split()) for line in copy.note.strip().splitlines()]
        note = [Words(lines, face.note, 10)]
        shorten, widen = "Shorten it.", "Widen its blank in panel.html."
        return TextPage(
            [
                *self._words("class", postal_class, "The postal class", shorten, "right"),
                *self._words("credit", credit, f"{whose} credit", widen, "right"),
                *self._words("address", address, f"{whose} address", shorten),
                *self._cross("renew", copy.renew),
                *self._cross("see", bool(pages)),
                *self._words("page", see, f"{whose} list of pages", widen, "center"),
                *self._words("note", note, f"The personal note to {copy.name}", shorten),
            ]
        )


@dataclass(frozen=True)
class PrintRun(Pdf):
    # A copy's pages, with its blanks, and how many more a slip adds for each reader who has one.
    each: int
    for_slips: dict[str, int]


def _panel(folder: Folder, record: Published) -> Panel:
    if record.panel and "address" in record.panel.blanks:
        return record.panel
    if folder.is_published(record.issue):
        why = f"Issue {record.issue} was published with no marked place for an address"
    elif folder.settings.panel == "none":
        why = "The zine's mailing `panel` is `none`, so a copy has no place for an address"
    elif folder.settings.panel_place == "none":
        why = "The zine has no postal `address`, so a copy has no mailing panel"
    else:
        why = 'Your templates/panel.html has no element with id="blank-address"'
    remedies = [
        Remedy(Act.BUILD, record.issue, to="get issue.pdf for printing"),
        Remedy(Act.MAKE_LABELS, record.issue, to="address the copies"),
    ]
    raise Refusal.of(f"{why}.", remedies=remedies)


def _flat(pages: list[Layers], slip: list[Layers], panel: Panel, one_side: bool) -> list[Layers]:
    """A slip has sheets of its own, with nothing on their backs, before the last of the issue's."""
    if one_side:
        place = max(1, len(pages) - 1)
        return [*pages[:place], *slip, *pages[place:]]
    if len(pages) % 2:
        # A blank goes inside a back panel, which must stay outside.
        pages = [*pages[:-1], (), pages[-1]] if panel.page > 1 else [*pages, ()]
    if slip and len(pages) == panel.page == 2:
        # The only sheet is both covers, so it is made into two.
        pages = [pages[0], (), (), pages[1]]
    place = max(2, len(pages) - 2)
    return [*pages[:place], *(side for page in slip for side in (page, ())), *pages[place:]]


def _slip_pages(
    folder: Folder, record: Published, readers: set[str], imposer: Imposer, findings: Findings
) -> dict[str, list[Layers]]:
    """The pages of each of these readers who has a slip."""
    slips = [slip for slip in slips_of(record) if slip.reader in readers]
    if not slips:
        return {}
    layout, pdf = set_slips(folder, record, imposer.millimetres, slips, False, findings)
    # Where a slip runs on, its first page is the one that is kept.
    firsts = {a: n for n, leaf in reversed(list(enumerate(layout.leaves))) for a in leaf.anchors}
    starts = [firsts.get(f"slip-{number}", -1) for number in range(1, len(slips) + 1)]
    if starts != sorted(set(starts) - {-1}):
        message = (
            'Each slip must start a page, with id="slip-N", or a player could get another\'s. '
            "Mend this template, or delete it to use the program's own."
        )
        findings.add(Mistake(message, folder.root / "templates" / "slips.html"))
        findings.settle()
    pages, spans = imposer.take(pdf), map(slice, starts, [*starts[1:], pdf.pages])
    return {slip.reader: pages[span] for slip, span in zip(slips, spans, strict=True)}


def make_copies(
    folder: Folder,
    record: Published,
    issue: bytes,
    chosen: Sequence[Copy],
    how: LabelSettings,
    booklet: bool,
    findings: Findings,
) -> PrintRun:
    settings, panel = folder.settings, _panel(folder, record)
    readers = posted(chosen, how.order, settings.country)
    blanks = PanelFiller(record, panel, how.credit, findings)
    with Imposer(issue) as imposer:
        if not 0 < panel.page <= len(imposer.issue):
            message = f"Issue {record.issue}'s PDF has no page {panel.page}, where its panel was."
            raise Refusal.of(f"{message} Restore it from a backup.")
        panels = [*map(blanks.filled, readers)]
        filled = set_text_pages(folder.root, "Panels", imposer.millimetres, panels, findings)
        slips = _slip_pages(folder, record, {copy.reader for copy in readers}, imposer, findings)
        one_side = settings.postage.printed == "one side"

        def made_up(pages: list[Layers], slip: list[Layers]) -> list[Layers]:
            return with_centre(pages, slip) if booklet else _flat(pages, slip, panel, one_side)

        plain, run = made_up(imposer.issue, []), list[list[Layers]]()
        for_slips = {}
        for copy, words in zip(readers, imposer.take(filled), strict=True):
            addressed = imposer.issue.copy()
            addressed[panel.page - 1] += words
            first = made_up(addressed, slips.get(copy.reader, []))
            if copy.reader in slips:
                for_slips[copy.reader] = len(first) - len(plain)
            # Several go in one wrapper, with the addressed one outside.
            run += [first, *[plain] * (copy.copies - 1)]
        if booklet:
            impose(imposer, run, settings.booklet)
        else:
            for pages in run:
                for layers in pages:
                    imposer.print(imposer.size, Placed(layers))
        done = imposer.finished()
        return PrintRun(done.content, done.pages, len(plain), for_slips)
