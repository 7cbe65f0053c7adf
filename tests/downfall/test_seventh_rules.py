"""The rules of Downfall VII that its worked examples leave out. Each name cites its rules."""

import re
from pathlib import Path

import pytest
from downfall.seventh import Game, ruleset


def test_every_rule_has_a_test():
    sources = "".join(path.read_text() for path in Path(__file__).parent.glob("test_seventh*.py"))
    names = " ".join(re.findall(r"def (test_\w+)", sources))
    assert {int(n) for n in re.findall(r"_d(\d+)(?=_)", names)} == set(range(1, 69))


def opening(seed="1"):
    game = Game(seed=seed)
    game.world = game.rules.start(None)
    return game


def test_d1_d2_d3_the_start():
    game = opening().play().play()
    assert game.rules.turn(game.world).title == "Spring 3019"
    counts = {row.power: (row.centres, len(row.units)) for row in game.report()[-1].chart.rows}
    assert list(counts.values()) == [(n, n) for n in (3, 4, 0, 4, 9, 3, 3, 3)]
    assert len(game.rules.survivors(game.world)) == 8
    assert {"bre", "shi"}.isdisjoint(game.world.centres)


@pytest.mark.parametrize(("start", "ends"), [("Wol", "cel"), ("KDu", "shi"), ("Dag", "shi")])
def test_d4_gandalf_starts_in_secret(start, ends):
    game = opening().play(Gandalf=f"Gandalf starts in {start}. Gandalf to Cel")
    assert (game.pieces["Gandalf"], "Gandalf" in game.seen) == (ends, False)


def test_d5_the_ring_is_drawn_in_the_west():
    places = {opening(str(seed)).ring for seed in range(6)}
    west = ruleset()._rules.region("west")
    assert len(places) > 3
    assert places <= {*west} - {"dgu"}
    assert "Where the Ring starts" in opening().play().note("GM")


@pytest.mark.parametrize(("helper", "stands"), [("Mordor", False), ("Umbar", True)])
def test_d6_good_and_evil_cannot_help_each_other(helper, stands):
    game = Game(f"Rohan: A EEm; {helper}: A Bro; Saruman: A Wol")
    game.play(Rohan="A EEm-Wol", **{helper: "A Bro S A EEm-Wol"})
    assert (game.units("Rohan") == "A wol") == stands


def test_d6_d29_d31_convoys():
    game = Game("Umbar: AF BAY; Gondor: A Anf", "Gandalf Anf")
    assert game.play(Umbar="A/F BAY C A Anf-Bel", Gondor="A Anf-Bel").units("Gondor") == "A bel"
    game.play(Umbar="A/F BAY C Gandalf Anf-Bel", Gandalf="Gandalf to Bel")
    assert game.seen["Gandalf"] == "bel"
    game = Game("Gondor: F BAY; Mordor: A Anf").play(Gondor="F BAY C A Anf-Bel", Mordor="A Anf-Bel")
    assert game.marks == {"F bay": "imp", "A anf": "nc"}


def test_d7_saruman_changes_sides():
    game = Game("Saruman: A HDe; Rohan: A WEm", phase="A3019M").play()
    assert game.rules.show(game.world)["saruman"] == "Evil"
    game.world = game.rules.edited(game.world, ["Rohan: HDe"], [])
    assert game.rules.show(game.world)["saruman"] == "Neutral"


@pytest.mark.parametrize(
    ("power", "standing", "settings", "lives"),
    [
        ("Umbar", "A Osg H", "", False),
        ("Umbar", "Spare Faramir", "", True),
        ("Umbar", "A Osg H", "troops kill unasked: no", True),
        ("Elves", "A Osg H", "", True),
        ("Elves", "Kill Faramir", "", False),
    ],
)
def test_d8_d18_hostile_troops_kill_personalities(power, standing, settings, lives):
    game = Game(f"{power}: A Osg", settings=settings).play(**{power: standing})
    assert ("Faramir" in game.play(Gondor="Faramir to Osg").pieces) == lives


