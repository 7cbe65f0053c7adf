"""The reconstructed boards, against all that the printed rules say or imply of their geography."""

from collections import Counter

import pytest

from zine.diplomacy.board import ARMY, FLEET
from zine.source.mistakes import Findings, Refusal
from zine.variants import VariantFiles, load_variant

SEVEN, TWO = load_variant("downfall"), load_variant("downfall-2")
BOXES = {"ob1", "ob2", "ob3"}
HEARTLAND = {"bar", "udu", "mmo", "nur", "gor", "oro"}
PASSES = [*(f"pass {number}" for number in range(1, 6)), "Paths of the Dead", "Cirith Ungol"]
BOTH = pytest.mark.parametrize("variant", [SEVEN, TWO], ids=lambda each: each.name)


def codes(text):
    return set(text.lower().split())


def ways(variant, one, other):
    return {link.way for link in variant.board.links if link[:2] == (one, other)}


def pairs(variant, way):
    return {frozenset(link[:2]) for link in variant.board.links if link.way == way}


def having(variant, fact):
    return {code for code, each in variant.board.provinces.items() if getattr(each, fact)}


def region(variant, name):
    return {code for code, each in variant.board.provinces.items() if name in each.regions}


def distances(variant, start, kind=ARMY, shut=(), barred=()):
    """The moves to each place, never over a border in `shut` or into a space that is `barred`."""
    found, queue = {start: 0}, [start]
    for here in queue:
        for there in variant.board.borders[kind][here] - found.keys():
            if {here, there} not in shut and there not in barred:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def troops(variant):
    found = {}
    for unit in variant.opening.units.values():
        found.setdefault(unit.power, set()).add(f"{unit.kind} {unit.place}")
    return found


def listed(**powers):
    return {name.replace("_", " "): set(text.split(", ")) for name, text in powers.items()}


@BOTH
def test_it_says_that_it_is_a_reconstruction(variant):
    assert "lost" in variant.blurb.reconstruction


@BOTH
def test_mountains_are_a_kind_of_border_that_no_unit_crosses(variant):
    assert pairs(variant, "mountains")
    for one, other in pairs(variant, "mountains"):
        assert ways(variant, one, other) == ways(variant, other, one) == {"mountains"}


@BOTH
def test_all_the_land_is_joined_and_so_is_all_the_water(variant):
    assert distances(variant, "shi").keys() == having(variant, "land") - BOXES
    assert distances(variant, "gha", FLEET).keys() == having(variant, "water")
    assert not having(variant, "coasts")


@BOTH
def test_every_power_can_expand_in_two_moves(variant):
    shut = [pair for name in PASSES for pair in pairs(variant, name)]
    for power, each in variant.powers.items():
        units = [unit for unit in variant.opening.units.values() if unit.power == power]
        places = {unit.place for unit in units}
        neutral = variant.board.centres.keys() - variant.opening.centres.keys() - places
        near = {
            place
            for unit in units
            for place, moves in distances(variant, unit.place, unit.kind, shut, {"fan"}).items()
            if moves <= 2
        }
        assert len(near & neutral) >= 2 or not (units or each.home), power


def test_downfall_has_the_listed_areas_and_centres():
    board = SEVEN.board
    assert len(board.provinces.keys() - BOXES) == 110
    assert board.seas == codes("BAY GUL ICE SOU TOL WES")
    assert len(board.centres) == 44
    assert "eas" not in board.centres
    assert board.centres.keys() - SEVEN.opening.centres.keys() == codes(
        "And Ano Bre CDm Crk Dru EEm Esg Fld Gla Hol Kha Min Osg RRu Shi SGo SIt Wol"
    )
    assert all(each.short.lower() == code for code, each in board.provinces.items())
    assert "Eryn Iuil" in board.provinces["emy"].aliases


def test_downfall_starts_as_in_d2():
    assert troops(SEVEN) == listed(
        Dwarves="A ere, A iro, A blu",
        Elves="A iml, A lor, A ekh, F gha",
        Gondor="A mti, A bel, A lam, A leb",
        Mordor="2A bar, 2A mmo, 2A udu, 2A nur, A dgu, A srh, A ob1, A ob2, A ob3",
        Rohan="A hde, C edo, C eas",
        Saruman="A ise, A dun, A kdu",
        Umbar="AF cit, A hrd, A hav",
    )
    stands = {unit.place: unit.power for unit in SEVEN.opening.units.values()}
    assert SEVEN.opening.centres == {at: stands[at] for at in stands.keys() - BOXES - {"eas"}}
    assert SEVEN.powers["Mordor"].off_board == (3,)
    assert not SEVEN.powers["Gandalf"].home


