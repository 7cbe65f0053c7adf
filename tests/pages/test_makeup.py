"""Where the pages break: a turn in one piece, and no holes or strays."""

import json
import os
import random
import re
from itertools import cycle, product, repeat
from types import SimpleNamespace

import pytest
from editor import pages, word_boxes

from zine.blocks.games import BoardView, Movement
from zine.edition.views import Look, TurnReport
from zine.source.bundled import asset
from zine.source.settings import PAPERS
from zine.typeset.boxes import Leaf
from zine.typeset.gaps import fit_fillers
from zine.typeset.map_pages import turn_to_map
from zine.typeset.page import Page

SEEDS = int(os.environ.get("ZINE_RANDOM_ISSUES", 0))
THEMES = asset("themes.yaml")
# Usually each paper once, and each theme at least once.
ISSUES = list(
    product(PAPERS, THEMES, range(SEEDS)) if SEEDS else zip(PAPERS, cycle(THEMES), repeat(0))
)
GAMES = ("alba", "brill", "cod", "dab")
TITLE = "|".join((*GAMES, r"piece\d"))
ORDERS = {
    "Austria": "A Vie-Gal, A Bud-Ser, F Tri-Alb",
    "England": "F Lon-Nth, F Edi-Nwg, A Lvp-Yor",
    "France": "A Par-Bur, A Mar S A Par-Bur, F Bre-Mao",
    "Germany": "A Mun-Bur, A Ber-Kie, F Kie-Den",
    "Italy": "A Ven H, A Rom-Apu, F Nap-Ion",
    "Russia": "A War-Gal, A Mos-Ukr, F Sev-Bla, F StP(sc)-Bot",
    "Turkey": "A Con-Bul, A Smy-Con, F Ank-Bla",
}
WORDS = [
    "the",
    "fleet",
    "sailed",
    "at",
    "last",
    "for",
    "an",
    "unfriendly",
    "coast",
    "while",
    "every",
    "ally",
    "promised",
    "support",
]


def prose(dice, words):
    paragraphs = []
    while words > 0:
        words -= (length := dice.randint(25, 110))
        paragraphs.append(" ".join(dice.choices(WORDS, k=length)).capitalize() + ".")
    return "\n\n".join(paragraphs)


def game(ed, name, notes=""):
    ed.ok("game", "new", name)
    turn = {"format": 2, "notes": notes, "orders": {p: [text] for p, text in ORDERS.items()}}
    ed.write(f"games/{name}/turns/S1901M.yaml", json.dumps(turn))
    return f"game: {name}"


def random_issue(ed, paper, theme, seed, games):
    dice = random.Random(f"{paper} {theme} {seed}")
    ed.edit("zine.yaml", "paper: letter", f"paper: {paper}\ntheme: {theme}")
    contents = [game(ed, name, prose(dice, dice.randint(0, 250))) for name in GAMES[:games]]
    for number in range(games + 1):
        text = prose(dice, dice.randint(100, 600))
        ed.write(f"issues/1/{number}.md", f"# Piece{number}\n\n{text}\n")
        contents.insert(dice.randint(1, len(contents)) if number else 0, f"article: {number}.md")
    ed.issue(1, *contents)


def faults_in(pdf, page):
    """From the PDF alone."""
    top, foot = page.margin + page.head, page.height - page.margin
    bodies = [[box for box in boxes if top - 2 < box[2] < foot] for boxes in word_boxes(pdf)]
    for number, body in enumerate(bodies, 1):
        if 1 < number < len(bodies) and foot - max(box[4] for box in body) > page.height / 5:
            yield f"a gap on page {number}"
        titles = [box[2] for box in body if re.fullmatch(TITLE, box[0], re.I)] if number > 1 else []
        above = {round(box[4]) for box in body if titles and box[4] < min(titles)}
        # The typewriter theme has a row of keys above a title.
        if above and max(above) - min(above) < 9 and min(titles) - top > 12:
            yield f"a stray at the top of page {number}"
        if titles and number < len(bodies) and foot - max(titles) < 25:
            yield f"a heading at the foot of page {number}"
    if len(bodies) > 1 and not {*WORDS, "Next:"} & {box[0] for box in bodies[-1]}:
        yield "a last page with only the panel"


def page_of(text, word, times):
    """The numbers of the pages that have the word, each as often as it does."""
    found = [number for number, page in enumerate(text, 1) for _ in re.findall(word, page)]
    assert len(found) == times
    return found


