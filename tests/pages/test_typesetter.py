"""What WeasyPrint may read, and what it needs of the computer."""

import mimetypes
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import PureWindowsPath

import pytest
from editor import CHECKOUT, tool

from zine.graphics import pictures
from zine.graphics.fonts import fonts_state
from zine.source.mistakes import Findings, Refusal
from zine.typeset.typesetter import make_pdf

FONT = (CHECKOUT / "assets/fonts/Oswald-Regular.ttf").as_uri()
STYLE = (
    f'<style>@font-face {{ font-family: Own; src: url("{FONT}") }} p {{ font-family: Own }}</style>'
)


def test_the_computers_idea_of_a_files_type_is_not_asked(ed, monkeypatch):
    # As on Windows, where any program may have changed the registry.
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    monkeypatch.setattr(mimetypes, "guess_file_type", mimetypes.guess_type, raising=False)
    ed.write("own #1.css", 'p::after { content: " and móre" }')
    pdf = make_pdf('<link rel="stylesheet" href="own %231.css"><p>Words', ed.root, Findings())
    assert "Words and móre" in tool("pdftotext", ed.write("made.pdf", pdf.content), "-")


def test_only_the_zines_own_pictures_fonts_and_styles_are_read(ed, tmp_path_factory):
    (outside := tmp_path_factory.mktemp("outside") / "other.css").write_text("")
    (ed.root / "link.css").symlink_to(outside)
    for address in (outside.as_uri(), "link.css", "zine.yaml"):
        with pytest.raises(Refusal, match="in the zine's folder"):
            make_pdf(f'<style>@import "{address}";</style>', ed.root, Findings())


@pytest.mark.parametrize("path", [r"C:\Zoë's zine\50% #1.png", r"\\study\shared\zine\a b.png"])
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_windows_address_leads_back_to_its_file(path, monkeypatch):
    monkeypatch.setattr(pictures, "url2pathname", pytest.importorskip("nturl2path").url2pathname)
    assert str(pictures.local_path(PureWindowsPath(path).as_uri())) == path


def test_fonts_are_loaded_again_if_the_system_clears_its_temporary_files(ed, monkeypatch):
    (scratch := ed.root / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    make_pdf(STYLE, ed.root, Findings())
    shutil.rmtree(next(scratch.iterdir()))
    pdf = make_pdf(f"{STYLE}<p>Words", ed.root, findings := Findings())
    assert "Own" in tool("pdffonts", ed.write("made.pdf", pdf.content)) and not findings.warnings


def test_no_copy_of_a_font_outlasts_the_program(tmp_path):
    # As in a command, what is left at the end is frozen, and never freed.
    script = f"""
import gc, pathlib
from zine.typeset.rendering import Renderer
left = [Renderer().render({STYLE!r} * sheets, pathlib.Path.cwd()) for sheets in (1, 2)]
left.append(left)
gc.freeze()
"""
    subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"TMPDIR": str(tmp_path)}, check=True
    )
    assert not list(tmp_path.iterdir())


def test_a_style_that_would_lose_text_is_not_used(ed):
    style = "@page { size: A6 } div { columns: 2 } p:nth-child(3n) { column-span: all }"
    paragraph = f"<p>{'some words here ' * 22}<i>note 1 {'more ' * 70}</i></p>"
    body = f"<h2>Head 1</h2>{paragraph * 2}" * 3
    findings = Findings()
    pdf = make_pdf(f"<head><style>{style}</style></head><div>{body}</div>", ed.root, findings)
    assert tool("pdftotext", ed.write("made.pdf", pdf.content), "-").count("more") == 6 * 70
    (warning,) = findings.warnings
    assert "so it was not used" in warning.message


def test_installing_a_font_outdates_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    before = fonts_state()
    assert fonts_state() == before
    shutil.copytree(CHECKOUT / "assets/fonts", tmp_path / ".fonts/new")
    assert fonts_state() != before
