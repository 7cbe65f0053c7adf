"""Page numbers: the issue's own, a subzine's, and none on the covers or the centre spread."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from zine.edition.file_sections import anchors_in
from zine.edition.views import BACK, SPREAD, Edition, Part
from zine.typeset.boxes import Leaf, first_pages

COVER = "Cover"
BACK_COVER = "Back"
CENTRE = "Centre"

_IN_WORDS = {COVER: "the cover", BACK_COVER: "the back cover", CENTRE: "the centre pages"}


class Folios:
    """Before the layout it leaves the counting to CSS. Pieces set afterwards are told the page."""

    def __init__(self, edition: Edition, leaves: Sequence[Leaf] = ()) -> None:
        self._look = edition.look
        self._sections = {
            anchor: section for section in edition.sections for anchor in anchors_in(section)
        }
        self._prefixes = {
            part.anchor: part.prefix for part in edition.sections if isinstance(part, Part)
        }
        self.anchors = self._sections.keys()
        self.labels = self._labels(leaves)
        self._found = {anchor: self.labels[page] for anchor, page in first_pages(leaves).items()}

    def _labels(self, leaves: Sequence[Leaf]) -> list[str]:
        counts: Counter[str] = Counter()
        labels = []
        for number, leaf in enumerate(leaves, self._look.numbered_covers):
            counts[leaf.run] += 1
            if prefix := self._prefixes.get(leaf.run):
                labels.append(f"{prefix}{counts[leaf.run]}")
            elif leaf.run == BACK and not self._look.numbered_covers:
                labels.append(BACK_COVER)
            else:
                labels.append(str(number or COVER))
        return labels

    def known(self, anchor: str) -> str:
        section = self._sections.get(anchor)
        if section and section.place == SPREAD and section.kind == "picture":
            return CENTRE
        if section and section.run == BACK and not self._look.numbered_covers:
            return BACK_COVER
        return self._found.get(anchor, "")

    def _counted(self, anchor: str, *styles: str) -> Markup:
        link = '<a class="folio {}" href="#{}"></a>'
        return Markup(link).format(" ".join(styles), anchor)

    def number(self, anchor: str) -> Markup:
        """As in the contents. A subzine is listed at the issue's page, where it can be found."""
        section = self._sections[anchor]
        if label := self.known(anchor):
            return Markup.escape(label)
        if (prefix := self._prefixes.get(section.run)) and not isinstance(section, Part):
            return prefix + self._counted(anchor, f"of-{section.run}")
        return self._counted(anchor)

    def in_words(self, anchor: str) -> Markup:
        """`page 7`, `page ED2` or `the cover`."""
        if label := self.known(anchor):
            return Markup.escape(_IN_WORDS.get(label, f"page\xa0{label}"))
        section = self._sections[anchor]
        if self._prefixes.get(section.run) and not isinstance(section, Part):
            return "page\xa0" + self.number(anchor)
        return self._counted(anchor, "in-words")