@pytest.mark.parametrize(("paper", "theme", "seed"), ISSUES)
def test_a_random_issue_has_whole_turns_and_no_holes(ed, paper, theme, seed):
    games = 4 if SEEDS else 2 if paper == "letter" else 1
    random_issue(ed, paper, theme, seed, games)
    ed.ok("build")
    pdf, page = ed.root / "build/1/issue.pdf", Page.of(Look(paper, theme, 0, "", "", True))
    text = pages(pdf)
    first, last, maps = (page_of(text, each, games) for each in ("Bud.Ser", "Smy.Con", r"\bNao\b"))
    if page.small:
        assert all(0 <= map_ - orders <= 1 for orders, map_ in zip(last, maps, strict=True))
    else:
        assert first == last == maps
        assert all(
            re.search(rf"(?i){' ?'.join(g)}\s+Diplomacy", text[n - 1])
            for g, n in zip(GAMES, maps, strict=False)
        )
    assert list(faults_in(pdf, page)) == []


def test_the_text_after_a_turn_fills_the_room_before_it_unless_it_is_held(ed):
    dice = random.Random(1)
    ed.edit("zine.yaml", "paper: letter", "paper: letter\ncolumns: 1")
    ed.write("issues/1/0.md", f"# Piece0\n\n{prose(dice, 1090)}\n")
    ed.write("issues/1/1.md", f"# Piece1\n\n{prose(dice, 200)}\n")
    ed.issue(1, "article: 0.md", game(ed, "alba"), "article: 1.md")
    assert "To fill a gap, Piece1 comes before Alba." in ed.ok("build").out
    text = pages(ed.root / "build/1/issue.pdf")
    assert re.findall("Piece1|Alba", text[0]) == ["Piece1", "Alba"]
    assert ("Piece1" in text[1], page_of(text, "Bud.Ser", 1)) == (True, [3])
    assert ed.read("build/1/issue.txt").upper().rfind("PIECE1") > ed.read("build/1/issue.txt").find(
        "Bud"
    )
    ed.issue(1, "article: 0.md", "{game: alba, new page: yes}", "article: 1.md")
    said = ed.ok("build").out
    assert "To fill a gap" not in said
    assert "room for fillers on page 2." in said


def test_the_issue_resumes_on_a_subzines_last_page(ed):
    dice = random.Random(1)
    for number, words in enumerate((450, 100, 600)):
        ed.write(f"issues/1/{number}.md", f"# Piece{number}\n\n{prose(dice, words)}\n")
    subzine = "{subzine: Night Ferry, contents: [{article: 1.md}]}"
    ed.issue(1, "article: 0.md", subzine, "article: 2.md")
    ed.ok("build")
    first, second, third = pages(ed.root / "build/1/issue.pdf")
    assert re.search(r"Piece2[\s.]+2\b", first)
    assert re.search(r"(?s)Piece1.*ENDOFNIGHTFERRY.*Piece2.*NF1.*page2", second.replace(" ", ""))
    assert "Piece2, continued" in third
    assert "NF" not in third


def test_a_filler_takes_an_inner_gap_before_the_last_pages():
    leaves = {n: Leaf("main", {}, {}, 250 - room, 250) for n, room in enumerate((30, 0, 150))}
    fits, _ = fit_fillers([20, 20], leaves, 0, barred=set())
    assert [(each.filler, each.page) for each in fits] == [(0, 0), (1, 2)]


def test_a_filler_never_stands_within_a_games_report():
    leaves = {n: Leaf("main", {}, {}, 250 - room, 250) for n, room in enumerate((90, 40, 0))}
    fits, _ = fit_fillers([20, 20], leaves, 0, barred={0})
    assert [(each.filler, each.page) for each in fits] == [(0, 1)]


def test_the_map_of_moves_and_builds_goes_with_the_moves():
    def turn(movement, diagram=None):
        return TurnReport(blocks=(BoardView(diagram, None, movement),), title="", headline="")

    fall, winter = turn(Movement.MOVES), turn(Movement.AFTER_MOVES, "joined")
    turns = (turn(Movement.AFTER_MOVES), turn(Movement.MOVES, "spring"), fall, winter)
    shown = [turn_to_map(SimpleNamespace(turns=turns), each) for each in turns]
    assert [each and each.diagram for each in shown] == [None, "spring", "joined", None]


@pytest.mark.parametrize("is_better", [True, False])
def test_a_very_long_issue_keeps_the_better_of_two_layouts(ed, monkeypatch, is_better):
    ed.edit("zine.yaml", "paper: letter", "paper: letter\ncolumns: 1")
    dice = random.Random(1)
    ed.write("issues/1/0.md", f"# Piece0\n\n{prose(dice, 1090)}\n")
    ed.write("issues/1/1.md", f"# Piece1\n\n{prose(dice, 200)}\n")
    ed.issue(1, "article: 0.md", game(ed, "alba"), "article: 1.md")
    monkeypatch.setattr("zine.typeset.issue._VERY_LONG", 1)
    if not is_better:
        monkeypatch.setattr("zine.typeset.issue.layout_cost", lambda *_: 0)
    assert ("Piece1 comes before Alba" in ed.ok("build").out) == is_better
    assert ("Piece1" in pages(ed.root / "build/1/issue.pdf")[1]) == is_better
