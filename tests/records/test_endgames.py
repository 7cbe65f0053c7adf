"""End-game statements, entered and derived."""

import pytest
from editor import word_boxes
from play.club import FALL, NO_ITALY, QUIET, Club
from records.statements import ABANDONED, SEVEN, TEN, THREE, enter, game, ratings, show, table


def test_the_printed_charts_and_their_totals(ed):
    enter(ed, SEVEN, ABANDONED, TEN, THREE)
    lines = show(ed, "endgames")
    for expected in (
        "Total 32 33 34 34 34 33 34 34 34 34",
        "England: Ed Elm (dro S06), then civil disorder",
        "T 4 3 –",
        "Won by Germany, F10.",
        "A: Al Alder (until S02), Bea Beech",
        "Abandoned F02.",
        "T 5**",
        "Total 34",
        "China: China One (China Temp (temp S04, F04, S05), out F05)",
        "Total 39 63" + " 72" * 18,
        "Conceded to Wes Willow, F07.",
        "in 00 01 02 03 04 05 06 07",
        "Willow 3 3 4 6 6 6 7 9 13",
        "Total 9 11 13 13 14 15 19 20 20",
    ):
        assert expected in lines
    chart = show(ed, "endgames", "1971Rcv")[-12:-2]
    assert " ".join(row.split()[0] for row in chart) == "A C E F G In I J R T"
    (warning,) = ed.ok("records", "show", "endgames").err.splitlines()
    assert "endgames.yaml:11: 1973ad: the centres for 1906 come to 33, down from 34" in warning


def test_more_centres_than_the_map_has(ed):
    enter(ed, SEVEN.replace("1973ad", "1973AD").replace("15,19", "15,20"))
    assert "1910 come to 35, but the map has only 34" in ed.ok("records", "show", "endgames").err


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("dro S 06", "dro X06", ":5: 'X06' is not a season"),
        ("dro S 06)", "dro S06", ":5: The brackets"),
        ("dro S 06", "fled", ":5: 'fled' does not say how"),
        ("Ann Ash", "Ann Ash, Al Alder", ":4: Say how Ann Ash left"),
        ("Ann Ash", "Ann (res F05), Al (out F02)", ":4: Al cannot finish in F02"),
        ("Ann Ash", "Ann Ash (res F15)", ":4: Ann Ash finishes after the game"),
        (" (won F 10)", "", ":2: Say in one way how the game ended"),
        ("A: 4,3,", "A: 4,", ":12: This has 9 figures for 10 years"),
        ("A: 4,", "A: x,", ":12: 'x' is not a count"),
        ("A: 4,", "Q: 4,", ":12: 'Q' is not one of"),
        ("1973ad", "1974Ofd", ":19: 1974Ofd is also on line 2"),
    ],
)
def test_a_bad_entry_is_a_warning_and_the_rest_are_kept(ed, old, new, warning):
    enter(ed, SEVEN.replace(old, new), THREE, game("Una (won F03)", "Vic", name="kept"))
    ran = ed.ok("records", "show", "endgames")
    assert f"endgames.yaml{warning}" in ran.err
    assert "kept" in ran.out


@pytest.mark.laid_out
def test_twenty_years_fit_the_smallest_page_and_are_printed_once(ed):
    ed.edit("zine.yaml", "paper: letter", "paper: a5\ntheme: typewriter")
    enter(ed, TEN, head="plot: yes\n")
    ed.issue(1, "record: endgames")
    ed.ok("publish", 1, "--yes")
    words = [word for page in word_boxes(ed.root / "issues/1/issue.pdf") for word in page]
    totals = [word for word in words if word[0] == "72"]
    assert len(totals) == 18
    assert len({round(word[2]) for word in totals}) == 1
    assert max(word[3] for word in totals) < 148 - 12
    assert "1971Rcv" in [word[0] for word in words]
    assert "No game has ended since the last issue." in show(ed, "endgames")


