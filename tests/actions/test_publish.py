import shutil
from unittest.mock import patch

import pytest
from editor import SETTINGS, Editor, pages
from no_layout import without_layout


def prepared(ed):
    ed.readers()
    ed.game()
    ed.orders(England="F Lon-Nth")
    ed.issue(1, "game: alba")
    return ed


@pytest.fixture
def ready(ed):
    return prepared(ed)


@pytest.fixture(scope="module")
def published_once(tmp_path_factory):
    ed = Editor(tmp_path_factory.mktemp("zine"))
    ed.write("zine.yaml", SETTINGS)
    with without_layout():
        prepared(ed).ok("publish", "--yes")
    return ed.root


@pytest.fixture
def out(published_once, tmp_path):
    return Editor(shutil.copytree(published_once, tmp_path / "zine"))


def state(ed):
    return ed.json("game", "show", "alba")["phase"], ed.balances()["Ann Example"]


def test_without_yes_it_shows_its_plan_and_does_nothing(ready):
    before = ready.sources()
    ran = ready.run("publish")
    assert ran.code == 1
    assert "seal Alba, Spring 1901" in ran.out
    assert "charge 2 subscribers $1.25" in ran.out
    assert "no copy: Di Lapsed" in ran.out
    assert ready.sources() == before


def test_it_seals_and_charges_once(out):
    after = out.sources()
    assert "already published" in out.ok("publish", "--yes").out
    assert out.sources() == after
    assert state(out) == ("F1901M", "1.50")
    assert "printed in issue 1" in out.refused("game", "reopen", "alba")


def test_a_proof_changes_no_source_file_and_later_changes_are_warned_of(ready):
    before = ready.sources()
    ready.ok("build")
    assert ready.sources() == before
    assert "since the last build" not in ready.run("publish").err
    ready.orders(England="F Edi-Nor")
    warnings = ready.run("publish").err
    assert "since the last build (games/alba/turns/S1901M.yaml)" in warnings
    assert '"F Edi-Nor" is queried' in warnings


@pytest.mark.laid_out
def test_a_reprint_comes_from_the_record(out):
    out.ok("pay", "ann-example", "50")
    out.edit("zine.yaml", "0.50", "0.90")
    out.edit("subscribers.yaml", "2 Hidden Road", "8 New Road")
    shutil.rmtree(out.root / "build")
    assert "$0.50" in out.printed()
    assert "Credit $1.50\nAnn Example\n8 New Road" in pages(out.root / "build/1/labels.pdf")[0]
    assert out.balances()["Ann Example"] == "51.50"


def test_copying_a_published_folder_charges_no_one_again(out):
    shutil.copytree(out.root / "issues/1", out.root / "issues/2")
    for command in ("credit", "build", "publish", "check"):
        assert "issues/2/published.yaml:3: This is the record of issues/1" in out.refused(command)
    (out.root / "issues/2/published.yaml").unlink()
    assert "Number 1 was published" in out.refused("publish", "--yes")
    assert state(out) == ("F1901M", "1.50")


def test_issues_go_out_in_order_of_number(ready):
    ready.issue(9)
    ready.issue(10)
    assert "zine publish 1" in ready.refused("publish", "--yes")
    assert "build/10/" in ready.ok("build").out


def test_no_turn_is_skipped_or_printed_twice(out):
    out.orders(England="F Nth-Nwy")
    out.ok("adjudicate", "alba", "--seal")
    out.orders(England="Build F Lon")
    out.issue(2, "game: alba")
    text = out.printed(2)
    assert "F Nth-Nwy" in text
    assert "F Lon-Nth" not in text
    assert "builds F Lon" not in text
    out.issue(2, "{game: alba, turn: S1901M}")
    assert "printed in issue 1" in out.refused("build")
    out.issue(2, "{game: alba, turn: Winter 1901}")
    text = out.printed(2)
    assert "F Nth-Nwy" in text
    assert "builds F Lon" in text
    out.issue(2)
    assert "sealed but unprinted" in out.ok("check").err


def test_a_seal_left_by_a_failed_publish_never_comes_to_life(ready):
    with patch("zine.actions.publish.write_outputs", side_effect=OSError("Disk full")):
        ready.refused("publish", "--yes")
    ready.issue(1)
    ready.ok("publish", "--yes")
    assert state(ready) == ("S1901M", "1.50")
