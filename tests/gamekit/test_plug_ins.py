"""A game from another distribution, and what is loaded when it is not played."""

import subprocess
import sys
from pathlib import Path

import lxml.html
import pytest
from editor import CHECKOUT, pages, tool

from zine import gamekit
from zine.gamekit import registry

TOY = Path(__file__).parent / "lowest"
READERS = "Name,Email,Credit\n" + "".join(
    f"{name} Example,{name.lower()}@example.org,5\n" for name in ("Ann", "Bob", "Cy")
)


@pytest.fixture(scope="module")
def toy_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")
    tool(sys.executable, "-m", "pip", "install", *offline, "--target", site, TOY)
    return site


@pytest.fixture
def install(monkeypatch):
    def add(site):
        monkeypatch.syspath_prepend(site)
        registry._installed.cache_clear()

    yield add
    registry._installed.cache_clear()


@pytest.fixture
def gm(ed, install, toy_site):
    install(toy_site)
    ed.readers(READERS)
    ed.game(None, "--variant", "lowest", "--seats", "Red, Blue, Green")
    for seat, who in (("Red", "Ann"), ("Blue", "Bob"), ("Green", "Cy")):
        ed.ok("player", "add", "alba", seat, f"{who} Example")
    return ed


def letter(ed, who, body):
    head = f"From: {who.lower()}@example.org\nTo: editor@example.org\nSubject: Alba\n\n"
    ed.ok("post", "add", ed.write(f"{who}.eml", f"{head}Dear editor,\n\n{body}\n\nYours,\n{who}\n"))


def play_a_round(gm):
    letter(gm, "Ann", "Pick 1\n\nPress:\nRED: Too easy.")
    letter(gm, "Bob", "Pick 1")
    letter(gm, "Cy", "Pick 47\n\nBetween ourselves, the kumquats are ripe.")


def test_the_toy_is_short_and_imports_only_the_kit():
    lines = (TOY / "zine_lowest.py").read_text("utf-8").splitlines()
    assert len(lines) < 150
    assert [line for line in lines if "import" in line and "zine" in line] == [
        "from zine import gamekit as kit"
    ]


@pytest.mark.laid_out
def test_it_takes_letters_and_shows_in_the_pdf_the_web_page_and_the_text(gm):
    assert "Lowest Number" in gm.ok("variant", "list").out
    play_a_round(gm)
    assert "Pick 47" in gm.ok("receipt", "alba", "Green").out
    assert gm.json("adjudicate", "alba")["turns"] == [{"picks": {"Red": 1, "Blue": 1, "Green": 47}}]
    assert "Green wins the round." in gm.ok("adjudicate", "alba", "--seal").out
    gm.issue(1, "game: alba", "rules: lowest")
    printed = gm.printed()
    web = lxml.html.fromstring(gm.read("build/1/issue.html")).body.text_content()
    for medium in (printed, " ".join(web.split()), " ".join(gm.read("build/1/issue.txt").split())):
        for words in ("Green wins the round.", "47", "Too easy.", "The game lasts 3 rounds."):
            assert words in medium
        assert "kumquat" not in medium and "lucky number of" not in medium
    for papers in ("slips.pdf", "gm-sheet.pdf"):
        assert "The lucky number of Green is" in "".join(pages(gm.root / "build/1" / papers))
    assert "Green 47 1" in printed
    gm.ok("check")


def test_it_is_played_to_its_end_with_a_query_a_ruling_and_an_nmr(gm):
    assert "Pick a number from 1 to 99." in gm.orders(Red="Pick 100").out
    gm.ok("rule", "alba", "Red", "1", "Pick 10")
    assert "Red wins the round." in (ran := gm.ok("adjudicate", "alba", "--seal")).out
    assert "no orders from Blue, Green" in ran.err
    for _ in range(2):
        gm.ok("adjudicate", "alba", "--seal")
    assert gm.json("game", "show", "alba")["result"] == "The last turn has been played."
    gm.issue(1, "game: alba")
    assert "Points Round 1 Round 2 Round 3 Red 1 1 1" in gm.printed()
    gm.ok("game", "reopen", "alba")
    assert gm.json("game", "show", "alba")["phase"] == "3"


