"""The fifteen worked examples of Downfall II, and each way to win it, through the commands."""

import pytest
from downfall.second import SEATS, board_file
from variants.table import own, start, state, turn

from zine.variants import load_variant


@pytest.fixture
def play(ed):
    def begin(units, more="", phase="May 1418"):
        own(ed, board_file())
        start(ed, "mine", f"phase: {phase}\nunits: {{{units}}}\n{more}")
        return lambda **orders: turn(ed, **{SEATS.get(s, s): text for s, text in orders.items()})

    return begin


def units(ed, power):
    return state(ed)["units"].get(SEATS.get(power, power), [])


def known(ed, seat):
    return ed.json("game", "show", "alba", "--as", SEATS.get(seat, seat))


def test_example_1_s9_s24(ed, play):
    play("Gondor: DA MTi, Sauron: TA NIt")(Gondor="DA MTi H", Sauron="TA NIt-MTi")
    assert (units(ed, "Gondor"), units(ed, "Sauron")) == (["DA mti"], ["TA nit"])


def test_example_2_s11(ed, play):
    month = play("Gondor: DA MTi, Sauron: [TA NIt, A Ano]", "pieces: {Gandalf: MTi}")
    told = month(Sauron="TA NIt-MTi to kill\nA Ano S TA NIt-MTi")
    assert (units(ed, "Gondor"), "Kill spent" in told) == ([], True)
    assert "Gandalf" not in known(ed, "Elves")["pieces"]


def test_example_3_s11_s12(ed, play):
    told = play("Rohan: A Hol, Sauron: TA Aza")(Sauron="TA Aza-Hol to kill")
    assert (units(ed, "Rohan"), "Kill spent" in told) == (["A hol"], False)


def test_example_4_s12_s14(ed, play):
    play("Gondor: A Anf, Harad-Rhûn: [F BAY, DA BAY (aboard)]")(Harad="F BAY unloads into Anfalas")
    assert (state(ed)["aboard"], units(ed, "Gondor")) == (["DA bay"], ["A anf"])


def test_example_5_s16(ed, play):
    play("Gondor: F Leb, Harad-Rhûn: DA Los")(Harad="DA Los-Leb")
    assert units(ed, "Harad") == ["DA leb", "F leb"]


@pytest.mark.parametrize(("elves", "end"), [("A Lor", "TA cel"), ("A Riv", "TA lor")])
def test_example_6_s26_s41(ed, play, elves, end):
    month = play(f"Elven Lords: {elves}, Sauron: [TA Cel, A And]")
    month(Sauron="TA Cel-Lor, A And S TA Cel-Lor", Elves="Galadriel retreats to Gla")
    assert end in units(ed, "Sauron")


def test_example_7_s37_s39(ed, play):
    month = play("Rohan: A Wol, Sauron: DA Bro", "pieces: {Gandalf: WEm, Nazgul: EMy}")
    month(Elves="Gandalf supports A Wol", Sauron="DA Bro-Wol. Nazgul to WEm")
    assert state(ed)["dislodged"] == {"Rohan": ["A wol"]}
    assert known(ed, "Sauron")["pieces"] == {"Nazgûl": "emy"}


def test_example_8_s36_s38(ed, play):
    month = play("Rohan: A Wol, Saruman: A Bro", "pieces: {Aragorn: Wol}")
    month(Rohan="A Wol-Bro", Ranger="Aragorn supports A Wol-Bro")
    assert (units(ed, "Rohan"), known(ed, "Ranger")["pieces"]["Aragorn"]) == (["A bro"], "bro")


def test_example_9_s45_s46(ed, play):
    month = play("Rohan: A Wol", "pieces: {Gandalf: Hol, Frodo: Hol}", "March 1418")
    told = month(Elves="Gandalf to Moria", Ranger="Frodo & Sam to Moria")
    assert "by the Balrog: Gandalf" in told and "The Balrog is dead" in told
    assert known(ed, "Elves")["pieces"]["Gandalf"] == "kdu"
    assert known(ed, "Ranger")["pieces"]["Frodo & Sam"] == "kdu"


def test_example_10_s27_s44(ed, play):
    more = "pieces: {Gandalf: Gap}\nlore: {eagles: September 1418}"
    month = play("Saruman: A Ise", more, "May 1419")
    assert "prisoner" not in month(Elves="Gandalf to Isengard")
    assert known(ed, "GM")["lore"]["prisoners"] == {"Gandalf": "Saruman"}
    month(Elves="The Eagles carry Gandalf to Edoras")
    assert known(ed, "Elves")["pieces"]["Gandalf"] == "edo"


@pytest.mark.parametrize(("start", "end"), [("Wol", "A bro"), ("EMy", "A emy")])
def test_example_11_s47_s48(ed, play, start, end):
    month = play(f"Ranger: A WEm, Saruman: A {start}")
    month(Saruman=f"A {start}-Bro", Ranger="Ranger Army WEm-Wol-Bro")
    assert (units(ed, "Saruman"), units(ed, "Ranger")) == ([end], ["A wol"])