def test_d9_d10_d52_the_ring_is_passed_after_all_moves():
    game = Game("Rohan: C Edo; Elves: A Cel", ring="C Edo")
    game.play(Rohan="C Edo-WEm-Wol. Pass the Ring to A Cel")
    assert game.ring == "Elves: A cel"
    assert all("passes the Ring" in game.note(seat) for seat in ("Rohan", "Elves", "GM"))
    assert "Ring" not in game.news + game.note("Gondor")


@pytest.mark.parametrize(
    ("order", "ring"),
    [
        ("Pass the Ring to Gandalf", "Gandalf"),
        ("Give the Ring to the Ranger in Gap", "gap"),
        ("Pass the Ring to Gap", "gap"),
        ("Pass the Ring to Fan", "Saruman: A ise"),
        ("Pass the Ring to the Ranger", "Saruman: A ise"),
    ],
)
def test_d52_d66_passing_the_ring(order, ring):
    game = Game("Saruman: A Ise", "Gandalf Ise, Saruman Dun", ring="A Ise")
    assert game.play(Saruman=order).ring == ring


def test_d11_d12_pieces_go_with_their_troops_or_alone():
    game = Game("Gondor: A MTi; Elves: A Ano").play(Gondor="A MTi-Osg")
    assert game.seen["Faramir"] == "osg"
    game.play(Gondor="Faramir to Ano", Elves="A Ano H")
    assert (game.pieces["Faramir"], "Faramir" in game.seen) == ("ano", False)
    assert "You meet Faramir in Anórien" in game.note("Elves")


def test_d11_only_the_nazgul_goes_to_sea():
    game = Game("Gondor: F Bel; Mordor: F Cit", "Faramir Bel, Nazgul Cit")
    game.play(Gondor="F Bel-BAY", Mordor="F Cit-SOU")
    assert (game.pieces["Faramir"], game.pieces["Nazgûl"]) == ("bel", "sou")


@pytest.mark.parametrize(("settings", "wins"), [("", True), ("bonuses add up: no", False)])
def test_d13_d17_d33_bonuses_add_up(settings, wins):
    game = Game("Rohan: A Wol; Mordor: 2A Bro", "Faramir Wol, Gandalf Wol", settings=settings)
    game.play(Rohan="A Wol-Bro", Gondor="Faramir with A Wol", Gandalf="Gandalf with A Wol")
    assert (game.units("Rohan") == "A bro") == wins


def test_d17_a_personality_gives_no_support_and_strengthens_no_stranger():
    game = Game("Elves: A Wol; Mordor: A Bro", "Faramir Wol")
    assert game.receipt("Gondor", "Faramir S A Bro").failing
    assert game.play(Elves="A Wol-Bro", Gondor="Faramir with A Wol").marks["A wol"] == "bounce"


@pytest.mark.parametrize(("company", "lives"), [("Nazgul Bro", True), ("Sauron Bro", False)])
def test_d14_d38_only_a_multiple_kills_gandalf(company, lives):
    game = Game("Mordor: A Bro", f"Gandalf Wol, {company}").play(Mordor="A Bro-Wol")
    assert ("Gandalf" in game.pieces) == lives


def test_d16_d19_a_multiple_retreats_as_one_and_its_personality_dies_with_it():
    game = Game("Gondor: A Ano, A EEm; Mordor: 2A Wol, 2A Osg, A MTi", "Faramir Ano")
    game.play(Mordor="2A Wol-EEm, 2A Osg-Ano, A MTi S 2A Osg-Ano")
    game.play(Gondor="A Ano-Ent, A EEm-Ent")
    assert (game.units("Gondor"), "Faramir" in game.pieces) == ("", False)


def test_d19_he_retreats_with_it_and_outlives_a_removal():
    game = Game("Gondor: A Ano; Mordor: 2A Osg, A MTi", "Faramir Ano")
    game.play(Mordor="2A Osg-Ano, A MTi S 2A Osg-Ano").play(Gondor="A Ano-Ent")
    assert game.seen["Faramir"] == "ent"
    game = Game("Gondor: A MTi, A Osg", phase="W3019A", centres={"Gondor": "Lam"})
    assert game.play(Gondor="Remove A MTi").pieces["Faramir"] == "mti"


