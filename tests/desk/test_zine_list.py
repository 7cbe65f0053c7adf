"""The desk as the installer's icon opens it: the list of zines, new ones, and choosing a folder."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from desk_driver import FormClient, serving
from editor import SETTINGS, Editor

from zine.desk import zine_list
from zine.desk.claims import claim
from zine.desk.folder_chooser import pasted_path
from zine.desk.launcher import write_launcher

NO_BROWSER = {"BROWSER": "/bin/false", "PATH": ""}
NEW = {"editors": "Ann", "email": "ann@example.org", "country": "US", "currency": "USD"}
NEW |= {"prices": "free"}


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A user's own, with an installation in it."""
    (home := tmp_path / "Zoë Example").mkdir()
    for name in ("Documents", "Desktop", "program"):
        (home / name).mkdir()
    for name in ("XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("ZINE_CONFIG", str(home / ".config/list"))
    monkeypatch.setenv("ZINE_INSTALLED", str(home / "program"))
    return home


@pytest.fixture
def icon(home, desk_room, monkeypatch):
    """A desk with no zine open. Those that it opens are neither watched nor set."""

    def open_quietly(room, root):
        room.root, room.is_open = root, True

    (desk_room.root / "zine.yaml").unlink()
    monkeypatch.setattr("zine.desk.previews.Previewer.open", open_quietly)
    (client := FormClient(desk_room)).desks.starts_at_list = True
    return client


def make_zine(root, title="The Test Gazette", issue=7):
    (ed := Editor(root)).write("zine.yaml", SETTINGS.replace("The Test Gazette", title))
    ed.issue(issue)
    return root


def rows(client):
    return [" ".join(each.text_content().split()) for each in client.page("/zines").xpath("//li")]


def test_the_list_has_the_latest_first_and_survives_what_is_broken_or_gone(home, icon):
    assert "none here yet" in icon.get("/").text
    roots = [make_zine(home / name, name.title()) for name in ("sound", "broken", "moved", "bytes")]
    for root in (*roots, roots[0]):
        assert "go" in icon.post("/zines/open", place=str(root))
    (home / "broken/zine.yaml").write_text("title: [")
    (home / "bytes/zine.yaml").write_bytes(b"\0\xff" * 9)
    (home / "moved").rename(home / "elsewhere")
    sound, binary, moved, broken = rows(icon)
    assert sound.startswith(f"Sound Issue 7 is next. Open now. {home / 'sound'}")
    assert "Missing" in moved and "Open" not in moved
    assert "cannot be read" in broken and "cannot be read" in binary
    for root in (home / "moved", home / "sound"):
        assert "Nothing was deleted" in icon.post("/zines/forget", place=str(root))["said"][0]
    assert zine_list.known_roots() == [home / "bytes", home / "broken"]
    assert (home / "sound/zine.yaml").exists() and (home / "elsewhere/zine.yaml").exists()


@pytest.mark.parametrize("damage", ["{", "[]", '{"zines": [3, null]}'])
def test_a_damaged_list_starts_again(home, icon, damage):
    Editor(home).write(".config/list/zines.json", damage)
    assert rows(icon) == []
    icon.post("/zines/open", place=str(make_zine(home / "mine")))
    assert zine_list.known_roots() == [home / "mine"]


def test_a_zine_opens_though_the_list_cannot_be_saved(home, icon):
    (home / ".config").write_text("A file is in the way.")
    assert "go" in icon.post("/zines/open", place=str(make_zine(home / "mine")))
    assert "The Test Gazette" in icon.get("/").text


def test_a_new_zine_goes_in_documents_or_wherever_is_chosen(home, icon):
    def follow(path, words):
        return icon.page(path).xpath("//a[. = $words]/@href", words=words)[0]

    start = follow("/zines", "Start a zine")
    icon.ok(start, "start", title="First Post", **NEW)
    elsewhere = follow(follow(follow(start, "Choose another place"), "Desktop"), "Keep it here")
    icon.ok(elsewhere, "start", title="Second Post", **NEW)
    icon.ok("/zines", "sample")
    first, usual = home / "Documents/Zines/first-post", home / "Documents/Zines"
    assert zine_list.known_roots() == [usual / "sample-zine", home / "Desktop/second-post", first]
    before = Editor(first).sources()
    assert "already a zine" in icon.ok(start, "start", title="First Post", **NEW)
    for place in (first / "issues", "Zines", ""):
        assert icon.refused(start, "start", title="No", place=str(place), **NEW)[0][0] == "place"
    assert Editor(first).sources() == before


def test_the_chooser_marks_zines_and_a_path_may_be_pasted(home, icon):
    root = make_zine(home / "Documents/My Zine & Co")
    for name in ("letters", ".hidden", os.fsdecode(b"\xff")):
        (home / "Documents" / name).mkdir()
    page = icon.page("/zines/folders")
    shown = [" ".join(" ".join(each.itertext()).split()) for each in page.xpath("//li")]
    assert shown[:3] == ["Home", "Documents", "Desktop"]
    assert shown[-2:] == ["letters", "My Zine & Co A zine Open"] and ".hidden" not in shown
    assert page.xpath("//button/@value") == [str(root)]
    for text in (f' "{root}"\n', f"\u202a{root}/", root.as_uri(), "~/Documents/My Zine & Co"):
        assert pasted_path(text) == root
    opened = {icon.post("/zines/open", place=str(each))["go"] for each in (root, *root.iterdir())}
    assert opened == {icon.desks.first_path}
    for text, why in {home: "no zine in", root / "gone": "no folder", "a": "whole path"}.items():
        ((key, message),) = icon.refused("/zines/folders", "pasted", place=str(text))
        assert key == "place" and why in message
    for text in ("nowhere", "/no/such/folder", "/a\0b", "/" + "x" * 5000):
        assert icon.page("/zines/folders?" + urlencode({"at": text})).status == 200


def test_nothing_of_the_editors_is_kept_in_the_installation(home, icon, monkeypatch):
    program = home / "program"
    (home / "link").symlink_to(program)
    inside = make_zine(program / "bundled")
    for place in (inside, home / "link/bundled", home / "Desktop/../program/bundled"):
        for reply in (
            icon.post("/zines/open", place=str(place)),
            icon.post("/start", place=str(place.parent / "new"), sample="yes"),
        ):
            assert "program's own folder" in reply["mistakes"][0]["message"]
    assert "program's own folder" in Editor(program).refused("init", "mine")
    monkeypatch.setenv("ZINE_CONFIG", str(program / "list"))
    assert "go" in icon.post("/zines/open", place=str(make_zine(home / "program-notes")))
    assert list(program.iterdir()) == [inside]


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_a_launcher_calls_the_installers_own(tmp_path, monkeypatch, platform):
    stable = tmp_path / "Zoë's 100% (own)" / ("zine.cmd" if platform == "win32" else "zine")
    monkeypatch.setenv("ZINE_LAUNCHER", str(stable))
    monkeypatch.setenv("WEASYPRINT_DLL_DIRECTORIES", "gone-after-an-upgrade")
    text = (written := write_launcher(tmp_path, platform)).read_text("utf-8")
    assert sys.executable not in text and "gone-after" not in text
    doubled = str(stable).replace("%", "%%")
    if platform == "win32":
        assert f'set "ZINE_LAUNCHER={doubled}"\ncall "%%ZINE_LAUNCHER%%" serve\n' in text
    elif platform == "linux":
        assert f'Exec="{doubled}" serve\n' in text
    else:
        Editor(tmp_path).write(stable, '#!/bin/sh\necho "$PWD" "$@"\n')
        stable.chmod(0o755)
        assert subprocess.check_output([written], cwd="/", text=True) == f"{tmp_path} serve\n"


def test_a_windows_launcher_does_not_spell_the_editors_name(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", local := r"C:\Users\Bożena 100%\AppData\Local")
    monkeypatch.setenv("ZINE_LAUNCHER", rf"{local}\zine-program\bin\zine.cmd")
    text = write_launcher(tmp_path, "win32").read_text("ascii")
    assert r'set "ZINE_LAUNCHER=%LOCALAPPDATA%\zine-program\bin\zine.cmd"' in text


def test_a_zine_that_another_desk_has_open_is_shown_there(home, icon):
    root, theirs = make_zine(home / "mine"), "http://127.0.0.1:1/theirs/"
    with ExitStack() as held:
        assert claim(root, theirs, held) == ""
        assert icon.post("/zines/open", place=str(root))["go"] == theirs
        kept = [path for path in home.glob(".config/list/running/*") if path.stat().st_size]
        assert [path.stat().st_mode & 0o077 for path in kept] == [0]
    # As a crash would leave it.
    kept[0].write_text(theirs)
    assert icon.post("/zines/open", place=str(root))["go"] == icon.desks.first_path


def visit(address, **form):
    parts = urlsplit(address)
    headers = {"Origin": f"http://{parts.netloc}"} if form else {}
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    connection = HTTPConnection(parts.netloc, timeout=60)
    connection.request("POST" if form else "GET", parts.path, urlencode(form), headers)
    with connection.getresponse() as reply:
        reply.text = reply.read().decode()
    connection.close()
    return reply


def test_the_icon_twice_and_two_zines_at_once(home):
    # The current folder is not opened, even if it is a zine.
    one, two = make_zine(home / "one", "Zine One"), make_zine(home / "two", "Zine Two")
    for root in (one, two):
        shutil.rmtree(root / "issues")
    Editor(home).write("browser", f'#!/bin/sh\necho "$1" > "{home}/opened"\n')
    (home / "browser").chmod(0o755)
    with serving(one, "--choose", "--no-browser") as desk:
        assert visit(desk.address).getheader("Location").endswith("/zines")
        again = [sys.executable, "-m", "zine", "serve", "--choose"]
        environment = os.environ | {"BROWSER": str(home / "browser")}
        said = subprocess.check_output(again, cwd=home, env=environment, text=True, timeout=60)
        assert f"already open at {desk.address}" in said
        ticket = Path(home, "opened").read_text().strip()
        assert visit(ticket).getheader("Location") == urlsplit(desk.address).path + "zines"
        assert visit(ticket).status == 403
        with serving(home, "--choose", env=os.environ | NO_BROWSER) as waiting:
            assert waiting.address == desk.address + "zines"
            assert "Copy that address" in waiting.stdout.readline() and waiting.poll() is None
        first, second = (
            visit(desk.address + "zines/open", place=root).text.split('"go":"')[1].split('"')[0]
            for root in (one, two)
        )
        # A page of the first, left open, still books to the first.
        visit(first + "readers", name="Ann Example")
        assert (one / "subscribers.yaml").exists() and not (two / "subscribers.yaml").exists()
        assert "Zine Two" in visit(second + "settings").text
        visit(second + "settings/close", now="yes")
        assert desk.wait(60) == 0
    assert zine_list.known_roots() == [two, one]
