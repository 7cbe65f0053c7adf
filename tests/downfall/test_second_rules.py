"""Downfall II, rule by rule. The worked examples and the victories name the rest."""

from random import Random

import pytest
from downfall.second import Game

from zine.diplomacy.judge import play
from zine.diplomacy.orders import Order
from zine.diplomacy.setup import set_up

DEAD = "TA Lam (inactive)"


def opening():
    game = Game()
    game.world = game.rules.start(None)
    return game


@pytest.mark.parametrize("seed", range(12))
def test_s1_plain_armies_fight_as_the_standard_judge_has_them(seed):
    random, places = Random(seed), ["wol", "bro", "cel", "eem", "emy", "wem", "dag", "ent"]
    owners = {at: random.choice(["Rohan", "Gondor", "North"]) for at in random.sample(places, 7)}
    units = {p: [f"A {at}" for at in owners if owners[at] == p] for p in sorted({*owners.values()})}
    game = Game("; ".join(f"{power}: {', '.join(own)}" for power, own in units.items()))
    variant, orders = game.rules._variant, {}
    near = {at: sorted(variant.board.reach["A"][at] & {*places}) for at in places}
    moves = {at: random.choice(near[at]) for at in owners if random.random() < 0.55}
    for at, power in owners.items():
        aids = [o for o in owners if o != at and moves.get(o, o) in near[at]]
        aided = random.choice(aids) if aids else ""
        text = f"S A {aided}" + f" - {moves.get(aided)}" * (aided in moves) if aided else "H"
        orders.setdefault(power, []).append(f"A {at} {f'- {moves[at]}' if at in moves else text}")
    parsed = {power: [*map(Order.parse, own)] for power, own in orders.items()}
    outcome = play(variant, set_up(variant, game.world.phase, units, None), parsed)
    game.play(**{power: "\n".join(own) for power, own in orders.items()})
    for result in outcome.results:
        expected = result.mark or "disl" * bool(result.dislodged_by)
        assert game.marks.get(f"A {result.unit.place}", "") == expected


def test_s2_s6_centres_change_hands_every_second_month_and_any_unit_needs_one():
    game = Game("Sauron: TA Bro", centres={"Sauron": "Bar"}).play(Sauron="TA Bro-Wol")
    assert "wol" not in game.world.centres
    assert (game.play().world.centres["wol"], game.world.phase.title()) == ("Sauron", "July 1418")
    assert game.play(Sauron="Build A Bar").units("Sauron") == "A bar, TA wol"


def test_s2_january_opens_the_next_year():
    game = Game("Sauron: TA Bro", phase="December 1418", centres={"Sauron": "Bar"})
    assert game.play(Sauron="TA Bro-Wol").world.phase.title() == "January 1419"
    assert game.play(Sauron="Build A Bar").world.phase.title() == "February 1419"


def test_a_loose_veto_is_queried():
    assert Game("Gondor: F Pel").receipt("Gondor", "Pelargir lets nobody past").queried


def test_s3_s4_s7_the_opening():
    game = opening()
    assert (game.world.phase.title(), len(game.rules.seats)) == ("February 1418", 8)
    assert (game.units("Ents"), game.units("Ranger")) == (
        "DA fan, DA fan, TA fan, TA fan",
        "A ndo, TA lam",
    )
    assert game.rules.known_to(game.world, "Sauron")["pieces"] == {"Nazgûl": "bar"}
    assert len(game.pieces) == 8


def test_s5_secret_starts():
    game = opening()
    assert game.world.ring.lies in game.rules._rules.region("west")
    assert "beside Fornost" in game.why_not("Ranger", "Aragorn starts in Hol")
    assert "west of the Anduin" in game.why_not("GM", "The Ring starts in Udun")
    left = game.rules.decided(game.world, game.dossier({})).unordered
    assert [line.split()[0] for line in left] == ["where", "whether", "whom"]
    game.play(
        Elves="Gandalf starts in Udu. Gandalf to Oro",
        Ranger="Aragorn starts in Bre",
        GM="The Ring starts in Shi",
    )
    assert (game.pieces["Gandalf"], game.pieces["Aragorn"], game.seen) == (
        "oro",
        "bre",
        {"Balrog": "kdu"},
    )
    assert "The Ring lies in The Shire" in game.note("Ranger")
    assert "Ring" not in game.note("Elves") + game.news


