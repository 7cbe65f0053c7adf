"""A deadline of the sample zine on Windows, with each command in a process of its own."""

import io
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import lxml.html
import pikepdf
import pytest
import requests
from editor import CHECKOUT

from zine.source.mistakes import Findings
from zine.typeset.native_libraries import folder_for_fonts
from zine.typeset.weasyprint_loader import weasyprint
from zine.typeset.worker import Worker

HAS_PANGO = bool(Findings().attempt(weasyprint))
NAME = "Bożena Nowak"
HELD = "This is open in another program"
# Without Pango, each document is a blank page that carries its text.
_UNSET = "import no_layout, zine.cli; no_layout.set_layout(False); zine.cli.main()"
_PROGRAM = [sys.executable, *(["-m", "zine"] if HAS_PANGO else ["-c", _UNSET])]


def run(root, *args, stdin="", code=0):
    paths = {"PYTHONPATH": str(CHECKOUT / "tests")}
    ran = subprocess.run(
        [*_PROGRAM, *map(str, args)],
        cwd=root,
        env=os.environ | paths,
        input=stdin.encode(),
        capture_output=True,
    )
    said = (ran.stderr if code else ran.stdout).decode()
    assert ran.returncode == code and b"Traceback" not in ran.stderr, ran.stderr.decode()
    return said


@pytest.fixture
def root(tmp_path):
    run(tmp_path, "init", "Gazeta Bożeny (2)", "--sample")
    return tmp_path / "Gazeta Bożeny (2)"


def test_a_deadline_by_the_commands(root):
    zine, article = partial(run, root), root / "issues/2/editorial.md"

    def credit():
        return json.loads(zine("credit", NAME, "--json"))[0]["balance"]

    readers = f"Name,Address,City,Country\r\n{NAME},1 Długa,Łódź,Poland\r\n"
    (root / "list.csv").write_bytes(readers.encode("utf-8-sig"))
    zine("subs", "import", "list.csv")
    assert f"{NAME} paid" in zine("pay", NAME, "10")
    zine("post", "add", "post/bag/*.*")
    zine("post", "add", "--from", NAME, stdin="Dzień dobry,\r\n\r\nZażółć gęślą jaźń.\r\n")
    assert "Zażółć gęślą jaźń." in json.dumps(
        json.loads(zine("post", "list", "--json")), ensure_ascii=False
    )
    zine("game", "new", "CON")
    zine("orders", "CON", "England", stdin="F Lon-Nth\r\nA Lvp-Yor\r\n")
    assert "F nth" in zine("adjudicate", "CON", "--json")
    zine("status")
    zine("check")
    zine("build")

    # Python holds a file as a PDF viewer does.
    proof = (root / "build/2/issue.pdf").read_bytes()
    article.write_bytes(article.read_bytes().replace(b"\n", b"\r\n") + b"\r\nA last word.\r\n")
    with (root / "build/2/issue.txt").open("rb"):
        assert f"issue.txt: {HELD}" in zine("build", code=1)
    assert (root / "build/2/issue.pdf").read_bytes() == proof
    zine("build")
    with (root / "build/2/issue.pdf").open("rb"):
        zine("publish", "--yes")
    assert (charged := credit()) != "10.00"
    zine("copies" if HAS_PANGO else "labels")
    zine("site")
    assert "A last word." in (root / "build/site/issue-2.html").read_text("utf-8")
    with (root / "issues/2/issue.pdf").open("rb"):
        assert f"issue.pdf: {HELD}" in zine("withdraw", "--yes", code=1)
    assert credit() == charged
    zine("withdraw", "--yes")
    assert credit() == "10.00"
    zine("restore", next(root.glob("backups/*-published*.zip")), "--yes")
    assert credit() == charged

    (root / "ledger.yaml").chmod(0o444)
    zine("pay", NAME, "1")
    assert not list(root.rglob("*.draft"))
    zine("check")


@contextmanager
def desk_in(root):
    command = [sys.executable, "-m", "zine", "serve", "--no-browser"]
    with (
        subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, encoding="utf-8") as process,
        requests.Session() as browser,
    ):
        try:
            browser.trust_env = False
            yield browser, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


def test_the_desks_screens_over_loopback(root):
    run(root, "build")
    with (root / "build/2/issue.pdf").open("rb"), desk_in(root) as (browser, home):
        waiting, seen = [home], set()
        for address in waiting:
            # One of each kind.
            kind = re.sub(r"\d+|(?<=/variants/).*|(?<=/files/).*", "", urlsplit(address).path)
            if address.startswith(home) and kind not in seen:
                seen.add(kind)
                reply = browser.get(address)
                assert reply.status_code == 200, address
                if "html" in reply.headers["Content-Type"]:
                    links = lxml.html.fromstring(reply.text).xpath("//a[not(@download)]/@href")
                    waiting += (urljoin(address, link) for link in links)
        assert len(seen) > 20
        version = browser.get(f"{home}news").json()["whole"]["version"]
        assert browser.get(f"{home}pages/whole/{version}/0").content.startswith(b"BM")


def test_a_worker_answers_and_keeps_its_fonts_under_a_plain_name():
    worker = Worker(low_priority=True)
    try:
        place = worker.call(folder_for_fonts)
        assert place.isascii() and Path(place).is_dir()
    finally:
        worker.close()
    assert not Path(place).exists()


@pytest.mark.skipif(not HAS_PANGO, reason="With no Pango, the deadline had blank pages")
def test_the_sample_is_typeset_in_its_own_fonts(root):
    run(root, "build")
    with pikepdf.open(io.BytesIO((root / "build/2/issue.pdf").read_bytes())) as pdf:
        fonts = {
            str(e.FontName)
            for e in pdf.objects
            if isinstance(e, pikepdf.Dictionary) and "/FontName" in e
        }
        assert len(pdf.pages) > 8
    assert fonts and not [name for name in fonts if re.search("Arial|Times|DejaVu|Tahoma", name)]
