"""Whatever is typed or hand-edited, a command works or says what is wrong."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from long_run import cases
from play.club import ATTACK, Club

PIECES = [*"\n\n \t\xa0#:-|>'\"{[*&!%\\é😀\x00\x85\u2028", "---", "...", ": ", "A Ven-Pie"]


@settings(max_examples=cases(5, 12))
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_can_be_filed_and_is_kept(tmp_path_factory, text):
    gm = Club(tmp_path_factory.mktemp("zine"))
    gm.start()
    for _ in range(2):
        gm.send("Italy", f"{text}Kumquat{text}")
    gm.ok("game", "hold", "alba", "--why", f"{text}\udc80")
    assert gm.kept().count("Kumquat") == 2
    gm.status()


@pytest.mark.parametrize(
    "word", ["", " ", "²", "0", "a: b", "../x", "x" * 300, "0001-01-01 0:00 UTC"]
)
def test_odd_arguments(gm, word):
    gm.start()
    gm.ok("game", "deadline", "alba", "2027-01-30 18:00 Los Angeles")
    gm.ok("propose", "alba", "draw")
    gm.orders(**ATTACK)
    for command in (
        "orders alba Italy --from ?",
        "orders alba Italy --received ?",
        "rule alba Italy ? ?",
        "rule alba Italy --accept --turn ?",
        "press alba Italy --if ?",
        "why alba ?",
        "vote alba Italy yes --on ?",
        "player standby alba Italy ?",
        "waiting add ? Ed-Elm --prefers ?",
        "game deadline alba ?",
        "game edit alba --add ? --why ?",
        "game new ?",
        "game new rails --variant manual --seats ? --turns ? --seed ?",
        "game end alba ?",
    ):
        gm.run(*(word if each == "?" else each for each in command.split()), stdin="A Ven H")
    gm.ok("check")


def test_hand_edited_files(gm):
    gm.start()
    gm.ok("waiting", "add", "standbys", "Di Dogwood")
    gm.ok("propose", "alba", "draw")
    gm.ok("player", "standby", "alba", "Italy")
    gm.seal(Austria=ATTACK["Austria"], Russia=ATTACK["Russia"])
    gm.orders(Austria="A Gal-Boh")
    gm.ok("vote", "alba", "Italy", "yes")
    gm.ok("press", "alba", "Italy", stdin="Hello.")
    gm.issue(1, "{game: alba, turn: S1903R}")
    sound = {path: content for path, content in gm.sources().items() if "games" in path.parts}
    places = [
        (path, found)
        for path, content in sorted(sound.items())
        for found in re.finditer(r"(?m)^[ -]*(\w[\w ]*):(.*)", content.decode())
    ]
    values = ("", " x", " 0", " []", " [x]", " {x: y}", " [[x]]", " Italy", " S1903M", " yes")
    chance = random.Random(1)
    for path, found in chance.sample(places, cases(15, 40)):
        text = found.string
        gm.write(path, text[: found.start(2)] + chance.choice(values) + text[found.end(2) :])
        for command in ("check", "why alba", "orders alba Austria"):
            ran = gm.run(*command.split(), stdin="A Gal-Bud")
            assert ran.code == 0 or ran.err
        for each, content in sound.items():
            gm.write(each, content)
