"""Work on pixels: decoding any picture to plain grey or sRGB, and finishing it for a photocopier.

It imports Pillow, so import it only when a picture is not in the cache.
"""

import io
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageFilter

from zine.source.pictures import is_svg, opened, true_size

# Finer dots than these drop out or run together in a photocopy.
DOT_DPI = 150

_SAMPLE_PIXELS = 1400
_SMALL_SAMPLE_PIXELS = 600
_WHITE_IS_ZERO = 0
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# Toner spreads, so a middle grey is given 36% of dots in order to print as 50%.
_DOT_GAIN = 0.65
# Nothing darker is taken for paper, and paper's stains and shadows are no deeper than this.
_DARKEST_PAPER = 140
_DEEPEST_SHADOW = 40
# With the paper made white, what is lighter than this is its grain.
_GRAIN = 225
# Colours closer than this are one tint. Greys a step apart are told apart when dithered.
_SAME_TINT = 6
_TINT_STEP = 50
_DARKEST_TINT = 130

Colour = tuple[int, ...]


@dataclass(frozen=True)
class Decoded:
    pixels: Image.Image  # Upright and opaque, in mode L or RGB.
    full_size: tuple[int, int]  # The original's, the same way up.
    one_bit: bool


def decode(data: bytes, longest: int, sideways: bool = False, colour: bool = True) -> Decoded:
    """Scaled down, never up, until no side has more than `longest` pixels."""
    with opened(data, longest) as original:
        across, down = true_size(original)
        scale = min(1, longest / max(across, down))
        size = _at_least_a_pixel(across * scale, down * scale)
        # A JPEG is then decoded at a half, a quarter or an eighth of its size.
        original.draft(None if colour else "L", size)
        original.load()
        pixels = _eight_bit(original).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        pixels = _opaque(pixels, original.info.get("icc_profile"))
        turns = [turn_upright(original), Image.Transpose.ROTATE_90 if sideways else None]
        one_bit = original.mode == "1"
    if not colour:
        pixels = pixels.convert("L")
    for turn in turns:
        if turn is not None:
            pixels = pixels.transpose(turn)
            if "FLIP" not in turn.name and turn != Image.Transpose.ROTATE_180:
                across, down = down, across
    return Decoded(pixels, (across, down), one_bit)


def sample_of(data: bytes, sideways: bool, in_detail: bool) -> Decoded:
    """What a picture's kind and proportions are judged by, whatever size it is to print."""
    if is_svg(data) and not in_detail:
        # Drawing is slow, and a drawing that is flat when small is flat when large.
        small = decode(data, _SMALL_SAMPLE_PIXELS, sideways)
        if min(small.full_size) >= _SMALL_SAMPLE_PIXELS / 2 and is_flat(small):
            return small
    return decode(data, _SAMPLE_PIXELS, sideways)


def encode(image: Image.Image, kind: str, quality: int = 88) -> bytes:
    # Pillow would carry comments and profiles over from the original.
    image.info = {}
    image.save(buffer := io.BytesIO(), kind, quality=quality)
    return buffer.getvalue()


def _at_least_a_pixel(across: float, down: float) -> tuple[int, int]:
    return max(1, round(across)), max(1, round(down))


def turn_upright(loaded: Image.Image) -> Image.Transpose | None:
    """Not `exif_transpose`, which copies the whole picture and fails on tags it cannot rewrite."""
    try:
        return _UPRIGHT.get(loaded.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Damaged metadata fails in many ways, and the picture itself is sound.
        return None


def _eight_bit(picture: Image.Image) -> Image.Image:
    """In a mode that can be scaled smoothly."""
    if picture.mode.startswith("I") or picture.mode == "F":
        # Converting alone would clip everything above 255 to white.
        deep = picture.convert("F")
        lightest = max(deep.getextrema())
        assert isinstance(lightest, float)
        tags = getattr(picture, "tag_v2", {})
        ranges: tuple[int, ...] = (1, 255, 65535)
        if tags.get(ExifTags.Base.BitsPerSample) == (12,):
            ranges = (4095,)
        elif picture.mode.startswith("I;16"):
            ranges = (65535,)
        white = next((each for each in ranges if lightest <= each), lightest)
        grey = deep.point(lambda value: value * (255 / white) + 0.5).convert("L")
        # Pillow allows for this itself only up to 8 bits.
        if tags.get(ExifTags.Base.PhotometricInterpretation) == _WHITE_IS_ZERO:
            return ImageChops.invert(grey)
        return grey
    if picture.has_transparency_data:
        mode = "LA" if picture.mode in ("1", "L", "LA") else "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB")
    return picture if picture.mode == mode else picture.convert(mode)


