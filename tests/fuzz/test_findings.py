"""What the fuzzer has found."""

import pytest
from fuzz.games import GAMES

from zine.diplomacy.orders import Order, Verb
from zine.letters.message import messages_in
from zine.letters.passages import Kind


@pytest.mark.parametrize(
    ("game", "letter", "order"),
    [
        # Beside a vote.
        ("winter", "I vote yes and build F Mar", "builds F Mar"),
        ("fall", "Paris to Gascony, and I vote no to the draw", "A Par-Gas"),
        ("fall", "I vote yes to a draw of England, France and Turkey, Par-Gas", "A Par-Gas"),
        ("fall", "A Par-Gas, A Bur H. I vote no to the R/T draw.", "A Bur H"),
        ("rohan", "C Edo-WEm, I vote yes to the draw", "C Edo-WEm"),
        ("bids", "France 17 and I vote no", "France: 17"),
        ("forming", "Pay the Center 731, and I vote yes to the draw", "Pay 731"),
        # Beside a heading.
        ("fall", "A Par-Gas, grey press: Hello.", "A Par-Gas"),
        ("fall", "A Par-Gas. Press if I take Bel: Ha!", "A Par-Gas"),
        ("fall", "Fall 1902, Paris to Gascony", "A Par-Gas"),
        ("fall", "France, Paris to Gascony", "A Par-Gas"),
        # After words that take back the last set.
        ("fall", "Please cancel my orders.\nA Par-Gas", "A Par-Gas"),
        ("fall", "Cancel my orders\nA Par-Gas", "A Par-Gas"),
        ("fall", "Cancel the order. A Par-Gas", "A Par-Gas"),
        # After a space that begins like a nationality.
        ("fall", "F Mao S F Eng. Paris to Gascony", "A Par-Gas"),
        # After a letter that folds to nothing.
        ("fall", "ﾞ\nA Par-Gas", "A Par-Gas"),
        ("rohan", "ͺͺ\nC Edo-WEm", "C Edo-WEm"),
        ("fall", "A Par-Gas. Hold all other units.", "All other units hold"),
        ("neutrals", "Hold all", "All other units hold"),
        ("rohan", "Hold the rest, please", "C Edo H"),
        ("rohan", "C Edo-WEm as agreed, and good luck", "C Edo-WEm"),
    ],
)
def test_an_order_is_read(game, letter, order):
    receipt = GAMES[game].read(letter)
    assert order in " ".join(receipt.understood)
    assert all("a unit that has no order" in why for _, why in receipt.queried)


@pytest.mark.parametrize(
    ("game", "letter", "queried"),
    [
        ("fall", "He says to vote yes and move Par-Gas", "Par-Gas"),
        ("fall", "Change Bur and Paris to Gas", "Paris to Gas"),
        ("fall", "No doubt Holland supports\nA Par-Gas", "A Par-Gas"),
        ("fall", "A Xyz-Bur if\n\nA Par-Gas", "A Par-Gas"),
        ("fall", "F Eng-Bel, supported by\nA Par-Gas", "A Par-Gas"),
        ("gandalf", "Gandalf to Bre and " + "he is a long time on the road " * 8, "to Bre"),
        ("gandalf", "The Nazgûl A Iro and Gandalf to Bre", "to Bre"),
        ("fall", "If I get ፩ builds, build F Bre", "፩"),
        ("bids", "France 17 and no bids on Turkey", "France 17"),
        ("bids", "France 0000000001", "France"),
        ("budget", "Pay 00000000000005 to the Center", "Pay"),
    ],
)
def test_an_order_is_queried(game, letter, queried):
    receipt = GAMES[game].read(letter)
    assert [text for text, _ in receipt.queried if queried in text]
    assert not [
        line for line in receipt.understood if not line.startswith(("No bids", "That is 0"))
    ]


@pytest.mark.parametrize(
    "letter", ["Hold all my mail", "Hold everything!", "I vote no to E-F draw"]
)
def test_talk_is_no_order(letter):
    assert GAMES["fall"].read(letter).understood == ()


def test_a_vote_still_counts_beside_an_order():
    letter = "Par-Gas, and I vote no"
    passages = [(each.kind, each.words(letter)) for each in GAMES["fall"].passages(letter)]
    assert passages == [(Kind.ORDERS, "Par-Gas,"), (Kind.VOTE, "and I vote no")]


def test_words_that_run_on_from_a_downfall_order_are_queried():
    receipt = GAMES["rohan"].read("C Edo-WEm at the gallop")
    assert "C Edo-WEm" in receipt.understood[-1]
    assert [text for text, _ in receipt.queried] == ["C Edo-WEm at the gallop"]


def test_a_convoy_to_a_numbered_space_reads_back_from_its_seal():
    order = Order(Verb.MOVE, "A", "1", "3", via_convoy=True)
    assert Order.parse(str(order)) == order


def test_an_e_mail_of_broken_html_is_read():
    (message,) = messages_in(b"MIME-Version: 1.0\nContent-Type: text/html\n\nA Par H<![ x]>", None)
    assert message.text == "A Par H\n"


# At their worst, each of these overflowed the stack or took minutes.
@pytest.mark.parametrize(
    ("game", "before", "repeated", "times"),
    [
        ("fall", "If ", "neither " * 1100 + "I take Bel, waive", 1),
        ("fall", "If I take Bel, build F Bre. ", "If he does or he doesn't, build A Mar. ", 40),
        ("fall", "If I take Bel, build F Bre. ", "If not not not he does, waive. ", 300),
        ("budget", "", "make that ", 400),
        ("budget", "", "no, ", 3000),
        ("rohan", "", "-", 60_000),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_long_run_spoils_nothing_after_it(game, before, repeated, times):
    game = GAMES[game]
    _, receipt = game.receipt(f"{before}{repeated * times}\n\n{game.planted}")
    assert game.planted.split()[-1] in " ".join(receipt.understood)


@pytest.mark.parametrize(("game", "most"), [("rohan", 300), ("budget", 500)])
def test_orders_past_all_reason_are_queried(game, most):
    game = GAMES[game]
    _, receipt = game.receipt(f"{game.planted}\n" * (most + 1))
    assert [why for _, why in receipt.queried] == [f"Only {most} orders are read from one letter."]
