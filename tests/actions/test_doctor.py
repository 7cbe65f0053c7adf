"""`zine doctor` passes only if it set a page, and says nothing private."""

import re
import shutil
import subprocess
import sys
from unittest.mock import patch

import pytest
from editor import SETTINGS, Editor

from zine.actions.doctor import report, trial
from zine.source.mistakes import Refusal
from zine.typeset.worker import STOPPED

MARK = "Xyzzy"


class InThisProcess:
    def call(self, function):
        return function()

    def close(self):
        pass


@pytest.fixture
def in_process(monkeypatch):
    monkeypatch.setattr(report, "Worker", InThisProcess)


@pytest.fixture
def no_trial(in_process, monkeypatch):
    monkeypatch.setattr(trial, "set_trial_page", lambda: [trial.PASSED])


@pytest.fixture
def marked(tmp_path, monkeypatch):
    """All that is private in it, and around it, has the mark."""
    ed = Editor(tmp_path / f"{MARK} User" / f"OneDrive - {MARK} Ltd" / f"{MARK}-zine")
    for name in ("USER", "LOGNAME", "ZINE_MAIL_PASSWORD", "ZINE_LAUNCHER"):
        monkeypatch.setenv(name, MARK)
    settings = re.sub("Test|Editor|Example|Dalton", MARK, SETTINGS)
    ed.write("zine.yaml", f"{settings}mail: {{server: {MARK}.invalid, from: {MARK}@example.org}}\n")
    ed.readers(f"Name,Address,Email,Credit\nAnn {MARK},2 {MARK} Road,{MARK}@example.org,7654.32\n")
    ed.ok("game", "new", MARK.lower())
    ed.ok("player", "add", MARK.lower(), "France", f"Ann {MARK}")
    ed.ok("orders", MARK.lower(), "France", stdin=f"A Par-Bur, A Mar-{MARK}")
    ed.ok("press", MARK.lower(), "France", stdin=f"{MARK} for ever")
    ed.write(f"issues/1 {MARK}/issue.yaml", f"number: 1\ncontents:\n  - article: {MARK}.md\n")
    ed.write(f"backups/{MARK}.zip", "")
    return ed


def assert_nothing_private(ran):
    said = (ran.out + ran.err).lower()
    assert not re.search(rf"{MARK.lower()}|7654|par-bur|@|/|\\", said.replace("gnu/linux", ""))


def test_it_sets_a_page_in_an_empty_folder_and_leaves_nothing_there(tmp_path):
    command = [sys.executable, "-m", "zine", "doctor"]
    said = subprocess.check_output(command, cwd=tmp_path, text=True)
    for words in ("can set", "Hyphenation: works", "Map: drawn", "Keyring:", "no zine is open"):
        assert words in said
    assert re.search(r"Pango: 1\.\d+", said) and not list(tmp_path.iterdir())


@pytest.mark.laid_out
def test_a_page_that_lacks_its_hyphens_or_its_map_does_not_pass(ed, in_process, monkeypatch):
    shutil.copytree(trial._TRIAL, poorer := ed.root / "trial")
    Editor(poorer).write("issues/1/words.md", "# Short\n\nAll *is* **well**.\n")
    Editor(poorer).edit("issues/1/issue.yaml", "  - game: trial\n    turn: start\n", "")
    monkeypatch.setattr(trial, "_TRIAL", poorer)
    monkeypatch.setattr(trial, "_FACES", {*trial._FACES, "Zine-Absent"})
    ran = ed.run("doctor")
    assert ran.code == 1 and "CANNOT" in ran.out and "Install the program again" in ran.out
    for words in ("broke no word", "Map: did not", "Text: did not", "not in the PDF: Zine-Absent"):
        assert words in ran.out


def test_without_pango_it_fails_says_what_to_do_and_goes_on(marked, in_process):
    with patch("builtins.__import__", no_pango(__import__)):
        ran = marked.run("doctor")
    assert ran.code == 1 and "Pango: missing" in ran.out and "1 reader" in ran.out
    assert "install" in ran.out.partition("What to do")[2].lower()
    assert MARK not in ran.out + ran.err


def no_pango(real):
    def importing(name, *more, **named):
        if name == "weasyprint":
            raise OSError(f"cannot load library '/home/{MARK}/libpango-1.0.so'")
        return real(name, *more, **named)

    return importing


def test_a_crash_while_typesetting_is_a_failure(ed, in_process):
    with patch.object(InThisProcess, "call", side_effect=Refusal.of(STOPPED)):
        ran = ed.run("doctor")
    assert ran.code == 1 and "crashed" in ran.out and "Python:" in ran.out


def test_nothing_private_is_told_of_a_zine_sound_or_broken(marked, no_trial):
    assert_nothing_private(ran := marked.ok("doctor"))
    for words in ("1 reader, 1 game, 1 issue (0 published), 2 letters", "synced by OneDrive"):
        assert words in ran.out
    assert "in issues' contents" in ran.out and "Last backup: today" in ran.out
    for name in ("ledger.yaml", "subscribers.yaml", f"games/{MARK.lower()}/game.yaml", "zine.yaml"):
        for text in (f"format: {MARK}\n{MARK}: 7654.32\n", f"{MARK}: [{MARK}\n"):
            marked.write(name, text)
            assert_nothing_private(ran := marked.ok("doctor"))
    assert "in the settings" in ran.out and "zine.yaml cannot be read" in ran.out
    assert "Failed" not in ran.out and "Check the folder" in ran.out
    (marked.root / "zine.yaml").rename(marked.root / "zine.yaml.txt")
    assert "misnamed" in marked.ok("doctor").out


def test_an_exception_is_told_by_its_kind_and_never_by_its_text(marked, in_process):
    with (
        patch("zine.actions.check.check", side_effect=KeyError(f"Ann {MARK}")),
        patch("shutil.disk_usage", side_effect=PermissionError(13, MARK, str(marked.root))),
        patch.object(trial, "_build", side_effect=Refusal.of(MARK, marked.root)),
    ):
        assert_nothing_private(ran := marked.run("doctor"))
    assert ran.code == 1 and "Run the installer again" in ran.out
    assert all(f"Failed: {kind} in" in ran.out for kind in ("KeyError", "PermissionError 13"))
    assert "Writable: yes" in ran.out


def test_the_desk_shows_the_report_and_copies_it(marked, no_trial, desk_at):
    desk = desk_at(marked.root)
    desk.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desk.go("Your zines", "Report for a helper")
    desk.press("Copy", "Copied")
    copied = desk.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("This computer can set") and "1 reader" in copied
    assert MARK not in copied
