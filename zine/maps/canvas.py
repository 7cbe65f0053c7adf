"""Collects shapes and lettering as SVG. It uses no ids, so that maps can share a document."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from zine.graphics.fonts import width_in_ems
from zine.maps.geometry import Box
from zine.maps.hatching import Ground, hatched
from zine.maps.palette import Palette
from zine.maps.style import BLACK, Face

# A map wider than this is shown on a screen at so many pixels to the unit.
_WIDE = 1300
_PIXELS = 0.54

# Some words, and the middle of their capitals.
Words = tuple[str, complex]


def origin(words: Words, face: Face, size: float) -> complex:
    text, middle = words
    return middle + complex(-width_in_ems(text, face.file), face.capital) * size / 2


class Canvas:
    """WeasyPrint pays by the element, so each call draws many things in one."""

    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self._elements: list[str] = []
        # Words that lie outside this are left out.
        self.window: Box | None = None

    def paint(
        self,
        paths: Iterable[str],
        fill: str = "none",
        stroke: str = "",
        width: float = 0,
        dashes: str = "",
    ) -> None:
        pen = f' stroke="{stroke}" stroke-width="{width:g}"' if stroke else ""
        if dashes:
            pen += f' stroke-dasharray="{dashes}"'
        if data := "".join(paths):
            self._elements.append(f'<path fill="{fill}"{pen} d="{data}"/>')

    def hatch(self, power: str, grounds: Sequence[Ground]) -> None:
        for each in self.palette.flags[power].hatching:
            paths = (hatched(ground, each) for ground in grounds)
            self.paint(paths, "none", self.palette.hatching_ink(power), each.width, each.dashes)

    def hatch_centres(self, grounds: Mapping[str, Ground]) -> None:
        """Of these provinces, each that has an owner."""
        owners = self.palette.owners
        for power in self.palette.flags:
            self.hatch(power, [each for code, each in grounds.items() if owners.get(code) == power])

    def write(self, words: Iterable[Words], face: Face, size: float, fill: str = BLACK) -> None:
        shown = (each for each in words if not self.window or self.window.holds(each[1], 60))
        starts = ((each[0], origin(each, face, size)) for each in shown)
        if texts := "".join(
            f'<text x="{at.real:.1f}" y="{at.imag:.0f}">{escape(text)}</text>'
            for text, at in starts
        ):
            self._elements.append(
                f'<g font-family="{face.family}" font-weight="{face.weight}" '
                f'font-style="{face.style}" font-size="{size:g}" fill="{fill}">{texts}</g>'
            )

    def show(self, address: str, box: Box) -> None:
        corner = box.top_left
        self._elements.append(
            f'<image x="{corner.real:.1f}" y="{corner.imag:.1f}" width="{box.width:.1f}" '
            f'height="{box.height:.1f}" preserveAspectRatio="none" href="{address}"/>'
        )

    def svg(self, left: int, top: int, width: int, height: int) -> str:
        # A screen that shrank so wide a map to fit would make it unreadable.
        size = f'width="{width * _PIXELS:.0f}" ' if width > _WIDE else ""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" '
            f'{size}stroke-linejoin="round" stroke-linecap="round">{"".join(self._elements)}</svg>'
        )
