"""What is posted after an issue is published goes to today's address."""

import shutil

import pikepdf
import pytest
from editor import CHECKOUT, Editor, pages

from zine.actions.issue_record import readdressed
from zine.mailing.slips import slips_of
from zine.source.folder import Folder


@pytest.fixture
def ed(tmp_path):
    return Editor(shutil.copytree(CHECKOUT / "tests/frozen/0.2/zine", tmp_path / "zine"))


def emigrate(ed):
    ed.edit("subscribers.yaml", "2 Hidden Road", "8 New Road")
    ed.edit("subscribers.yaml", "Dalton, MA 01226\n    country: US", "Leeds\n    country: GB")
    ed.append("zine.yaml", "postal class: {US: First Class, elsewhere: Air Mail}\n")


def test_labels_follow_the_reader_and_the_record_does_not(ed):
    record = ed.read("issues/87/published.yaml")
    old_run = ed.write("build/87/copies.pdf", "to the old address")
    emigrate(ed)
    ed.edit("subscribers.yaml", "      3 Secret Lane\n      Nowhere\n      ZZ1 1ZZ\n", "")
    said = ed.ok("labels", "87").err
    assert "new address of Ann Example" in said and "Bob Sample no longer has an address" in said
    labels = "".join(pages(ed.root / "build/87/labels.pdf"))
    assert "Credit $12.50\nAnn Example\n8 New Road\nLeeds\nUNITED KINGDOM" in labels
    assert "Bob Sample" not in labels
    with pikepdf.open(ed.root / "build/87/labels.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
    assert not old_run.exists()
    assert ed.read("issues/87/published.yaml") == record


def test_slips_and_the_postal_class_follow_too(ed):
    emigrate(ed)
    folder = Folder(ed.root)
    today = readdressed(folder, folder.record("87"))
    assert (today.copies[0].country, today.copies[0].postal_class) == ("GB", "Air Mail")
    (slip,) = (each for each in slips_of(today) if each.reader == "ann-example")
    assert slip.address[0] == "8 New Road"