def test_d20_d68_saurons_death_leaves_mordor_in_disorder():
    game = Game("Mordor: 2A Udu; Gondor: A Osg; Umbar: A NIt", "Sauron Ano")
    game.play(Gondor="A Osg-Ano")
    assert (game.units("Mordor"), "Nazgûl" in game.pieces) == ("A udu", False)
    game.play(Mordor="A Udu-Dag", Gondor="Faramir H")
    assert (game.units("Mordor"), "Mordor" in game.rules.due(game.world)) == ("A udu", False)


def test_d21_off_board_armies():
    game = Game("Mordor: A OB1, A OB2, A OB3; Dwarves: A NRh; Umbar: A SRh")
    game.play(Mordor="A OB1-NRh, A OB2 S A OB1-NRh, A OB3-SRh", Umbar="A SRh-OB2")
    assert game.units("Mordor") == "A nrh, A ob2, A ob3"
    assert game.marks["A srh"] == "imp"
    assert not any(place.startswith("ob") for place in game.retreats("nrh"))


def winter(units, centres, **more):
    owned = dict(part.split(": ") for part in centres.split("; "))
    return Game(units, phase="W3019A", centres=owned, **more)


@pytest.mark.parametrize(("more", "built"), [("Wol", "A hde"), ("Wol, EEm, Ano", "C edo")])
def test_d22_cavalry_grows_with_the_centres(more, built):
    game = winter("Rohan: C Gap, C Ent, A Wol", f"Rohan: Edo, HDe, {more}")
    assert built in game.play(Rohan="Build C Edo, A HDe").units("Rohan")
    assert ("C edo" in game.units("Rohan")) == (built == "C edo")


def test_d23_the_second_step():
    game = Game("Rohan: C Eas; Gondor: A Ano", "Faramir Eas", ring="C Eas")
    game.play(Rohan="C Eas-Ent-EEm with the Herd", Gondor="Faramir with C Eas")
    assert (game.ring, game.world.facts.herd, game.pieces["Faramir"]) == (
        "Rohan: C eem",
        "ent",
        "ent",
    )
    game = Game("Rohan: C Eas; Gondor: A Ano").play(Rohan="C Eas-Ent-EEm", Gondor="A Ano-Ent")
    assert game.units("Rohan") == "C eas"
    assert game.receipt("Gondor", "A Ano-Ent-EEm").failing


def test_d24_d25_supports_in_the_second_step():
    units = "Rohan: C Edo, C EEm; Saruman: A Wol, A Cel; Gondor: A Ent"
    charge = "C Edo-WEm-Wol, C EEm S C Edo-WEm-Wol"
    for others in ({"Saruman": "A Cel S A Wol"}, {"Gondor": "A Ent-EEm"}):
        assert Game(units).play(Rohan=charge, **others).units("Rohan") == "C eem, C wem"


def test_d25_d26_a_standoff_may_be_ridden_into_but_not_retreated_into():
    units = "Rohan: C Edo, A EEm; Saruman: A Cel; Mordor: A Bro, 2A Ent"
    game = Game(units).play(Saruman="A Cel-Wol", Mordor="A Bro-Wol, 2A Ent-EEm")
    assert {"wol", "ent"}.isdisjoint(game.retreats("eem"))
    game = Game(units).play(Saruman="A Cel-Wol", Mordor="A Bro-Wol", Rohan="C Edo-WEm-Wol")
    assert "C wol" in game.units("Rohan")


def test_d27_d28_the_herd():
    game = Game("Gondor: A Ano", lore={"herd": "Ano"}).play(Gondor="A Ano-MTi with the Herd")
    assert game.world.facts.herd == "ano"
    game = Game("Gondor: A Eas", phase="A3019M").play(Gondor="A Eas-Ent, taking the Herd")
    assert (game.world.facts.herd, game.world.facts.herd_lost) == ("ent", True)
    game = winter("", "Rohan: Edo")
    assert game.play(Rohan="Build C Eas").units("Rohan") == "C eas"