def test_s8_s13_an_army_boards_before_the_moves():
    game = Game("Gondor: F BAY, A Anf; Harad: DA Lam")
    assert "no convoys" in game.why_not("Gondor", "F BAY C A Anf-DAm")
    game.play(Gondor="F BAY loads A Anf and sails to TOL", Harad="DA Lam-Anf")
    assert (game.units("Gondor"), game.units("Harad")) == ("A tol, F tol", "DA anf")
    assert game.play(Gondor="F TOL unloads into Poros").units("Gondor") == "A por, F tol"


def test_s13_all_hold_leaves_a_loading_alone():
    game = Game("Gondor: F Pel, A Leb").play(Gondor="F Pel loads A Leb and sails to TOL\nAll hold")
    assert (game.units("Gondor"), game.marks) == ("A tol, F tol", {})


def test_s13_a_foreign_army_needs_both_orders():
    board = "Gondor: F BAY; Rohan: A Anf"
    assert Game(board).play(Gondor="F BAY loads A Anf").units("Rohan") == "A anf"
    assert Game(board).play(Rohan="A Anf boards F BAY").marks["A anf"] == "nso"
    assert (
        Game(board).play(Gondor="F BAY loads A Anf", Rohan="A Anf boards F BAY").units("Rohan")
        == "A bay"
    )


def test_s9_one_attack_cuts_all_of_a_multiple_support():
    game = Game("Saruman: TA Bro, A Cel; Rohan: A Wol, A Dag")
    game.play(Saruman="A Cel-Wol, TA Bro S A Cel-Wol", Rohan="A Dag-Bro")
    assert (game.marks["TA bro"], game.dislodged) == ("cut", [])


@pytest.mark.parametrize(("setting", "built"), [("no", "A anf"), ("yes", "A anf, F pel")])
def test_s10_what_may_be_built(setting, built):
    game = Game(phase="July 1418", settings=f"build fleets: {setting}")
    assert game.play(Gondor="Build DA MTi, Build F Pel, Build A Anf").units("Gondor") == built


def test_s11_the_kill_works_once():
    game = Game("Sauron: TA Bro (spent); Rohan: A Wol")
    assert "no kill" in game.why_not("Sauron", "TA Bro-Wol to kill")
    assert game.play(Sauron="TA Bro-Wol to kill").dislodged == ["A wol"]


def test_s14_an_attacked_fleet_does_not_unload():
    game = Game("Harad: F BAY, DA BAY (aboard); Gondor: F TOL")
    assert game.play(Harad="F BAY unloads into Anf", Gondor="F TOL-BAY").marks["F bay"] == "att"


def test_s15_a_stacked_fleet_adds_nothing_and_a_passenger_shares_its_fate():
    game = Game("Gondor: F TOL, A Los; Harad: DA Lam").play(Gondor="F TOL-Leb, A Los-Leb")
    game.play(Harad="DA Lam-Leb")
    assert (game.dislodged, game.units("Harad")) == (["A leb"], "DA leb, F leb")
    for retreat, left in (("F BAY retreats to Anf", "DA anf, F anf"), ("F BAY disbands", "")):
        game = Game("Harad: F BAY, DA BAY (aboard); Gondor: F TOL, F WES")
        game.play(Gondor="F TOL-BAY, F WES S F TOL-BAY")
        assert game.play(Harad=retreat).units("Harad") == left


@pytest.mark.parametrize(("power", "kind"), [("Harad", "F"), ("Sauron", "A")])
def test_s16_a_fleet_or_the_lord_destroys_the_prize(power, kind):
    game = Game(f"Gondor: F Leb, A Leb (aboard); {power}: {kind} DAm, A Los")
    game.play(**{power: f"{kind} DAm-Leb, A Los S {kind} DAm-Leb"})
    assert (game.units("Gondor"), game.units(power).count("leb")) == ("", 1)


def test_s17_s18_the_anduin():
    board = "Gondor: A Pel; Harad: F TOL"
    assert (
        Game(board).play(Gondor="A Pel vetoes Harad-Rhun", Harad="F TOL-Los").marks["F tol"]
        == "shut"
    )
    game = Game(board).play(Gondor="A Pel vetoes Sauron", Harad="F TOL-Los")
    assert game.play(Harad="F Los-MTi").units("Harad") == "F mti"
    assert game.rules._variant.board.reach["F"]["mti"] == {"los", "nit"}


