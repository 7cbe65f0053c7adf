"""A supplied PDF is printed as a viewer shows it, or refused."""

import io

import pikepdf
import pypdfium2
import pytest
from pikepdf import Dictionary, Name
from PIL import ImageChops
from PIL.ImageStat import Stat

from zine.mailing.imposition import Imposer
from zine.source.supplied_pdf import page_count
from zine.typeset.pdf_editing import PdfEditor, saved
from zine.typeset.typesetter import Pdf

FONTS = {"/Font": {"/F": {"/Subtype": Name.Type1, "/BaseFont": Name.Helvetica}}}
WIDE, SMALL = [0, 0, 300, 225], [30, 40, 270, 360]


def sheet(drawing=b"60 60 100 40 re f 60 60 30 150 re f", **keys):
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(300, 400))
    page.Contents = pdf.make_stream(drawing)
    for key, value in keys.items():
        page.obj[f"/{key}"] = value
    return pdf


def annotated(**keys):
    pdf = sheet()
    note = Dictionary(F=4, Rect=[100, 300, 290, 360], DA="/F 20 Tf", **keys)
    pdf.pages[0].Annots = [pdf.make_indirect(note)]
    return pdf


@pytest.fixture
def bound(tmp_path):
    def bind(pdf, **options):
        pdf.save(path := tmp_path / "sent.pdf", **options)
        assert page_count(path) == 1
        with PdfEditor(saved(sheet(b"")), ["1"]) as pasteup:
            pasteup.supplied(path, [0])
            return pasteup.finished()

    return bind


def seen(pdf: Pdf):
    with pypdfium2.PdfDocument(pdf.content) as document:
        return document[0].render().to_pil().convert("L").resize((75, 100))


def alike(one, other):
    return Stat(ImageChops.difference(seen(one), seen(other))).mean[0] < 1


@pytest.mark.parametrize(
    "keys",
    [
        {"Rotate": 90, "CropBox": WIDE},
        {"Rotate": -90, "CropBox": WIDE},
        {"Rotate": 540, "CropBox": SMALL, "UserUnit": 2},
        {"UserUnit": 0},
        {"MediaBox": [-30, -40, 270, 360]},
        {"CropBox": [270, 360, 30, 40]},
        {"CropBox": [-300, -400, 600, 800]},
        {"CropBox": [0, 0, 0, 0]},
        {"TrimBox": [90, 90, 200, 200]},
    ],
    ids=str,
)
def test_the_page_is_cut_and_turned_as_in_a_viewer(bound, keys):
    assert alike(bound(sheet(**keys)), saved(sheet(**keys)))


def test_inherited_boxes_and_an_owners_password_are_no_bar(bound):
    pdf = sheet()
    pdf.Root.Pages.Rotate, pdf.Root.Pages.CropBox = 180, SMALL
    result = bound(pdf, encryption=pikepdf.Encryption(owner="secret", user=""))
    assert alike(result, saved(sheet(Rotate=180, CropBox=SMALL)))


def test_a_form_keeps_what_was_typed_in_it(bound):
    pdf = annotated(Subtype=Name.Widget, FT=Name.Tx, T="name", V="Filled in")
    pdf.Root.AcroForm = Dictionary(Fields=pdf.pages[0].Annots, NeedAppearances=True, DR=FONTS)
    with pypdfium2.PdfDocument(bound(pdf).content) as document:
        assert "Filled in" in document[0].get_textpage().get_text_bounded()


def test_what_would_be_lost_or_laid_bare_is_refused(bound):
    with pytest.raises(ValueError, match=r"has typing .* Print it to a new PDF"):
        bound(annotated(Subtype=Name.FreeText, Contents="Added later"))
    pdf = sheet()
    answers = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Answers"))
    pdf.Root.OCProperties = Dictionary(OCGs=[answers], D=Dictionary(OFF=[answers]))
    with pytest.raises(ValueError, match="has hidden layers"):
        bound(pdf)


@pytest.mark.parametrize("keys", [{"MediaBox": [0, 0, 0, 0]}, {"CropBox": [0, 0]}], ids=str)
def test_a_page_with_no_size_is_damaged(bound, keys):
    with pytest.raises(ValueError, match="is damaged"):
        bound(sheet(**keys))


def test_a_copy_has_no_bleed_and_keeps_the_issues_version():
    bled = sheet(MediaBox=[-9, -9, 309, 409], TrimBox=[0, 0, 300, 400])
    bled.save(issue := io.BytesIO(), min_version="1.7")
    with Imposer(issue.getvalue()) as press:
        press.print(press.size, (press.issue[0], 1, 0, 0))
        copy = press.finished()
    assert alike(copy, saved(sheet())) and copy.content.startswith(b"%PDF-1.7")
