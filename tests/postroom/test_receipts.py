"""Receipts say all that stands; and a letter overlooked in a printed turn corrects it."""

from postroom.office import FRANCE, FRENCH, ITALY


def receipt(office):
    return office.ok("receipt", "heron", "France").out


def test_a_receipt_has_all_that_stands_and_nothing_of_anyone_elses(office):
    office.receive(f"{FRANCE}\n\nPress:\nPARIS: Wine is up.\n\nAda\n\nPS The cat is better.")
    office.ok("press", "heron", "France", "--grey", stdin="GENEVA: Cuckoo.")
    office.receive(f"{ITALY}\n\nPress:\nROME: Oil.", sender="ben@example.org")
    office.receive("One change: F Bre-Eng. The rest stand.")
    said = receipt(office)
    assert all(each in said for each in ("Bur", "Spa", "Eng", "Wine is up", "Cuckoo")), said
    assert not any(each in said for each in ("Mid", "MAO", "Oil", "Apu", "The cat"))


def test_a_receipt_never_reads_back_a_refused_set(office):
    office.receive(FRANCE)
    office.receive("A Par-Pic, A Mar-Pie, F Bre-Eng\n\nPress:\nPARIS: Too late.")
    office.ok("rule", "heron", "France", "--refuse")
    said = receipt(office)
    assert "does not count" in said and "Bur" in said
    assert not any(each in said for each in ("Pic", "Pie", "Too late"))
    assert (office.read_for("France"), office.press()) == (FRENCH, [])


def test_a_receipt_tells_withheld_press_from_what_will_print(office):
    office.receive(f"{FRANCE}\n\nPress:\nPARIS: Wine is up.\n\nWe march at dawn.")
    printed, _, withheld = receipt(office).partition("Wine is up.")
    assert "dawn" not in printed and "GM" in withheld and "We march at dawn." in withheld


def test_an_overlooked_letter_is_filed_as_a_correction(office):
    office.issue(1, "game: heron")
    office.receive(ITALY, sender="ben@example.org")
    office.ok("publish", "--yes")
    printed = office.read("issues/1/issue.txt")

    def french():
        return sorted(office.json("game", "show", "heron")["units"]["France"])

    text = f"{FRANCE}\n\nPress:\nPARIS: Wine is up."
    filed = office.ok("orders", "heron", "France", "--turn", "S1901M", stdin=text)
    assert "zine game correct" in filed.err
    assert (french(), office.read_for("France")) == (["A mar", "A par", "F bre"], [])
    office.ok("game", "correct", "heron", "--why", "I overlooked a letter.")
    assert french() == ["A bur", "A spa", "F mao"]
    assert office.read("issues/1/issue.txt") == printed
    # Its press missed the issue, and is not lost.
    assert office.waiting() == ["PARIS: Wine is up."]
    office.ok("post", "do", office.place("Wine"), "a")
    assert (office.press(), office.waiting()) == (["France: PARIS Wine is up."], [])


def test_first_orders_replace_nothing_though_press_came_before(office):
    office.receive("Press:\nPARIS: Wine is up.", subject="Heron")
    office.receive(FRANCE)
    assert "replaces" not in receipt(office)
