import base64
import io
import random
import struct
import subprocess
import sys
import zlib

import pytest
from editor import CHECKOUT
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageDraw, ImageFilter, ImageFont, ImageOps
from PIL.ImageStat import Stat

from zine.graphics.pictures import Frame, embedded, for_the_web, prepare
from zine.source import pictures as source
from zine.source.pictures import checked_data, checked_picture, upright_size

INCH = 25.4
ROOMY = Frame(2 * INCH, 2 * INCH)
FINISHES = ("colour", "grey", "dithered")


def saved(picture, kind="PNG", **options):
    picture.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def uri(data):
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"


def svg(body, size='viewBox="0 0 200 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>".encode()


def noise(mode, size):
    count = size[0] * size[1] * len(mode)
    return Image.frombytes(mode, size, random.Random(1).randbytes(count))


def photo(size=(900, 600)):
    return noise("RGB", (12, 8)).resize(size, Image.Resampling.BICUBIC)


def clipping():
    """Print on grainy yellowed paper, in shadow towards the foot. The right third is blank."""
    paper = Image.new("RGB", (900, 600), (226, 208, 160))
    font = ImageFont.truetype(CHECKOUT / "assets/fonts/SourceSerif4-Regular.ttf", 36)
    ImageDraw.Draw(paper).text((20, 10), "The convoy went somewhere else.\n" * 13, "#3c342d", font)
    shadow = Image.linear_gradient("L").resize(paper.size).point(lambda value: value // 8)
    grain = noise("L", paper.size).point(lambda value: value // 12)
    blurred = paper.filter(ImageFilter.GaussianBlur(1))
    return ImageChops.subtract(blurred, ImageChops.add(shadow, grain).convert("RGB"))


def corner_marked():
    picture = Image.new("RGB", (120, 80), "white")
    picture.paste("black", (0, 0, 40, 40))
    return picture


def alike(one, other):
    return one.size == other.size and max(Stat(ImageChops.difference(one, other)).mean) < 3


def from_the_web(data):
    return base64.b64decode(for_the_web(uri(data)).partition(",")[2])


@pytest.fixture
def printed(tmp_path):
    def pixels(data, finish="colour", frame=ROOMY, **options):
        path = prepare(uri(data), frame, finish, tmp_path, **options).path
        return Image.open(io.BytesIO(path.read_bytes()))

    return pixels


@pytest.fixture
def find(tmp_path):
    root = tmp_path / "zine"
    (root / "Art").mkdir(parents=True)
    for path in (root / "Art/Harbour.PNG", tmp_path / "private.png"):
        path.write_bytes(saved(corner_marked()))
    (root / "link.png").symlink_to(tmp_path / "private.png")
    (root / "loop.png").symlink_to(root / "loop.png")
    return lambda name: checked_picture(root / name, root, name)


def test_a_picture_is_found_in_any_letter_case(find, tmp_path):
    assert find("art/harbour.png").samefile(tmp_path / "zine/Art/Harbour.PNG")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../private.png", "outside the zine's folder"),
        ("link.png", "outside the zine's folder"),
        ("LINK.png", "outside the zine's folder"),
        ("https://example.org/a.png", "outside the zine's folder"),
        ("Art/harbor.png", "There is no picture.*Did you mean 'Harbour.PNG'"),
        ("nowhere/a.png", "There is no picture.*Put it beside"),
        ("Art", "There is no picture"),
        ("loop.png", "There is no picture"),
        ("a\0.png", "There is no picture"),
        pytest.param("long" * 100, "Check its name|There is no picture", id="long"),
    ],
)
def test_a_misplaced_picture_is_named(find, name, message):
    with pytest.raises(ValueError, match=message) as refusal:
        find(name)
    assert f"'{name}'" in str(refusal.value)


def claiming(across, down):
    """A PNG whose header alone is huge."""
    data = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", across, down) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


UNFIT = {
    "empty": (b"", "damaged"),
    "half a JPEG": (saved(photo(), "JPEG")[:9000], "cut short"),
    "half a PNG": (saved(photo((90, 60)))[:2000], "cut short"),
    "HEIC": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
    "PDF": (saved(corner_marked(), "PDF"), "a PDF"),
    "EPS": (saved(corner_marked(), "EPS"), "PostScript"),
    "EMF": (b"\x01\0\0\0" + bytes(36) + b" EMF", "EMF"),
    "WMF": (b"\xd7\xcd\xc6\x9a\0\0", "WMF"),
    "two pages": (
        saved(photo((9, 6)), "TIFF", save_all=True, append_images=[photo((9, 6))]),
        "several pages",
    ),
    "a rare format": (saved(corner_marked(), "PCX"), "cannot be read"),
    "a web page": (b"<html><p>Not found</p></html>", "not a picture"),
    "half an SVG": (svg("<g>"), "damaged"),
    "a deep SVG": (svg("<g>" * 5000 + "</g>" * 5000), "damaged"),
    "large": (claiming(16_000, 16_000), "150 megapixels"),
    "vast": (claiming(90_000, 90_000), "150 megapixels"),
    "an SVG of too many shapes": (svg("<g/>" * 100_000), "100,000 tags"),
    "vast in an SVG": (svg(f'<image href="{uri(claiming(90_000, 90_000))}"/>'), "megapixels"),
}


@pytest.mark.parametrize("case", UNFIT)
def test_an_unfit_picture_is_refused_with_the_cause(case, monkeypatch):
    # As it is once WeasyPrint has been imported.
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)
    data, cause = UNFIT[case]
    with pytest.raises(ValueError, match=f"^The picture 'dog.jpg' .*{cause}"):
        checked_data(data, "dog.jpg")


