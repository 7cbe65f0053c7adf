"""Windows's refusals, imitated. tools/wine meets some of them for real."""

import errno
import io
import stat
import sys
import time
from collections import Counter
from pathlib import Path

import pytest
from editor import SETTINGS, Editor

from zine import cli
from zine.source import windows
from zine.source.writing import remove, write_file

HELD = "This is open in another program"


def refusal(path, code=32):
    error = PermissionError(errno.EACCES, "Access is denied", str(path))
    error.winerror = code
    return error


@pytest.fixture
def held(monkeypatch):
    """By path, how many more times it is found to be open. What is read-only is refused too."""
    times = Counter()
    monkeypatch.setattr(windows, "IS_WINDOWS", True)
    monkeypatch.setattr(time, "sleep", lambda _: None)

    def strict(act):
        def refusing(*paths, **options):
            for each in +times:
                if any(each.is_relative_to(path) for path in paths):
                    times[each] -= 1
                    raise refusal(paths[0])
            lost, is_kept = paths[-1], paths[1:] == paths[:1]
            if not is_kept and lost.exists() and not lost.stat().st_mode & stat.S_IWRITE:
                raise refusal(paths[0], 5)
            return act(*paths, **options)

        return refusing

    for name in ("replace", "unlink", "rmdir"):
        monkeypatch.setattr(Path, name, strict(getattr(Path, name)))
    return times


@pytest.fixture
def built(ed):
    ed.readers()
    ed.write("issues/1/hello.md", "# Hello\n\nFirst words.\n")
    ed.issue(1, "article: hello.md")
    ed.ok("build")
    return ed


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("command", [["build"], ["publish", "--yes"]])
def test_a_viewer_that_holds_one_output_leaves_every_file_as_it_was(built, held, command):
    built.edit("issues/1/hello.md", "First", "Second")
    before = contents(built.root / "build/1"), built.sources()
    held[built.root / "build/1/issue.txt"] = 99
    assert f"issue.txt: {HELD}" in built.refused(*command)
    assert (contents(built.root / "build/1"), built.sources()) == before
    held.clear()
    built.ok(*command)
    assert "Second words" in built.read("build/1/issue.txt")


def test_an_issue_is_published_while_its_proof_is_open(built, held):
    held[built.root / "build/1/issue.pdf"] = 99
    built.ok("publish", "--yes")
    assert built.balances()["Ann Example"] == "1.50"


def test_nothing_is_withdrawn_while_the_published_pdf_is_open(built, held):
    built.ok("publish", "--yes")
    before = built.sources()
    held[built.root / "issues/1/issue.pdf"] = 99
    assert f"issue.pdf: {HELD}" in built.refused("withdraw", "--yes")
    assert built.sources() == before


def test_nothing_is_restored_while_a_file_to_be_replaced_is_open(built, held):
    built.ok("backup")
    [backup] = built.root.glob("backups/*.zip")
    built.edit("issues/1/hello.md", "First", "Second")
    built.edit("zine.yaml", "Test Gazette", "Other Gazette")
    before = built.sources()
    held[built.root / "zine.yaml"] = 99
    assert f"zine.yaml: {HELD}" in built.refused("restore", backup, "--yes")
    assert built.sources() == before


def test_a_folder_that_a_sync_client_holds_is_waited_for_then_named(ed, held):
    ed.ok("game", "new", "alba")
    held[ed.root / "games/alba/game.yaml"] = 3
    ed.ok("game", "rename", "alba", "brio")
    held[ed.root / "games/brio/turns"] = 99
    with pytest.raises(PermissionError, match=r"This folder, or a file in it, is open.*brio"):
        remove(ed.root / "games/brio")
    assert ed.json("game", "show", "brio")["phase"] == "S1901M"


