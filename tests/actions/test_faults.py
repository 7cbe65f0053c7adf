"""No penny lost: commands that run at once, and a fault at every change to the disk."""

import errno
import itertools
import os
import shutil
import sys
import zipfile
from decimal import Decimal
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from editor import SETTINGS, Editor

from zine.actions.build import typeset
from zine.source.folder import Folder
from zine.source.mistakes import Findings

GAMES = ("alba", "brio")
KILLED, UNHARMED, CRASHED = 70, 71, 72
# Each game's phase, then Ann's credit and Bob's.
UNPUBLISHED = ("S1901M", "S1901M", "2.00", "5.75")
PUBLISHED = ("F1901M", "F1901M", "1.25", "4.75")

faults = pytest.mark.parametrize("kill", [False, True], ids=["error", "kill"])


def restore(copy, root):
    shutil.rmtree(root)
    shutil.copytree(copy, root)


@pytest.fixture(scope="module")
def typeset_once(tmp_path_factory):
    ed = Editor(tmp_path_factory.mktemp("zine"))
    ed.write("zine.yaml", SETTINGS + "game fee: 0.25\nhouse rules: {map: none}\n")
    ed.readers()
    ed.ok("pay", "bob-sample", "5")
    for game, player in zip(GAMES, ("ann-example", "bob-sample"), strict=True):
        ed.ok("game", "new", game)
        ed.edit(f"games/{game}/game.yaml", "England:", f"England: {player}")
        ed.ok("orders", game, "England", stdin="F Lon-Nth")
    ed.issue(1, *(f"game: {game}" for game in GAMES))
    done = typeset(Folder(ed.root), "1", Findings(), screen=True)
    return ed, done, shutil.copytree(ed.root, tmp_path_factory.mktemp("start") / "zine")


@pytest.fixture
def ready(typeset_once):
    ed, done, start = typeset_once
    restore(start, ed.root)
    # What is written under `build/` comes before any change to the books, and is never read back.
    with patch.multiple(
        "zine.actions.publish",
        typeset=lambda *_, screen: done,
        public_pdf=lambda *_: done.pages.screen,
        write_outputs=lambda *_: [],
    ):
        yield ed


def state(ed):
    balances = ed.balances()
    phases = [ed.json("game", "show", game)["phase"] for game in GAMES]
    return *phases, balances["Ann Example"], balances["Bob Sample"]


def names(ed, pattern):
    return sorted(path.name for path in ed.root.glob(pattern))


def forked(work):
    """In a copy of this process, which ends with the code that `work` returns."""
    if child := os.fork():
        return child
    code = CRASHED
    try:
        code = work()
    finally:
        os._exit(code)


def exit_code(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def run_with_fault(ed, command, doomed, kill):
    """Change to the disk number `doomed` fails. This needs a process of its own."""
    changes, sync = itertools.count(), os.fsync

    def change():
        if next(changes) == doomed:
            if kill:
                os._exit(KILLED)
            raise OSError(errno.ENOSPC, "No space left on device")

    # The interpreter reports these however they are called, so none can be missed.
    def audit(event, args):
        writes = event == "open" and args[1] is not None and args[2] & (os.O_WRONLY | os.O_RDWR)
        makes = event == "os.mkdir" and not Path(args[0]).exists()
        if writes or makes or event in ("os.rename", "os.remove", "os.chmod"):
            change()

    sys.dont_write_bytecode = True
    sys.addaudithook(audit)
    os.fsync = lambda handle: change() or sync(handle)
    code = ed.run(*command).code
    return code if next(changes) > doomed else UNHARMED


def after_each_fault(ed, command, kill, scratch):
    """Leaves the folder in each distinct condition that a fault can, and yields the exit code."""
    start, seen = shutil.copytree(ed.root, scratch / "start"), []
    for doomed in itertools.count():
        restore(start, ed.root)
        code = exit_code(forked(partial(run_with_fault, ed, command, doomed, kill)))
        if code == UNHARMED:
            return
        assert code in ((KILLED,) if kill else (0, 1))
        # A draft's name has its process's number, and an archive has its files' times.
        left = {
            str(path).rstrip(".0123456789draft"): ".zip" in path.name or content
            for path, content in ed.sources().items()
        }
        if (code, left) not in seen:
            seen.append((code, left))
            ed.ok("check")
            yield code
            assert not names(ed, "**/*.draft") + names(ed, "**/*.pending.yaml")


@faults
def test_publish_leaves_it_as_before_or_as_after(ready, kill, tmp_path):
    seen = set()
    for code in after_each_fault(ready, ("publish", "--yes"), kill, tmp_path):
        seen.add(now := state(ready))
        assert code or now == PUBLISHED
        ready.ok("publish", "--yes")
        assert state(ready) == PUBLISHED
        [backup] = ready.root.glob("backups/*.zip")
        with zipfile.ZipFile(backup) as archive:
            assert "issues/1/published.yaml" in archive.namelist()
    assert seen == {UNPUBLISHED, PUBLISHED}


@faults
def test_withdraw_leaves_it_as_before_or_as_after(ready, kill, tmp_path):
    ready.ok("publish", "--yes")
    ready.write("issues/1/mailed.yaml", "format: 1\n")
    seen, kept = set(), sorted({*names(ready, "issues/1/*")} - {"issue.yaml"})
    for code in after_each_fault(ready, ("withdraw", "--yes"), kill, tmp_path):
        seen.add(now := state(ready))
        assert code or now == UNPUBLISHED
        ready.ok("withdraw", "--yes")
        assert state(ready) == UNPUBLISHED
        assert names(ready, "issues/1/withdrawn/*/*") == kept
        ready.ok("publish", "--yes")
        assert state(ready) == PUBLISHED
    assert seen == {UNPUBLISHED, PUBLISHED}


def test_publishing_after_an_interrupted_withdrawal_charges_once(ready, tmp_path):
    ready.ok("publish", "--yes")
    ready.write("issues/1/mailed.yaml", "format: 1\n")
    for _ in after_each_fault(ready, ("withdraw", "--yes"), False, tmp_path):
        stood = "already published" in ready.ok("publish", "--yes").out
        assert state(ready) == PUBLISHED
        assert (ready.root / "issues/1/mailed.yaml").exists() == stood


@faults
def test_a_payment_that_reports_a_failure_was_not_booked(ready, kill, tmp_path):
    seen = set()
    for code in after_each_fault(ready, ("pay", "ann-example", "1"), kill, tmp_path):
        seen.add(credit := ready.balances()["Ann Example"])
        assert kill or credit == ("2.00" if code else "3.00")
        if credit == "2.00":
            ready.ok("pay", "ann-example", "1")
        assert ready.balances()["Ann Example"] == "3.00"
    assert seen == {"2.00", "3.00"}


def test_twelve_payments_and_two_publications_at_once_all_land_once(ready):
    commands = [("pay", "ann-example", f"{n}.01") for n in range(12)]
    commands[6:6] = [("publish", "--yes")] * 2
    running = [forked(lambda each=each: ready.run(*each).code) for each in commands]
    assert list(map(exit_code, running)) == [0] * 14
    assert Decimal(ready.balances()["Ann Example"]) == Decimal("1.25") + Decimal("66.12")


def test_a_second_command_waits_for_the_lock_and_then_gives_up(ed):
    with Folder(ed.root).locked(), patch("zine.source.folder.LOCK_SECONDS", 0.05):
        assert "Another zine command" in ed.refused("pay", "ann", "1")