def test_our_own_game_from_its_seals_and_notices(tmp_path):
    gm = Club(tmp_path)
    gm.start()
    enter(gm, ratings="regular games: yes\n")
    gm.seal(**QUIET)
    gm.ok("player", "standby", "alba", "Italy", "Di Dogwood")
    gm.send("Italy", "F Nap H", "--standby")
    gm.seal(**NO_ITALY)
    assert "No game has ended since the last issue." in show(gm, "endgames")
    assert table(gm)["Di Dogwood"] == {"Rating": "–", "T": "0", "A": "1"}
    gm.seal(**QUIET)
    gm.seal(**QUIET)
    gm.ok("player", "resign", "alba", "Russia")
    gm.ok("propose", "alba", "concession", "Austria")
    for power in ("Austria", "Italy"):
        gm.ok("vote", "alba", power, "yes")
    gm.seal()
    lines = show(gm, "endgames")
    assert "Austria: Ann Ash (won by concession F04)" in lines
    assert "Italy: Bob Birch (dro S03), Di Dogwood" in lines
    assert "Russia: Cy Cedar (res F04), then civil disorder" in lines
    assert "A 2 2 2" in lines
    # Four of the seven powers were gone before this position.
    assert ratings(gm) == {"Ann Ash": 11, "Cy Cedar": 4, "Bob Birch": -2, "Di Dogwood": None}
    gm.append("records/endgames.yaml", "- game: alba\n  players: {I: 'Bob Birch (rem S03), Di'}\n")
    assert ratings(gm)["Bob Birch"] == -4


def test_an_adopted_game_with_an_elimination(tmp_path):
    gm = Club(tmp_path)
    gm.start(
        FALL.replace("[ven, nap]", "[ven]")
        .replace("A ven, F nap", "F ion")
        .replace("A vie", "A tyr")
    )
    gm.append(
        "games/alba/game.yaml",
        """\
        adopted:
          zine: Late Again
          centres:
            1901: {Austria: 3, Italy: 2, Russia: 3}
            1902: {Austria: 2, Italy: 1, Russia: 2}
          earlier players: {Russia: [Rollo Gone (dropped Autumn 1901), Una Undated]}
        """,
    )
    gm.seal(Austria="A Tyr-Ven", Italy="F Ion H", Russia="A War H")
    gm.ok("game", "end", "alba", "Called off.")
    enter(gm)
    lines = show(gm, "endgames")
    assert "Zines: Late Again and The Test Gazette. GM: A. Editor." in lines
    assert "Russia: Rollo Gone (dro F01), Una Undated (until), Cy Cedar" in lines
    assert "Italy: Bob Birch (out F03)" in lines
    assert "I 2 1 –" in lines
    assert "Abandoned F03." in lines


@pytest.mark.parametrize("variant", ["active-neutrals", "downfall", "intimate"])
def test_any_board_variant_has_a_statement(ed, variant):
    seats = ["--seats", "England,Turkey"] * (variant == "intimate")
    ed.ok("game", "new", "alba", "--variant", variant, "--seasons", "uk", *seats)
    for _ in range(2 + (variant == "intimate")):
        ed.ok("adjudicate", "alba", "--seal")
    ed.ok("game", "end", "alba", "Called off.")
    enter(ed)
    lines = show(ed, "endgames")
    assert any(line.startswith("Abandoned") for line in lines)
    assert any(line.startswith("Total") for line in lines)


@pytest.mark.parametrize(
    ("options", "extra", "orders", "ending"),
    [
        ((), "options: {victory: 3}\n", "A Vie-Tri", "Won by Austria, F03."),
        (("--variant", "intimate", "--seats", "Austria,Italy"), "", "A Tyr-Ven", "Won by Austria"),
    ],
)
def test_a_win_by_the_rules(ed, options, extra, orders, ending):
    position = FALL.replace("A gal", "A tyr").replace("A ven, ", "")
    ed.game(position, *options)
    ed.append("games/alba/game.yaml", extra)
    ed.orders(Austria=orders)
    ed.ok("adjudicate", "alba", "--seal")
    enter(ed)
    assert any(line.startswith(ending) for line in show(ed, "endgames"))


@pytest.mark.parametrize(
    ("variant", "position", "orders", "ending"),
    [
        (
            "downfall",
            "phase: S3019M\npieces: {Fellowship: Gor}\nring: Fellowship\nunits: {Mordor: [A Nur]}",
            {"Gandalf": "Fellowship to Orodruin and destroys the Ring"},
            "Won by Gandalf, S19.",
        ),
        (
            "downfall-2",
            "phase: May 1418\npieces: {Frodo: Oro}\nring: Frodo\nunits: {Sauron: [DA MMo]}",
            {"Ranger": "Frodo & Sam throw the Ring into Orodruin"},
            "Won by Elven Lords and Ranger, May18.",
        ),
    ],
)
def test_the_winners_of_a_downfall(ed, variant, position, orders, ending):
    ed.game(position, "--variant", variant)
    ed.orders(**orders)
    ed.ok("adjudicate", "alba", "--seal")
    enter(ed)
    assert ending in show(ed, "endgames")