def test_a_heavy_file_is_refused(find, monkeypatch):
    monkeypatch.setattr(source, "LIMIT_MB", 0)
    with pytest.raises(ValueError, match="over the limit"):
        find("Art/Harbour.PNG")


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}"/>',
        '<image xlink:href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter>',
        '<image href="data:image/png/../..{}"/>',
    ],
)
def test_an_svg_may_not_take_in_another_file(body, tmp_path):
    corner_marked().save(tmp_path / "private.png")
    with pytest.raises(ValueError, match="links to another file"):
        checked_data(svg(body.format(tmp_path / "private.png")), "plan.svg")


def test_an_svg_fills_its_frame_with_its_lettering_and_embedded_pictures(printed):
    red = uri(saved(Image.new("RGB", (4, 4), "red")))
    body = f'<image width="9" height="9" href="{red}"/><text y="30" font-family="Arial">Hi</text>'
    data = svg(body, 'width="20mm" height="10mm"')
    checked_data(data, "plan.svg")
    picture = printed(data)
    assert picture.width == 1200
    assert picture.height == pytest.approx(600, abs=8)
    assert picture.getpixel((20, 20)) == (255, 0, 0)
    assert picture.crop((0, 250, 600, 590)).convert("L").getextrema() == (0, 255)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_set_upright(printed, kind, orientation):
    stored = corner_marked()
    exif = stored.getexif()
    exif[ExifTags.Base.Orientation] = orientation
    data = saved(stored, kind, exif=exif)
    upright = ImageOps.exif_transpose(stored)
    assert upright_size(data) == upright.size
    assert alike(printed(data), upright)
    assert alike(printed(data, sideways=True), upright.rotate(90, expand=True))
    assert alike(Image.open(io.BytesIO(from_the_web(data))), upright)


@pytest.mark.parametrize(
    ("kind", "dpi", "height"),
    [("TIFF", (200, 100), 160), ("TIFF", (0, 0), 80), ("JPEG", (2, 1), 80)],
)
def test_only_a_fax_is_stretched_by_its_resolution(printed, kind, dpi, height):
    assert printed(saved(corner_marked(), kind, dpi=dpi)).size == (120, height)


