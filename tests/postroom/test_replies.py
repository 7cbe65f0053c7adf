"""What a later letter does to the orders on file, and how the receipt tells it."""

import pytest
from postroom.office import FRANCE, FRENCH, mail

WINTER = """\
phase: W1901A
units:
  France: [A spa, A por, F mao]
  Russia: [A ukr]
centres:
  France: [par, mar, bre, spa]
  Russia: [stp, mos, war]
"""


def reply(text, **headers):
    message = mail(text, **headers)
    message["In-Reply-To"] = "<zine.receipt.0123456789ab.0123456789@example.org>"
    return message


def test_a_question_changes_nothing_and_settles_nothing(office):
    office.receive("A Par-Bur, A Mar-Spa, F Bre-Mao or Eng")
    office.receive(reply("Would A Par-Pic be legal?\n\nWhich is safer, F Bre-Eng? I'll say soon."))
    assert office.read_for("France") == FRENCH[:2]
    assert {"F Bre-Mao or Eng", "Would A Par-Pic be legal?"} <= set(office.waiting())
    office.receive(reply("Sorry, I meant F Bre-Mao."))
    assert office.read_for("France") == FRENCH
    assert "F Bre-Mao or Eng" not in office.waiting()
    assert "Which is safer, F Bre-Eng?" in office.waiting()


@pytest.mark.parametrize(
    ("before", "rest"), [("", ", A Mar H"), ("", ", all others hold"), (FRANCE, "")]
)
def test_each_choice_is_a_query_of_its_own(office, before, rest):
    if before:
        office.receive(before)
    office.receive(f"A Par-Bur or Pic, F Bre-Mao or Eng{rest}", subject="Heron")
    assert [each.strip(",") for each in office.waiting()] == [
        "A Par-Bur or Pic",
        "F Bre-Mao or Eng",
    ]
    office.receive(reply("A Par-Pic"))
    assert [each.strip(",") for each in office.waiting()] == ["F Bre-Mao or Eng"]
    assert "A par - pic" in office.read_for("France")


def understood(office, game, power, *letters):
    for text in letters:
        out = office.ok(
            "orders", game, power, *("--amends",) * (text != letters[0]), stdin=text
        ).out
    return " ".join(out.partition("Understood:")[2].split())


@pytest.mark.parametrize(
    ("later", "listed"),
    [
        ("Build A Mar instead of F Bre", "builds A Par then builds A Mar"),
        ("Build A Mar instead of A Par", "builds A Mar then builds F Bre"),
        ("Cancel F Bre. Build A Mar", "builds A Par then builds A Mar"),
        ("Build A Bre instead of F Bre", "builds A Par then builds A Bre"),
        ("Build A Bre", "builds A Par then builds A Bre"),
        ("Build F Bre, A Par", "builds F Bre then builds A Par"),
        ("Also build A Mar", "builds A Par then builds F Bre then builds A Mar"),
        ("Build A Mar", "builds A Mar then builds A Par then builds F Bre"),
    ],
)
def test_a_build_takes_the_place_of_the_one_it_replaces(ed, later, listed):
    ed.ok("game", "new", "alba", "--from", ed.write("winter.yaml", WINTER))
    assert understood(ed, "alba", "France", "Build A Par, F Bre", later).startswith(listed)


@pytest.mark.parametrize(
    ("later", "listed"),
    [
        ("Remove F Gre instead of A Ser", "removes A Bud then removes F Gre"),
        ("Remove F Gre", "removes A Bud then removes A Ser then removes F Gre"),
        ("Remove F Gre first", "removes F Gre then removes A Bud then removes A Ser"),
    ],
)
def test_so_does_a_blind_removal(office, later, listed):
    office.ok("game", "new", "jay", "--from", office.root / "ibis.yaml", "--seasons", "uk")
    assert listed in understood(office, "jay", "Austria", "All hold. Remove A Bud, A Ser", later)


def test_the_answer_to_a_query_on_a_build_keeps_its_place_and_may_be_copied(office):
    office.ok("game", "new", "jay", "--from", office.write("winter.yaml", WINTER))
    first = office.ok("orders", "jay", "Russia", stdin="Build A Mos, F StP, A War").out
    assert "It could mean builds F StP(nc) or builds F StP(sc)." in first
    office.ok("player", "add", "jay", "Russia", "Eve Spare")
    office.receive("Build A Mos, F StP, A War", sender="eve@example.org")
    office.receive(reply("builds F StP(nc)", sender="eve@example.org"))
    assert office.read_for("Russia", "jay")
    listed = " ".join(office.ok("receipt", "jay", "Russia").out.split())
    assert "builds A Mos then builds F StP(nc) then builds A War" in listed
    assert not office.waiting()


def test_a_receipt_says_why_an_order_is_impossible(office):
    out = office.ok("orders", "heron", "France", stdin="F Bre-Par").out
    assert "F Bre-Par: impossible (a fleet in Brest cannot reach Paris)" in out
