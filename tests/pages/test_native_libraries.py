"""Finding a conda environment's own Pango, on each system."""

import ctypes.util
import os
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import pytest
from editor import CHECKOUT

from zine.source import windows
from zine.source.mistakes import Findings
from zine.typeset import native_libraries, stylesheets
from zine.typeset.typesetter import make_pdf

# The first name that WeasyPrint tries for each, and conda-forge's files.
ASKED = ["libgobject-2.0-0", "libpango-1.0-0", "libharfbuzz-0", "libfontconfig-1"]
FILES = {
    "Windows": "gobject-2.0-0.dll pango-1.0-0.dll harfbuzz.dll fontconfig-1.dll",
    "macOS": "libgobject-2.0.0.dylib libpango-1.0.0.dylib libharfbuzz.0.dylib "
    "libfontconfig.1.dylib",
    "Linux": "libgobject-2.0.so.0 libpango-1.0.so.0 libharfbuzz.so.0 libfontconfig.so.1",
}


@pytest.mark.parametrize("system", FILES)
def test_the_environments_own_libraries_are_found_and_no_others(ed, monkeypatch, system):
    folder = "Library/bin" if system == "Windows" else "lib"
    files = [str(ed.write(f"{folder}/{name}", "")) for name in FILES[system].split()]
    ed.write("conda-meta/history", "")
    search, found = ctypes.util.find_library, []

    def load(_):
        found[:] = found or map(ctypes.util.find_library, [*ASKED, "libharfbuzz-vector-0", "c"])

    monkeypatch.setattr(sys, "base_prefix", str(ed.root))
    monkeypatch.setattr(windows, "IS_WINDOWS", system == "Windows")
    monkeypatch.setattr(native_libraries, "import_module", load)
    with patch.dict(os.environ):
        native_libraries.import_weasyprint()
        settings = dict(os.environ)
    assert found == [*files, None, None]
    assert ctypes.util.find_library is search
    if system == "Windows":
        first = settings["PATH"].split(os.pathsep)[0]
        assert first == settings["WEASYPRINT_DLL_DIRECTORIES"] == str(ed.root / folder)
        assert settings["FONTCONFIG_PATH"] == str(ed.root / "Library/etc/fonts")


def test_weasyprint_still_asks_for_those_names_first():
    source = Path(sys.modules["weasyprint.text.ffi"].__file__).read_text("utf-8")
    assert [name for name in ASKED if f"ffi, '{name}'," not in source] == []


@pytest.mark.parametrize("place", ["BOENAN~1", "ProgramData"])
def test_fonts_are_copied_where_fontconfig_can_open_them(ed, monkeypatch, place):
    for name in ("Bożena Nowak", place):
        (ed.root / name).mkdir()
    short = {str(ed.root / "Bożena Nowak"): str(ed.root / place)} if "~" in place else {}
    monkeypatch.setattr(tempfile, "tempdir", str(ed.root / "Bożena Nowak"))
    monkeypatch.setenv("PROGRAMDATA", str(ed.root / "ProgramData"))
    monkeypatch.setattr(windows, "IS_WINDOWS", True)
    monkeypatch.setattr(native_libraries, "_short_name", lambda path: short.get(path, path))
    monkeypatch.setattr("weasyprint.text.fonts.PREFERRED_ENCODING", "cp1252")
    monkeypatch.setattr(stylesheets, "_kept", {})
    font = (CHECKOUT / "assets/fonts/Oswald-Regular.ttf").as_uri()
    style = f'@font-face {{ font-family: Own; src: url("{font}") }} p {{ font-family: Own }}'
    make_pdf(f"<style>{style}</style><p>Words", ed.root, findings := Findings())
    assert not findings.warnings
    assert len(list((ed.root / place).glob("*/*"))) == 1
