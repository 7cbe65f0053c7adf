"""What Pango has made of each word in one style, asked for through WeasyPrint's own functions."""

from functools import cache, cached_property
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from zine.typeset.word_widths import PLAIN_TEXT, UnmeasurableError, WordWidths

# With those of its font, all the properties on which a line of text depends.
BREAKING = (
    *("white_space", "letter_spacing", "word_spacing", "direction", "hyphenate_limit_zone"),
    *("hyphens", "hyphenate_character", "hyphenate_limit_chars", "overflow_wrap", "word_break"),
    *("font_kerning", "tab_size", "text_decoration_line"),
)
PANGO_UNITS = 1024

# The usual values of the first five.
_PLAIN = ("normal", "normal", 0, "ltr", (0, "px"))


class DrawnLine(NamedTuple):
    font: str
    size: float
    # As the PDF's TJ operator takes them.
    glyphs: str


def _has_a_script(words: str) -> bool:
    """Without a letter, they would be shaped by other rules than those of their line."""
    return any(map(str.isalpha, words))


class TextStyle:
    """It serves every document that has the same fonts."""

    def __init__(self, line_break: ModuleType, style: Any) -> None:
        self._module, self._style, self._layout = line_break, style, line_break.Layout(style)
        # The first lines found so far, of any text.
        self.lines: dict[tuple[Any, ...], tuple[Any, ...]] = {}
        # A line's height and baseline.
        self._space, *self.depths = self._measured(" ")
        # It stands for a line's layout until that is drawn.
        self.blank = line_break.Layout(style)
        self.blank.deactivate()
        # The font is freed with the layout that holds it.
        self._holder = line_break.Layout(style)
        self._holder.set_text("x")
        self._font = self._holder.get_first_line()[0].runs.data.item.analysis.font
        is_plain = tuple(style[each] for each in BREAKING[: len(_PLAIN)]) == _PLAIN
        hyphen, beginnings = style["hyphenate_character"], cache(self._beginnings)
        self.words = WordWidths(self._width, hyphen, beginnings) if is_plain else None

    @cached_property
    def _dictionary(self) -> Any:
        style, pyphen = self._style, self._module.pyphen
        language = style["hyphens"] == "auto" and pyphen.language_fallback(style["lang"] or "")
        _, left, right = style["hyphenate_limit_chars"]
        return language and pyphen.Pyphen(lang=language, left=left, right=right)

    def _beginnings(self, word: str) -> list[str]:
        if len(word) < self._style["hyphenate_limit_chars"][0] or not self._dictionary:
            return []
        parts = [part for part, _ in self._dictionary.iterate(word)]
        if not all(map(word.startswith, parts)):
            raise UnmeasurableError
        return parts

    def _measured(self, words: str) -> tuple[int, float, float]:
        self._layout.set_text(words)
        width, height = self._module.line_size(self._layout.get_first_line()[0], self._style)
        baseline = self._module.pango.pango_layout_get_baseline(self._layout.layout)
        return int(width * PANGO_UNITS), height, baseline / PANGO_UNITS

    def _width(self, words: str) -> int:
        width, *depths = self._measured(words)
        if depths != self.depths or not (words.isspace() or _has_a_script(words)):
            raise UnmeasurableError
        return width

    def glyphs(self, draw: ModuleType, stream: Any, text: str, spacing: int) -> DrawnLine | None:
        """With `spacing` added to each space. None unless every word is plain."""
        if not (self.words and PLAIN_TEXT.fullmatch(text)) or "\xa0" in text:
            return None
        font, size = stream.add_font(self._font)
        # Kept with the PDF's font, since drawing a word is what puts its glyphs there.
        drawn = vars(font).setdefault("zine_words", {}).setdefault(self, {})
        if " " not in drawn:
            spaces = [glyph for glyph, letters in font.to_unicode.items() if letters == " "]
            if not spaces or font.bitmap or font.svg or font.png or font.colr:
                return None
            drawn[" "] = spaces[0]
        for word in (words := text.split(" ")):
            if word not in drawn:
                drawn[word] = _has_a_script(word) and self._drawn(draw, stream, word)
            if not drawn[word]:
                return None
        # Pango puts half on each side.
        offset = spacing // 2 / size
        rest = (
            font.widths[drawn[" "]] + offset - (self._space + spacing) * 1000 / PANGO_UNITS / size
        )
        space = f"<>{-offset}<{drawn[' ']:04x}>{int(rest) if rest else ''}"
        return DrawnLine(font.hash, size, space.join(map(drawn.get, words)))

    def _drawn(self, draw: ModuleType, stream: Any, word: str) -> str:
        """Nothing, if it needs another font or has a mark raised above the line."""
        steps: list[Any] = []

        def add_font(font: Any) -> Any:
            steps.append(font)
            return stream.add_font(font)

        recorder = SimpleNamespace(
            add_font=add_font,
            show_text=steps.append,
            set_text_rise=steps.append,
            set_text_matrix=lambda *_: None,
            set_font_size=lambda *_: None,
            ink_rect=stream.ink_rect,
            logical_rect=stream.logical_rect,
        )
        self._layout.set_text(word)
        box = SimpleNamespace(text=word, style=self._style, pango_layout=self._layout)
        draw.draw_first_line(recorder, box, "clip", "none", draw.Matrix())
        font, glyphs, *more = steps
        return str(glyphs) if font == self._font and not more else ""
