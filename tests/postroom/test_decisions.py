"""The editor's decisions on passages. Each can be undone, and none alters the letter."""

import random

import pytest
from long_run import cases
from postroom.office import FRANCE, FRENCH

LETTER = f"""\
Dear Hattie,

{FRANCE}

Press:
PARIS: Wine is up. Ben is a bore.

We march at dawn.

Ada

PS The cat is better.
"""
WINE = "France: PARIS Wine is up. Ben is a bore."


@pytest.fixture(scope="module")
def filed(empty_office, tmp_path_factory):
    office = empty_office.copy(tmp_path_factory.mktemp("filed") / "zine")
    office.receive(LETTER, subject="Heron")
    return office


@pytest.fixture
def letter(filed, tmp_path):
    return filed.copy(tmp_path / "zine")


def state(office):
    return {
        "France": office.read_for("France"),
        "Heron": office.press(),
        "Ibis": office.press("ibis"),
        "waiting": office.waiting(),
    }


def stored(office):
    files = office.root.glob("post/0001/*")
    return {path.name: path.read_bytes() for path in files if path.name != "decisions.yaml"}


DAWN, CAT = "We march at dawn.", "PS The cat is better."
AT_FIRST = {"France": FRENCH, "Heron": [WINE], "Ibis": [], "waiting": [DAWN, CAT]}


@pytest.mark.parametrize(
    ("verb", "words", "options", "changes"),
    [
        ("mark", "dawn", ["press"], {"Heron": [f"{WINE} / {DAWN}"], "waiting": [CAT]}),
        (
            "mark",
            "Wine",
            ["press", "--colour", "gray"],
            {"Heron": [WINE.replace("France", "Anon")]},
        ),
        ("mark", "Wine", ["press", "--if", "I take Bel"], {"Heron": []}),
        ("mark", "Bur", ["talk", "--words", "A Mar-Spa"], {"France": FRENCH[1:]}),
        ("mark", "Bur", ["unclear"], {"France": [], "waiting": [FRANCE, DAWN, CAT]}),
        ("split", "cat", ["is better"], {"waiting": [DAWN, "PS The cat", "is better."]}),
        ("join", "Wine", [], {"Heron": [f"{WINE} / {DAWN}"], "waiting": [CAT]}),
        (
            "move",
            "Wine",
            ["--game", "ibis"],
            {"Heron": [], "Ibis": [WINE.replace("France", "Austria")]},
        ),
        ("move", "Wine", ["--seat", "Italy"], {"Heron": [WINE.replace("France", "Italy")]}),
        ("move", "Bur", ["--turn", "F1901M"], {"France": []}),
        ("trim", "Wine", ["--to", "is up."], {"Heron": ["France: PARIS Wine is up."]}),
        ("trim", "Wine", ["--from", "Ben"], {"Heron": ["France: Ben is a bore."]}),
        (
            "rule",
            "Bur",
            ["F Bre-Eng", "--words", "F Bre-Mao"],
            {"France": [*FRENCH[:2], "F bre - eng"]},
        ),
        ("dismiss", "Wine", [], {"Heron": []}),
        ("dismiss", "dawn", [], {"waiting": [CAT]}),
    ],
)
def test_a_decision_does_only_what_it_says_and_can_be_undone(letter, verb, words, options, changes):
    files, passages = stored(letter), letter.passages()
    letter.ok("post", verb, letter.place(words), *options)
    assert state(letter) == AT_FIRST | changes
    assert stored(letter) == files
    letter.ok("post", "undo", "1")
    assert (letter.passages(), state(letter)) == (passages, AT_FIRST)


def test_to_dismiss_a_letter_leaves_what_is_unclear(letter):
    letter.ok("post", "dismiss", "1")
    assert state(letter) == AT_FIRST | {"waiting": [DAWN]}


