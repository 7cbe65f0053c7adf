"""Loosely worded orders are read as meant or queried. The expected readings are model-labelled."""

import pytest
from parlement.house import stored

from zine.gamekit import Terms
from zine.gamekit.house_rules import house_rules
from zine.gamekit.protocol import Dossier, Submission
from zine.rulesets.standard.ruleset import KIND
from zine.source.document import Document
from zine.variants import load_variant

STANDARD = load_variant("standard")
UNITS = {"Germany": "A mun, A ruh, A sil, F bal, F hol", "France": "A bur", "Italy": "A tyr"}
CENTRES = "ber, kie, mun, hol"
STARTS = {
    "moves": {"phase": "S1903M"},
    "fall": {"phase": "F1903M"},
    "retreat": {"phase": "S1903R", "dislodged": {"Germany": {"A bur": "gas, pic, bel"}}},
    "removal": {"phase": "W1903A", "centres": {"Germany": CENTRES}},
    "builds": {"phase": "W1903A", "centres": {"Germany": f"{CENTRES}, den, swe, bel"}},
}


def receipt(text, start="moves", scheme="separate", **rulings):
    """What is understood, without the seasons' headings, and the words that are queried."""
    rules = KIND.ruleset(Terms(house_rules(Document(None, "")), variant=STANDARD, scheme=scheme))
    state = rules.start(stored({"units": UNITS, **STARTS[start]}))
    said = rules.read(state, Dossier({"Germany": Submission((text,), rulings)}), "Germany")
    lines = (line.strip() for line in said.understood if not line.endswith(":"))
    return "; ".join(lines), [words for words, _ in said.queried]


