"""Orders in plain prose, remarks about orders, and bad names. The readings are model-labelled."""

import json

import pytest

from zine.play.scenarios import judge_lines

UNITS = {
    "France": [
        *("A par", "A mar", "A mun", "A ber", "A vie", "A bud", "A smy", "A con", "A mos"),
        *("A war", "A rom", "A tun", "F bre", "F kie", "F lon", "F edi", "F tri", "F ank"),
        *("F ion", "F bot", "F nth", "F nwy"),
    ],
    "England": ["F eng", "A wal"],
}


def reading(text, power="France", units=UNITS, **scenario):
    turns = [{"phase": "S1901M", "orders": {power: [text]}}]
    (result,) = judge_lines(json.dumps({"units": units, "turns": turns, **scenario}))
    (turn,) = result["turns"]
    queried = [each["text"] for each in turn["unread"].get(power, [])]
    return "; ".join(turn["read"].get(power, [])), queried


SUPPORTED = "A par - bur; A mar S A par - bur"


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("I'd like Paris to go to Burgundy", "A par - bur"),
        ("Please send the Brest fleet to the Mid-Atlantic", "F bre - mao"),
        ("Could you move Paris to Picardy please?", "A par - pic"),
        ("the army in Munich heads for Ruhr", "A mun - ruh"),
        ("Kiel heads out to Denmark", "F kie - den"),
        ("London down to the Channel", "F lon - eng"),
        ("Moscow comes down to Ukraine", "A mos - ukr"),
        ("Kiel to Denmark and Berlin follows into Kiel", "F kie - den; A ber - kie"),
        ("Edinburgh out to the Norwegian", "F edi - nwg"),
        ("Budapest slips across to Serbia", "A bud - ser"),
        ("Trieste sails down the coast to Albania", "F tri - alb"),
        ("Ankara sets sail for the Black Sea", "F ank - bla"),
        ("Munich moves north to Kiel", "A mun - kie"),
        ("Munich, meanwhile, goes to Ruhr", "A mun - ruh"),
        ("Munich moves out of Munich into Ruhr", "A mun - ruh"),
        ("Paris is going to go to Burgundy", "A par - bur"),
        ("Paris will be moving to Burgundy", "A par - bur"),
        ("Paris is off to Burgundy", "A par - bur"),
        ("Paris goes in Burgundy", "A par - bur"),
        ("Paris goes to Burgundy and the army in Marseilles helps it", SUPPORTED),
        ("Paris goes to Burgundy with the support of Marseilles", SUPPORTED),
        ("f kie den\na ber kie", "F kie - den; A ber - kie"),
        ("Have Warsaw swing round to Silesia", "A war - sil"),
        ("Put Berlin into Silesia", "A ber - sil"),
        (
            "I have thought about it all week. I would like Paris\ndown to Gascony.",
            "A par - gas",
        ),
        ("Let's have Vienna hold", "A vie H"),
        ("Smyrna can sit tight", "A smy H"),
        ("Keep Vienna where it is", "A vie H"),
        ("As for Rome, it holds", "A rom H"),
        ("Vienna and Budapest both sit tight", "A vie H; A bud H"),
        ("Vienna digs in while Budapest slips down to Serbia", "A vie H; A bud - ser"),
        ("Paris to Burgundy. Marseilles supports that.", SUPPORTED),
        ("Paris to Burgundy\nMarseilles can support that", SUPPORTED),
        ("Paris to Burgundy, with Marseilles supporting the move", SUPPORTED),
        ("Paris into Burgundy, backed by Marseilles", SUPPORTED),
        ("Vienna holds and Budapest supports it", "A vie H; A bud S A vie"),
        ("Marseilles helps Paris into Burgundy", "A mar S A par - bur"),
        ("Marseilles lends its support to Paris into Burgundy", "A mar S A par - bur"),
        ("The Ionian fleet carries Tunis over to Greece", "F ion C A tun - gre"),
        ("A Par-Bur. Sorry, Paris slips down to Gascony", "A par - gas"),
        # What follows these is no remark about them.
        ("A Par-Bur because Germany is a menace", "A par - bur"),
        ("A Par-Bur (nerves permitting)", "A par - bur"),
        ("A Mar-Spa, A Par-Bur are my orders", "A mar - spa; A par - bur"),
        ("a par-bur\nwill be away next week", "A par - bur"),
    ],
)
def test_prose_with_one_meaning_is_read(text, orders):
    assert reading(text) == (orders, [])


