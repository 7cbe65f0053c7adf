import errno
import itertools
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
from editor import Editor, pages


@pytest.fixture
def ready(ed):
    ed.readers()
    ed.game()
    ed.orders(England="F Lon-Nth")
    ed.issue(1, "game: alba")
    return ed


def state(ed):
    return ed.json("game", "show", "alba")["phase"], ed.balances()["Ann Example"]


def test_a_proof_changes_no_source_file(ready):
    before = ready.sources()
    ready.ok("build")
    assert ready.sources() == before


def test_without_yes_it_shows_its_plan_and_does_nothing(ready):
    before = ready.sources()
    ran = ready.run("publish")
    assert ran.code == 1
    assert "seal Alba, Spring 1901" in ran.out
    assert "charge 2 subscribers $1.25" in ran.out
    assert "no copy: Di Lapsed" in ran.out
    assert ready.sources() == before


def test_it_seals_and_charges_once(ready):
    ready.ok("publish", "--yes")
    after = ready.sources()
    assert "already published" in ready.ok("publish", "--yes").out
    assert ready.sources() == after
    assert state(ready) == ("F1901M", "1.50")
    assert "printed in issue 1" in ready.refused("game", "reopen", "alba")


def test_it_warns_of_queries_and_of_changes_since_the_build(ready):
    ready.ok("build")
    assert "since the last build" not in ready.run("publish").err
    ready.orders(England="F Edi-Nor")
    warnings = ready.run("publish").err
    assert "since the last build (games/alba/turns/S1901M.yaml)" in warnings
    assert '"F Edi-Nor" is queried' in warnings


def test_a_reprint_comes_from_the_record(ready):
    ready.ok("publish", "--yes")
    ready.ok("pay", "ann-example", "50")
    ready.edit("zine.yaml", "0.50", "0.90")
    ready.edit("subscribers.yaml", "2 Hidden Road", "8 New Road")
    shutil.rmtree(ready.root / "build")
    assert "$0.50" in ready.printed()
    assert "Credit $1.50\nAnn Example\n2 Hidden Road" in pages(ready.root / "build/1/labels.pdf")[0]
    assert ready.balances()["Ann Example"] == "51.50"


def test_copying_a_published_folder_charges_no_one_again(ready):
    ready.ok("publish", "--yes")
    shutil.copytree(ready.root / "issues/1", ready.root / "issues/2")
    for command in ("credit", "build", "publish", "check"):
        assert "issues/2/published.yaml:3: This is the record of issues/1" in ready.refused(command)
    (ready.root / "issues/2/published.yaml").unlink()
    assert "Number 1 was published" in ready.refused("publish", "--yes")
    assert state(ready) == ("F1901M", "1.50")


def test_issues_go_out_in_order_of_number(ready):
    ready.issue(9)
    ready.issue(10)
    assert "zine publish 1" in ready.refused("publish", "--yes")
    assert "build/10/" in ready.ok("build").out


def test_no_turn_is_skipped_or_printed_twice(ready):
    ready.ok("publish", "--yes")
    ready.orders(England="F Nth-Nwy")
    ready.ok("adjudicate", "alba", "--seal")
    ready.orders(England="Build F Lon")
    ready.issue(2, "game: alba")
    text = ready.printed(2)
    assert "F Nth-Nwy" in text
    assert "F Lon-Nth" not in text
    assert "builds F Lon" not in text
    ready.issue(2, "{game: alba, turn: S1901M}")
    assert "printed in issue 1" in ready.refused("build")
    ready.issue(2, "{game: alba, turn: Winter 1901}")
    text = ready.printed(2)
    assert "F Nth-Nwy" in text
    assert "builds F Lon" in text
    ready.issue(2)
    assert "sealed but unprinted" in ready.ok("check").err


def test_a_failure_at_any_rename_leaves_it_wholly_before_or_wholly_after(ready, tmp_path_factory):
    real, seen = Path.replace, set()
    for doomed in itertools.count():
        ed = Editor(shutil.copytree(ready.root, tmp_path_factory.mktemp("try") / "zine"))
        calls = itertools.count()

        def replace(path, target, calls=calls, doomed=doomed):
            if next(calls) == doomed:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(path, target)

        with patch.object(Path, "replace", replace):
            if ed.run("publish", "--yes").code == 0:
                break
        seen.add(state(ed))
        ed.ok("publish", "--yes")
        assert state(ed) == ("F1901M", "1.50")
    assert seen == {("S1901M", "2.00"), ("F1901M", "1.50")}


def test_a_seal_left_by_a_failed_publish_never_comes_to_life(ready):
    with patch("zine.jobs.publish.write_outputs", side_effect=OSError("Disk full")):
        ready.refused("publish", "--yes")
    ready.issue(1)
    ready.ok("publish", "--yes")
    assert state(ready) == ("S1901M", "1.50")