@pytest.mark.parametrize(
    ("text", "orders", "queried"),
    [
        # An aid with no object, or one order that was wrapped.
        ("A Ruh S\nF Hol-Bel", "F Hol-Bel", ["A Ruh S"]),
        ("mun-boh, sil s, hol-bel", "A Mun-Boh; F Hol-Bel", ["sil s"]),
        ("Silesia supports it. F Hol-Bel", "F Hol-Bel", ["Silesia supports it"]),
        ("F Bal C\nF Hol H", "F Hol H", ["F Bal C"]),
        ("A Ruh S\nA Mun S A Sil", "A Mun S A Sil", ["A Ruh S"]),
        ("A Ruh S\nF Hol-Bel\nF Hol-Bel", "A Ruh S F Hol-Bel; F Hol-Bel", []),
        ("A Ruh S\nA Bur-Bel", "A Ruh S French A Bur-Bel", []),
        ("A Ruh S\nA Mun", "A Ruh S A Mun", []),
        ("A Sil S It. A Tyr-Boh", "A Sil S Italian A Tyr-Boh", []),
        ("F Baltic S. - Den", "", ["F Baltic S. - Den"]),
        ("A Ruh S F Hol, which goes to Bel", "A Ruh S F Hol-Bel", ["which goes to Bel"]),
        ("A Ruh S A Mun and vice versa", "A Ruh S A Mun; A Mun S A Ruh", []),
        ("Mun-Boh, Silesia in support", "A Mun-Boh; A Sil S A Mun-Boh", []),
        ("A Ruh -\nMunich to Boh", "", ["A Ruh - Munich to Boh"]),
        # The verb first, and exceptions.
        ("Hold Munich, move Ruhr to Belgium", "A Mun H; A Ruh-Bel", []),
        ("Hold Munich, support Munich with Ruhr", "A Mun H; A Ruh S A Mun", []),
        ("All stand apart from A Sil-War", "A Sil-War; All other units hold", []),
        ("All hold, but Munich is a worry", "All other units hold", []),
        # Corrections.
        ("A Sil-War\nCorrection: A Sil-Gal", "A Sil-Gal", []),
        ("A Sil-War, A Mun H. No wait, A Sil-Gal", "A Mun H; A Sil-Gal", []),
        ("A Sil-War. Strike that. A Sil-Gal", "A Sil-Gal", []),
        ("A Sil-War, A Mun H. Sorry: A Sil-Gal, A Mun-Boh", "A Sil-Gal", ["A Mun-Boh"]),
        ("A Sil-War, I mean Gal", "", ["A Sil-War"]),
        ("A Sil-War (whoops, Gal)", "", ["A Sil-War"]),
        ("A Sil-War. A Sil-Gal. Cancel A Sil-War", "A Sil-Gal", []),
        ("A Sil & A Ruh S A Mun. Scratch that.", "", ["A Sil & A Ruh S A Mun"]),
        ("A Mun H, A Sil-War, disregard that", "A Mun H", ["A Sil-War"]),
        ("A Sil-War. Disregard that. A Sil-Gal", "A Sil-Gal", []),
        ("A Mun H\nA Sil-War\nI take that back", "A Mun H", ["A Sil-War"]),
        ("A Sil-War. I take that back. A Sil-Gal", "A Sil-Gal", []),
        ("A Mun H, A Sil-War. Sorry, cancel the last order.", "A Mun H", ["A Sil-War"]),
        ("A Sil-War. Forget it, I had the wrong map out when I wrote it down", "", ["A Sil-War"]),
        ("A Sil-War, no wait.", "", ["A Sil-War"]),
        ("A Sil-War, A Mun H. No wait! A Sil-Gal", "A Mun H; A Sil-Gal", []),
        ("A Sil-War, I mean, what can I lose", "A Sil-War", []),
        ("A Sil-War (other way round)", "", ["A Sil-War"]),
        ("A Mun H\nA Sil-War\nPlease disregard the above.", "", ["A Mun H", "A Sil-War"]),
        ("A Mun H, A Sil-War. Scrap those, A Sil-Gal", "A Sil-Gal", ["A Mun H"]),
        ("A Sil-War, change that to Gal", "", ["A Sil-War"]),
        ("A Sil-War. On reflection, Gal", "", ["A Sil-War"]),
        ("A Sil-War. Instead, A Sil-Gal", "A Sil-Gal", []),
        ("A Sil-War instead, A Mun H", "A Sil-War; A Mun H", []),
        ("A Sil-War. Ignore the above address.", "A Sil-War", []),
        ("A Sil-War. Forget all I said about Italy.", "A Sil-War", []),
        ("A Mun H. If Russia NMRs, A Sil-War. Disregard that.", "A Mun H", ["A Sil-War"]),
        ("If I own Ber, A Sil-War, else A Sil-Gal. Scratch that.", "", ["A Sil-War", "A Sil-Gal"]),
        ("A Mun H\nIf I own Ber, A Sil-War\n\nIgnore the above.", "", ["A Mun H", "A Sil-War"]),
        ("Disregard the above.\nA Sil-War", "A Sil-War", []),
        ("~~A Sil-War~~ A Sil-Gal", "A Sil-Gal", ["A Sil-War"]),
        ("Sorry, A Sil-War, A Sil-Gal", "A Sil-War; A Sil-Gal", []),
        ("A Sil-War (sorry, Russia!), A Mun H, I mean it", "A Sil-War; A Mun H", []),
        # Left over.
        ("A Sil-War and the fleet to Sweden", "A Sil-War", ["and the fleet to Sweden"]),
        ("A Sil-War, fleet to Sweden, A Mun H", "A Sil-War; A Mun H", ["fleet to Sweden"]),
        ("A Sil-War, fleet to Swedn", "A Sil-War", ["fleet to Swedn"]),
        ("A Sil-War, the other one stands", "A Sil-War", ["the other one stands"]),
        ("A Sil S A Mun, as does Ruhr", "A Sil S A Mun", ["as does Ruhr"]),
        ("A Sil-War\nMunich keeps watch", "A Sil-War", ["Munich keeps watch"]),
        ("A Sil-War\nNun-Boj", "A Sil-War", ["Nun-Boj"]),
        ("A Mun H\nMunich keeps watch", "A Mun H", []),
        ("A Sil-War (the army marches!)\nMunich is cold.\nLove from Holland", "A Sil-War", []),
    ],
)
def test_moves(text, orders, queried):
    assert receipt(text) == (orders, queried)


@pytest.mark.parametrize(
    ("start", "text"),
    [
        *(("retreat", text) for text in ("Gascony please", "To Picardy", "Disband", "OTB, thanks")),
        *(("removal", text) for text in ("Scrap Silesia", "Lose Holland", "Get rid of Ruhr")),
        *(("builds", text) for text in ("Berlin please", "Another fleet please")),
    ],
)
def test_a_short_answer_is_queried_only_while_something_is_due(start, text):
    assert receipt(text, start) == ("", [text])
    done = {"retreat": "A Bur-Bel", "removal": "Remove F Bal", "builds": "Build A Ber, F Kie"}
    assert receipt(f"{done[start]}\n\n{text}", start)[1] == []


