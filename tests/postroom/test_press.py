"""Nothing is printed unasked: later letters, the press sheet, and what reaches the issue."""

import re

import pytest
from postroom.office import FRANCE, FRENCH, ITALY

WINE = f"{FRANCE}\n\nPress:\nPARIS: Wine is up.\n\nAda"


@pytest.mark.parametrize(
    ("later", "printed"),
    [
        ("Please scrap my last letter, including the press.", []),
        ("Press:\nPARIS: Wine is down.", ["France: PARIS Wine is down."]),
    ],
)
def test_a_later_letter_puts_earlier_press_in_question(office, later, printed):
    office.receive(WINE)
    office.receive(f"{ITALY}\n\nPress:\nROME: Oil.", sender="ben@example.org")
    office.receive(later, subject="Heron")
    assert office.press() == [*printed, "Italy: ROME Oil."]
    assert "PARIS: Wine is up." in office.waiting()
    office.ok("post", "do", office.place("Wine is up"), "a")
    assert "France: PARIS Wine is up." in office.press()


def test_press_kept_for_a_later_turn_is_put_in_question_too(office):
    office.receive(WINE)
    office.ok("post", "move", "1", "--turn", "F1901M")
    office.receive("Please scrap my last letter, including the press.")
    office.ok("adjudicate", "heron", "--seal")
    assert office.press() == []


@pytest.mark.parametrize(
    "later", [WINE, "A Par H, A Mar H, F Bre H", "Ibis\nPress:\nVIENNA: Cake."]
)
def test_a_later_letter_that_leaves_press_alone_questions_none(office, later):
    office.receive(WINE)
    office.receive(later)
    assert (office.press(), office.waiting()) == (["France: PARIS Wine is up."], [])


def test_zine_press_is_one_closed_block_and_questions_nothing(office):
    office.receive(WINE)
    office.ok("press", "heron", "France", stdin="Scrap the press!\n\nA Par-Gas, they cry.\n\nFin.")
    assert office.press() == [
        "France: PARIS Wine is up.",
        "France: Scrap the press! / A Par-Gas, they cry. / Fin.",
    ]
    assert (office.read_for("France"), office.waiting()) == (FRENCH, [])


def sheet(office):
    """The text of each item that is to be printed, and of each that is left out."""
    items = re.findall(r"^  \d.*\n(?: +\|.*\n)+", office.ok("post", "press").out, re.M)
    texts = {each: " ".join(" ".join(re.findall(r"\|(.*)", each)).split()) for each in items}
    return [[texts[e] for e in items if ("LEFT OUT" in e) == out] for out in (False, True)]


def test_the_sheet_is_what_is_published_and_what_is_unclear_can_follow(office):
    office.receive(f"{FRANCE}\n\nPress:\nPARIS: Wine is up.\n\nWe march at dawn.\n\nAda")
    office.receive(f"{ITALY}\n\nGrey press:\nGENEVA: Cuckoo.", sender="ben@example.org")
    office.receive("Press:\nMOSCOW: Snow is general.", sender="cleo@example.org")
    office.ok("post", "dismiss", office.place("Snow"))
    office.ok("press", "heron", "Germany", "--if", "I take Bel", stdin="BERLIN: Chips at last.")
    office.ok("press", "heron", "GM", stdin="Do write more.")
    due, left_out = sheet(office)
    assert due == ["PARIS: Wine is up.", "GENEVA: Cuckoo.", "Do write more."]
    assert len(left_out) == 3

    assert "waiting for you" in office.ok("publish", "--yes").err
    issue = " ".join(office.read("issues/1/issue.txt").split())
    places = [issue.index(each.split(": ")[-1]) for each in due]
    assert places == sorted(places)
    assert not any(each.split(": ")[-1] in issue for each in left_out)

    assert office.waiting() == ["We march at dawn."]
    assert "printed in issue 1" in office.refused("post", "dismiss", office.place("Wine"))
    office.ok("post", "do", office.place("dawn"), "a")
    assert (office.press(), office.waiting()) == (["France: We march at dawn."], [])
    assert sheet(office) == [["We march at dawn."], []]
    office.ok("post", "undo", "1")
    assert (office.press(), office.waiting()) == ([], ["We march at dawn."])


def test_no_signature_name_or_address_unmasks_a_gunboat_player(office):
    office.append("games/heron/game.yaml", "anonymous: yes\n")
    office.issue(1, "game: heron")
    letters = {
        "ada": f"{FRANCE}\n\nPress:\nPARIS: Wine is up.\nCheers,\nAda\n4 Hidden Road",
        "ben": f"{ITALY}\n\nPress:\nROME: Oil is down.\n-- \nBen Inkpen\nben@example.org",
        "cleo": "A Mos-Ukr\n\nPress:\nMOSCOW: Snow is general. Cleo Vellum",
        "dov": "A Ber-Kie\n\nPress:\nBERLIN: Chips for all.\nD.B.\nSent from my telephone",
    }
    for name, text in letters.items():
        office.receive(text, sender=f"{name}@example.org", subject="Heron")
    office.ok("press", "heron", "Russia", stdin="ODESSA: Fine and dry.\n\nYours,\nCleo")
    office.ok("publish", "--yes")
    issue = office.read("issues/1/issue.txt")
    assert all(each in issue for each in ("Wine is up", "Oil is down", "Chips for", "Fine and dry"))
    names = r"Ada|Quill|Ben|Inkpen|Cleo|Vellum|Dov|Blotter|D\.B|Hidden|ben@|telephone|Cheers|Yours"
    assert re.findall(rf"\b(?:{names})\b", issue) == []


def test_secret_orders_below_press_are_never_printed(office):
    office.ok("game", "new", "shire", "--variant", "downfall")
    office.ok("player", "add", "shire", "Gandalf", "Eve Spare")
    secrets = ["Gandalf starts in Wol", "Wear the Ring", "Ranger and Fellowship to Nen"]
    for secret in secrets:
        office.receive(f"Press:\nGANDALF: Fly, you fools.\n{secret}", sender="eve@example.org")
        assert office.press("shire") == ["Gandalf: GANDALF Fly, you fools."]
        (passage,) = (each for each in office.passages() if secret in each["text"])
        assert passage["kind"] in ("orders", "unclear")


def test_anonymous_press_with_its_writers_address_waits(office):
    office.receive(f"{FRANCE}\n\nGrey press:\nGENEVA: Write to 1 Elm St for terms.")
    assert (office.press(), office.waiting()) == ([], ["GENEVA: Write to 1 Elm St for terms."])


def test_a_sentence_that_is_left_out_leaves_no_stop_behind(office):
    office.receive("Press:\nPARIS: Wine is up. Oil is down. We march.", subject="Heron")
    office.ok("post", "dismiss", office.place("Oil"), "--words", "Oil is down.")
    assert office.press() == ["France: PARIS Wine is up. We march."]
