"""What a letter holds besides orders, and how a later one changes an earlier."""

import pytest

from zine.play.letters import take_apart


@pytest.mark.parametrize(
    ("letter", "press"),
    [
        (
            "A Par-Bur\nPress:\nPARIS: Mun-Bur is unwise.\n\nAnn",
            [("", "PARIS: Mun-Bur is unwise.")],
        ),
        (
            "Grey press: ALPS: Snow.\n\nMore snow.\nEnd press\nA Par-Bur",
            [("grey", "ALPS: Snow.\n\nMore snow.")],
        ),
        ("A Par-Bur\nPress: One.\n\nI shall stab Italy.", [("", "One.")]),
        ("PRESS (white)\nOne.\nEND PRESS\nA Par-Bur\nPS Secret.", [("white", "One.")]),
        (
            "A Par-Bur\n\nPARIS to ROME: Hello.\n\nDo not tell Rome.",
            [("", "PARIS to ROME: Hello.")],
        ),
        ("Press: One.\nAnonymous press: Two.\nA Par-Bur", [("", "One."), ("grey", "Two.")]),
        ("Press:\nOne.\nCheers, Ann\n4 Hidden Road\nA Par-Bur", [("", "One.")]),
        ("A Par-Bur\nPress: One.\n\nI propose a draw. Keep it quiet.", [("", "One.")]),
        ("A Par-Bur. Press: Back soon.\nDai Evans", [("", "Back soon.")]),
        ("A Par-Bur\nPress: One.\n\nYours in haste, Dai", [("", "One.")]),
        ("A Par-Bur\nPress: One.\nOh and I vote for the draw, but keep it quiet.", [("", "One.")]),
        ("A Par-Bur\nPress:\nRoses are red\nViolets blue", [("", "Roses are red\nViolets blue")]),
        ("A Par-Bur\nNo press: too busy.\nNot for print: I hate Italy.", []),
        ("A Par-Bur\n\n> Press: old words", []),
    ],
)
def test_press_is_parted_from_orders_and_from_private_words(letter, press):
    parts = take_apart(letter)
    assert [(each.colour, each.text) for each in parts.press] == press
    assert "A Par-Bur" in parts.orders
    assert not any(text in parts.orders for _, text in press)


@pytest.mark.parametrize(
    ("letter", "votes"),
    [
        ("I vote YES to the R/T draw and NO to the concession.", [True, False]),
        ("E/F draw - no\nConcession to England - yes", [False, True]),
        ("Change my vote on the draw from yes to no.", [False]),
        ("There is no way that Italy will ever agree to a draw.", []),
        ("I will not vote yes.", []),
        ("I propose a draw. Naturally I vote for it.", []),
    ],
)
def test_votes(letter, votes):
    assert [yes for _, yes in take_apart(letter).votes] == votes


@pytest.mark.parametrize(
    ("later", "orders"),
    [
        ("Change Mun to Bur, the rest stand", "A ber - sil; A mun - bur; F kie - den"),
        ("change A Mun-Ruh to A Mun-Bur", "A ber - sil; A mun - bur; F kie - den"),
        (
            "Please change Mun's order to support Ber-Sil",
            "A ber - sil; A mun S A ber - sil; F kie - den",
        ),
        ("F Kie-Hol instead of F Kie-Den", "A ber - sil; A mun - ruh; F kie - hol"),
        ("A Mun H. Everything else as before.", "A ber - sil; A mun H; F kie - den"),
        ("Cancel the order for Berlin", "A mun - ruh; F kie - den"),
        ("A Mun-Bur", "A mun - bur"),
        ("I have changed my mind. A Mun-Bur, all others hold", "A ber H; A mun - bur; F kie H"),
        ("New orders: A Mun-Bur instead of Ruh\n\nYou wrote:\n> F Kie-Den", "A mun - bur"),
        (
            "Just some press:\nBERLIN to ALL: Kie-Hol, perhaps.",
            "A ber - sil; A mun - ruh; F kie - den",
        ),
    ],
)
def test_a_later_letter(ed, later, orders):
    ed.game()
    ed.orders(Germany="A Mun-Ruh, F Kie-Den, A Ber-Sil")
    ed.orders(Germany=later)
    assert "; ".join(sorted(ed.json("adjudicate", "alba")["turns"][0]["read"]["Germany"])) == orders


def test_press_in_a_letter_is_printed_and_may_have_a_condition(ed):
    ed.game(None, "--seasons", "uk")
    ed.orders(
        France="A Par-Bur\nPress if Par-Bur succeeds:\nPARIS: Wine!\n"
        "Press if Par-Bur fails:\nPARIS: Vinegar!\n\nYours,\nAnn\nPS Private."
    )
    ed.issue(1, "game: alba")
    text = ed.printed()
    assert "PARIS: Wine!" in text
    assert not any(word in text for word in ("Vinegar", "Ann", "Private"))


@pytest.mark.parametrize("words", ["I'll go along with the draw", "Vote: abstain"])
def test_a_doubtful_vote_goes_to_the_gm(ed, words):
    ed.game()
    assert words in ed.orders(France=f"A Par-Bur\n{words}").err


def test_anonymous_press_that_is_signed_is_held_back(ed):
    ed.readers()
    ed.game()
    ed.edit("games/alba/game.yaml", "France:", "France: Ann Example")
    assert "give its writer away" in ed.orders(France="A Par H\nGrey press: Beware! -- Ann").err
    ed.issue(1, "game: alba")
    assert "Beware" not in ed.printed()


def test_a_long_letter_is_read_and_one_past_the_limit_is_refused(ed):
    ed.game()
    chat = "It rained all week here, and the cat is poorly.\n"
    assert "A Par-Bur" in ed.orders(France=chat * 4000 + "A Par-Bur").out
    before = ed.sources()
    assert "limit of 2 MB" in ed.refused("orders", "alba", "France", stdin=chat * 50_000)
    assert ed.sources() == before