def _opaque(pixels: Image.Image, profile: bytes | None) -> Image.Image:
    """In sRGB or grey, laid on white."""
    alpha = pixels.getchannel("A") if pixels.mode in ("LA", "RGBA") else None
    mode = "L" if pixels.mode in ("L", "LA") else "RGB"
    if alpha:
        pixels = pixels.convert(mode)
    if profile:
        # A damaged profile, or one for another mode, is ignored, as picture viewers ignore it.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            pixels = (
                ImageCms.profileToProfile(pixels, io.BytesIO(profile), srgb, outputMode="RGB")
                or pixels
            )
    if pixels.mode != mode:
        pixels = pixels.convert(mode)
    if alpha:
        pixels.paste("white", mask=ImageChops.invert(alpha))
    return pixels


def is_line_art(sample: Decoded) -> bool:
    """A drawing in flat colours, or marks on paper, as against a photograph."""
    if is_flat(sample):
        return True
    grey = sample.pixels.convert("L")
    if _percentile(grey.histogram(), 0.5) < _DARKEST_PAPER:
        return False
    grey = _levelled(grey, _paper(sample))
    marks, dark = _darker_than(grey, _GRAIN), _darker_than(grey, 160)
    broad = _broad(marks, 3)
    tones = _share(ImageChops.subtract(broad, _darker_than(grey, _ink(grey) + 40)))
    strokes = _share(ImageChops.subtract(dark, _spread(broad, 6)))
    only_ink = tones < 0.02 and _share(dark) > _share(marks) / 4
    # Enough fine strokes make a clipping, even if it has a photograph among them.
    return _share(marks) < 0.6 and (only_ink or strokes > 0.02)


def is_flat(sample: Decoded) -> bool:
    """Without grain, as if made on a computer: a few exact colours cover most of it."""
    pixels = sample.pixels
    area = pixels.width * pixels.height
    counts = sorted((count for count, _ in pixels.getcolors(2**16) or ()), reverse=True)
    # A grey photograph has few values to choose from, so fewer must do.
    return sample.one_bit or sum(counts[: 16 if len(counts) > 256 else 6]) > 0.85 * area


def _paper(sample: Decoded) -> Image.Image:
    """How light the paper is in each part, since it yellows and is lit unevenly."""
    grey = sample.pixels.convert("L")
    counts = grey.histogram()
    usual = max(range(255, _DARKEST_PAPER, -1), key=counts.__getitem__)
    if counts[255] > 0.4 * sum(counts) or is_flat(sample):
        # It is on white or on no paper at all, so its pale tints are meant.
        return Image.new("L", (1, 1), 255)
    # Small enough that every stroke has paper within reach of the filter.
    small = grey.filter(ImageFilter.MaxFilter(3)).resize((96, 96), Image.Resampling.BOX)
    paper = small.filter(ImageFilter.MaxFilter(9)).filter(ImageFilter.MinFilter(9))
    # What is darker than any shadow is a picture, and is spared by degrees so as to leave no seam.
    floor = usual - _DEEPEST_SHADOW
    return paper.point(lambda value: max(value, min(usual, floor + 2 * (floor - value))))


def _levelled(grey: Image.Image, paper: Image.Image) -> Image.Image:
    shade = ImageChops.invert(paper).resize(grey.size, Image.Resampling.BILINEAR)
    return ImageChops.add(grey, shade)


def _ink(levelled: Image.Image) -> int:
    """How dark the heart of a stroke is."""
    return _percentile(levelled.histogram()[:_GRAIN], 0.08)


def _percentile(counts: list[int], share: float) -> int:
    wanted = share * sum(counts)
    return next(value for value, seen in enumerate(accumulate(counts)) if seen >= wanted)


def _darker_than(grey: Image.Image, limit: int) -> Image.Image:
    return grey.point(lambda value: 255 if value < limit else 0)


def _lighter_than(grey: Image.Image, limit: int) -> Image.Image:
    return grey.point(lambda value: 255 if value > limit else 0)


def _broad(mask: Image.Image, radius: int) -> Image.Image:
    """What is left when strokes are worn away. A box blur is far quicker than a MinFilter."""
    return _lighter_than(mask.filter(ImageFilter.BoxBlur(radius)), 250)


def _spread(mask: Image.Image, radius: int) -> Image.Image:
    return _lighter_than(mask.filter(ImageFilter.BoxBlur(radius)), 0)


