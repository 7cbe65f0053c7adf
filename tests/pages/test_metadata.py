"""Whichever way a photograph reaches the readers, it does not say where it was taken."""

import base64
import io
import zlib

import pikepdf
import pytest
from pages.test_pictures import WHITE_IS_ZERO, photo, saved
from pikepdf import Dictionary, Name
from PIL import ExifTags, Image

from zine.graphics.pictures import without_metadata
from zine.source.mistakes import Findings
from zine.typeset.pdf_editing import PdfEditor
from zine.typeset.pdf_editing import saved as pdf_of
from zine.typeset.typesetter import make_pdf
from zine.typeset.web import with_files_embedded

PLACE = b"Hidden Road"


def snapshot(mode="RGB", orientation=1, kind="JPEG", **options):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: PLACE}
    return saved(photo((90, 60)).convert(mode), kind, exif=exif, comment=PLACE, **options)


def inline(data):
    return f"data:image/jpeg;base64,{base64.b64encode(data).decode()}"


def images(content):
    with pikepdf.open(io.BytesIO(content)) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert not any(PLACE in each.read_raw_bytes() for each in streams)
        found = [each for each in streams if each.get("/Subtype") == "/Image"]
        return [pikepdf.PdfImage(each).as_pil_image().copy() for each in found]


@pytest.mark.parametrize(("mode", "progressive"), [("RGB", False), ("RGB", True), ("CMYK", False)])
def test_a_jpeg_loses_its_metadata_and_no_pixel(mode, progressive):
    # A phone puts further pictures after the end of the first.
    data = snapshot(mode, progressive=progressive) + snapshot()
    bare = without_metadata(data)
    assert PLACE not in bare
    assert Image.open(io.BytesIO(bare)).tobytes() == Image.open(io.BytesIO(data)).tobytes()


def test_pictures_in_the_editors_styles_and_templates(ed):
    ed.write("plain.jpg", snapshot())
    ed.write("turned.jpg", snapshot(orientation=6))
    ed.write("scan.tif", saved(Image.new("I;16", (8, 8), 0x2000), "TIFF", **WHITE_IS_ZERO))
    drawing = f'<image width="9" height="6" href="{inline(snapshot("L"))}"/>'
    ed.write(
        "logo.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6">{drawing}</svg>'
    )
    html = '<p style="background: url(plain.jpg)">' + "".join(
        f'<img src="{each}">' for each in ("turned.jpg", "logo.svg", "scan.tif", inline(snapshot()))
    )
    found = sorted(images(make_pdf(html, ed.root, Findings()).content), key=lambda each: each.size)
    assert [each.size for each in found] == [(8, 8), (60, 90), (90, 60), (90, 60), (90, 60)]
    assert found[0].getpixel((0, 0)) == 223


def test_pictures_in_the_editors_web_templates(ed):
    file = ed.write("logo.jpg", snapshot()).as_uri()
    html = f"<img src='{file}'> <style> url({file}) </style>"
    html += f"{inline(snapshot())} {inline(snapshot(kind='PNG'))}"
    parts = with_files_embedded(html).split("base64,")[1:]
    assert len(parts) == 4
    assert not any(PLACE in base64.b64decode(part.split()[0]) for part in parts)


def test_a_file_named_in_a_writer_s_words_is_not_put_in_the_web_page(ed):
    file = ed.write("private.jpg", snapshot()).as_uri()
    html = f'<p>url({file}) src={file}</p><img alt="src={file} url({file})">'
    assert with_files_embedded(html) == html


@pytest.mark.parametrize("deflated", [False, True])
def test_pictures_in_a_supplied_pdf(tmp_path, deflated):
    sent, issue = pikepdf.new(), pikepdf.new()
    issue.add_blank_page()
    picture = sent.make_stream(
        zlib.compress(snapshot()) if deflated else snapshot(),
        Filter=[Name.FlateDecode, Name.DCTDecode] if deflated else Name.DCTDecode,
        Subtype=Name.Image,
        Width=90,
        Height=60,
        BitsPerComponent=8,
        ColorSpace=Name.DeviceRGB,
        Metadata=sent.make_stream(PLACE, Type=Name.Metadata),
    )
    page = sent.add_blank_page()
    page.Resources = Dictionary(XObject=Dictionary(Photo=picture))
    page.Contents = sent.make_stream(b"90 0 0 60 0 0 cm /Photo Do")
    sent.save(tmp_path / "sent.pdf")
    with PdfEditor(pdf_of(issue), ["1"]) as pages:
        pages.supplied(tmp_path / "sent.pdf", [0])
        content = pages.finished().content
    assert b"/Metadata" not in content
    assert images(content)[0].tobytes() == Image.open(io.BytesIO(snapshot())).tobytes()