def test_downfall_has_the_fortresses_and_garrisons_of_d61():
    assert having(SEVEN, "garrison") == codes("Iro Ere Blu Iml Lor Shi")
    assert having(SEVEN, "fortress") - having(SEVEN, "garrison") == codes(
        "Bar Udu MMo DGu MTi HDe Ise KDu EKH Fan"
    )


def test_off_board_leads_one_way_to_four_areas():
    assert having(SEVEN, "off_board") == BOXES
    for box in BOXES:
        assert SEVEN.board.neighbours[box] == codes("Nur ELi NRh SRh")
    assert not any(link.end in BOXES for link in SEVEN.board.links)


@pytest.mark.parametrize(
    "border",
    """KDu-Hol KDu-Aza Iro-NRh MTi-Osg MTi-Ano Ano-Osg SIt-Leb Por-Leb SIt-Osg Cel-Lor NIt-Osg
    Dag-Nin Nin-Ano Nin-Ent EEm-Wol Bro-Wol Cel-Wol Edo-WEm WEm-Wol Ano-Eas Eas-Ent EEm-Ent Gla-KDu
    Esg-EKH Esg-NMi Esg-RRu""".split(),  # noqa: SIM905
)
def test_armies_cross_the_borders_of_the_rules_and_their_examples(border):
    one, other = border.lower().split("-")
    assert ARMY in ways(SEVEN, one, other) & ways(SEVEN, other, one)


@pytest.mark.parametrize("border", [("aza", "hol"), ("edo", "lam"), ("fan", "ise")])
def test_only_mountains_join_the_ends_of_a_special_move(border):
    assert ways(SEVEN, *border) == {"mountains"}


def test_the_ring_line_runs_from_the_iron_hills_to_the_anduins_mouth():
    west = region(SEVEN, "west")
    assert codes("Iro Leb DGu") <= west
    assert not west & (codes("NRh SIt") | HEARTLAND | BOXES | SEVEN.board.seas)
    east = having(SEVEN, "land") - west - BOXES
    assert distances(SEVEN, "shi", barred=east).keys() == west
    assert distances(SEVEN, "oro", barred=west).keys() == east


def test_downfalls_coasts():
    assert codes("GHa Cit") <= having(SEVEN, "water")
    assert SEVEN.powers["Gondor"].home & having(SEVEN, "water")
    assert codes("Leb SIt") <= SEVEN.board.borders[FLEET]["tol"]


def test_mordor_can_seal_its_heartland_with_the_armies_that_start_there():
    gates = {code for code in HEARTLAND if SEVEN.board.neighbours[code] - HEARTLAND}
    assert gates == codes("Udu MMo Nur")
    assert distances(SEVEN, "oro", barred=gates).keys() == HEARTLAND - gates


def test_the_ring_can_walk_to_orodruin_from_every_start():
    """Even without passing the Balrog or the Ents."""
    moves = distances(SEVEN, "oro", barred={"kdu", "fan"})
    for start in region(SEVEN, "west") - {"dgu"}:
        assert moves.keys() & SEVEN.board.neighbours[start], start
        assert moves.get(start, 3) >= 3, start


def test_downfall_2_has_the_names_of_1975():
    names = {each.name for each in TWO.board.provinces.values()}
    assert names >= {
        *("Dale", "Iron Hills", "North Mirkwood", "Erebor", "Eastfold", "Gap of Rohan", "Edoras"),
        *("Helm's Deep", "Anfalas", "Lebennin", "Dol Amroth", "Minas Tirith", "Pelargir"),
        *("Dunland", "Isengard", "Moria", "Harad", "North Rhûn", "South Rhûn", "Umbar"),
        *("Barad-dûr", "Dol Guldur", "Minas Morgul", "Udûn", "Nurn", "South Nurn", "Rivendell"),
        *("Lórien", "Mount Gundabad", "Fornost", "Lamedon", "Fangorn", "Wetwang", "Orodruin"),
        *("Gray Havens", "The Shire", "Rhudaur", "Hollin", "Carrock", "Lossarnach", "Ithilien"),
        *("North Ithilien", "Tolfalas"),
    }