def test_what_is_read_only_is_replaced_and_deleted_as_on_other_systems(ed, held):
    (path := ed.write("games/alba/turns/a.yaml", "old")).chmod(0o444)
    write_file(path, "new")
    assert (path.read_text(), path.stat().st_mode & stat.S_IWRITE) == ("new", 0)
    held[path] = 99
    with pytest.raises(PermissionError):
        write_file(path, "newer")
    assert (list(path.parent.iterdir()), path.stat().st_mode & stat.S_IWRITE) == ([path], 0)
    held.clear()
    ed.write("games/alba/empty/x", "").unlink()
    (ed.root / "games/alba/empty").chmod(0o555)
    remove(ed.root / "games/alba")
    assert not list((ed.root / "games").iterdir())


def failing_to_open(monkeypatch, name, errors):
    real = Path.open

    def open_(path, *args, **options):
        if path.name == name and errors:
            raise OSError(*errors.pop(), str(path))
        return real(path, *args, **options)

    monkeypatch.setattr(Path, "open", open_)


def test_a_file_that_a_sync_client_has_locked_is_read_a_moment_later(ed, held, monkeypatch):
    ed.readers()
    failing_to_open(monkeypatch, "ledger.yaml", [(errno.EACCES, "Permission denied")] * 3)
    assert ed.balances()["Ann Example"] == "2.00"


def test_a_file_that_is_only_online_is_not_taken_for_an_empty_one(ed, held, monkeypatch):
    ed.readers()
    before = ed.sources()
    with monkeypatch.context() as offline:
        failing_to_open(offline, "ledger.yaml", [(errno.EINVAL, "Invalid argument")] * 99)
        offline.setattr(windows, "_attributes", lambda _: 0x400000)
        assert "Always keep on this device" in ed.refused("pay", "Ann Example", "1")
    assert ed.sources() == before


def test_a_deep_folder_is_warned_of_and_a_path_too_long_is_explained(tmp_path, held, monkeypatch):
    monkeypatch.setattr(windows, "_allows_long_paths", lambda: False)
    ed = Editor(tmp_path / "deep".ljust(windows.LONGEST_ROOT, "p"))
    ed.write("zine.yaml", SETTINGS)
    ed.issue(1)
    assert "Windows may refuse some of the files" in ed.ok("build").err
    assert "longer than the 259 characters" in ed.refused("judge", "a" * 130)


def test_our_own_names_fit_under_the_deepest_folder_that_is_not_warned_of(built, monkeypatch):
    replace, paths = Path.replace, []
    monkeypatch.setattr(Path, "replace", lambda *pair: paths.extend(pair) or replace(*pair))
    built.ok("game", "new", "g" * 60)
    built.ok("orders", "g" * 60, "England", stdin="F Lon-Nth")
    built.issue(1, f"game: {'g' * 60}")
    attached = f"Content-Type: image/png; name={'n' * 200}.png\n\nabc"
    letter = "From: ann@example.org\nSubject: Hello\nContent-Type: multipart/mixed; boundary=b\n\n"
    built.write("letter.eml", f"{letter}--b\n\nHello.\n--b\n{attached}\n--b--\n")
    for command in ("post add letter.eml", "publish --yes", "site", "withdraw --yes", "backup"):
        built.ok(*command.split())
    assert list(built.root.glob("post/*/attachments/nnn*"))
    longest = max((str(path.relative_to(built.root)) for path in paths), key=len)
    assert windows.LONGEST_ROOT + 1 + len(longest) <= 259, longest


def test_a_name_is_whole_in_a_pipe_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name, content in (
        ("stdin", "Bożena".encode("utf-8-sig")),
        ("stdout", b""),
        ("stderr", b""),
    ):
        stream = io.TextIOWrapper(io.BytesIO(content), "cp1252", write_through=True)
        monkeypatch.setattr(sys, name, stream)
    cli._suit_any_locale()
    typed = sys.stdin.readline()
    for stream in (sys.stdout, sys.stderr):
        stream.write(typed)
        assert stream.buffer.getvalue() == "Bożena".encode()


@pytest.mark.parametrize(
    ("name", "folder"), [("COM¹", "COM¹-"), ("aux.", "aux-"), ("Ypres: the end.", "ypres-the-end")]
)
def test_a_title_gives_a_name_that_windows_allows(ed, name, folder):
    ed.ok("game", "new", name)
    assert [each.name for each in (ed.root / "games").iterdir()] == [folder]