def test_what_it_leaves_out_is_refused_in_words(gm):
    play_a_round(gm)
    gm.write("start.yaml", "points: {Red: 9}\n")
    assert "gives no reasons" in gm.refused("why", "alba", "Red")
    assert "not a power" in gm.refused("orders", "alba", "GM", stdin="Pick 2")
    assert "map" in gm.refused("map", "alba")
    edit = ("game", "edit", "alba", "--why", "Test")
    adopt = ("game", "new", "brill", "--variant", "lowest", "--seats", "A, B")
    for command in (edit, adopt):
        assert "cannot be given or changed" in gm.refused(*command, "--from", "start.yaml")


def test_it_shows_and_is_sealed_at_the_desk(gm, client):
    play_a_round(gm)
    assert "Lowest Number: a guessing game" in client.page("/games").text_content()
    assert "Pick 47" in client.page("/games/alba?seat=Green").text_content()
    assert "Green wins the round." in client.page("/games/alba/results").text_content()


@pytest.mark.parametrize("afterthought", ["PS make that 46", "Actually, 46 please.", "PS 46"])
def test_a_number_below_an_order_puts_it_in_doubt(gm, afterthought):
    letter(gm, "Bob", f"Pick 22\n\n{afterthought}")
    (filed,) = gm.json("post", "list")
    waiting = "".join(each["text"] for each in filed["passages"] if each["kind"] == "unclear")
    assert "Pick 22" in waiting and afterthought in waiting
    assert gm.json("adjudicate", "alba")["turns"] == [{"picks": {}}]


@pytest.mark.parametrize(
    ("method", "slip", "fault"),
    [
        ("after", None, "has no `after`"),
        ("report", lambda *_: ["Red wins."], "`report` must return a list of blocks"),
        ("store", lambda *_: {"pick": 1}, "cannot read back their seal"),
    ],
)
def test_an_authors_slip_is_named_and_does_no_harm(gm, monkeypatch, method, slip, fault):
    with monkeypatch.context() as patch:
        if slip:
            patch.setattr(f"zine_lowest.Lowest.{method}", slip)
        else:
            patch.delattr(f"zine_lowest.Lowest.{method}")
        assert fault in gm.refused("adjudicate", "alba", "--seal")
    gm.ok("check")


def test_a_game_that_is_not_installed_is_an_error(ed):
    ed.write("games/alba/game.yaml", "variant: lowest\nplayers:\n  Red:\n")
    assert "game.yaml:1: 'lowest' is not a variant" in ed.refused("adjudicate", "alba")


@pytest.mark.parametrize(
    ("name", "target", "fault"),
    [
        ("broken", "no_such_module:KIND", "will not load"),
        ("broken", "json:dumps", "is not a GameKind"),
        ("manual", "json:dumps", "Uninstall one"),
    ],
)
def test_a_faulty_plug_in_stops_only_its_own_game(ed, install, name, target, fault):
    ed.write("site/faulty-1.dist-info/METADATA", "Name: faulty\nVersion: 1\n")
    ed.write("site/faulty-1.dist-info/entry_points.txt", f"[zine.games]\n{name} = {target}\n")
    install(ed.root / "site")
    assert fault in ed.refused("game", "new", "brill", "--variant", name)
    ran = ed.ok("variant", "list")
    assert fault in ran.err and "Parlement" in ran.out
    ed.game()


def test_a_zine_of_standard_games_loads_no_other_game(ed):
    ed.game()
    ed.issue(1, "game: alba")
    script = (
        "import atexit, sys; from zine.cli import run\n"
        "games = lambda: {m.split('.')[2] for m in sys.modules if m.startswith('zine.rulesets.')}\n"
        "atexit.register(lambda: print(games())); sys.argv = ['zine', 'status']; run()"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=ed.root, capture_output=True)
    assert ran.stdout.splitlines()[-1] == b"{'standard'}"


def test_the_manual_names_all_that_the_kit_offers():
    page = (CHECKOUT / "docs/own-game.md").read_text("utf-8")
    assert [name for name in gamekit.__all__ if f"`{name}" not in page] == []