def test_what_cannot_be_meant_is_refused_and_changes_nothing(letter):
    wine, dawn, cat, orders = map(letter.place, ("Wine", "dawn", "cat", "Bur"))
    before = letter.sources()
    for said, *command in [
        ("not an order", "rule", dawn, "Armenia"),
        ("not an order", "rule", dawn, "banana"),
        ("not an order", "rule", dawn, "a ripe banana"),
        ("No order can be read", "mark", cat, "orders"),
        ("Nothing is proposed", "mark", cat, "vote"),
        ("a kind of passage", "mark", cat, "gossip"),
        ("no black press", "mark", wine, "press", "--colour", "black"),
        ("banana", "mark", wine, "press", "--if", "banana"),
        ("does not have", "split", wine, "Beer"),
        ("after its first", "split", wine, "PARIS"),
        ("last passage", "join", cat),
        ("no game", "move", wine, "--game", "jackdaw"),
        ("not a power", "move", wine, "--seat", "Narnia"),
        ("Only press", "move", orders, "--seat", "GM"),
        ("S1901M", "move", orders, "--game", "ibis", "--turn", "S1901M"),
        ("no passage 99", "dismiss", "1.99"),
        ("no letter 2", "dismiss", "2.1"),
        ("decided nothing", "undo", "1"),
    ]:
        assert said in letter.refused("post", *command), command
        assert letter.sources() == before, command


@pytest.mark.parametrize("means", ["Armenia", "banana"])
def test_a_query_is_not_settled_by_what_is_no_order(office, means):
    office.ok("orders", "heron", "France", stdin="A Par-Bur, A Mar-Spa, F Bre-Xyz")
    assert means in office.refused("rule", "heron", "France", "1", means)
    office.ok("rule", "heron", "France", "1", "F Bre-Mao")
    assert (office.read_for("France"), office.waiting()) == (FRENCH, [])


def test_a_request_for_separation_can_be_marked_as_orders(office):
    office.receive(f"{FRANCE}\n\nAda\n\nPS Aunt Maud thinks we should separate the seasons.")
    assert "asks for the seasons" not in office.ok("receipt", "heron", "France").out
    office.ok("post", "mark", office.place("Maud"), "orders")
    assert "asks for the seasons to be separated" in office.ok("receipt", "heron", "France").out


def test_to_undo_a_trim_prints_nothing_that_a_later_letter_took_back(letter):
    letter.ok("post", "trim", letter.place("Wine"), "--to", "is up.")
    letter.receive("Please scrap my press.")
    letter.ok("post", "undo", "1")
    assert letter.press() == []
    assert "PARIS: Wine is up. Ben is a bore." in letter.waiting()


def test_to_undo_a_decision_that_a_seal_rests_on_is_warned_of(office):
    office.receive("A Par-Bur, A Mar-Spa, F Bre-Mid or Eng")
    office.ok("post", "rule", office.place("F Bre"), "F Bre-Mao")
    office.ok("adjudicate", "heron", "--seal")
    assert "sealed" in office.ok("post", "undo", "1").err


def random_decision(chance, passages):
    number = chance.randrange(len(passages))
    place, words = f"1.{number + 1}", passages[number]["text"].split()
    some = " ".join(words[chance.randrange(len(words)) :][:2])
    kind = chance.choice(["orders", "press", "talk", "courtesy", "quoted", "unclear"])
    return chance.choice(
        [
            ("mark", place, kind, "--game", "heron"),
            ("mark", place, kind, "--words", some),
            ("split", place, some),
            ("join", place),
            ("trim", place, chance.choice(["--from", "--to"]), some),
            ("move", place, *chance.choice([("--game", "ibis"), ("--turn", "F1901M")])),
            ("rule", place, "A Par-Pic", "--words", some),
            ("dismiss", place, "--words", some),
            ("undo", "1"),
        ]
    )


@pytest.mark.parametrize("seed", range(cases(1, 3)))
def test_passages_tile_after_any_decisions_and_each_undo_goes_back_one(letter, seed):
    chance, history, files = random.Random(seed), [letter.passages()], stored(letter)
    for _ in range(25):
        command = random_decision(chance, history[-1])
        is_refused, passages = letter.run("post", *command).code, letter.passages()
        assert "".join(each["text"] for each in passages) == LETTER
        assert all(each["text"].strip() for each in passages)
        if not is_refused:
            history = history[:-1] if command[0] == "undo" else [*history, passages]
        assert passages == history[-1], command
    assert len(history) > 5
    for _ in history[1:]:
        letter.ok("post", "undo", "1")
    assert (letter.passages(), state(letter), stored(letter)) == (history[0], AT_FIRST, files)


def test_a_ruling_on_one_order_cannot_give_another_unit_two(letter):
    ran = letter.run("rule", "heron", "France", "A Mar-Spa", "A Par-Pic")
    assert 'A Par has an order already, "A Par-Bur"' in ran.err
    assert letter.read_for("France") == FRENCH
