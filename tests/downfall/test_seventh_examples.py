"""Downfall VII's worked examples. Each name has the example's number, and the rules it shows."""

import pytest
from downfall.seventh import Game


def test_1_d13_d60_army_faramir_and_fortress_hold_three():
    game = Game("Gondor: A MTi; Mordor: 2A Osg, A Ano")
    game.play(Gondor="A MTi holds, Faramir with it", Mordor="2A Osg-MTi, A Ano S 2A Osg-MTi")
    assert (game.marks, game.seen["Faramir"]) == ({"2A osg": "bounce"}, "mti")


def test_2_d60_no_fortress_for_a_troop_ordered_out():
    game = Game("Gondor: A MTi; Mordor: 2A Osg, A Ano", "Faramir Lam")
    game.play(Gondor="A MTi-Ano", Mordor="2A Osg-MTi, A Ano holds")
    assert game.units("Mordor") == "2A mti, A ano"


def test_3_d15_one_attack_cuts_all_of_a_multiples_support():
    game = Game("Gondor: A Leb, A Osg; Mordor: 2A SIt, A Por")
    game.play(Gondor="A Osg-SIt, A Leb H", Mordor="A Por-Leb, 2A SIt S A Por-Leb")
    assert game.marks == {"2A sit": "cut", "A por": "bounce", "A osg": "bounce"}


@pytest.mark.parametrize(
    ("units", "orders", "enters"),
    [
        ("Mordor: A Cel", "A Cel-Lor", False),
        ("Mordor: 2A Cel", "2A Cel-Lor", True),
        ("Rohan: A Cel", "A Cel-Lor", True),
        ("Elves: A Lor; Mordor: 2A Cel, A DGu", "2A Cel-Lor, A DGu S 2A Cel-Lor", False),
        ("Elves: A Lor; Mordor: 2A Cel, 2A DGu", "2A Cel-Lor, 2A DGu S 2A Cel-Lor", True),
    ],
)
def test_4_d61_loriens_garrison(units, orders, enters):
    power = units.split("; ")[-1].partition(":")[0]
    assert ("lor" in Game(units).play(**{power: orders}).units(power)) == enters


@pytest.mark.parametrize(("gandalf", "holds"), [("Gandalf H", False), ("Gandalf to Ano", True)])
def test_5_d40_paralysis(gandalf, holds):
    game = Game("Gondor: A Osg, A Ano; Mordor: 2A NIt", "Nazgul Dag, Gandalf Eas")
    mordor = "2A NIt-Osg. Nazgûl Dag-Nin, paralyses Ano"
    game.play(Gondor="A Osg holds, A Ano S A Osg", Mordor=mordor, Gandalf=gandalf)
    assert ("A osg" in game.units("Gondor"), game.seen["Nazgûl"]) == (holds, "nin")
    assert ("Gandalf" in game.seen) == holds


def test_6_d35_d42_each_is_just_one_more():
    game = Game("Rohan: A EEm; Mordor: A Bro", "Gandalf EEm, Nazgul Bro")
    game.play(Rohan="A EEm-Wol", Gandalf="Gandalf with A EEm", Mordor="A Bro-Wol with the Nazgul")
    assert game.marks == {"A eem": "bounce", "A bro": "bounce"}
    assert (game.seen["Gandalf"], game.seen["Nazgûl"]) == ("eem", "bro")


def test_7_d42_lone_gandalf_bars_the_nazgul():
    game = Game("", "Gandalf Ano, Nazgul Dag")
    game.play(Gandalf="Gandalf-Nin", Mordor="Nazgûl Dag-Nin-Ent")
    assert (game.seen["Gandalf"], game.seen["Nazgûl"]) == ("nin", "dag")


@pytest.mark.parametrize(
    ("support", "ends"),
    [
        ("C EEm S C WEm-Wol in step 2", "wol"),
        ("C EEm S C Edo-WEm-Wol", "wol"),
        ("C EEm supports C Edo-Wol (second step)", "wol"),
        ("A Gap S C WEm-Wol in step 2", "wem"),
    ],
)
def test_8_d24_d25_only_cavalry_supports_a_second_step(support, ends):
    game = Game("Rohan: C Edo, C EEm, A Gap; Saruman: A Wol")
    game.play(Rohan=f"C Edo-WEm-Wol, {support}", Saruman="A Wol holds")
    assert game.units("Rohan") == f"A gap, C eem, C {ends}"