def test_s19_s20_forests_marshes_and_mountains():
    game = Game("Sauron: A Wol, A EMy", "Frodo Wol, Gandalf Ise, Nazgul Ise")
    game.play(
        Sauron="A Wol-Fan, A EMy-Wet, Nazgul to Fan", Ranger="Frodo to Fan", Elves="Gandalf to Fan"
    )
    assert (game.marks["A wol"], game.marks["A emy"]) == ("imp", "imp")
    assert [game.pieces[name] for name in ("Frodo & Sam", "Nazgûl", "Gandalf")] == [
        "fan",
        "fan",
        "ise",
    ]


def test_s21_a_blocked_pass_stops_moves_supports_and_retreats():
    game = Game("Rohan: A Aza; Saruman: DA Cel; North: A Hol", "Frodo Hol")
    assert game.why_not("Ranger", "Frodo to Aza") == ""
    game.play(
        Sauron="Block pass 3", Saruman="DA Cel-Aza", North="A Hol S A Aza", Ranger="Frodo to Aza"
    )
    assert (game.marks["A hol"], game.pieces["Frodo & Sam"], game.dislodged) == (
        "shut",
        "hol",
        ["A aza"],
    )
    game = Game("Rohan: A Aza; Saruman: DA Cel").play(Sauron="Block pass 3", Saruman="DA Cel-Aza")
    assert "hol" not in game.retreats("aza")


def test_s22_aragorn_opens_the_paths_in_secret():
    game = Game("Rohan: A Edo", "Aragorn Edo", centres={"Rohan": "Edo"}, phase="February 1419")
    assert Game("Rohan: A Edo").play(Rohan="A Edo-Lam").marks["A edo"] == "shut"
    before = game.why_not("Rohan", "A Edo-Lam")
    assert game.play(Ranger="Aragorn to Lam").news == ""
    assert game.why_not("Rohan", "A Edo-Lam") == before != ""
    assert game.play(Rohan="A Edo-Lam").units("Rohan") == "A lam"
    assert game.world.facts.paths_known


@pytest.mark.parametrize(("ring", "end"), [("Fdw", "DA mmo"), ("DA MMo", "DA gor")])
def test_s23_cirith_ungol(ring, end):
    assert Game("Sauron: DA MMo", ring=ring).play(Sauron="DA MMo-Gor").units("Sauron") == end


@pytest.mark.parametrize(("setting", "lost"), [("no", ["A mti"]), ("yes", [])])
def test_s24_a_fortress_and_a_unit_that_tried_to_leave(setting, lost):
    game = Game(
        "Gondor: A MTi; Harad: DA NIt, A Ano", settings=f"fortresses guard failed moves: {setting}"
    )
    assert game.play(Gondor="A MTi-Ano", Harad="DA NIt-MTi").dislodged == lost


@pytest.mark.parametrize(("power", "supply"), [("North", 0), ("Saruman", 1)])
def test_s25_gundabad(power, supply):
    game = Game(centres={power: "Gun"})
    assert game.rules._rules.supply(game.world, power) == supply


@pytest.mark.parametrize(("power", "lost"), [("Rohan", ["A lor"]), ("Ranger", [])])
def test_s26_whom_lorien_shelters(power, lost):
    game = Game(f"{power}: A Lor; Saruman: DA Cel", "Galadriel Riv")
    assert game.play(Saruman="DA Cel-Lor").dislodged == lost


def test_s27_a_prisoner_yields_the_ring_and_may_be_released():
    game = Game("Saruman: A Ise", "Frodo Gap", "Frodo", centres={"Saruman": "Ise"})
    game.play(Ranger="Frodo to Ise")
    assert (game.ring, game.news) == ("Saruman: A ise", "")
    assert "Frodo" in game.note("Saruman") and "Frodo" not in game.note("Sauron")
    assert game.play(Ranger="Frodo to Gap").pieces["Frodo & Sam"] == "ise"
    assert game.play(Ranger="Frodo to Gap", Saruman="Release Frodo").pieces["Frodo & Sam"] == "gap"


def test_s28_an_empty_minas_morgul():
    game = Game("Gondor: A NIt; Harad: A Ith", "Frodo NIt")
    game.play(Gondor="A NIt-MMo", Harad="A Ith-MMo", Ranger="Frodo to MMo")
    assert (game.units("Harad"), game.pieces["Frodo & Sam"]) == ("A mmo", "nit")