@pytest.mark.parametrize(
    ("text", "orders", "queried"),
    [
        ("Build a Kiel fleet", "builds F Kie", []),
        ("Build army Berlin fleet Kiel", "builds A Ber; then builds F Kie", []),
        ("Build Kie F, Ber A", "builds F Kie; then builds A Ber", []),
        ("Kiel: fleet\nBerlin: army", "builds F Kie; then builds A Ber", []),
        ("Armies in Kiel and Berlin", "builds A Kie; then builds A Ber", []),
        ("Build D Kie, A Ber", "builds A Ber", ["Build D Kie"]),
        ("Build F Kie, sorry, A Ber", "builds A Ber", ["F Kie"]),
        ("Builds (if any): F Kie\nYours, A. Baker", "builds F Kie", []),
        ("Build F Kie. See you in Berlin! My fleet is rusty.", "builds F Kie", []),
    ],
)
def test_builds(text, orders, queried):
    assert receipt(text, "builds") == (orders, queried)


IF, UNLESS = (f"{word} France builds at least 1 army: " for word in ("If", "Unless"))


@pytest.mark.parametrize(
    ("text", "orders", "queries"),
    [
        ("A Sil-War, but hold if C", f"A Sil-War; {IF}A Sil H", 0),
        ("A Sil-War (to Gal if C)", f"A Sil-War; {IF}A Sil-Gal", 0),
        ("A Mun H, A Sil, hold if C", f"A Mun H; {IF}A Sil H", 0),
        ("If C:\nA Mun H\nEither way:\nA Sil-War", f"{IF}A Mun H; A Sil-War", 0),
        ("If C, A Mun H, and in any case A Sil-War", f"{IF}A Mun H; A Sil-War", 0),
        ("If C, A Sil-War, otherwise Gal", f"{IF}A Sil-War", 1),
        ("If C, A Sil-War, otherwise try Gal", f"{IF}A Sil-War", 1),
        ("A Sil-War unless C, then Gal", f"{UNLESS}A Sil-War", 1),
        ("If C, A Sil-War and A Mun-Boh. Else both hold", f"{IF}A Sil-War; {IF}A Mun-Boh", 1),
        ("Build F Kie-Den", "builds F Kie; F Kie-Den", 0),
        ("Build F Kie, which sails to Den", "builds F Kie", 1),
    ],
)
def test_moves_that_follow_a_winter(text, orders, queries):
    read, queried = receipt(text.replace(" C", " France builds an army"), "builds", "us")
    assert (read, len(queried)) == (orders, queries)


@pytest.mark.parametrize(
    ("text", "orders", "queried"),
    [
        (
            "If A Sil is dislodged retreat to Pru, or else Ber",
            "If A Sil is dislodged: A Sil retreats to Pru; or else A Sil retreats to Ber",
            [],
        ),
        ("A Sil H\nRetreats:\n1. Pru\n2. Boh", "A Sil H", ["Pru 2. Boh"]),
        ("A Sil H (retreat: Pru, Bho, Gal)", "A Sil H; A Sil retreats to Pru", ["Bho, Gal"]),
        (
            "If A Sil is dislodged, retreat to Pru, or failing that Ber",
            "If A Sil is dislodged: A Sil retreats to Pru; or else A Sil retreats to Ber",
            [],
        ),
        *(
            (f"A Sil R Pru{words} Ber", "A Sil retreats to Pru; or else A Sil retreats to Ber", [])
            for words in ("; failing which", ", or if that is taken,")
        ),
        *(
            (f"If I {words}: A Ber", "If Germany has 1 build: builds A Ber", [])
            for words in ("only get one", "just have the one", "can only build one")
        ),
        (
            "Remove A Sil, F Bal. If I only have one: F Bal",
            "removes A Sil; then removes F Bal; If Germany has 1 removal: removes F Bal",
            [],
        ),
        ("Retreats: none\nA Sil-War", "A Sil-War", []),
        ("Build A Ber remove F Bal", "builds A Ber; then removes F Bal", []),
        ("Build A Ber (F Kie if I take Den)", "", ["Build A Ber (F Kie if I take Den)"]),
    ],
)
def test_blind_retreats_and_builds(text, orders, queried):
    assert receipt(text, "fall", "uk") == (orders, queried)


@pytest.mark.parametrize(
    ("text", "means", "orders"),
    [
        ("A Ruh S\nF Hol-Bel", "A Ruh S A Mun", "A Ruh S A Mun; F Hol-Bel"),
        ("A Sil-War, I mean Gal", "A Sil-Gal", "A Sil-Gal"),
        ("A Sil S A Mun. Ruhr too.", "A Ruh S A Mun", "A Sil S A Mun; A Ruh S A Mun"),
        ("A Ruh S F Hol, which goes to Bel", "F Hol-Bel", "A Ruh S F Hol-Bel; F Hol-Bel"),
    ],
)
def test_a_ruling_settles_the_query_and_keeps_the_other_orders(text, means, orders):
    (words,) = receipt(text)[1]
    assert receipt(text, **{words: means}) == (orders, [])