@pytest.mark.parametrize(("kind", "end"), [("A", "A sdo"), ("DA", "DA bre")])
def test_example_12_s49(ed, play, kind, end):
    play(f"Ranger: A Frn (dispersed), Saruman: {kind} SDo")(Saruman=f"{kind} SDo-Bre")
    assert units(ed, "Saruman") == [end]


def test_example_13_s50_s51(ed, play):
    board = "Ranger: [A Edo, TA Lam (inactive)], Harad-Rhûn: [DA Lam, A Leb]"
    month = play(board, "pieces: {Aragorn: Edo}")
    month(Ranger="Aragorn and the Ranger Army to Lamedon", Harad="A Leb S DA Lam")
    assert (state(ed)["dislodged"], state(ed)["dead"]) == ({"Harad-Rhûn": ["DA lam"]}, "active")


@pytest.mark.parametrize(("lore", "holder"), [("", "Merry & Pippin"), ("dropped by: Ranger", None)])
def test_example_14_s58_s59(ed, play, lore, holder):
    month = play("Saruman: A Wol", f"pieces: {{Merry: Wol}}\nring: Wol\nlore: {{{lore}}}")
    month(Saruman="A Wol picks up the Ring", Ranger="Merry and Pippin pick up the Ring")
    assert known(ed, "Ranger")["ring"]["with"] == holder


def test_example_15_s55_s60_s61_s62(ed, play):
    board = "Saruman: [DA Wol, A Ise, A Dun], Sauron: [TA Bar, DA Udu], Gondor: [DA Bro, A Cel]"
    month = play(board, "ring: DA Wol")
    assert "Saruman puts on the Ring" in month(Saruman="DA Wol puts on the Ring")
    assert units(ed, "Saruman") == ["DA dun", "DA ise", "DA wol"]
    assert units(ed, "Sauron") == ["A udu", "DA bar"]
    assert "Nazgûl" in known(ed, "Saruman")["pieces"]
    month(Gondor="DA Bro-Wol, A Cel S DA Bro-Wol")
    assert (state(ed)["civil disorder"], state(ed)["lord of the ring"]) == (["Saruman"], "Sauron")


def test_s65_sauron_finds_the_ring_and_wears_it(ed, play):
    month = play("Sauron: TA Bro", "ring: Wol\npieces: {Nazgul: Dag}\ncentres: {Sauron: Bar}")
    month(Sauron="TA Bro-Wol\nNazgul to Wol")
    month(Sauron="The Nazgul picks up the Ring")
    while state(ed)["phase"].endswith("A"):
        month()
    month(Sauron="Nazgul gives the Ring to TA Wol")
    assert "Sauron wins" in month(Sauron="Put on the Ring")


def test_s66_the_hobbits_take_it_through_cirith_ungol(ed, play):
    month = play("Sauron: DA MMo", "ring: Frodo\npieces: {Frodo: MMo}\ncentres: {Sauron: MMo}")
    month(Ranger="Frodo & Sam to Gor")
    month(Ranger="Frodo & Sam to Orodruin")
    told = month(Ranger="Frodo & Sam throw the Ring into Orodruin")
    assert "Ranger and the Elven Lords win" in told


def all_but(*places):
    return sorted(load_variant("downfall-2").board.centres.keys() - {*places})


def test_s67_every_centre_but_a_besieged_one(ed, play):
    month = play("Gondor: A WEm, North: A Ere", f"centres: {{Gondor: {all_but('ere', 'gun')}}}")
    assert "whether the last centres, Erebor, are besieged" in " ".join(ed.ok("status").out.split())
    assert "wins" not in month()
    assert "Gondor wins with every centre but besieged Erebor" in month(GM="Erebor is besieged")


def test_s67_the_lord_and_harad_win_together_if_both_claim_it(ed, play):
    centres = f"centres: {{Sauron: {all_but('hrd')}, Harad-Rhûn: Hrd}}\n"
    centres += "pieces: {Elrond: Fan, Galadriel: Fan}"
    month = play("Sauron: TA Bar, Harad-Rhûn: DA Hrd", centres)
    assert "win jointly" not in month(Sauron="Claim a joint victory")
    assert "Sauron and Harad-Rhûn win jointly" in month(Harad="I claim a joint victory with Sauron")


def test_s42_the_gm_is_asked_before_elrond_strays(ed):
    start(ed, "downfall-2")
    ed.ok("orders", "alba", "Elven Lords", stdin="Elrond to Rhudaur")
    refused = ed.run("adjudicate", "alba", "--seal")
    assert refused.code and "Elrond holds" in " ".join((refused.out + refused.err).split())
    turn(ed, GM="Elrond holds\nThe Ring starts in Bree\nThe Ents wake\nTA Fan-Wol")
    assert (known(ed, "GM")["ring"]["place"], "TA wol" in units(ed, "Ents")) == ("bre", True)
