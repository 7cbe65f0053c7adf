"""The screen edition has the paper one's layouts, which are recorded and then played back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from zine.typeset.boxes import Leaf
from zine.typeset.rendering import Drawn, Rendered, Renderer
from zine.typeset.screen_drawing import Screen


@dataclass
class Recorded:
    leaves: list[Leaf]
    # Only of a layout that went on to be drawn.
    html: str = ""


class Recorder(Renderer):
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.layouts: list[Recorded] = []
        # By their HTML.
        self.drawn: dict[str, Rendered] = {}

    def render(self, html: str, root: Path) -> Rendered:
        rendered = self._renderer.render(html, root)
        self.layouts.append(recorded := Recorded(rendered.leaves))

        def draw(screen: Screen | None) -> Drawn:
            recorded.html, self.drawn[html] = html, rendered
            return rendered.draw(screen)

        return replace(rendered, draw=draw)

    def free_documents(self) -> None:
        self._renderer.free_documents()


class ScreenRenderer(Renderer):
    """Given the same documents in colour, in the same order, it draws their paper layouts.

    It lays out only one that is to be drawn and is no longer in memory.
    """

    def __init__(
        self,
        renderer: Renderer,
        layouts: Sequence[Recorded],
        in_memory: Mapping[str, Rendered],
        accent: str,
    ) -> None:
        self._renderer, self._layouts, self._in_memory = renderer, iter(layouts), in_memory
        self._accent, self._has_drawn = accent, False

    def render(self, html: str, root: Path) -> Rendered:
        recorded = next(self._layouts)

        def draw(_: Screen | None) -> Drawn:
            paper = self._in_memory.get(recorded.html) or self._renderer.render(recorded.html, root)
            # The issue is drawn first, and then what is pasted into it.
            screen, self._has_drawn = Screen(html, self._accent, not self._has_drawn), True
            return paper.draw(screen)

        return Rendered(recorded.leaves, [], draw)