def test_s29_floods():
    game = Game("Saruman: A Hol; North: A Rhu")
    game.play(Elves="Elrond floods Hol-Riv", Saruman="A Hol-Riv", North="A Rhu-Riv")
    assert (game.marks["A hol"], game.units("North"), "Elrond" in game.seen) == (
        "shut",
        "A iml",
        False,
    )


def test_s30_s31_the_elves_take_nothing_but_may_undo():
    centres = {"Saruman": "Wol, Edo, Gla"}
    game = Game("Elves: A Wol, A WEm, A Gla", phase="June 1418", centres=centres)
    game.play(Elves="A Wol neutralises\nA WEm-Edo and restores it")
    assert game.world.centres == {"edo": "Rohan", "gla": "Saruman"}
    assert "Elven Lords" not in game.rules._powers_due(game.world) or game.world.phase.kind == "M"
    assert "never wear" in Game("Elves: A Wol", ring="A Wol").why_not("Elves", "Wear the Ring")


def test_s32_s33_the_ents():
    game = Game("Ents: DA Fan, TA Fan; Rohan: A Wol", "Merry Fan", phase="February 1419")
    assert game.play(GM="DA Fan-Wol", Ranger="Merry pleads with the Ents").marks["DA fan"] == "imp"
    assert "A plea to the Ents" in game.note("GM")
    game.play(GM="The Ents wake. DA Fan-Wol")
    assert (game.units("Ents"), game.dislodged) == ("DA wol, TA fan", [])
    assert "two spaces" in Game("Ents: DA Bro", lore={"ents awake": "yes"}).why_not(
        "GM", "DA Bro-Dag"
    )


def test_s34_a_stack_defends_attacks_and_retreats():
    board, awake = "Ents: DA Wol; Rohan: A Wol; Sauron: TA Bro, A EMy", {"ents awake": "yes"}
    assert Game(board, lore=awake).play(Sauron="TA Bro-Wol").dislodged == []
    game = Game("Ents: DA Wol; Rohan: A Wol; Sauron: DA Bro", lore=awake)
    assert game.play(GM="DA Wol-Bro", Rohan="A Wol-Bro", Sauron="DA Bro-Wol").dislodged == [
        "DA bro"
    ]
    # One that sallies and fails is still there to defend.
    game = Game(board, lore=awake).play(Rohan="A Wol-EMy", Sauron="TA Bro-Wol")
    assert game.dislodged == []
    game = Game(board, lore=awake).play(Sauron="TA Bro-Wol, A EMy S TA Bro-Wol")
    game.play(GM="DA Wol retreats to WEm", Rohan="A Wol retreats to WEm")
    assert (game.units("Ents"), game.units("Rohan")) == ("DA wem", "A wem")


def test_s34_half_a_stack_does_not_swap_with_its_attacker():
    game = Game("Ranger: A Wol; Rohan: A Wol; Saruman: A Bro")
    game.play(Ranger="A Wol-Cel", Rohan="A Wol-Bro", Saruman="A Bro-Wol")
    assert (game.units("Rohan"), game.units("Saruman")) == ("A wol", "A bro")


@pytest.mark.parametrize(("consent", "end"), [("", "anf"), ("Fleets may carry Frodo", "bay")])
def test_s35_s56_a_piece_sails_by_consent_and_without_the_ring(consent, end):
    game = Game("Gondor: F Anf", "Frodo Anf", "Frodo")
    game.play(Gondor=f"F Anf-BAY\n{consent}", Ranger="Frodo sails with F Anf")
    assert (game.pieces["Frodo & Sam"], game.ring) == (end, "anf" if consent else "Frodo & Sam")


def test_s36_a_supporter_retreats_with_its_army():
    game = Game("Rohan: A Wol; Saruman: DA Bro, DA Cel", "Gandalf Wol")
    game.play(Rohan="A Wol-Bro", Elves="Gandalf S A Wol-Bro", Saruman="DA Cel-Wol")
    assert game.play(Rohan="A Wol retreats to WEm").pieces["Gandalf"] == "wem"


