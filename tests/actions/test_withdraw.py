import shutil

import pytest
from editor import SETTINGS, Editor, pages


@pytest.fixture(scope="module")
def published_once(tmp_path_factory):
    ed = Editor(tmp_path_factory.mktemp("zine"))
    ed.write("zine.yaml", SETTINGS + "game fee: 0.25\nhouse rules: {map: none}\n")
    ed.readers()
    ed.game()
    ed.edit("games/alba/game.yaml", "England:", "England: ann-example")
    ed.orders(England="F Lon-Nth")
    ed.issue(1, "game: alba")
    ed.ok("publish", "--yes")
    return ed.root


@pytest.fixture
def out(published_once, tmp_path):
    return Editor(shutil.copytree(published_once, tmp_path / "zine"))


def state(ed):
    ed.ok("check")
    return ed.json("game", "show", "alba")["phase"], ed.balances()["Ann Example"]


def test_without_yes_it_shows_its_plan_and_does_nothing(out):
    out.write("issues/1/mailed.yaml", "format: 1\n")
    before = out.sources()
    ran = out.run("withdraw")
    assert ran.code == 1
    assert "reopen Alba, Spring 1901" in ran.out
    assert "give 2 subscribers back $1.25" in ran.out
    assert "Ann Example: game fee of $0.25" in ran.out
    assert "Copies were e-mailed" in ran.err
    assert out.sources() == before


def test_it_keeps_later_orders_press_notices_and_payments(out):
    out.ok("pay", "ann-example", "10")
    out.orders(England="F Nth-Nwy")
    out.ok("press", "alba", "England", stdin="Herring for all.")
    out.ok("player", "standby", "alba", "Italy", "bob-sample")
    out.ok("issue", "new")
    assert "is kept (1 notice)" in out.ok("withdraw", "--yes").err
    assert state(out) == ("S1901M", "12.00")
    assert "F Lon-Nth" in "".join(pages(out.root / "issues/1/withdrawn/1/issue.pdf"))
    out.ok("orders", "alba", "France", stdin="A Par-Bur")
    out.ok("publish", "1", "--yes")
    assert state(out) == ("F1901M", "11.25")
    assert "A Par-Bur" in out.read("issues/1/issue.txt")
    assert "Bob Sample" in out.read("issues/1/issue.txt")
    text = out.printed(2)
    assert "F Nth-Nwy" in text
    assert "Herring for all." in text


def test_only_the_latest_goes_and_a_repeat_takes_no_other(out):
    out.orders(England="F Nth-Nwy")
    out.ok("adjudicate", "alba", "--seal")
    sealed = state(out)
    out.issue(2, "game: alba")
    out.ok("publish", "--yes")
    assert "run `zine withdraw 2`" in out.refused("withdraw", "1", "--yes")
    assert "sealed but unprinted Alba, Fall 1901" in out.ok("withdraw", "--yes").out
    assert "Issue 2 is already withdrawn" in out.ok("withdraw", "--yes").out
    assert state(out) == sealed
    warning = out.ok("withdraw", "1", "--yes").err
    assert "2 times" in warning and "`zine game reopen alba`" in warning
    assert state(out) == (sealed[0], "2.00")
    for _ in range(2):
        out.ok("game", "reopen", "alba")
    assert state(out) == ("S1901M", "2.00")


def test_a_turn_stays_sealed_under_an_edit(out):
    out.ok("game", "edit", "alba", "--why", "A gift.", "--add", "England: A Yor")
    position = out.json("game", "show", "alba")["units"]
    assert "its position was edited" in out.ok("withdraw", "--yes").err
    assert state(out) == ("F1901M", "2.00")
    assert out.json("game", "show", "alba")["units"] == position


def test_a_corrected_turn_stays_sealed_and_is_printed_as_corrected(out):
    out.ok("rule", "alba", "England", "F Lon-Nth", "F Lon-Eng", "--turn", "S1901M")
    out.ok("game", "correct", "alba", "--why", "Misread.")
    assert "it was corrected" in out.ok("withdraw", "--yes").err
    out.ok("publish", "--yes")
    assert state(out) == ("F1901M", "1.25")
    assert "F Lon-Eng" in out.read("issues/1/issue.txt")
    assert "it was corrected" in out.ok("withdraw", "--yes").err
    assert len(list(out.root.glob("issues/1/withdrawn/[12]/issue.pdf"))) == 2


def test_there_may_be_nothing_to_withdraw(ed):
    assert "No issue is published" in ed.refused("withdraw", "--yes")
    ed.issue(1)
    assert "Issue 1 is not published" in ed.refused("withdraw", "1", "--yes")