def test_downfall_2_starts_as_in_s4():
    assert troops(TWO) == listed(
        Elven_Lords="F gha, A iml, A lor",
        North="A esg, A ere, A iro, A nmi",
        Rohan="A eas, A edo, A gap, A hde",
        Gondor="DA mti, A anf, A bel, A leb, F pel",
        Saruman="DA ise, A dun, A kdu",
        Sauron="TA bar, DA mmo, DA udu, A dgu, A nur, A snu",
        **{"Harad-Rhûn": "DA hrd, DA nrh, DA srh, F cit"},
    )
    units = TWO.opening.units.values()
    assert TWO.opening.centres == {u.place: u.power for u in units if u.power != "Elven Lords"}
    assert not any(TWO.powers[name].home for name in ("Ents", "Elven Lords", "Ranger"))


def test_downfall_2_keeps_nothing_that_is_only_the_other_games():
    assert list(TWO.board.kinds) == ["A", "F", "DA", "TA"]
    assert not having(TWO, "off_board") | having(TWO, "garrison")
    assert not any(each.off_board for each in TWO.powers.values())


def test_downfall_2s_centres_and_fortresses():
    centres = TWO.board.centres.keys()
    assert having(TWO, "fortress") == codes(
        "Ere Edo HDe Bel MTi Pel Ise KDu Bar DGu MMo Udu Iml Lor Gun"
    )
    assert having(TWO, "fortress") <= centres
    assert not centres & codes("NDo Lam Fan Nin Oro")
    assert centres & TWO.board.neighbours["ndo"]


def test_fleets_go_up_the_anduin_as_in_s17_and_s18():
    fleets = TWO.board.borders[FLEET]
    assert fleets["los"] >= codes("Tol SIt MTi NIt Pel")
    assert fleets["mti"] == codes("Los NIt")
    assert fleets["nit"] == codes("Los MTi")
    assert "tol" in fleets["pel"]


def test_rivers_and_the_seven_passes_are_borders_for_armies():
    rivers = pairs(TWO, "river")
    assert Counter(code for pair in rivers for code in pair) == {"iml": 2, "rhu": 2, "hol": 2}
    passes = {name: pair for name in PASSES for pair in pairs(TWO, name)}
    assert [len(pairs(TWO, name)) for name in PASSES] == [1] * 7
    assert {*rivers, *passes.values()} <= pairs(TWO, ARMY)
    assert "lam" in passes["Paths of the Dead"]
    assert passes["Cirith Ungol"] - region(TWO, "Mordor") == {"mmo"}


def test_the_anduin_parts_west_from_east_between_carrock_and_tolfalas():
    west = region(TWO, "west")
    assert codes("Shi Iml Lor Fan MTi Pel Los") <= west
    assert not west & (codes("DGu Esg Nin NIt SIt") | region(TWO, "Mordor"))
    assert TWO.board.neighbours["crk"] & west
    assert TWO.board.neighbours["crk"] - west
    assert distances(TWO, "shi", barred=having(TWO, "land") - west).keys() == west


def test_an_army_can_take_the_ring_to_orodruin_with_every_pass_shut():
    shut = [pair for name in (*PASSES, "river") for pair in pairs(TWO, name)]
    reached = distances(TWO, "oro", shut=shut, barred=codes("Fan Nin KDu MMo"))
    for start in region(TWO, "west"):
        assert reached.keys() & TWO.board.neighbours[start], start


def corrected(folder, text):
    (folder / "mine.yaml").write_text(text, "utf-8")
    return VariantFiles(folder).load("mine", Findings())


def test_an_editor_can_move_mountains_and_the_ring_line(tmp_path):
    mine = corrected(
        tmp_path,
        """\
extends: downfall
remove:
  borders: [[Fan, Ise], [Ang, Gun]]
borders:
  - [Fangorn, Isengard]
  - {between: [Ang, Gun], for: mountains}
spaces:
  Bro: {in: [west]}
""",
    )
    assert ways(mine, "fan", "ise") == {ARMY}
    assert ways(mine, "gun", "ang") == {"mountains"}
    assert region(mine, "west") == region(SEVEN, "west") | {"bro"}
    assert mine.ruleset == "downfall"


@pytest.mark.parametrize(("kind", "words"), [("F", "cannot be removed"), ("2B", "not a kind")])
def test_only_a_variants_own_unit_types_can_be_removed(tmp_path, kind, words):
    with pytest.raises(Refusal, match=words):
        corrected(tmp_path, f"extends: downfall\nremove: {{unit types: [{kind}]}}\n")
