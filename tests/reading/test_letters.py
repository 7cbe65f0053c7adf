"""How a later letter changes an earlier, and what else a filed letter may hold."""

import pytest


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
        ("Changed my mind - Munich to Burgundy", "A ber - sil; A mun - bur; F kie - den"),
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
    assert words in ed.orders(France=f"A Par-Bur, A Mar H, F Bre H\n{words}").err


def test_anonymous_press_that_is_signed_is_held_back(ed):
    ed.readers()
    ed.game()
    ed.edit("games/alba/game.yaml", "France:", "France: Ann Example")
    assert "give its writer away" in ed.orders(France="A Par H\nGrey press: Beware, says Ann!").err
    ed.issue(1, "game: alba")
    assert "Beware" not in ed.printed()


def test_a_long_letter_is_read_and_one_past_the_limit_is_refused(ed):
    ed.game()
    chat = "It rained all week here, and the cat is poorly.\n"
    assert "A Par-Bur" in ed.orders(France=chat * 4000 + "A Par-Bur").out
    before = ed.sources()
    assert "limit of 2 MB" in ed.refused("orders", "alba", "France", stdin=chat * 50_000)
    assert ed.sources() == before