def test_d29_d30_ships():
    game = winter(
        "Umbar: AF SOU; Gondor: F BAY", "Umbar: Cit, Hav, Hrd; Gondor: Bel, Leb; Rohan: Edo"
    )
    game.play(Umbar="Build A/F Cit, A/F Hav, A Hrd", Gondor="Build F Bel, A Leb")
    assert (game.units("Umbar"), game.units("Gondor")) == ("A hrd, AF cit, AF sou", "A leb, F bay")
    game = winter("Gondor: F BAY", "Gondor: Bel, Cit; Dwarves: Blu")
    game.play(Gondor="Build F Cit", Dwarves="Build F Blu")
    assert (game.units("Gondor"), game.units("Dwarves")) == ("F bay, F cit", "")
    game = Game("Umbar: AF Cit").play(Umbar="A/F Cit-TOL")
    assert game.play(Umbar="A/F TOL-Leb").units("Umbar") == "AF leb"


def test_d31_d39_d66_mountains_and_sea():
    game = Game("Saruman: A Ise", "Gandalf Ise, Nazgul Bel, Ranger Ise")
    game.play(Gandalf="Gandalf to Fan, Ranger to Fan", Saruman="A Ise-Fan", Mordor="Nazgul-BAY-WES")
    assert [game.pieces[name] for name in ("Gandalf", "Ranger", "Nazgûl")] == ["fan", "ise", "wes"]
    assert game.marks["A ise"] == "imp"


@pytest.mark.parametrize(("cutter", "wins"), [("A Wol-EEm", True), ("A Ent-EEm", False)])
def test_d32_gandalfs_support_is_cut_but_not_from_its_target(cutter, wins):
    game = Game("Rohan: A WEm, A EEm; Saruman: A Wol, A Ent", "Gandalf EEm")
    game.play(Rohan="A WEm-Wol", Gandalf="Gandalf S A WEm-Wol", Saruman=cutter)
    assert ("A wol" in game.units("Rohan"), game.seen["Gandalf"]) == (wins, "eem")


@pytest.mark.parametrize(("faramir", "ends"), [("Lam", "A ano"), ("MTi", "A osg")])
def test_d34_gandalf_writes_a_troops_order(faramir, ends):
    game = Game("Gondor: A MTi", f"Gandalf MTi, Faramir {faramir}")
    assert game.play(Gondor="A MTi-Osg", Gandalf="A MTi-Ano").units("Gondor") == ends
    assert ("Gandalf" in game.news) == (ends == "A ano")
    assert Game("Mordor: A Osg", "Gandalf Osg").receipt("Gandalf", "A Osg-Ano").failing


def test_d35_a_troop_that_gandalf_supports_is_not_paralysed():
    game = Game("Gondor: A Osg, A Ano; Mordor: 2A NIt", "Nazgul Nin, Gandalf Eas")
    mordor = "2A NIt-Osg. Nazgul paralyses A Ano"
    game.play(Gondor="A Ano S A Osg", Mordor=mordor, Gandalf="Gandalf supports A Ano")
    assert game.units("Gondor") == "A ano, A osg"


@pytest.mark.parametrize(
    ("claim", "worn", "has_it"),
    [("Claim the Ring", "", True), ("", "", False), ("Claim the Ring", "yes", False)],
)
def test_d36_gandalf_claims_the_ring(claim, worn, has_it):
    game = Game("Dwarves: A Wol", "Gandalf EEm", ring="A Wol", worn=worn)
    game.play(Gandalf=f"Gandalf to Wol. {claim}", Dwarves="Spare Gandalf")
    assert (game.ring == "Gandalf") == has_it
    assert "Gandalf" not in game.seen


def test_d37_gandalf_misses_some_turns_and_returns():
    game = Game("", "Gandalf Hol", ring="Gandalf").play(
        Gandalf="Gandalf-KDu. Gandalf returns in Fan"
    )
    missed = game.world.facts.absence
    assert (game.ring, 1 <= missed <= 6, str(missed) in game.news) == ("kdu", True, False)
    while "Gandalf" not in game.pieces:
        missed -= game.world.phase.kind == "M"
        game.play()
    assert (missed, game.pieces["Gandalf"], "Gandalf" in game.seen) == (0, "fan", False)


