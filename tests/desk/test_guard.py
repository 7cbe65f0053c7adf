"""Who is let in, over a real socket; and how the desk opens and closes."""

import mimetypes
import os
import shlex
import signal
import socket
import subprocess
import time
from configparser import ConfigParser
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from desk_driver import FormClient, serving
from editor import SETTINGS, Editor

from zine.desk.app import create_app
from zine.desk.launcher import write_launcher
from zine.desk.previews import Previewer


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    base = tmp_path_factory.mktemp("guarded")
    ed = Editor(base / "zine")
    ed.write("zine.yaml", SETTINGS)
    ed.write("notes.md", "Inside")
    for name in (".private/key.txt", "backups/old.md", "build/1/issue.txt", "id.pem"):
        ed.write(name, "SECRET")
    (base / "outside.md").write_text("SECRET")
    (ed.root / "link.md").symlink_to(base / "outside.md")
    with serving(ed.root) as process:
        process.root = ed.root
        yield process


def ask(desk, path, method="GET", body=None, **headers):
    """`path` may have TOKEN in it, and a header PORT."""
    address = urlsplit(desk.address)
    connection = HTTPConnection(address.hostname, address.port, timeout=60)
    headers = {
        k.replace("_", "-"): v.replace("PORT", str(address.port)) for k, v in headers.items()
    }
    if body:
        headers["Content-Type"] = "application/x-www-form-urlencoded"
    connection.request(method, path.replace("TOKEN", address.path.strip("/")), body, headers)
    with connection.getresponse() as reply:
        reply.text = reply.read().decode(errors="replace")
    connection.close()
    return reply


OWN = {"Origin": "http://127.0.0.1:PORT"}


def test_only_its_own_address_and_pages_are_let_in(desk):
    assert urlsplit(desk.address).hostname == "127.0.0.1"
    home = ask(desk, "/TOKEN/")
    assert "The Test Gazette" in home.text
    assert home.getheader("Cache-Control") == "no-store"
    assert "max-age" in ask(desk, "/TOKEN/static/desk.js").getheader("Cache-Control")
    assert "frame-ancestors 'none'" in home.getheader("Content-Security-Policy")
    assert ask(desk, "/TOKEN/", Host="localhost:PORT").status == 200
    for path in ("/", "/readers", "/static/desk.js", "/TOKENx/", "/%C3%A9/", "/x/TOKEN/"):
        assert ask(desk, path).status == 403
    for host in ("evil.example:PORT", "127.0.0.1.evil.example:PORT", "127.0.0.1:1", ""):
        assert ask(desk, "/TOKEN/", Host=host).status == 403
    assert ask(desk, "/TOKEN/news", Origin="http://evil.example").status == 403
    for headers in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
        assert ask(desk, "/TOKEN/readers", "POST", "name=Mallory", **headers).status == 403
    assert not (desk.root / "subscribers.yaml").exists()
    assert ask(desk, "/TOKEN/readers", "POST", "name=Ann", **OWN).status == 200


def test_nothing_outside_the_zines_own_text_is_read_or_written(desk):
    assert "Inside" in ask(desk, "/TOKEN/files/notes.md").text
    outside = desk.root.parent / "outside.md"
    for name in (
        *("../outside.md", "..%2foutside.md", "issues/../../outside.md", f"%2f{outside}"),
        *(
            "link.md",
            ".private/key.txt",
            "backups/old.md",
            "build/1/issue.txt",
            "id.pem",
            "a%00.md",
        ),
    ):
        for reply in (
            ask(desk, f"/TOKEN/files/{name}"),
            ask(desk, f"/TOKEN/files/{name}", "POST", "text=gone", **OWN),
        ):
            assert reply.status in (308, 404) and "SECRET" not in reply.text, name
    assert ask(desk, "/TOKEN/static/../guard.py").status == 404
    assert outside.read_text() == "SECRET"


def test_too_large_an_upload_is_refused_before_it_is_read(desk):
    reply = ask(desk, "/TOKEN/issue/uploads", "POST", Content_Length=str(101 * 2**20), **OWN)
    assert reply.status == 413
    reply = ask(desk, "/TOKEN/files/notes.md", "POST", "text=" + "x" * 5 * 2**20, **OWN)
    assert reply.status == 413 and "over the limit" in reply.text
    assert (desk.root / "notes.md").read_text() == "Inside"


def test_it_opens_the_browser_and_closes_when_asked(tmp_path):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o755)
    with serving(tmp_path, "--browser", env=os.environ | {"BROWSER": str(browser)}) as desk:
        opened, limit = tmp_path / "opened", time.monotonic() + 60
        while not (opened.exists() and opened.read_text()) and time.monotonic() < limit:
            time.sleep(0.05)
        # What other accounts could read on the browser's command line works only once.
        ticket = urlsplit(opened.read_text().strip()).path
        assert ask(desk, ticket).getheader("Location") == urlsplit(desk.address).path
        assert ask(desk, ticket).status == 403
        assert ask(desk, "/TOKEN/").getheader("Location").endswith("/start")
        (tmp_path / "sample-zine").mkdir()
        (tmp_path / "sample-zine" / "zine.yaml").write_text(SETTINGS)
        assert "already a zine" in ask(desk, "/TOKEN/start", "POST", "sample=yes", **OWN).text
        ask(desk, "/TOKEN/settings/close", "POST", **OWN)
        assert desk.wait(60) == 0


def test_in_a_folder_with_other_things_the_zine_gets_one_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr("zine.desk.previews.issue_in_hand", lambda _: "")
    (tmp_path / "shopping.txt").touch()
    with closing(Previewer(tmp_path)) as room:
        assert "said" in FormClient(room).post("/start", sample="yes")
        assert room.is_open and (tmp_path / "sample-zine" / "zine.yaml").exists()


def test_closing_its_window_leaves_nothing_behind(tmp_path):
    with serving(tmp_path, env=os.environ | {"TMPDIR": str(tmp_path)}) as desk:
        assert list(tmp_path.iterdir())
        desk.send_signal(signal.SIGTERM)
        assert desk.wait(60) == 0
    assert not list(tmp_path.iterdir())


def test_a_browser_is_told_each_files_true_type(tmp_path, monkeypatch):
    # As on Windows, where any program may have changed the registry.
    mimetypes.init()
    for suffix in (".js", ".css", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    with closing(Previewer(tmp_path)) as room:
        client = create_app(room).test_client()
        for name, kind in {"desk.js": "javascript", "desk.css": "css", "stamp.svg": "svg"}.items():
            with client.get(f"/static/{name}") as reply:
                assert kind in reply.mimetype


def test_a_port_in_use_is_explained(ed):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "Leave out --port" in ed.refused("serve", "--no-browser", "--port", port)


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_launcher_opens_the_desk_from_anywhere(tmp_path, platform):
    ed = Editor(tmp_path / "Zoë's 100% zine")
    ed.write("zine.yaml", SETTINGS)
    command, folder = [launcher := write_launcher(ed.root, platform)], "/"
    if platform == "linux":
        (entry := ConfigParser(interpolation=None)).read(launcher, "utf-8")
        command, folder = (
            shlex.split(entry["Desktop Entry"]["Exec"]),
            entry["Desktop Entry"]["Path"],
        )
    environment = os.environ | {"BROWSER": "true"}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as desk:
        desk.address = desk.stdout.readline().decode().split()[-1]
        shown = ask(desk, "/TOKEN/").text
        desk.kill()
        # The output ends only once the presses have noticed, and gone too.
        desk.communicate(timeout=60)
    assert "The Test Gazette" in shown
