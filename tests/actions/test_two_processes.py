"""`zine build` as a command of its own, when it lays the pages out in a second process."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from editor import pages
from long_run import cases
from PIL import Image

from zine.typeset.parallel import _WorkerRenderer
from zine.typeset.rendering import IN_PROCESS
from zine.typeset.worker import Worker

pytestmark = pytest.mark.laid_out

pty = pytest.importorskip("pty")

COMMAND = [sys.executable, "-c", "from zine.cli import main; main()", "build"]


@pytest.fixture
def zine(ed):
    ed.readers()
    ed.write("issues/1/a.md", "# Title\n\n" + "Hyphenation of considerable words.\n\n" * 250)
    ed.issue(1, "article: a.md")
    return ed


@pytest.fixture
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture
def on_terminal(zine, scratch):
    """A build, and what it writes to its terminal until no process has that open."""
    ours, theirs = pty.openpty()
    env = {"PATH": os.environ["PATH"], "TERM": "xterm", "TMPDIR": str(scratch)}
    process = subprocess.Popen(COMMAND, cwd=zine.root, env=env, stdout=theirs, stderr=theirs)
    os.close(theirs)

    def shown():
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                yield chunk

    yield process, shown()
    process.kill()
    process.wait()
    os.close(ours)


def outputs(ed):
    return {path.name: path.read_bytes() for path in (ed.root / "build/1").iterdir()}


def test_a_terminal_shows_progress_and_the_bytes_are_those_of_one_process(
    zine, scratch, on_terminal
):
    process, shown = on_terminal
    screen = b"".join(shown).decode()
    assert process.wait() == 0
    steps = ("Reading the issue", "Setting page", "build/1/issue.pdf")
    assert sorted(steps, key=screen.index) == list(steps)
    assert not list(scratch.iterdir())
    first = outputs(zine)
    shutil.rmtree(zine.root / "build")
    # With WeasyPrint loaded already, a second process has nothing to offer.
    pytest.importorskip("weasyprint")
    assert not zine.ok("build").err
    assert outputs(zine) == first


@pytest.mark.parametrize("size", [(600, 100), (300, 500)][: cases(1, 2)])
def test_a_cover_and_logo_made_early_are_those_of_one_process(ed, size):
    for name in ("logo.png", "issues/1/cover.png"):
        Image.radial_gradient("L").resize(size).save(ed.write(name, ""))
    ed.write("zine.yaml", ed.read("zine.yaml") + "logo: logo.png\n")
    ed.write("issues/1/a.md", "# Title\n\nA few words.")
    ed.issue(1, "article: a.md")
    ed.write("issues/1/issue.yaml", ed.read("issues/1/issue.yaml") + "cover: cover.png\n")
    subprocess.run(COMMAND, cwd=ed.root, capture_output=True, check=True)
    first = outputs(ed)
    shutil.rmtree(ed.root / "build")
    pytest.importorskip("weasyprint")
    ed.ok("build")
    assert outputs(ed) == first


def test_nothing_outlives_a_command_that_is_killed(zine, on_terminal):
    process, shown = on_terminal
    assert any(b"Setting page" in chunk for chunk in shown)
    process.kill()
    assert b"Traceback" not in b"".join(shown)
    assert not (zine.root / "build/1/issue.pdf").exists()


def test_a_very_long_issue_is_set_in_the_first_process(zine):
    zine.write("templates/colophon.html", f"<!-- {'long ' * 110_000} -->")
    zine.write("issues/1/a.md", "# Title\n\nA considerable length.")
    subprocess.run(COMMAND, cwd=zine.root, capture_output=True, check=True)
    assert "considerable" in pages(zine.root / "build/1/issue.pdf")[0]


def test_faults_come_back_from_the_second_process(zine):
    zine.write("issues/1/a.md", "# Title\n\nA private \U000f0000 sign.")
    zine.write("templates/extra.css", "h1 { colour: red; background: url(absent.png) }")
    ran = subprocess.run(COMMAND, cwd=zine.root, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (1, "")
    for words in ("colour", "absent.png", "a.md:3: No font has"):
        assert words in ran.stderr


def test_a_worker_that_was_sent_away_is_asked_for_nothing():
    with ThreadPoolExecutor(1) as thread, closing(Worker()) as worker:
        renderer = _WorkerRenderer(worker, thread)
        assert renderer.suited_to(10**6) is IN_PROCESS
        renderer.beforehand(lambda: pytest.fail("The page was filled for no one."))