def test_d39_d41_the_nazgul():
    game = Game("Mordor: A Bro; Rohan: A Wol; Elves: A EMy", "Nazgul Bro").play(Mordor="A Bro-Wol")
    assert (game.units("Mordor"), game.seen["Nazgûl"]) == ("A wol", "wol")
    game = Game("Elves: A Bro", "Nazgul Dag").play(Mordor="Nazgul to Bro and then Wol")
    assert (game.note("Elves"), "Nazgûl" in game.seen) == ("The Nazgûl crossed Brown Lands.", False)


def test_d42_gandalf_walks_in_on_the_nazgul():
    game = Game("", "Gandalf Ano, Nazgul Nin").play(Gandalf="Gandalf to Nin")
    assert game.seen["Gandalf"] == game.seen["Nazgûl"] == "nin"


@pytest.mark.parametrize(
    ("troop", "gandalf", "dead"),
    [
        ("A", "Gandalf to Wol", set()),
        ("A", "Gandalf H", {"Ranger"}),
        ("2A", "Gandalf to Wol", {"Ranger", "Gandalf"}),
    ],
)
def test_d43_d45_gandalf_protects_the_ranger(troop, gandalf, dead):
    game = Game(f"Mordor: {troop} Wol", "Gandalf EEm, Ranger EEm")
    game.play(Gandalf=f"Ranger to Wol, {gandalf}")
    assert {"Ranger", "Gandalf"} - {*game.pieces} == dead


def test_d44_d45_neutralising_makes_an_enemy():
    game = Game("Gondor: A Bel", "Ranger Anf").play(Gandalf="Ranger to Lam and neutralises it")
    assert ("lam" in game.world.centres, game.seen["Ranger"]) == (False, "lam")
    assert "Ranger" not in game.play(Gondor="A Bel-Lam").pieces
    for start, order in (("Osg", "Ranger to MTi, neutralise"), ("Lam", "Ranger neutralises")):
        game = Game("", f"Ranger {start}").play(Gandalf=order)
        assert ({"mti", "lam"} <= {*game.world.centres}, "Ranger" in game.seen) == (True, False)


def test_d46_d47_the_dead():
    game = Game("Gondor: A Lam, A Bel, A Anf", "Ranger Edo")
    game.play(Gandalf="Ranger takes the Paths", Gondor="A Bel S A Lam")
    assert game.seen["Ranger"] == "edo"
    game.play(Gandalf="Ranger takes the Paths", Gondor="A Bel S Ranger Edo-Lam, A Lam-Leb")
    assert game.units("Gandalf") == "2A lam"
    game = Game("Gandalf: 2A Osg (unpaid) (unblooded)", "Ranger gone", phase="A3019M").play()
    game.play().play(Gandalf="2A Osg-Ano").play(Gandalf="2A Ano H").play(Gandalf="Build A Osg")
    assert game.units("Gandalf") == "2A ano, A osg"


@pytest.mark.parametrize(
    ("units", "pieces", "arrives"),
    [("Elves: A Bre", "Ranger Bre", False), ("", "Nazgul Bre", False), ("", "Gandalf Bre", True)],
)
def test_d48_the_fellowship_shares_with_few(units, pieces, arrives):
    game = Game(units, pieces).play(Gandalf="Fellowship to Bre")
    assert (game.pieces["Fellowship"] == "bre", "turned back" in game.news) == (
        arrives,
        not arrives,
    )


def test_d49_the_gm_asks_where_the_fellowship_goes():
    def met(**more):
        return Game("Elves: A Bre", "Gandalf Iml").play(Elves="A Bre-Shi", **more)

    (question,) = met().questions
    assert "Nen" in question
    assert "Bre" not in question
    answered = met(GM="Fellowship retreats to Nen")
    assert (answered.questions, answered.pieces["Fellowship"]) == ((), "nen")


@pytest.mark.parametrize(("gandalf", "lives"), [("Adt", True), ("Iml", False)])
def test_d49_a_trapped_fellowship(gandalf, lives):
    game = Game("Gondor: A Anf, A Dru", f"Fellowship Adt, Gandalf {gandalf}")
    assert ("Fellowship" in game.play(Gondor="A Anf-Adt").pieces) == lives