@pytest.mark.parametrize(
    "text",
    [
        "F Bre-Eng was a mistake",
        "A Par-Bur would be silly",
        "A Par-Bur with support would have worked",
        "A Par-Bur, I think, would be silly",
        "A Par-Bur, which was a mistake",
        "A Par-Bur looks tempting",
        "A Par-Bur and F Bre-Eng were mistakes",
        "I nearly went A Mun-Bur",
        "Moving Paris to Burgundy cost me the game",
        "Paris to Burgundy next year",
        "Paris moved to Burgundy",
        "Paris might go to Gascony",
        "Paris never slips into Burgundy",
        "Paris can go to Picardy",
        "Paris belongs to Burgundy",
        "Paris slips off to Moscow",
        "Should I send Paris down to Gascony?",
        "Munich pushes into Burgundy every time I play",
        "Munich gives in to Burgundy",
        "Warsaw pushes into Galicia, I expect",
        "Vienna writes back to Budapest",
        "Vienna holds the key",
        "Vienna does nothing for me",
        "Leave Munich to Ruhr",
        "A Par supported by A Mar",
        "Germany says Munich to Burgundy. Marseilles supports that.",
        "the fleet heads out to the Ionian",
    ],
)
def test_what_may_be_a_remark_is_only_queried(text):
    orders, queried = reading(text)
    assert not orders and queried


@pytest.mark.parametrize(
    ("text", "orders", "queried"),
    [
        ("A Par-Bur. Paris slips down to Gascony", "A par - bur", ["Paris slips down to Gascony"]),
        ("Par-Bur, Bre-Pic. Mar supports that", "A par - bur; F bre - pic", ["Mar supports that"]),
        ("Par-Bur\n\nMar supports that", "A par - bur", ["Mar supports that"]),
        # A bad name costs one order, and is never passed over.
        ("A Con.-Bull A Smy.-Con.", "A smy - con", ["A Con.-Bull"]),
        ("A Xyz-Bul A Smy-Arm", "A smy - arm", ["A Xyz-Bul"]),
        ("A Con S A Xyz-Bul A Smy-Arm", "A smy - arm", ["A Con S A Xyz-Bul"]),
        ("A Con S Xyz A Smy-Arm", "", ["A Con S Xyz A Smy-Arm"]),
        ("A Par-Bur. A yen. Stands. F Bre-Mao", "A par - bur; F bre - mao", ["A yen. Stands"]),
        ("A Par-Bur. A pity. Hold on", "A par - bur", []),
        ("par-bur marseiles-spa", "A par - bur; A mar - spa", []),
        # Names with another sense.
        ("F Both.-Swe.", "F bot - swe", []),
        ("F Nwy S F Both-Swe, F Both H", "F nwy S F bot - swe; F bot H", []),
        ("F NTS-H, F NOR-NWS", "F nth H; F nwy - nwg", []),
        ("F NOR-NWS", "", ["F NOR-NWS"]),
        ("F Bre S ENG. A Par-Bur", "F bre S F eng; A par - bur", []),
        ("F Bre S Eng. F Ion C A Tun-Gre", "F bre S F eng; F ion C A tun - gre", []),
        ("F Edi S Eng. A Wal-Yor", "F edi S A wal - yor", []),
    ],
)
def test_each_order_stands_or_falls_alone(text, orders, queried):
    assert reading(text) == (orders, queried)


def test_a_minor_powers_province_is_no_nationality_for_the_next_order():
    units = {"Russia": ["A sev", "A tun"], "Rumania": ["A rum"]}
    assert reading("A Sev S RUM. A Tun-Nap", "Russia", units, variant="active-neutrals") == (
        "A sev S A rum; A tun - nap",
        [],
    )


@pytest.mark.parametrize("text", ["A Par Mos", "Par Bur", "A Par Bur Mar", "A Mar Par-Bur"])
def test_places_with_nothing_between_are_a_move_only_alone_and_if_possible(text):
    read, queried = reading(text)
    assert queried
    assert "mar" not in read
    assert "mos" not in read
