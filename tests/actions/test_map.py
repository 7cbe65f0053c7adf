from xml.etree import ElementTree

import pytest
from PIL import Image
from play.club import ATTACK, Club


@pytest.fixture
def gm(tmp_path):
    club = Club(tmp_path)
    club.start()
    club.orders(**ATTACK)
    return club


def svg(gm, *options):
    return gm.read(gm.ok("map", "alba", *options).out.strip())


def test_the_map_shows_the_last_sealed_position_and_no_orders_on_file(gm):
    start = svg(gm)
    assert ElementTree.fromstring(start).tag.endswith("svg")
    assert svg(gm, "--arrows") == start
    foreseen = svg(gm, "--turn", "S1903M", "--arrows")
    gm.seal()
    assert len({start, foreseen, svg(gm)}) == 3
    assert svg(gm, "--arrows") == foreseen
    assert (gm.root / "build/maps/alba-S1903M.svg").exists()


@pytest.mark.parametrize("colour", [False, True])
def test_a_png_has_colour_only_if_asked(gm, colour):
    gm.ok("map", "alba", "board.PNG", *["--colour"] * colour)
    with Image.open(gm.root / "board.PNG") as image:
        saturation = image.convert("RGB").convert("HSV").getchannel("S").getextrema()[1]
        assert (image.width, saturation > 0) == (2000, colour)


def test_a_map_that_cannot_be_made(gm):
    assert ".svg or .png" in gm.refused("map", "alba", "board.gif")
    assert "has no turn" in gm.refused("map", "alba", "--turn", "F1950M")