def test_a_scans_thumbnail_is_not_a_second_page(printed):
    thumbnail = photo((9, 6))
    thumbnail.encoderinfo = {"tiffinfo": {ExifTags.Base.NewSubfileType: 1}}
    data = saved(corner_marked(), "TIFF", save_all=True, append_images=[thumbnail])
    checked_data(data, "scan.tif")
    assert alike(printed(data), corner_marked())


def plain(mode, colour, kind, **options):
    return saved(Image.new(mode, (20, 20), colour), kind, **options)


def swapped_profile():
    """sRGB with red and blue changed over, so that it shows whether a profile was obeyed."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def twelve_bit_white():
    sixteen, twelve = (struct.pack("<HHIH", 258, 3, 1, bits) for bits in (16, 12))
    return plain("I;16", 0xFFFF, "TIFF").replace(sixteen, twelve)


WHITE_IS_ZERO = {"tiffinfo": {ExifTags.Base.PhotometricInterpretation: 0}}
RED, GREY, WHITE = (255, 0, 0), (128, 128, 128), (255, 255, 255)
SECOND_FRAME = {"save_all": True, "append_images": [Image.new("RGB", (20, 20), "blue")]}
COLOURS = {
    "CMYK JPEG": (plain("CMYK", (0, 255, 255, 0), "JPEG"), RED),
    "CMYK TIFF": (plain("CMYK", (0, 255, 255, 0), "TIFF"), RED),
    "16-bit PNG": (plain("I;16", 0x8080, "PNG"), GREY),
    "16-bit big-endian TIFF": (plain("I;16B", 0x8080, "TIFF"), GREY),
    "floating-point TIFF": (plain("F", 0.5, "TIFF"), GREY),
    "white-is-zero TIFF": (plain("L", 255, "TIFF", **WHITE_IS_ZERO), WHITE),
    "white-is-zero fax": (plain("1", 255, "TIFF", compression="group4", **WHITE_IS_ZERO), WHITE),
    "white-is-zero, 16-bit": (plain("I;16", 0, "TIFF", **WHITE_IS_ZERO), WHITE),
    "white-is-zero, big-endian": (plain("I;16B", 0, "TIFF", **WHITE_IS_ZERO), WHITE),
    "white-is-zero, floating-point": (plain("F", 0, "TIFF", **WHITE_IS_ZERO), WHITE),
    "12-bit TIFF": (twelve_bit_white(), WHITE),
    "Lab TIFF": (plain("LAB", (137, 128, 128), "TIFF"), GREY),
    "1-bit fax": (plain("1", 1, "TIFF", compression="group4"), WHITE),
    "palette": (plain("P", RED, "PNG"), RED),
    "clear palette": (plain("P", RED, "GIF", transparency=0), WHITE),
    "clear colour": (plain("RGB", RED, "PNG", transparency=RED), WHITE),
    "half clear": (plain("RGBA", (0, 0, 0, 127), "PNG"), GREY),
    "clear grey": (plain("LA", (0, 0), "PNG"), WHITE),
    "animated": (plain("RGB", RED, "GIF", **SECOND_FRAME), RED),
    "two-picture JPEG": (plain("RGB", RED, "MPO", **SECOND_FRAME), RED),
    "profiled": (plain("RGB", "blue", "PNG", icc_profile=swapped_profile()), RED),
    "damaged profile": (plain("RGB", RED, "JPEG", icc_profile=b"nonsense"), RED),
    "damaged EXIF": (plain("RGB", RED, "PNG", exif=b"Exif\0\0nonsense"), RED),
}


@pytest.mark.parametrize("case", COLOURS)
def test_every_kind_of_picture_keeps_its_colour(printed, case):
    data, colour = COLOURS[case]
    checked_data(data, case)
    assert printed(data).convert("RGB").getpixel((9, 9)) == pytest.approx(colour, abs=4)


@pytest.mark.parametrize("original", [photo((90, 60)), corner_marked()], ids=["photo", "drawing"])
def test_no_metadata_survives(original, tmp_path):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"Hidden Road"
    data = saved(original, "JPEG", exif=exif, comment="Hidden Road", xmp=b"Hidden Road")
    assert data.count(b"Hidden Road") == 3
    made = [prepare(uri(data), ROOMY, each, tmp_path).path.read_bytes() for each in FINISHES]
    for content in (*made, from_the_web(data)):
        assert b"Hidden Road" not in content
        assert all(key.startswith("jfif") for key in Image.open(io.BytesIO(content)).info)


@pytest.mark.parametrize(
    ("original", "finish", "expected"),
    [
        (photo(), "colour", ("JPEG", "RGB", 300)),
        (photo(), "grey", ("JPEG", "L", 300)),
        (photo().convert("L"), "grey", ("JPEG", "L", 300)),
        (photo(), "dithered", ("PNG", "1", 150)),
        (photo().convert("1"), "grey", ("PNG", "L", 600)),
        (
            corner_marked().resize((900, 600), Image.Resampling.NEAREST),
            "colour",
            ("PNG", "RGB", 600),
        ),
        (clipping(), "colour", ("JPEG", "RGB", 600)),
        (clipping(), "grey", ("PNG", "L", 600)),
        (clipping(), "dithered", ("PNG", "1", 600)),
    ],
)
def test_format_and_resolution_suit_the_picture(printed, original, finish, expected):
    picture = printed(saved(original), finish, Frame(INCH, INCH))
    assert (picture.format, picture.mode, picture.width) == expected


def test_the_web_gets_a_modest_copy():
    picture = Image.open(io.BytesIO(from_the_web(saved(photo((2000, 1000)), "JPEG"))))
    assert (picture.format, picture.size) == ("JPEG", (1400, 700))


def test_a_dull_photo_gains_contrast_gently(printed):
    dull = photo().convert("L").point(lambda value: 70 + value * 110 // 255)
    darkest, lightest = printed(saved(dull), "grey").getextrema()
    assert 120 < lightest - darkest < 200


def test_dithering_keeps_the_tones_in_order_and_allows_for_spreading_toner(printed):
    dots = printed(saved(Image.linear_gradient("L")), "dithered").convert("L")
    bands = list(dots.resize((1, 25), Image.Resampling.BOX).tobytes())
    assert bands[::3] == sorted(set(bands[::3]))
    assert (bands[0], bands[-1]) == (0, 255)
    assert 150 < bands[12] < 185


def test_a_clipping_is_clean_black_on_white(printed):
    picture = printed(saved(clipping(), "JPEG"), "dithered").convert("L")
    across, down = picture.size
    assert picture.crop((across * 2 // 3, 0, across, down)).getextrema() == (255, 255)
    for top in (0, down // 2):
        text = picture.crop((0, top, across // 2, top + down // 2))
        assert 200 < Stat(text).mean[0] < 235
        assert alike(text, text.filter(ImageFilter.MedianFilter(3)))


def test_a_tint_in_a_drawing_is_dithered_rather_than_lost(printed):
    drawing = Image.new("L", (600, 600), "white")
    drawing.paste(200, (100, 100, 400, 400))
    picture = printed(saved(drawing), "dithered").convert("L")
    assert 200 < Stat(picture.crop((250, 250, 750, 750))).mean[0] < 240


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_tinted_ground_that_is_not_paper_keeps_its_pale_parts(printed, kind):
    drawing = Image.new("RGB", (600, 600), (190, 215, 240))
    for left, colour in ((32, "white"), (224, (170, 200, 220)), (416, "black")):
        drawing.paste(colour, (left, 32, left + 96, 128))
    data = saved(drawing, kind)
    assert alike(printed(data, "grey"), drawing.convert("L"))
    dots = printed(data, "dithered").convert("L")
    cloud, sky = (Stat(dots.crop((80, top, 240, top + 160))).mean[0] for top in (80, 600))
    assert cloud > sky + 15


def test_a_maps_one_tint_is_left_white(tmp_path):
    drawing = Image.new("RGB", (300, 300), (190, 215, 240))
    drawing.paste("black", (0, 0, 40, 40))
    drawing.save(tmp_path / "board.png")
    made = base64.b64decode(embedded(tmp_path / "board.png", ROOMY, "map").partition(",")[2])
    assert Image.open(io.BytesIO(made)).crop((400, 400, 1000, 1000)).getextrema() == (255, 255)


@settings(max_examples=40)
@given(
    mode=st.sampled_from(["1", "L", "LA", "P", "RGB", "RGBA", "CMYK", "I;16"]),
    size=st.tuples(st.integers(1, 400), st.integers(1, 400)),
    frame=st.builds(Frame, st.floats(1, 60), st.floats(1, 60)),
    finish=st.sampled_from(FINISHES),
    sideways=st.booleans(),
)
def test_any_picture_fits_its_frame(tmp_path, mode, size, frame, finish, sideways):
    original = photo(size).convert("L" if mode == "I;16" else "RGB").convert(mode)
    made = prepare(uri(saved(original, "TIFF")), frame, finish, tmp_path, sideways)
    across, down = size[::-1] if sideways else size
    assert made.width / made.height == pytest.approx(across / down)
    # It grows until it meets the frame or falls to 100 dpi.
    limits = (frame.width, frame.height, across / 100 * INCH)
    reached = zip((made.width, made.height, made.width), limits, strict=True)
    assert max(length / limit for length, limit in reached) == pytest.approx(1)
    with Image.open(made.path) as picture:
        assert picture.width <= made.width / INCH * 600 + 4
        if finish == "dithered":
            assert picture.mode == "1"
        else:
            assert picture.width <= across
            assert picture.mode == "L" or (finish, picture.mode) == ("colour", "RGB")


def test_the_cache_follows_the_content_and_is_reproducible(tmp_path):
    original = tmp_path / "a dog #1.jpg"

    def made(cache):
        return prepare(original.as_uri(), ROOMY, "grey", tmp_path / cache).path.read_bytes()

    photo().save(original)
    first = made("one")
    assert made("other") == first
    photo().rotate(180).save(original)
    assert made("one") != first


@pytest.mark.parametrize("order", [1, -1])
def test_a_picture_fits_its_frame_whichever_was_asked_for_before(tmp_path, order):
    src, frames = uri(saved(photo())), [Frame(30, each) for each in (5, 12, 60, 200)][::order]
    for at, frame in enumerate(frames):
        after_others, alone = (prepare(src, frame, "grey", tmp_path / e) for e in ("all", str(at)))
        assert after_others.path.name == alone.path.name and alone.height <= frame.height + 1e-9
    # The two frames that are tall enough have shared one.
    assert len(list(tmp_path.glob("all/*.json"))) == 3


@pytest.mark.parametrize("pattern", ["*.png", "*.json"])
@pytest.mark.parametrize("damage", [b"", b"[1, 2, 3]", b"\xff\xd8\xff"])
def test_a_damaged_cache_is_made_again(tmp_path, pattern, damage):
    src = uri(saved(corner_marked()))
    first = prepare(src, ROOMY, "grey", tmp_path)
    content = first.path.read_bytes()
    next(tmp_path.glob(pattern)).write_bytes(damage)
    assert prepare(src, ROOMY, "grey", tmp_path) == first
    assert first.path.read_bytes() == content


def test_a_cached_picture_needs_no_pillow(tmp_path):
    src = uri(saved(corner_marked()))
    made = prepare(src, ROOMY, "grey", tmp_path)
    script = f"""
import sys, pathlib
from zine.graphics.pictures import Frame, prepare
print(prepare({src!r}, {ROOMY}, "grey", pathlib.Path({str(tmp_path)!r})), "PIL" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"{made} False\n"