@pytest.mark.parametrize(("saruman", "wrecked"), [("A Ise-Gap", True), ("A Ise H", False)])
def test_d50_the_ents_wreck_isengard(saruman, wrecked):
    game = Game("Saruman: A Ise, A Wol", "Fellowship Fan")
    game.play(Gandalf="Fellowship leads the Ents to Isengard", Saruman=f"{saruman}, A Wol-Fan")
    assert game.world.facts.isengard_wrecked == ("A fan" in game.units("Saruman")) == wrecked


@pytest.mark.parametrize(
    ("orders", "finder"),
    [
        ({"Gandalf": "Gandalf and Ranger to Wol"}, "Gandalf"),
        ({"Gandalf": "Ranger to Wol", "Mordor": "Nazgul to Wol"}, "Ranger"),
        ({"Mordor": "Nazgul to Wol", "Rohan": "A WEm-Wol"}, "Nazgûl"),
        ({"Gandalf": "Gandalf to Wol. Leave the Ring", "Rohan": "A WEm-Wol"}, "Rohan: A wol"),
    ],
)
def test_d51_who_finds_the_ring(orders, finder):
    game = Game("Rohan: A WEm", "Gandalf EEm, Ranger EEm, Nazgul Bro", ring="Wol")
    assert (game.play(**orders).ring, "Ring" in game.news) == (finder, False)


def test_d51_lots_between_personalities_and_at_sea():
    game = Game("", "Faramir EEm, Sauron Bro", ring="Wol")
    game.play(Gondor="Faramir to Wol", Mordor="Sauron to Wol")
    assert f"Who finds the Ring: {game.ring}" in game.note("GM")
    game = winter("Gondor: F BAY, A MTi", "Gondor: MTi", ring="F BAY").play(Gondor="Remove F BAY")
    assert game.ring in ruleset()._rules.ring_sites()


def test_d53_a_hostile_troop_waylays_a_lone_holder():
    game = Game("Umbar: A EEm", "Nazgul Wol", ring="Nazgul").play(Umbar="A EEm-Wol")
    assert game.ring == "Umbar: A wol"
    assert "takes the Ring" in game.note("Mordor")
    assert "Ring" not in game.news


def test_d53_d54_a_robber_that_is_dislodged_leaves_the_ring():
    game = Game("Dwarves: A Wol; Mordor: 2A Bro; Elves: A EMy, A Dag", ring="A Wol")
    game.play(Mordor="2A Bro-Wol", Elves="A EMy-Bro, A Dag S A EMy-Bro")
    assert game.ring == "Mordor: 2A bro"
    game = Game("Dwarves: A Wol; Mordor: A Bro, A Cel; Elves: A EMy, A Dag", ring="A Wol")
    game.play(Mordor="A Bro-Wol, A Cel S A Bro-Wol", Elves="A EMy-Bro, A Dag S A EMy-Bro")
    assert game.play(Mordor="A Bro-DGu").ring == "Elves: A bro"


@pytest.mark.parametrize(
    ("seat", "holder", "pieces", "may"),
    [
        ("Gondor", "A MTi", "", False),
        ("Umbar", "A Hrd", "", True),
        ("Saruman", "A Dun", "", False),
        ("Saruman", "A Dun", "Saruman gone", True),
        ("Mordor", "Nazgul", "", False),
    ],
)
def test_d55_who_may_wear_it(seat, holder, pieces, may):
    game = Game("Gondor: A MTi; Umbar: A Hrd; Saruman: A Dun", pieces, ring=holder)
    assert game.play(**{seat: "Put on the Ring"}).world.ring.worn == may
    assert ("2A" in game.units("Saruman")) == (may and seat == "Saruman")


def test_d55_d56_d57_saruman_wears_it():
    game = Game("Saruman: A Ise (original), A Gap; Mordor: 2A Udu", ring="Saruman")
    game.play(Saruman="Saruman wears the Ring")
    assert (game.units("Saruman"), game.units("Mordor")) == ("2A ise, A gap", "A udu")
    assert game.receipt("Mordor", "Nazgul to Gor").failing
    game.play(Saruman="Nazgul to Gor. Pass the Ring to A Gap")
    assert (game.pieces["Nazgûl"], game.ring) == ("gor", "Saruman")