def test_s37_s40_hobbits_cut_a_piece_and_only_the_nazgul_cuts_a_unit():
    board = "Sauron: A Bro; Rohan: A Wol"
    game = Game(board, "Nazgul Dag, Frodo EMy")
    game.play(Sauron="A Bro-Wol. Nazgul S A Bro-Wol", Ranger="Frodo to Dag")
    assert (game.dislodged, game.seen["Frodo & Sam"]) == ([], "dag")
    orders = {"Sauron": "A Bro-Wol, A Cel S A Bro-Wol", "Ranger": "Frodo to Cel"}
    game = Game("Sauron: A Bro, A Cel; Rohan: A Wol", "Frodo Wol").play(**orders)
    assert (game.dislodged, "Frodo & Sam" in game.seen) == (["A wol"], False)
    game = Game("Rohan: A Wol, A WEm; Sauron: DA Bro", "Nazgul EMy")
    assert (
        game.play(Rohan="A WEm S A Wol", Sauron="DA Bro-Wol, Nazgul to WEm").marks["A wem"] == "cut"
    )


def test_s38_a_piece_helps_to_hold_its_own_space():
    game = Game("Rohan: A Wol; Sauron: DA Bro", "Gandalf Wol")
    assert game.play(Elves="Gandalf supports A Wol", Sauron="DA Bro-Wol").dislodged == []


def test_s39_it_takes_two_to_drive_out_the_nazgul():
    places = "Gandalf Bro, Elrond Fan, Nazgul Wol"
    assert Game("", places).play(Elves="Gandalf to Wol").pieces["Gandalf"] == "bro"
    both = "Gandalf to Wol\nElrond supports Gandalf to Wol"
    assert "Nazgûl retreats to" in Game("", places).play(Elves=both).questions[0]
    game = Game("", places).play(Elves=both, Sauron="Nazgul retreats to Dag")
    assert (game.pieces["Gandalf"], game.pieces["Nazgûl"], game.questions) == ("wol", "dag", ())


def test_s40_s56_the_nazgul_crosses_water_but_the_ring_does_not():
    game = Game("", "Nazgul Umb", "Nazgul")
    assert "stops on land" in game.why_not("Sauron", "Nazgul to TOL")
    assert (game.play(Sauron="Nazgul to DAm").pieces["Nazgûl"], game.ring) == ("bel", "cit")


def test_s41_galadriel_resists_only_those_she_opposes():
    assert Game("Saruman: TA Cel").play(Saruman="TA Cel-Lor").units("Saruman") == "TA cel"
    game = Game("Rohan: A Cel").play(Rohan="A Cel-Lor")
    assert (game.units("Rohan"), "Galadriel" in game.seen) == ("A lor", False)
    assert (
        Game("Rohan: A Cel").play(Rohan="A Cel-Lor", GM="Galadriel opposes Rohan").units("Rohan")
        == "A cel"
    )
    orders = {"GM": "Galadriel opposes Rohan", "Elves": "Galadriel helps Rohan"}
    assert Game("Rohan: A Cel").play(Rohan="A Cel-Lor", **orders).units("Rohan") == "A lor"


def test_s42_the_shortest_route_raises_no_question():
    assert Game("", "Elrond Amo").play(Elves="Elrond to Rhu").questions == ()
    assert "Rhu-Riv" in Game("", "Elrond Amo").play(Elves="Elrond to Bre").questions[0]
    assert Game("Elves: A Riv").play(Elves="A Riv-Rhu with Elrond").questions == ()


def test_s43_the_horse():
    game = Game("Rohan: A Wol", "Gandalf Bro")
    assert "too many moves" in game.why_not("Elves", "Gandalf to Wol and then WEm")
    game.play(Rohan="Offer Gandalf a horse", Elves="Gandalf to Wol")
    assert game.play(Elves="Gandalf to Bro and then Dag").pieces["Gandalf"] == "dag"


def test_s44_the_eagles():
    game = Game("Saruman: A Wol; Rohan: A WEm", "Gandalf Bro", "Gandalf", lore={"horse": "yes"})
    game.play(
        Elves="The Eagles attack Wol\nThe Eagles carry Gandalf to Bre",
        Rohan="A WEm S Eagles to Wol",
    )
    assert (game.dislodged, game.ring, game.world.facts.horse) == (["A wol"], "bro", False)
    assert "Bre" not in game.news
    for last, now in (("February 1418", "November 1418"), ("September 1418", "May 1419")):
        assert "too soon" in Game(phase=now, lore={"eagles": last}).why_not(
            "Elves", "Eagles attack Wol"
        )


def test_s45_s46_the_balrog():
    game = Game("North: A Hol", "Merry Hol").play(North="A Hol-Mor", Ranger="Merry to Moria")
    assert (game.units("North"), "Merry & Pippin" in game.pieces) == ("", False)
    game = Game("Harad: A Hol; Elves: A Gla", "Elrond Gla", phase="June 1418")
    game.play(Harad="A Hol-Mor", Elves="Elrond to Moria")
    assert (game.units("Harad"), {"Elrond", "Balrog"} & game.pieces.keys()) == ("A kdu", set())


