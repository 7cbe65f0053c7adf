"""Fills in the blanks of one reader's mailing panel."""

import re
from dataclasses import replace

from zine.graphics.fonts import POINTS_PER_MM
from zine.mailing.addressee import SET, TAG_POINTS, TYPED, tag
from zine.mailing.fitting import LEADING, Block, Words, fit, reported
from zine.mailing.label_pages import Sheet
from zine.mailing.stock import Box
from zine.source.assets import asset
from zine.source.mistakes import Findings, Mistake
from zine.source.published import Copy, Panel, Published

_CROSS_POINTS = 8


class Blanks:
    def __init__(self, record: Published, panel: Panel, credit: str, findings: Findings) -> None:
        self._record, self._credit, self._findings = record, credit, findings
        self._boxes = {name: Box(*edges) for name, edges in panel.blanks.items()}
        fonts = asset("themes.yaml").get(panel.theme, {}).get("table_fonts", ())
        self._type = TYPED if TYPED.text in fonts else SET

    def _words(
        self, blank: str, words: list[Words], what: str, remedy: str, align: str = "left"
    ) -> list[Block]:
        if blank in self._boxes:
            block = fit(words, self._boxes[blank], align, prose=blank == "note")
            return reported(block, what, remedy, self._findings)
        if any(any(each.lines) for each in words):
            message = f'{what} is left out: the panel has no element with id="blank-{blank}".'
            self._findings.warn(Mistake(f"{message} Write it by hand."))
        return []

    def _cross(self, blank: str, wanted: bool) -> list[Block]:
        if not wanted or blank not in self._boxes:
            return []
        box = self._boxes[blank]
        top = box.top + (box.height - _CROSS_POINTS * LEADING / POINTS_PER_MM) / 2
        cross = Words(["X"], self._type.bold, _CROSS_POINTS)
        return [Block(replace(box, top=top).inset(-2, 0), [cross], "center")]

    def _see_pages(self, copy: Copy) -> str:
        pages = {self._record.game_pages.get(game, "") for game in copy.games} - {""}
        # A subzine's pages have letters, and 9 comes before 10.
        return ", ".join(sorted(pages, key=lambda page: (re.sub(r"\d", "", page), len(page), page)))

    def filled(self, copy: Copy) -> Sheet:
        face, whose, pages = self._type, f"{copy.name}'s", self._see_pages(copy)
        said = tag(copy, self._record, self._credit, says_renew="renew" not in self._boxes)
        address = face.address(copy.name, copy.address, 11)
        credit = [Words([said], face.tag, 9)]
        if "credit" not in self._boxes:
            address, credit = [Words([said], face.tag, TAG_POINTS), *address], []
        postal_class = [Words([copy.postal_class], face.tag, 8)]
        see = [Words([pages] if "page" in self._boxes else [], face.tag, 9)]
        lines = [" ".join(line.split()) for line in copy.note.strip().splitlines()]
        note = [Words(lines, face.note, 10)]
        shorten, widen = "Shorten it.", "Widen its blank in panel.html."
        return Sheet(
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
