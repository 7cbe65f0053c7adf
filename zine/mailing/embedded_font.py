"""A bundled font in a PDF: HarfBuzz shapes each line, and only the glyphs used are embedded."""

import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import pikepdf
import uharfbuzz as harfbuzz
from pikepdf import Dictionary, Name

from zine.graphics.fonts import FONTS
from zine.source.cache import digest

# A PDF measures glyphs in thousandths of an em.
_EM = 1000
# Accents typed apart must be placed, and a symbol may be wanted from an emoji font.
_NOT_PLAIN = ("Mn", "Mc", "Me", "So")
_SYMBOLIC = 4
_TO_UNICODE = """\
/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end
"""


@cache
def _font(name: str) -> Any:
    font = harfbuzz.Font(harfbuzz.Face((FONTS / f"{name}.ttf").read_bytes()))
    # Finer than a PDF's units, so that rounding does not add up along a line.
    font.scale = (_EM * _EM, _EM * _EM)
    return font


@cache
def _is_plain(character: str, font: str) -> bool:
    return (
        character.isprintable()
        and unicodedata.category(character) not in _NOT_PLAIN
        and bool(_font(font).get_nominal_glyph(ord(character)))
    )


class Shaped(NamedTuple):
    # The operand of a PDF's `TJ`.
    glyphs: str
    ems: float
    # By glyph.
    texts: dict[int, str]


@lru_cache(maxsize=4096)
def shape(line: str, name: str) -> Shaped | None:
    """None unless it is a simple row of this font's glyphs."""
    if not line:
        return Shaped("[]", 0, {})
    if not all(_is_plain(each, name) for each in line):
        return None
    font, buffer = _font(name), harfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, line)))
    buffer.language = "en"
    buffer.guess_segment_properties()
    harfbuzz.shape(font, buffer)
    infos, places = buffer.glyph_infos, buffer.glyph_positions
    spans = pairwise([*(each.cluster for each in infos), len(line)])
    glyphs, width, texts = "", 0, dict[int, str]()
    for info, place, (start, end) in zip(infos, places, spans, strict=True):
        if place.x_offset or place.y_offset or start >= end:
            return None
        glyph, advance = info.codepoint, place.x_advance
        texts.setdefault(glyph, line[start:end])
        kerning = font.get_glyph_h_advance(glyph) - advance
        glyphs += f"{glyph:04x}>{kerning / _EM:.2f}<" if kerning else f"{glyph:04x}"
        width += advance
    return Shaped(f"[<{glyphs}>]", width / _EM**2, texts)


class EmbeddedFont:
    def __init__(self, name: str) -> None:
        self._name, self._font = name, _font(name)
        extents = self._font.get_font_extents("ltr")
        # In ems, and both positive.
        self.ascent: float = extents.ascender / _EM**2
        self.descent: float = -extents.descender / _EM**2
        # Of each glyph used.
        self._texts: dict[int, str] = {}

    def shaped(self, line: str) -> Shaped | None:
        """Its glyphs will be embedded."""
        found = shape(line, self._name)
        if found and not found.texts.keys() <= self._texts.keys():
            self._texts = found.texts | self._texts
        return found

    def _subset(self) -> bytes:
        wanted = harfbuzz.SubsetInput()
        wanted.glyph_set.update(self._texts)
        wanted.flags = harfbuzz.SubsetFlags.RETAIN_GIDS
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS"))
        return bytes(harfbuzz.subset(self._font.face, wanted).blob.data)

    def embed(self, pdf: pikepdf.Pdf) -> pikepdf.Object:
        """Once every line has been shaped."""
        used, file = sorted(self._texts), self._subset()
        # A subset's name begins with six capitals of its own.
        prefix = "".join(chr(ord("A") + int(each, 16)) for each in digest(file)[:6])
        name = Name(f"/{prefix}+{self._name}")
        top, bottom = round(self.ascent * _EM), round(-self.descent * _EM)
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=[-_EM, bottom, 2 * _EM, top],
            ItalicAngle=0,
            Ascent=top,
            Descent=bottom,
            CapHeight=top,
            StemV=80,
            FontFile2=pdf.make_stream(file, Length1=len(file)),
        )
        widths = ((glyph, [self._font.get_glyph_h_advance(glyph) / _EM]) for glyph in used)
        glyphs = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=name,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            CIDToGIDMap=Name.Identity,
            W=[each for pair in widths for each in pair],
            FontDescriptor=pdf.make_indirect(descriptor),
        )
        texts = "".join(
            f"1 beginbfchar <{glyph:04x}> <{self._texts[glyph].encode('utf-16-be').hex()}> "
            "endbfchar\n"
            for glyph in used
        )
        font = Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(glyphs)],
            ToUnicode=pdf.make_stream(_TO_UNICODE.format(texts).encode()),
        )
        return pdf.make_indirect(font)