def test_s47_s48_second_impulses():
    assert Game("Ranger: A WEm").play(Ranger="A WEm-Wol-Bro").units("Ranger") == "A bro"
    game = Game("Ranger: A WEm; Saruman: A Wol").play(Ranger="A WEm-Wol-EEm")
    assert game.units("Ranger") == "A eem"
    game = Game("Ranger: A WEm; Saruman: A Bro; Rohan: A Cel")
    assert game.play(Ranger="A WEm-Wol-Bro", Rohan="A Cel S Ranger A Wol-Bro").dislodged == [
        "A bro"
    ]
    game = Game("Ranger: TA WEm; Saruman: A EMy").play(
        Ranger="Dead TA WEm-Wol-Bro", Saruman="A EMy-Bro"
    )
    assert (game.units("Ranger"), game.units("Saruman")) == ("TA bro", "A emy")


def test_s49_activation_and_dispersal():
    board, wake = (
        "Ranger: A Frn (dispersed); Saruman: DA Amo; Rohan: A SDo",
        "Activate the Ranger Army",
    )
    assert Game(board).play(Ranger="A Frn-Bre").marks["A ndo"] == "imp"
    assert Game(board).play(Ranger="Let Rohan through", Rohan="A SDo-Bre").units("Rohan") == "A bre"
    assert "activated" not in Game(board).play(Ranger=wake).news
    game = Game(board).play(Ranger=wake, Elves=wake)
    assert game.rules.show(game.world)["ranger army"] == "active"
    game.play(Saruman="DA Amo-Frn").play(Ranger="Ranger Army retreats to Bre")
    assert game.rules.show(game.world)["ranger army"] == "dispersed"


def test_s50_the_inactive_dead():
    game = Game(f"Ranger: {DEAD}; Gondor: A Lam, A Anf; Harad: DA Leb")
    game.play(Gondor="A Lam S A Anf", Harad="DA Leb-Lam")
    assert (game.marks["A lam"], game.dislodged) == ("cut", [])


def test_s51_the_dead_serve_a_year_and_keep_out_of_mordor():
    assert "Mordor" in Game("Ranger: TA Dag").why_not("Ranger", "Dead TA to Udun")
    game = Game(
        "Ranger: TA Wol",
        phase="March 1419",
        lore={"dead woke": "May 1418"},
        centres={"Rohan": "Wol"},
    )
    assert game.play().units("Ranger") == "TA wol"
    assert game.play().units("Ranger") == ""
    game = Game("Ranger: TA Los; Gondor: DA MTi").play(Ranger="TA Los-MTi")
    assert game.units("Ranger") == ""


def test_s52_s53_the_takeover():
    game = Game("Ranger: TA Leb, A Ano; Gondor: A Anf, A Los", "Aragorn Leb", phase="June 1418")
    game.play(Ranger="Dead TA-Los-MTi\nAragorn goes with the Dead TA", Gondor="A Los-Ith")
    assert "Gondor" not in game.rules.survivors(game.world)
    game.play(Ranger="Build A Frn, Build A Lam, Build A Pel")
    assert game.units("Ranger") == "A anf, A ano, A lam, A ndo, A pel, A sit, TA mti"
    game = Game("Ranger: A Wol, A WEm (Gondor); Elves: A Cel", lore={"takeover": "yes"})
    game.play(Ranger="A WEm-Wol").play(Ranger="A Wol-Bro\nRanger Army Wol-Cel")
    assert game.rules.position(game.world)["units"]["Ranger"] == ["A bro (Gondor)", "A cel"]


def test_s54_the_lord_and_his_one_friend():
    game = Game("Sauron: TA Bro; Harad: A Wol; Saruman: A Cel")
    game.play(Sauron="TA Bro-Wol", Saruman="A Cel S TA Bro-Wol")
    assert (game.marks["TA bro"], game.marks["A cel"]) == ("bounce", "imp")
    game = Game("Sauron: A Wol", phase="June 1418", centres={"Harad-Rhûn": "Wol"})
    assert game.play().world.centres["wol"] == "Harad-Rhûn"
    game = Game("Sauron: A Anf; Gondor: F BAY")
    assert "destroyed" in game.why_not("Gondor", "F BAY loads A Anf")
    assert game.play(Sauron="A Anf boards F BAY", Gondor="F BAY loads A Anf").world.troops == []


