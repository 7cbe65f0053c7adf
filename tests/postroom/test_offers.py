"""The likely thing to do about what waits, filled in and done at one command."""

import re

import pytest
from postroom.office import FRANCE, FRENCH, ITALIAN, ITALY

PAYS = "I have sent $10 for my sub."


def offered(office):
    """The arguments of each `zine post do`, by its label."""
    found = re.findall(r"zine post do (\S+) (\w) +(.*)", office.ok("post", "list").out)
    return {label: (place, key) for place, key, label in found}


def take(office, label, *options):
    return office.ok("post", "do", *offered(office)[label], *options)


def paste(office, text, who="Ada Quill"):
    office.ok("post", "add", "--from", who, stdin=text)


def credit(office):
    return office.balances()["Ada Quill"]


def test_a_payment_with_the_local_sign_is_booked(office):
    office.write("zine.yaml", re.sub(r"(?m)^currency:.*\n", "", office.read("zine.yaml")))
    office.append("zine.yaml", "currency: PLN\n")
    office.receive(f"{FRANCE}\n\nPrzelałem 40 zł na prenumeratę.\n\nAda")
    take(office, "Book this payment: 40 zł")
    assert credit(office) == "40.00"


def test_a_payment_is_booked_once(office):
    office.receive(f"{FRANCE}\n\n{PAYS}\n\nAda")
    assert credit(office) == "0.00"
    place, key = offered(office)["Book this payment: $10"]
    office.ok("post", "do", place, key)
    assert office.waiting() == []
    assert "outside the letter" in office.refused("post", "undo", "1")
    office.ok("post", "mark", place, "unclear")
    office.run("post", "do", place, key)
    assert credit(office) == "10.00"


@pytest.mark.parametrize(("options", "booked"), [((), "10.00"), (("--with", "9.41"), "9.41")])
def test_a_letter_pasted_again_books_nothing_more(office, options, booked):
    paste(office, PAYS)
    paste(office, PAYS)
    office.ok("post", "do", "1.1", *options)
    assert "booked already" in office.ok("post", "list").out
    office.ok("post", "do", "2.1")
    assert (credit(office), office.waiting()) == (booked, [])


@pytest.mark.parametrize(
    ("paid", "text"),
    [("10", PAYS), ("8 --currency GBP --rate 1.25", "Eight quid is on its way: £8 by PayPal.")],
)
def test_a_payment_that_is_in_the_ledger_is_not_offered(office, paid, text):
    office.ok("pay", "Ada Quill", *paid.split())
    paste(office, text)
    office.ok("post", "do", "1.1")
    assert (credit(office), office.waiting()) == ("10.00", [])


def test_an_amount_filled_in_is_not_booked_twice_either(office):
    office.ok("pay", "Ada Quill", "9.41")
    paste(office, PAYS)
    assert "zine pay" in office.refused("post", "do", "1.1", "--with", "9.41")
    assert credit(office) == "9.41"


def test_only_the_writers_own_recent_standing_payment_is_the_same_one(office):
    office.ok("pay", "Ben Inkpen", "10")
    office.ok("pay", "Ada Quill", "10", "--date", "2020-01-01")
    office.ok("pay", "Ada Quill", "10")
    office.ok("ledger", "reverse", "Ada Quill")
    paste(office, PAYS)
    take(office, "Book this payment: $10")
    assert credit(office) == "20.00"


def test_an_amount_is_offered_whole(office):
    amounts = {"$7.5": "$7.5", "$1,000": "$1,000", "12 dollars": "$12", "6,50 €": "€6,50"}
    for written in amounts:
        paste(office, f"I have sent {written}. It is for my sub.")
    assert list(offered(office)) == [f"Book this payment: {each}" for each in amounts.values()]


def test_to_book_a_payment_settles_nothing_else_in_its_passage(office):
    office.receive(f"{PAYS} My new address is 12 Oak Lane, Dalton, MA 01226.")
    take(office, "Book this payment: $10")
    assert list(offered(office)) == ["Change this address: 12 Oak Lane, Dalton, MA 01226"]
    office.receive("For the letter column: I enclose $3, and the zine is cheap at that.")
    take(office, "Book this payment: $3")
    assert any(label.startswith("Add to the letter column") for label in offered(office))
    office.receive("A Par-Bur, A Mar-Spa\n\nI bet you $5 that my fleet does something clever.")
    take(office, "Book this payment: $5")
    assert "fleet" in office.waiting()[-1]


@pytest.mark.parametrize(
    "text",
    [
        "My new address is 12 Oak Lane, Dalton, MA 01226. Do come and stay.",
        "We have moved to:\n12 Oak Lane\nDalton, MA 01226\n\nAda",
    ],
)
def test_an_address_is_changed(office, text):
    office.receive(text)
    take(office, "Change this address: 12 Oak Lane, Dalton, MA 01226")
    (ada,) = (each for each in office.json("subs", "list") if each["id"] == "ada-quill")
    assert " ".join(ada["address"]).replace(",", "") == "12 Oak Lane Dalton MA 01226"