def test_d56_it_must_be_held_from_the_start_of_the_turn():
    game = Game("Umbar: A EEm", ring="Wol").play(Umbar="A EEm-Wol. Wear the Ring")
    assert (game.ring, game.world.ring.worn) == ("Umbar: A wol", False)


def test_d58_a_wearer_who_dies_takes_his_power_with_him():
    game = Game("Saruman: 2A Dun; Rohan: A Gap", ring="Saruman", worn="yes").play(Rohan="A Gap-Ise")
    assert (game.units("Saruman"), "Saruman" in game.pieces) == ("A dun", False)
    assert game.ring == "Rohan: A ise"


def test_d59_a_neutral_destroys_the_ring():
    game = Game("Umbar: A Gor; Mordor: 2A Udu", ring="A Gor")
    game.play(Umbar="A Gor-Oro and destroy the Ring")
    assert (game.ring, game.world.result, game.units("Mordor")) == ("destroyed", "", "A udu")
    assert {"Sauron", "Nazgûl"}.isdisjoint(game.pieces)


@pytest.mark.parametrize(("settings", "holds"), [("", True), ("garrisons stack: no", False)])
def test_d61_garrisons_stack_or_not(settings, holds):
    game = Game("Dwarves: A Ere; Mordor: 2A Esg, A Crn", settings=settings)
    game.play(Mordor="2A Esg-Ere, A Crn S 2A Esg-Ere")
    assert (game.units("Dwarves") == "A ere") == holds


def test_d61_no_retreat_into_a_hostile_garrison():
    game = Game("Mordor: A Cel; Rohan: A Wol, A Bro").play(Rohan="A Wol-Cel, A Bro S A Wol-Cel")
    assert "lor" not in game.retreats("cel")


@pytest.mark.parametrize(
    ("units", "lives"), [("Mordor: A Wol", False), ("Mordor: 2A Wol", True), ("Umbar: A Wol", True)]
)
def test_d62_fangorn(units, lives):
    power, troop = units.split(": ")
    assert bool(Game(units).play(**{power: f"{troop}-Fan"}).units(power)) == lives


def test_d62_even_a_multiple_dies_retreating_there_and_so_does_saruman_alone():
    game = Game("Mordor: 2A Wol; Rohan: A WEm, A EEm, A Bro", "Saruman Cel")
    game.play(Rohan="A WEm-Wol, A EEm S A WEm-Wol, A Bro S A WEm-Wol", Saruman="Saruman to Fan")
    assert (game.play(Mordor="2A Wol-Fan").units("Mordor"), "Saruman" in game.pieces) == ("", False)


def test_d63_a_dwarf_garrison_falls_and_returns():
    game = Game("Mordor: 2A Esg").play(Mordor="2A Esg-Ere")
    assert "ere" not in game.rules.show(game.world)["dwarf garrisons"]
    assert "ere" in game.rules.show(game.play(Mordor="2A Ere-Esg").world)["dwarf garrisons"]
    game = Game("Dwarves: A KDu", phase="A3019M", lore={"balrog dead": "yes"}).play()
    assert "kdu" in game.rules.show(game.world)["dwarf garrisons"]


def test_d64_the_balrogs_die():
    games = [Game("", "Ranger Hol", seed=str(n)).play(Gandalf="Ranger to KDu") for n in range(6)]
    for game in games:
        assert ("Ranger: 1." in game.note("GM")) == ("Ranger" not in game.pieces)
    assert len({game.played[0].draws[0] for game in games}) > 2
    assert Game("Saruman: A Hol").play(Saruman="A Hol-KDu").units("Saruman") == "A kdu"


def test_d65_the_hollin_gateway():
    game = Game("Saruman: A KDu, A Dun; Elves: A Hol")
    assert game.receipt("Saruman", "A Dun-Hol, A KDu S A Dun-Hol").failing
    assert "A hol" in game.play(Saruman="A KDu-Hol, A Dun S A KDu-Hol").units("Saruman")


def test_d40_the_nazgul_is_not_followed_once_it_flies_on():
    game = Game("Gondor: A Ano", "Nazgul Dag").play(Mordor="Nazgul Dag-Nin-EMy and paralyses A Ano")
    assert ("From Nindalf" in game.news, "Nazgûl" in game.seen) == (True, False)