@pytest.mark.parametrize(
    ("aid", "ring"), [("A Cel H", "Frodo & Sam"), ("A Cel S A Bro-Wol", "wol")]
)
def test_s57_a_supported_attack_makes_a_piece_drop_it(aid, ring):
    game = Game("Sauron: A Bro, A Cel", "Frodo Wol", "Frodo").play(Sauron=f"A Bro-Wol, {aid}")
    assert (game.ring, game.pieces["Frodo & Sam"]) == (ring, "wol")


def test_s58_picking_up_takes_a_turn_and_looks_like_a_hold():
    found = Game("Saruman: A Wol", ring="Wol").play(Saruman="A Wol picks up the Ring")
    held = Game("Saruman: A Wol").play(Saruman="A Wol H")
    assert (found.ring, found.report()) == ("Saruman: A wol", held.report())
    game = Game("Saruman: A Wol; Harad: DA Bro", ring="Wol")
    assert game.play(Saruman="A Wol picks up the Ring", Harad="DA Bro-Wol").ring == "wol"
    both = "A Wol-Cel\nA Wol picks up the Ring"
    assert "too many" in Game("Saruman: A Wol").why_not("Saruman", both)


def test_s58_a_stranger_must_be_ordered_to_take_it():
    offer = "Frodo gives the Ring to Gandalf"
    assert Game("", "Frodo Riv", "Frodo").play(Ranger=offer).ring == "Frodo & Sam"
    assert (
        Game("", "Frodo Riv", "Frodo").play(Ranger=offer, Elves="Gandalf takes the Ring").ring
        == "Gandalf"
    )


def test_s60_only_a_strongest_army_wears_it():
    assert "strongest" in Game("Sauron: TA Bar, DA Wol", ring="DA Wol").why_not(
        "Sauron", "Wear the Ring"
    )
    assert Game("", ring="Nazgul").play(Sauron="Wear the Ring").world.result == ""


def test_s63_rohan_as_lord_must_leave_the_ents():
    game = Game("Rohan: A Wol; Ents: DA Wol", ring="A Wol").play(Rohan="A Wol puts on the Ring")
    game.play(Rohan="A Wol retreats to WEm")
    assert (game.ring, game.world.ring.worn) == ("Rohan: A wem", True)
    assert game.play(GM="The Ents wake\nDA Wol-WEm").dislodged == ["A wem"]


def test_s64_sauron_falls_with_his_triple_army():
    game = Game("Sauron: DA Wol (reduced), DA Udu; Ranger: TA Bro").play(
        Ranger="TA Bro-Wol to kill"
    )
    assert (game.units("Sauron"), game.world.facts.disorder) == ("A udu", ["Sauron"])
    assert game.play(Sauron="A Udu-Dag. Nazgul to Gor").pieces["Nazgûl"] == "bar"


def test_s66_no_dark_power_destroys_it():
    game = Game("Harad: A Oro", ring="A Oro").play(Harad="A Oro throws the Ring into Orodruin")
    assert game.world.result == ""


@pytest.mark.parametrize(
    ("pieces", "ring", "secrets"),
    [
        ("Frodo Wol, Gandalf Bro, Aragorn WEm", "Frodo", {}),
        ("Merry Ise, Aragorn Edo", "Merry", {"Ranger": "Aragorn to Lam"}),
        ("Gandalf Cel", "Cel", {"Elves": "Gandalf picks up the Ring"}),
        ("Nazgul EEm", "Nazgul", {"Elves": "The Eagles carry Gandalf to Wol"}),
    ],
)
def test_hidden_facts_show_in_nothing_that_a_bystander_gets(pieces, ring, secrets):
    board = "Rohan: A Wol, A Edo; Harad: DA Bro; Saruman: A Ise"
    letter = "A Wol H\nA Edo S A Lam\nA Wol wears the Ring\nRelease Merry\nGandalf to Wol"

    def known(game, orders):
        receipts = [game.receipt("Rohan", text) for text in (letter, "A Edo-Lam")]
        game.play(Rohan=letter, Harad="DA Bro-Wol", **orders)
        return receipts, game.report(), game.rules.show(game.world), game.note("Rohan")

    assert known(Game(board, pieces, ring), secrets) == known(Game(board), {})