def test_a_letter_goes_in_the_column_once_as_plain_words(office):
    words = "Your *maps* are ((far)) too small."
    for _ in range(2):
        paste(office, f"For the letter column: {words}\n\nAda")
    office.ok("post", "do", "1.1")
    assert "already" in office.refused("post", "do", "2.1")
    (name,) = re.findall(r"letters: (\S+)", office.read("issues/1/issue.yaml"))
    column = office.read(f"issues/1/{name}")
    assert column.count("## Ada Quill") == 1 and r"Your \*maps\* are" in column
    assert "((" not in column and "For the letter" not in column


def test_what_is_private_is_not_offered_for_the_column(office):
    office.receive("Not for publication: " + "Ben is a hopeless ally and always was. " * 8)
    assert office.waiting() and offered(office) == {}


@pytest.mark.parametrize(
    ("text", "name"),
    [("Put me down for the next game.", "regular"), ("I am happy to be a standby.", "standbys")],
)
def test_a_reader_joins_a_waiting_list(office, text, name):
    office.receive(text, sender="eve@example.org")
    take(office, f"Add to a waiting list: {name}")
    assert office.ok("waiting", "list").out.split() == [name, "(1)", "Eve", "Spare"]
    assert office.waiting() == []


def test_a_player_resigns_only_the_game_that_they_name(office):
    office.receive("I am afraid that I must resign from Ibis.")
    assert list(offered(office)) == ["Resign Austria in Ibis"]
    take(office, "Resign Austria in Ibis")
    assert "resignation" in office.read("games/ibis/notices.yaml")
    assert not (office.root / "games/heron/notices.yaml").exists()


def test_a_player_may_resign_both_games_in_one_sentence(office):
    office.receive("I must resign from all my games.")
    take(office, "Resign Austria in Ibis")
    assert list(offered(office)) == ["Resign France in Heron"]
    take(office, "Resign France in Heron")
    assert office.waiting() == []


def test_a_draw_is_proposed(office):
    office.receive("In Heron I propose a draw between France and Italy. Russia will hate it.")
    take(office, "Record this proposal in Heron: draw France, Italy")
    said = office.ok("vote", "heron", "Italy", "yes").out
    assert "France" in said and "Russia" not in said


def test_the_likely_order_is_offered_for_unread_words(office):
    text = "Rome stays put, Venice goes to Tyrolia and the fleet heads out to the Ionian"
    office.receive(text, sender="ben@example.org")
    assert office.read_for("Italy") == ["A rom H", "A ven - tyr"]
    label = next(iter(offered(office)))
    take(office, label)
    assert office.read_for("Italy") == ["A rom H", "A ven - tyr", "F nap - ion"]
    assert office.waiting() == []


def test_a_change_of_mind_leaves_the_other_orders(office):
    office.receive(ITALY, sender="ben@example.org")
    office.receive("Changed my mind - Venice to Tyrolia", sender="ben@example.org")
    assert {ITALIAN[0], ITALIAN[2]} < set(office.read_for("Italy"))
    for label in list(offered(office))[:1]:
        take(office, label)
    assert office.read_for("Italy") == [ITALIAN[0], "A ven - tyr", ITALIAN[2]]


def test_each_ruling_on_a_held_set_is_offered_and_can_be_undone(office):
    office.receive(FRANCE)
    office.receive("F Bre-Eng")
    for label, read in {
        "The other orders stand": [*FRENCH[:2], "F bre - eng"],
        "It replaces them all": ["F bre - eng"],
        "Refuse the set": FRENCH,
    }.items():
        assert (office.read_for("France"), office.waiting()) == (FRENCH, ["F Bre-Eng"])
        take(office, label)
        assert (office.read_for("France"), office.waiting()) == (read, [])
        office.ok("post", "undo", "2")


@pytest.mark.parametrize(
    ("allowed", "printed"), [("grey", ["Anon: GENEVA Cuckoo."]), ("white", [])]
)
def test_press_is_offered_only_as_its_game_allows(office, allowed, printed):
    office.write(
        "games/heron/game.yaml",
        re.sub(
            r"(?m)^press:.*\n|\Z",
            f"press: {allowed}\n",
            office.read("games/heron/game.yaml"),
            count=1,
        ),
    )
    office.receive(f"{FRANCE}\n\nBlack press:\nGENEVA: Cuckoo.")
    for label in offered(office):
        take(office, label)
    assert office.press() == printed


def test_money_below_press_is_no_longer_offered_for_print_once_it_is_booked(office):
    office.receive(f"{FRANCE}\n\nPress:\nPARIS: Forward.\n\nI enclose $9.")
    take(office, "Book this payment: $9")
    assert (office.waiting(), office.press()) == ([], ["France: PARIS Forward."])


def test_an_offer_keeps_its_letter_when_another_is_taken(office):
    office.receive(f"{PAYS} Put me down for the next game.")
    before = offered(office)
    take(office, "Book this payment: $10")
    assert offered(office).items() < before.items() and offered(office)


@pytest.mark.parametrize(
    "text", ["Refund my $3.", "Gus owes me $20.", "Press:\nPARIS: Don't print this."]
)
def test_the_opposite_of_what_is_asked_is_not_offered(office, text):
    office.receive(text, subject="Heron")
    assert office.waiting() and not any("$" in each or "Print" in each for each in offered(office))
