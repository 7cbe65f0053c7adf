from PIL import Image

from zine.graphics import pixels
from zine.typeset import floats
from zine.typeset.boxes import Leaf


def test_pale_tints_stay_apart_in_grey():
    picture = Image.new("RGB", (40, 40), (245, 235, 200))
    picture.paste((225, 238, 255), (0, 0, 10, 40))
    pale = pixels.tints(pixels.Decoded(picture, picture.size, one_bit=False))
    grey = pixels.tints_apart(picture, pale)
    assert grey.getpixel((30, 5)) == 255 and grey.getpixel((5, 5)) < 220


def test_a_map_never_floats_into_a_rules_page():
    def leaf(*anchors):
        return Leaf("main", dict.fromkeys(anchors, (0, 0)), {}, 0, 0)

    leaves = [leaf("alba", "call-alba-1"), leaf("rules", "sunk-alba-1")]
    html = "".join(
        f'<section class="{kind} in-2" id="all-{anchor}">'
        for kind, anchor in (("game", "alba"), ("rules", "rules"))
    )
    assert floats._misplaced(leaves, {"alba-1"}, set(floats._BOARDS.findall(html))) == {"alba-1"}