def test_9_d27_d28_the_herd_is_left_behind():
    game = Game("Rohan: C Eas, A HDe, A Edo; Mordor: 2A Ano", phase="A3019M")
    game.play(Rohan="C Eas H", Mordor="2A Ano-Eas").play(Rohan="C Eas retreats to Ent")
    rows = {row.power: row for row in game.report()[-1].chart.rows}
    assert (game.world.facts.herd, rows["Rohan"].centres, rows["Mordor"].gained) == ("eas", 2, ())


@pytest.mark.parametrize(("declared", "fate"), [("", None), ("Gandalf retreats with it", "eem")])
def test_10_d38_gandalf_retreats_only_if_he_said_so(declared, fate):
    game = Game("Rohan: A Wol; Mordor: 2A Bro, A Cel", "Gandalf Wol")
    game.play(Gandalf=f"Gandalf with A Wol. {declared}", Mordor="2A Bro-Wol, A Cel S 2A Bro-Wol")
    assert game.play(Rohan="A Wol-EEm").pieces.get("Gandalf") == fate


@pytest.mark.parametrize(
    ("defender", "gandalf", "dwarves"),
    [
        ("; Saruman: A KDu", "Gandalf with A Aza", "A gla, A kdu"),
        ("; Saruman: A KDu", "Gandalf H", "A aza, A gla"),
        ("", "Gandalf H", "A gla"),
    ],
)
def test_11_d37_d64_the_balrog(defender, gandalf, dwarves):
    game = Game(f"Dwarves: A Aza, A Gla{defender}", "Gandalf Aza")
    game.play(Dwarves="A Aza-KDu, A Gla S A Aza-KDu", Gandalf=gandalf)
    assert game.units("Dwarves") == dwarves
    assert game.world.facts.balrog_dead == ("Gandalf" not in game.pieces) == ("with" in gandalf)


@pytest.mark.parametrize(("mover", "helper"), [("Hol", "Aza"), ("Aza", "Hol")])
def test_12_d65_no_support_between_hollin_and_azanulbizar(mover, helper):
    game = Game("Dwarves: A Hol, A Aza; Saruman: A KDu", lore={"balrog dead": "yes"})
    game.play(Dwarves=f"A {mover}-KDu, A {helper} S A {mover}-KDu")
    assert game.marks[f"A {helper.lower()}"] == "imp"


def test_13_d49_d54_the_fellowship_retreats_first_and_unseen():
    units = "Mordor: A Dag, 2A Wol; Rohan: A EEm"
    game = Game(units, "Fellowship Nin", ring="Fellowship")
    game.play(
        Gandalf="Fellowship holds. Fellowship retreats to Ent", Mordor="A Dag-Nin, 2A Wol-EEm"
    )
    assert (game.pieces["Fellowship"], game.ring) == ("ent", "Fellowship")
    assert (game.news, "ent" in game.retreats("eem")) == ("The Fellowship is met in Nindalf.", True)
    game.play(Rohan="A EEm retreats to Ent")
    (order,) = game.report()[0].lines[0].orders
    assert (game.units("Rohan"), order.text, order.marks) == ("", "A EEm disbands", ())


def test_14_d53_d57_d58_the_wearer_is_beaten():
    units = "Dwarves: A Esg; Elves: A EKH, A NMi, A RRu; Mordor: 2A Udu"
    game = Game(units, ring="A Esg").play(Dwarves="Wear the Ring")
    assert game.report()[-1].chart.rows[4].centres == 6
    game.play(Elves="A EKH-Esg, A NMi S A EKH-Esg, A RRu S A EKH-Esg")
    assert (game.units("Dwarves"), game.ring) == ("A esg", "Elves: A ekh")
    assert "Dwarves" not in game.rules.survivors(game.world)
    assert (game.report()[-1].chart.rows[4].centres, game.units("Mordor")) == (9, "A udu")
    assert "The Nazgûl is in" in game.note("Mordor")


def test_15_d46_d47_the_paths_of_the_dead():
    game = Game("Gondor: A Lam", "Ranger Edo", phase="A3019M")
    game.play(Gandalf="Ranger takes the Paths of the Dead").play(Gondor="A Lam-Anf")
    assert (game.units("Gandalf"), game.world.centres["lam"]) == ("2A lam", "Gondor")