def _share(mask: Image.Image) -> float:
    return mask.histogram()[255] / (mask.width * mask.height)


def _stretched(grey: Image.Image, black: int, white: int, gamma: float = 1) -> Image.Image:
    shares = (min(1, max(0, (value - black) / (white - black))) for value in range(256))
    return grey.point([round(255 * share**gamma) for share in shares])


def with_contrast(grey: Image.Image) -> Image.Image:
    """A photograph with more contrast and lighter shadows; but fog stays fog, and night night."""
    counts = grey.histogram()
    black, white = _percentile(counts, 0.005), _percentile(counts, 0.995)
    return _stretched(grey, min(black, 48), max(white, 200), gamma=0.9)


def on_white_paper(grey: Image.Image, sample: Decoded) -> Image.Image:
    """Scanned line art with its paper white and its ink black. Any other is left as it is."""
    paper = _paper(sample)
    if paper.size == (1, 1):
        return grey
    ink = _ink(_levelled(sample.pixels.convert("L"), paper))
    return _stretched(_levelled(grey, paper), min(ink, 150), _GRAIN)


def _lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def tints(sample: Decoded) -> list[Colour]:
    """The broad, pale colours of a flat picture, lightest first. Blue counts as darker, for sea."""
    rgb = sample.pixels.convert("RGB")
    found: list[Colour] = []
    for count, colour in sorted(rgb.getcolors(2**16) or (), reverse=True):
        assert isinstance(colour, tuple)
        if count < 0.005 * rgb.width * rgb.height:
            break
        gaps = (max(abs(a - b) for a, b in zip(colour, each, strict=True)) for each in found)
        if _lightness(colour) > _DARKEST_TINT and all(gap > _SAME_TINT for gap in gaps):
            found.append(colour)
    return sorted(found, key=lambda each: max(0, each[2] - each[0]) - _lightness(each))


def tints_apart(pixels: Image.Image, pale: list[Colour]) -> Image.Image:
    """In grey, with the first tint white and each of the others a step darker."""
    rgb, grey = pixels.convert("RGB"), pixels.convert("L")
    step = min(_TINT_STEP, (255 - _DARKEST_TINT) // max(1, len(pale) - 1))
    for rank, colour in enumerate(pale):
        bands = ImageChops.difference(rgb, Image.new("RGB", rgb.size, colour)).split()
        distance = ImageChops.lighter(bands[0], ImageChops.lighter(*bands[1:]))
        grey.paste(255 - rank * step, mask=_darker_than(distance, _SAME_TINT + 1))
    return grey


def dithered(grey: Image.Image, inches: tuple[float, float]) -> Image.Image:
    """One bit, at DOT_DPI."""
    size = _at_least_a_pixel(inches[0] * DOT_DPI, inches[1] * DOT_DPI)
    coarse = grey.resize(size, Image.Resampling.LANCZOS).filter(ImageFilter.UnsharpMask(1.5, 60))
    # The ends are clipped, because stray dots in white or black look like dirt.
    return _stretched(coarse, 12, 246, _DOT_GAIN).convert("1")


def dithered_line_art(grey: Image.Image, inches: tuple[float, float], dpi: int) -> Image.Image:
    """Line art in one bit: strokes keep clean edges, and only broad tints are dithered."""
    dots = dithered(grey, inches)
    coarse = grey.resize(dots.size, Image.Resampling.BOX)
    # Each dot is a whole number of pixels.
    size = (dots.width * dpi // DOT_DPI, dots.height * dpi // DOT_DPI)
    fine = grey.resize(size, Image.Resampling.BICUBIC)
    # Found among the fine pixels, since small print blurs into a tint among the coarse.
    middling = fine.point(lambda value: 255 if 40 < value < 240 else 0)
    tints = _broad(middling.resize(dots.size, Image.Resampling.BOX), 2)
    # From its tints outwards, a photograph is dithered in its darker parts too.
    tinted = ImageChops.darker(_spread(tints, 6), _darker_than(coarse, 240))
    dots = ImageChops.darker(dots.convert("L"), ImageChops.invert(_darker_than(coarse, 40)))
    # Lighter than halfway, or the hairlines of small print would break.
    strokes = _lighter_than(fine, 175)
    nearest = Image.Resampling.NEAREST
    strokes.paste(dots.resize(size, nearest), mask=tinted.resize(size, nearest))
    return strokes.convert("1", dither=Image.Dither.NONE)
